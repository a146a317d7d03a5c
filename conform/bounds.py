"""The legal results of each element of an output, and the test of a result against them."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from conform.formats import Array, Format, format_of, is_float
from conform.oracle import Overflow, decode

Flags: TypeAlias = Array | np.bool_

_EXPONENT_FIELD = np.uint64(0x7FF << 52)


@dataclass(frozen=True)
class Bounds:
    """A result is legal if it is the rounding of a float64 value from `low` to `high`.

    `exact` is the result to show as the expected one. Where it is Inf or NaN, so are both ends.
    """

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

    @property
    def informative(self) -> Array:
        """Where the bounds tell the answer from zero and from its negation."""
        return np.asarray(((self.low > 0) | (self.high < 0)) & ~self.unjudged)

    def admits(
        self, got: Array, overflow: Overflow = "non-saturating", flush: bool = False
    ) -> Array:
        """Which elements of `got` are legal. With `flush`, a subnormal result may be zero."""
        got = got.reshape(self.exact.shape)
        if is_float(got.dtype):
            legal = self._admits_floats(decode(got), format_of(got.dtype), overflow, flush)
        else:
            legal = self._admits_integers(got.view(np.uint8) if got.dtype == np.bool_ else got)
        return np.asarray(legal | self.unjudged)

    def _admits_floats(self, got: Array, fmt: Format, overflow: Overflow, flush: bool) -> Array:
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
                nan = nan | escapes
        return np.asarray(legal | nan & (np.isnan(got) | (fmt.nan_code is None)))

    def _admits_integers(self, got: Array) -> Array:
        """A result that the output cannot hold may clamp or wrap."""
        limits, values = np.iinfo(got.dtype), decode(got)
        low, high = np.floor(self.low), np.ceil(self.high)
        legal: Array = (low <= values) & (values <= high)
        if legal.all():
            return legal
        legal |= (high > limits.max) & (got == limits.max)
        legal |= (low < limits.min) & (got == limits.min)
        return np.asarray(legal | (got == self.exact.astype(np.int64).astype(got.dtype)))


def rounded(values: Array, fmt: Format) -> Array:
    """The nearest values of the format, ties to even, with no upper limit.

    It agrees with `oracle.encode`, and is ten times as quick since it makes no codes.
    """
    binade = (values.view(np.uint64) & _EXPONENT_FIELD).view(np.float64)
    step = np.clip(binade, fmt.min_normal, 2.0**fmt.emax) * 2.0**-fmt.mantissa_bits
    return np.asarray(np.rint(values / step) * step)
