"""The legal results of each element of an output, and the test of a result against them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeAlias

import numpy as np

from conform.formats import Array, Format, as_array, format_of, is_float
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
    allows_pos_inf: Flags = np.False_
    allows_neg_inf: Flags = np.False_
    nan: Flags = np.False_
    # Where legal implementations can give anything. A NaN that must propagate is still judged.
    undefined: Flags = np.False_
    # Where a zero of either sign is legal as well, as when a subnormal may be flushed.
    zero: Flags = np.False_
    # Where any other zero must have the sign of `exact`.
    signed: Flags = np.False_

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        """Return flat bounds, with the elements of each part in turn."""
        flat = [vars(part.map(np.ravel)) for part in parts]
        sizes = [part.exact.size for part in parts]
        return cls(
            *(
                np.concatenate(
                    [np.broadcast_to(x[name], n) for x, n in zip(flat, sizes, strict=True)]
                )
                for name in flat[0]
            )
        )

    def map(self, move: Callable[[Array], Array]) -> Self:
        """The bounds after their elements are moved, by a reshape or an index for example."""
        arrays = {name: x for name, x in vars(self).items() if np.ndim(x) or not self.exact.ndim}
        return replace(
            self, **{name: move(np.broadcast_to(x, self.exact.shape)) for name, x in arrays.items()}
        )

    def put(self, index: Any, part: Self) -> Self:
        """Write `part` at this index, in place. The result also has the flags that only it had."""
        fields = dict(vars(self))
        for name, values in vars(part).items():
            if isinstance(fields[name], np.bool_):
                if not values.any():
                    continue
                fields[name] = np.zeros(self.exact.shape, bool)
            fields[name][index] = values
        return type(self)(**fields)

    def or_flushed(self, fmt: Format) -> Self:
        """The bounds where a subnormal result may become zero."""
        return replace(
            self, zero=self.zero | (self.low < fmt.min_normal) & (self.high > -fmt.min_normal)
        )

    def union(self, other: Self) -> Self:
        """Bounds that admit what either does, and the numbers in between."""
        ours, theirs = np.isfinite(self.exact), np.isfinite(other.exact)
        return replace(
            self,
            exact=np.where(theirs & ~ours, other.exact, self.exact),
            low=np.where(theirs, np.fmin(np.where(ours, self.low, np.inf), other.low), self.low),
            high=np.where(
                theirs, np.fmax(np.where(ours, self.high, -np.inf), other.high), self.high
            ),
            allows_pos_inf=self.allows_pos_inf
            | other.allows_pos_inf
            | (self.exact == np.inf)
            | (other.exact == np.inf),
            allows_neg_inf=self.allows_neg_inf
            | other.allows_neg_inf
            | (self.exact == -np.inf)
            | (other.exact == -np.inf),
            nan=self.nan | other.nan | np.isnan(self.exact) | np.isnan(other.exact),
            undefined=self.unjudged | other.unjudged,
            zero=self.zero | other.zero,
            signed=self.signed & other.signed & (np.signbit(self.exact) == np.signbit(other.exact)),
        )

    @property
    def unjudged(self) -> Flags:
        return self.undefined & ~np.isnan(self.exact) if self.undefined.any() else np.False_

    @property
    def pinned(self) -> Array:
        """Where only one value is legal before the last rounding."""
        return as_array(~((self.low < self.high) | self.unjudged))

    @property
    def informative(self) -> Array:
        """Where the bounds tell the answer from zero and from its negation."""
        return as_array(((self.low > 0) | (self.high < 0)) & ~self.unjudged)

    def admits(
        self, got: Array, overflow: Overflow = "non-saturating", flush: bool = False
    ) -> Array:
        """Which elements of `got` are legal. With `flush`, a subnormal result may be zero."""
        got = got.reshape(self.exact.shape)
        if is_float(got.dtype):
            legal = self._admits_floats(decode(got), format_of(got.dtype), overflow, flush)
        else:
            legal = self._admits_integers(got.view(np.uint8) if got.dtype == np.bool_ else got)
        return as_array(legal | self.unjudged)

    def _admits_floats(self, got: Array, fmt: Format, overflow: Overflow, flush: bool) -> Array:
        low = rounded(self.low, fmt)
        high = low if self.high is self.low else rounded(self.high, fmt)
        legal: Array = (low <= got) & (got <= high) & np.isfinite(got)
        if self.signed.any():
            legal &= ~(self.signed & (got == 0) & (np.signbit(got) != np.signbit(self.exact)))
        if legal.all():
            return legal
        legal |= (got == 0) & (self.or_flushed(fmt) if flush else self).zero
        nan = self.nan | np.isnan(self.exact)
        for sign, edge, flag in ((1, high, self.allows_pos_inf), (-1, -low, self.allows_neg_inf)):
            infinite = (sign * self.exact == np.inf) | flag
            large = (edge > fmt.max_value) & np.isfinite(self.exact)
            clamped = large & (overflow != "non-saturating") | infinite & (overflow == "saturating")
            escapes = large & (overflow == "non-saturating") | infinite & (overflow != "saturating")
            legal |= clamped & (sign * got == fmt.max_value) | escapes & (sign * got == np.inf)
            if fmt.inf_code is None:
                nan = nan | escapes
        return as_array(legal | nan & (np.isnan(got) | (fmt.nan_code is None)))

    def _admits_integers(self, got: Array) -> Array:
        """A result that the output cannot hold may clamp or wrap."""
        limits, values = np.iinfo(got.dtype), decode(got)
        low, high = np.floor(self.low), np.ceil(self.high)
        legal: Array = (low <= values) & (values <= high)
        if legal.all():
            return legal
        legal |= (high > limits.max) & (got == limits.max)
        legal |= (low < limits.min) & (got == limits.min)
        return as_array(legal | (got == self.exact.astype(np.int64).astype(got.dtype)))


def rounded(values: Array, fmt: Format, direction: np.ufunc = np.rint) -> Array:
    """The nearest values of the format, ties to even, with no upper limit.

    It agrees with `oracle.encode`, and is ten times as quick since it makes no codes. With
    `np.floor` or `np.ceil` as the `direction`, it rounds down or up.
    """
    step = as_array(values.view(np.uint64) & _EXPONENT_FIELD).view(np.float64)
    np.clip(step, fmt.min_normal, 2.0**fmt.emax, out=step)
    step *= 2.0**-fmt.mantissa_bits
    steps = as_array(values / step)
    return as_array(np.multiply(direction(steps, out=steps), step, out=steps))
