"""Matrix products and convolutions, and the gradients of convolutions."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform._formulas.activations import gelu
from conform._formulas.common import Tensor, wide
from conform._formulas.convolution import (
    conv_geometry,
    convolve,
    convolve_transposed,
    filter_gradient,
    transposed_gradients,
)
from conform._formulas.products import add_bias
from conform._frontends.torch.rules import Call, rule
from conform.formats import is_float
from conform.graph._tracer.traced import allow_rounding, refuse


@rule("mm bmm _int_mm mv dot vdot")
def matmul(
    self: Tensor,
    mat2: Tensor = None,
    vec: Tensor = None,
    tensor: Tensor = None,
    other: Tensor = None,
) -> Tensor:
    b = next(x for x in (mat2, vec, tensor, other) if x is not None)
    return wide(self) @ wide(b) if is_float(b.dtype) else self.astype(np.int64) @ b.astype(np.int64)


@rule("addmm")
def addmm(self: Tensor, mat1: Tensor, mat2: Tensor, beta: Any, alpha: Any) -> Tensor:
    return add_bias(matmul(mat1, mat2), self, alpha, beta)


@rule("addmv")
def addmv(self: Tensor, mat: Tensor, vec: Tensor, beta: Any, alpha: Any) -> Tensor:
    return addmm(self, mat, vec, beta, alpha)


@rule("baddbmm")
def baddbmm(self: Tensor, batch1: Tensor, batch2: Tensor, beta: Any, alpha: Any) -> Tensor:
    return addmm(self, batch1, batch2, beta, alpha)


@rule("_addmm_activation", defines_nan=False)
def addmm_activation(
    self: Tensor, mat1: Tensor, mat2: Tensor, beta: Any, alpha: Any, use_gelu: bool, call: Call
) -> Tensor:
    return fused_activation(addmm(self, mat1, mat2, beta, alpha), use_gelu, call)


def fused_activation(x: Tensor, use_gelu: bool, call: Call) -> Tensor:
    """cuBLASLt and hipBLASLt have only the tanh form of GELU."""
    return (
        gelu(x, approximate="none" if call.device == "cpu" else "tanh")
        if use_gelu
        else np.maximum(x, 0)
    )


@rule("addbmm")
def addbmm(self: Tensor, batch1: Tensor, batch2: Tensor, beta: Any, alpha: Any) -> Tensor:
    total = allow_rounding(matmul(batch1, batch2).sum(0), self.dtype, "16-bit-atomics")
    return add_bias(total, self, alpha, beta)


@rule("_scaled_mm", unread="scale_result")
def scaled_mm(
    self: Tensor, mat2: Tensor, scale_a: Tensor, scale_b: Tensor, bias: Tensor, call: Call
) -> Tensor:
    by_tensor = scale_a.size == scale_b.size == 1
    by_row = (scale_a.shape, scale_b.shape) == ((len(self), 1), (1, mat2.shape[1]))
    if call.dtype.itemsize == 1 or scale_a.dtype != np.float32 or not (by_tensor or by_row):
        refuse("there is no rule for _scaled_mm with scales of blocks, or an FP8 result")
    product = matmul(self, mat2) * scale_a * scale_b
    return product if bias is None else add_bias(product, bias, 1, 1)


@rule("_weight_int8pack_mm")
def int8_weight_mm(self: Tensor, mat2: Tensor, scales: Tensor) -> Tensor:
    return wide(self) @ wide(mat2).T * wide(scales)


@rule("_grouped_mm", defines_nan=False)
def grouped_mm(self: Tensor, mat2: Tensor, offs: Tensor, call: Call) -> Tensor:
    """`offs` holds the end of each group, along the axis that an operand of two axes divides."""
    a, b = wide(self), wide(mat2)
    if offs is None:
        return a @ b
    size = len(a) if b.ndim == 3 else b.shape[1] if a.ndim == 3 else len(b)
    groups = (np.arange(size, like=a)[:, None] >= offs).sum(-1)
    inside = groups == np.arange(len(offs), like=a)[:, None]
    if a.ndim == b.ndim:
        return np.where(inside[:, None], a, 0) @ np.where(inside[..., None], b, 0)
    inside = inside[..., None] if b.ndim == 3 else inside[:, None]
    product = np.where(inside, a @ b, 0).sum(0)
    # Results that are in no group are left as they were allocated.
    left = call.returned(0)
    return product if left is None else np.where(inside.any(0), product, wide(left))


def _allow_sums_of_taps(y: Tensor, x: Tensor, call: Call) -> Tensor:
    """Without oneDNN, a CPU stores each tap's product, and adds those in the same dtype."""
    return allow_rounding(y, x.dtype, "16-bit-gradient-sums") if call.device == "cpu" else y


@rule("convolution _convolution", defines_nan=False, unread="output_padding")
def convolution(
    self: Tensor,
    weight: Tensor,
    bias: Tensor,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    transposed: bool,
    groups: int,
    call: Call,
) -> Tensor:
    rank = self.ndim - 2
    x, w = (wide(y) if is_float(y.dtype) else y for y in (self, weight))
    geometry = conv_geometry(rank, stride, padding, dilation, groups)
    y = (
        convolve_transposed(x, w, call.shape[2:], **geometry)
        if transposed
        else convolve(x, w, **geometry)
    )
    y = _allow_sums_of_taps(y, self, call) if transposed else y
    return y if bias is None else add_bias(y, bias.reshape(-1, *[1] * rank), 1, 1)


@rule("convolution_backward", defines_nan=False, unread="bias_sizes output_padding")
def convolution_backward(
    grad_output: Tensor,
    self: Tensor,
    weight: Tensor,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    transposed: bool,
    groups: int,
    output_mask: Sequence[bool],
    call: Call,
) -> Any:
    geometry = conv_geometry(self.ndim - 2, stride, padding, dilation, groups)
    grad, x, w = map(wide, (grad_output, self, weight))
    summed_in = self.dtype if call.device == "cpu" else None
    if transposed:
        for_x, for_w = transposed_gradients(grad, x, w, summed_in, **geometry)
    else:
        for_x = _allow_sums_of_taps(
            convolve_transposed(grad, w, x.shape[2:], **geometry), self, call
        )
        for_w = filter_gradient(x, grad, w.shape[2:], summed_in, **geometry)
    results = for_x, for_w, grad.sum((0, *range(2, x.ndim)))
    return [result if wanted else None for result, wanted in zip(results, output_mask, strict=True)]
