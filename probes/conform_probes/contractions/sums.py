"""The legal results of dot products, in any order and on any legal accumulator.

docs/contractions.md derives the bounds.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self, TypeAlias

import numpy as np

from conform import Array, DType
from conform._data.blocks import MX
from conform.bounds import Bounds, Flags
from conform.formats import Format, format_of, is_float
from conform.oracle import decode
from conform_probes.contractions.operand import Operand, OperandStats, dots, lowest_bit, overlap
from conform_probes.contractions.problem import BLOCK, spans

_Span: TypeAlias = tuple[slice, slice]

# The elements of output, or of the left operand, in one BLAS call.
_SLAB = 1 << 22
_FLOAT32 = format_of("f32")


@dataclass(frozen=True)
class Sums:
    """Outputs [groups, M, N] from the vectors of `a` [groups, M, K] and `b` [groups, N, K]."""

    a: Operand
    b: Operand
    accumulator: DType
    # The fraction bits that a float accumulator must keep.
    bits: int
    flush: bool
    # Factors of the sums, each [groups, M, N].
    scales: tuple[Array, ...] = ()
    # Whether a sum may be off even where nothing needs rounding, as on RDNA3.
    inexact: bool = False

    @property
    def shape(self) -> tuple[int, int, int]:
        return (*self.a.elements.shape[:2], self.b.elements.shape[1])

    @property
    def depth(self) -> int:
        return int(self.a.elements.shape[-1])

    @property
    def terms(self) -> Array:
        """For sums from `pick`: the products of each, [sums, K]."""
        return np.asarray((self.a.values * self.b.values)[:, 0])

    @property
    def factor(self) -> Array:
        """For sums from `pick`: the product of the scales of each."""
        return np.asarray(
            np.prod([np.ones(self.shape), *map(decode, self.scales)], axis=0)[:, 0, 0]
        )

    def pick(self, places: Array) -> Self:
        group, row, column = np.unravel_index(places[:, None], self.shape)
        scales = tuple(scale[group, row, column][..., None] for scale in self.scales)
        return replace(self, a=self.a[group, row], b=self.b[group, column], scales=scales)

    def blocks(self) -> Iterator[Bounds]:
        groups, rows, columns = self.shape
        slabs = spans((groups, rows, max(columns, self.depth)), _SLAB)
        for group, parts in groupby(slabs, key=lambda span: span[0]):
            b = OperandStats(self.b[group])
            for part in parts:
                slab = _Slab(
                    self, OperandStats(self.a[part]), b, [scale[part] for scale in self.scales]
                )
                yield from map(slab.bounds, spans(slab.total.shape, BLOCK))


def growth(roundings: Array, bits: int) -> Array:
    """The relative error of so many roundings in any direction, and of the reference's own."""
    return np.asarray(np.expm1(roundings * (2.0**-bits + 2.0**-52)))


