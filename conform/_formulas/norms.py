"""The formulas that normalise, and their gradients."""

import math
from collections.abc import Callable
from typing import Any, Literal

import numpy as np

from conform._data.tensor import Shape
from conform._formulas.common import (
    INEXACT_ONE,
    Amount,
    Positive,
    Share,
    Tensor,
    may_round,
    unspecified,
    wide,
)
from conform.graph._tracer.traced import allow_rounding, with_gradient


def moments(x: Tensor, axes: int | Shape) -> tuple[Tensor, Tensor]:
    """Return the mean and the biased variance. The axes stay, with size 1."""
    mean = wide(x).mean(axes, keepdims=True)
    return mean, np.square(wide(x) - mean).mean(axes, keepdims=True)


def rms_norm(x: Tensor, weight: Tensor, *, eps: Amount = 1e-6) -> Tensor:
    root = np.sqrt(np.square(wide(x)).mean(-1, keepdims=True) + eps)
    normalized = may_round(_standardized(wide(x) / root, x, None, root), x.dtype)
    return normalized if weight is None else normalized * wide(weight)


def layer_norm(x: Tensor, weight: Tensor, bias: Tensor = None, *, eps: Amount = 1e-5) -> Tensor:
    mean, variance = moments(x, -1)
    root = np.sqrt(variance + eps)
    scaled = may_round(_standardized((wide(x) - mean) / root, x, mean, root), x.dtype)
    scaled = scaled if weight is None else scaled * wide(weight)
    return scaled if bias is None else may_round(scaled, x.dtype) + wide(bias)


def _standardized(result: Tensor, x: Tensor, mean: Tensor, root: Tensor) -> Tensor:
    """Give `result`, which is `(x - mean) / root`, the gradient that kernels compute.

    A backward pass reads the statistics as the forward pass stored them.
    """

    def backward(grad: Tensor) -> list[Tensor]:
        stored = mean if mean is None else statistic(mean, x)
        return [normalize_backward(grad, x, stored, 1 / statistic(root, x), -1)]

    return with_gradient(result, [x], backward)


def normalize(
    x: Tensor, mean: Tensor, rstd: Tensor, weight: Tensor, bias: Tensor, *, in_steps: bool = False
) -> Tensor:
    """The last step of a batch or group norm. `weight` and `bias` may be None.

    Kernels fold the mean into the bias. The bounds of that form hold the centred form too.
    With `in_steps`, the difference and both products may each be stored in x's dtype.
    """
    scale = rstd if weight is None else rstd * wide(weight)
    result = after_steps(wide(x) * scale - mean * scale, x, 3 * (in_steps and x.itemsize == 2))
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


