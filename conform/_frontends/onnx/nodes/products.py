"""Matrix products and convolutions."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from conform._formulas.common import Tensor, times, wide
from conform._formulas.convolution import convolve_transposed
from conform._formulas.products import add_bias, padded_conv
from conform._frontends.onnx.nodes.norms import by_channel
from conform._frontends.onnx.nodes.windows import Sliding
from conform._frontends.onnx.rules import require, rule
from conform.formats import is_float


def _widen(x: Tensor) -> Tensor:
    return wide(x) if is_float(x.dtype) else x


@rule("MatMul")
def matmul(a: Tensor, b: Tensor) -> Tensor:
    return _widen(a) @ _widen(b)


@rule("Gemm")
def gemm(
    a: Tensor,
    b: Tensor,
    c: Tensor = None,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    transA: int = 0,
    transB: int = 0,
) -> Tensor:
    require(a.ndim == b.ndim == 2 or not (transA or transB), "a transposed Gemm of more axes")
    product = matmul(a.T if transA else a, b.T if transB else b)
    return times(product, alpha) if c is None else add_bias(product, c, alpha, beta)


@rule("Einsum")
def einsum(*operands: Tensor, equation: str) -> Tensor:
    return np.einsum(equation, *map(_widen, operands))


@rule("Conv", unread="kernel_shape")
def conv(
    x: Tensor,
    w: Tensor,
    bias: Tensor = None,
    *,
    auto_pad: str = "NOTSET",
    dilations: Sequence[int] = (),
    group: int = 1,
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Tensor:
    steps = Sliding.of(x.shape[2:], w.shape[2:], auto_pad, dilations, pads, strides)
    y = padded_conv(_widen(x), _widen(w), groups=group, **vars(steps))
    return y if bias is None else add_bias(y, by_channel(bias, x), 1, 1)


@rule("ConvTranspose", unread="kernel_shape")
def conv_transpose(
    x: Tensor,
    w: Tensor,
    bias: Tensor = None,
    *,
    auto_pad: str = "NOTSET",
    dilations: Sequence[int] = (),
    group: int = 1,
    output_padding: Any = 0,
    output_shape: Sequence[int] = (),
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Tensor:
    steps = Sliding.of(x.shape[2:], w.shape[2:], "NOTSET", dilations, pads, strides)
    sizes, taps, before = np.array(x.shape[2:]), np.array(w.shape[2:]), np.array(steps.before)
    full = (sizes - 1) * steps.stride + output_padding + (taps - 1) * steps.dilation + 1
    plane = full - before - steps.after
    if output_shape or auto_pad.startswith("SAME"):
        plane = np.array(output_shape[-len(sizes) :]) if output_shape else sizes * steps.stride
        before = (np.maximum(full - plane, 0) + (auto_pad != "SAME_UPPER")) // 2
    y = convolve_transposed(
        wide(x),
        wide(w),
        tuple(plane.tolist()),
        stride=steps.stride,
        dilation=steps.dilation,
        padding=tuple(before.tolist()),
        groups=group,
    )
    return y if bias is None else add_bias(y, by_channel(bias, x), 1, 1)
