"""A Program as an ONNX model."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np
import onnx
from onnx import helper

from conform import DType, Program, TensorType, Unsupported
from conform._data.blocks import MX
from conform.formats import as_dtype, format_of, is_float
from conform.program import BINARY_OPS, UNARY_OPS
from conform_onnx.builder import Builder, element
from conform_onnx.calls import own_call
from conform_onnx.primitives import PRIMITIVES, write_graph
from conform_stacks.graphs import route_note

_F32, _I32, _E8M0 = as_dtype("f32"), as_dtype("i32"), as_dtype("e8m0")
_E8M0_ROUND_MODES = {"up": "up", "down": "down", "toward-zero": "down"}
# What the checker says of an operator, attribute or type that an opset lacks. Any other complaint
# is about a graph that is wrong, and is an error.
_NOT_IN_OPSET = re.compile(
    "No Op registered for|Unrecognized attribute|has unsupported type|requires IR version"
)


def model_of(program: Program, opset: int) -> tuple[Any, str]:
    """The model and a note for `Evidence`, or `Unsupported` if this opset has no way to say it."""
    graph, note = Builder(program, opset), ""
    names = [f"input{index}" for index in range(len(program.inputs))]
    if program.is_composite and (call := own_call(program, opset)):
        written, note = call.write(graph, program, *names), route_note(call.operator)
        results = [written] if isinstance(written, str) else written
    elif program.is_composite:
        results, note = write_graph(graph, program.graph, *names), route_note(None)
    elif program.op in _BUILDERS:
        results = [_BUILDERS[program.op](graph, *names)]
    else:
        raise Unsupported(f"ONNX has no operator for {program.op}")
    inputs = list(map(_declared, names, program.inputs))
    outputs = list(map(_declared, results, program.outputs))
    model = helper.make_model_gen_version(
        helper.make_graph(graph.nodes, program.op, inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", opset)],
    )
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        if not _NOT_IN_OPSET.search(str(error)):
            raise
        raise Unsupported(f"not in ONNX opset {opset}: {str(error).splitlines()[0]}") from None
    return model, note


def _declared(name: str, tensor: TensorType) -> Any:
    return helper.make_tensor_value_info(name, element(tensor.dtype), tensor.shape)


def _cast(graph: Builder, x: str) -> str:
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


def _constant_cast(graph: Builder) -> str:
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


def _scaled_matmul(graph: Builder, a: str, b: str, scale_a: str, scale_b: str) -> str:
    product, result = _product(graph, a, b)
    scaled = graph.sources[2]
    if result != scaled:
        product = graph.cast(product, scaled)
    return graph.narrowed(graph.node("Mul", graph.node("Mul", product, scale_a), scale_b), scaled)


def _conv2d(graph: Builder, x: str, w: str) -> str:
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


def _attention(graph: Builder, *inputs: str) -> str:
    if graph.attrs["scale"] < 0:
        raise Unsupported("ONNX defines Attention by the square root of its scale")
    return graph.node(
        "Attention",
        *inputs,
        scale=float(graph.attrs["scale"]),
        is_causal=int(graph.attrs["causal"]),
        softmax_precision=element(max(_F32, graph.target, key=lambda dtype: dtype.itemsize)),
    )


def _reduce(graph: Builder, x: str) -> str:
    if graph.op == "sum":
        graph.require_accumulator(graph.sources[0])
    if graph.target != graph.sources[0]:
        raise Unsupported("the input and the result of an ONNX reduction have one type")
    return graph.reduced(graph.op, x, [graph.attrs["axis"]])


def _blocks(graph: Builder, elements: str, scales: str, axis: int) -> str:
    scales = graph.cast(scales, _F32)
    return graph.node("DequantizeLinear", elements, scales, axis=axis, block_size=MX.columns)


def _mx_matmul(graph: Builder, a: str, b: str, scale_a: str, scale_b: str) -> str:
    graph.require_accumulator(_F32)
    a, b = _blocks(graph, a, scale_a, 1), _blocks(graph, b, scale_b, 0)
    return graph.narrowed(graph.node("MatMul", a, b), _F32)


_BUILDERS: dict[str, Callable[..., str]] = {
    "cast": _cast,
    "constant_cast": _constant_cast,
    "convert": lambda graph, x: graph.cast(x, graph.target),
    "roundtrip": lambda graph, x: graph.cast(
        graph.cast(x, as_dtype(graph.attrs["via"])), graph.target
    ),
    "matmul": lambda graph, a, b: graph.narrowed(*_product(graph, a, b)),
    "scaled_matmul": _scaled_matmul,
    "conv2d": _conv2d,
    "attention": _attention,
    # These primitives do not read their node.
    **dict.fromkeys(
        BINARY_OPS + UNARY_OPS, lambda graph, *xs: PRIMITIVES[graph.op](graph, None, *xs)
    ),
    "sum": _reduce,
    "max": _reduce,
    "softmax": lambda graph, x: graph.node("Softmax", x, axis=graph.attrs["axis"]),
    "mx_dequantize": lambda graph, x, scales: graph.narrowed(_blocks(graph, x, scales, -1), _F32),
    "mx_matmul": _mx_matmul,
}
