"""What a node of a graph may legally hold. docs/rules.md explains the model of error."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

import numpy as np

from conform.bounds import rounded
from conform.formats import Array, Format, as_array

# The error of evaluating a step in float64, as the bounds themselves are.
OWN_ERROR = 2.0**-52
# A tensor whose values need more bits than this, on one scale, is not tracked as exact.
_MAX_EXACT_BITS = 52
_T = TypeVar("_T")


class _cached(Generic[_T]):
    """Like functools.cached_property, which in Python 3.11 makes all threads take turns."""

    def __init__(self, function: Callable[[Any], _T]) -> None:
        self._function = function

    def __get__(self, instance: Any, owner: object = None) -> _T:
        result = vars(instance)[self._function.__name__] = self._function(instance)
        return result


def unit_roundoff(fmt: Format) -> float:
    return 2.0 ** -(fmt.mantissa_bits + 1) + OWN_ERROR


def compounded(first: Any, second: Any) -> Any:
    """The relative error of two steps in a row."""
    return first + second + first * second


@dataclass(frozen=True, eq=False)
class Value:
    """Each element lies from `low` to `high`, but for the errors that are still pending.

    Both ends are NaN where it must be NaN, and -Inf to Inf where it may be anything. They are the
    same array if every element is a single number. Errors stay pending so that the next step can
    join the same sum or product, which a kernel may compute in any order.
    """

    low: Array
    high: Array
    # If not 0, the ends are one array, and its finite elements are multiples of this power of two.
    quantum: float = 0.0
    # The steps before the last may have added `growth` times `size`. For a sum, that is the total
    # of its terms' magnitudes; None stands for the element's own. Those steps kept `bits`.
    growth: Array | float = 0.0
    size: Array | None = None
    bits: int = 52
    # The format that the last step rounds to, and whether that step is a cast.
    rounding: Format | None = None
    cast: bool = False
    finite: bool = True

    @classmethod
    def exactly(cls, values: Array) -> Self:
        finite = bool(np.isfinite(values).all())
        numbers = values if finite else values[np.isfinite(values)]
        return cls(values, values, quantum_of(numbers), finite=finite)

    def replace(self, **changes: Any) -> Self:
        """Like `dataclasses.replace`, which would take a tenth of a small graph's time."""
        other, own = object.__new__(type(self)), vars(self)
        vars(other).update({name: own[name] for name in self.__dataclass_fields__}, **changes)
        return other

    @property
    def is_point(self) -> bool:
        return self.low is self.high

    @_cached
    def magnitude(self) -> Array:
        return as_array(np.abs(self.low) if self.is_point else np.maximum(-self.low, self.high))

    @property
    def is_nan(self) -> Array:
        return as_array(np.isnan(self.low))

    @property
    def is_unknown(self) -> Array:
        return as_array((self.low < self.high) & (self.magnitude == np.inf))

    def ends(self, function: Callable[[Array], Any]) -> tuple[Array, Array]:
        """Both ends through a function that never decreases."""
        low = as_array(function(self.low))
        return low, low if self.is_point else as_array(function(self.high))

    def widen(self, slack: Any) -> "Value":
        if not self.finite:
            slack = np.where(np.isfinite(slack), slack, 0)
        return self.replace(low=self.low - slack, high=self.high + slack, quantum=0.0)

    @_cached
    def before_last_rounding(self) -> "Value":
        """With only the last rounding pending."""
        plain = self.replace(growth=0.0, size=None, bits=52)
        if not (self.growth if isinstance(self.growth, float) else np.any(self.growth)):
            return plain
        size = self.magnitude if self.size is None else self.size
        if not self.quantum:
            return plain.widen(size * self.growth)
        # Every partial result is a multiple of the quantum. If all of those fit, none is rounded.
        rounds = (size >= self.quantum * 2.0 ** (self.bits + 1)) & (size < np.inf)
        return plain.widen(size * self.growth * rounds) if rounds.any() else plain

    @_cached
    def maybe_rounded(self) -> "Value":
        """With nothing pending. The last rounding may be made, skipped, or made to more bits."""
        value, fmt = self.before_last_rounding.replace(rounding=None, cast=False), self.rounding
        if fmt is None:
            return value
        if fmt.bits <= 8:
            low, high = value.ends(lambda x: rounded(x, fmt))
            if not (value.is_point and np.array_equal(low, value.low)):
                low, high = np.minimum(low, value.low), np.maximum(high, value.high)
                value = value.replace(low=low, high=high, quantum=0.0)
        elif (inexact := _may_round(value, fmt)) is True or np.any(inexact):
            slack = value.magnitude * unit_roundoff(fmt)
            value = value.widen(slack if inexact is True else slack * inexact)
            value = value.with_underflow(fmt, flush=False) if self.cast else value
        return value.within(fmt) if self.cast else value

    @property
    def rounded(self) -> "Value":
        """With the last rounding made for certain, as in memory."""
        fmt = self.rounding
        if fmt is None or fmt.bits == 64:
            return self.maybe_rounded
        low, high = self.before_last_rounding.ends(lambda x: rounded(x, fmt))
        if np.array_equal(low, high, equal_nan=True):
            return Value.exactly(low).within(fmt)
        return Value(low, high, finite=self.finite).within(fmt)

    @property
    def with_rounding_merged(self) -> "Value":
        """With the last rounding counted among the earlier steps."""
        if self.rounding is None or self.cast:
            return self.maybe_rounded
        growth = compounded(self.growth, unit_roundoff(self.rounding))
        bits = min(self.bits, self.rounding.mantissa_bits)
        return self.replace(growth=growth, bits=bits, rounding=None)

    def with_underflow(self, fmt: Format, flush: bool, ulps: float = 0.5) -> "Value":
        """An end that is subnormal may move by so many ULPs, and with `flush` to zero."""
        if self.quantum >= fmt.min_normal or self._is_above(fmt.min_normal):
            return self
        tiny_low, tiny_high = self.ends(lambda x: (x < fmt.min_normal) & (x > -fmt.min_normal))
        if tiny_low.any() or tiny_high.any():
            tiny_low, tiny_high = tiny_low & (self.low != 0), tiny_high & (self.high != 0)
        if not (tiny_low.any() or tiny_high.any()):
            return self
        step = max(ulps * fmt.min_subnormal, np.finfo(np.float64).smallest_subnormal) * (ulps > 0)
        low = np.where(self.low > 0, np.maximum(self.low - step, 0) * (not flush), self.low - step)
        high = np.where(
            self.high < 0, np.minimum(self.high + step, 0) * (not flush), self.high + step
        )
        low, high = np.where(tiny_low, low, self.low), np.where(tiny_high, high, self.high)
        return self.replace(low=low, high=high, quantum=0.0)

    def _is_above(self, limit: float) -> bool:
        """A few elements rule out most tensors that are not."""
        return all(x.min(initial=np.inf) >= limit for x in (self.low.flat[:16], self.low))

    def within(self, fmt: Format) -> "Value":
        """An element that the format cannot hold may be anything."""
        least = -fmt.max_value if fmt.signed else fmt.min_normal
        if self.low.min(initial=1) >= least and self.high.max(initial=1) <= fmt.max_value:
            return self
        fits = (self.low >= least) & (self.high <= fmt.max_value)
        fits |= self.is_nan & (fmt.nan_code is not None)
        fits |= np.isinf(self.low) & (self.low == self.high) & (fmt.bits > 8)
        return self.unknown_where(~fits)

    def unknown_where(self, mask: Any) -> "Value":
        if not np.any(mask):
            return self
        low, high = np.where(mask, -np.inf, self.low), np.where(mask, np.inf, self.high)
        return self.replace(low=low, high=high, quantum=0.0, finite=False)


