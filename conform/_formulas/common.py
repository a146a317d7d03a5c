"""What several formulas share."""

from typing import Annotated, Any, TypeAlias

import msgspec
import numpy as np

from conform.formats import DType, as_dtype, is_float

# A traced array.
Tensor: TypeAlias = Any
Positive: TypeAlias = Annotated[int, msgspec.Meta(ge=1)]
Natural: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]
Amount: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=1e30)]
Share: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=1)]
Factor: TypeAlias = Annotated[float, msgspec.Meta(ge=-1e30, le=1e30)]

# Float32 rounds this to 1. A product with it may be rounded even if the other factor is exact.
INEXACT_ONE = 1 + 2.0**-40


def wide(x: Tensor) -> Tensor:
    """Return x in the dtype that kernels compute in: float32, unless it is float64."""
    return x if x.dtype == np.float64 else x.astype(np.float32)


def widen_for(accumulator: str, *tensors: Tensor) -> list[Tensor]:
    """Return the tensors in one dtype that holds them and this accumulator's values."""
    dtype = as_dtype(accumulator)
    if is_float(dtype):
        doubles = np.dtype(np.float64) in (dtype, *(x.dtype for x in tensors))
        dtype = np.dtype(np.float64 if doubles else np.float32)
    return [x.astype(dtype) for x in tensors]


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


def either(first: Tensor, second: Tensor) -> Tensor:
    """Return a tensor whose bounds admit both, by a comparison that rounding may decide."""
    one = first.tape.lift(1, np.dtype("f4"))
    return np.where(one * INEXACT_ONE > one, first, second)


def times(x: Tensor, factor: float) -> Tensor:
    return x if factor == 1 else x * factor


def divide(a: Tensor, b: Tensor) -> Tensor:
    """Integers are divided toward zero."""
    return a / b if is_float(a.dtype) else (a - np.fmod(a, b)) // b
