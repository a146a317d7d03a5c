"""From an ONNX node's graph to a layer.

Where stacks have a kernel for the node, the layer is that op, so that its cases reach the kernel.
Any other layer is the graph itself.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from conform import Program, TensorType, UsageError
from conform._formulas.images import find_scales
from conform._frontends.onnx.protos import read_attribute
from conform.formats import is_float
from conform.graph import Graph, Node
from conform.op import RECORDS
from conform.program import BINARY_OPS, UNARY_OPS
from conform_probes.models.draft import UNTRANSLATED, NotExpressed
from conform_probes.models.layers import Layer

# The primitives that only make, move, compare or choose values.
_PASSED_OVER = (
    *("input", "constant", "scalar", "iota", "reshape", "transpose", "broadcast", "slice", "flip"),
    *("pad", "concatenate", "select", "equal", "not_equal", "less", "less_equal", "isnan"),
    *("and", "or", "xor"),
)


def to_layer(node: Any, graph: Graph) -> Layer | None:
    """Return None for a node that only moves data or computes on integers."""
    steps = [x for x in graph.nodes if x.primitive not in _PASSED_OVER]
    products = [x for x in steps if x.primitive in ("matmul", "conv")]
    if not (products or (steps and any(is_float(x.type.dtype) for x in graph.nodes))):
        return None
    if any(x.type.dtype.name == "int64" for x in products):
        raise NotExpressed(f"{UNTRANSLATED} in i64")
    attrs = {x.name: read_attribute(x) for x in node.attribute}
    inputs, output = graph.input_types, graph.output_types[0]
    whole = Layer("graph", list(inputs), output, {"graph": graph, "op": node.op_type})
    if not inputs or len(graph.outputs) > 1:
        return whole
    if node.op_type in _KERNELS:
        own = _KERNELS[node.op_type](graph, attrs)
    else:
        own = _as_elementwise(graph, steps)
    if not own:
        return whole
    # A product's own cases leave out its bias and its zero points.
    rest = [x for x in steps if x.primitive not in ("cast", "matmul", "conv")]
    return replace(own, also=whole) if products and rest else own


def _find(graph: Graph, primitive: str) -> Node | None:
    return next((x for x in graph.nodes if x.primitive == primitive), None)


def _as_elementwise(graph: Graph, steps: list[Node]) -> Layer | None:
    operands = [graph.nodes[at] for at in steps[0].operands]
    if len(graph.nodes) != len({*steps[0].operands}) + 1:
        return None
    if steps[0].primitive not in UNARY_OPS + BINARY_OPS or any(
        x.primitive == "constant" for x in operands
    ):
        return None
    # A constant has as few digits as keep its value.
    given: list[TensorType | float] = [
        x.type if x.primitive == "input" else float(str(x.type.dtype.type(x.attrs["value"])))
        for x in operands
    ]
    return Layer(steps[0].primitive, given, graph.output_types[0])


def _operands(graph: Graph, product: Node) -> list[TensorType | float]:
    """Return a product's operands, in the dtypes that the model stores them in."""
    stored = graph.input_types[0].dtype, graph.input_types[min(len(graph.input_types) - 1, 1)].dtype
    return [
        TensorType(x, graph.nodes[at].type.shape)
        for x, at in zip(stored, product.operands, strict=True)
    ]


def _matmul(graph: Graph, attrs: dict[str, Any]) -> Layer | None:
    if not (product := _find(graph, "matmul")):
        return None
    order = {"transpose": "b"} if attrs.get("transB") else {}
    return Layer("matmul", _operands(graph, product), graph.output_types[0], order)


def _conv(graph: Graph, _: dict[str, Any]) -> Layer | None:
    if not (conv := _find(graph, "conv")):
        return None
    return Layer("conv", _operands(graph, conv), graph.output_types[0], dict(conv.attrs))


def _reduction(kind: str, primitive: str, graph: Graph, _: dict[str, Any]) -> Layer | None:
    if not (step := _find(graph, primitive)):
        return None
    x = TensorType(graph.input_types[0].dtype, graph.nodes[step.operands[0]].type.shape)
    axes = step.attrs["axes"]
    return Layer(kind, [x], graph.output_types[0], {"axes": axes}) if len(axes) == 1 else None


def _shorten(value: float) -> float:
    """To the digits that float32 holds."""
    return float(f"{value:.7g}")


def _norm(kind: str, graph: Graph, attrs: dict[str, Any]) -> Layer:
    own = {"axis": attrs.get("axis", -1), "eps": _shorten(attrs.get("epsilon", 1e-5))}
    return Layer(kind, list(graph.input_types), graph.output_types[0], own)


def _cast(graph: Graph, attrs: dict[str, Any]) -> Layer:
    x, y = graph.input_types[0], graph.output_types[0]
    is_fp8 = y.dtype.name.startswith("float8") and is_float(x.dtype)
    return Layer("cast", [x], y, {"saturate": bool(attrs.get("saturate", 1))} if is_fp8 else {})


def _gather(graph: Graph, attrs: dict[str, Any]) -> Layer | None:
    if len(graph.input_types) < 2:
        return None
    return Layer(
        "gather", list(graph.input_types), graph.output_types[0], {"axis": attrs.get("axis", 0)}
    )