def _may_round(value: Value, fmt: Format) -> Any:
    """True, or a mask of the elements that the format may not hold exactly."""
    if fmt.bits == 64:
        return value.magnitude >= value.quantum * 2.0**53 if value.quantum else True
    if not value.is_point:
        return True
    nearest = value.low.astype(np.float32) if fmt.bits == 32 else rounded(value.low, fmt)
    return (nearest != value.low) & (True if value.finite else ~value.is_nan)


def quantum_of(values: Array) -> float:
    """The largest power of two that divides all these finite values; 0 if they span many bits."""
    flat = values.reshape(-1)
    # Nearly all real-valued tensors are ruled out by a sample.
    if flat.size > 4096 and not _quantum(flat[:: flat.size // 1021], 24):
        return 0.0
    return _quantum(flat, _MAX_EXACT_BITS)


def _quantum(flat: Array, bits: int) -> float:
    top = max(flat.max(initial=0), -flat.min(initial=0))
    exponent = int(np.frexp(top)[1]) - bits
    if top == 0 or exponent < -1000:
        return float(top == 0)
    scaled = flat * 2.0**-exponent
    steps = scaled.astype(np.int64)
    if (steps != scaled).any() or np.count_nonzero(steps) != np.count_nonzero(flat):
        return 0.0
    union = int(np.bitwise_or.reduce(steps))
    return float((union & -union) * 2.0**exponent)
