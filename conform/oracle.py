"""What a code means and how a value rounds: an exact scalar reference and its vectorised twin."""

import math
from fractions import Fraction
from functools import cache
from typing import Literal, TypeAlias

import numpy as np

from conform.formats import Array, DType, Format, codes_of, format_of, is_float

Rounding: TypeAlias = Literal[
    "nearest-even", "nearest-away", "nearest-toward-zero", "toward-zero", "up", "down"
]
# saturating-finite clamps finite inputs only: an infinite input stays non-finite.
Overflow: TypeAlias = Literal["non-saturating", "saturating", "saturating-finite"]


def decode_one(code: int, fmt: Format) -> float:
    """The value of one code. Every format here fits a Python float exactly."""
    sign = -1.0 if code & fmt.sign_bit else 1.0
    magnitude = code & fmt.magnitude_mask
    if magnitude == fmt.inf_code:
        return sign * math.inf
    if magnitude > fmt.max_code or (fmt.specials == "fnuz" and code == fmt.sign_bit):
        return math.nan
    field, mantissa = divmod(magnitude, 1 << fmt.mantissa_bits)
    if field == 0 and fmt.signed:
        return sign * mantissa * fmt.min_subnormal
    significand = (1 << fmt.mantissa_bits) + mantissa
    return sign * math.ldexp(significand, field - fmt.bias - fmt.mantissa_bits)


def encode_one(
    value: float,
    fmt: Format,
    rounding: Rounding = "nearest-even",
    overflow: Overflow = "non-saturating",
) -> int:
    """The code that one value rounds to: round with no upper limit, then test for overflow.

    A format with no NaN gives 0 for one. E8M0 gives NaN for a negative value, and its smallest
    code for zero.
    """
    negative = math.copysign(1, value) < 0
    if math.isnan(value) or (value < 0 and not fmt.signed):
        return fmt.nan_code or 0
    if math.isinf(value):
        code = fmt.max_code if overflow == "saturating" else _past_the_largest(fmt)
    else:
        exponent = math.frexp(max(abs(value), fmt.min_normal))[1] - 1
        steps, rest = divmod(
            Fraction(abs(value)) / Fraction(2) ** (exponent - fmt.mantissa_bits), 1
        )
        below = ((exponent - fmt.emin) << fmt.mantissa_bits) + int(steps) - (not fmt.signed)
        half = Fraction(1, 2)
        inward = rounding in ("toward-zero", "up" if negative else "down")
        away = {
            "nearest-even": rest > half or (rest == half and below % 2 == 1),
            "nearest-away": rest >= half,
            "nearest-toward-zero": rest > half,
        }.get(rounding, rest > 0 and not inward)
        code = max(below + away, 0)
        if code > fmt.max_code:
            clamps = inward or overflow != "non-saturating"
            code = fmt.max_code if clamps else _past_the_largest(fmt)
    if code == fmt.nan_code or (code == 0 and fmt.specials == "fnuz"):
        return code
    return code | fmt.sign_bit * negative


def decode(array: Array) -> Array:
    """Return the values of an array of any dtype, as float64. Inf and -0 stay, and so does NaN."""
    if (
        is_float(array.dtype)
        and array.dtype.itemsize <= 2
        and hasattr(array, "__array_interface__")
    ):
        table, codes = _values(format_of(array.dtype)), codes_of(array)
        # `take` is twice as quick, but would lose the order of a view's axes in memory.
        is_dense = isinstance(codes, np.ndarray) and codes.flags.c_contiguous
        return np.asarray(table.take(codes, mode="wrap") if is_dense else table[codes])
    with np.errstate(invalid="ignore"):  # a signalling NaN
        return array.astype(np.float64)


