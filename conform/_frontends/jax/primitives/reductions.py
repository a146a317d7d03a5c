"""Sums, extremes, scans, sorts and windows."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform._formulas import indexing, scans
from conform._formulas.common import Tensor
from conform._frontends.jax.primitives.movement import pad
from conform._frontends.jax.rules import Call, rule
from conform.formats import is_float
from conform.graph._tracer.traced import FUNCTIONS, refuse

_REDUCTIONS = {"sum": "sum", "prod": "prod", "max": "max", "min": "min", "and": "all", "or": "any"}
_SCANS: dict[str, Any] = {
    "cumsum": np.cumsum,
    "cumprod": np.cumprod,
    "cummax": np.maximum.accumulate,
    "cummin": np.minimum.accumulate,
    "cumlogsumexp": scans.logcumsumexp,
}


def _reduce(name: str, /, x: Tensor, *, axes: Shape) -> Tensor:
    if name in ("all", "any") and x.dtype != bool:
        refuse("there is no rule for a bitwise reduction of integers")
    return FUNCTIONS[name](x, tuple(axes))


def _scan(function: Any, /, x: Tensor, *, axis: int, reverse: bool) -> Tensor:
    return np.flip(function(np.flip(x, axis), axis), axis) if reverse else function(x, axis)


for _name, _numpy in _REDUCTIONS.items():
    rule(f"reduce_{_name}")(partial(_reduce, _numpy))
for _name, _function in _SCANS.items():
    rule(_name)(partial(_scan, _function))


@rule("argmax")
def argmax(x: Tensor, *, axes: Shape) -> Tensor:
    return np.argmax(x, axes[0])


@rule("argmin")
def argmin(x: Tensor, *, axes: Shape) -> Tensor:
    return np.argmin(x, axes[0])


@rule("sort")
def sort(key: Tensor, *others: Tensor, dimension: int, is_stable: bool, num_keys: int) -> Any:
    if num_keys != 1:
        refuse("there is no rule for a sort by several keys")
    values, order = indexing.sort(key, axis=dimension, stable=is_stable)
    return [values, *(np.take_along_axis(x, order, dimension) for x in others)]


@rule("top_k")
def top_k(x: Tensor, *, k: int, axis: int = -1) -> Any:
    return indexing.top_k(x, k=k, axis=axis)


def _reduce_window(
    name: str,
    /,
    x: Tensor,
    *,
    window_dimensions: Shape,
    window_strides: Shape,
    padding: Sequence[Shape],
    base_dilation: Shape,
    window_dilation: Shape,
    call: Call,
) -> Tensor:
    assert call.type
    if name != "sum" and not is_float(x.dtype):
        refuse("there is no rule for the extremes of windows of integers")
    widths = [(*ends, step - 1) for ends, step in zip(padding, base_dilation, strict=True)]
    x = pad(x, {"sum": 0, "max": -np.inf, "min": np.inf}[name], padding_config=widths)
    axes = zip(window_dimensions, window_dilation, window_strides, call.type.shape, strict=True)
    slices = [
        [slice(tap * gap, tap * gap + step * size, step) for tap in range(taps)]
        for taps, gap, step, size in axes
    ]
    return FUNCTIONS[name](np.stack([x[index] for index in product(*slices)], -1), -1)


for _name in ("sum", "max", "min"):
    rule(f"reduce_window_{_name}")(partial(_reduce_window, _name))
