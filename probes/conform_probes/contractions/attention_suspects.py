"""Wrong models of attention. Each is named only if it gives all the sampled wrong results."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from conform.diagnosis import nearest
from conform.formats import HALVES, format_of
from conform.oracle import decode
from conform_probes.contractions.attention import Heads
from conform_probes.contractions.operand import dots
from conform_probes.contractions.sample import Sample, Suspect

_Sample: TypeAlias = Sample[Heads]

_HALVES = tuple(map(format_of, HALVES))


def attention_suspects(sample: _Sample) -> Iterator[Suspect]:
    heads = sample.problem
    if not heads.kept().any():
        yield "empty-row", "a query with no key does not give zeros"
    if not heads.flush and sample.fits(replace(heads, flush=True)):
        yield "flushed-subnormals", "subnormals are flushed to zero"
    if not np.isfinite(sample.values).any():
        yield from _score_overflow(sample)
        return
    if np.isnan(sample.exact).all() and not sample.values.any():
        return  # a NaN has become zero, which any model that leaves the query no key would fit
    wrong, sample = len(sample.got), sample.with_bystanders()
    if wrong > 7 and sample.is_rounded("toward-zero"):
        yield "truncation", "the result is rounded toward zero, not to nearest"
    # Results just outside their bound fit many models, so the nearest comes first.
    fitting = [(suspect, model) for suspect, model in _models(sample) if sample.points_to(model)]
    yield from (suspect for suspect, _ in sorted(fitting, key=lambda one: sample.distance(one[1])))
    yield from _heads(sample)
    yield from sample.misread_layouts(["q", "k", "v", "the mask"])


def _score_overflow(sample: _Sample) -> Iterator[Suspect]:
    heads, kept = sample.problem, sample.problem.kept()
    products = dots(decode(heads.q), decode(heads.k))
    largest = np.abs(products).max(-1, where=kept, initial=0) * max(abs(heads.scale), 1)
    if largest.min() > _HALVES[0].max_value and largest.min() < 2.0**24:
        yield "score-overflow", "the rows that are not finite have scores past float16's range"


def _models(sample: _Sample) -> Iterator[tuple[Suspect, Heads]]:
    heads, program = sample.problem, sample.trial.program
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
    for fmt in _HALVES:
        suspect = "narrow-scores", f"the scores are rounded to {fmt.short}"
        yield suspect, replace(heads, products_in=fmt)
        yield suspect, replace(heads, scores_in=fmt)
        yield suspect, replace(heads, products_in=fmt, scores_in=fmt)
    suspect = "narrow-scaled-query", "q is scaled, and rounded to its own type, before the product"
    for factor in (heads.scale, heads.scale / np.log(2)) if heads.scale else ():
        narrow = decode(nearest(np.array([factor]), heads.q.dtype)).item()
        model = replace(heads, scale=heads.scale * narrow / factor)
        yield ("narrow-scale", "the scale is rounded to q's type"), model
        for applied in (factor, narrow):
            q = nearest(decode(heads.q) * applied, heads.q.dtype)
            yield suspect, replace(heads, q=q, scale=heads.scale / factor)


def _heads(sample: _Sample) -> Iterator[Suspect]:
    q, k, v, *masks = sample.trial.inputs
    cycle = np.arange(q.shape[1]) % k.shape[1]
    if q.shape[1] > k.shape[1] > 1 and sample.fits_with({1: k[:, cycle], 2: v[:, cycle]}):
        yield "kv-head-order", "query heads take the KV heads in turn, not in consecutive groups"
    for mask, (axis, name) in (
        (mask, axis) for mask in masks for axis in enumerate(("batch", "head"))
    ):
        if sample.fits_with({3: np.broadcast_to(mask.take([0], axis), mask.shape)}):
            yield "mask-stride", f"the first {name}'s mask serves them all"
