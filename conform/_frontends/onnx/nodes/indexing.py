"""The ops that pick or place elements by index."""

from typing import Any

import numpy as np

from conform._formulas import indexing
from conform._formulas.common import Tensor
from conform._frontends.onnx.rules import Known, require, rule
from conform.formats import is_float


@rule("Gather")
def gather(x: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    return indexing.gather(x, indices, axis=axis)


def _index_along(indices: Tensor, axis: int) -> tuple[Any, ...]:
    """The other axes of `indices` may be shorter than those of the tensor that they index."""
    places = list(np.indices(indices.shape, sparse=True))
    places[axis] = indices
    return tuple(places)


@rule("GatherElements")
def gather_elements(x: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    return x[_index_along(indices, axis)]


@rule("GatherND")
def gather_nd(x: Tensor, indices: Tensor, *, batch_dims: int = 0) -> Tensor:
    batch = np.indices(indices.shape[:-1], sparse=True)[:batch_dims]
    return x[*batch, *np.moveaxis(indices, -1, 0)]


def _scatter(x: Tensor, index: tuple[Any, ...], updates: Tensor, reduction: str) -> Tensor:
    require(reduction in ("none", "add", "max", "min"), f"a scatter with the reduction {reduction}")
    if reduction == "min":
        reverse = np.negative if is_float(x.dtype) else np.invert
        return reverse(_scatter(reverse(x), index, reverse(updates), "max"))
    result = x.copy()
    if reduction == "none":
        result[index] = updates
    else:
        (np.add if reduction == "add" else np.maximum).at(result, index, updates)
    return indexing.allow_atomic_adds(result, x.dtype) if reduction == "add" else result


@rule("ScatterElements Scatter")
def scatter_elements(
    x: Tensor, indices: Tensor, updates: Tensor, *, axis: int = 0, reduction: str = "none"
) -> Tensor:
    return _scatter(x, _index_along(indices, axis), updates, reduction)


@rule("ScatterND")
def scatter_nd(x: Tensor, indices: Tensor, updates: Tensor, *, reduction: str = "none") -> Tensor:
    return _scatter(x, tuple(np.moveaxis(indices, -1, 0)), updates, reduction)


@rule("TensorScatter")
def tensor_scatter(
    cache: Tensor, update: Tensor, starts: Tensor = None, *, axis: int = -2, mode: str = "linear"
) -> Tensor:
    cache, update = np.moveaxis(cache, axis, 1), np.moveaxis(update, axis, 1)
    places = np.arange(update.shape[1]) + (0 if starts is None else starts[:, None])
    places = places % cache.shape[1] if mode == "circular" else places
    written = _scatter(cache, (np.arange(len(cache))[:, None], places), update, "none")
    return np.moveaxis(written, 1, axis)


@rule("OneHot", typed=True)
def one_hot(indices: Tensor, depth: Known, values: Tensor, *, axis: int = -1) -> Tensor:
    count, indices = int(depth.item()), indices.astype(np.int64)[..., None]
    hot = np.where(indices < 0, indices + count, indices) == np.arange(count)
    return np.moveaxis(np.where(hot, values[1], values[0]), -1, axis)


@rule("Compress")
def compress(x: Tensor, condition: Known, *, axis: int | None = None) -> Tensor:
    return np.take(x, np.flatnonzero(condition), axis)


@rule("NonZero", typed=True)
def non_zero(x: Known) -> Any:
    return np.array(np.nonzero(x), np.int64)


@rule("ReverseSequence")
def reverse_sequence(
    x: Tensor, lengths: Tensor, *, batch_axis: int = 1, time_axis: int = 0
) -> Tensor:
    x = np.moveaxis(x, (time_axis, batch_axis), (0, 1))
    times = np.arange(len(x))[:, None]
    x = x[np.where(times < lengths, lengths - 1 - times, times), np.arange(x.shape[1])]
    return np.moveaxis(x, (0, 1), (time_axis, batch_axis))


@rule("TopK", typed=True)
def top_k(x: Tensor, k: Known, *, axis: int = -1, largest: int = 1) -> Any:
    """Of equal elements, the one with the lower index comes first."""
    first = (*[slice(None)] * (axis % x.ndim), slice(int(np.ravel(k)[0])))
    return [y[first] for y in indexing.sort(x, axis=axis, descending=bool(largest), stable=True)]
