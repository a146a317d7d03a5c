"""Reductions and scans."""

from collections.abc import Callable
from typing import Any

import numpy as np

from conform._formulas import norms, scans
from conform._formulas.common import Tensor, wide
from conform._frontends.onnx.nodes.movement import to_ints
from conform._frontends.onnx.rules import Call, Known, rule
from conform.formats import is_float


def _total(x: Tensor, axes: Any) -> Tensor:
    return x.sum(axes, keepdims=True)


def _extreme(x: Tensor, axes: Any, largest: bool) -> Tensor:
    if x.size:
        return (np.max if largest else np.min)(x, axes, keepdims=True)
    ends: Any = (-np.inf, np.inf) if is_float(x.dtype) else (False, True)
    ends = (np.iinfo(x.dtype).min, np.iinfo(x.dtype).max) if x.dtype.kind in "iu" else ends
    return np.full(_total(x, axes).shape, ends[not largest], x.dtype)


# Each keeps the axes, with size 1.
_REDUCTIONS: dict[str, Callable[[Tensor, Any], Tensor]] = {
    "ReduceSum": _total,
    "ReduceMean": lambda x, axes: x.mean(axes, keepdims=True),
    "ReduceProd": lambda x, axes: x.prod(axes, keepdims=True),
    "ReduceMax": lambda x, axes: _extreme(x, axes, largest=True),
    "ReduceMin": lambda x, axes: _extreme(x, axes, largest=False),
    "ReduceL1": lambda x, axes: _total(abs(x), axes),
    "ReduceL2": lambda x, axes: np.sqrt(_total(x * x, axes)),
    "ReduceSumSquare": lambda x, axes: _total(x * x, axes),
    "ReduceLogSum": lambda x, axes: np.log(_total(x, axes)),
    "ReduceLogSumExp": lambda x, axes: (
        norms.logsumexp(x, axis=axes) if x.size else _extreme(x, axes, largest=True)
    ),
}


@rule(" ".join(_REDUCTIONS))
def reduce(
    x: Tensor, axes: Known = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0, call: Call
) -> Tensor:
    own = () if axes is None else to_ints(axes)
    own = own if own or noop_with_empty_axes else tuple(range(x.ndim))
    result = _REDUCTIONS[call.op](wide(x) if is_float(x.dtype) else x, own)
    return result if keepdims else result.squeeze(own)


@rule("ArgMax ArgMin", typed=True)
def arg_extreme(
    x: Tensor, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0, call: Call
) -> Tensor:
    find = np.argmax if call.op == "ArgMax" else np.argmin
    place = x.shape[axis] - 1 - find(np.flip(x, axis), axis) if select_last_index else find(x, axis)
    return np.expand_dims(place, axis) if keepdims else place


@rule("CumSum CumProd LogCumSumExp")
def scan(
    x: Tensor, axis: Known = -1, *, exclusive: int = 0, reverse: int = 0, call: Call
) -> Tensor:
    x = np.moveaxis(x, at := to_ints(axis)[0], 0)[:: -1 if reverse else 1]
    if call.op == "LogCumSumExp":
        result, empty = scans.logcumsumexp(x, 0), -np.inf
    else:
        function, empty = (np.cumsum, 0) if call.op == "CumSum" else (np.cumprod, 1)
        result = function(x, 0, dtype=x.dtype)
    if exclusive:
        result = np.concatenate([np.full_like(result[:1], empty), result[:-1]])
    return np.moveaxis(result[:: -1 if reverse else 1], 0, at)
