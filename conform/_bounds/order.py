"""The rules of maxima along an axis, of sorting, and of the indices that they give."""

from functools import partial
from typing import Any

import numpy as np

from conform._bounds.arithmetic import negated
from conform._bounds.discrete import picked
from conform._bounds.step import Step, rule_of, whole_numbers, with_specials
from conform._bounds.sums import reach_along
from conform._bounds.value import Value
from conform._data.tensor import Shape
from conform.formats import Array


@rule_of("max", "min")
def _extreme(step: Step, x: Value, *, axes: Shape) -> Value:
    pick = getattr(np, step.node.primitive)
    result = picked(step, [x], lambda end: pick(end, axes), lambda f, end: f.reduce(end, axes))
    return with_specials(result, [x], reach_along(step))


@rule_of("cummax")
def _cummax(step: Step, x: Value, *, axis: int) -> Value:
    def scan(ufunc: np.ufunc, end: Array) -> Any:
        return ufunc.accumulate(end, axis)

    return with_specials(picked(step, [x], partial(scan, np.maximum), scan), [x], reach_along(step))


@rule_of("sort")
def _sort(step: Step, x: Value, *, axis: int, descending: bool) -> Value:
    """NaN is greater than every number."""
    result = picked(
        step,
        [x],
        lambda end: np.flip(np.sort(end, axis), (axis,) * descending),
        lambda ufunc, end: ufunc.reduce(end, axis, keepdims=True),
    )
    return result if x.finite else result.unknown_where(x.is_unknown.any(axis, keepdims=True))


@rule_of("argmax", "argmin")
def _arg_extreme(step: Step, x: Value, *, axis: int) -> Value:
    """The first of equal elements, and the first NaN if there is one."""
    x = step.read(x).maybe_rounded
    x = x if step.node.primitive == "argmax" else negated(x)
    leader = x.low.argmax(axis, keepdims=True)
    if x.is_point:
        return whole_numbers(leader.squeeze(axis), leader.squeeze(axis))
    floor, size = np.take_along_axis(x.low, leader, axis), x.low.shape[axis]
    places = np.arange(size).reshape(-1, *[1] * (x.low.ndim - 1 - axis))
    rivals = np.where(places < leader, x.high >= floor, x.high > floor) | (places == leader)
    first, last = rivals.argmax(axis), size - 1 - np.flip(rivals, axis).argmax(axis)
    return whole_numbers(first, last).unknown_where(not x.finite and x.is_unknown.any(axis))


@rule_of("argsort")
def _argsort(step: Step, x: Value, *, axis: int, descending: bool, stable: bool) -> Value:
    """Elements whose ranges overlap may come in any order, and so may equal ones unless stable."""
    x = step.read(x).maybe_rounded
    keys = Value(*x.ends(_with_nan_last))
    keys = negated(keys) if descending else keys
    low, high = keys.ends(lambda end: np.moveaxis(end, axis, -1))
    order = np.argsort(low, kind="stable")
    if not order.size or (stable and x.is_point):
        ends: Any = order, order
    else:
        low, high = (np.take_along_axis(end, order, -1) for end in (low, high))
        starts = np.ones(order.shape, bool)
        starts[..., 1:] = low[..., 1:] > np.maximum.accumulate(high, -1)[..., :-1]
        run = (np.cumsum(starts) - 1).reshape(order.shape)
        ends = (
            f.reduceat(order.ravel(), np.flatnonzero(starts))[run] for f in (np.minimum, np.maximum)
        )
    result = whole_numbers(*(np.moveaxis(end, -1, axis) for end in ends))
    return result.unknown_where(not x.finite and x.is_unknown.any(axis, keepdims=True))


def _with_nan_last(values: Array) -> Array:
    """NaN as Inf, and Inf as the largest float64."""
    return np.nan_to_num(values, nan=np.inf, neginf=-np.inf)
