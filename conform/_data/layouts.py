"""The same elements, laid out in memory in other ways.

Gaps between elements hold NaN or a large integer, so that a kernel which reads one shows it.
"""

from dataclasses import dataclass
from typing import Literal, Self, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import as_strided

from conform._data.tensor import Shape
from conform.formats import Array, DType, codes_of, format_of, is_float

_ALIGNMENT = 64

View: TypeAlias = Literal[
    "transposed",  # the last two axes change places in memory
    "interleaved",  # the two before the last do, as heads do in [B, L, H, D]
    "channels-last",  # the second axis is innermost
    "offset",  # dense, but one element past an aligned address
    "padded",  # the inside of a larger array
    "pitched",  # rows that start at aligned addresses, with a gap after each
    "stepped",  # every other element of the last axis, and every third of the one before
    "broadcast",  # zero strides: one matrix for the whole batch, or one row for a matrix
    "per-batch",  # zero strides but for the first axis and the last, as in a mask of padded keys
]


def viewed(array: Array, view: View) -> Array:
    shape, axes = array.shape, list(range(array.ndim))
    match view:
        case "transposed":
            return _permuted(array, [*axes[:-2], *axes[-2:][::-1]])
        case "interleaved":
            return _permuted(array, [*axes[:-3], *axes[-3:-1][::-1], *axes[-1:]])
        case "channels-last":
            return _permuted(array, [*axes[:1], *axes[2:], *axes[1:2]])
        case "broadcast":
            return np.broadcast_to(array[(slice(1),) * max(array.ndim - 2, 1)], shape)
        case "per-batch":
            return np.broadcast_to(array[:, *[slice(1)] * (array.ndim - 2)], shape)
        case "offset":
            inside = _gaps(array.dtype, [array.size + 2])[1:-1].reshape(shape)
        case "padded":
            inside = _gaps(array.dtype, [size + 3 for size in shape])[(slice(1, -2),) * array.ndim]
        case "pitched":
            inside = _gaps(array.dtype, [*shape[:-1], shape[-1] // 64 * 64 + 64])[..., : shape[-1]]
        case "stepped":
            inside = _gaps(array.dtype, [*shape[:-2], 3 * shape[-2], 2 * shape[-1]])[..., ::3, ::2]
    inside[...] = array
    return inside


def _permuted(array: Array, axes: list[int]) -> Array:
    return np.ascontiguousarray(array.transpose(axes)).transpose(np.argsort(axes))


def sliced(array: Array, step: int) -> Array:
    """Every `step`th element of the last axis of a buffer, from its second on."""
    shape = [*array.shape[:-1], 1 + step * array.shape[-1]]
    inside = _gaps(array.dtype, shape, (1 << 8 * array.itemsize) - 1)[..., 1::step]
    inside[...] = array
    return inside


@dataclass(frozen=True)
class Layout:
    """In elements. `offset` is from a 64-byte boundary."""

    strides: Shape
    offset: int

    @classmethod
    def of(cls, array: Array) -> Self:
        """As the array reaches a kernel."""
        whole = array.base if isinstance(array.base, np.ndarray) else array
        offset = (array.ctypes.data - whole.ctypes.data) % _ALIGNMENT
        if any(stride < 0 for stride in array.strides):
            array, offset = array.copy(), 0
        strides = tuple(stride // array.itemsize for stride in array.strides)
        return cls(strides, offset // array.itemsize)

    def span(self, shape: Shape) -> int:
        reach = sum((size - 1) * stride for size, stride in zip(shape, self.strides, strict=True))
        return self.offset + max(reach, 0) + 1

    def resized(self, old: Shape, new: Shape) -> "Layout":
        """The same order of axes, steps and padding, around an array of another shape."""
        strides, old_extent, new_extent = [0] * len(old), 1, 1
        for axis in sorted(range(len(old)), key=lambda at: (self.strides[at], old[at] > 1, -at)):
            if self.strides[axis]:
                step, padding = divmod(self.strides[axis], old_extent)
                strides[axis] = step * new_extent + padding if step else new_extent
                old_extent = max(old[axis], 1) * self.strides[axis]
                new_extent = max(new[axis], 1) * strides[axis]
        return Layout(tuple(strides), self.offset)

    def holding(self, values: Array) -> Array:
        """A copy of the values."""
        if not values.size:
            return values.copy()
        room = _gaps(values.dtype, [self.span(values.shape)])
        strides = [stride * values.itemsize for stride in self.strides]
        view = np.ndarray(values.shape, values.dtype, room, self.offset * values.itemsize, strides)
        codes_of(view)[...] = codes_of(values)
        return view


def laid_out_like(model: Array, values: Array) -> Array:
    """A copy of `values` with the order of axes, the steps and the padding of `model`."""
    return Layout.of(model).resized(model.shape, values.shape).holding(values)


def _gaps(dtype: DType, shape: list[int], code: int | None = None) -> Array:
    """A buffer that is filled with one code. Released cases depend on the default ones."""
    if code is None:
        code = (format_of(dtype).nan_code or 7) if is_float(dtype) else 101
    buffer = np.empty(shape, dtype)
    codes_of(buffer)[...] = 1 if dtype.kind == "b" else code
    return buffer


def span(array: Array) -> Array:
    """The memory from an array's first element to its last, as a flat array of codes."""
    if array.flags.c_contiguous:
        return codes_of(array).reshape(-1)
    reach = sum((size - 1) * step for size, step in zip(array.shape, array.strides, strict=True))
    return as_strided(codes_of(array), (reach // array.itemsize + 1,), (array.itemsize,))
