"""The legal results of dot products of stored vectors, when no step but scaling follows.

No later term can join such a sum, so its bounds are closed here, element by element: exact where no
order of summation rounds, and with the Inf or NaN that some order may give.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Self

import numpy as np

from conform._bounds.products.operand import Operand, OperandStats, dots, lowest_bit
from conform._bounds.products.spans import CACHED_ELEMENTS, Span, spans
from conform._bounds.products.terms import Accumulator, Specials, compound, meet
from conform._data.blocks import MX
from conform.bounds import Bounds, Flags
from conform.formats import Array, Format, format_of, is_float
from conform.oracle import decode

# The elements of output, or of the left operand, in one BLAS call.
_SLAB = 1 << 22
_FLOAT32 = format_of("f32")


@dataclass(frozen=True)
class Dots:
    """Outputs [groups, M, N] from the vectors of `a` [groups, M, K] and `b` [groups, N, K]."""

    a: Operand
    b: Operand
    accumulator: Accumulator
    # Factors of the sums, each [groups, M, N].
    scales: tuple[Array, ...] = ()
    # For a plain sum, `b` is ones. No matrix unit takes it, so each addition rounds to nearest.
    is_plain_sum: bool = False

    @property
    def shape(self) -> tuple[int, int, int]:
        return (*self.a.elements.shape[:2], self.b.elements.shape[1])

    @property
    def depth(self) -> int:
        return int(self.a.elements.shape[-1])

    @property
    def flush(self) -> bool:
        return self.accumulator.flush

    @property
    def terms(self) -> Array:
        """For sums from `pick`: the products of each, [sums, K]."""
        return np.asarray((self.a.values * self.b.values)[:, 0])

    @property
    def factor(self) -> Array:
        """For sums from `pick`: the product of the scales of each."""
        return np.asarray(math.prod(map(decode, self.scales), start=np.ones(self.shape))[:, 0, 0])

    def with_accumulator(self, **changes: Any) -> Self:
        return replace(self, accumulator=replace(self.accumulator, **changes))

    def pick(self, places: Array) -> Self:
        """Return the sums at these flat indices, each as a group of its own."""
        group, row, column = np.unravel_index(places[:, None], self.shape)
        scales = tuple(scale[group, row, column][..., None] for scale in self.scales)
        return replace(self, a=self.a[group, row], b=self.b[group, column], scales=scales)

    def blocks(self) -> Iterator[Bounds]:
        """Yield bounds that cover the output, in C order."""
        groups, rows, columns = self.shape
        slabs = spans((groups, rows, max(columns, self.depth)), _SLAB)
        for group, parts in groupby(slabs, key=lambda span: span[0]):
            b = OperandStats(self.b[group])
            for part in parts:
                a = OperandStats(self.a[part], aligned=not self.is_plain_sum)
                slab = _Slab(self, a, b, [scale[part] for scale in self.scales])
                yield from map(slab.bound, spans(slab.total.shape, CACHED_ELEMENTS))


class _Slab:
    """Whole rows of the output: their matrix products, taken at once, and then their bounds."""

    def __init__(self, sums: Dots, a: OperandStats, b: OperandStats, scales: list[Array]) -> None:
        self.sums, self.a, self.b, self.scales = sums, a, b, scales
        self.total, self.size = dots(a.finite, b.finite), dots(a.sizes, b.sizes)
        flushes = sums.flush and (a.any_subnormal or b.any_subnormal)
        self.flushable = _sum_flushable_terms(a, b) if flushes else None
        finite = a.all_finite and b.all_finite
        self.specials = [] if finite else _find_specials(a.operand, b.operand, sums.flush)

    def bound(self, span: Span) -> Bounds:
        total, size, accumulator = self.total[span], self.size[span], self.sums.accumulator
        # No partial sum, in any order, exceeds the sum of the terms of one sign.
        peak = (size + np.abs(total)) * 0.5
        if is_float(accumulator.dtype):
            bounds = self._bound_floats(span, total, peak)
        else:
            overflows = accumulator.find_integer_overflow(total, size)
            bounds = Bounds(total, total, total, undefined=overflows)
        if self.specials:
            *certain, maybe = (np.broadcast_to(x, self.total.shape)[span] for x in self.specials)
            bounds = _with_specials(bounds, Specials(*certain), maybe)
        if self.scales:
            bounds = self._scale(bounds, span, peak)
        if self.a.operand.block_scales is not None:
            bounds = replace(bounds, undefined=bounds.undefined | self._find_extreme_blocks(span))
        return bounds

    def _pair(self, figure: str, span: Span) -> tuple[Array, Array]:
        """A figure of the rows and of the columns, shaped to broadcast together."""
        return getattr(self.a, figure)[span], getattr(self.b, figure)[span[0]].swapaxes(-1, -2)

    def _bound_floats(self, span: Span, total: Array, peak: Array) -> Bounds:
        fmt = format_of(self.sums.accumulator.dtype)
        slack = (self._error_of_sum if self.sums.is_plain_sum else self._error)(span, peak, fmt)
        low, high = (total - slack, total + slack) if slack.any() else (total + 0.0,) * 2
        if self.flushable:
            positive, negative = self.flushable
            low, high = low - positive[span], high + negative[span]
        if peak.max() + slack.max() <= fmt.max_value:
            return Bounds(total, low, high)
        size = self.size[span]
        up, down = ((size + sign * total) * 0.5 + slack > fmt.max_value for sign in (1, -1))
        # An FP8 accumulator may saturate and carry on. Float64 inputs can overflow the reference.
        undefined = (up | down) & (fmt.bits <= 8) | ~np.isfinite(peak)
        exact = np.where(np.isfinite(peak), total, 0.0)
        return Bounds(exact, low, high, up, down, up & down, undefined)

    def _error(self, span: Span, peak: Array, fmt: Format) -> Array:
        """Matrix units truncate, so each step may be off by a whole unit in the last place."""
        unit, terms = self.sums.accumulator, self._pair("terms", span)
        quantum = np.multiply(*self._pair("quantum", span))
        slack: Array = np.minimum(*(compound(unit.count_steps(n), unit.bits) for n in terms)) * peak
        if not unit.inexact:
            slack[peak < quantum * 2.0 ** (unit.bits + 1)] = 0
        tiny = fmt.min_normal if unit.flush else fmt.min_subnormal
        if quantum.min() < tiny:
            slack += (quantum < tiny) * np.minimum(*terms) * (2 * tiny)
        return slack

    def _error_of_sum(self, span: Span, peak: Array, fmt: Format) -> Array:
        """In any order, n terms are off by at most (n - 1) u sum|x| (Jeannerod and Rump, 2013)."""
        count, quantum, unit = self.a.terms[span], self.a.quantum[span], 2.0**-fmt.mantissa_bits / 2
        source = format_of(self.a.operand.elements.dtype)
        # An accumulator that is narrower than the terms rounds each of them as well.
        narrows = source.mantissa_bits > fmt.mantissa_bits or source.min_normal < fmt.min_normal
        relative = (count - 1 + narrows) * unit + count * 2.0**-53
        slack: Array = relative * self.size[span] + narrows * count * fmt.min_subnormal
        # A sum that is taken in float64 here may itself have been rounded onto the limit.
        fits = (np.less if fmt.bits == 64 else np.less_equal)(peak, quantum / unit)
        slack[fits & (quantum >= fmt.min_subnormal)] = 0
        if self.sums.flush:
            slack += (quantum < fmt.min_normal) * (1 + narrows) * count * fmt.min_normal
        return slack

    def _scale(self, bounds: Bounds, span: Span, peak: Array) -> Bounds:
        """The scales may be applied to the operands, to the sum, or to each other first."""
        accumulator = self.sums.accumulator.dtype
        fmt = format_of(accumulator) if is_float(accumulator) else _FLOAT32
        scales, quanta = [decode(scale[span]) for scale in self.scales], self._pair("quantum", span)
        factor = np.prod(scales, axis=0)
        steps = np.prod([lowest_bit(np.abs(scale)) for scale in scales], axis=0)
        peak_scaled = peak * np.abs(factor)
        roundings = np.minimum(*self._pair("terms", span)) + 2 * len(scales)
        slack = compound(roundings, fmt.mantissa_bits) * peak_scaled
        slack[peak_scaled < quanta[0] * quanta[1] * steps * 2.0 ** (fmt.mantissa_bits + 1)] = 0
        ends = bounds.low * factor, bounds.high * factor
        exact, finite = bounds.exact * factor, np.isfinite(factor)
        low = np.where(finite, np.minimum(*ends) - slack, exact)
        high = np.where(finite, np.maximum(*ends) + slack, exact)

        sizes = [np.where(np.isfinite(x) & (x != 0), np.abs(x), 1.0) for x in scales]
        largest = np.maximum(peak, np.maximum(*self._pair("largest", span)))
        extreme = _leaves(fmt, [*quanta, *sizes], [largest, *sizes])
        escapes, infinite = bounds.allows_pos_inf | bounds.allows_neg_inf, np.isinf(factor)
        return Bounds(
            exact,
            low,
            high,
            np.where(factor > 0, bounds.allows_pos_inf, bounds.allows_neg_inf) | infinite,
            np.where(factor > 0, bounds.allows_neg_inf, bounds.allows_pos_inf) | infinite,
            bounds.nan | infinite | escapes & (factor == 0),
            bounds.undefined | extreme & finite,
        )

    def _find_extreme_blocks(self, span: Span) -> Flags:
        """Where some way of applying the MX scales leaves the range of float32."""
        small, large = [], [np.array(float(MX.columns))]
        for operand, axis in ((self.a.operand[span], -1), (self.b.operand[span[0]], -2)):
            assert operand.block_scales is not None
            fmt, scales = format_of(operand.elements.dtype), decode(operand.block_scales)
            small += [np.expand_dims(np.fmin.reduce(scales, -1, initial=1), axis)]
            large += [np.expand_dims(np.fmax.reduce(scales, -1, initial=1), axis)]
            small.append(np.array(fmt.min_subnormal))
            large.append(np.array(fmt.max_value))
        return _leaves(_FLOAT32, small, large)


def _leaves(fmt: Format, small: list[Array], large: list[Array]) -> Flags:
    """Where a product of some of `small` is subnormal, or one of some of `large` overflows."""
    least = np.minimum(np.broadcast_arrays(*small), 1).prod(axis=0)
    most = np.maximum(np.broadcast_arrays(*large), 1).prod(axis=0)
    return np.asarray((least < fmt.min_normal) | (most > fmt.max_value / 2))


def _sum_flushable_terms(a: OperandStats, b: OperandStats) -> tuple[Array, Array]:
    """The magnitudes of the sums of the positive and the negative terms with a subnormal factor."""
    in_a, in_b = a.operand.subnormal, b.operand.subnormal
    from_a, from_b = in_a.any(axis=(0, 1)), in_b.any(axis=(0, 1))
    left = np.concatenate([(a.finite * in_a)[..., from_a], (a.finite * ~in_a)[..., from_b]], -1)
    right = np.concatenate([b.finite[..., from_a], (b.finite * in_b)[..., from_b]], -1)
    total, size = dots(left, right), dots(np.abs(left), np.abs(right))
    return (size + total) * 0.5, (size - total) * 0.5


def _find_specials(a: Operand, b: Operand, flush: bool) -> list[Flags]:
    """Where a term is +Inf, is -Inf, is NaN, and may be NaN. Only padding may be skipped."""
    x, y = a.values, b.values
    up, down, nan = Specials.find(dots, (x, x), (y, y))
    padding = np.zeros(y.shape, bool) if b.padding is None else b.padding
    nan = nan | meet(dots, (~np.isfinite(x), (y == 0) & ~padding), (x == 0, ~np.isfinite(y)))
    maybe = meet(dots, (~np.isfinite(x), padding))
    if flush:
        maybe = maybe | meet(dots, (np.isinf(x), b.subnormal), (a.subnormal, np.isinf(y)))
    return [up, down, nan, maybe]


def _with_specials(bounds: Bounds, specials: Specials, maybe_nan: Array) -> Bounds:
    exact, low, high = map(specials.put_into, (bounds.exact, bounds.low, bounds.high))
    clashes = (specials.up | bounds.allows_pos_inf) & (specials.down | bounds.allows_neg_inf)
    ordinary = ~(specials.up | specials.down | specials.nan)
    up, down = bounds.allows_pos_inf & ordinary, bounds.allows_neg_inf & ordinary
    return Bounds(exact, low, high, up, down, bounds.nan | maybe_nan | clashes, bounds.undefined)
