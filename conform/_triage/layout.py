"""Where an array's elements lie in memory, so that a copy can be laid out the same way."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from conform.formats import Array, codes_of, format_of, is_float
from conform.program import Shape

_ALIGNMENT = 64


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
        """A copy of the values. Gaps hold NaN or the largest value, so reading one shows."""
        if not values.size:
            return values.copy()
        room = np.ones(self.span(values.shape), values.dtype)
        if is_float(values.dtype):
            codes_of(room)[:] = format_of(values.dtype).nan_code or format_of(values.dtype).max_code
        elif values.dtype != bool:
            room[:] = np.iinfo(values.dtype).max
        strides = [stride * values.itemsize for stride in self.strides]
        view = np.ndarray(values.shape, values.dtype, room, self.offset * values.itemsize, strides)
        codes_of(view)[...] = codes_of(values)
        return view


def laid_out_like(model: Array, values: Array) -> Array:
    return Layout.of(model).resized(model.shape, values.shape).holding(values)
