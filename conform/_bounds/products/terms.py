"""What holds for every sum of products: how it may be rounded, and what Inf does to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np

from conform._bounds.value import OWN_ERROR
from conform.formats import Array, DType, Format, as_array, format_of, is_float
from conform.profile import Profile

# The sums of products of two arrays: a matrix product or a convolution, in their own dtype.
Multiply: TypeAlias = Callable[[Array, Array], Array]

# The fraction bits that Hopper's and Ada's matrix units keep in a sum of FP8 products.
SHORT_FP8_BITS = 13


@dataclass(frozen=True)
class Accumulator:
    """The least accurate unit that may add the terms."""

    dtype: DType
    bits: int  # the bits below the leading one that it must keep
    flush: bool  # whether it may take subnormals for zero
    inexact: bool = False  # whether it may err where nothing needs rounding, as RDNA3 does

    @classmethod
    def of(cls, dtype: DType, operands: Sequence[Format | None], profile: Profile) -> Self:
        """Return what the profile allows for operands that were stored in these formats."""
        bits = count_kept_bits(dtype, operands, profile.fp8_accumulator_bits)
        inexact = not profile.exact_matrix_sums and are_narrow(operands, 16)
        return cls(dtype, bits, profile.flush_to_zero, inexact)

    def count_steps(self, terms: Any) -> Any:
        """Return how many roundings a sum of so many terms may have."""
        return terms + (3 if self.inexact else 1)

    def find_integer_overflow(self, total: Array, size: Array) -> Array:
        """Return where some partial sum is out of range. `size` is the sum of the magnitudes."""
        limits = np.iinfo(self.dtype)
        top, bottom = min(limits.max, 2**52), max(limits.min, -(2**52))
        return as_array((size + total > 2.0 * top) | (total - size < 2.0 * bottom))


def are_narrow(operands: Sequence[Format | None], bits: int) -> bool:
    """Return whether all the operands are floats of at most so many bits."""
    return all(fmt and fmt.bits <= bits for fmt in operands)


def count_kept_bits(dtype: DType, operands: Sequence[Format | None], fp8_bits: int) -> int:
    """Return the bits below the leading one that an accumulator of this dtype must keep."""
    if not is_float(dtype):
        return int(np.iinfo(dtype).max).bit_length() - 1
    bits = format_of(dtype).mantissa_bits
    return min(bits, fp8_bits) if are_narrow(operands, 8) else bits


def compound(roundings: Any, bits: int) -> Array:
    """Return the relative error of so many roundings in any direction, and of float64's own."""
    return as_array(np.expm1(roundings * (2.0**-bits + OWN_ERROR)))


def align(sizes: Array, min_normal: float) -> Array:
    """Return magnitudes as a matrix unit sees them; the same array if none is subnormal.

    It aligns a product by its factors' exponent fields, so a subnormal counts as a small normal.
    """
    subnormal = (sizes < min_normal) & (sizes > 0)
    return np.where(subnormal, 2 * min_normal, sizes) if subnormal.any() else sizes


def meet(multiply: Multiply, *pairs: tuple[Array, Array]) -> Any:
    """Return where a sum has a term whose two factors are marked by one of the pairs of masks."""
    found: Any = np.False_
    for x, y in pairs:
        if x.any() and y.any():
            found = found | (multiply(x.astype(np.float32), y.astype(np.float32)) > 0)
    return found


class Specials(NamedTuple):
    """Where a sum has a term that is +Inf, one that is -Inf, and one that is NaN."""

    up: Any
    down: Any
    nan: Any

    @classmethod
    def find(cls, multiply: Multiply, a: Sequence[Array], b: Sequence[Array]) -> Self:
        """Find them from the two ends of each factor. A factor that may be zero gives none."""
        above, below = [x[0] > 0 for x in (a, b)], [x[1] < 0 for x in (a, b)]
        plus, minus = [x[0] == np.inf for x in (a, b)], [x[1] == -np.inf for x in (a, b)]
        nonzero = [~((x[0] <= 0) & (x[1] >= 0)) for x in (a, b)]
        alike = (plus[0], above[1]), (minus[0], below[1]), (above[0], plus[1]), (below[0], minus[1])
        other = (plus[0], below[1]), (minus[0], above[1]), (below[0], plus[1]), (above[0], minus[1])
        nan = (np.isnan(a[0]), nonzero[1]), (nonzero[0], np.isnan(b[0]))
        return cls(*(meet(multiply, *pairs) for pairs in (alike, other, nan)))

    def put_into(self, values: Array) -> Array:
        """Return the values, with the sum of its special terms for each sum that has any."""
        infinite = np.where(self.up, np.inf, np.where(self.down, -np.inf, values))
        return np.where(self.nan | self.up & self.down, np.nan, infinite)
