"""Matrix products, convolutions and triangular solves."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform._formulas.common import Tensor, wide
from conform._formulas.convolution import convolve
from conform._formulas.solves import solve_triangular
from conform._frontends.jax.primitives.movement import pad
from conform._frontends.jax.rules import Call, rule
from conform.formats import is_float
from conform.graph._tracer.traced import refuse


def _widen(x: Tensor, call: Call) -> Tensor:
    assert call.type
    return wide(x) if is_float(call.type.dtype) else x.astype(np.int64)


@rule("dot_general")
def dot_general(a: Tensor, b: Tensor, *, dimension_numbers: Any, call: Call) -> Tensor:
    assert call.type

    def as_matrices(x: Tensor, summed: Shape, batch: Shape) -> Tensor:
        free = [axis for axis in range(x.ndim) if axis not in (*summed, *batch)]
        sizes = [math.prod(x.shape[axis] for axis in axes) for axes in (free, summed)]
        x = _widen(x, call).transpose([*batch, *free, *summed])
        return x.reshape(*x.shape[: len(batch)], *sizes)

    left, right = map(as_matrices, (a, b), *dimension_numbers)
    return (left @ right.mT).reshape(call.type.shape)


@rule("conv_general_dilated")
def convolution(
    x: Tensor,
    w: Tensor,
    *,
    window_strides: Shape,
    padding: Sequence[Shape],
    lhs_dilation: Shape,
    rhs_dilation: Shape,
    dimension_numbers: Any,
    feature_group_count: int,
    batch_group_count: int,
    call: Call,
) -> Tensor:
    if batch_group_count != 1:
        refuse("there is no rule for a convolution with groups of images")
    of_x, of_w, of_result = dimension_numbers
    widths = [(*ends, step - 1) for ends, step in zip(padding, lhs_dilation, strict=True)]
    x = pad(_widen(x, call).transpose(of_x), 0, padding_config=[(0, 0, 0), (0, 0, 0), *widths])
    geometry: Any = {"stride": window_strides, "dilation": rhs_dilation, "padding": (0,)}
    result = convolve(x, _widen(w, call).transpose(of_w), groups=feature_group_count, **geometry)
    return result.transpose(np.argsort(of_result).tolist())


@rule("triangular_solve", unread="conjugate_a")
def triangular_solve(
    a: Tensor, b: Tensor, *, left_side: bool, lower: bool, transpose_a: bool, unit_diagonal: bool
) -> Tensor:
    a, lower = (a.mT, not lower) if transpose_a else (a, lower)
    return solve_triangular(a, b, lower=lower, left=left_side, unit_diagonal=unit_diagonal)
