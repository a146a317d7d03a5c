"""Casts, products, attention and reductions as ONNX nodes."""

from typing import Any

import numpy as np

from conform import DType, Unsupported
from conform._data.blocks import MX
from conform.formats import as_dtype, format_of, is_float
from conform_onnx.builder import Builder, element

_F32, _I32, _E8M0 = as_dtype("f32"), as_dtype("i32"), as_dtype("e8m0")
_E8M0_ROUND_MODES = {"up": "up", "down": "down", "toward-zero": "down"}


def write_cast(graph: Builder, x: str) -> str:
    rounding, saturate = graph.attrs["rounding"], graph.attrs["saturate"]
    target = format_of(graph.target)
    attributes: dict[str, Any] = {}
    if graph.target == _E8M0 and rounding in _E8M0_ROUND_MODES:
        attributes["round_mode"] = _E8M0_ROUND_MODES[rounding]
    elif rounding != "nearest-even":
        raise Unsupported("Cast has directed rounding only for e8m0")
    if saturate is not None and target.bits == 8:
        attributes["saturate"] = int(saturate)
    elif saturate and target.bits > 8:
        raise Unsupported("Cast saturates only to 8-bit floats")
    return graph.cast(x, graph.target, **attributes)


def write_constant_cast(graph: Builder) -> str:
    source = format_of(graph.attrs["source"])
    values = np.array(graph.attrs["codes"], source.code_dtype).view(source.dtype)
    return graph.cast(graph.constant(values), graph.target)


def _operands(graph: Builder, a: str, b: str) -> tuple[str, str, DType]:
    """The operands of a MatMul or Conv, and the type of its result."""
    left, right = graph.sources[:2]
    if not is_float(left) and not is_float(right):
        result = _I32 if left.itemsize == 1 else left
    elif left.itemsize == right.itemsize == 1:
        # ONNX's form of an FP8 product, which providers with FP8 units match and fuse.
        one = graph.constant(np.ones((), _F32))
        a, b = (graph.node("DequantizeLinear", operand, one) for operand in (a, b))
        result = _F32
    elif left == right and (graph.target == left or graph.target.itemsize < left.itemsize >= 4):
        result = left
    else:
        raise Unsupported("the operands and the result of an ONNX product have one float type")
    graph.require_accumulator(result)
    return a, b, result


def _product(graph: Builder, a: str, b: str) -> tuple[str, DType]:
    a, b, result = _operands(graph, a, b)
    swap = [*range(graph.rank - 2), graph.rank - 1, graph.rank - 2]
    if graph.attrs.get("transpose_a"):
        a = graph.node("Transpose", a, perm=swap)
    if graph.attrs.get("transpose_b"):
        b = graph.node("Transpose", b, perm=swap)
    on_bytes = result == _I32 and graph.sources[0].itemsize == 1
    return graph.node("MatMulInteger" if on_bytes else "MatMul", a, b), result


def write_scaled_matmul(graph: Builder, a: str, b: str, scale_a: str, scale_b: str) -> str:
    product, result = _product(graph, a, b)
    scaled = graph.sources[2]
    if result != scaled:
        product = graph.cast(product, scaled)
    return graph.narrowed(graph.node("Mul", graph.node("Mul", product, scale_a), scale_b), scaled)


def write_conv2d(graph: Builder, x: str, w: str) -> str:
    attrs = graph.attrs
    x, w, result = _operands(graph, x, w)
    if attrs["layout"] == "nhwc":
        x = graph.node("Transpose", x, perm=[0, 3, 1, 2])
        w = graph.node("Transpose", w, perm=[3, 2, 0, 1])
    y = graph.node(
        "Conv" if is_float(result) else "ConvInteger",
        x,
        w,
        strides=attrs["stride"],
        pads=attrs["padding"] * 2,
        dilations=attrs["dilation"],
        group=attrs["groups"],
    )
    if attrs["layout"] == "nhwc":
        y = graph.node("Transpose", y, perm=[0, 2, 3, 1])
    return graph.narrowed(y, result)


def write_attention(graph: Builder, *inputs: str) -> str:
    if graph.attrs["scale"] < 0:
        raise Unsupported("ONNX defines Attention by the square root of its scale")
    return graph.node(
        "Attention",
        *inputs,
        scale=float(graph.attrs["scale"]),
        is_causal=int(graph.attrs["causal"]),
        softmax_precision=element(max(_F32, graph.target, key=lambda dtype: dtype.itemsize)),
    )


def write_reduce(graph: Builder, x: str) -> str:
    if graph.op == "sum":
        graph.require_accumulator(graph.sources[0])
    if graph.target != graph.sources[0]:
        raise Unsupported("the input and the result of an ONNX reduction have one type")
    return graph.reduced(graph.op, x, [graph.attrs["axis"]])


def _blocks(graph: Builder, elements: str, scales: str, axis: int) -> str:
    scales = graph.cast(scales, _F32)
    return graph.node("DequantizeLinear", elements, scales, axis=axis, block_size=MX.columns)


def write_mx_matmul(graph: Builder, a: str, b: str, scale_a: str, scale_b: str) -> str:
    graph.require_accumulator(_F32)
    a, b = _blocks(graph, a, scale_a, 1), _blocks(graph, b, scale_b, 0)
    return graph.narrowed(graph.node("MatMul", a, b), _F32)


def write_matmul(graph: Builder, a: str, b: str) -> str:
    return graph.narrowed(*_product(graph, a, b))


def write_roundtrip(graph: Builder, x: str) -> str:
    return graph.cast(graph.cast(x, as_dtype(graph.attrs["via"])), graph.target)


def write_mx_dequantize(graph: Builder, x: str, scales: str) -> str:
    return graph.narrowed(_blocks(graph, x, scales, -1), _F32)
