"""Sums, moments, the maximum and the softmax along an axis."""

import numpy as np

from conform._formulas import norms
from conform._formulas.common import Natural, Tensor, wide, widen_for
from conform.formats import DTypeName
from conform.graph._tracer.traced import with_gradient


def total(x: Tensor, *, axis: int = 0, accumulator: DTypeName = "float32") -> Tensor:
    (x,) = widen_for(accumulator, x)
    return x.apply("sum", axes=(axis % x.ndim,), accumulator=accumulator)


def maximum(x: Tensor, *, axis: int = 0) -> Tensor:
    return x.max(axis)


def softmax(x: Tensor, *, axis: int = 0) -> Tensor:
    return norms.softmax(x, axis=axis)


def mean(x: Tensor, *, axis: int = -1) -> Tensor:
    return wide(x).mean(axis)


def variance(x: Tensor, *, axis: int = -1, correction: Natural = 1) -> Tensor:
    def backward(grad: Tensor) -> list[Tensor]:
        centred = wide(x) - norms.after_steps(wide(x).mean(axis, keepdims=True), x, 1)
        factor = np.expand_dims(grad, axis) * (2 / (x.shape[axis] - correction))
        return [norms.after_steps(centred * factor, x, 3)]

    return with_gradient(wide(x).var(axis, ddof=correction), [x], backward)


def expert_sum(parts: Tensor, weights: Tensor) -> Tensor:
    return (wide(parts) * wide(weights)[..., None]).sum(1)
