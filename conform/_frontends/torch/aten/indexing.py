"""The ops that read or write at indices, or where a mask is set."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform._formulas import indexing
from conform._formulas.common import Tensor, wide
from conform._frontends.torch.rules import Call, rule
from conform.formats import is_float
from conform.graph._tracer.indexing import with_items
from conform.graph._tracer.shapes import iota
from conform.graph._tracer.traced import refuse


def _true_places(mask: Tensor, count: int) -> Any:
    """Return the indices, along each axis, of a mask that has `count` elements set.

    If it has another number, they are all 0, so that a result of the wrong length fails.
    """
    flat = mask.ravel().astype(bool)
    places = np.argsort((~flat).astype(np.uint8), stable=True)[:count] * (flat.sum() == count)
    strides = [math.prod(mask.shape[axis + 1 :]) for axis in range(mask.ndim)]
    return [places // max(x, 1) % max(n, 1) for x, n in zip(strides, mask.shape, strict=True)]


@rule("nonzero")
def nonzero(self: Tensor, call: Call) -> Tensor:
    return np.stack(_true_places(np.atleast_1d(self), call.shape[0]), -1)[:, : self.ndim]


@rule("masked_select")
def masked_select(self: Tensor, mask: Tensor, call: Call) -> Tensor:
    x, mask = np.broadcast_arrays(self, mask)
    return x.ravel()[*_true_places(mask.ravel(), call.shape[0])]


def _as_index(indices: Sequence[Tensor], shape: Shape) -> tuple[Any, ...]:
    """`shape` is that of the indexed elements, which says how many a mask has set."""
    entries: list[Any] = []
    given = [x for x in indices if x is not None]
    for at, x in enumerate(indices):
        if x is None or x.known is not None:
            entries.append(slice(None) if x is None else x.known)
        elif x.dtype.kind == "b" and len(given) == 1 and len(shape) > at:
            entries += _true_places(x, shape[at])
        else:
            entries.append(x)
    return tuple(entries)


@rule("index _unsafe_index")
def index(self: Tensor, indices: Sequence[Tensor], call: Call) -> Tensor:
    return self[_as_index(indices, call.shape)]


@rule("index_select")
def index_select(self: Tensor, dim: int, index: Tensor) -> Tensor:
    return indexing.gather(np.atleast_1d(self), index, axis=dim)


@rule("embedding", unread="padding_idx scale_grad_by_freq")
def embedding(weight: Tensor, indices: Tensor) -> Tensor:
    return indexing.gather(weight, indices, axis=0)


@rule("embedding_dense_backward")
def embedding_backward(
    grad_output: Tensor,
    indices: Tensor,
    num_weights: int,
    padding_idx: int,
    scale_grad_by_freq: bool,
) -> Tensor:
    table = np.zeros((num_weights, grad_output.shape[-1]), grad_output.dtype, like=grad_output)
    rows, indices = grad_output.reshape(indices.size, table.shape[1]), indices.ravel()
    rows = np.where(indices[:, None] == padding_idx, indices.tape.lift(0, rows.dtype), rows)
    if scale_grad_by_freq:
        counts = _put(np.zeros(num_weights, np.float32, like=indices), indices, 1, "add")
        rows = wide(rows) / counts[indices][:, None]
    return _put(table, indices, rows, "add")


def _put(x: Tensor, index: Any, values: Any, mode: str) -> Tensor:
    if mode != "add" or not is_float(x.dtype):
        return with_items(x, index, values, mode)
    values = wide(x.tape.lift(values, x.dtype))
    return indexing.allow_atomic_adds(with_items(wide(x), index, values, mode), x.dtype)


def _along_axis(index: Tensor, dim: int) -> tuple[Any, ...]:
    return tuple(
        index if axis == dim % index.ndim else iota(index.tape, size, index.ndim - 1 - axis)
        for axis, size in enumerate(index.shape)
    )


@rule("gather")
def gather(self: Tensor, dim: int, index: Tensor) -> Tensor:
    return np.atleast_1d(self)[_along_axis(np.atleast_1d(index), dim)]


@rule("scatter scatter_reduce")
def scatter(
    self: Tensor,
    dim: int,
    index: Tensor,
    source: Tensor = None,
    value: Any = None,
    reduce: str = "set",
) -> Tensor:
    modes = {"set": "set", "add": "add", "sum": "add", "amax": "max"}
    if reduce not in modes:
        refuse(f"there is no rule for a scatter with {reduce}")
    if not index.size:
        return self
    index = np.atleast_1d(index)
    values = value if source is None else np.atleast_1d(source)[tuple(map(slice, index.shape))]
    return _put(np.atleast_1d(self), _along_axis(index, dim), values, modes[reduce])


@rule("scatter_add")
def scatter_add(self: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    return scatter(self, dim, index, source, reduce="add")


@rule("index_put _index_put_impl _unsafe_index_put")
def index_put(self: Tensor, indices: Sequence[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    first = indices[0]
    if len(indices) == 1 and first.dtype.kind == "b":
        rest = self.ndim - first.ndim
        if math.prod(values.shape[: max(values.ndim - rest, 0)]) == 1:
            mask = first.reshape(first.shape + (1,) * rest)
            values = values.reshape(values.shape[max(values.ndim - rest, 0) :]).astype(self.dtype)
            return np.where(mask, self + values if accumulate else values, self)
    return _put(self, _as_index(indices, values.shape), values, "add" if accumulate else "set")


@rule("index_add")
def index_add(self: Tensor, dim: int, index: Tensor, source: Tensor, alpha: Any) -> Tensor:
    x, rows = (np.moveaxis(np.atleast_1d(y), dim, 0) for y in (self, source))
    rows = rows if alpha == 1 else rows * index.tape.lift(alpha, rows.dtype)
    return np.moveaxis(_put(x, index.ravel(), rows, "add"), 0, dim)


@rule("index_copy")
def index_copy(self: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    x, rows = (np.moveaxis(np.atleast_1d(y), dim, 0) for y in (self, source))
    return np.moveaxis(_put(x, index.ravel(), rows, "set"), 0, dim)


@rule("masked_scatter")
def masked_scatter(self: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    x, mask = np.broadcast_arrays(self, mask)
    if not source.size:
        return x
    places = np.maximum(mask.ravel().cumsum() - 1, 0).reshape(mask.shape)
    return np.where(mask, source.ravel()[places], x)


@rule("repeat_interleave", unread="output_size")
def repeat_interleave(repeats: Tensor, call: Call) -> Tensor:
    return (np.arange(call.shape[0], like=repeats)[:, None] >= repeats.cumsum()).sum(-1)


@rule("take")
def take(self: Tensor, index: Tensor) -> Tensor:
    return np.take(self, index)


@rule("put")
def put(self: Tensor, index: Tensor, source: Tensor, accumulate: bool) -> Tensor:
    return _put(self.ravel(), index.ravel(), source.ravel(), "add" if accumulate else "set")


@rule("index_fill")
def index_fill(self: Tensor, dim: int, index: Tensor, value: Any) -> Tensor:
    return np.moveaxis(
        _put(np.moveaxis(np.atleast_1d(self), dim, 0), index.ravel(), value, "set"), 0, dim
    )


@rule(
    "_embedding_bag _embedding_bag_forward_only",
    defines_nan=False,
    unread="scale_grad_by_freq include_last_offset",
)
def embedding_bag(
    weight: Tensor,
    indices: Tensor,
    offsets: Tensor,
    mode: int,
    per_sample_weights: Tensor,
    padding_idx: int,
    call: Call,
) -> Any:
    """`mode` is 0 for the sum of a bag's rows, and 1 for their mean."""
    if mode > 1:
        refuse("there is no rule for the maximum of a bag")
    counted = indices != padding_idx
    rows = np.where(counted[:, None], wide(weight[indices]), 0)
    rows = rows if per_sample_weights is None else rows * wide(per_sample_weights)[:, None]
    starts = np.zeros(len(indices) + 1, np.int64, like=weight)
    bags = _put(starts, offsets[1 : call.shape[0]], 1, "add").cumsum()[:-1]
    total = _put(np.zeros(call.shape, weight.dtype, like=weight), bags, rows, "add")
    sizes = _put(np.zeros(call.shape[0], np.int64, like=weight), bags, counted, "add")
    return [total / np.maximum(sizes, 1).astype(total.dtype)[:, None] if mode else total]
