"""The layers of a .pt2 file, before or after `run_decompositions`."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from conform import TensorType
from conform._formulas.products import each_axis
from conform.formats import is_float
from conform_probes.models.draft import UNTRANSLATED, Draft, NotExpressed
from conform_probes.models.layers import Layer, add_node
from conform_probes.models.readers.pt2_graph import TorchNode, read_nodes
from conform_probes.models.readers.pt2_layers import TRANSLATORS, Args, Parts, require_usual
from conform_probes.models.sizes import Sizes, chosen_sizes

_MOVES = (
    *("view", "reshape", "_unsafe_view", "view_as", "flatten", "unflatten", "squeeze", "unsqueeze"),
    *("permute", "transpose", "t", "expand", "expand_as", "repeat", "repeat_interleave", "flip"),
    *("slice", "select", "narrow", "split", "split_with_sizes", "chunk", "unbind", "cat", "stack"),
    *("pad", "constant_pad_nd", "tril", "triu", "roll", "where", "masked_fill", "index"),
    *("mT", "numpy_T", "movedim", "swapaxes", "as_strided", "slice_scatter", "select_scatter"),
    *("clone", "contiguous", "alias", "detach", "lift_fresh_copy", "dropout", "arange", "full"),
    *("zeros", "ones", "empty", "scalar_tensor", "full_like", "zeros_like", "ones_like"),
    *("new_zeros", "new_ones", "new_full", "eq", "ne", "lt", "le", "gt", "ge", "isnan"),
    "broadcast_tensors",
    *("empty_like", "empty_permuted", "new_empty", "fill", "zero", "index_copy", "masked_scatter"),
)
# Ops that are not passed over when all their tensors are integers. A dot shows a custom op.
_NO_INDEX_OP = re.compile(r"mm|matmul|linear|conv|einsum|dot|^mv$|\.")
# These convert their operands to the result's dtype first, under autocast or given a `dtype`.
_CONVERTING = (
    *("matmul", "linear", "conv", "conv_transpose", "attention"),
    *("softmax", "log_softmax", "sum", "mean", "cumsum"),
)
_ELEMENTWISE = {
    **{
        name: name
        for name in (
            *("add", "pow", "fmod", "maximum", "minimum", "sqrt", "rsqrt", "exp", "expm1", "log"),
            *("log1p", "sin", "cos", "sinh", "tanh", "erf", "sigmoid", "reciprocal", "atan2"),
        )
    },
    "sub": "subtract",
    "rsub": "subtract",
    "mul": "multiply",
    "div": "divide",
}


def read_pt2(path: Path, given: Sizes, draft: Draft) -> None:
    nodes, dynamic = read_nodes(path)
    chosen_sizes({}, given, draft)
    draft.notes += ["Dynamic axes have the sizes of the example that was exported"] * dynamic
    for node in nodes:
        add_node(draft, node.op, partial(_layer, node))


def _layer(node: TorchNode) -> Layer | None:
    op, args = node.op.removesuffix("_"), node.args  # in place or not
    if op in _MOVES and args.get("mode", "constant") == "constant":
        return None
    if not node.complete:
        raise NotExpressed("a size depends on data, or a dtype is one that conform lacks")
    if not node.output:
        raise NotExpressed(UNTRANSLATED)
    tensors = [x for x in args.values() if isinstance(x, TensorType)]
    if not any(is_float(x.dtype) for x in (*tensors, node.output)) and not _NO_INDEX_OP.search(op):
        return None
    if args.get("transposed") or op in TRANSLATORS:
        translate = TRANSLATORS["conv_transpose2d" if args.get("transposed") else op]
        kind, operands, attrs = translate(args, tensors, node.output.shape)
    elif op in _ELEMENTWISE:
        kind, operands, attrs = _elementwise(op, args)
    elif op in _TRANSLATORS:
        kind, operands, attrs = _TRANSLATORS[op](args, tensors)
    else:
        raise NotExpressed(UNTRANSLATED)
    output = TensorType(node.output.dtype, node.output.shape)
    converts = kind in _CONVERTING and op != "_int_mm" and "out_dtype" not in args
    plain = [
        TensorType(output.dtype if converts else x.dtype, x.shape)
        if isinstance(x, TensorType)
        else x
        for x in operands
    ]
    return Layer(kind, plain, output, attrs)


def _elementwise(op: str, args: Args) -> Parts:
    operands = [args[name] for name in ("self", "other", "exponent") if name in args]
    require_usual(args, alpha=1, rounding_mode=None)
    return _ELEMENTWISE[op], operands[:: -1 if op == "rsub" else 1], {}


def _matmul(_: Args, x: list[Any]) -> Parts:
    flags = x[0].transposed + 2 * x[1].transposed
    return "matmul", x, {"transpose": (None, "a", "b", "both")[flags]}


def _addmm(args: Args, tensors: list[Any]) -> Parts:
    bias, x, weight = tensors
    if {args.get("alpha", 1), args.get("beta", 1)} != {1}:
        raise NotExpressed("it has alpha or beta")
    operands = [x, TensorType(weight.dtype, weight.shape[::-1]), bias]
    return "linear", operands, {"by_columns": not weight.transposed}


def _grouped(_: Args, x: list[Any]) -> Parts:
    if [len(one.shape) for one in x] != [2, 3, 1]:
        raise NotExpressed("it has a bias, or its groups are not of rows")
    groups, k, n = x[1].shape
    return "grouped_matmul", [x[0], TensorType(x[1].dtype, (groups, n, k)), x[2]], {}


def _conv(args: Args, x: list[Any]) -> Parts:
    window, padding = x[1].shape[2:], args.get("padding", [0])
    stride, dilation = (
        each_axis(args.get(key, [1]), len(window)) for key in ("stride", "dilation")
    )
    if isinstance(padding, str):
        totals = [d * (k - 1) * (padding == "same") for k, d in zip(window, dilation, strict=True)]
    else:
        totals = [2 * n for n in each_axis(padding, len(window))]
    image = TensorType(x[0].dtype, (1, *x[0].shape)[-len(window) - 2 :])
    attrs = {"stride": stride, "dilation": dilation, "groups": args.get("groups", 1)}
    attrs |= {"before": tuple(n // 2 for n in totals), "after": tuple(n - n // 2 for n in totals)}
    return "conv", [image, *x[1:]], attrs


def _attention(args: Args, x: list[Any]) -> Parts:
    attrs = {"causal": args.get("is_causal"), "mask": len(x) > 3, "scale": args.get("scale")}
    return "attention", x[:3], attrs


def _reduce(kind: str, args: Args, x: list[Any]) -> Parts:
    return kind, x, {"axes": tuple(args.get("dim") or range(len(x[0].shape)))}


def _norm(kind: str, args: Args, x: list[Any]) -> Parts:
    eps = args.get("eps") or (1e-5 if kind == "layer_norm" else 2.0**-23)
    return kind, x, {"axis": -len(args["normalized_shape"]), "eps": eps}


def _clamp(args: Args, x: list[Any]) -> Parts:
    low, high = args.get("min"), args.get("max")
    kind = "maximum" if high is None else "minimum" if low is None else "clip"
    return kind, [x[0], *(limit for limit in (low, high) if limit is not None)], {}


def _argmax(args: Args, x: list[Any]) -> Parts:
    if args.get("dim") is None:
        return "argmax", [TensorType(x[0].dtype, (x[0].size,))], {}
    return "argmax", x, {"axis": args["dim"]}


def _top_k(args: Args, x: list[Any]) -> Parts:
    return (
        "top_k",
        x,
        {"k": args["k"], "axis": args.get("dim", -1), "largest": args.get("largest", True)},
    )


def _sort(args: Args, x: list[Any]) -> Parts:
    order = {name: bool(args.get(name)) for name in ("descending", "stable")}
    return "sort", x, order | {"axis": args.get("dim", -1)}


def _scatter_add(along: bool, args: Args, x: list[Any]) -> Parts:
    if args.get("alpha", 1) != 1:
        raise NotExpressed(f"it has alpha={args['alpha']}")
    return "scatter_add", x, {"axis": args["dim"], "along": along}


def _each(names: str, translator: Callable[[Args, list[Any]], Parts]) -> dict[str, Any]:
    return dict.fromkeys(names.split(), translator)


# From a node's arguments, and those that are tensors, a layer's kind, operands and attributes.
_TRANSLATORS: dict[str, Callable[[Args, list[Any]], Parts]] = {
    **_each("matmul mm bmm _int_mm", _matmul),
    "linear": lambda _, x: ("linear", x, {}),
    "addmm": _addmm,
    "_grouped_mm": _grouped,
    **_each("conv1d conv2d conv3d convolution", _conv),
    "scaled_dot_product_attention": _attention,
    **_each("softmax _softmax", lambda a, x: ("softmax", x, {"axes": (a["dim"],)})),
    **_each("log_softmax _log_softmax", lambda a, x: ("log_softmax", x, {"axis": a["dim"]})),
    **{op: partial(_reduce, op.removeprefix("a")) for op in ("sum", "mean", "amax")},
    **_each("layer_norm native_layer_norm", partial(_norm, "layer_norm")),
    "rms_norm": partial(_norm, "rms_norm"),
    "gelu": lambda a, x: ("gelu", x, {"approximate": a.get("approximate", "none")}),
    **_each("clamp clamp_min clamp_max", _clamp),
    **_each("to _to_copy type_as", lambda _, x: ("cast", x[:1], {})),
    "copy": lambda _, x: ("cast", x[1:], {}),
    "cumsum": lambda a, x: ("cumsum", x, {"axis": a["dim"]}),
    "argmax": _argmax,
    "topk": _top_k,
    "sort": _sort,
    "copysign": lambda _, x: ("copysign", x, {}),
    "gather": lambda a, x: ("gather", x, {"axis": a["dim"], "along": True}),
    "index_add": partial(_scatter_add, False),
    "scatter_add": partial(_scatter_add, True),
    "index_select": lambda a, x: ("gather", x, {"axis": a["dim"]}),
}
