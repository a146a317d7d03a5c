"""Seeded random tensors of any dtype. Released cases depend on each function's exact draws."""

import numpy as np

from conform._data.tensor import TensorType
from conform.errors import UsageError
from conform.formats import Array, DType, format_of, is_float, short_name
from conform.oracle import encode


def random_bits(tensor: TensorType, rng: np.random.Generator) -> Array:
    """Every code is equally likely, NaNs included."""
    dtype = tensor.dtype
    bits = format_of(dtype).bits if is_float(dtype) else 8 * dtype.itemsize
    codes = rng.integers(
        2 if dtype.kind == "b" else 1 << bits, size=tensor.shape, dtype=f"u{dtype.itemsize}"
    )
    return np.asarray(codes).view(dtype)


def random_integers(tensor: TensorType, rng: np.random.Generator, low: int, high: int) -> Array:
    """Integers from `low` to `high`, both included, which the dtype must hold exactly."""
    check_integers(tensor.dtype, low, high)
    if is_float(tensor.dtype):
        return encode(rng.integers(low, high, tensor.shape, endpoint=True), tensor.dtype)
    return np.asarray(rng.integers(low, high, tensor.shape, tensor.dtype, endpoint=True))


def random_values(tensor: TensorType, rng: np.random.Generator, binades: int = 0) -> Array:
    """Normally distributed floats, each scaled by up to 2^`binades` either way; any integers."""
    if tensor.dtype.kind == "b":
        return np.asarray(rng.random(tensor.shape) < 0.5)
    if not is_float(tensor.dtype):
        return random_integers(tensor, rng, *exact_integers(tensor.dtype))
    values = np.asarray(rng.standard_normal(tensor.shape))
    if binades:
        values = np.ldexp(values, rng.integers(-binades, binades + 1, tensor.shape))
    signed = format_of(tensor.dtype).signed
    return encode(values if signed else np.abs(values), tensor.dtype, overflow="saturating")


def exact_integers(dtype: DType) -> tuple[int, int]:
    """The ends of the range in which every integer is a value of the dtype."""
    if not is_float(dtype):
        return int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
    fmt = format_of(dtype)
    most = int(min(2 << fmt.mantissa_bits, fmt.max_value))
    return -most if fmt.signed else 1, most


def largest(dtype: DType) -> float:
    """Return the largest finite value of the dtype."""
    return format_of(dtype).max_value if is_float(dtype) else float(np.iinfo(dtype).max)


def check_integers(dtype: DType, low: int, high: int) -> None:
    least, most = exact_integers(dtype)
    if not least <= low <= high <= most:
        raise UsageError(
            f"{low} to {high} is not a range within {least} to {most}, "
            f"the integers that {short_name(dtype)} holds exactly"
        )
