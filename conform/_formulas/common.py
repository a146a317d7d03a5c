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

# Float32 rounds this to 1. A product with it may be rounded even if the other factor is exact.
INEXACT_ONE = 1 + 2.0**-40


def wide(x: Tensor) -> Tensor:
    """Return x in the dtype that kernels compute in: float32, unless it is float64."""
    return x if x.dtype == np.float64 else x.astype(np.float32)


def may_round(x: Tensor, dtype: DType) -> Tensor:
    """Float32 values that a kernel may round to `dtype` at this step."""
    return wide(x.astype(dtype))


def must_round(x: Tensor, dtype: DType) -> Tensor:
    """Float32 values that are rounded to `dtype` for certain, since their bits are read."""
    return wide(x.astype(dtype).view(f"i{dtype.itemsize}").view(dtype))


def unspecified(like: Tensor) -> Tensor:
    """Return a number of this tensor's dtype whose bounds admit anything."""
    infinity = like.tape.lift(np.inf, like.dtype)
    return infinity - infinity


def times(x: Tensor, factor: float) -> Tensor:
    return x if factor == 1 else x * factor
