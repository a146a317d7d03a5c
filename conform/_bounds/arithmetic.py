"""The rules of addition, multiplication, division and their like."""

from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from conform._bounds.step import Step, rule_of
from conform._bounds.value import OWN_ERROR, Value, compounded, quantum_of, unit_roundoff
from conform.formats import Array, as_array

_FLOAT32_BITS = 23


def spanning(*candidates: Any) -> Value:
    """From the least to the greatest of the candidates."""
    low, high = (as_array(reduce(pick, candidates)) for pick in (np.minimum, np.maximum))
    return Value(low, high)


def corners(function: Any, a: Value, b: Value) -> Value:
    """The range of a function that is monotonic in each argument."""
    xs, ys = ((x.low,) if x.is_point else (x.low, x.high) for x in (a, b))
    return spanning(*(function(x, y) for x in xs for y in ys))


def negated(x: Value) -> Value:
    high, low = x.ends(np.negative)
    return replace(x, low=low, high=high)


def absolute(x: Value) -> Value:
    high = x.magnitude
    low = high if x.is_point else np.maximum(np.maximum(x.low, -x.high), 0)
    return replace(x, low=low, high=high)


@rule_of("negative", "abs")
def _sign_change(step: Step, x: Value) -> Value:
    result = negated(x) if step.node.primitive == "negative" else absolute(x)
    if step.format is None:
        return step.integers(result, x)
    return result if x.finite else result.unknown_where(x.is_unknown)


@rule_of("add", "subtract")
def _add(step: Step, a: Value, b: Value) -> Value:
    """An operand that is itself a sum joins this one: its terms may be added in any order."""
    a, b = (
        x.maybe_rounded if x.size is None else x.with_rounding_merged
        for x in map(step.read, (a, b))
    )
    function = getattr(np, step.node.primitive)
    for_low, for_high = (b.low, b.high) if function is np.add else (b.high, b.low)
    low = as_array(function(a.low, for_low))
    high = low if a.is_point and b.is_point else as_array(function(a.high, for_high))
    size = np.add(*(x.magnitude if x.size is None else x.size for x in (a, b)))
    growth, bits = compounded(a.growth, b.growth), min(a.bits, b.bits)
    return step.computed(Value(low, high, min(a.quantum, b.quantum), growth, size, bits), a, b)


@rule_of("multiply")
def _multiply(step: Step, a: Value, b: Value) -> Value:
    if a is b:
        x = absolute(step.read(a).maybe_rounded)
        return step.computed(Value(*x.ends(np.square), x.quantum * x.quantum), x)
    return _product(step, step.read(a), step.read(b))


def _product(step: Step, a: Value, b: Value, growth: Any = 0.0, ulps: Any = 0.5) -> Value:
    """Factors may be grouped in any way, and one may be applied to each term of a float32 sum."""
    wide = step.format is not None and step.format.mantissa_bits >= _FLOAT32_BITS
    if b.size is not None and (a.size is None or b.low.size > a.low.size):
        a, b = b, a
    if a.size is not None and (not wide or (b.size is not None and a.low.size == b.low.size)):
        a = a.maybe_rounded
    a, b = (
        a.with_rounding_merged,
        b.with_rounding_merged if a.size is None and b.size is None else b.maybe_rounded,
    )
    if a.size is None:
        a, b = _as_relative(a, b), _as_relative(b, a)
    ends, size = corners(np.multiply, a, b), None if a.size is None else a.size * b.magnitude
    quantum = 0.0 if np.any(growth) else a.quantum * b.quantum
    growth = compounded(compounded(a.growth, b.growth), growth)
    result = Value(ends.low, ends.high, quantum, growth, size, min(a.bits, b.bits))
    return step.computed(result, a, b, ulps=ulps)


def _as_relative(x: Value, other: Value) -> Value:
    """A small factor as its midpoint and a relative error, so that the product has one end."""
    if x.is_point or x.low.size >= other.low.size or not other.is_point or not x.finite:
        return x
    if not (x.low * x.high > 0).all():
        return x
    middle = (x.low + x.high) / 2
    spread = (x.high - x.low) / (2 * np.abs(middle)) + OWN_ERROR
    return replace(x, low=middle, high=middle, growth=compounded(x.growth, spread))


@rule_of("divide")
def _divide(step: Step, a: Value, b: Value) -> Value:
    """A product with the reciprocal. That of a power of two is exact."""
    a, b = step.read(a), step.read(b).maybe_rounded
    high, low = b.ends(np.reciprocal)
    inverse = Value(low, high, finite=b.finite).unknown_where((b.low <= 0) & (b.high >= 0))
    if a.size is None and inverse.is_point and _are_powers_of_two(b.low):
        return _product(step, a, replace(inverse, quantum=quantum_of(low)))
    assert step.format
    if step.profile.flush_to_zero:
        inverse = inverse.with_underflow(step.accumulator, flush=True)
    ulps = max(limit_of(step, "divide").ulps, 1)
    return _product(step, a, inverse, beyond_rounding(step, ulps), ulps)


def _are_powers_of_two(values: Array) -> bool:
    return all((np.abs(np.frexp(x)[0]) == 0.5).all() for x in (values.flat[:8], values))


def limit_of(step: Step, function: str, x: Array | None = None) -> Any:
    """The profile's limit. A format of 8 bits or fewer has no arithmetic but float32's."""
    assert step.format
    fmt = step.format if step.format.bits > 8 else step.accumulator
    return step.profile.error_limit(function, fmt.dtype, x)


def beyond_rounding(step: Step, ulps: Any) -> Any:
    """The relative error of so many ULPs, less the half that the last rounding accounts for."""
    assert step.format
    fmt = step.format if step.format.bits > 8 else step.accumulator
    # The float64 function that stands for the exact one may be 4 of its own ULPs off.
    return np.maximum(2 * ulps - 1, 0) * unit_roundoff(fmt) + 4 * OWN_ERROR


@rule_of("fmod")
def _fmod(step: Step, a: Value, b: Value) -> Value:
    a, b = step.read(a).maybe_rounded, step.read(b).maybe_rounded
    result = corners(np.fmod, a, b)
    if not (a.is_point and b.is_point):
        quotient = corners(lambda x, y: np.trunc(x / y), a, b)
        result = result.unknown_where((quotient.low != quotient.high) | (b.low * b.high <= 0))
    return step.computed(result, a, b)


@rule_of("floor_divide")
def _floor_divide(step: Step, a: Value, b: Value) -> Value:
    quotient = corners(np.floor_divide, a, b).unknown_where((b.low <= 0) & (b.high >= 0))
    return step.integers(quotient, a, b)
