"""Sums, extremes, scans and sorts along axes."""

from functools import partial
from typing import Any

import numpy as np

from conform._formulas import indexing, norms
from conform._formulas.common import Tensor, wide
from conform._frontends.torch.aten.elementwise import promote
from conform._frontends.torch.rules import Call, reduced_axes, rule
from conform.formats import is_float
from conform.graph._tracer.reductions import vector_norm
from conform.graph._tracer.traced import FUNCTIONS, allow_rounding, refuse


def _reduce(name: str, self: Tensor, call: Call, dim: Any = None) -> Tensor:
    x = self.astype(call.dtype)
    if name in ("cumsum", "cumprod") and call.device == "cuda" and is_float(x.dtype):
        scan = FUNCTIONS[name](wide(x), reduced_axes(x, dim))
        return allow_rounding(scan, x.dtype, "16-bit-scans")
    options = {} if name in ("amax", "amin", "any", "all") else {"dtype": call.dtype}
    return FUNCTIONS[name](x, reduced_axes(x, dim), **options)


for _name in ("sum", "mean", "prod", "cumsum", "cumprod", "amax", "amin", "any", "all"):
    rule(_name)(partial(_reduce, _name))


def _extreme(name: str, self: Tensor, call: Call, dim: Any = None, other: Any = None) -> Any:
    if other is not None:
        return FUNCTIONS[f"{name}imum"](*promote(call, self, other))
    values = FUNCTIONS[name](self, reduced_axes(self, dim))
    return values if dim is None else (values, _index_of_extreme(name, self, dim))


def _index_of_extreme(name: str, self: Tensor, dim: int | None) -> Tensor:
    return FUNCTIONS[f"arg{name}"](self, reduced_axes(self, dim))


for _name in ("max", "min"):
    rule(_name)(partial(_extreme, _name))
    rule(f"arg{_name}")(partial(_index_of_extreme, _name))


@rule("var_mean", defines_nan=False)
def var_mean(self: Tensor, dim: Any = None, correction: Any = None) -> Any:
    x, axes = wide(self), reduced_axes(self, dim)
    return x.var(axes, ddof=1 if correction is None else correction), x.mean(axes)


@rule("var")
def var(self: Tensor, dim: Any = None, correction: Any = None) -> Tensor:
    return var_mean(self, dim, correction)[0]


@rule("std")
def std(self: Tensor, dim: Any = None, correction: Any = None) -> Tensor:
    return np.sqrt(var(self, dim, correction))


@rule("linalg_vector_norm")
def linalg_vector_norm(self: Tensor, ord: float = 2, dim: Any = None, *, call: Call) -> Tensor:
    return vector_norm(wide(self.astype(call.dtype)), ord, reduced_axes(self, dim), keepdims=False)


@rule("logsumexp")
def logsumexp(self: Tensor, dim: Any, call: Call) -> Tensor:
    return norms.logsumexp(self.astype(call.dtype), axis=reduced_axes(self, dim))


@rule("sort")
def sort(self: Tensor, dim: int, descending: bool, stable: bool | None = False) -> Any:
    x = np.atleast_1d(self.astype(np.uint8) if self.dtype == bool else self)
    return indexing.sort(x, axis=dim, descending=descending, stable=bool(stable))


@rule("topk")
def topk(self: Tensor, k: int, dim: int, largest: bool, sorted: bool, call: Call) -> Any:
    x = np.atleast_1d(self)
    values, indices = indexing.top_k(x, k=k, axis=dim, largest=largest)
    if sorted or k == 1:
        return values, indices
    if (returned := call.returned(0)) is None:
        refuse("topk with sorted=False has no one order to compare with")
    # Each result is held to the one that has the same rank.
    order = indexing.sort(returned, axis=dim, descending=largest, stable=True)[1]
    ranks = np.argsort(order, dim, stable=True)
    return np.take_along_axis(values, ranks, dim), np.take_along_axis(indices, ranks, dim)


@rule("histc")
def histc(self: Tensor, bins: int, min: float, max: float) -> Tensor:
    if min == max:
        refuse("there is no rule for histc with no range")
    x, stored = (
        wide(self).ravel(),
        partial(allow_rounding, dtype=self.dtype, allowance="16-bit-steps"),
    )
    # The centre of a bin of width 1 is certain, where its edge is not.
    place = stored(x - min)
    if max - min != bins or self.dtype.itemsize == 2:
        place = stored(stored(place * bins) / (max - min))
    place = np.minimum(np.floor(place), bins - 1)
    return ((place == np.arange(bins, like=x)[:, None]) & (x <= max)).sum(-1)


@rule("bincount", unread="minlength")
def bincount(self: Tensor, weights: Tensor, call: Call) -> Tensor:
    counts = np.zeros(call.shape, call.dtype, like=self)
    np.add.at(counts, self, 1 if weights is None else weights)
    return counts


@rule("searchsorted", defines_nan=False)
def searchsorted(sorted_sequence: Tensor, self: Any, right: bool, side: str | None) -> Tensor:
    edges = sorted_sequence[..., None, :] if sorted_sequence.ndim > 1 else sorted_sequence
    x = edges.tape.lift(self)[..., None]
    return (edges <= x if right or side == "right" else edges < x).sum(-1)


@rule("bucketize", defines_nan=False)
def bucketize(self: Any, boundaries: Tensor, right: bool) -> Tensor:
    return searchsorted(boundaries, self, right, None)


@rule("kthvalue", defines_nan=False)
def kthvalue(self: Tensor, k: int, dim: int) -> Any:
    return [np.take(x, k - 1, dim) for x in indexing.sort(np.atleast_1d(self), axis=dim)]


@rule("median", defines_nan=False)
def median(self: Tensor, dim: int | None = None) -> Any:
    x, dim = (self.ravel(), 0) if dim is None else (np.atleast_1d(self), dim)
    return kthvalue(x, (x.shape[dim] + 1) // 2, dim)
