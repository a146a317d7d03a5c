"""Fused optimizers, and the steps of gradient scaling. They update lists of tensors."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from conform._formulas.common import Tensor, may_round, wide
from conform._formulas.optimizers import adam_step, sgd_step
from conform._frontends.torch.rules import rule
from conform.graph._tracer.traced import Traced


def _unscale(grad: Tensor, maximize: bool, grad_scale: Tensor, found_inf: Tensor) -> Tensor:
    """Return the gradient to step by. A scaled one is stored again without its scale."""
    value = wide(grad)
    if grad_scale is not None:
        value = may_round(value / grad_scale.reshape(()), grad.dtype)
        _update([grad], [value], found_inf)
    return -value if maximize else value


def _update(states: Sequence[Tensor], values: Sequence[Tensor], found_inf: Tensor) -> None:
    """A step is skipped if a gradient was not finite."""
    for state, value in zip(states, values, strict=True):
        if state is not None:
            skipped = found_inf is not None and found_inf.reshape(()) == 1
            state.assign(value if skipped is False else np.where(skipped, wide(state), value))


def _rate(lr: Any) -> Any:
    return wide(lr).reshape(()) if isinstance(lr, Traced) else lr


def _adam(
    decoupled: bool,
    self: list[Tensor],
    grads: list[Tensor],
    exp_avgs: list[Tensor],
    exp_avg_sqs: list[Tensor],
    max_exp_avg_sqs: list[Tensor],
    state_steps: list[Tensor],
    lr: Any,
    beta1: float,
    beta2: float,
    weight_decay: float,
    eps: float,
    amsgrad: bool,
    maximize: bool,
    grad_scale: Tensor,
    found_inf: Tensor,
) -> None:
    rates = {"lr": _rate(lr), "beta1": beta1, "beta2": beta2, "weight_decay": weight_decay}
    for at, parameter in enumerate(self):
        grad = _unscale(grads[at], maximize, grad_scale, found_inf)
        average, square, peak = (
            exp_avgs[at],
            exp_avg_sqs[at],
            max_exp_avg_sqs[at] if amsgrad else None,
        )
        values = adam_step(
            parameter,
            grad,
            average,
            square,
            peak,
            state_steps[at],
            **rates,
            eps=eps,
            decoupled=decoupled,
        )
        _update((parameter, average, square, peak), values, found_inf)


rule("_fused_adam", defines_nan=False)(partial(_adam, False))
rule("_fused_adamw", defines_nan=False)(partial(_adam, True))


@rule("_fused_sgd", defines_nan=False)
def fused_sgd(
    self: list[Tensor],
    grads: list[Tensor],
    momentum_buffer_list: list[Tensor],
    weight_decay: float,
    momentum: float,
    lr: Any,
    dampening: float,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    grad_scale: Tensor,
    found_inf: Tensor,
) -> None:
    rates: Any = {"momentum": momentum, "dampening": dampening, "weight_decay": weight_decay}
    for at, parameter in enumerate(self):
        grad = _unscale(grads[at], maximize, grad_scale, found_inf)
        velocity = momentum_buffer_list[at] if momentum else None
        before = None if is_first_step else velocity
        values = sgd_step(parameter, grad, before, lr=_rate(lr), nesterov=nesterov, **rates)
        _update((parameter, velocity), values, found_inf)


@rule("_amp_foreach_non_finite_check_and_unscale")
def check_and_unscale(self: list[Tensor], found_inf: Tensor, inv_scale: Tensor) -> None:
    for grad in self:
        found_inf.assign(np.where(np.isfinite(grad).all(), found_inf, 1))
        grad.assign(wide(grad) * inv_scale.reshape(()))


@rule("_amp_update_scale")
def update_scale(
    self: Tensor,
    growth_tracker: Tensor,
    found_inf: Tensor,
    scale_growth_factor: float,
    scale_backoff_factor: float,
    growth_interval: int,
) -> Tensor:
    failed, grows = found_inf != 0, growth_tracker + 1 == growth_interval
    growth_tracker.assign(
        np.where(failed | grows, 0, growth_tracker + 1).reshape(growth_tracker.shape)
    )
    grown = np.where(grows, self * scale_growth_factor, self)
    return np.where(failed, self * scale_backoff_factor, grown)
