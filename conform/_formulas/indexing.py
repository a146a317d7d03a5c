"""The formulas that scan, order, pick or place the elements along one axis."""

from typing import Any

import numpy as np

from conform._formulas.common import Positive, Tensor
from conform.formats import DType
from conform.graph._tracer.traced import Traced, allow_rounding, with_gradient


def cumsum(x: Tensor, *, axis: int = -1) -> Tensor:
    return np.cumsum(x, axis, dtype=x.dtype)


def argmax(x: Tensor, *, axis: int = -1) -> Tensor:
    return np.argmax(x, axis)


def sort(x: Tensor, *, axis: int = -1, descending: bool = False, stable: bool = False) -> Any:
    if not descending:
        return np.sort(x, axis), np.argsort(x, axis, stable=stable)
    backwards = np.argsort(np.flip(x, axis), axis, stable=stable)
    return np.flip(np.sort(x, axis), axis), x.shape[axis] - 1 - np.flip(backwards, axis)


def top_k(x: Tensor, *, k: Positive = 1, axis: int = -1, largest: bool = True) -> Any:
    first = (*[slice(None)] * (axis % x.ndim), slice(k))
    return [result[first] for result in sort(x, axis=axis, descending=largest)]


def gather(
    x: Tensor, indices: Tensor, *, axis: int = -1, along: bool = False, step: Positive = 1
) -> Tensor:
    axis %= x.ndim
    if step > 1:
        split = x.reshape(*x.shape[:axis], x.shape[axis] // step, step, *x.shape[axis + 1 :])
        x = split[*[slice(None)] * (axis + 1), -1]
    return np.take_along_axis(x, indices, axis) if along else np.take(x, indices, axis)


def embedding(table: Tensor, indices: Tensor, *, padding_index: int = -1) -> Tensor:
    rows = gather(table, indices, axis=0)
    if padding_index < 0:
        return rows
    kept = indices[..., None] != padding_index
    return with_gradient(np.where(kept, rows, rows), [rows], lambda g: [np.where(kept, g, 0)])


def scatter_add(
    x: Tensor, indices: Tensor, updates: Tensor, *, axis: int = -1, along: bool = False
) -> Tensor:
    total, updates = np.moveaxis(x, axis, 0).copy(), np.moveaxis(updates, axis, 0)
    if along:
        columns = np.arange(total[0].size, like=x).reshape(total.shape[1:])
        flat = total.ravel().copy()
        np.add.at(flat, np.moveaxis(indices, axis, 0) * columns.size + columns, updates)
        total = flat.reshape(total.shape)
    else:
        np.add.at(total, indices, updates)
    return np.moveaxis(total, 0, axis)


def allow_atomic_adds(total: Tensor, dtype: DType) -> Tensor:
    """Mark a scatter whose kernel may add each term straight into memory of this dtype."""
    at, nodes = total.position, total.tape.nodes
    while nodes[at].primitive == "reshape":
        (at,) = nodes[at].operands
    allow_rounding(Traced(total.tape, at), dtype, "16-bit-atomics")
    return total
