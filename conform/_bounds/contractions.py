"""The rules of matrix products and convolutions, whose errors stay pending for the next step."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from conform._bounds.products.convolve import convolve
from conform._bounds.products.terms import Accumulator, Multiply, Specials, align, compound, meet
from conform._bounds.products.transforms import TransformError
from conform._bounds.step import Step, rule_of
from conform._bounds.sums import accumulated
from conform._bounds.value import OWN_ERROR, Value

# The signatures of earlier editions were made with no rule for Inf, and a looser one for integers.
_EDITION_WITH_EDGES = 3


@rule_of("matmul")
def _matmul(step: Step, a: Value, b: Value, **attrs: Any) -> Value:
    return _contract(step, np.matmul, a.low.shape[-1], a, b)


@rule_of("conv")
def _conv(step: Step, x: Value, w: Value, **attrs: Any) -> Value:
    multiply = partial(convolve, shape=step.node.type.shape, attrs=attrs)
    result = _contract(step, multiply, math.prod(w.low.shape[1:]), x, w)
    if not w.finite:
        # A kernel may multiply a special weight by the padding, or skip it.
        special = ~np.isfinite(w.magnitude)
        padded = multiply(np.ones(x.low.shape), 1.0 * special) < special.sum(
            tuple(range(1, special.ndim)), keepdims=True
        ).swapaxes(0, 1)
        result = result.unknown_where(padded & ~result.is_nan)
    if not step.node.leeway.by_transform:
        return result
    images, filters = (step.read(y).maybe_rounded.magnitude for y in (x, w))
    stored = step.origins[0].format if step.origins[0] else None
    error = TransformError.of(images, filters, step.node, stored, _find_accumulator(step))
    return result.widen(error.slack).unknown_where(error.spoilt & ~result.is_nan)


def _find_accumulator(step: Step) -> Accumulator:
    dtype = step.accumulator.dtype if step.format else step.node.type.dtype
    return Accumulator.of(
        dtype, [origin and origin.format for origin in step.origins], step.profile
    )


def _contract(step: Step, multiply: Multiply, depth: int, a: Value, b: Value) -> Value:
    """Matrix units truncate, so each step may be off by a whole unit in the last place."""
    # The steps of a computed operand may be regrouped, and then Inf may give NaN.
    stored = all(x.maybe_rounded.is_point and (x.cast or not x.rounding) for x in (a, b))
    given = step.read(a).maybe_rounded, step.read(b).maybe_rounded
    a, b = map(_finite_part, given)
    middles = [x.low if x.is_point else (x.low + x.high) / 2 for x in (a, b)]
    sizes = a.magnitude, b.magnitude
    total, size = multiply(*middles), multiply(*sizes)
    low = high = total
    if not (a.is_point and b.is_point):
        spread = size * (1 + (depth + 2) * OWN_ERROR) - multiply(*map(np.abs, middles))
        low, high = total - spread, total + spread
    unit, edges = _find_accumulator(step), step.profile.edition >= _EDITION_WITH_EDGES
    if step.format is None and edges:
        result = Value(low, high).unknown_where(
            unit.find_integer_overflow(low, size) | unit.find_integer_overflow(high, size)
        )
        result = step.integers(result)
        return result if all(x.finite for x in given) else _with_specials(result, multiply, *given)
    aligned = [
        align(x, origin.format.min_normal) if origin and not origin.scaled else x
        for x, origin in zip(sizes, step.origins, strict=True)
    ]
    if any(x is not y for x, y in zip(aligned, sizes, strict=True)):
        size = multiply(*aligned)
    terms: Any = depth
    if sum(np.count_nonzero(x) / max(x.size, 1) for x in sizes) < 1.75 and depth < 1 << 24:
        terms = multiply(*((x != 0).astype(np.float32) for x in sizes)).astype(np.float64)

    # No partial sum exceeds the sum of the terms of one sign, which is half of this.
    size = size + np.abs(total)
    quantum = 0.0 if unit.inexact else a.quantum * b.quantum
    growth = compound(unit.count_steps(terms), unit.bits + 1)
    result = Value(low, high, quantum, growth, size, unit.bits)
    result = accumulated(step, result, terms, lambda masks: False, a, b)
    if all(x.finite for x in given):
        return result
    return _with_specials(result, multiply, *given, keeps_infinities=edges and stored)


def _finite_part(x: Value) -> Value:
    if x.finite:
        return x
    known = np.isfinite(x.magnitude)
    return Value(*x.ends(lambda end: np.where(known, end, 0.0)), x.quantum)


def _with_specials(
    result: Value, multiply: Multiply, a: Value, b: Value, keeps_infinities: bool = False
) -> Value:
    """Inf and NaN must come through unless they meet a zero: a kernel may skip masked terms."""
    specials = Specials.find(multiply, (a.low, a.high), (b.low, b.high))
    special = [~np.isfinite(x.magnitude) for x in (a, b)]
    anywhere = [np.ones_like(x) for x in special]
    if keeps_infinities:
        vanishes = [~((x.low > 0) | (x.high < 0)) | x.is_unknown for x in (a, b)]
        unknown = meet(multiply, (special[0], vanishes[1]), (vanishes[0], special[1]))
        unknown |= meet(multiply, (a.is_unknown, anywhere[1]), (anywhere[0], b.is_unknown))
        # The finite terms may overflow the other way. A NaN that a step makes may be anything.
        unknown = unknown | result.is_unknown | specials.up & specials.down
    else:
        unknown = meet(multiply, (special[0], anywhere[1]), (anywhere[0], special[1]))
    low, high = result.ends(specials.put_into)
    return replace(result, low=low, high=high, finite=False).unknown_where(unknown & ~specials.nan)
