"""The inputs on which a cast can go wrong. No set depends on the seed; only their order does."""

from functools import cache

import numpy as np

from conform import Array, DType
from conform.formats import Format, codes_of, format_of
from conform.oracle import decode, encode, ulp


def all_codes(dtype: DType) -> Array:
    fmt = format_of(dtype)
    return np.arange(1 << fmt.bits).astype(fmt.code_dtype).view(dtype)


@cache
def boundaries(source: DType, target: DType) -> Array:
    """In order: every input, if there are at most 2^16; else every value and midpoint of the
    target with its neighbours, every exponent, and the specials. Do not write to it."""
    wide, narrow = format_of(source), format_of(target)
    if wide.bits <= 16:
        return all_codes(source)
    sampled = narrow.bits > 16
    codes = (
        _sample_codes(narrow, every_exponent=True) if sampled else np.arange(narrow.max_code + 1)
    )
    values, midpoints = values_and_ties(codes, narrow, wide)
    # Each low bit alone must move a value off a tie. With many ties, each gets one of the bits.
    bits = 1 << np.arange(max(wide.mantissa_bits - narrow.mantissa_bits - 1, 1))
    tips = bits if len(midpoints) <= 256 else np.resize(bits, (len(midpoints), 1))
    fractions = _sample_mantissas(wide)
    return _with_both_signs(
        wide,
        _neighbours(values),
        _neighbours(midpoints),
        midpoints[:, None] + tips,
        midpoints[:, None] - tips,
        _every_exponent(wide)[:, None] + fractions,
        _specials(wide),
    )


@cache
def essentials(source: DType, target: DType) -> Array:
    """A few thousand of the boundaries at most, for cases that repeat them in many places."""
    wide, narrow = format_of(source), format_of(target)
    if wide.bits <= 8:
        return all_codes(source)
    codes = np.arange(narrow.max_code + 1) if narrow.bits <= 8 else _sample_codes(narrow, False)
    exponents = _every_exponent(wide)
    return _with_both_signs(
        wide,
        *map(_neighbours, values_and_ties(codes, narrow, wide)),
        exponents[:: max(len(exponents) // 256, 1)],
        _specials(wide),
    )


@cache
def representatives(source: DType, target: DType) -> Array:
    """One input of each kind: ties both ways, carries, subnormals, overflow, NaN and zero."""
    wide, narrow = format_of(source), format_of(target)
    fmt = min(wide, narrow, key=lambda one: one.bits)
    first_normal, one = 1 << fmt.mantissa_bits, fmt.bias << fmt.mantissa_bits
    codes = np.unique([0, 1, first_normal - 1, one, one + 1, one + first_normal - 1, fmt.max_code])
    values, midpoints = values_and_ties(codes, fmt, wide)
    ends = np.array(
        [0, 1, wide.max_code, wide.max_code + 1, wide.max_code + 2, wide.magnitude_mask]
    )
    return _with_both_signs(
        wide, values, values[-3:] + 1, midpoints, midpoints[-4:] + 1, midpoints[:1] - 1, ends
    )


def values_and_ties(codes: Array, narrow: Format, wide: Format) -> tuple[Array, Array]:
    """The wide codes of the values of positive narrow codes, and of the midpoints above them."""
    values = decode(codes.astype(narrow.code_dtype).view(narrow.dtype))
    steps = ulp(values, narrow.dtype)
    # The value that would follow the largest is where rounding toward zero overflows.
    with np.errstate(over="ignore"):
        found = [np.append(values, values[-1] + steps[-1]), values + steps / 2]
    own, halfway = (codes_of(encode(side, wide.dtype)).astype(np.int64) for side in found)
    return own, halfway


def distinct(codes: Array) -> Array:
    """Sorted, each once. `np.unique` hashes, which is twenty times slower on regular codes."""
    codes = np.sort(codes, axis=None)
    return np.asarray(codes[np.append(True, codes[1:] != codes[:-1])])


def _neighbours(codes: Array) -> Array:
    return np.asarray(codes[:, None] + np.array([-1, 0, 1]))


def _every_exponent(fmt: Format) -> Array:
    return np.arange(1 << fmt.exponent_bits) << fmt.mantissa_bits


def _sample_mantissas(fmt: Format) -> Array:
    top = 1 << fmt.mantissa_bits
    return np.array([0, 1, 2, 3, top // 8, top // 4, top // 3, top // 2, top - 2, top - 1])


def _sample_codes(fmt: Format, every_exponent: bool) -> Array:
    """Some mantissas at each exponent, or at both ends and near 1; subnormal powers of two."""
    exponents = _every_exponent(fmt)[:-1]
    if not every_exponent:
        exponents = exponents[[0, 1, 2, fmt.bias - 1, fmt.bias, -2, -1]]
    subnormals = 1 << np.arange(fmt.mantissa_bits)
    return distinct(np.append(exponents[:, None] + _sample_mantissas(fmt), subnormals))


def _specials(fmt: Format) -> Array:
    """Subnormals and NaNs with each payload bit alone and each run of low bits; the largest."""
    bits = 1 << np.arange(fmt.mantissa_bits)
    payloads = np.concatenate([bits, 2 * bits - 1, bits | bits[-1], [0]])
    return np.concatenate([payloads, fmt.max_code + 1 + payloads, [fmt.max_code]])


def _with_both_signs(fmt: Format, *magnitudes: Array) -> Array:
    codes = np.concatenate([part.reshape(-1) for part in magnitudes])
    codes = distinct(codes[codes >= 0] & fmt.magnitude_mask).astype(fmt.code_dtype)
    return distinct(np.append(codes, codes | fmt.code_dtype.type(fmt.sign_bit))).view(fmt.dtype)
