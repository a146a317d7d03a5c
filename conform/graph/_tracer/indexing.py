"""NumPy's indexing, for reading and for writing, as slices, `take` and `scatter`."""

import math
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from conform.graph._tracer.shapes import iota, sliced
from conform.graph._tracer.traced import FUNCTIONS, Traced, refuse, tape_of, traces

_INDEX = np.dtype(np.int64)


def _from_start(index: Any, size: int) -> Any:
    """A negative index counts from the end."""
    if isinstance(index, Traced):
        index = index.astype(_INDEX)
        return np.where(index < 0, index + size, index)
    index = np.array(index, _INDEX)
    if ((index < -size) | (index >= size)).any():
        raise IndexError(f"an index is outside an axis of size {size}")
    return index % max(size, 1)


@traces("take")
def take(x: Any, indices: Any, axis: int | None = None) -> Any:
    tape = tape_of(x, indices)
    x = tape.lift(x)
    x, axis = (x.ravel(), 0) if axis is None else (x, normalize_axis_index(axis, x.ndim))
    return x.apply("take", tape.lift(_from_start(indices, x.shape[axis])), axis=axis)


def _along_axis(x: Any, indices: Any, axis: int) -> tuple[Any, ...]:
    axis, tape = normalize_axis_index(axis, x.ndim), tape_of(x, indices)
    return tuple(
        indices if at == axis else iota(tape, size, x.ndim - 1 - at)
        for at, size in enumerate(x.shape)
    )


@traces("take_along_axis")
def _take_along_axis(x: Any, indices: Any, axis: int = -1) -> Any:
    return tape_of(x, indices).lift(x)[_along_axis(x, indices, axis)]


@traces("put_along_axis")
def _put_along_axis(x: Any, indices: Any, values: Any, axis: int) -> None:
    x[_along_axis(x, indices, axis)] = values


def _spelled_out(index: Any, rank: int) -> list[Any]:
    """One entry for each axis, and None for each new one. A mask becomes its indices."""
    entries: list[Any] = []
    for entry in index if isinstance(index, tuple) else (index,):
        entry = np.array(entry) if isinstance(entry, list | range) else entry
        if getattr(entry, "dtype", None) != np.bool_:
            entries.append(entry)
        elif isinstance(entry, Traced):
            refuse("the shape of x[mask] depends on an input's values; use np.where()")
        else:
            entries += np.nonzero(entry)
    rest = rank - sum(entry is not None and entry is not ... for entry in entries)
    if rest < 0:
        raise IndexError(f"too many indices for an array of {rank} axes")
    at = next((at for at, entry in enumerate(entries) if entry is ...), len(entries))
    return [*entries[:at], *[slice(None)] * rest, *entries[at + 1 :]]


@traces("getitem")
def _getitem(x: Any, index: Any) -> Any:
    entries = _spelled_out(index, x.ndim)
    basic = not any(isinstance(entry, Traced | np.ndarray) for entry in entries)
    picks: dict[int, Any] = {}
    axis = 0
    for entry in entries:
        if entry is None:
            x = np.expand_dims(x, axis)
        elif isinstance(entry, slice):
            x = sliced(x, axis, entry)
        elif basic:
            at = range(x.shape[axis])[entry]
            x = sliced(x, axis, slice(at, at + 1)).squeeze(axis)
            continue
        else:
            picks[axis] = _from_start(entry, x.shape[axis])
        axis += 1
    return _picked(x, picks) if picks else x


def _picked(x: Any, picks: dict[int, Any]) -> Any:
    """The indexed axes become one. It stays in their place if they are adjacent, or goes first."""
    axes = list(picks)
    place = axes[0] if axes[-1] - axes[0] < len(axes) else 0
    flat = picks[axes[0]]
    for axis in axes[1:]:
        flat = flat * x.shape[axis] + picks[axis]
    x = np.moveaxis(x, axes, range(place, place + len(axes)))
    before, after = x.shape[:place], x.shape[place + len(axes) :]
    joined = x.reshape((*before, math.prod(x.shape[place : place + len(axes)]), *after))
    return joined.apply("take", x.tape.lift(flat), axis=place)


@traces("with_items")
def with_items(x: Any, index: Any, values: Any, mode: str = "set") -> Any:
    """A copy of `x` in which `values` are put at, added to or compared with `x[index]`."""
    values = x.tape.lift(values, x.dtype)
    if getattr(index, "dtype", None) == np.bool_ and values.size == 1 and mode == "set":
        return np.where(index.reshape(index.shape + (1,) * (x.ndim - index.ndim)), values, x)
    entries = _spelled_out(index, x.ndim)
    while entries and isinstance(entries[-1], slice) and entries[-1] == slice(None):
        entries.pop()
    if not entries and mode == "set":
        return np.broadcast_to(values, x.shape)
    count = sum(entry is not None for entry in entries)
    indexed, rest = x.shape[:count], x.shape[count:]
    places = iota(x.tape, math.prod(indexed)).reshape(indexed)[tuple(entries)]
    values = values.reshape(values.shape[max(values.ndim - places.ndim - len(rest), 0) :])
    updates = np.broadcast_to(values, places.shape + rest).reshape((places.size, *rest))
    rows = x.reshape((math.prod(indexed), *rest))
    return rows.apply("scatter", places.ravel(), updates, mode=mode).reshape(x.shape)


def _update_at(x: Any, index: Any, values: Any, mode: str) -> None:
    if not isinstance(x, Traced):
        refuse("an input is put into a plain array; make it with np.zeros_like() or like=")
    x.assign(with_items(x, index, values, mode))


FUNCTIONS |= {
    "add.at": lambda x, index, values: _update_at(x, index, values, "add"),
    "maximum.at": lambda x, index, values: _update_at(x, index, values, "max"),
}
