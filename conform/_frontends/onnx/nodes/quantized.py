"""Quantising, dequantising, and products of integers."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from conform._formulas.common import Tensor, either, may_round, wide
from conform._formulas.convolution import pad_last_axes
from conform._formulas.products import add_bias
from conform._frontends.onnx.nodes import products
from conform._frontends.onnx.nodes.elementwise import convert, declared_dtype
from conform._frontends.onnx.nodes.norms import by_channel
from conform._frontends.onnx.protos import to_dtype
from conform._frontends.onnx.rules import Call, require, rule
from conform.formats import as_dtype, is_float


def _spread(parameter: Tensor, x: Tensor, axis: int, block_size: int) -> Tensor:
    """Return scales or zero points in a shape that broadcasts over x."""
    if parameter.size == 1:
        return parameter.reshape(())
    if block_size:
        return np.take(parameter, np.arange(x.shape[axis]) // block_size, axis)
    return parameter.reshape(-1, *[1] * (x.ndim - 1 - axis % x.ndim))


def _saturate(steps: Tensor, zero: Tensor, dtype: Any) -> Tensor:
    limits = np.iinfo(dtype)
    shifted = np.rint(steps) if zero is None else np.rint(steps) + wide(zero)
    return np.clip(shifted, limits.min, limits.max).astype(dtype)


@rule("QuantizeLinear com.microsoft.QuantizeLinear", typed=True)
def quantize(
    x: Tensor,
    scale: Tensor,
    zero: Tensor = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
    saturate: int = 1,
) -> Tensor:
    dtype = as_dtype((to_dtype(output_dtype or 2) if zero is None else declared_dtype(zero)).name)
    steps = wide(x) / wide(_spread(scale, x, axis, block_size))
    steps = may_round(steps, scale.dtype) if scale.dtype.itemsize == 2 else steps
    zero = None if zero is None else _spread(zero, x, axis, block_size)
    if is_float(dtype):
        return convert(steps if zero is None else steps + wide(zero), dtype, saturate)
    return _saturate(steps, zero, dtype)


@rule("DequantizeLinear com.microsoft.DequantizeLinear", typed=True)
def dequantize(
    x: Tensor,
    scale: Tensor,
    zero: Tensor = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
) -> Tensor:
    steps = wide(x) if zero is None else wide(x) - wide(_spread(zero, x, axis, block_size))
    y = steps * wide(_spread(scale, x, axis, block_size))
    return y.astype(to_dtype(output_dtype) if output_dtype else scale.dtype)


@rule("DynamicQuantizeLinear", typed=True)
def quantize_dynamically(x: Tensor) -> Any:
    low, high = np.minimum(x.min(), 0), np.maximum(x.max(), 0)
    scale = np.where(high == low, 1, (high - low) / 255)
    zero = _saturate(-low / scale, None, np.uint8)
    return _saturate(x / scale, zero, np.uint8), scale, zero


def _centre(x: Tensor, zero: Tensor) -> Tensor:
    require(x.dtype.kind in "iu", "a quantised product of floats")
    return x.astype(np.int32) if zero is None else x.astype(np.int32) - zero.astype(np.int32)


def _by_row(parameter: Tensor) -> Tensor:
    return (
        parameter[:, None]
        if parameter is not None and parameter.shape[:1] > (1,) and parameter.ndim == 1
        else parameter
    )


@rule("MatMulInteger", typed=True)
def integer_matmul(a: Tensor, b: Tensor, a_zero: Tensor = None, b_zero: Tensor = None) -> Tensor:
    return _centre(a, _by_row(a_zero)) @ _centre(b, b_zero)


@rule("QLinearMatMul", typed=True)
def quantized_matmul(*operands: Tensor) -> Tensor:
    a, a_scale, a_zero, b, b_scale, b_zero, scale, zero = operands
    factor = _by_row(a_scale) * b_scale / scale
    return _saturate(wide(integer_matmul(a, b, a_zero, b_zero)) * wide(factor), zero, zero.dtype)


@rule("ConvInteger", typed=True, unread="kernel_shape")
def integer_conv(
    x: Tensor,
    w: Tensor,
    x_zero: Tensor = None,
    w_zero: Tensor = None,
    *,
    auto_pad: str = "NOTSET",
    dilations: Sequence[int] = (),
    group: int = 1,
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Tensor:
    x, w = _centre(x, x_zero), _centre(w, None if w_zero is None else _spread(w_zero, w, 0, 0))
    return products.conv(
        x, w, auto_pad=auto_pad, dilations=dilations, group=group, pads=pads, strides=strides
    )


@rule("QLinearConv", typed=True, unread="kernel_shape")
def quantized_conv(
    *operands: Tensor,
    auto_pad: str = "NOTSET",
    dilations: Sequence[int] = (),
    group: int = 1,
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Tensor:
    x, x_scale, x_zero, w, w_scale, w_zero, scale, zero, *bias = operands
    steps: Any = {"auto_pad": auto_pad, "dilations": dilations, "pads": pads, "strides": strides}
    total = integer_conv(x, w, x_zero, w_zero, group=group, **steps)
    total = total + by_channel(bias[0], x) if bias else total
    return _saturate(wide(total) * by_channel(x_scale * w_scale / scale, x), zero, zero.dtype)


@rule("com.microsoft.QLinearAdd com.microsoft.QLinearMul", typed=True)
def quantized_binary(*operands: Tensor, call: Call) -> Tensor:
    """Kernels fold the zero points of a sum into one constant, which may cancel."""
    a, a_scale, a_zero, b, b_scale, b_zero, scale = operands[:7]
    zero = operands[7] if operands[7:] else None
    if call.op.endswith("Mul"):
        steps = dequantize(a, a_scale, a_zero) * dequantize(b, b_scale, b_zero) / scale
    else:
        terms = [(a, a_scale, 1), (b, b_scale, 1), (a_zero, a_scale, -1), (b_zero, b_scale, -1)]
        steps = sum(wide(x) * (sign * own / scale) for x, own, sign in terms if x is not None)
    return _saturate(steps if zero is None else steps + wide(zero), None, a.dtype)


@rule("com.microsoft.QGemm", typed=True)
def quantized_gemm(
    *operands: Tensor, alpha: float = 1.0, transA: int = 0, transB: int = 0
) -> Tensor:
    a, a_scale, a_zero, b, b_scale, b_zero = operands[:6]
    bias, scale, zero = (*operands[6:], None, None, None)[:3]
    total = integer_matmul(a.T if transA else a, b.T if transB else b, a_zero, b_zero)
    y = wide(total if bias is None else total + bias) * (alpha * a_scale * b_scale)
    return y if scale is None or zero is None else _saturate(y / scale, zero, zero.dtype)


@rule("com.microsoft.QLinearGlobalAveragePool", typed=True)
def quantized_mean(*operands: Tensor, channels_last: int = 0) -> Tensor:
    x, x_scale, x_zero, scale, zero = operands
    axes = tuple(range(2 - channels_last, x.ndim - channels_last))
    mean = wide(_centre(x, x_zero)).mean(axes, keepdims=True)
    return _saturate(mean * (x_scale / scale), zero, zero.dtype)


@rule("com.microsoft.MatMulIntegerToFloat", typed=True)
def integer_matmul_to_float(
    a: Tensor,
    b: Tensor,
    a_scale: Tensor,
    b_scale: Tensor,
    a_zero: Tensor = None,
    b_zero: Tensor = None,
    bias: Tensor = None,
) -> Tensor:
    y = wide(integer_matmul(a, b, a_zero, b_zero)) * (wide(a_scale) * wide(b_scale))
    return (y if bias is None else add_bias(y, bias, 1, 1)).astype(a_scale.dtype)


@rule("com.microsoft.DynamicQuantizeMatMul")
def dynamic_matmul(
    a: Tensor, b: Tensor, b_scale: Tensor, b_zero: Tensor = None, bias: Tensor = None
) -> Tensor:
    a, a_scale, a_zero = quantize_dynamically(a)
    return integer_matmul_to_float(a, b, a_scale, b_scale, a_zero, b_zero, bias)


def _unpack(packed: Tensor, rows: int, bits: int) -> Tensor:
    """The first element is in the low bits of its byte."""
    shifts = np.arange(0, 8, bits, dtype=np.uint8)
    return ((packed.reshape(rows, -1, 1) >> shifts) & np.uint8(2**bits - 1)).reshape(rows, -1)


@rule("com.microsoft.MatMulNBits")
def matmul_n_bits(
    a: Tensor,
    b: Tensor,
    scales: Tensor,
    zeros: Tensor = None,
    groups: Tensor = None,
    bias: Tensor = None,
    *,
    K: int,
    N: int,
    block_size: int,
    bits: int = 4,
    accuracy_level: int = 0,
) -> Tensor:
    """`accuracy_level` names the narrowest type to which a kernel may round `a`."""
    require(groups is None and bits in (2, 4, 8), "MatMulNBits with g_idx, or with odd bits")
    scales = wide(scales).reshape(N, -1, 1)
    if zeros is not None:
        zeros = _unpack(zeros, N, bits) if zeros.dtype == np.uint8 else zeros.reshape(N, -1)
    zero = 2 ** (bits - 1) if zeros is None else wide(zeros[:, : scales.shape[1], None])
    steps = wide(_unpack(b, N, bits)).reshape(N, -1, block_size) - zero
    narrow = {2: as_dtype("f16"), 3: as_dtype("bf16")}.get(accuracy_level, a.dtype)
    weight = may_round((steps * scales).reshape(N, -1)[:, :K], narrow)
    x = _may_quantize(wide(a), block_size) if accuracy_level == 4 else may_round(a, narrow)
    return x @ weight.T if bias is None else add_bias(x @ weight.T, bias, 1, 1)


def _may_quantize(x: Tensor, block_size: int) -> Tensor:
    """Return x, off by up to half a step of int8 in each block of its last axis."""
    blocks = pad_last_axes(abs(x), [(0, -x.shape[-1] % block_size)])
    largest = blocks.reshape(*x.shape[:-1], -1, block_size).max(-1)
    half_step = np.repeat(largest, block_size, -1)[..., : x.shape[-1]] / 254
    return either(x - half_step, x + half_step)
