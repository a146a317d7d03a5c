"""ONNX's native operator for a whole op. An op with none that fits runs as primitives."""

import numpy as np
import onnx

from conform import Program
from conform._data.blocks import BLOCK_FORMATS, WHOLE
from conform.formats import as_dtype
from conform.program import BINARY_OPS, UNARY_OPS
from conform_onnx import ops
from conform_onnx.builder import Builder, element
from conform_onnx.layers import LAYERS
from conform_onnx.native import NativeCall, plain
from conform_onnx.primitives import PRIMITIVES
from conform_stacks.native_calls import has_one_dtype, is_filled, is_plain_attention

_F32 = as_dtype("f32")


def find_call(program: Program, opset: int) -> NativeCall | None:
    """Return the call that fits the program, if the opset has its operator."""
    call = CALLS.get(program.op)
    if call and call.operator and not onnx.defs.has(call.operator, opset):
        return None
    return call if call and call.fits(program) else None


def _gemm(b: Builder, x: str, weight: str, *bias: str) -> str:
    attrs, (*_, k), (output,) = b.attrs, b.program.inputs[0].shape, b.program.outputs
    rows = output.size // output.shape[-1]
    if attrs["full_bias"]:
        bias = tuple(b.reshaped(one, (rows, output.shape[-1])) for one in bias)
    factors = {name: float(attrs[name]) for name in ("alpha", "beta")}
    y = b.node("Gemm", b.reshaped(x, (rows, k)), weight, *bias, transB=1, **factors)
    match attrs["activation"]:
        case "relu":
            y = b.node("Relu", y)
        case "gelu" | "gelu-tanh" as form:
            y = b.node("Gelu", y, approximate="none" if form == "gelu" else "tanh")
        case "silu":
            y = b.node("Mul", y, b.node("Sigmoid", y))
    return b.reshaped(y, output.shape)


def _top_k(b: Builder, x: str) -> list[str]:
    """For `sort` too. TopK puts the first of equal elements first."""
    axis, largest = b.attrs["axis"], b.attrs["descending" if b.op == "sort" else "largest"]
    count = b.integers([b.program.outputs[0].shape[axis]])
    return b.nodes_of(2, "TopK", x, count, axis=axis, largest=int(largest))


def _gather(b: Builder, x: str, indices: str) -> str:
    axis, step = b.attrs["axis"], b.attrs["step"]
    if step > 1:
        x = b.sliced(x, axis, step - 1, b.program.inputs[0].shape[axis], step)
    return b.node("GatherElements", x, indices, axis=axis)


def _rope(b: Builder, x: str, positions: str, frequencies: str) -> str:
    """The operator takes tables of cosines and sines, and heads side by side."""
    (tokens, heads, size), dtype = b.program.inputs[0].shape, b.program.inputs[2].dtype
    angles = b.node("Mul", b.reshaped(b.cast(positions, dtype), (1, tokens, 1)), frequencies)
    rotated = b.node(
        "RotaryEmbedding",
        b.reshaped(x, (1, tokens, heads * size)),
        *(b.narrowed(b.node(function, angles), dtype) for function in ("Cos", "Sin")),
        interleaved=int(b.attrs["interleaved"]),
        num_heads=heads,
        rotary_embedding_dim=2 * b.attrs["pairs"],
    )
    return b.reshaped(rotated, (tokens, heads, size))


def _attention(b: Builder, *inputs: str) -> str:
    """`is_causal` is top-left, so any other triangle is a mask."""
    queries, keys, causal = b.program.sizes["L"], b.program.sizes["S"], b.attrs["causal"]
    if causal and queries != keys:
        inputs, causal = (*inputs, b.constant(np.tri(queries, keys, keys - queries, bool))), False
    factors = {"scale": float(b.attrs["scale"]), "softcap": float(b.attrs["soft_cap"])}
    return b.node(
        "Attention", *inputs, is_causal=int(causal), softmax_precision=element(_F32), **factors
    )


def _dequantized(b: Builder, name: str, elements: str, scales: str, *zero_points: str) -> str:
    fmt, scales = BLOCK_FORMATS[name], b.cast(scales, _F32)
    if fmt.columns != WHOLE:
        blocks = {"axis": 1, "block_size": fmt.columns}
        return b.node("DequantizeLinear", elements, scales, *zero_points, **blocks)
    return b.node("DequantizeLinear", elements, b.reshaped(scales, [-1] * fmt.rows), axis=0)


