"""The steps of optimizers, and gradient clipping. A rate may be a number or a tensor."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
import numpy as np

from conform._formulas.common import Amount, Positive, Share, Tensor, may_round, wide
from conform._formulas.norms import after_steps
from conform.graph._tracer.reductions import vector_norm

# How many parameters an op updates in one call.
PARAMETERS = 3
Implementation: TypeAlias = Literal["loop", "foreach", "fused"]
Decay: TypeAlias = Annotated[float, msgspec.Meta(ge=0, lt=1)]
# From a value and a count, the value after so many more steps that store it.
_Steps: TypeAlias = Callable[[Tensor, int], Tensor]


def _in_one_kernel(value: Tensor, count: int) -> Tensor:
    return value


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
    steps: _Steps = _in_one_kernel,
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Return the parameter, the running averages of the gradient and its square, and the peak.

    `peak` is AMSGrad's greatest square so far, or None. `step` counts from 1. With `decoupled`
    this is AdamW.
    """
    dtype, parameter, grad = parameter.dtype, wide(parameter), wide(grad)
    if weight_decay and decoupled:
        parameter = may_round(steps(parameter - parameter * lr * weight_decay, 1), dtype)
    elif weight_decay:
        grad = may_round(grad + steps(parameter * weight_decay, 2), dtype)
    first, second = (parameter.tape.lift(beta, parameter.dtype) for beta in (beta1, beta2))
    average = may_round(lerp(average, grad, 1 - first), dtype)
    square = may_round(
        steps(wide(square) * second, 1) + steps(grad * grad * (1 - second), 1), dtype
    )
    peak = None if peak is None else np.maximum(wide(peak), square)
    step = step.astype(parameter.dtype)
    root = np.sqrt(square if peak is None else peak) / np.sqrt(1 - second**step)
    update = average * (lr / (1 - first**step)) / (root + eps)
    return parameter - steps(update, 4), average, square, peak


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
    steps: _Steps = _in_one_kernel,
) -> tuple[Tensor, Tensor]:
    """Return the parameter and the velocity, which is None before the first step."""
    dtype, parameter, grad = parameter.dtype, wide(parameter), wide(grad)
    if weight_decay:
        grad = may_round(grad + steps(parameter * weight_decay, 2), dtype)
    if momentum:
        kept = steps(grad - grad * dampening, 2) if dampening else grad
        if velocity is None:
            velocity = grad
        else:
            velocity = may_round(steps(wide(velocity) * momentum, 2) + kept, dtype)
        grad = may_round(grad + steps(velocity * momentum, 2), dtype) if nesterov else velocity
    return parameter - steps(grad * lr, 2), velocity


def sgd(
    *tensors: Tensor,
    implementation: Implementation = "loop",
    lr: Amount = 0.1,
    momentum: Share = 0.0,
    dampening: Share = 0.0,
    weight_decay: Amount = 0.0,
    nesterov: bool = False,
    first_step: bool = False,
    maximize: bool = False,
) -> list[Tensor]:
    """It takes the parameters, their gradients, and after the first step any velocities."""
    rates: Any = {"lr": lr, "momentum": momentum, "dampening": dampening, "nesterov": nesterov}
    rates |= {"weight_decay": weight_decay, "steps": _steps_of(implementation, tensors[0])}
    return _by_kind([sgd_step(*own, **rates) for own in _by_parameter(tensors, 3, maximize)])


def adamw(
    *tensors: Tensor,
    implementation: Implementation = "loop",
    lr: Amount = 0.1,
    beta1: Decay = 0.9,
    beta2: Decay = 0.999,
    eps: Amount = 1e-8,
    weight_decay: Amount = 0.01,
    step: Positive = 1,
    decoupled: bool = True,
    amsgrad: bool = False,
    maximize: bool = False,
) -> list[Tensor]:
    """It takes the parameters, their gradients, and each kind of state of `adam_step`."""
    rates: Any = {"lr": lr, "beta1": beta1, "beta2": beta2, "eps": eps, "decoupled": decoupled}
    rates |= {"weight_decay": weight_decay, "steps": _steps_of(implementation, tensors[0])}
    rates["step"] = tensors[0].tape.lift(step, wide(tensors[0]).dtype)
    return _by_kind([adam_step(*own, **rates) for own in _by_parameter(tensors, 5, maximize)])


def _steps_of(implementation: Implementation, like: Tensor) -> _Steps:
    """A loop and `foreach` store each step, and may round a rate to the parameters' dtype."""
    if implementation == "fused":
        return _in_one_kernel
    return lambda value, count: after_steps(value, like, count)


def _by_parameter(tensors: Sequence[Tensor], kinds: int, maximize: bool) -> list[Sequence[Tensor]]:
    """Return each parameter with its gradient and its states. One that is not given is None."""
    tensors = [-x if maximize and at // PARAMETERS == 1 else x for at, x in enumerate(tensors)]
    return [[*tensors[at::PARAMETERS], *[None] * kinds][:kinds] for at in range(PARAMETERS)]


def _by_kind(results: Sequence[Sequence[Tensor]]) -> list[Tensor]:
    return [x for kind in zip(*results, strict=True) for x in kind if x is not None]


def clip_grad_norm(
    *grads: Tensor,
    implementation: Literal["loop", "foreach"] = "loop",
    max_norm: Amount = 1.0,
    norm: Literal["l2", "l1", "max"] = "l2",
) -> list[Tensor]:
    """Return the gradients, and the norm that they had together."""
    order = {"l2": 2, "l1": 1, "max": np.inf}[norm]
    find_norm = partial(vector_norm, order=order, axis=None, keepdims=False)
    dtype = grads[0].dtype
    total = find_norm(np.stack([may_round(find_norm(wide(x)), dtype) for x in grads]))
    factor = after_steps(max_norm / (may_round(total, dtype) + 1e-6), grads[0], 3)
    return [*(wide(x) * np.minimum(factor, 1) for x in grads), total]


def clip_grad_value(
    *grads: Tensor, implementation: Literal["loop", "foreach"] = "loop", limit: Amount = 1.0
) -> list[Tensor]:
    return [np.clip(wide(x), -limit, limit) for x in grads]
