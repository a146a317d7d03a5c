"""The layers of an .onnx file."""

import itertools
import math
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from conform import TensorType
from conform.formats import is_float
from conform_probes.models.draft import UNTRANSLATED, Draft, NotExpressed
from conform_probes.models.layers import Layer, add_node
from conform_probes.models.readers.onnx_shapes import (
    COUNTED_AXIS,
    COUNTING_OPS,
    OnnxNode,
    dynamic_axes,
    load,
    typed_nodes,
)
from conform_probes.models.sizes import Sizes, chosen_sizes

_MOVES = (
    *("Reshape", "Transpose", "Concat", "Split", "Slice", "Squeeze", "Unsqueeze", "Flatten"),
    *("Expand", "Tile", "Pad", "Trilu", "Identity", "Dropout", "DepthToSpace", "SpaceToDepth"),
    *("Equal", "Less", "LessOrEqual", "Greater", "GreaterOrEqual", "IsNaN", "NonZero"),
    *("Shape", "Size", "Constant", "ConstantOfShape", "Range", "Where"),
)
# These are not passed over when all their tensors are integers.
_PRODUCTS = "MatMul|Gemm|Einsum|Conv"
_ELEMENTWISE = {
    **{
        name: name.lower()
        for name in (
            *("Add", "Pow", "Sqrt", "Exp", "Log", "Sin", "Cos", "Sinh", "Tanh", "Atan", "Erf"),
            *("Sigmoid", "Abs", "Reciprocal", "Floor", "Ceil", "Relu", "Softplus"),
        )
    },
    "Sub": "subtract",
    "Mul": "multiply",
    "Div": "divide",
    "Mod": "fmod",
    "Neg": "negative",
    "Max": "maximum",
    "Min": "minimum",
    "Round": "rint",
}
# Ops that ONNX does not define, and that mean the same wherever they occur.
_CUSTOM = ("Gelu", "SimplifiedLayerNormalization", "LayerNormalization")
# The attributes that each op's translator reads, or that only shape its output.
_WINDOW = "auto_pad dilations kernel_shape pads strides"
_ATTRIBUTES = {
    "Gemm": "transB",
    **dict.fromkeys(("Conv", "ConvInteger"), f"{_WINDOW} group"),
    "MaxPool": _WINDOW,
    "Attention": "is_causal scale",
    **dict.fromkeys(("Softmax", "LogSoftmax", "Gather", "GatherElements"), "axis"),
    **dict.fromkeys(("ReduceSum", "ReduceMean", "ReduceMax"), "axes keepdims noop_with_empty_axes"),
    **dict.fromkeys(("LayerNormalization", "RMSNormalization"), "axis epsilon stash_type"),
    "SimplifiedLayerNormalization": "axis epsilon stash_type",
    "BatchNormalization": "epsilon momentum",
    "Gelu": "approximate",
    "LeakyRelu": "alpha",
    "Clip": "min max",
    "Mod": "fmod",
    "Cast": "to saturate",
    "ArgMax": "axis keepdims",
    "TopK": "axis largest",
}


def read_onnx(path: Path, given: Sizes, draft: Draft) -> None:
    model = load(path)
    usual = {name: _usual_size(name) for name in dynamic_axes(model)}
    if any(x.op_type in COUNTING_OPS for x in model.graph.node):
        nodes = typed_nodes(model, path.parent, usual)
        if COUNTED_AXIS in given or any(
            x.op in COUNTING_OPS and all(x.inputs) and not x.output for x in nodes
        ):
            usual[COUNTED_AXIS] = _usual_size(COUNTED_AXIS)
    sizes = chosen_sizes({name: (size,) for name, size in usual.items()}, given, draft, least=0)
    for point in itertools.product(*sizes.values()):
        for node in typed_nodes(model, path.parent, dict(zip(sizes, point, strict=True))):
            add_node(draft, node.op, partial(_layer, node))


def _usual_size(axis: str) -> int:
    name = axis.lower()
    if "batch" in name or name in ("n", "b") or name.endswith(".0"):
        return 1
    return 3 if "channel" in name else 224 if "height" in name or "width" in name else 128


