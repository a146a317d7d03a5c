"""Collects the nodes and constants of an ONNX graph."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from conform import Array, DType, Program, Unsupported
from conform.formats import as_dtype, short_name


def element(dtype: DType) -> int:
    return int(helper.np_dtype_to_tensor_dtype(dtype))


class Builder:
    """Each method returns the name of the value that it made."""

    def __init__(self, program: Program, opset: int) -> None:
        self.program, self.opset = program, opset
        self.op, self.attrs = program.op, program.attrs
        self.sources = [tensor.dtype for tensor in program.inputs]
        self.target = program.outputs[0].dtype
        self.rank = len(program.outputs[0].shape)
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        return self.nodes_of(1, operator, *inputs, **attributes)[0]

    def nodes_of(self, count: int, operator: str, *inputs: str, **attributes: Any) -> list[str]:
        """A node with `count` results."""
        name = f"{operator.lower()}{len(self.nodes)}"
        names = [name, *(f"{name}_{at}" for at in range(1, count))]
        self.nodes.append(helper.make_node(operator, inputs, names, name, **attributes))
        return names

    def constant(self, array: Array) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(array, name))
        return name

    def integers(self, values: int | Sequence[int]) -> str:
        return self.constant(np.array(values, np.int64))

    def cast(self, value: str, dtype: DType, **attributes: Any) -> str:
        return self.node("Cast", value, to=element(dtype), **attributes)

    def reshaped(self, x: str, shape: Sequence[int]) -> str:
        empty = {"allowzero": 1} if 0 in shape else {}
        return self.node("Reshape", x, self.integers(shape), **empty)

    def sliced(self, x: str, axis: int, start: int, stop: int, step: int) -> str:
        return self.node("Slice", x, *(self.integers([n]) for n in (start, stop, axis, step)))

    def reduced(self, kind: str, x: str, axes: Sequence[int]) -> str:
        operator = f"Reduce{kind.title()}"
        if "axes" in onnx.defs.get_schema(operator, self.opset).attributes:
            return self.node(operator, x, axes=axes, keepdims=0)
        return self.node(operator, x, self.integers(axes), keepdims=0)

    def narrowed(self, value: str, dtype: DType) -> str:
        """A sum of type `dtype`, as the program's output type."""
        return value if dtype == self.target else self.cast(value, self.target)

    def require_accumulator(self, dtype: DType) -> None:
        """ONNX names no accumulator: an operator on `dtype` is held to 32 bits, or to its own."""
        wanted = as_dtype(self.attrs["accumulator"])
        if wanted.itemsize > max(dtype.itemsize, 4):
            raise Unsupported(f"ONNX cannot ask for a {short_name(wanted)} accumulator")
