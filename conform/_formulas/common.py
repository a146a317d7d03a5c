"""What several formulas share."""

from typing import Annotated, Any, TypeAlias

import msgspec
import numpy as np

from conform.formats import DType

# A traced array.
Tensor: TypeAlias = Any
Positive: TypeAlias = Annotated[int, msgspec.Meta(ge=1)]
Natural: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]
Amount: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=1e30)]
Factor: TypeAlias = Annotated[float, msgspec.Meta(ge=-1e30, le=1e30)]


def wide(x: Tensor) -> Tensor:
    return x.astype(np.float32)


def may_round(x: Tensor, dtype: DType) -> Tensor:
    """Float32 values that a kernel may round to `dtype` at this step."""
    return wide(x.astype(dtype))


def must_round(x: Tensor, dtype: DType) -> Tensor:
    """Float32 values that are rounded to `dtype` for certain, since their bits are read."""
    return wide(x.astype(dtype).view(f"i{dtype.itemsize}").view(dtype))


def times(x: Tensor, factor: float) -> Tensor:
    return x if factor == 1 else x * factor
