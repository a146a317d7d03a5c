"""Softmax and the norms, and their gradients."""

import math
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform._formulas import norms
from conform._formulas.common import Tensor, wide
from conform._frontends.torch.rules import Call, reduced_axes, rule
from conform.graph._tracer.traced import allow_rounding


@rule("_softmax")
def softmax(self: Tensor, dim: int) -> Tensor:
    return norms.softmax(self, axis=reduced_axes(self, dim))


@rule("_safe_softmax", defines_nan=False)
def safe_softmax(self: Tensor, dim: int) -> Tensor:
    empty = (self == -np.inf).all(reduced_axes(self, dim), keepdims=True)
    return np.where(empty, 0, softmax(self, dim))


@rule("_log_softmax")
def log_softmax(self: Tensor, dim: int, call: Call) -> Tensor:
    return norms.log_softmax(np.atleast_1d(self.astype(call.dtype)), axis=dim)


@rule("_softmax_backward_data")
def softmax_backward(grad_output: Tensor, output: Tensor, dim: int) -> Tensor:
    return norms.softmax_backward(grad_output, output, axis=reduced_axes(output, dim))


@rule("_log_softmax_backward_data")
def log_softmax_backward(grad_output: Tensor, output: Tensor, dim: int) -> Tensor:
    return norms.log_softmax_backward(grad_output, output, axis=reduced_axes(output, dim))


def _as_rows(shape: Shape, *tensors: Tensor) -> list[Tensor]:
    """Join the last axes, whose sizes are `shape`, into one."""
    size = math.prod(shape)
    return [x if x is None else x.reshape(*x.shape[: x.ndim - len(shape)], size) for x in tensors]


@rule("native_layer_norm")
def layer_norm(
    self: Tensor, normalized_shape: Shape, weight: Tensor, bias: Tensor, eps: float
) -> Any:
    x, weight, bias = _as_rows(normalized_shape, self, weight, bias)
    mean, variance = norms.moments(x, -1)
    return norms.layer_norm(wide(x), weight, bias, eps=eps), mean, 1 / np.sqrt(variance + eps)


@rule("native_layer_norm_backward _fused_rms_norm_backward", defines_nan=False, unread="bias")
def layer_norm_backward(
    grad_output: Tensor,
    self: Tensor,
    normalized_shape: Shape,
    rstd: Tensor,
    weight: Tensor,
    call: Call,
    mean: Tensor = None,
) -> Any:
    grad, x, weight = _as_rows(normalized_shape, grad_output, self, weight)
    mean, rstd = (y if y is None else wide(y).reshape(*x.shape[:-1], 1) for y in (mean, rstd))
    rows = tuple(range(x.ndim - 1))
    for_weight, for_bias = norms.weight_gradient(grad, x, mean, rstd, rows), wide(grad).sum(rows)
    if call.device == "cpu" and x.dtype.itemsize == 2 and rows:
        normalized = wide(x) * rstd if mean is None else wide(x) * rstd - mean * rstd
        for_weight = (wide(grad) * normalized).sum(rows)
        for total in (for_weight, for_bias):
            allow_rounding(total, x.dtype, "16-bit-gradient-sums")
    return (
        norms.normalize_backward(norms.weighted(grad, weight), x, mean, rstd, -1),
        for_weight,
        for_bias,
    )


@rule("_fused_rms_norm")
def rms_norm(self: Tensor, normalized_shape: Shape, weight: Tensor, eps: float | None) -> Any:
    x, weight = _as_rows(normalized_shape, self, weight)
    eps = float(np.finfo(wide(x).dtype).eps) if eps is None else eps
    return norms.rms_norm(x, weight, eps=eps), 1 / np.sqrt(np.square(wide(x)).mean(-1) + eps)


@rule("native_group_norm", unread="N C HxW")
def group_norm(self: Tensor, weight: Tensor, bias: Tensor, group: int, eps: float) -> Any:
    return norms.normalize_groups(self, weight, bias, group, eps)


@rule("native_group_norm_backward", defines_nan=False, unread="N C HxW")
def group_norm_backward(
    grad_output: Tensor, self: Tensor, mean: Tensor, rstd: Tensor, weight: Tensor, group: int
) -> Any:
    return norms.group_norm_backward(grad_output, self, mean, rstd, weight, group)


@rule(
    """native_batch_norm _native_batch_norm_legit _batch_norm_with_update cudnn_batch_norm
    miopen_batch_norm"""
)
def batch_norm(
    self: Tensor,
    weight: Tensor,
    bias: Tensor,
    momentum: float,
    eps: float,
    call: Call,
    running_mean: Tensor = None,
    running_var: Tensor = None,
    training: bool = True,
) -> Any:
    if not training:
        return batch_norm_eval(self, weight, bias, running_mean, running_var, eps, call)
    like = next(x for x in (weight, running_mean, self) if x is not None)
    mean, variance, rstd = norms.batch_statistics(self, like, eps)
    if running_mean is not None:
        # The bounds of a long sum are wider than the difference between dividing by N and by
        # N - 1. The variance that the kernel itself found, which is judged too, shows it.
        if like.dtype.itemsize >= 4 and (found := call.returned(2)) is not None:
            variance = np.sqrt(1 / found / found) ** 2 - eps
        variance = norms.unbiased(variance, self.size // self.shape[1])
        for running, latest in ((running_mean, mean), (running_var, variance)):
            narrow = call.device == "cpu" and running.dtype.itemsize == 2
            average = norms.average_in_16_bits if narrow else norms.running_average
            running.assign(average(running, latest.ravel(), momentum))
    weight, bias = norms.by_channel(self, weight, bias)
    return (
        norms.normalize(self, mean, rstd, weight, bias, in_steps=call.device == "cpu"),
        mean,
        rstd,
    )


@rule("_native_batch_norm_legit_no_training _batch_norm_no_update", unread="momentum")
def batch_norm_eval(
    self: Tensor,
    weight: Tensor,
    bias: Tensor,
    running_mean: Tensor,
    running_var: Tensor,
    eps: float,
    call: Call,
) -> Any:
    vectors = *norms.running_statistics(running_mean, running_var, eps), weight, bias
    return [norms.normalize(self, *norms.by_channel(self, *vectors), in_steps=call.device == "cpu")]


@rule(
    """native_batch_norm_backward batch_norm_backward cudnn_batch_norm_backward
    miopen_batch_norm_backward""",
    defines_nan=False,
    unread="reserve reserveSpace",
)
def batch_norm_backward(
    grad_output: Tensor,
    self: Tensor,
    weight: Tensor,
    running_mean: Tensor,
    running_var: Tensor,
    save_mean: Tensor,
    save_invstd: Tensor,
    eps: float,
    call: Call,
    training: bool = True,
    update: bool = True,
) -> Any:
    training = training and update
    mean = wide(save_mean if training else running_mean)
    rstd = wide(save_invstd) if training else 1 / np.sqrt(wide(running_var) + eps)
    return norms.batch_norm_backward(grad_output, self, mean, rstd, weight, training, call.device)
