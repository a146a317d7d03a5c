"""The rules of the functions that have a limit in ULPs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from conform._bounds.arithmetic import absolute, beyond_rounding, corners, limit_of
from conform._bounds.step import Step, rule_of
from conform._bounds.value import Value
from conform.formats import Array
from conform.graph.primitives import FUNCTIONS


def _special(name: str, x: Array) -> Any:
    from scipy import special  # slow to import

    return getattr(special, name)(x)


IN_FLOAT64: dict[str, Callable[[Array], Any]] = {
    **{name: getattr(np, name) for name in FUNCTIONS if hasattr(np, name)},
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "erf": partial(_special, "erf"),
    "erfc": partial(_special, "erfc"),
}
_DECREASING = ("rsqrt", "erfc", "acos")
_DOMAINS = {
    **dict.fromkeys(("sqrt", "rsqrt", "log", "log2"), (0, np.inf)),
    **dict.fromkeys(("asin", "acos", "atanh"), (-1, 1)),
    "log1p": (-1, np.inf),
    "acosh": (1, np.inf),
}


@rule_of(*FUNCTIONS)
def _function(step: Step, x: Value) -> Value:
    name, x = step.node.primitive, step.read(x).maybe_rounded
    ends = (absolute(x) if name == "cosh" else x).ends(IN_FLOAT64[name])
    result = Value(*(ends[::-1] if name in _DECREASING else ends))
    if name in ("sin", "cos", "tan") and not x.is_point:
        result = _periodic(name, x, *ends)
    if name == "sigmoid":
        assert step.format
        # Its step exp(-x) may overflow.
        vanishes = x.low < -np.log(step.format.max_value)
        if vanishes.any():
            result = Value(result.low * ~vanishes, result.high)
    result = _within_limit(step, result, x)
    return _nan_outside_domain(name, result, x) if step.profile.domain_nans else result


def _nan_outside_domain(name: str, result: Value, x: Value) -> Value:
    if result.finite or name not in _DOMAINS:
        return result
    outside = (x.high < _DOMAINS[name][0]) | (x.low > _DOMAINS[name][1])
    low, high = result.ends(lambda end: np.where(outside, np.nan, end))
    return replace(result, low=low, high=high)


def _within_limit(step: Step, result: Value, *operands: Value) -> Value:
    assert step.format
    limits = [
        limit_of(step, step.node.primitive, end) for end in (operands[0].low, operands[0].high)
    ]
    ulps, slack = (np.maximum(*pair) for pair in zip(*limits, strict=True))
    if step.node.primitive == "sigmoid":
        ulps = _compose_sigmoid(step, result, ulps)
    if np.any(slack):
        result = result.widen(slack)
    return step.computed(replace(result, growth=beyond_rounding(step, ulps)), *operands, ulps=ulps)


def _compose_sigmoid(step: Step, result: Value, ulps: Any) -> Any:
    """In 1 / (1 + exp(-x)), only the share 1 - sigmoid(x) of exp's error reaches the result.

    That matters in 16 bits, where the profile's limit for any x is several percent.
    """
    fmt, profile = step.format, step.profile
    if not fmt or fmt.bits != 16 or profile.edition < 3 or "sigmoid" in profile.ulp[fmt.name]:
        return ulps
    add, divide = (limit_of(step, name).ulps for name in ("add", "divide"))
    exp = (ulps - divide) / 2 - add
    # The last term covers the products of the errors.
    return exp * (1 - np.where(result.low > 0, result.low, 0)) + add + divide + 0.125


def _periodic(name: str, x: Value, at_low: Array, at_high: Array) -> Value:
    def passes(phase: float, period: float) -> Any:
        # The margin covers the error of dividing by an inexact period.
        first, last = ((end - phase) / period for end in (x.low, x.high))
        margin = np.abs(first) * 2.0**-50
        return (np.ceil(first - margin) <= last + margin) & (x.low < x.high)

    if name == "tan":
        return Value(at_low, at_high).unknown_where(passes(np.pi / 2, np.pi))
    crest = np.pi / 2 if name == "sin" else 0.0
    low = np.where(passes(crest + np.pi, 2 * np.pi), -1, np.minimum(at_low, at_high))
    return Value(low, np.where(passes(crest, 2 * np.pi), 1, np.maximum(at_low, at_high)))


@rule_of("pow")
def _pow(step: Step, x: Value, y: Value) -> Value:
    x, y = step.read(x).maybe_rounded, step.read(y).maybe_rounded
    result = corners(np.power, x, y)
    if not (x.is_point and y.is_point):
        crosses = (x.low < 0) & (x.high >= 0)
        result = replace(result, low=np.where(crosses, np.minimum(result.low, 0), result.low))
        result = result.unknown_where((x.low < 0) & (y.low != y.high) | crosses & (y.low < 0))
    return _within_limit(step, result, x, y)


@rule_of("atan2")
def _atan2(step: Step, y: Value, x: Value) -> Value:
    y, x = step.read(y).maybe_rounded, step.read(x).maybe_rounded
    on_the_cut = (y.low <= 0) & (y.high >= 0) & (x.low <= 0)
    return _within_limit(step, corners(np.arctan2, y, x).unknown_where(on_the_cut), y, x)