def _layer(node: OnnxNode) -> Layer | None:
    if node.op in _MOVES and not (node.op == "Dropout" and _is_training(node)):
        return None
    if node.op in ("If", "Loop", "Scan"):
        raise NotExpressed("the graphs inside it are not read")
    floats = any(is_float(x.dtype) for x in (*node.inputs, node.output) if x)
    if node.complete and not (floats or node.custom or re.search(_PRODUCTS, node.op)):
        return None
    if node.op not in _ELEMENTWISE.keys() | _TRANSLATORS.keys() or (
        node.custom and node.op not in _CUSTOM
    ):
        raise NotExpressed(UNTRANSLATED)
    if not (node.complete and node.output):
        raise NotExpressed("its shapes follow from an unknown op, or from sizes that do not fit")
    _check_all_is_read(node)
    if node.op in _ELEMENTWISE:
        return Layer(_ELEMENTWISE[node.op], _operands(node), node.output)
    kind, operands, attrs = _TRANSLATORS[node.op](node, [x for x in node.inputs if x])
    return Layer(kind, operands, node.output, attrs)


def _is_training(dropout: OnnxNode) -> bool:
    mode = dropout.values[2] if any(dropout.inputs[2:]) else False
    return mode is None or bool(mode)


def _check_all_is_read(node: OnnxNode) -> None:
    """An attribute at its default changes nothing. Any other must be one that is translated."""
    for name, value in node.attrs.items():
        if name not in _ATTRIBUTES.get(node.op, "").split() and value != node.defaults.get(name):
            raise NotExpressed(f"its attribute {name} is not read")
    if node.op == "Mod" and not node.attrs.get("fmod"):
        raise NotExpressed("its result has the divisor's sign")
    if node.op in ("Max", "Min") and len(node.inputs) != 2:
        raise NotExpressed("it does not have two inputs")
    if node.used_outputs and node.op != "TopK":
        raise NotExpressed("only its first output is read, and the model uses another")


def _operands(node: OnnxNode) -> list[Any]:
    """With each constant scalar as a number, in as few digits as keep its value."""
    return [
        x if value is None or value.size != 1 else float(str(value.flat[0]))
        for x, value in zip(node.inputs, node.values, strict=True)
    ]


def _constant(node: OnnxNode, position: int) -> list[int]:
    if (value := node.values[position]) is None:
        raise NotExpressed(f"its input {position} is not a constant")
    return list(value.ravel().tolist())


def _number(node: OnnxNode, name: str, default: float) -> float:
    """A float attribute is stored in float32."""
    return float(f"{node.attrs.get(name, default):.7g}")


_Tensors = list[TensorType]
_Parts = tuple[str, list[Any], dict[str, Any]]


def _gemm(node: OnnxNode, x: _Tensors) -> _Parts:
    columns = x[1].shape[0 if node.attrs.get("transB") else 1]
    if x[2:] and x[2].shape[-2:] not in ((columns,), (1, columns)):
        raise NotExpressed("its input C is not one bias for each column")
    by_columns = not node.attrs.get("transB")
    weight = TensorType(x[1].dtype, x[1].shape[:: -1 if by_columns else 1])
    return "linear", [x[0], weight, *x[2:]], {"by_columns": by_columns}


