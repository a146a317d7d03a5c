"""NumPy's functions that make arrays or move their elements, as primitives."""

import itertools
from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from conform._data.tensor import Shape
from conform.graph._tracer.arithmetic import result_dtype
from conform.graph._tracer.traced import CREATORS, FUNCTIONS, Tape, Traced, refuse, tape_of, traces


def hollow(x: Any) -> Any:
    """An array of the same shape that takes no memory, on which NumPy works out a result's."""
    return np.broadcast_to(False, x.shape)


def sizes(values: Any) -> Shape:
    return tuple(map(int, np.ravel(values)))


@traces("reshape")
def reshape(x: Traced, shape: Any) -> Any:
    shape = hollow(x).reshape(shape).shape
    return x.view_as(x if shape == x.shape else x.apply("reshape", shape=shape))


@traces("transpose", "permute_dims")
def _transpose(x: Traced, axes: Any = None) -> Any:
    plain = tuple(range(x.ndim))
    axes = plain[::-1] if axes is None else normalize_axis_tuple(axes, x.ndim)
    return x.view_as(x if axes == plain else x.apply("transpose", axes=axes))


@traces("swapaxes")
def _swapaxes(x: Traced, axis1: int, axis2: int) -> Any:
    axes = list(range(x.ndim))
    axes[axis1], axes[axis2] = axes[axis2], axes[axis1]
    return _transpose(x, axes)


@traces("moveaxis")
def _moveaxis(x: Traced, source: Any, destination: Any) -> Any:
    return _transpose(x, np.moveaxis(np.empty(range(x.ndim)), source, destination).shape)


@traces("broadcast_to")
def _broadcast_to(x: Traced, shape: Any) -> Any:
    return x.view_as(x if sizes(shape) == x.shape else x.apply("broadcast", shape=sizes(shape)))


@traces("broadcast_arrays")
def _broadcast_arrays(*arrays: Any) -> Any:
    shape = np.broadcast_shapes(*map(np.shape, arrays))
    return tuple(_broadcast_to(tape_of(*arrays).lift(x), shape) for x in arrays)


@traces("flip")
def _flip(x: Traced, axis: Any = None) -> Any:
    axes = range(x.ndim) if axis is None else normalize_axis_tuple(axis, x.ndim)
    return x.view_as(reduce(lambda y, at: y.apply("flip", axis=at), axes, x))


def sliced(x: Any, axis: int, part: slice) -> Any:
    axis = normalize_axis_index(axis, x.ndim)
    kept = range(x.shape[axis])[part]
    if kept.step < 0:
        forward = slice(kept[-1], kept[0] + 1, -kept.step) if kept else slice(0)
        return _flip(sliced(x, axis, forward), axis)
    if len(kept) == x.shape[axis]:
        return x.view_as(x)
    start, stop = (kept[0], kept[-1] + 1) if kept else (0, 0)
    return x.view_as(x.apply("slice", axis=axis, start=start, stop=stop, step=kept.step))


@traces("concatenate", "concat")
def _concatenate(parts: Sequence[Any], axis: int = 0) -> Any:
    tape, dtype = tape_of(*parts), result_dtype(lambda *xs: np.concatenate(xs), *parts)
    first, *others = (tape.lift(part, dtype) for part in parts)
    axis = normalize_axis_index(axis, first.ndim)
    return first.apply("concatenate", *others, axis=axis) if others else first


@traces("split", "array_split")
def _split(x: Traced, indices_or_sections: Any, axis: int = 0) -> Any:
    lengths = map(len, np.array_split(np.empty((x.shape[axis], 0)), indices_or_sections))
    edges = itertools.accumulate(lengths, initial=0)
    return [sliced(x, axis, slice(*ends)) for ends in itertools.pairwise(edges)]


@traces("pad")
def _pad(x: Any, pad_width: Any, mode: str = "constant", constant_values: Any = 0) -> Any:
    widths = np.broadcast_to(pad_width, (x.ndim, 2))
    if mode == "constant":
        fill = x.tape.lift(constant_values, x.dtype)
        before, after = map(sizes, widths.T)
        return x.apply("pad", fill, before=before, after=after) if widths.any() else x.copy()
    if mode not in ("edge", "reflect", "symmetric", "wrap"):
        refuse(f"there is no rule for np.pad's mode {mode!r}")
    for axis in np.flatnonzero(widths.any(1)):
        places = np.pad(np.array(range(x.shape[axis])), widths[axis], mode)  # type: ignore[call-overload]
        x = np.take(x, places, axis)
    return x


@traces("roll")
def _roll(x: Any, shift: Any, axis: Any = None) -> Any:
    if axis is None:
        return _roll(x.ravel(), shift, 0).reshape(x.shape)
    for step, at in np.broadcast(shift, axis):
        x = _concatenate(_split(x, [-step % max(x.shape[at], 1)], at)[::-1], at)
    return x


