"""Wrong models of attention. Each is named only if it gives all the sampled wrong results."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from conform import Array, Profile, Program, Trial
from conform._bounds.products.operand import dots
from conform.bounds import rounded
from conform.diagnosis.products.causes import TF32, truncated
from conform.diagnosis.sample import FEW, Cause, Sample
from conform.formats import HALVES, format_of
from conform.oracle import decode, nearest
from conform_probes.ops.attention.bounds import Attention

_Sample: TypeAlias = Sample[Attention]

_HALVES = tuple(map(format_of, HALVES))


def attention_causes(sample: _Sample, trial: Trial, profile: Profile) -> Iterator[Cause]:
    """Yield each wrong model that fits the sample, the likeliest first."""

    def remake(changes: Mapping[int, Array]) -> Attention:
        inputs = tuple(changes.get(index, x) for index, x in enumerate(trial.inputs))
        return Attention.of(replace(trial, inputs=inputs), profile)

    heads = sample.model
    if not heads.kept().any():
        yield "empty-row", "a query with no key does not give zeros"
    if not heads.flush and sample.fits(replace(heads, flush=True)):
        yield "flushed-subnormals", "subnormals are flushed to zero"
    if not np.isfinite(sample.values).any():
        yield from _score_overflow(sample, trial.program)
        return
    if np.isnan(sample.exact).all() and not sample.values.any():
        return  # a NaN has become zero, which any model that leaves the query no key would fit
    wrong, sample = len(sample.got), sample.with_neighbours()
    if wrong > 7 and sample.is_rounded("toward-zero"):
        yield "truncation", "the result is rounded toward zero, not to nearest"
    # Results just outside their bound fit many models, so the nearest comes first.
    fitting = [
        (named, model) for named, model in _models(sample, trial.program) if sample.points_to(model)
    ]
    ranked = [(sample.distance(model), named) for named, model in fitting]
    # With only two different scores in a row, some scale imitates any fault of the weights.
    varied = len(np.unique(dots(decode(heads.q[:1]), decode(heads.k[:1])))) > 2
    scaled = _best_scale(sample) if wrong >= FEW and heads.scale and varied else sample.model
    if sample.fits(scaled) and 2 * sample.distance(scaled) < sample.distance(sample.model):
        # A scale that is fitted to the results always comes near, so it must come clearly nearer.
        text = f"the scores are {scaled.scale / heads.scale:.4g} times what they should be"
        ranked.append((1.5 * sample.distance(scaled), ("wrong-scale", text)))
    yield from (named for _, named in sorted(ranked, key=lambda one: one[0]))
    yield from _heads(sample, trial, remake)
    yield from sample.find_misread_layouts(trial.inputs, ["q", "k", "v", "the mask"], remake)


def _best_scale(sample: _Sample) -> Attention:
    """The problem with the scale that fits the results best, by a few Gauss-Newton steps."""
    heads, step = sample.model, 2.0**-20
    for _ in range(3):
        here, there = (sample.compute(replace(heads, scale=heads.scale * x)) for x in (1, 1 + step))
        slope, miss = np.nan_to_num(
            [(there - here) / step, sample.values - here], posinf=0, neginf=0
        )
        change = np.clip(slope @ miss / (slope @ slope or 1), -0.5, 1)
        heads = replace(heads, scale=float(heads.scale * (1 + change)))
    return heads


def _score_overflow(sample: _Sample, program: Program) -> Iterator[Cause]:
    """The rows that are not finite have scores that float16 cannot hold."""
    largest = _largest_scores(sample.model)
    if not _HALVES[0].max_value < largest.min() < 2.0**24:
        return
    # An exp with no maximum taken off overflows too, but then it spares no row of large scores.
    others = sample.with_neighbours(anywhere=True)
    spared = np.isfinite(others.values) & (_largest_scores(others.model) > 2.0**11)
    if spared.any() or len(np.unique(largest)) == 1 == program.inputs[0].shape[2]:
        yield "score-overflow", "the rows that are not finite have scores past float16's range"


def _largest_scores(heads: Attention) -> Array:
    """For each row, before or after scaling, whichever is larger."""
    products = np.abs(dots(decode(heads.q), decode(heads.k)))
    return np.ravel(products.max(-1, where=heads.kept(), initial=0) * max(abs(heads.scale), 1))


def _models(sample: _Sample, program: Program) -> Iterator[tuple[Cause, Attention]]:
    heads = sample.model
    queries, (keys, depth) = program.inputs[0].shape[2], heads.k.shape[1:]
    if program.attrs["causal"]:
        for shift, cause, text in (
            (keys, "causal-ignored", "the causal rule is ignored"),
            (keys - queries, "causal-alignment", "the causal rule is aligned with the last key"),
            (1, "causal-off-by-one", "each query sees one key too many"),
            (-1, "causal-off-by-one", "each query sees one key too few"),
        ):
            yield (cause, text), replace(heads, last_key=heads.last_key + shift)
    if len(program.inputs) > 3:
        yield ("mask-ignored", "the mask is ignored"), replace(heads, mask=heads.mask | True)
        yield ("mask-inverted", "the mask drops where it is True"), replace(heads, mask=~heads.mask)
    for scale in {1.0, depth**-0.5, heads.scale**2} - {heads.scale}:
        text = f"the scale is taken to be {scale:g}, not {heads.scale:g}"
        yield ("wrong-scale", text), replace(heads, scale=scale)
    for tail in sorted({keys % 2**power for power in range(1, 9)} - {0, keys}):
        model = replace(heads, mask=heads.mask & (np.arange(keys) < keys - tail))
        yield ("key-tail", f"the last {tail} of {keys} keys are left out"), model
    if len(sample.got) < 4:
        return  # some rounding or other fits so few results by chance
    for cut in (rounded, truncated) if heads.q.dtype == np.float32 else ():
        q, k, v = (cut(decode(x), TF32).astype(np.float32) for x in (heads.q, heads.k, heads.v))
        for values in (v, heads.v):
            model = replace(heads, q=q, k=k, v=values)
            yield ("tf32-inputs", "the inputs are cut to tf32's precision"), model
    for fmt in _HALVES:
        named = "narrow-scores", f"the scores are rounded to {fmt.short}"
        yield named, replace(heads, products_in=fmt)
        yield named, replace(heads, scores_in=fmt)
        yield named, replace(heads, products_in=fmt, scores_in=fmt)
    named = "narrow-scaled-query", "q is scaled, and rounded to its own type, before the product"
    for factor in (heads.scale, heads.scale / np.log(2)) if heads.scale else ():
        narrow = decode(nearest(np.array([factor]), heads.q.dtype)).item()
        model = replace(heads, scale=heads.scale * narrow / factor)
        yield ("narrow-scale", "the scale is rounded to q's type"), model
        for applied in (factor, narrow):
            q = nearest(decode(heads.q) * applied, heads.q.dtype)
            yield named, replace(heads, q=q, scale=heads.scale / factor)


def _heads(
    sample: _Sample, trial: Trial, remake: Callable[[Mapping[int, Array]], Attention]
) -> Iterator[Cause]:
    q, k, v, *masks = trial.inputs
    cycle = np.arange(q.shape[1]) % k.shape[1]
    if q.shape[1] > k.shape[1] > 1 and sample.points_to_whole(
        remake({1: k[:, cycle], 2: v[:, cycle]})
    ):
        yield "kv-head-order", "query heads take the KV heads in turn, not in consecutive groups"
    for mask, (axis, name) in (
        (mask, axis) for mask in masks for axis in enumerate(("batch", "head"))
    ):
        if sample.points_to_whole(remake({3: np.broadcast_to(mask.take([0], axis), mask.shape)})):
            yield "mask-stride", f"the first {name}'s mask serves them all"
