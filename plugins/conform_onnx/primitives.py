"""Each primitive as ONNX operators.

ONNX has no `expm1`, `log1p`, `erfc`, `atan2` or `cummax`. The formulas that exporters use for them
are less accurate than the primitives, so a failure would say nothing of the runtime.
"""

import math
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from conform import DType, Unsupported
from conform.formats import as_dtype, format_of, is_float
from conform.graph import Graph, Node
from conform.oracle import encode
from conform_onnx.builder import Builder, element
from conform_stacks.graphs import MOVEMENTS, operand_types, prepared, values_of

# Takes the builder, the node and the names of its operands. Returns the name of the result.
Writer: TypeAlias = Callable[..., str]

_INDEX = as_dtype("i64")
_TITLED = """abs sqrt exp log sigmoid erf sin cos tan asin acos atan sinh cosh tanh asinh acosh
    atanh floor ceil pow equal less"""
_OPERATORS = {
    **{name: name.title() for name in _TITLED.split()},
    "add": "Add",
    "subtract": "Sub",
    "multiply": "Mul",
    "divide": "Div",
    "negative": "Neg",
    "maximum": "Max",
    "minimum": "Min",
    "rint": "Round",
    "less_equal": "LessOrEqual",
    "isnan": "IsNaN",
    "select": "Where",
    "matmul": "MatMul",
}


def write_graph(b: Builder, graph: Graph, *inputs: str) -> list[str]:
    graph, names = prepared(graph, _wider), list(inputs)
    for node in graph.nodes[len(inputs) :]:
        if node.primitive not in PRIMITIVES:
            raise Unsupported(f"ONNX has no operator for {node.primitive}")
        dtypes = (x.dtype for x in (node.type, *operand_types(graph, node)))
        if node.primitive == "bitcast" and any(
            is_float(x) and format_of(x).bits < 8 for x in dtypes
        ):
            raise Unsupported(
                "ONNX packs FP4 and FP6, so BitCast cannot take them to or from bytes"
            )
        names.append(PRIMITIVES[node.primitive](b, node, *(names[at] for at in node.operands)))
    return [b.node("Identity", names[at]) for at in graph.outputs]


def _wider(primitive: str, dtype: DType) -> str | None:
    if primitive == "scatter" and is_float(dtype) and dtype.itemsize == 2:
        return "float32"  # ScatterND adds in the type of its operands
    # Few operators have kernels for other integers than int32 and int64.
    narrow = dtype.kind in "iu" and dtype.itemsize < 8 and dtype.name != "int32"
    return "int64" if narrow and primitive not in (*MOVEMENTS, "cast") else None


def _operator(name: str) -> Writer:
    return lambda b, node, *operands: b.node(name, *operands)


def _number(b: Builder, node: Node, value: float) -> str:
    return b.constant(np.array(value, node.type.dtype))


def _constant(b: Builder, node: Node) -> str:
    values, dtype = values_of(node), node.type.dtype
    return b.constant(np.asarray(encode(values, dtype)) if is_float(dtype) else values)


def _trunc(b: Builder, node: Node, x: str) -> str:
    below = b.node("Less", x, _number(b, node, 0))
    return b.node("Where", below, b.node("Ceil", x), b.node("Floor", x))


def _copysign(b: Builder, node: Node, x: str, sign: str) -> str:
    """The reciprocal shows the sign of a zero."""
    below = (b.node("Less", y, _number(b, node, 0)) for y in (sign, b.node("Reciprocal", sign)))
    size = b.node("Abs", x)
    return b.node("Where", b.node("Or", *below), b.node("Neg", size), size)


def _floor_divide(b: Builder, node: Node, x: str, y: str) -> str:
    """Div truncates, and Mod has the divisor's sign. `x - Mod(x, y)` could overflow."""
    quotient = b.node("Div", x, y)
    agree = b.node("Equal", b.node("Sub", x, b.node("Mul", quotient, y)), b.node("Mod", x, y))
    return b.node("Sub", quotient, b.cast(b.node("Not", agree), node.type.dtype))