def _windows(node: OnnxNode, x: TensorType, window: tuple[int, ...]) -> dict[str, Any]:
    rank, mode = len(window), node.attrs.get("auto_pad", b"NOTSET")
    stride, dilation = (
        tuple(node.attrs.get(name, [1] * rank)) for name in ("strides", "dilations")
    )
    pads = tuple(node.attrs.get("pads", [0] * 2 * rank))
    if mode.startswith(b"SAME"):
        axes = zip(x.shape[2:], window, stride, dilation, strict=True)
        totals = [max((-(-n // s) - 1) * s + d * (k - 1) + 1 - n, 0) for n, k, s, d in axes]
        before = [(total + (mode == b"SAME_LOWER")) // 2 for total in totals]
        pads = (*before, *(total - low for total, low in zip(totals, before, strict=True)))
    return {"before": pads[:rank], "after": pads[rank:], "stride": stride, "dilation": dilation}


def _conv(node: OnnxNode, x: _Tensors) -> _Parts:
    groups = node.attrs.get("group", 1)
    return "conv", x, _windows(node, x[0], x[1].shape[2:]) | {"groups": groups}


def _max_pool(node: OnnxNode, x: _Tensors) -> _Parts:
    window = tuple(node.attrs["kernel_shape"])
    steps = _windows(node, x[0], window)
    if steps["before"] != steps["after"] or max(steps["dilation"]) > 1:
        raise NotExpressed("it has unequal padding or dilation")
    return "max_pool", x, {"window": window, "stride": steps["stride"], "padding": steps["before"]}


def _softmax(kind: str, node: OnnxNode, tensors: _Tensors) -> _Parts:
    (x,), axis = tensors, node.attrs.get("axis", -1 if node.version >= 13 else 1)
    if node.version < 13:  # all the axes from `axis` on are one
        x, axis = TensorType(x.dtype, (*x.shape[:axis], math.prod(x.shape[axis:]))), -1
    return kind, [x], {"axes": (axis,)} if kind == "softmax" else {"axis": axis}


def _reduce(kind: str, node: OnnxNode, x: _Tensors) -> _Parts:
    axes = node.attrs.get("axes", _constant(node, 1) if x[1:] else ())
    if not axes and node.attrs.get("noop_with_empty_axes"):
        raise NotExpressed("it reduces nothing, by noop_with_empty_axes")
    return kind, x[:1], {"axes": tuple(axes or range(len(x[0].shape)))}


def _cast(node: OnnxNode, x: _Tensors) -> _Parts:
    """`saturate` concerns only the 8-bit floats, and is on by default."""
    assert node.output
    if "e8m0" in node.output.dtype.name:
        raise NotExpressed("it rounds to a power of two in a mode of its own")
    is_fp8 = node.output.dtype.name.startswith("float8") and is_float(x[0].dtype)
    return "cast", x, {"saturate": bool(node.attrs.get("saturate", 1))} if is_fp8 else {}


def _norm(kind: str, node: OnnxNode, x: _Tensors) -> _Parts:
    if node.attrs.get("stash_type", 1) != 1:
        raise NotExpressed("its statistics are not kept in f32")
    return kind, x, {"axis": node.attrs.get("axis", -1), "eps": _number(node, "epsilon", 1e-5)}


def _clip(node: OnnxNode, x: _Tensors) -> _Parts:
    limits = _operands(node)[1:] or [node.attrs.get("min"), node.attrs.get("max")]
    low, high = [*limits, None][:2]
    kind = "maximum" if high is None else "minimum" if low is None else "clip"
    return kind, [x[0], *(limit for limit in (low, high) if limit is not None)], {}


def _attention(node: OnnxNode, x: _Tensors) -> _Parts:
    if len(x[0].shape) != 4 or any(node.inputs[4:]):
        raise NotExpressed("its heads are packed, or it has a cache")
    if x[3:] and x[3].dtype != bool:
        raise NotExpressed("its mask is added to the scores")
    causal, scale = bool(node.attrs.get("is_causal")), _number(node, "scale", 0)
    return "attention", x[:3], {"causal": causal, "mask": len(x) > 3, "scale": scale}


def _cumsum(node: OnnxNode, x: _Tensors) -> _Parts:
    return "cumsum", x[:1], {"axis": _constant(node, 1)[0]}


def _top_k(node: OnnxNode, x: _Tensors) -> _Parts:
    (k,), largest = _constant(node, 1), bool(node.attrs.get("largest", 1))
    return "top_k", x[:1], {"k": k, "axis": node.attrs.get("axis", -1), "largest": largest}


# From a node and the inputs that it is given, a layer's kind, operands and attributes.
_TRANSLATORS: dict[str, Callable[[OnnxNode, _Tensors], _Parts]] = {
    **dict.fromkeys(("MatMul", "MatMulInteger"), lambda _, x: ("matmul", x, {})),
    "Gemm": _gemm,
    **dict.fromkeys(("Conv", "ConvInteger"), _conv),
    "Attention": _attention,
    "Softmax": partial(_softmax, "softmax"),
    "LogSoftmax": partial(_softmax, "log_softmax"),
    **{f"Reduce{name}": partial(_reduce, name.lower()) for name in ("Sum", "Mean", "Max")},
    "GlobalAveragePool": lambda _, x: ("mean", x, {"axes": tuple(range(2, len(x[0].shape)))}),
    "MaxPool": _max_pool,
    "LayerNormalization": partial(_norm, "layer_norm"),
    "RMSNormalization": partial(_norm, "rms_norm"),
    "SimplifiedLayerNormalization": partial(_norm, "rms_norm"),
    "BatchNormalization": lambda n, x: ("batch_norm", x, {"eps": _number(n, "epsilon", 1e-5)}),
    "Gelu": lambda n, x: ("gelu", x, {"approximate": n.attrs.get("approximate", b"none").decode()}),
    "LeakyRelu": lambda n, x: ("leaky_relu", x, {"slope": _number(n, "alpha", 0.01)}),
    "Clip": _clip,
    "Cast": _cast,
    "CumSum": _cumsum,
    "ArgMax": lambda n, x: ("argmax", x, {"axis": n.attrs.get("axis", 0)}),
    "TopK": _top_k,
    "Gather": lambda n, x: ("gather", x, {"axis": n.attrs.get("axis", 0)}),
    "GatherElements": lambda n, x: ("gather", x, {"axis": n.attrs.get("axis", 0), "along": True}),
}
