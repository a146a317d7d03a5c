"""Softmax and the norms."""

import math
from typing import Any

import numpy as np

from conform._formulas import norms
from conform._formulas.common import Tensor, wide
from conform._formulas.windows import Taps, sum_windows
from conform._frontends.onnx.rules import Call, require, rule
from conform.graph._tracer.traced import allow_rounding


def _as_rows(x: Tensor, axis: int) -> Tensor:
    """Join the axes from `axis` on into one."""
    return x.reshape(*x.shape[:axis], math.prod(x.shape[axis:]))


def _hardmax(x: Tensor, *, axis: int) -> Tensor:
    return np.moveaxis(np.argmax(x, axis)[..., None] == np.arange(x.shape[axis]), -1, axis)


@rule("Softmax LogSoftmax Hardmax")
def softmax(x: Tensor, *, axis: int | None = None, call: Call) -> Tensor:
    """Before opset 13, all the axes from `axis` on are one."""
    formulas: Any = {"Softmax": norms.softmax, "LogSoftmax": norms.log_softmax, "Hardmax": _hardmax}
    if call.version >= 13:
        return formulas[call.op](x, axis=-1 if axis is None else axis)
    return formulas[call.op](_as_rows(x, 1 if axis is None else axis), axis=-1).reshape(x.shape)


def _fit_rows(parameter: Tensor, x: Tensor, axis: int) -> Tensor:
    """Return a weight or a bias in a shape that broadcasts over `_as_rows(x, axis)`."""
    if parameter is None:
        return None
    shape = np.broadcast_shapes(parameter.shape, x.shape[axis:])
    return _as_rows(np.broadcast_to(parameter, shape), axis % x.ndim - x.ndim)


@rule("LayerNormalization", typed=True)
def layer_norm(
    x: Tensor,
    scale: Tensor,
    bias: Tensor = None,
    *,
    axis: int = -1,
    epsilon: float = 1e-5,
    stash_type: int = 1,
) -> Any:
    require(stash_type == 1, "a norm whose stash_type is not float32")
    scale, bias = _fit_rows(scale, x, axis), _fit_rows(bias, x, axis)
    y = norms.layer_norm(_as_rows(x, axis), scale, bias, eps=epsilon).reshape(x.shape)
    mean, variance = norms.moments(x, tuple(range(axis % x.ndim, x.ndim)))
    return y.astype(x.dtype), mean.astype("f4"), (1 / np.sqrt(variance + epsilon)).astype("f4")


@rule("RMSNormalization SimplifiedLayerNormalization", typed=True)
def rms_norm(
    x: Tensor, scale: Tensor, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = 1
) -> Tensor:
    require(stash_type == 1, "a norm whose stash_type is not float32")
    y = norms.rms_norm(_as_rows(x, axis), _fit_rows(scale, x, axis), eps=epsilon)
    return y.reshape(x.shape).astype(scale.dtype)


def by_channel(parameter: Tensor, x: Tensor) -> Tensor:
    """Return one value for each channel, in a shape that broadcasts over x."""
    return parameter.reshape(-1, *[1] * (x.ndim - 2))


def _normalize(x: Tensor, mean: Tensor, variance: Tensor, eps: float, *affine: Tensor) -> Tensor:
    steps = mean, 1 / np.sqrt(variance + eps)
    mean, rstd = (allow_rounding(step, x.dtype, "16-bit-statistics") for step in steps)
    return norms.normalize(x, mean, rstd, *(by_channel(one, x) for one in affine))


@rule("BatchNormalization", typed=True, unread="is_test")
def batch_norm(
    x: Tensor,
    scale: Tensor,
    bias: Tensor,
    mean: Tensor,
    variance: Tensor,
    *,
    epsilon: float = 1e-5,
    momentum: float = 0.9,
    training_mode: int = 0,
) -> Any:
    if not training_mode:
        running = [by_channel(wide(one), x) for one in (mean, variance)]
        return _normalize(x, running[0], running[1], epsilon, scale, bias).astype(x.dtype)
    own = norms.moments(x, (0, *range(2, x.ndim)))
    return _normalize(x, *own, epsilon, scale, bias).astype(x.dtype), *(
        norms.running_average(old, new.ravel(), 1 - momentum).astype(old.dtype)
        for old, new in zip((mean, variance), own, strict=True)
    )


@rule("InstanceNormalization")
def instance_norm(x: Tensor, scale: Tensor, bias: Tensor, *, epsilon: float = 1e-5) -> Tensor:
    return _normalize(x, *norms.moments(x, tuple(range(2, x.ndim))), epsilon, scale, bias)


@rule("GroupNormalization")
def group_norm(
    x: Tensor, scale: Tensor, bias: Tensor, *, num_groups: int, epsilon: float = 1e-5
) -> Tensor:
    """Before opset 21, the scale and the bias have one value for each group."""
    channels, shape = x.shape[1], (*x.shape[:2], *[1] * (x.ndim - 2))
    mean, variance = (
        np.repeat(one, channels // num_groups, 1).reshape(shape)
        for one in norms.moments(x.reshape(len(x), num_groups, -1), -1)
    )
    affine = (np.repeat(one, channels // len(one)) for one in (scale, bias))
    return _normalize(x, mean, variance, epsilon, *affine)


@rule("LpNormalization")
def lp_norm(x: Tensor, *, axis: int = -1, p: int = 2) -> Tensor:
    norm = (abs(wide(x)) ** p).sum(axis, keepdims=True) ** (1 / p)
    return np.where(norm == 0, 0, wide(x) / norm)


@rule("LRN")
def local_response_norm(
    x: Tensor, *, size: int, alpha: float = 1e-4, beta: float = 0.75, bias: float = 1.0
) -> Tensor:
    taps = Taps.sliding(x.shape[1], x.shape[1], size, 1, (size - 1) // 2)
    squares = np.moveaxis(sum_windows(np.moveaxis(np.square(wide(x)), 1, -1), [taps]), -1, 1)
    return wide(x) / (bias + alpha / size * squares) ** beta
