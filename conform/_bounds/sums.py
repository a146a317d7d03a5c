"""The rules of sums, products and scans, whose terms may be taken in any order."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from conform._bounds.arithmetic import absolute, beyond_rounding, limit_of, spanning
from conform._bounds.step import Reach, Step, rule_of, same_place
from conform._bounds.value import Value, compounded, unit_roundoff
from conform._data.tensor import Shape
from conform.formats import Array, as_array

# Up to this many terms, a sum gets the textbook bound. A longer one is worth a closer look.
_SHORT_SUM = 4096


def _along(step: Step, ufunc: np.ufunc) -> Callable[[Any], Any]:
    """The reduction or the scan that the node asks for."""
    attrs = step.node.attrs
    if "axes" in attrs:
        return partial(ufunc.reduce, axis=attrs["axes"])
    return partial(ufunc.accumulate, axis=attrs["axis"])


def reach_along(step: Step) -> Reach:
    return lambda masks: _along(step, np.logical_or)(masks[0])


def accumulated(step: Step, total: Value, count: Any, reach: Reach, *terms: Value) -> Value:
    """A sum with its errors pending, as the node gives it. It has `count` terms."""
    assert total.size is not None
    accumulator = step.accumulator
    if step.format is None:
        limit = min(np.iinfo(step.node.type.dtype).max, 2**52)
        return step.integers(total.unknown_where(total.size > 2 * limit), *terms, reach=reach)
    result = total
    # Each term and each partial sum may underflow, which shows only in a very small sum.
    tiny = accumulator.min_normal if step.profile.flush_to_zero else accumulator.min_subnormal
    small = (total.size > 0) & (total.size < tiny * 2.0**40)
    if total.quantum < tiny and small.any():
        result = result.widen(small * np.minimum(2 * total.size, 2 * count * tiny))
    result = replace(step, format=accumulator).computed(result, *terms, reach=reach)
    if step.format == accumulator:
        return result
    narrow = result.maybe_rounded
    return step.computed(narrow, narrow, reach=same_place)


@rule_of("sum", "cumsum")
def _sum(step: Step, x: Value, **attrs: Any) -> Value:
    """In any order, n terms are off by at most (n - 1) u sum|x| (Jeannerod and Rump, 2013)."""
    x, add, unit = step.read(x).maybe_rounded, _along(step, np.add), unit_roundoff(step.accumulator)
    sizes, reduces, narrow = x.magnitude, "axes" in attrs, step.accumulator.bits < 32
    size, count = as_array(add(sizes)), add(sizes != 0)
    if reduces and (narrow or np.max(count, initial=0) > _SHORT_SUM):
        # Adding a small term costs no more than the term itself.
        costs = add(np.minimum(sizes, np.expand_dims(size, attrs["axes"]) * unit))
        in_roundings = costs * (1 + 2 * count * unit) / (size * unit)
        count = np.fmin(count, in_roundings + _SHORT_SUM * (not narrow))
    # The last addition's rounding stays pending. A narrow accumulator rounds each term too.
    total = Value(
        *x.ends(add),
        x.quantum,
        unit * np.maximum(count - 1 + narrow, 0),
        size,
        step.accumulator.mantissa_bits,
    )
    result = accumulated(step, total, count, reach_along(step), x)
    if not (narrow and reduces and result.finite and sizes.size):
        return result
    # However much it loses, a sum with no negative term keeps its largest.
    result, axes = result.before_last_rounding, attrs["axes"]
    floor = np.where((x.low >= 0).all(axes), x.low.max(axes) * (1 - 2 * unit), -np.inf)
    floor = np.where(floor < step.accumulator.min_normal, np.minimum(floor, 0), floor)
    return result if result.is_point else replace(result, low=np.maximum(result.low, floor))


@rule_of("mean")
def _mean(step: Step, x: Value, *, axes: Shape) -> Value:
    """The sum divided by the count; or a running mean, in which every term brings a rounding."""
    assert step.format
    wide = replace(step, format=step.format if step.format.bits >= 32 else step.accumulator)
    count = math.prod(x.low.shape[axis] for axis in axes)
    total = _sum(wide, x, axes=axes)
    size = total.magnitude if total.size is None else total.size
    ulps = limit_of(wide, "divide").ulps
    running = min(count, _SHORT_SUM) * min(unit_roundoff(step.accumulator), 2.0**-24)
    total = total.maybe_rounded.widen(size * compounded(running, beyond_rounding(wide, ulps)))
    return step.computed(Value(*total.ends(lambda end: end / np.float64(count))), total, ulps=ulps)


@rule_of("prod", "cumprod")
def _prod(step: Step, x: Value, **attrs: Any) -> Value:
    x, multiply, add = step.read(x).maybe_rounded, _along(step, np.multiply), _along(step, np.add)
    sizes, accumulator = absolute(x), step.accumulator
    low, high = sizes.ends(multiply)
    # Some order takes all the large factors first, and some order all the small ones.
    largest: Array = multiply(np.maximum(sizes.high, 1))
    underflows = multiply(np.minimum(sizes.low, 1)) < accumulator.min_normal
    if step.format and (underflows & (high > 0)).any():
        low, high = (
            low * ~underflows,
            high + underflows * (high > 0) * largest * accumulator.min_normal,
        )
    sign = 1 - 2 * (add(x.high < 0) % 2)
    either = add((x.low < 0) & (x.high >= 0)) > 0
    ends = spanning(sign * low, sign * high, np.where(either, -sign, sign) * high)
    growth = np.expm1(add(np.ones(x.low.shape)) * unit_roundoff(accumulator))
    result = replace(ends, growth=growth).unknown_where(largest > accumulator.max_value)
    return step.computed(result, x, reach=reach_along(step))
