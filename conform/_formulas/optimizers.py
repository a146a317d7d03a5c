"""One step of an optimizer on one parameter. A rate may be a number or a tensor."""

from typing import Any

import numpy as np

from conform._formulas.common import Tensor, may_round, wide


def lerp(start: Tensor, end: Tensor, weight: Any) -> Tensor:
    """Multiplied out, since the bounds of this form hold each form that kernels use."""
    return wide(start) - wide(start) * weight + wide(end) * weight


def adam_step(
    parameter: Tensor,
    grad: Tensor,
    average: Tensor,
    square: Tensor,
    peak: Tensor,
    step: Tensor,
    *,
    lr: Any,
    beta1: float,
    beta2: float,
    eps: float,
    weight_decay: float,
    decoupled: bool,
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Return the parameter, the running averages of the gradient and its square, and the peak.

    `peak` is AMSGrad's greatest square so far, or None. `step` counts from 1. With `decoupled`
    this is AdamW.
    """
    dtype, parameter, grad = parameter.dtype, wide(parameter), wide(grad)
    if weight_decay and decoupled:
        parameter = may_round(parameter - parameter * lr * weight_decay, dtype)
    elif weight_decay:
        grad = may_round(grad + parameter * weight_decay, dtype)
    first, second = (parameter.tape.lift(beta, parameter.dtype) for beta in (beta1, beta2))
    average = may_round(lerp(average, grad, 1 - first), dtype)
    square = may_round(wide(square) * second + grad * grad * (1 - second), dtype)
    peak = None if peak is None else np.maximum(wide(peak), square)
    step = step.astype(parameter.dtype)
    root = np.sqrt(square if peak is None else peak) / np.sqrt(1 - second**step)
    return parameter - average * (lr / (1 - first**step)) / (root + eps), average, square, peak


def sgd_step(
    parameter: Tensor,
    grad: Tensor,
    velocity: Tensor,
    *,
    lr: Any,
    momentum: float,
    dampening: float,
    weight_decay: float,
    nesterov: bool,
) -> tuple[Tensor, Tensor]:
    """Return the parameter and the velocity, which is None before the first step."""
    dtype, parameter, grad = parameter.dtype, wide(parameter), wide(grad)
    if weight_decay:
        grad = may_round(grad + parameter * weight_decay, dtype)
    if momentum:
        kept = grad - grad * dampening if dampening else grad
        velocity = grad if velocity is None else may_round(wide(velocity) * momentum + kept, dtype)
        grad = may_round(grad + velocity * momentum, dtype) if nesterov else velocity
    return parameter - grad * lr, velocity