def encode(
    values: Array,
    dtype: str | DType,
    rounding: Rounding = "nearest-even",
    overflow: Overflow = "non-saturating",
) -> Array:
    """Round float64 values to a float dtype, once and exactly.

    Args:
        values: Any values. NaN stays NaN, or becomes zero in a format that has none. -0 stays,
            but in the FNUZ formats.
        dtype: The result's dtype.
        rounding: The direction. Rounding toward zero never overflows.
        overflow: Past the largest finite value, `non-saturating` gives Inf, or NaN in a format
            that has no Inf. `saturating` gives that value, for Inf too, and `saturating-finite`
            only for finite values. FP4 and FP6 always saturate.
    """
    fmt = format_of(dtype)
    values = np.asarray(values, np.float64)
    if fmt.bits == 64:
        return values.copy()
    if rounding == "nearest-even" and values.ndim and fmt.signed:
        magnitude = np.abs(values)
        if magnitude.max(initial=0) <= fmt.max_value:
            return _encode_in_range(values, magnitude, fmt)
    negative, finite = np.signbit(values), np.isfinite(values)
    magnitude = np.where(finite, np.abs(values), 0.0)
    exponent = np.frexp(np.maximum(magnitude, fmt.min_normal))[1] - 1
    scaled = np.ldexp(magnitude, fmt.mantissa_bits - exponent)
    steps = scaled.astype(np.int64)
    rest = scaled - steps
    codes = ((exponent.astype(np.int64) - fmt.emin) << fmt.mantissa_bits) + steps - (not fmt.signed)
    inward = np.where(negative, rounding == "up", rounding == "down") | (rounding == "toward-zero")
    if rounding == "nearest-even":
        away = (rest > 0.5) | ((rest == 0.5) & (codes & 1 == 1))
    elif rounding == "nearest-away":
        away = rest >= 0.5
    elif rounding == "nearest-toward-zero":
        away = rest > 0.5
    else:
        away = (rest > 0) & ~inward
    past = _past_the_largest(fmt)
    ceiling = np.where(inward | (overflow != "non-saturating"), fmt.max_code, past)
    codes = np.clip(codes + away, 0, ceiling)
    codes = np.where(finite, codes, fmt.max_code if overflow == "saturating" else past)
    takes_sign = negative & (codes != fmt.nan_code) if fmt.nan_code else negative
    if fmt.specials == "fnuz":
        takes_sign = takes_sign & (codes != 0)
    codes = codes | takes_sign * fmt.sign_bit
    invalid = np.isnan(values) if fmt.signed else ~(values >= 0)
    return np.where(invalid, fmt.nan_code or 0, codes).astype(fmt.code_dtype).view(fmt.dtype)


@np.errstate(invalid="ignore")
def nearest(values: Array, dtype: DType, overflow: Overflow = "non-saturating") -> Array:
    """Return the nearest elements of any dtype, with ties to even.

    A float dtype gives what `encode` does. An integer dtype clamps, and NaN has no defined result.
    """
    if is_float(dtype):
        return encode(values, dtype, overflow=overflow)
    if dtype.kind == "b" or values.dtype == dtype:
        return np.asarray(values, dtype)
    limits = np.iinfo(dtype)
    return np.asarray(np.clip(np.rint(values), limits.min, limits.max).astype(dtype))


def ulp(values: Array, dtype: str | DType) -> Array:
    """Return the format's spacing at each value. For Inf and NaN, that at its largest value."""
    fmt = format_of(dtype)
    magnitude = np.fmax(np.fmin(np.abs(values), fmt.max_value), fmt.min_normal)
    return np.asarray(np.ldexp(1.0, np.frexp(magnitude)[1] - 1 - fmt.mantissa_bits))


def _encode_in_range(values: Array, magnitude: Array, fmt: Format) -> Array:
    """Round to nearest even by a float64 addition, in a fifth of the time. It spoils `magnitude`.

    The addend is the power of two whose last place is the format's spacing at that value.
    """
    shift = 52 - fmt.mantissa_bits
    addend = np.maximum(magnitude, fmt.min_normal).view(np.int64)
    addend &= 0x7FF << 52
    exponents = (addend >> shift).astype(fmt.code_dtype)
    addend += shift << 52
    magnitude += addend.view(np.float64)
    # The sum's low bits count the steps. Codes wrap, which drops the exponents' high bits.
    codes = magnitude.view(np.int64).astype(fmt.code_dtype)
    codes += exponents
    codes -= ((1023 + fmt.emin) << fmt.mantissa_bits) % (1 << 8 * fmt.dtype.itemsize)
    negative = np.signbit(values)
    if fmt.specials == "fnuz":
        negative &= codes != 0
    codes |= negative * fmt.code_dtype.type(fmt.sign_bit)
    return np.asarray(codes.view(fmt.dtype))


def _past_the_largest(fmt: Format) -> int:
    """Infinity, or NaN where there is none. Both follow the largest finite code."""
    return fmt.max_code + (fmt.specials != "finite")


@cache
def _values(fmt: Format) -> Array:
    """The value of every byte or word. One with bits set outside the format is NaN."""
    codes = np.arange(1 << (8 * fmt.dtype.itemsize))
    field, mantissa = np.divmod(codes & fmt.magnitude_mask, 1 << fmt.mantissa_bits)
    normal = (field > 0) | (not fmt.signed)
    exponent = np.maximum(field - fmt.bias, fmt.emin) - fmt.mantissa_bits
    values: Array = np.ldexp(mantissa + normal * 2.0**fmt.mantissa_bits, exponent)
    values[codes & fmt.magnitude_mask == fmt.inf_code] = np.inf
    values[codes & fmt.sign_bit != 0] *= -1
    values[fmt.is_nan(codes) | (codes >> fmt.bits != 0)] = np.nan
    return values
