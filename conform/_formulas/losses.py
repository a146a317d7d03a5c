"""The loss of class labels, and its gradient. The classes lie along `axis`."""

from typing import Any

import numpy as np

from conform._formulas.common import Tensor, wide
from conform.graph._tracer.traced import allow_rounding, with_gradient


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


def _stored(step: Tensor, x: Tensor) -> Tensor:
    return allow_rounding(step, x.dtype, "16-bit-loss")
