"""Losses. For those of class labels, the classes lie along `axis`, or else the second axis."""

from functools import partial
from typing import Any, Literal, TypeAlias

import numpy as np

from conform._formulas.activations import softplus, stored_step
from conform._formulas.common import INEXACT_ONE, Share, Tensor, wide
from conform._formulas.norms import after_steps, by_channel, log_softmax
from conform.graph._tracer.traced import allow_rounding, with_gradient

Reduction: TypeAlias = Literal["mean", "sum", "none"]


def _weigh_labels(x: Tensor, labels: Tensor, weight: Tensor, ignored: int, axis: int) -> Tensor:
    """Return, in x's shape, each label's weight at its class and zero elsewhere."""
    trailing = [1] * (x.ndim - 1 - axis)
    classes = np.arange(x.shape[axis], like=x).reshape(-1, *trailing)
    labels = np.expand_dims(labels.astype(np.int64), axis)
    weight = np.ones((), wide(x).dtype) if weight is None else wide(weight).reshape(-1, *trailing)
    return np.where((labels == classes) & (labels != ignored), weight, 0)


def nll_loss(
    x: Tensor, labels: Tensor, weight: Tensor, *, reduction: str, ignored: int, axis: int
) -> tuple[Tensor, Tensor]:
    """Return the negative log-likelihood, and the total weight of the labels that count.

    `reduction` is "none", "sum" or "mean".
    """
    counted = labels != ignored
    classes = np.where(counted, labels.astype(np.int64), 0)
    picked = np.take_along_axis(x, np.expand_dims(classes, axis), axis).squeeze(axis)
    weights = np.where(
        counted, np.ones((), wide(x).dtype) if weight is None else wide(weight)[classes], 0
    )
    losses = _stored(np.where(counted, -wide(picked) * weights, 0), x)
    total = _stored(weights.sum(), x)
    loss = losses if reduction == "none" else _stored(losses.sum(), x)
    loss = loss / total if reduction == "mean" else loss

    def backward(grad: Tensor) -> list[Tensor]:
        settings: Any = {"reduction": reduction, "ignored": ignored, "axis": axis}
        return [nll_loss_backward(grad, x, labels, weight, total, **settings)]

    return with_gradient(loss, [x], backward), total


def nll_loss_backward(
    grad: Tensor,
    x: Tensor,
    labels: Tensor,
    weight: Tensor,
    total: Tensor,
    *,
    reduction: str,
    ignored: int,
    axis: int,
) -> Tensor:
    """`total` is the total weight that `nll_loss` gave."""
    weights = _weigh_labels(x, labels, weight, ignored, axis)
    grad = np.expand_dims(wide(grad), axis) if reduction == "none" and x.ndim > 1 else wide(grad)
    grad = _stored(grad / wide(total), x) if reduction == "mean" else grad
    return np.where(weights != 0, -grad * weights, 0)


def label_loss(
    x: Tensor,
    labels: Tensor,
    class_weight: Tensor = None,
    *,
    rank: Literal[0, 1, 2] = 0,
    reduction: Reduction = "mean",
    ignore_index: int = -100,
) -> Tensor:
    """The loss that `nll_loss` gives, without the total weight."""
    return nll_loss(x, labels, class_weight, reduction=reduction, ignored=ignore_index, axis=1)[0]


def cross_entropy(
    x: Tensor,
    labels: Tensor,
    class_weight: Tensor = None,
    *,
    rank: Literal[0, 1, 2] = 0,
    reduction: Reduction = "mean",
    ignore_index: int = -100,
    label_smoothing: Share = 0.0,
) -> Tensor:
    logs = log_softmax(x, axis=1).astype(x.dtype)
    loss, total = nll_loss(
        logs, labels, class_weight, reduction=reduction, ignored=ignore_index, axis=1
    )
    if not label_smoothing:
        return loss
    terms = wide(logs)
    if class_weight is not None:
        terms = stored_step(terms * wide(*by_channel(x, class_weight)), x)
    smooth = np.where(labels != ignore_index, stored_step(-terms.sum(1), x), 0)
    smooth = smooth if reduction == "none" else stored_step(smooth.sum(), x)
    smooth = stored_step(smooth / total, x) if reduction == "mean" else smooth
    kept = stored_step(stored_step(loss, x) * (1 - label_smoothing), x)
    return kept + stored_step(smooth * (label_smoothing / x.shape[1]), x)


def mse_loss(x: Tensor, target: Tensor, *, reduction: Reduction = "mean") -> Tensor:
    error = stored_step(wide(x) - wide(target), x)

    def backward(grad: Tensor) -> list[Tensor]:
        slope = after_steps(error * _spread(grad, x, reduction) * 2, x, 2)
        return [slope, -slope]

    return with_gradient(_reduce(np.square(error), x, reduction), [x, target], backward)


def bce_with_logits(
    x: Tensor, target: Tensor, pos_weight: Tensor = None, *, reduction: Reduction = "mean"
) -> Tensor:
    """In the form that kernels use, which cancels where x is far below zero and the target is 0."""
    from scipy.special import expit

    step, target = partial(stored_step, x=x), wide(target)
    of_positive = step(softplus(-wide(x)) * INEXACT_ONE)
    if pos_weight is not None:
        of_positive = step(of_positive * step(step(step(wide(pos_weight) - 1) * target) + 1))
    losses = step(step(1 - target) * wide(x)) + of_positive

    def backward(grad: Tensor) -> list[Tensor]:
        chance, wanted = step(expit(wide(x))), target
        if pos_weight is not None:
            wanted = step(wide(pos_weight) * target)
            chance = step(chance * step(step(wanted + 1) - target))
        return [after_steps((chance - wanted) * _spread(grad, x, reduction), x, 2)]

    return with_gradient(_reduce(losses, x, reduction), [x], backward)


def _spread(grad: Tensor, x: Tensor, reduction: Reduction) -> Tensor:
    """Return the gradient of each element's loss, given that of `_reduce`."""
    return grad / x.size if reduction == "mean" else grad


def _reduce(losses: Tensor, x: Tensor, reduction: Reduction) -> Tensor:
    if reduction == "none":
        return losses
    total = stored_step(losses, x).sum()
    return total if reduction == "sum" else stored_step(total, x) / x.size


def _stored(step: Tensor, x: Tensor) -> Tensor:
    return allow_rounding(step, x.dtype, "16-bit-loss")