def _attention(graph: Graph, attrs: dict[str, Any]) -> Layer | None:
    q, k, v, *others = graph.input_types
    if len(q.shape) != 4:
        return None
    scale = _shorten(attrs.get("scale", 0))
    own = {"causal": bool(attrs.get("is_causal")), "mask": bool(others), "scale": scale}
    return Layer("attention", [q, k, v], graph.output_types[0], own)


def _as_op(op: str, graph: Graph, **attrs: Any) -> Layer | None:
    """Return None unless the op takes the node's inputs, and gives its result's type."""
    inputs, (output,) = graph.input_types, graph.output_types
    if "rank" in RECORDS[op].attrs:
        attrs["rank"] = len(output.shape) - 2
    with suppress(UsageError):
        if Program.of(op, inputs, output.dtype, **attrs).outputs == (output,):
            return Layer(op, list(inputs), output, attrs)
    return None


def _windows(op: str, graph: Graph, attrs: dict[str, Any]) -> Layer | None:
    """The ops have equal padding on both sides."""
    pads = list(attrs.get("pads", (0, 0)))
    padding = pads[: len(pads) // 2]
    if pads != padding * 2 or attrs.get("auto_pad", "NOTSET") != "NOTSET":
        return None
    own: dict[str, Any] = {"stride": (1,), "padding": padding}
    own |= {ours: attrs[name] for name, ours in _WINDOW_NAMES.items() if name in attrs}
    if op == "conv_transpose":
        own.pop("window", None)
    else:
        own["ceil_mode"] = bool(attrs.get("ceil_mode"))
    if op == "avg_pool":
        own["count_padding"] = bool(attrs.get("count_include_pad"))
    if max(own.get("dilation", (0,))) == 1:
        del own["dilation"]
    return _as_op(op, graph, **own)


def _channel_norm(op: str, graph: Graph, attrs: dict[str, Any]) -> Layer | None:
    groups = {"groups": attrs["num_groups"]} if op == "group_norm" else {}
    return _as_op(op, graph, eps=_shorten(attrs.get("epsilon", 1e-5)), **groups)


def _activation(function: str, graph: Graph, attrs: dict[str, Any]) -> Layer | None:
    name = "slope" if function == "leaky_relu" else "alpha"
    given = {name: _shorten(attrs["alpha"])} if "alpha" in attrs else {}
    return _as_op("activation", graph, function=function, **given)


def _resize(graph: Graph, attrs: dict[str, Any]) -> Layer | None:
    """In the forms that torch exports."""
    mode, mapping = (
        attrs.get("mode", "nearest"),
        attrs.get("coordinate_transformation_mode", "half_pixel"),
    )
    if mode == "nearest":
        fits = mapping == "asymmetric" and attrs.get("nearest_mode") == "floor"
    else:
        fits = (
            mapping in ("half_pixel", "align_corners")
            and attrs.get("cubic_coeff_a", -0.75) == -0.75
        )
    if not fits or attrs.get("antialias") or attrs.get("exclude_outside"):
        return None
    scale = find_scales(graph.input_types[0].shape[2:], graph.output_types[0].shape[2:])
    return _as_op("resize", graph, mode=mode, scale=scale, align_corners=mapping == "align_corners")


_WINDOW_NAMES = {
    "kernel_shape": "window",
    "strides": "stride",
    "dilations": "dilation",
    "group": "groups",
    "output_padding": "output_padding",
}
_ACTIVATIONS = {
    "Relu": "relu",
    "LeakyRelu": "leaky_relu",
    "Elu": "elu",
    "HardSwish": "hardswish",
    "Softplus": "softplus",
    "Mish": "mish",
}
_KERNELS: dict[str, Callable[[Graph, dict[str, Any]], Layer | None]] = {
    **dict.fromkeys(("MatMul", "MatMulInteger", "Gemm"), _matmul),
    **dict.fromkeys(("Conv", "ConvInteger"), _conv),
    "Softmax": partial(_reduction, "softmax", "max"),
    "ReduceSum": partial(_reduction, "sum", "sum"),
    "ReduceMax": partial(_reduction, "max", "max"),
    "LayerNormalization": partial(_norm, "layer_norm"),
    **dict.fromkeys(
        ("RMSNormalization", "SimplifiedLayerNormalization"), partial(_norm, "rms_norm")
    ),
    "ConvTranspose": partial(_windows, "conv_transpose"),
    "MaxPool": partial(_windows, "max_pool"),
    "AveragePool": partial(_windows, "avg_pool"),
    "GlobalAveragePool": lambda graph, _: _as_op("adaptive_pool", graph),
    "GlobalMaxPool": lambda graph, _: _as_op("adaptive_pool", graph, function="max"),
    "BatchNormalization": partial(_channel_norm, "batch_norm"),
    "InstanceNormalization": partial(_channel_norm, "instance_norm"),
    "GroupNormalization": partial(_channel_norm, "group_norm"),
    **{name: partial(_activation, function) for name, function in _ACTIVATIONS.items()},
    "Resize": _resize,
    "Cast": _cast,
    "Gather": _gather,
    "Attention": _attention,
}
