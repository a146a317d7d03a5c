"""The legal results of the op `attention`, fused or not. docs/rules.md derives the bound.

The op has a reference, and still it has this bound of its own. The traced bound is narrower in some
elements and wider in others, so it would change the failure signatures of released cases.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self

import numpy as np
from msgspec import structs

from conform import Array, Profile, Trial
from conform._bounds.products.operand import Operand, OperandStats, dots
from conform._bounds.products.spans import CACHED_ELEMENTS, spans
from conform._bounds.products.terms import Specials, compound, meet
from conform.bounds import Bounds, rounded
from conform.formats import Format, format_of
from conform.oracle import decode

# OpenCL's limits for float32, in ULPs, for a profile that has none.
_OPENCL_ULPS = {"exp": 3, "divide": 2.5}
# Its limit for half_exp, the exp that is meant for 16-bit results.
_HALF_EXP_ERROR = 8192 * 2.0**-23
# A weight of exp(-400), times the largest float32, is far below the smallest.
_NEGLIGIBLE_SCORE = -400


@dataclass(frozen=True)
class Attention:
    """Outputs [heads, L, Dv] from `q` [heads, L, D], `k` [KV, S, D] and `v` [KV, S, Dv]."""

    q: Array
    k: Array
    v: Array
    kv_head: Array  # of each head
    mask: Array  # [heads, L, S]
    last_key: Array  # that each query may see, [heads, L]
    scale: float
    flush: bool
    profile: Profile  # for the limits of exp and division
    # For wrong models: a format that the scores pass through, before or after they are scaled.
    products_in: Format | None = None
    scores_in: Format | None = None

    @classmethod
    def of(cls, trial: Trial, profile: Profile) -> Self:
        q, k, v, *masks = (x.reshape(x.shape[0] * x.shape[1], *x.shape[2:]) for x in trial.inputs)
        (heads, queries, _), keys, attrs = q.shape, k.shape[1], trial.program.attrs
        last_key = np.arange(queries) if attrs["causal"] else np.array(keys)
        limits = _OPENCL_ULPS | profile.ulp.get("float32", {})
        return cls(
            q,
            k,
            v,
            np.arange(heads) * len(k) // max(heads, 1),
            masks[0] if masks else np.broadcast_to(True, (heads, queries, keys)),
            np.broadcast_to(last_key, (heads, queries)),
            float(attrs["scale"]),
            profile.flush_to_zero,
            structs.replace(profile, ulp={"float32": limits}),
        )

    @property
    def depth(self) -> int:
        return int(self.k.shape[1] * self.k.shape[2])

    def pick(self, places: Array) -> Self:
        head, row, column = np.unravel_index(places, (*self.q.shape[:2], self.v.shape[-1]))
        q, mask, last_key = (x[head, row][:, None] for x in (self.q, self.mask, self.last_key))
        k, v = self.k[self.kv_head[head]], self.v[self.kv_head[head], :, column][..., None]
        kv_head = np.arange(len(places))
        return replace(self, q=q, k=k, v=v, kv_head=kv_head, mask=mask, last_key=last_key)

    def kept(self, span: tuple[slice, slice] = (slice(None), slice(None))) -> Array:
        visible = np.arange(self.k.shape[1]) <= self.last_key[span][..., None]
        return np.asarray(self.mask[span] & visible)

    def has_only_masked_specials(self) -> bool:
        """Whether there is NaN or Inf, and only in keys that no query sees."""
        special = ~np.isfinite(decode(self.k[self.kv_head])).all(-1)
        return bool(
            special.any()
            and not (self.kept().any(1) & special).any()
            and all(np.isfinite(decode(x)).all() for x in (self.q, self.v))
        )

    def blocks(self) -> Iterator[Bounds]:
        blocks = spans((*self.q.shape[:2], max(self.v.shape[1:])), 4 * CACHED_ELEMENTS)
        for heads, parts in groupby(blocks, key=lambda span: span[0]):
            k = OperandStats(Operand(self.k[self.kv_head[heads]]))
            v = OperandStats(Operand(self.v[self.kv_head[heads]].swapaxes(-1, -2)))
            for part in parts:
                yield self._bounds(OperandStats(Operand(self.q[part])), k, v, self.kept(part))

    @property
    def _working(self) -> Format:
        return format_of("f64" if self.q.dtype == np.float64 else "f32")

    def _bounds(self, q: OperandStats, k: OperandStats, v: OperandStats, kept: Array) -> Bounds:
        products, every_size = dots(q.finite, k.finite), dots(q.sizes, k.sizes)
        sizes = every_size * kept
        scores = _through(_through(products, self.products_in) * self.scale, self.scores_in)
        scores[~kept] = -np.inf
        top = scores.max(-1, keepdims=True, initial=np.finfo(np.float64).min)
        scores -= top
        weights = self._exp(scores)
        total = np.maximum(weights.sum(-1, keepdims=True), 1)
        exact = dots(weights, v.finite) / total

        # The weights relative to the largest, which is 1, lie between `least` and `most`.
        drift = self._drift(q, k, sizes, scores, top * kept.any(-1, keepdims=True))
        most, least = self._exp(scores + drift), self._exp(scores - drift)
        floor = np.maximum(least.sum(-1, keepdims=True), 1)
        shares = np.minimum(most / floor, 1)
        errors = np.minimum((most - weights) / floor, 1)
        roundings = self._weight_rounding(shares, kept, sizes)
        errors += roundings
        live = np.count_nonzero(shares > self._working.min_subnormal / 2, axis=-1, keepdims=True)
        errors += shares * compound(
            2 * live + 1 + self._ulps("divide"), self._working.mantissa_bits
        )
        slack = dots(errors, np.abs(v.finite)) + errors.sum(-1, keepdims=True) * np.abs(exact)
        # The divisor may be the sum of the rounded weights, which at least holds the largest.
        slack /= np.maximum(1 - roundings.sum(-1, keepdims=True), 1 / total)
        slack += 2 * live * self._tiny(self._working)
        if self.flush and v.any_subnormal:
            slack += dots(shares, np.abs(v.finite) * v.operand.subnormal)

        limit, stretch = self._working.max_value / 4, max(abs(self.scale), 1)
        reach = np.maximum(sizes.max(-1, keepdims=True, initial=0), q.largest)
        undefined = (np.maximum(reach, k.largest.max(initial=0)) * stretch > limit) | (
            kept.sum(-1, keepdims=True) * v.largest.swapaxes(-1, -2) > limit
        )
        # A mask may be added, and then a masked score that overflows gives NaN.
        nan = every_size.max(-1, keepdims=True, initial=0) * stretch > limit
        bounds = Bounds(exact, exact - slack, exact + slack, nan=nan, undefined=undefined)
        if not v.all_finite:
            significant = (
                least / most.sum(-1, keepdims=True) > 2 * format_of(self.q.dtype).min_normal
            )
            bounds = _with_special_values(bounds, v.operand.values, kept, significant)
        if not (q.all_finite and k.all_finite):
            bounds = _with_special_scores(bounds, q.operand.values, k.operand.values, kept)
        return bounds

    def _exp(self, x: Array) -> Array:
        """Zero far below float32's range: some CPUs are very slow on float64's subnormals."""
        least = -np.inf if self._working.bits == 64 else _NEGLIGIBLE_SCORE
        return np.asarray(np.exp(x, out=np.zeros_like(x), where=~(x < least)))

    def _drift(
        self, q: OperandStats, k: OperandStats, sizes: Array, scores: Array, top: Array
    ) -> Array:
        """How far each score's distance from the top one may move, exp's own errors included."""
        bits, scale = self._working.mantissa_bits, abs(self.scale)
        # The sum; the scale, even as two square roots; then log2(e) and the running maximum.
        drift: Array = compound(q.terms + 8, bits) * scale * sizes
        # Each key may bring a new maximum, and so one more exp and one more product.
        keys = np.count_nonzero(scores > -np.inf, axis=-1, keepdims=True)
        each = self._ulps("exp", np.zeros(()))
        drift += (4 * np.abs(top) + (each + 1) * keys) * 2.0**-bits
        # A fast exp errs more as its argument grows. A weight's arguments add up to its score.
        drift += (self._ulps("exp", scores) - each) * 2.0**-bits
        if self.flush and (q.any_subnormal or k.any_subnormal):
            drift += scale * dots(q.sizes * q.operand.subnormal, k.sizes)
            drift += scale * dots(q.sizes, k.sizes * k.operand.subnormal)
        if scores.shape[-1]:
            leader = scores.argmax(-1, keepdims=True)
            drift += np.take_along_axis(drift, leader, -1)
            np.put_along_axis(drift, leader, 0, -1)
        return np.where(scores > -np.inf, drift, 0)

    def _weight_rounding(self, shares: Array, kept: Array, sizes: Array) -> Array:
        """The error of rounding each weight to the input type, before or after it is normalised."""
        fmt = format_of(self.q.dtype)
        error = 2.0 ** -(fmt.mantissa_bits + 1)
        # With 2^n scores of zero the weights are 1 or 2^-n, and only a cheap exp can move them.
        count = kept.sum(-1, keepdims=True)
        level = ~sizes.any(-1, keepdims=True) & (count & (count - 1) == 0)
        errors = shares * np.where(level, min(error, _HALF_EXP_ERROR), error)
        small = np.minimum(
            shares, self._ulps("exp") * self._working.min_subnormal + self._tiny(fmt)
        )
        return np.asarray(np.maximum(errors, small * (shares < fmt.min_normal)))

    def _ulps(self, op: str, x: Array | None = None) -> Array:
        return np.asarray(self.profile.error_limit(op, np.dtype(np.float32), x).ulps)

    def _tiny(self, fmt: Format) -> float:
        return fmt.min_normal if self.flush else fmt.min_subnormal


def _through(values: Array, fmt: Format | None) -> Array:
    return values if fmt is None else rounded(values, fmt)


def _with_special_values(bounds: Bounds, v: Array, kept: Array, significant: Array) -> Bounds:
    """Inf or NaN in `v` must show under a weight that cannot vanish, and may under any other."""
    up, down, nan = (
        meet(dots, (significant, mask)) for mask in (v == np.inf, v == -np.inf, np.isnan(v))
    )
    exact, low, high = map(
        Specials(up, down, nan).put_into, (bounds.exact, bounds.low, bounds.high)
    )
    pos_inf = meet(dots, (kept, v == np.inf)) & ~(down | nan)
    neg_inf = meet(dots, (kept, v == -np.inf)) & ~(up | nan)
    may_be_nan = bounds.nan | meet(dots, (~significant, ~np.isfinite(v)))
    return Bounds(exact, low, high, pos_inf, neg_inf, may_be_nan, bounds.undefined)


def _with_special_scores(bounds: Bounds, q: Array, k: Array, kept: Array) -> Bounds:
    """A NaN score makes its row NaN. An infinite one has no agreed result.

    Masked, either may still make the row NaN: ONNX and torch define a mask as adding -Inf.
    """

    def rows(test: np.ufunc, among: Array = kept) -> Array:
        touched = test(q).any(-1)[:, :, None] | test(k).any(-1)[:, None, :]
        return np.asarray((touched & among).any(-1, keepdims=True))

    nan, may_be_nan = rows(np.isnan), bounds.nan | rows(np.isnan, ~kept) | rows(np.isinf, ~kept)
    exact, low, high = (np.where(nan, np.nan, x) for x in (bounds.exact, bounds.low, bounds.high))
    pos_inf, neg_inf = bounds.allows_pos_inf & ~nan, bounds.allows_neg_inf & ~nan
    return Bounds(exact, low, high, pos_inf, neg_inf, may_be_nan, bounds.undefined | rows(np.isinf))