def _scaled_matmul(b: Builder, x: str, w: str, *scales: str) -> str:
    """A quantised weight alone is brought to the other operand's dtype."""
    operands, dtype = [x, w], _F32
    if "none" in (formats := [b.attrs["a_format"], b.attrs["b_format"]]):
        dtype = b.program.inputs[formats.index("none")].dtype
    for at, name in enumerate(formats):
        if name != "none":
            count = 1 + bool(BLOCK_FORMATS[name].unsigned_bits)
            operands[at] = b.cast(_dequantized(b, name, operands[at], *scales[:count]), dtype)
            scales = scales[count:]
    return b.narrowed(b.node("MatMul", operands[0], b.node("Transpose", operands[1])), dtype)


def _dequantizes(program: Program) -> bool:
    """DequantizeLinear has one level of scale, and blocks along one axis."""
    names = [value for key, value in program.attrs.items() if key.endswith("_format")]
    formats = [BLOCK_FORMATS[name] for name in names if name != "none"]
    if "none" in names and program.inputs[names.index("none")].dtype != program.outputs[0].dtype:
        return False
    fits = all(fmt.rows <= 1 and not fmt.tensor_scale for fmt in formats)
    return bool(formats) and fits and is_filled(program)


CALLS = {
    "cast": NativeCall("", ops.write_cast),
    "constant_cast": NativeCall("", ops.write_constant_cast),
    "convert": NativeCall("", lambda b, x: b.cast(x, b.target)),
    "roundtrip": NativeCall("", ops.write_roundtrip),
    "mx_dequantize": NativeCall("", ops.write_mx_dequantize),
    # These primitives do not read their node.
    **dict.fromkeys(
        BINARY_OPS + UNARY_OPS, NativeCall("", lambda b, *xs: PRIMITIVES[b.op](b, None, *xs))
    ),
    "sum": NativeCall("", ops.write_reduce),
    "max": NativeCall("", ops.write_reduce),
    "softmax": NativeCall("", lambda b, x: b.node("Softmax", x, axis=b.attrs["axis"])),
    "matmul": NativeCall("", ops.write_matmul),
    "scaled_matmul": NativeCall("", ops.write_scaled_matmul),
    "mx_matmul": NativeCall("", ops.write_mx_matmul),
    "conv2d": NativeCall("", ops.write_conv2d),
    "attention": NativeCall("", ops.write_attention),
    "rms_norm": plain("RMSNormalization", has_one_dtype, epsilon="eps"),
    "layer_norm": plain("LayerNormalization", has_one_dtype, epsilon="eps"),
    "log_softmax": plain("LogSoftmax", has_one_dtype, axis="axis"),
    "gelu": plain("Gelu", has_one_dtype, approximate="approximate"),
    "linear": NativeCall(
        "Gemm", _gemm, lambda program: has_one_dtype(program) and is_filled(program)
    ),
    "rope": NativeCall("RotaryEmbedding", _rope, is_filled),
    "general_attention": NativeCall(
        "Attention", _attention, lambda x: is_plain_attention(x) and x.attrs["scale"] > 0
    ),
    "block_dequantize": NativeCall(
        "DequantizeLinear",
        lambda b, *inputs: b.narrowed(_dequantized(b, b.attrs["block_format"], *inputs), _F32),
        _dequantizes,
    ),
    "block_scaled_matmul": NativeCall("DequantizeLinear", _scaled_matmul, _dequantizes),
    **LAYERS,
    "sort": NativeCall("TopK", _top_k),
    "top_k": NativeCall("TopK", _top_k),
    "gather": NativeCall("GatherElements", _gather, lambda program: program.attrs["along"]),
    "scatter_add": NativeCall(
        "ScatterElements",
        lambda b, *inputs: b.node(
            "ScatterElements", *inputs, axis=b.attrs["axis"], reduction="add"
        ),
        # It adds in the type of its operands.
        lambda program: program.attrs["along"] and program.outputs[0].dtype.itemsize >= 4,
    ),
}
