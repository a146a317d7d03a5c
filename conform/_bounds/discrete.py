"""The rules of comparisons, choices, casts and bits. Where either outcome is legal, both are."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conform._bounds.arithmetic import absolute, corners, spanning
from conform._bounds.step import Step, rule_of, whole_numbers, with_specials
from conform._bounds.value import Value
from conform.formats import Array, DType, Format, as_array, is_float
from conform.graph.primitives import COMPARISONS, ROUNDINGS
from conform.oracle import decode, encode


def chosen(step: Step, values: Sequence[Value], choose: Callable[..., Any]) -> Value:
    """A result made of the operands' elements, by a function that decreases in none of them.

    It makes no difference whether such a step comes before or after a rounding, which so stays
    pending.
    """
    values = [
        x.before_last_rounding if x.rounding == step.format else x.maybe_rounded for x in values
    ]
    low = as_array(choose(*(x.low for x in values)))
    points = all(x.is_point for x in values)
    high = low if points else as_array(choose(*(x.high for x in values)))
    pending = [x for x in values if x.rounding]
    return Value(
        low,
        high,
        min(x.quantum for x in values),
        rounding=step.format if pending else None,
        cast=any(x.cast for x in pending),
        finite=all(x.finite for x in values),
    )


def picked(
    step: Step, values: Sequence[Value], pick: Callable[..., Any], rivals: Callable[..., Any]
) -> Value:
    """`chosen`, by comparisons. They may take a subnormal for zero, and so pick any that ties.

    `rivals` applies a ufunc over the elements from which each result is picked.
    """
    pairs = [(x, step.read(x)) for x in values]
    result = chosen(step, [x if x.cast and y is x.maybe_rounded else y for x, y in pairs], pick)
    if step.format is None or all(y is x or y is x.maybe_rounded for x, y in pairs):
        return result
    least = step.format.min_normal

    def reached(ufunc: np.ufunc, ends: Sequence[Array], end: Array) -> Array:
        ties = rivals(ufunc, *(np.where(np.abs(x) < least, x, 0) for x in ends))
        return np.where(np.abs(end) < least, ufunc(end, ties), end)

    low = reached(np.minimum, [x.maybe_rounded.low for x in values], result.low)
    high = reached(np.maximum, [x.maybe_rounded.high for x in values], result.high)
    return replace(result, low=low, high=high, quantum=0.0)


@rule_of("maximum", "minimum")
def _extreme(step: Step, a: Value, b: Value) -> Value:
    result = picked(step, [a, b], getattr(np, step.node.primitive), lambda f, x, y: f(x, y))
    return with_specials(result, [a, b])


@rule_of("select")
def _select(step: Step, condition: Value, a: Value, b: Value) -> Value:
    surely = chosen(step, [a, b], lambda x, y: np.where(condition.low > 0, x, y))
    if condition.is_point:
        return surely
    perhaps = chosen(step, [a, b], lambda x, y: np.where(condition.high > 0, x, y))
    low, high = np.minimum(surely.low, perhaps.low), np.maximum(surely.high, perhaps.high)
    result = replace(surely, low=low, high=high, quantum=0.0)
    return result if result.finite else result.unknown_where(surely.is_nan != perhaps.is_nan)


@rule_of("copysign")
def _copysign(step: Step, x: Value, sign: Value) -> Value:
    size, sign = absolute(x.before_last_rounding), sign.maybe_rounded
    result = corners(np.copysign, size, sign)
    if not sign.is_point:
        either = (sign.low <= 0) & (sign.high >= 0) & (sign.low < sign.high)
        result = spanning(result.low, result.high, np.where(either, -result.high, result.high))
    if not sign.finite:
        result = result.unknown_where(sign.is_nan)
    return with_specials(replace(size, low=result.low, high=result.high, quantum=0.0), [x])


@rule_of(*COMPARISONS)
def _compare(step: Step, a: Value, b: Value) -> Value:
    name, a, b = step.node.primitive, step.read(a).maybe_rounded, step.read(b).maybe_rounded
    if name.startswith("less"):
        surely, perhaps = getattr(np, name)(a.high, b.low), getattr(np, name)(a.low, b.high)
    else:
        surely = (a.low == b.high) & (a.high == b.low)
        perhaps = (a.low <= b.high) & (b.low <= a.high)
    if not (a.finite and b.finite):
        surely = surely & ~(a.is_unknown | b.is_unknown)
    return whole_numbers(*((~perhaps, ~surely) if name == "not_equal" else (surely, perhaps)))


@rule_of("isnan")
def _isnan(step: Step, x: Value) -> Value:
    x = x.maybe_rounded
    return whole_numbers(x.is_nan, x.is_nan | x.is_unknown)


@rule_of(*ROUNDINGS)
def _round(step: Step, x: Value) -> Value:
    x = step.read(x).maybe_rounded
    result = whole_numbers(*x.ends(getattr(np, step.node.primitive)))
    return replace(result, finite=x.finite)


@rule_of("and", "or", "xor")
def _bitwise(step: Step, a: Value, b: Value) -> Value:
    function = getattr(np, f"bitwise_{step.node.primitive}")
    if step.node.type.dtype.kind == "b":
        result = corners(lambda x, y: function(x > 0, y > 0), a, b)
        return whole_numbers(result.low, result.high)
    codes = function(a.low.astype(np.int64), b.low.astype(np.int64))
    return whole_numbers(codes, codes).unknown_where((a.low != a.high) | (b.low != b.high))


@rule_of("left_shift", "right_shift")
def _shift(step: Step, x: Value, count: Value) -> Value:
    dtype, sign = step.node.type.dtype, 1 if step.node.primitive == "left_shift" else -1
    result = _wrapped(corners(lambda a, n: np.floor(a * np.exp2(sign * n)), x, count), dtype)
    result = result.unknown_where((count.low < 0) | (count.high >= 8 * dtype.itemsize))
    return step.integers(result, x, count)


def _wrapped(x: Value, dtype: DType) -> Value:
    """Integers as a narrower or an unsigned type holds them, by their low bits."""
    span, least = 2.0 ** (8 * dtype.itemsize), np.iinfo(dtype).min
    if x.low.min(initial=0) >= least and x.high.max(initial=0) < least + span:
        return x
    turns = np.where(x.high < least + span, x.low < 0, True) * np.floor((x.low - least) / span)
    return Value(x.low - turns * span, x.high - turns * span)


@rule_of("cast")
def _cast(step: Step, x: Value, *, dtype: str) -> Value:
    (source,), target = step.operand_formats, step.format
    if target is None:
        whole = _wrapped(x, step.node.type.dtype) if source is None else x.maybe_rounded
        return step.integers(Value(*whole.ends(np.trunc)), whole)
    if source is None or not _holds(target, source):
        return narrowed(x, target)
    # A wider type for the next step lets a kernel skip the rounding of arithmetic before it.
    return x if x.cast or target == source else x.maybe_rounded


def narrowed(x: Value, fmt: Format) -> Value:
    return replace(x.maybe_rounded, rounding=fmt, cast=True)


def _holds(outer: Format, inner: Format) -> bool:
    return (
        outer.mantissa_bits >= inner.mantissa_bits
        and outer.max_value >= inner.max_value
        and outer.min_subnormal <= inner.min_subnormal
        and (outer.bits > 8 or outer == inner)
    )


@rule_of("bitcast")
def _bitcast(step: Step, x: Value, *, dtype: str) -> Value:
    """Codes follow values in order, as long as the sign stays the same."""
    source, target, x = step.operand_nodes[0].type.dtype, step.node.type.dtype, x.rounded

    def reread(values: Array) -> Array:
        return decode(
            (encode(values, source) if is_float(source) else values.astype(source)).view(target)
        )

    result = spanning(*x.ends(reread))
    unsure = x.is_unknown | x.is_nan | (np.signbit(x.low) != np.signbit(x.high))
    unsure |= (np.signbit(result.low) != np.signbit(result.high)) | result.is_nan & (x.low < x.high)
    if not is_float(target):
        return step.integers(result.unknown_where(unsure))
    return (
        Value.exactly(result.low) if x.is_point else replace(result, finite=False)
    ).unknown_where(unsure)
