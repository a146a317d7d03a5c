"""A graph as linalg on tensors, one op a primitive, as torch-mlir writes it. IREE fuses them."""

import math
from collections.abc import Callable
from dataclasses import replace

from conform import DType
from conform.formats import is_float
from conform.graph import Graph, Node
from conform.graph.primitives import COMPARISONS, REDUCTIONS, SCANS
from conform_iree.mlir import contractions, movement, ordering
from conform_iree.mlir.arithmetic import (
    SCALAR_OPS,
    arith,
    compared,
    extreme,
    is_nan,
    reduced,
    sigmoid,
    zero,
)
from conform_iree.mlir.builder import Function
from conform_iree.mlir.values import Value, bits, stored_element
from conform_stacks.graphs import prepared

# Takes the function, the node and its operands.
Writer = Callable[..., Value]


def write_graph(fn: Function, graph: Graph, *inputs: Value) -> tuple[Value, ...]:
    graph, values = prepared(graph, _wider), list(inputs)
    for node in graph.nodes[len(inputs) :]:
        if node.type.size:
            operands = (values[at] for at in node.operands)
            values.append(PRIMITIVES[node.primitive](fn, node, *operands))
        else:
            values.append(fn.empty(node.type.dtype, node.type.shape))
    return tuple(values[at] for at in graph.outputs)


def _wider(primitive: str, dtype: DType) -> str | None:
    """linalg accumulates in the type of its result. Products widen inside their own op."""
    accumulates = primitive in ("sum", "mean", "prod", "cumsum", "cumprod", "scatter")
    return "float32" if accumulates and is_float(dtype) and bits(dtype) < 32 else None


def _elementwise(body: Callable[..., Value]) -> Writer:
    """`body` takes the function, the node and a scalar of each operand."""

    def write(fn: Function, node: Node, *operands: Value) -> Value:
        return fn.broadcast_map(operands, node.type, lambda *scalars: body(fn, node, *scalars))

    return write


def _negative(fn: Function, node: Node, x: Value) -> Value:
    if is_float(x.dtype):
        return fn.apply("arith.negf", x)
    return arith(fn, "subtract", zero(fn, x.dtype), x)


def _abs(fn: Function, node: Node, x: Value) -> Value:
    return x if x.dtype.kind == "u" else fn.apply(f"math.abs{'f' if is_float(x.dtype) else 'i'}", x)


def _cast(fn: Function, node: Node, x: Value) -> Value:
    if node.type.dtype.kind == "b":
        return compared(fn, "not_equal", x, zero(fn, x.dtype))
    return fn.convert(x, node.type.dtype)


def _bitcast(fn: Function, node: Node, x: Value) -> Value:
    return fn.retype(
        "arith.bitcast", fn.stored(x), node.type.dtype, stored_element(node.type.dtype)
    )


def _erfc(fn: Function, node: Node, x: Value) -> Value:
    """As JAX writes it. IREE has no lowering of `math.erfc` on the CPU."""
    return replace(x, name=fn.emit(f"chlo.erfc {x.name} : {x.type} -> {x.type}"))


def _reduction(fn: Function, node: Node, x: Value) -> Value:
    op, start = _accumulation(fn, node.primitive, x.dtype)
    total = reduced(fn, op, x, node.attrs["axes"], start)
    if node.primitive != "mean":
        return total
    count = math.prod(int(x.shape[axis]) for axis in node.attrs["axes"])
    return fn.map([total], x.dtype, lambda y: arith(fn, "divide", y, fn.constant(count, x.dtype)))


def _scan(fn: Function, node: Node, x: Value) -> Value:
    axis, (op, start) = node.attrs["axis"], _accumulation(fn, node.primitive, x.dtype)
    outs = fn.empty(x.dtype, x.shape), fn.fill(start, x.shape[:axis] + x.shape[axis + 1 :])
    head = f"iree_linalg_ext.scan dimension({axis}) inclusive(true)"
    return fn.region_op(head, [x], outs, [x, x], lambda a, b: [arith(fn, op, a, b)])[0]


def _accumulation(fn: Function, primitive: str, dtype: DType) -> tuple[str, Value]:
    """The step of a reduction or a scan, and the value that it starts from."""
    kind = primitive.removeprefix("cum")
    if kind in ("max", "min"):
        return f"{kind}imum", extreme(fn, dtype, highest=kind == "min")
    return ("multiply", fn.constant(1, dtype)) if kind == "prod" else ("add", zero(fn, dtype))


def _scalar_op(fn: Function, node: Node, *scalars: Value) -> Value:
    return arith(fn, node.primitive, *scalars)


PRIMITIVES: dict[str, Writer] = {
    "constant": movement.constant,
    "scalar": movement.constant,
    "iota": movement.iota,
    **dict.fromkeys(SCALAR_OPS, _elementwise(_scalar_op)),
    **dict.fromkeys(
        COMPARISONS, _elementwise(lambda fn, node, a, b: compared(fn, node.primitive, a, b))
    ),
    "sigmoid": sigmoid,
    "erfc": _erfc,
    "negative": _elementwise(_negative),
    "abs": _elementwise(_abs),
    "isnan": _elementwise(lambda fn, node, x: is_nan(fn, x)),
    "select": _elementwise(lambda fn, node, *scalars: fn.select(*scalars)),
    "cast": _elementwise(_cast),
    "bitcast": _elementwise(_bitcast),
    **dict.fromkeys(REDUCTIONS, _reduction),
    **dict.fromkeys(SCANS, _scan),
    "argmax": ordering.arg_extreme,
    "argmin": ordering.arg_extreme,
    "sort": ordering.sort,
    "argsort": ordering.sort,
    "matmul": contractions.matmul_primitive,
    "conv": contractions.conv_primitive,
    "reshape": lambda fn, node, x: movement.reshaped(fn, x, node.type.shape),
    "transpose": lambda fn, node, x: fn.transposed(x, node.attrs["axes"]) if x.shape else x,
    "broadcast": lambda fn, node, x: movement.broadcast(fn, x, node.type.shape),
    "slice": lambda fn, node, x: movement.sliced(fn, x, **node.attrs),
    "flip": movement.flip,
    "pad": movement.pad,
    "concatenate": lambda fn, node, *parts: movement.join(fn, parts, node.attrs["axis"]),
    "take": movement.take,
    "scatter": movement.scatter,
}