def as_groups(x: Tensor, group: int) -> Tensor:
    """[image, group, channel, place]"""
    return x.reshape(len(x), group, x.shape[1] // group, math.prod(x.shape[2:]))


def statistic(value: Tensor, like: Tensor) -> Tensor:
    """A mean or a variance, which a kernel may store in the dtype of `like`."""
    return allow_rounding(value, like.dtype, "16-bit-statistics")


def after_steps(value: Tensor, like: Tensor, count: int) -> Tensor:
    """A value that a CPU's kernel may round so many times to the dtype of `like`."""
    for _ in range(count):
        value = allow_rounding(value * INEXACT_ONE, like.dtype, "16-bit-steps")
    return value


def average_in_16_bits(running: Tensor, latest: Tensor, momentum: float) -> Tensor:
    """A CPU rounds the momentum, 1 minus it, the variance's division and both products."""
    kept = wide(running) - after_steps(wide(running) * momentum, running, 1)
    return after_steps(kept, running, 2) + after_steps(latest * momentum, running, 3)


def by_channel(x: Tensor, *vectors: Tensor) -> list[Tensor]:
    """Return vectors with one value for each channel, in shapes that broadcast over x."""
    return [y if y is None else y.reshape(y.size, *[1] * (x.ndim - 2)) for y in vectors]


def normalize_groups(x: Tensor, weight: Tensor, bias: Tensor, groups: int, eps: float) -> Any:
    """Return a group norm's result, its mean and its reciprocal deviation, shaped `as_groups`."""
    x = as_groups(x, groups)
    weight, bias = (y if y is None else y.reshape(*x.shape[1:3], 1) for y in (weight, bias))
    mean, variance = moments(x, (2, 3))
    mean, rstd = statistic(mean, x), statistic(1 / np.sqrt(variance + eps), x)
    return normalize(x, mean, rstd, weight, bias), mean, rstd


def group_norm_backward(
    grad: Tensor, x: Tensor, mean: Tensor, rstd: Tensor, weight: Tensor, groups: int
) -> tuple[Tensor, Tensor, Tensor]:
    """Return the gradients of x, the weight and the bias, shaped `as_groups`."""
    grad, x = as_groups(grad, groups), as_groups(x, groups)
    mean, rstd = (wide(y).reshape(len(x), groups, 1, 1) for y in (mean, rstd))
    weight = weight if weight is None else weight.reshape(groups, -1, 1)
    return (
        normalize_backward(weighted(grad, weight), x, mean, rstd, (2, 3)),
        weight_gradient(grad, x, mean, rstd, (0, 3)),
        wide(grad).sum((0, 3)),
    )


def batch_norm_backward(
    grad: Tensor,
    x: Tensor,
    mean: Tensor,
    rstd: Tensor,
    weight: Tensor,
    training: bool,
    device: str | None = None,
) -> tuple[Tensor, Tensor, Tensor]:
    """Return the gradients of x, the weight and the bias, with the narrow steps of any device."""
    axes, (mean, rstd, weight) = (0, *range(2, x.ndim)), by_channel(x, mean, rstd, weight)
    on_gpu, on_cpu = (x.itemsize == 2 and device in (None, name) for name in ("cuda", "cpu"))

    def as_term(value: Tensor) -> Tensor:
        if on_gpu:
            value = allow_rounding(value * INEXACT_ONE, x.dtype, "16-bit-shuffles")
        # Given mixed layouts, a CPU works in 16 bits: two steps form a term, and four follow.
        return after_steps(value, x, 2 * on_cpu)

    grad = wide(grad)
    total, moment = (as_term(y).sum(axes, keepdims=True) for y in (grad, grad * wide(x)))
    grad = after_steps(grad, x, 4 * on_cpu)
    for_x = normalize_backward(grad, x, mean, rstd, axes, as_term) if training else grad * rstd
    return weighted(for_x, weight), moment * rstd - total * mean * rstd, total


def weighted(grad: Tensor, weight: Tensor) -> Tensor:
    return wide(grad) if weight is None else wide(grad) * wide(weight)


def batch_statistics(x: Tensor, like: Tensor, eps: float) -> tuple[Tensor, Tensor, Tensor]:
    """Return each channel's mean, biased variance and reciprocal deviation."""
    mean, variance = (statistic(y, like) for y in moments(x, (0, *range(2, x.ndim))))
    return mean, variance, statistic(1 / np.sqrt(variance + eps), like)


def running_statistics(mean: Tensor, variance: Tensor, eps: float) -> tuple[Tensor, Tensor]:
    """Return the mean and the reciprocal deviation."""
    return wide(mean), statistic(1 / np.sqrt(wide(variance) + eps), variance)


def _with_gradients(result: Tensor, inputs: list[Tensor], backward: Callable[..., Any]) -> Tensor:
    """Like `with_gradient`, where the gradients need the shapes of their inputs."""

    def reshaped(grad: Tensor) -> list[Tensor]:
        pairs = zip(backward(grad), inputs, strict=True)
        return [x if x is None else part.reshape(x.shape) for part, x in pairs]

    return with_gradient(result, inputs, reshaped)


def batch_norm(
    x: Tensor,
    weight: Tensor,
    bias: Tensor,
    running_mean: Tensor,
    running_var: Tensor,
    *,
    rank: Literal[0, 1, 2, 3] = 2,
    training: bool = False,
    momentum: Share = 0.1,
    eps: Amount = 1e-5,
) -> Any:
    """A CPU's kernel for strided inputs works in their dtype."""
    if training:
        mean, variance, rstd = batch_statistics(x, weight, eps)
    else:
        mean, rstd = by_channel(x, *running_statistics(running_mean, running_var, eps))
    y = _with_gradients(
        normalize(x, mean, rstd, *by_channel(x, weight, bias), in_steps=True),
        [x, weight, bias],
        lambda g: batch_norm_backward(g, x, mean, rstd, weight, training),
    )
    if not training:
        return y
    average = average_in_16_bits if running_mean.itemsize == 2 else running_average
    # Welford's method gives NaN for an infinite mean.
    latest: Tensor = np.where(np.isinf(mean), unspecified(mean), mean)
    return (
        y,
        average(running_mean, latest.ravel(), momentum),
        average(running_var, unbiased(variance, x.size // x.shape[1]).ravel(), momentum),
    )


def group_norm(
    x: Tensor,
    weight: Tensor = None,
    bias: Tensor = None,
    *,
    rank: Literal[0, 1, 2, 3] = 2,
    groups: Positive = 1,
    eps: Amount = 1e-5,
) -> Tensor:
    y, mean, rstd = normalize_groups(x, weight, bias, groups, eps)
    return _with_gradients(
        y.reshape(x.shape),
        [x, weight, bias],
        lambda g: group_norm_backward(g, x, mean, rstd, weight, groups),
    )


def instance_norm(
    x: Tensor,
    weight: Tensor = None,
    bias: Tensor = None,
    *,
    rank: Literal[1, 2, 3] = 2,
    eps: Amount = 1e-5,
) -> Tensor:
    """It is the batch norm of one image, which has the channels of them all."""
    image = x.reshape(1, len(x) * x.shape[1], -1)
    weights, biases = (y if y is None else np.broadcast_to(y, x.shape[:2]) for y in (weight, bias))
    mean, _, rstd = batch_statistics(image, x, eps)
    y = normalize(image, mean, rstd, *by_channel(image, weights, biases))

    def backward(grad: Tensor) -> list[Tensor]:
        grad = grad.reshape(image.shape)
        for_x, *sums = batch_norm_backward(grad, image, mean, rstd, weights, training=True)
        return [for_x, *(after_steps(each, x, 1).reshape(x.shape[:2]).sum(0) for each in sums)]

    return _with_gradients(y.reshape(x.shape), [x, weight, bias], backward)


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
    terms = allow_rounding(weighted(grad, y), y.dtype, "16-bit-steps")
    return terms - wide(y) * terms.sum(axis, keepdims=True)


def log_softmax_backward(grad: Tensor, y: Tensor, *, axis: Any = -1) -> Tensor:
    """`y` is the log-softmax's result."""
    return wide(grad) - np.exp(wide(y)) * _stored(wide(grad).sum(axis, keepdims=True), y)