def _shift(b: Builder, node: Node, x: str, count: str) -> str:
    """BitShift takes only unsigned integers."""
    dtype, unsigned = node.type.dtype, as_dtype(f"u{8 * node.type.dtype.itemsize}")

    def shifted(value: str, direction: str) -> str:
        operands = b.cast(value, unsigned), b.cast(count, unsigned)
        return b.cast(b.node("BitShift", *operands, direction=direction), dtype)

    if node.primitive == "left_shift" or dtype == unsigned:
        return shifted(x, node.primitive.removesuffix("_shift").upper())
    signs = b.node("Neg", b.cast(b.node("Less", x, _number(b, node, 0)), dtype))
    return b.node("BitwiseXor", shifted(b.node("BitwiseXor", x, signs), "RIGHT"), signs)


def _bitwise(b: Builder, node: Node, *operands: str) -> str:
    return b.node("Bitwise" * (node.type.dtype.kind != "b") + node.primitive.title(), *operands)


def _sort(b: Builder, node: Node, x: str) -> str:
    """TopK puts the first of equal elements first."""
    axis, largest = node.attrs["axis"], int(node.attrs["descending"])
    count = b.integers([node.type.shape[axis]])
    return b.nodes_of(2, "TopK", x, count, axis=axis, largest=largest)[node.primitive == "argsort"]


def _conv(b: Builder, node: Node, x: str, w: str) -> str:
    attrs = node.attrs
    steps = {"strides": attrs["stride"], "dilations": attrs["dilation"]}
    return b.node(
        "Conv", x, w, pads=attrs["before"] + attrs["after"], group=attrs["groups"], **steps
    )


def _scatter(b: Builder, node: Node, x: str, indices: str, rows: str) -> str:
    places = b.node("Unsqueeze", b.cast(indices, _INDEX), b.integers([1]))
    reduction = {} if node.attrs["mode"] == "set" else {"reduction": node.attrs["mode"]}
    return b.node("ScatterND", x, places, rows, **reduction)


PRIMITIVES: dict[str, Writer] = {
    "constant": _constant,
    "scalar": _constant,
    "iota": lambda b, node: b.node("Range", *map(b.integers, (0, node.type.size, 1))),
    **{name: _operator(operator) for name, operator in _OPERATORS.items()},
    "fmod": lambda b, node, x, y: b.node("Mod", x, y, fmod=1),
    "rsqrt": lambda b, node, x: b.node("Reciprocal", b.node("Sqrt", x)),
    "exp2": lambda b, node, x: b.node("Pow", _number(b, node, 2), x),
    "log2": lambda b, node, x: b.node("Div", b.node("Log", x), _number(b, node, math.log(2))),
    "trunc": _trunc,
    "copysign": _copysign,
    "floor_divide": _floor_divide,
    **dict.fromkeys(("left_shift", "right_shift"), _shift),
    **dict.fromkeys(("and", "or", "xor"), _bitwise),
    "not_equal": lambda b, node, x, y: b.node("Not", b.node("Equal", x, y)),
    "cast": lambda b, node, x: b.cast(x, node.type.dtype),
    "bitcast": lambda b, node, x: b.node("BitCast", x, to=element(node.type.dtype)),
    **dict.fromkeys(
        ("sum", "mean", "prod", "max", "min"),
        lambda b, node, x: b.reduced(node.primitive, x, node.attrs["axes"]),
    ),
    "cumsum": lambda b, node, x: b.node("CumSum", x, b.integers(node.attrs["axis"])),
    "cumprod": lambda b, node, x: b.node("CumProd", x, b.integers(node.attrs["axis"])),
    "argmax": lambda b, node, x: b.node("ArgMax", x, keepdims=0, **node.attrs),
    "argmin": lambda b, node, x: b.node("ArgMin", x, keepdims=0, **node.attrs),
    "sort": _sort,
    "argsort": _sort,
    "conv": _conv,
    "reshape": lambda b, node, x: b.reshaped(x, node.type.shape),
    "transpose": lambda b, node, x: (
        b.node("Transpose", x, perm=node.attrs["axes"]) if node.type.shape else x
    ),
    "broadcast": lambda b, node, x: b.node("Expand", x, b.integers(node.type.shape)),
    "slice": lambda b, node, x: b.sliced(x, **node.attrs),
    "flip": lambda b, node, x: b.sliced(x, node.attrs["axis"], -1, -(2**63), -1),
    "pad": lambda b, node, x, fill: b.node(
        "Pad", x, b.integers(node.attrs["before"] + node.attrs["after"]), fill
    ),
    "concatenate": lambda b, node, *parts: b.node("Concat", *parts, **node.attrs),
    "take": lambda b, node, x, indices: b.node("Gather", x, b.cast(indices, _INDEX), **node.attrs),
    "scatter": _scatter,
}
