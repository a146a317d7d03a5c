"""The values that an output element may have before its one rounding, and the test against them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, Self, TypeAlias

import numpy as np

from conform import Array, DType
from conform.diagnosis import nearest
from conform.formats import Format, format_of, is_float
from conform.oracle import Overflow, decode

Flags: TypeAlias = Array | np.bool_

# Elementwise work is done this many elements at a time, so that it stays in the cache.
BLOCK = 1 << 15
_EXPONENT_FIELD = np.uint64(0x7FF << 52)


@dataclass(frozen=True)
class Window:
    """Anything from `low` to `high` is legal. Both are `exact` where that is Inf or NaN."""

    exact: Array
    low: Array
    high: Array
    # Where +Inf, -Inf or NaN is legal as well, as when some order of summation overflows.
    rises: Flags = np.False_
    falls: Flags = np.False_
    nan: Flags = np.False_
    # Where legal implementations can give anything. A NaN that must propagate is still judged.
    undefined: Flags = np.False_

    @property
    def unjudged(self) -> Flags:
        return self.undefined & ~np.isnan(self.exact) if self.undefined.any() else np.False_

    def accepts(self, got: Array, overflow: Overflow, flush: bool) -> Array:
        """Which elements of `got` are the rounding of a legal value."""
        got = got.reshape(self.exact.shape)
        if is_float(got.dtype):
            legal = self._accepts_floats(decode(got), format_of(got.dtype), overflow, flush)
        else:
            legal = self._accepts_integers(got)
        return np.asarray(legal | self.unjudged)

    def _accepts_floats(self, got: Array, fmt: Format, overflow: Overflow, flush: bool) -> Array:
        low, high = rounded(self.low, fmt), rounded(self.high, fmt)
        legal: Array = (low <= got) & (got <= high) & np.isfinite(got)
        if legal.all():
            return legal
        if flush:
            legal |= (got == 0) & (self.low < fmt.min_normal) & (self.high > -fmt.min_normal)
        nan = self.nan | np.isnan(self.exact)
        for sign, edge, flag in ((1, high, self.rises), (-1, -low, self.falls)):
            infinite = (sign * self.exact == np.inf) | flag
            large = (edge > fmt.max_value) & np.isfinite(self.exact)
            clamped = large & (overflow != "non-saturating") | infinite & (overflow == "saturating")
            escapes = large & (overflow == "non-saturating") | infinite & (overflow != "saturating")
            legal |= clamped & (sign * got == fmt.max_value) | escapes & (sign * got == np.inf)
            if fmt.inf_code is None:
                nan |= escapes
        return np.asarray(legal | nan & (np.isnan(got) | (fmt.nan_code is None)))

    def _accepts_integers(self, got: Array) -> Array:
        """A sum that the output cannot hold may clamp or wrap."""
        limits, values = np.iinfo(got.dtype), decode(got)
        low, high = np.floor(self.low), np.ceil(self.high)
        legal: Array = (low <= values) & (values <= high)
        if legal.all():
            return legal
        legal |= (high > limits.max) & (got == limits.max) | (low < limits.min) & (
            got == limits.min
        )
        return np.asarray(legal | (got == self.exact.astype(np.int64).astype(got.dtype)))


class Problem(Protocol):
    """A trial's inputs, in the form from which legal outputs are worked out."""

    @property
    def flush(self) -> bool:
        """Whether subnormals may be taken for zero."""

    @property
    def depth(self) -> int:
        """About how many input elements one output element depends on."""

    def windows(self) -> Iterator[Window]:
        """Windows that cover the output, in C order."""

    def pick(self, places: Array) -> Self:
        """The problem whose outputs are the elements at these flat indices."""


def rounded(values: Array, fmt: Format) -> Array:
    """The nearest values of the format, ties to even, with no upper limit.

    It agrees with `oracle.encode`, and is ten times as quick since it makes no codes.
    """
    binade = (values.view(np.uint64) & _EXPONENT_FIELD).view(np.float64)
    step = np.clip(binade, fmt.min_normal, 2.0**fmt.emax) * 2.0**-fmt.mantissa_bits
    return np.asarray(np.rint(values / step) * step)


def stored(values: Array, dtype: DType, overflow: Overflow = "saturating-finite") -> Array:
    """The nearest elements of a float or an integer dtype."""
    return nearest(values, dtype, overflow)


def spans(shape: Sequence[int], most: int) -> Iterator[tuple[slice, slice]]:
    """Cut [groups, rows, width] into runs of whole rows, of about `most` elements, in C order."""
    groups, rows, width = shape
    height = max(most // max(width, 1), 1)
    together = max(height // max(rows, 1), 1)
    for group in range(0, groups, together):
        for row in range(0, rows, height):
            yield slice(group, group + together), slice(row, row + height)
