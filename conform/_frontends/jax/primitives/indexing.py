"""Reads and writes at indices that are operands."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform._formulas.common import Tensor
from conform._frontends.jax.rules import Call, rule
from conform.graph._tracer.indexing import with_items
from conform.graph._tracer.shapes import iota


def _window(x: Tensor, starts: Sequence[Tensor], sizes: Shape) -> list[Tensor]:
    """The indices on each axis of a window, which is moved so that it lies inside x."""
    return [
        np.clip(start.astype(np.int64), 0, whole - size) + iota(x.tape, size)
        for start, whole, size in zip(starts, x.shape, sizes, strict=True)
    ]


@rule("dynamic_slice")
def dynamic_slice(x: Tensor, *starts: Tensor, slice_sizes: Shape) -> Tensor:
    for axis, indices in enumerate(_window(x, starts, slice_sizes)):
        x = x if len(indices) == x.shape[axis] else np.take(x, indices, axis)
    return x


@rule("dynamic_update_slice")
def dynamic_update_slice(x: Tensor, update: Tensor, *starts: Tensor) -> Tensor:
    window = enumerate(_window(x, starts, update.shape))
    return with_items(x, tuple(y.reshape(-1, *[1] * (x.ndim - 1 - at)) for at, y in window), update)


def _locate(
    x: Tensor, indices: Tensor, shape: Shape, numbers: Sequence[Shape], sizes: Shape
) -> tuple[Tensor, Tensor]:
    """For each element of the windows, its place in the flattened x, and whether its window fits.

    The windows have `shape`. `numbers` are XLA's dimension numbers, in the order of a gather's.
    """
    window_axes, collapsed, indexed, batch_axes, index_batch_axes = numbers
    outer = [axis for axis in range(len(shape)) if axis not in window_axes]
    spread = [1 if axis in window_axes else size for axis, size in enumerate(shape)]
    kept = [axis for axis in range(x.ndim) if axis not in (*collapsed, *batch_axes)]
    counted = dict(zip(kept, window_axes, strict=True))
    counted |= {axis: outer[at] for axis, at in zip(batch_axes, index_batch_axes, strict=True)}
    place, fits = x.tape.lift(0, np.dtype(np.int64)), x.tape.lift(True)
    for axis, size in enumerate(x.shape):
        place = place * size
        if axis in indexed:
            start = indices[..., indexed.index(axis)].astype(np.int64).reshape(spread)
            inside = np.clip(start, 0, size - sizes[axis])
            place, fits = place + inside, fits & (inside == start)
        if axis in counted:
            place = place + iota(x.tape, shape[counted[axis]], len(shape) - 1 - counted[axis])
    return np.broadcast_to(place, shape), fits


@rule("gather")
def gather(
    x: Tensor,
    indices: Tensor,
    *,
    dimension_numbers: Any,
    slice_sizes: Shape,
    mode: Any,
    fill_value: Any,
    call: Call,
) -> Tensor:
    assert call.type
    place, fits = _locate(x, indices, call.type.shape, dimension_numbers, slice_sizes)
    result = x.ravel().apply("take", place, axis=0)
    if mode.name != "FILL_OR_DROP":
        return result
    return np.where(fits, result, x.tape.lift(fill_value, x.dtype))


def _scatter(
    how: str, /, x: Tensor, indices: Tensor, updates: Tensor, *, dimension_numbers: Any, mode: Any
) -> Tensor:
    """An update that does not fit goes to a spare element, unless it is to be clipped."""
    window_axes, inserted, _, batch_axes, _ = dimension_numbers
    widths = iter(updates.shape[axis] for axis in window_axes)
    sizes = tuple(1 if at in (*inserted, *batch_axes) else next(widths) for at in range(x.ndim))
    place, fits = _locate(x, indices, updates.shape, dimension_numbers, sizes)
    place = place if mode.name == "CLIP" else np.where(fits, place, x.size)
    room: Tensor = np.pad(x.ravel(), (0, 1))
    return room.apply("scatter", place.ravel(), updates.ravel(), mode=how)[:-1].reshape(x.shape)


for _name, _how in {
    "scatter": "set",
    "scatter-add scatter_add": "add",
    "scatter-max scatter_max": "max",
}.items():
    rule(_name, unread="update_jaxpr update_consts")(partial(_scatter, _how))
