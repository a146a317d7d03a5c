"""What the references and the input sets of several ops share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from conform import Array, DType, Program, TensorType
from conform._bounds.products.spans import CACHED_ELEMENTS
from conform._data.draw import check_integers, random_bits
from conform._formulas.common import Tensor
from conform.formats import is_float, short_name
from conform.inputs import program_inputs
from conform.op import Attrs, OpRecipe
from conform.oracle import nearest
from conform.signature import Sizes


def not_empty(*axes: str) -> Callable[[Sizes, Attrs], None]:
    """A `derive` for an op that has no result if one of these axes is empty."""

    def check(sizes: Sizes, attrs: Attrs) -> None:
        for axis in axes:
            if sizes.get(axis) == 0:
                raise ValueError(f"its axis {axis} is empty")

    return check


def with_attrs(reference: Callable[..., Any], **changes: Any) -> Callable[..., Any]:
    """A wrong model: the reference with some attributes replaced."""

    def model(*inputs: Tensor, out: DType, **attrs: Any) -> Any:
        takes_out = "out" in reference.__annotations__
        return reference(*inputs, **attrs | changes | ({"out": out} if takes_out else {}))

    return model


def stored(values: Any, like: Array) -> Array:
    """The values with the dtype and the shape of another array."""
    return nearest(np.array(np.broadcast_to(values, like.shape), np.float64), like.dtype)


def edited(edit: Callable[[Program, np.random.Generator, list[Array]], None]) -> OpRecipe:
    """An input set that is `normal` after `edit` has replaced some arrays in the list."""

    def recipe(program: Program, rng: np.random.Generator) -> Sequence[Array]:
        inputs = list(program_inputs(program, "normal", rng))
        edit(program, rng, inputs)
        return inputs

    return recipe


def any_codes(program: Program, rng: np.random.Generator) -> list[Array]:
    """Random bits. A 16-bit input with 65,536 elements or more holds every code."""
    return [
        rng.permutation(np.arange(max(x.size, 1 << 16)).astype(np.uint16))[: x.size]
        .view(x.dtype)
        .reshape(x.shape)
        if x.dtype.itemsize == 2
        else random_bits(x, rng)
        for x in program.inputs
    ]


def _draw_ordinary(signed: bool, program: Program, rng: np.random.Generator) -> list[Array]:
    """Magnitudes from 1 to 4, which every format holds. Other cases try the special values."""
    signed &= "e8m0" not in (short_name(x.dtype) for x in program.inputs + program.outputs)
    arrays = []
    for tensor in program.inputs:
        values = np.asarray(1 + 3 * rng.random(tensor.shape, np.float32))
        if is_float(tensor.dtype) and signed:
            values = np.copysign(values, rng.random(tensor.shape, np.float32) - 0.5)
        arrays.append(np.asarray(values).astype(tensor.dtype))
    return arrays


def draw_integers(tensor: TensorType, rng: np.random.Generator, low: int, high: int) -> Array:
    """Return float64 integers from this closed range. UsageError if the dtype lacks some."""
    check_integers(tensor.dtype, low, high)
    return rng.integers(low, high, tensor.shape, endpoint=True).astype(np.float64)


def store_inputs(program: Program, arrays: Sequence[Array]) -> list[Array]:
    """Return float64 arrays in the program's input dtypes. A finite value stays finite."""

    def store(values: Array, dtype: DType) -> Array:
        # A transposed array is rounded as it lies, since narrow elements are quicker to move.
        order = np.argsort(np.asarray(values).strides, kind="stable")[::-1]
        if not np.asarray(values).flags.c_contiguous and values.transpose(order).flags.c_contiguous:
            return store(values.transpose(order), dtype).transpose(np.argsort(order)).copy()
        flat, result = np.reshape(values, -1), np.empty(np.size(values), dtype)
        for start in range(0, len(flat), CACHED_ELEMENTS):
            run = slice(start, start + CACHED_ELEMENTS)
            result[run] = nearest(flat[run], dtype, "saturating-finite")
        return result.reshape(np.shape(values))

    return [store(x, tensor.dtype) for x, tensor in zip(arrays, program.inputs, strict=True)]


# The name of an op's input set on which one lost or misplaced element shows, at any size.
INDEXING = "indexing"
ORDINARY = {INDEXING: partial(_draw_ordinary, True)}
ORDINARY_POSITIVE = {INDEXING: partial(_draw_ordinary, False)}


def plane_axes(attrs: Attrs, prefix: str = "") -> list[str]:
    """Return the names of the `rank` spatial axes, such as H and W."""
    return [prefix + axis for axis in "DHW"[3 - attrs["rank"] :]]


def with_planes(text: str) -> Callable[[Attrs], str]:
    """A signature in which `{x}`, `{k}` and `{y}` are the axes of the input, filter and result."""
    prefixes = {"x": "", "k": "K", "y": "O"}
    return lambda attrs: text.format(
        **{key: " ".join(plane_axes(attrs, prefix)) for key, prefix in prefixes.items()}
    ).replace(" ,", ",")
