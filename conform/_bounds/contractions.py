"""The rules of matrix products and convolutions. docs/contractions.md derives the bound."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from conform._bounds.step import Origin, Step, rule_of
from conform._bounds.sums import accumulated
from conform._bounds.value import OWN_ERROR, Value
from conform._data.tensor import Shape
from conform.formats import Array

# A convolution copies about this many elements of its input's windows at a time.
_MAX_PATCH_ELEMENTS = 1 << 22


@rule_of("matmul")
def _matmul(step: Step, a: Value, b: Value) -> Value:
    return _contraction(step, np.matmul, a.low.shape[-1], a, b)


@rule_of("conv")
def _conv(step: Step, x: Value, w: Value, **attrs: Any) -> Value:
    product = partial(_convolve, shape=step.node.type.shape, **attrs)
    return _contraction(step, product, math.prod(w.low.shape[1:]), x, w)


def _contraction(
    step: Step, product: Callable[[Array, Array], Array], depth: int, a: Value, b: Value
) -> Value:
    """Matrix units truncate, so each step may be off by a whole unit in the last place."""
    given = step.read(a).settled, step.read(b).settled
    a, b = map(_finite_part, given)
    middles = [x.low if x.is_point else (x.low + x.high) / 2 for x in (a, b)]
    sizes = a.magnitude, b.magnitude
    total, size = product(*middles), product(*sizes)
    low = high = total
    if not (a.is_point and b.is_point):
        spread = size * (1 + (depth + 2) * OWN_ERROR) - product(*map(np.abs, middles))
        low, high = total - spread, total + spread
    aligned = [_as_aligned(x, origin) for x, origin in zip(sizes, step.origins, strict=True)]
    if any(x is not y for x, y in zip(aligned, sizes, strict=True)):
        size = product(*aligned)
    terms: Any = depth
    if sum(np.count_nonzero(x) / max(x.size, 1) for x in sizes) < 1.75 and depth < 1 << 24:
        terms = product(*((x != 0).astype(np.float32) for x in sizes)).astype(np.float64)

    bits = step.accumulator.mantissa_bits
    if all(origin and origin.format.bits <= 8 for origin in step.origins):
        bits = min(bits, step.profile.fp8_accumulator_bits)
    # No partial sum exceeds the sum of the terms of one sign, which is half of this.
    size = size + np.abs(total)
    growth = np.expm1((terms + 1) * (2.0 ** -(bits + 1) + OWN_ERROR))
    result = Value(low, high, a.quantum * b.quantum, growth, size, bits)
    result = accumulated(step, result, terms, lambda masks: False, a, b)
    return result if all(x.finite for x in given) else _with_specials(result, product, *given)


def _finite_part(x: Value) -> Value:
    if x.finite:
        return x
    known = np.isfinite(x.magnitude)
    return Value(*x.ends(lambda end: np.where(known, end, 0.0)), x.quantum)


def _as_aligned(sizes: Array, origin: Origin | None) -> Array:
    """Matrix units align a product by its factors' exponent fields, even for a subnormal."""
    if origin is None or origin.scaled:
        return sizes
    subnormal = (sizes < origin.format.min_normal) & (sizes > 0)
    return np.where(subnormal, 2 * origin.format.min_normal, sizes) if subnormal.any() else sizes


def _with_specials(
    result: Value, product: Callable[[Array, Array], Array], a: Value, b: Value
) -> Value:
    """A NaN must come through unless it meets a zero, since a kernel may skip masked terms."""

    def meets(x: Array, y: Array) -> Any:
        return x.any() and y.any() and product(x.astype(np.float32), y.astype(np.float32)) > 0

    nonzero = [~((x.low <= 0) & (x.high >= 0)) for x in (a, b)]
    special = [~np.isfinite(x.magnitude) for x in (a, b)]
    nan = meets(a.is_nan, nonzero[1]) | meets(nonzero[0], b.is_nan)
    anywhere = np.ones_like(special[0]), np.ones_like(special[1])
    result = result.unknown_where(
        (meets(special[0], anywhere[1]) | meets(anywhere[0], special[1])) & ~nan
    )
    low, high = result.ends(lambda end: np.where(nan, np.nan, end))
    return replace(result, low=low, high=high, finite=False)


def _convolve(
    x: Array,
    w: Array,
    *,
    shape: Shape,
    stride: Shape,
    dilation: Shape,
    before: Shape,
    after: Shape,
    groups: int,
) -> Array:
    rank = len(stride)
    x = np.pad(x, [(0, 0), (0, 0), *zip(before, after, strict=True)])
    reach = [step * (taps - 1) + 1 for step, taps in zip(dilation, w.shape[2:], strict=True)]
    windows: Any = np.lib.stride_tricks.sliding_window_view(x, reach, tuple(range(2, 2 + rank)))
    windows = windows[:, :, *(slice(None, None, step) for step in stride + dilation)]
    # [image, channel, *taps, *places]
    windows = np.moveaxis(windows, range(2, 2 + rank), range(-rank, 0))
    filters = w.reshape(groups, len(w) // groups, math.prod(w.shape[1:]))
    result = np.empty(shape, x.dtype)
    rows = max(_MAX_PATCH_ELEMENTS * shape[2] // max(math.prod(windows.shape[1:]), 1), 1)
    for image in range(shape[0]):
        for start in range(0, shape[2], rows):
            part = result[image, :, start : start + rows]
            patches = windows[image, :, *[slice(None)] * rank, start : start + rows]
            places = math.prod(part.shape[1:])
            part[...] = (filters @ patches.reshape(groups, filters.shape[2], places)).reshape(
                part.shape
            )
    return result
