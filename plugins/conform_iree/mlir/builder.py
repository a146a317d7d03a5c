"""Writes one MLIR function as text: types, conversions and `linalg.generic`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from conform import DType, TensorType
from conform.formats import is_float
from conform_iree.mlir.values import (
    BOOL,
    F32,
    I32,
    Size,
    Value,
    bits,
    broadcast_indices,
    element,
    letters,
    linalg_head,
    operands,
    stored_element,
)


class Function:
    """`@main`. Each result is written into a buffer that the caller passes after the inputs."""

    def __init__(self) -> None:
        self._arguments: list[str] = []
        self._lines: list[str] = []
        self._indent = "  "
        self._count = 0

    def argument(self, dtype: DType, shape: Sequence[int]) -> Value:
        """A tensor argument. A dimension of -1 is dynamic."""
        name = f"%input{len(self._arguments)}"
        unnamed = tuple("?" if size < 0 else size for size in shape)
        tensor = Value(name, dtype, stored_element(dtype), unnamed)
        self._arguments.append(f"{name}: {tensor.type}")
        sizes = list(unnamed)
        for axis in (axis for axis, size in enumerate(shape) if size < 0):
            index = self.emit(f"arith.constant {axis} : index")
            sizes[axis] = self.emit(f"tensor.dim {name}, {index} : {tensor.type}")
        return replace(tensor, sizes=tuple(sizes))

    def scalar(self, dtype: DType) -> Value:
        value = Value(f"%input{len(self._arguments)}", dtype, element(dtype))
        self._arguments.append(f"{value.name}: {value.type}")
        return value

    def text(self, results: Sequence[Value]) -> str:
        storage = [
            f"%output{n}: !hal.buffer {{iree.abi.output = {n} : index}}"
            for n in range(len(results))
        ]
        arguments = ", ".join(self._arguments + storage)
        head = f"func.func @main({arguments}) -> ({', '.join(v.type for v in results)}) {{"
        return "\n".join([head, *self._lines, f"  return {operands(results)}", "}", ""])

    def line(self, text: str) -> None:
        self._lines.append(self._indent + text)

    def emit(self, text: str) -> str:
        name = self._fresh()
        self.line(f"{name} = {text}")
        return name

    def emit_several(self, text: str, results: Sequence[Value]) -> list[Value]:
        """An op with a result of the type of each of these."""
        named = [replace(result, name=self._fresh()) for result in results]
        self.line(f"{', '.join(result.name for result in named)} = {text}")
        return named

    @contextmanager
    def block(self, arguments: Sequence[str], end: str) -> Iterator[list[str]]:
        """The block of the op just emitted, given its arguments' types. Yields their names."""
        names = [self._fresh() for _ in arguments]
        self.line(f"^bb0({', '.join(map(': '.join, zip(names, arguments, strict=True)))}):")
        self._indent += "  "
        yield names
        self._indent = self._indent[:-2]
        self.line(end)

    def apply(self, op: str, *values: Value) -> Value:
        """An op whose operands and result all have one type."""
        names = ", ".join(value.name for value in values)
        return replace(values[0], name=self.emit(f"{op} {names} : {values[0].type}"))

    def compare(self, predicate: str, a: Value, b: Value) -> Value:
        op = "arith.cmpf" if is_float(a.dtype) else "arith.cmpi"
        return Value(self.apply(f"{op} {predicate},", a, b).name, BOOL, "i1")

    def select(self, condition: Value, a: Value, b: Value) -> Value:
        return self.apply(f"arith.select {condition.name},", a, b)

    def retype(self, op: str, x: Value, dtype: DType, to: str = "", mode: str = "") -> Value:
        result = Value("", dtype, to or element(dtype), x.sizes)
        operand = f"{x.name} {mode}".strip()
        return replace(result, name=self.emit(f"{op} {operand} : {x.type} to {result.type}"))

    def constant(self, literal: float | str, dtype: DType) -> Value:
        if not isinstance(literal, str):
            text = np.format_float_scientific(literal, trim="0") if is_float(dtype) else literal
            literal = str(text)
        return Value(
            self.emit(f"arith.constant {literal} : {element(dtype)}"), dtype, element(dtype)
        )

    def index(self, loop: int, dtype: DType = I32) -> Value:
        """The position in a loop of the enclosing `generic`."""
        index = Value(self.emit(f"linalg.index {loop} : index"), I32, "index")
        return self.retype("arith.index_cast", index, dtype)

    def convert(self, x: Value, dtype: DType, mode: str = "") -> Value:
        """The arith op that takes a scalar or tensor to `dtype`. `mode` is truncf's rounding."""
        if x.dtype == dtype:
            return x
        growth = bits(dtype) - bits(x.dtype)
        sign = "si" if (dtype if is_float(x.dtype) else x.dtype).kind == "i" else "ui"
        match is_float(x.dtype), is_float(dtype):
            case True, True if growth == 0:
                # extf and truncf need a change of width. The first step is exact.
                return self.convert(self.convert(x, F32), dtype, mode)
            case True, True if growth < 0:
                return self.retype("arith.truncf", x, dtype, mode=mode)
            case True, True:
                return self.retype("arith.extf", x, dtype)
            case True, False:
                return self.retype(f"arith.fpto{sign}", x, dtype)
            case False, True:
                return self.retype(f"arith.{sign}tofp", x, dtype)
        if x.element == element(dtype):
            return replace(x, dtype=dtype)
        return self.retype("arith.trunci" if growth < 0 else f"arith.ext{sign}", x, dtype)

    def loaded(self, x: Value) -> Value:
        """The float that a stored code stands for."""
        if x.element == element(x.dtype):
            return x
        code = self.retype("arith.trunci", x, x.dtype, f"i{bits(x.dtype)}")
        return self.retype("arith.bitcast", code, x.dtype)

    def stored(self, x: Value) -> Value:
        if x.element == stored_element(x.dtype):
            return x
        code = self.retype("arith.bitcast", x, x.dtype, f"i{bits(x.dtype)}")
        return self.retype("arith.extui", code, x.dtype, "i8")

    def empty(self, dtype: DType, sizes: Sequence[Size], element_type: str = "") -> Value:
        tensor = Value("", dtype, element_type or stored_element(dtype), tuple(sizes))
        dynamic = ", ".join(size for size in sizes if isinstance(size, str))
        return replace(tensor, name=self.emit(f"tensor.empty({dynamic}) : {tensor.type}"))

    def fill(self, value: Value, sizes: Sequence[Size]) -> Value:
        out = self.empty(value.dtype, sizes)
        fill = f"ins({operands([self.stored(value)])}) outs({operands([out])}) -> {out.type}"
        return replace(out, name=self.emit(f"linalg.fill {fill}"))

    def generic(
        self, indexing: str, inputs: Sequence[Value], out: Value, body: Callable[..., Value]
    ) -> Value:
        """A `linalg.generic`, indexed as in einsum: `mk,kn->mn`.

        `body` takes a scalar of each input and, in a reduction, the running value.
        """
        read, written = indexing.split("->")
        reduced = "".join(dict.fromkeys(c for c in read if c.isalpha() and c not in written))
        indices = [*read.split(",")[: len(inputs)], written]
        head, skip = linalg_head(written + reduced, indices), not reduced
        return self.region_op(head, inputs, [out], [*inputs, out], lambda *x: [body(*x)], skip)[0]

    def region_op(
        self,
        head: str,
        inputs: Sequence[Value],
        outs: Sequence[Value],
        arguments: Sequence[Value],
        body: Callable[..., Sequence[Value]],
        skip_last: bool = False,
    ) -> list[Value]:
        """An op with `ins`, `outs` and a block, whose `body` takes a scalar of each argument."""
        written = self.emit_several(head, outs)
        ins = f"ins({operands(inputs)}) " if inputs else ""
        self.line(f"    {ins}outs({operands(outs)}) {{")
        types = ", ".join(out.type for out in outs)
        is_linalg = head.startswith("linalg.")
        end = f"}} -> ({types})" if is_linalg and len(outs) > 1 else f"}} -> {types}"
        with self.block([tensor.element for tensor in arguments], end) as given:
            scalars = [Value(n, t.dtype, t.element) for n, t in zip(given, arguments, strict=True)]
            returned = body(*map(self.loaded, scalars[:-1] if skip_last else scalars))
            results = [
                result if result.element == out.element else self.stored(result)
                for result, out in zip(returned, outs, strict=False)
            ]
            self.line(f"{head.partition('.')[0]}.yield {operands(results)}")
        return written

    def map(self, inputs: Sequence[Value], dtype: DType, body: Callable[..., Value]) -> Value:
        """An elementwise `generic` on tensors of one shape."""
        axes = letters(len(inputs[0].shape))
        indexing = f"{','.join([axes] * len(inputs))}->{axes}"
        return self.generic(indexing, inputs, self.empty(dtype, inputs[0].shape), body)

    def broadcast_map(
        self, inputs: Sequence[Value], result: TensorType, body: Callable[..., Value]
    ) -> Value:
        """An elementwise `generic` on static tensors that broadcast as in NumPy."""
        axes = letters(len(result.shape))
        read = ",".join(broadcast_indices(axes, result.shape, tensor.shape) for tensor in inputs)
        return self.generic(f"{read}->{axes}", inputs, self.empty(result.dtype, result.shape), body)

    def converted(self, tensor: Value, dtype: DType) -> Value:
        if tensor.dtype == dtype:
            return tensor
        return self.map([tensor], dtype, lambda x: self.convert(x, dtype))

    def transposed(self, x: Value, order: Sequence[int]) -> Value:
        out = self.empty(x.dtype, [x.shape[axis] for axis in order], x.element)
        sides = f"ins({operands([x])}) outs({operands([out])})"
        return replace(out, name=self.emit(f"linalg.transpose {sides} permutation = {list(order)}"))

    def column(self, x: Value, index: int) -> Value:
        """`x[..., index]` of a static tensor."""
        result, rank = replace(x, sizes=x.shape[:-1]), len(x.shape)
        window = f"{[0] * (rank - 1) + [index]} {[*result.shape, 1]} {[1] * rank}"
        extract = f"tensor.extract_slice {x.name}{window} : {x.type} to {result.type}"
        return replace(result, name=self.emit(extract))

    def split(self, x: Value, axis: int, outer: Size, inner: Size) -> Value:
        """One axis as two."""
        result = replace(x, sizes=(*x.shape[:axis], outer, inner, *x.shape[axis + 1 :]))
        expand = f"tensor.expand_shape {x.name} {_pairing(axis, len(result.shape))}"
        shape = f"output_shape [{', '.join(map(str, result.shape))}]"
        return replace(result, name=self.emit(f"{expand} {shape} : {x.type} into {result.type}"))

    def merged(self, x: Value, axis: int) -> Value:
        """Two neighbouring static axes as one."""
        size = int(x.shape[axis]) * int(x.shape[axis + 1])
        result = replace(x, sizes=(*x.shape[:axis], size, *x.shape[axis + 2 :]))
        collapse = f"tensor.collapse_shape {x.name} {_pairing(axis, len(x.shape))}"
        return replace(result, name=self.emit(f"{collapse} : {x.type} into {result.type}"))

    def _fresh(self) -> str:
        self._count += 1
        return f"%{self._count - 1}"


def _pairing(axis: int, rank: int) -> list[list[int]]:
    return [[n, n + 1] if n == axis else [n] for n in range(rank) if n != axis + 1]