@traces("repeat")
def _repeat(x: Any, repeats: Any, axis: int | None = None) -> Any:
    x, axis = (x.ravel(), 0) if axis is None else (x, normalize_axis_index(axis, x.ndim))
    if np.ndim(repeats):
        return np.take(x, np.repeat(range(x.shape[axis]), repeats), axis)
    before, size, after = x.shape[:axis], x.shape[axis], x.shape[axis + 1 :]
    copies = _broadcast_to(x.reshape(*before, size, 1, *after), (*before, size, repeats, *after))
    return copies.reshape((*before, size * repeats, *after)).copy()


@traces("tile")
def _tile(x: Any, reps: Any) -> Any:
    rank = max(x.ndim, np.size(reps))
    shape, counts = (np.array((1,) * (rank - len(s)) + s, int) for s in (x.shape, sizes(reps)))
    spread = x.reshape(sizes([(1, size) for size in shape]))
    return _broadcast_to(spread, np.stack([counts, shape], 1)).reshape(counts * shape).copy()


def iota(tape: Tape, size: int, trailing_axes: int = 0) -> Any:
    """0 to `size` - 1, along an axis that is followed by so many others."""
    return tape.emit("iota", size=int(size)).reshape((size, *[1] * trailing_axes))


@traces("tril")
def _tril(x: Any, k: int = 0) -> Any:
    kept = iota(x.tape, x.shape[-1]) <= iota(x.tape, x.shape[-2], 1) + k
    return np.where(kept, x, np.zeros((), x.dtype))


@traces("diagonal")
def _diagonal(x: Any, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Any:
    x = _moveaxis(x, (axis1, axis2), (-2, -1))[..., max(-offset, 0) :, max(offset, 0) :]
    length = min(x.shape[-2:])
    return x[..., :length, :length].reshape(*x.shape[:-2], length * length)[..., :: length + 1]


@traces("sliding_window_view")
def _sliding_window_view(x: Any, window_shape: Any, axis: Any = None) -> Any:
    axes = range(x.ndim) if axis is None else normalize_axis_tuple(axis, x.ndim)
    for at, size in zip(axes, sizes(window_shape), strict=True):
        places = iota(x.tape, x.shape[at] - size + 1, 1) + iota(x.tape, size)
        x = _moveaxis(x.apply("take", places, axis=at), at + 1, -1)
    return x


def full(tape: Tape, shape: Any, fill_value: Any, dtype: Any = None) -> Any:
    filling = tape.lift(fill_value, None if dtype is None else np.dtype(dtype))
    return _broadcast_to(filling, shape).copy()


@traces("full_like")
def _full_like(x: Traced, fill_value: Any, dtype: Any = None, shape: Any = None) -> Any:
    return full(x.tape, x.shape if shape is None else shape, fill_value, dtype or x.dtype)


def arange(tape: Tape, *ends: Any, dtype: Any = None) -> Any:
    start, stop, step = (0, ends[0], 1) if len(ends) == 1 else (*ends, 1)[:3]
    values = iota(tape, max(int(np.ceil((stop - start) / step)), 0))
    values = values if step == 1 else values * step
    return (values + start if start else values).astype(dtype or np.array(ends).dtype)


FUNCTIONS |= {
    "copy": lambda x: Traced(x.tape, x.position),
    "shape": lambda x: x.shape,
    "ndim": lambda x: x.ndim,
    "size": lambda x, axis=None: np.size(hollow(x), axis),
    "result_type": lambda *xs: np.result_type(*(getattr(x, "dtype", x) for x in xs)),
    "atleast_1d": lambda x: x if x.ndim else x[None],
    "atleast_2d": lambda x: x if x.ndim > 1 else x.reshape(1, -1),
    "ravel": lambda x: reshape(x, -1),
    "squeeze": lambda x, axis=None: reshape(x, np.squeeze(hollow(x), axis).shape),
    "expand_dims": lambda x, axis: reshape(x, np.expand_dims(hollow(x), axis).shape),
    "matrix_transpose": lambda x: _swapaxes(x, -1, -2),
    "stack": lambda parts, axis=0: _concatenate([np.expand_dims(x, axis) for x in parts], axis),
    "hstack": lambda parts: _concatenate(parts, min(parts[0].ndim - 1, 1)),
    "vstack": lambda parts: _concatenate([x[None] if x.ndim == 1 else x for x in parts]),
    "triu": lambda x, k=0: _tril(x.mT, -k).mT,
    "zeros_like": lambda x, dtype=None, shape=None: _full_like(x, 0, dtype, shape),
    "empty_like": lambda x, dtype=None, shape=None: _full_like(x, 0, dtype, shape),
    "ones_like": lambda x, dtype=None, shape=None: _full_like(x, 1, dtype, shape),
}
CREATORS |= {
    "arange": arange,
    "full": full,
    "zeros": lambda tape, shape, dtype=float: full(tape, shape, 0, dtype),
    "empty": lambda tape, shape, dtype=float: full(tape, shape, 0, dtype),
    "ones": lambda tape, shape, dtype=None: full(tape, shape, 1.0, dtype),
    "asarray": lambda tape, value, dtype=None: tape.lift(value, dtype and np.dtype(dtype)),
}
