"""The type of a tensor: its dtype and its shape."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, TypeAlias

from conform.formats import Array, DType, as_dtype, short_name

Shape: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class TensorType:
    """A NumPy dtype and a shape. It says nothing of strides."""

    dtype: DType
    shape: Shape

    @classmethod
    def of(cls, dtype: str | DType, shape: Iterable[int]) -> Self:
        """Return the type. `dtype` may be a short name, such as `bf16`."""
        return cls(as_dtype(dtype), tuple(int(size) for size in shape))

    @classmethod
    def like(cls, array: Array) -> Self:
        """Return the type of an array."""
        return cls(array.dtype, array.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    def admits(self, shape: Shape) -> bool:
        """Whether an array may have this shape. Only a `file` program has dynamic dimensions."""
        return shape == self.shape or (
            len(shape) == len(self.shape)
            and all(wanted in (size, -1) for size, wanted in zip(shape, self.shape, strict=True))
        )

    def __str__(self) -> str:
        sizes = ", ".join("?" if size < 0 else str(size) for size in self.shape)
        return f"{short_name(self.dtype)}[{sizes}]"
