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
from conform_probes.models.onnx_shapes import (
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


def read_onnx(path: Path, given: Sizes, draft: Draft) -> None:
    model = load(path)
    usual = {name: _usual_size(name) for name in dynamic_axes(model)}
    if any(x.op_type in COUNTING_OPS for x in model.graph.node):
        nodes = typed_nodes(model, path.parent, usual)
        if COUNTED_AXIS in given or any(
            x.op in COUNTING_OPS and all(x.inputs) and not x.output for x in nodes
        ):
            usual[COUNTED_AXIS] = _usual_size(COUNTED_AXIS)
    sizes = chosen_sizes({name: (size,) for name, size in usual.items()}, given, draft)
    for point in itertools.product(*sizes.values()):
        for node in typed_nodes(model, path.parent, dict(zip(sizes, point, strict=True))):
            add_node(draft, node.op, partial(_layer, node))


def _usual_size(axis: str) -> int:
    name = axis.lower()
    if "batch" in name or name in ("n", "b") or name.endswith(".0"):
        return 1
    return 3 if "channel" in name else 224 if "height" in name or "width" in name else 128


def _layer(node: OnnxNode) -> Layer | None:
    if node.op in _MOVES:
        return None
    if node.op in ("If", "Loop", "Scan"):
        raise NotExpressed("the graphs inside it are not read")
    floats = any(is_float(x.dtype) for x in (*node.inputs, node.output) if x)
    if node.complete and not (floats or node.custom or re.search(_PRODUCTS, node.op)):
        return None
    if node.op not in _ELEMENTWISE.keys() | _TRANSLATORS.keys():
        raise NotExpressed(UNTRANSLATED)
    if not (node.complete and node.output):
        raise NotExpressed("its shapes follow from an unknown op, or from sizes that do not fit")
    if node.op in _ELEMENTWISE:
        return Layer(_ELEMENTWISE[node.op], _operands(node), node.output)
    kind, operands, attrs = _TRANSLATORS[node.op](node, [x for x in node.inputs if x])
    return Layer(kind, operands, node.output, attrs)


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
    if node.attrs.get("transA") or {node.attrs.get(name, 1) for name in ("alpha", "beta")} != {1}:
        raise NotExpressed("it has transA, alpha or beta")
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
    if (
        steps["before"] != steps["after"]
        or max(steps["dilation"]) > 1
        or node.attrs.get("ceil_mode")
    ):
        raise NotExpressed("it has unequal padding, dilation or ceil_mode")
    return "max_pool", x, {"window": window, "stride": steps["stride"], "padding": steps["before"]}


def _softmax(kind: str, node: OnnxNode, tensors: _Tensors) -> _Parts:
    (x,), axis = tensors, node.attrs.get("axis", -1 if node.version >= 13 else 1)
    if node.version < 13:  # all the axes from `axis` on are one
        x, axis = TensorType(x.dtype, (*x.shape[:axis], math.prod(x.shape[axis:]))), -1
    return kind, [x], {"axes": (axis,)} if kind == "softmax" else {"axis": axis}


def _reduce(kind: str, node: OnnxNode, x: _Tensors) -> _Parts:
    axes = node.attrs.get("axes", _constant(node, 1) if x[1:] else ()) or range(len(x[0].shape))
    return kind, x[:1], {"axes": tuple(axes)}


def _norm(kind: str, node: OnnxNode, x: _Tensors) -> _Parts:
    return kind, x, {"axis": node.attrs.get("axis", -1), "eps": _number(node, "epsilon", 1e-5)}


def _clip(node: OnnxNode, x: _Tensors) -> _Parts:
    limits = _operands(node)[1:] or [node.attrs.get("min"), node.attrs.get("max")]
    low, high = [*limits, None][:2]
    kind = "maximum" if high is None else "minimum" if low is None else "clip"
    return kind, [x[0], *(limit for limit in (low, high) if limit is not None)], {}


def _attention(node: OnnxNode, x: _Tensors) -> _Parts:
    if "num_heads" in node.attrs or len(x[0].shape) != 4 or any(node.inputs[4:]):
        raise NotExpressed("its heads are packed, or it has a cache")
    if node.attrs.get("softcap"):
        raise NotExpressed("it has a soft cap")
    causal, scale = bool(node.attrs.get("is_causal")), _number(node, "scale", 0)
    return "attention", x[:3], {"causal": causal, "mask": len(x) > 3, "scale": scale}


def _cumsum(node: OnnxNode, x: _Tensors) -> _Parts:
    if node.attrs.get("exclusive") or node.attrs.get("reverse"):
        raise NotExpressed("it is exclusive or reversed")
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
    "Cast": lambda _, x: ("cast", x, {}),
    "CumSum": _cumsum,
    "ArgMax": lambda n, x: ("argmax", x, {"axis": n.attrs.get("axis", 0)}),
    "TopK": _top_k,
    "Gather": lambda n, x: ("gather", x, {"axis": n.attrs.get("axis", 0)}),
    "GatherElements": lambda n, x: ("gather", x, {"axis": n.attrs.get("axis", 0), "along": True}),
}
