"""The sum, the maximum and the softmax along an axis."""

from conform._formulas import norms
from conform._formulas.common import Tensor, widen_for
from conform.formats import DTypeName


def total(x: Tensor, *, axis: int = 0, accumulator: DTypeName = "float32") -> Tensor:
    (x,) = widen_for(accumulator, x)
    return x.apply("sum", axes=(axis % x.ndim,), accumulator=accumulator)


def maximum(x: Tensor, *, axis: int = 0) -> Tensor:
    return x.max(axis)


def softmax(x: Tensor, *, axis: int = 0) -> Tensor:
    return norms.softmax(x, axis=axis)