class _Slab:
    """Whole rows of the output: their matrix products, taken at once, and then their bounds."""

    def __init__(self, sums: Sums, a: OperandStats, b: OperandStats, scales: list[Array]) -> None:
        self.sums, self.a, self.b, self.scales = sums, a, b, scales
        self.total, self.size = dots(a.finite, b.finite), dots(a.sizes, b.sizes)
        flushes = sums.flush and (a.any_subnormal or b.any_subnormal)
        self.flushable = _flushable_terms(a, b) if flushes else None
        finite = a.all_finite and b.all_finite
        self.specials = None if finite else _special_terms(a.operand, b.operand, sums.flush)

    def bounds(self, span: _Span) -> Bounds:
        total = self.total[span]
        # No partial sum, in any order, exceeds the sum of the terms of one sign.
        peak = (self.size[span] + np.abs(total)) * 0.5
        if is_float(self.sums.accumulator):
            bounds = self._float_bounds(span, total, peak)
        else:
            bounds = self._integer_bounds(total, self.size[span])
        if self.specials:
            bounds = _with_specials(bounds, *(flags[span] for flags in self.specials))
        if self.scales:
            bounds = self._scaled(bounds, span, peak)
        if self.a.operand.block_scales is not None:
            bounds = replace(bounds, undefined=bounds.undefined | self._extreme_blocks(span))
        return bounds

    def _pair(self, figure: str, span: _Span) -> tuple[Array, Array]:
        """A figure of the rows and of the columns, shaped to broadcast together."""
        return getattr(self.a, figure)[span], getattr(self.b, figure)[span[0]].swapaxes(-1, -2)

    def _integer_bounds(self, total: Array, size: Array) -> Bounds:
        """Exact, unless a partial sum can overflow: hardware then wraps or saturates."""
        limits = np.iinfo(self.sums.accumulator)
        top, bottom = min(limits.max, 2**52), max(limits.min, -(2**52))
        overflows = (size + total > 2.0 * top) | (total - size < 2.0 * bottom)
        return Bounds(total, total, total, undefined=overflows)

    def _float_bounds(self, span: _Span, total: Array, peak: Array) -> Bounds:
        fmt, bits = format_of(self.sums.accumulator), self.sums.bits
        terms, quantum = self._pair("terms", span), np.multiply(*self._pair("quantum", span))
        steps = 3 if self.sums.inexact else 1  # beyond one a term
        slack = np.minimum(*(growth(count + steps, bits) for count in terms)) * peak
        if not self.sums.inexact:
            slack[peak < quantum * 2.0 ** (bits + 1)] = 0
        tiny = fmt.min_normal if self.sums.flush else fmt.min_subnormal
        if quantum.min() < tiny:
            slack += (quantum < tiny) * np.minimum(*terms) * (2 * tiny)
        low, high = total - slack, total + slack
        if self.flushable:
            positive, negative = self.flushable
            low, high = low - positive[span], high + negative[span]
        if peak.max() + slack.max() <= fmt.max_value:
            return Bounds(total, low, high)
        size = self.size[span]
        rises, falls = ((size + sign * total) * 0.5 + slack > fmt.max_value for sign in (1, -1))
        # An FP8 accumulator may saturate and carry on. Float64 inputs can overflow the reference.
        undefined = (rises | falls) & (fmt.bits <= 8) | ~np.isfinite(peak)
        exact = np.where(np.isfinite(peak), total, 0.0)
        return Bounds(exact, low, high, rises, falls, rises & falls, undefined)

    def _scaled(self, bounds: Bounds, span: _Span, peak: Array) -> Bounds:
        """The scales may be applied to the operands, to the sum, or to each other first."""
        accumulator = self.sums.accumulator
        fmt = format_of(accumulator) if is_float(accumulator) else _FLOAT32
        first, second = (decode(scale[span]) for scale in self.scales)
        factor, quanta = first * second, self._pair("quantum", span)
        steps = np.prod([lowest_bit(np.abs(scale)) for scale in (first, second)], axis=0)
        peak_scaled = peak * np.abs(factor)
        slack = growth(np.minimum(*self._pair("terms", span)) + 4, fmt.mantissa_bits) * peak_scaled
        slack[peak_scaled < quanta[0] * quanta[1] * steps * 2.0 ** (fmt.mantissa_bits + 1)] = 0
        ends = bounds.low * factor, bounds.high * factor
        exact, finite = bounds.exact * factor, np.isfinite(factor)
        low = np.where(finite, np.minimum(*ends) - slack, exact)
        high = np.where(finite, np.maximum(*ends) + slack, exact)

        sizes = [np.where(np.isfinite(x) & (x != 0), np.abs(x), 1.0) for x in (first, second)]
        largest = np.maximum(peak, np.maximum(*self._pair("largest", span)))
        extreme = _leaves(fmt, [*quanta, *sizes], [largest, *sizes])
        escapes, infinite = bounds.rises | bounds.falls, np.isinf(factor)
        return Bounds(
            exact,
            low,
            high,
            np.where(factor > 0, bounds.rises, bounds.falls) | infinite,
            np.where(factor > 0, bounds.falls, bounds.rises) | infinite,
            bounds.nan | infinite | escapes & (factor == 0),
            bounds.undefined | extreme & finite,
        )

    def _extreme_blocks(self, span: _Span) -> Flags:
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


def _flushable_terms(a: OperandStats, b: OperandStats) -> tuple[Array, Array]:
    """The magnitudes of the sums of the positive and the negative terms with a subnormal factor."""
    in_a, in_b = a.operand.subnormal, b.operand.subnormal
    from_a, from_b = in_a.any(axis=(0, 1)), in_b.any(axis=(0, 1))
    left = np.concatenate([(a.finite * in_a)[..., from_a], (a.finite * ~in_a)[..., from_b]], -1)
    right = np.concatenate([b.finite[..., from_a], (b.finite * in_b)[..., from_b]], -1)
    total, size = dots(left, right), dots(np.abs(left), np.abs(right))
    return (size + total) * 0.5, (size - total) * 0.5


def _special_terms(a: Operand, b: Operand, flush: bool) -> tuple[Array, Array, Array, Array]:
    """Where a term is +Inf, is -Inf, is NaN, and may be NaN."""
    x, y = a.values, b.values

    def paired(*masks: tuple[Array, Array]) -> Array:
        return overlap(*(np.concatenate(side, -1) for side in zip(*masks, strict=True)))

    def infinite(y: Array) -> Array:
        return paired(
            (x == np.inf, y > 0), (x == -np.inf, y < 0), (x > 0, y == np.inf), (x < 0, y == -np.inf)
        )

    padding = np.zeros(y.shape, bool) if b.padding is None else b.padding
    nan = paired((np.isnan(x), ~padding), (np.isinf(x), (y == 0) & ~padding), (x == 0, np.isinf(y)))
    nan |= np.expand_dims(np.isnan(y).any(-1), 1)
    maybe = overlap(~np.isfinite(x), padding)
    if flush:
        maybe |= paired((np.isinf(x), b.subnormal), (a.subnormal, np.isinf(y)))
    return infinite(y), infinite(-y), nan, maybe


def _with_specials(bounds: Bounds, up: Array, down: Array, nan: Array, maybe: Array) -> Bounds:
    special = up | down | nan
    value = np.where(nan | up & down, np.nan, np.where(up, np.inf, -np.inf))
    exact, low, high = (
        np.where(special, value, x) for x in (bounds.exact, bounds.low, bounds.high)
    )
    clashes = (up | bounds.rises) & (down | bounds.falls)
    rises, falls = bounds.rises & ~special, bounds.falls & ~special
    return Bounds(exact, low, high, rises, falls, bounds.nan | maybe | clashes, bounds.undefined)
