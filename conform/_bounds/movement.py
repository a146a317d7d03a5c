"""The rules of the primitives that give constants or move elements."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from conform._bounds.discrete import chosen, narrowed
from conform._bounds.step import Step, rule_of, whole_numbers, with_specials
from conform._bounds.sums import accumulated
from conform._bounds.value import Value, unit_roundoff
from conform._data.tensor import Shape
from conform.formats import Array
from conform.oracle import decode

MOVE_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "reshape": lambda x, shape: x.reshape(shape),
    "transpose": np.transpose,
    "broadcast": np.broadcast_to,
    "flip": np.flip,
    "slice": lambda x, axis, start, stop, step: x[*[slice(None)] * axis, start:stop:step],
}


def given(step: Step, array: Array) -> Value:
    value = Value.exactly(decode(array))
    if step.format is None:
        return step.integers(value)
    return narrowed(value, step.format) if array.itemsize * 8 > max(step.format.bits, 8) else value


@rule_of("constant")
def _constant(step: Step, *, value: Array) -> Value:
    return given(step, value)


@rule_of("scalar")
def _scalar(step: Step, *, dtype: str, value: float) -> Value:
    """A kernel may hold a number of the reference's text in the step's type, or in a wider one."""
    number = Value.exactly(np.array(value, np.float64))
    if step.format is None:
        return step.integers(number)
    pending = narrowed(number, step.format)
    return number if pending.maybe_rounded.is_point else pending


@rule_of("iota")
def _iota(step: Step, *, size: int) -> Value:
    return whole_numbers(*[np.arange(size, dtype=np.float64)] * 2)


@rule_of(*MOVE_FUNCTIONS)
def _move(step: Step, x: Value, /, **attrs: Any) -> Value:
    return _moved(x, lambda array: MOVE_FUNCTIONS[step.node.primitive](array, **attrs))


def _moved(x: Value, move: Callable[[Array], Array]) -> Value:
    """The pending errors move with the elements."""

    def along(part: Any) -> Any:
        return move(np.broadcast_to(part, x.low.shape))

    low, high = x.ends(move)
    growth = along(x.growth) if np.ndim(x.growth) else x.growth
    return replace(
        x, low=low, high=high, growth=growth, size=None if x.size is None else along(x.size)
    )


@rule_of("concatenate")
def _concatenate(step: Step, *parts: Value, axis: int) -> Value:
    return chosen(step, parts, lambda *ends: np.concatenate(ends, axis))


@rule_of("pad")
def _pad(step: Step, x: Value, fill: Value, *, before: Shape, after: Shape) -> Value:
    widths = list(zip(before, after, strict=True))
    return chosen(step, [x, fill], lambda end, edge: np.pad(end, widths, constant_values=edge))


def _places(indices: Value, size: int) -> tuple[Array, Array]:
    """The indices, and a mask of those that are not certain or lie outside the axis."""
    unsure = (indices.low != indices.high) | (indices.low < 0) | (indices.high >= size)
    return np.where(unsure, 0, indices.low).astype(np.intp), unsure


@rule_of("take")
def _take(step: Step, x: Value, indices: Value, *, axis: int) -> Value:
    places, unsure = _places(indices, x.low.shape[axis])
    result = _moved(x, lambda array: np.take(array, places, axis))
    return result.unknown_where(unsure.reshape(unsure.shape + (1,) * (x.low.ndim - 1 - axis)))


@rule_of("scatter")
def _scatter(step: Step, x: Value, indices: Value, updates: Value, *, mode: str) -> Value:
    places, unsure = _places(indices, len(x.low))

    def put(ufunc: np.ufunc, base: Array, values: Array) -> Array:
        result = base.copy()
        ufunc.at(result, places, values)
        return result

    def reach(masks: Any) -> Array:
        return put(np.logical_or, *masks)

    if mode == "add":
        x, updates = (
            replace(step, operand_formats=(step.format,)).read(y).maybe_rounded
            for y in (x, updates)
        )
        ends = chosen(step, [x, updates], lambda *ends: put(np.add, *ends))
        sizes, accumulator = (x.magnitude, updates.magnitude), step.accumulator
        count = put(np.add, *((size != 0).astype(np.int64) for size in sizes))
        growth = unit_roundoff(accumulator) * np.maximum(count - (accumulator.bits >= 32), 0)
        total = replace(
            ends, growth=growth, size=put(np.add, *sizes), bits=accumulator.mantissa_bits
        )
        result = accumulated(step, total, count, reach, x, updates)
    elif mode == "max":
        result = chosen(step, [x, updates], lambda *ends: put(np.maximum, *ends))
        result = with_specials(result, [x, updates], reach)
    else:
        result = _overwritten(step, x, places, updates)
    if not unsure.any():
        return result
    # A write whose index is not certain may reach any row in its range.
    edges = np.zeros(len(x.low) + 1)
    for end, change in ((indices.low, 1), (indices.high + 1, -1)):
        np.add.at(edges, np.clip(end[unsure], 0, len(x.low)).astype(np.intp), change)
    reached = np.cumsum(edges[:-1]) > 0
    reached[:1] = True  # where such writes were put above
    return result.unknown_where(reached.reshape(-1, *[1] * (x.low.ndim - 1)))


def _overwritten(step: Step, x: Value, places: Array, updates: Value) -> Value:
    """Of several writes to one row, any may come last."""

    def write(base: Array, values: Array) -> Array:
        result = base.copy()
        result[places] = values
        return result

    result = chosen(step, [x, updates], write)
    if len(np.unique(places)) == len(places):
        return result
    rivals = chosen(step, [x, updates], lambda base, values: values)
    low, high = result.low.copy(), result.high.copy()
    np.minimum.at(low, places, rivals.low)
    np.maximum.at(high, places, rivals.high)
    return replace(result, low=low, high=high, quantum=0.0).unknown_where(
        np.isnan(low) & ~result.is_nan
    )
