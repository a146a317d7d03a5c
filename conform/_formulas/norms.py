"""The formulas that normalise, and their gradients."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform._formulas.common import Amount, Tensor, may_round, wide
from conform.graph._tracer.traced import allow_rounding, with_gradient


def moments(x: Tensor, axes: int | Shape) -> tuple[Tensor, Tensor]:
    """Return the mean and the biased variance. The axes stay, with size 1."""
    mean = wide(x).mean(axes, keepdims=True)
    return mean, np.square(wide(x) - mean).mean(axes, keepdims=True)


def rms_norm(x: Tensor, weight: Tensor, *, eps: Amount = 1e-6) -> Tensor:
    root = np.sqrt(np.square(wide(x)).mean(-1, keepdims=True) + eps)
    normalized = may_round(_standardized(wide(x) / root, x, None, 1 / root, -1), x.dtype)
    return normalized if weight is None else normalized * wide(weight)


def layer_norm(x: Tensor, weight: Tensor, bias: Tensor = None, *, eps: Amount = 1e-5) -> Tensor:
    mean, variance = moments(x, -1)
    root = np.sqrt(variance + eps)
    scaled = may_round(_standardized((wide(x) - mean) / root, x, mean, 1 / root, -1), x.dtype)
    scaled = scaled if weight is None else scaled * wide(weight)
    return scaled if bias is None else may_round(scaled, x.dtype) + wide(bias)


def _standardized(result: Tensor, x: Tensor, mean: Tensor, rstd: Tensor, axes: Any) -> Tensor:
    """Give `result`, which is `(x - mean) * rstd`, the gradient that kernels compute."""
    return with_gradient(result, [x], lambda g: [normalize_backward(g, x, mean, rstd, axes)])


def normalize(x: Tensor, mean: Tensor, rstd: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    """The last step of a batch or group norm. `weight` and `bias` may be None.

    Kernels fold the mean into the bias. The bounds of that form hold the centred form too.
    """
    scale = rstd if weight is None else rstd * wide(weight)
    result = wide(x) * scale - mean * scale
    return result if bias is None else result + wide(bias)


def normalize_backward(
    grad: Tensor,
    x: Tensor,
    mean: Tensor,
    rstd: Tensor,
    axes: int | Shape,
    as_term: Callable[[Tensor], Tensor] = wide,
) -> Tensor:
    """The gradient of x, given that of `(x - mean) * rstd`. An RMS norm has no `mean`.

    Kernels multiply out `x - mean`. The bounds of that form hold the centred form too.
    `as_term` gives a value as it enters a sum, for a kernel that rounds it there.
    """
    x, moment = wide(x), as_term(grad * wide(x)).mean(axes, keepdims=True)
    if mean is None:
        return grad * rstd - x * (moment * rstd**3)
    average = as_term(grad).mean(axes, keepdims=True)
    slope = (average * mean - moment) * rstd**3
    return grad * rstd + x * slope - mean * slope - average * rstd


def weight_gradient(grad: Tensor, x: Tensor, mean: Tensor, rstd: Tensor, axes: Shape) -> Tensor:
    """The gradient of a norm's weight, given that of its result. An RMS norm has no `mean`."""
    total = (wide(grad) * wide(x) * rstd).sum(axes)
    return total if mean is None else total - (wide(grad) * mean * rstd).sum(axes)


def running_average(running: Tensor, latest: Tensor, momentum: float) -> Tensor:
    """A batch norm's running statistic after one batch. Kernels hold `momentum` in float32."""
    return wide(running) - wide(running) * momentum + latest * momentum


def unbiased(variance: Tensor, count: int) -> Tensor:
    return variance * (count / (count - 1) if count > 1 else math.nan)


def softmax(x: Tensor, *, axis: Any = -1) -> Tensor:
    weights = np.exp(wide(x) - wide(x).max(axis, keepdims=True))
    y = weights / weights.sum(axis, keepdims=True)
    return with_gradient(y, [x], lambda g: [softmax_backward(g, y.astype(x.dtype), axis=axis)])


def log_softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    shifted = wide(x) - wide(x).max(axis, keepdims=True)
    total = _stored(np.exp(shifted).sum(axis, keepdims=True), x)
    y = shifted - _stored(np.log(total), x)
    return with_gradient(y, [x], lambda g: [log_softmax_backward(g, y.astype(x.dtype), axis=axis)])


def logsumexp(x: Tensor, *, axis: Any = -1) -> Tensor:
    """The axes stay, with size 1."""
    top = wide(x).max(axis, keepdims=True)
    top = np.where(top == -np.inf, 0, top)
    terms = _stored(np.exp(_stored(wide(x) - top, x)), x)
    return _stored(np.log(_stored(terms.sum(axis, keepdims=True), x)), x) + top


def _stored(step: Tensor, x: Tensor) -> Tensor:
    return allow_rounding(step, x.dtype, "16-bit-log-sum-exp")


def softmax_backward(grad: Tensor, y: Tensor, *, axis: Any = -1) -> Tensor:
    """`y` is the softmax's result."""
    weighted = wide(grad) * wide(y)
    terms = allow_rounding(weighted, y.dtype, "16-bit-steps")
    return terms - wide(y) * terms.sum(axis, keepdims=True)


def log_softmax_backward(grad: Tensor, y: Tensor, *, axis: Any = -1) -> Tensor:
    """`y` is the log-softmax's result."""
    return wide(grad) - np.exp(wide(y)) * _stored(wide(grad).sum(axis, keepdims=True), y)
