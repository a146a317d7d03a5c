"""What every stack does with a graph before it looks the primitives up in its table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

import msgspec
import numpy as np

from conform import Array, DType, Evidence, Program, TensorType, Unsupported
from conform.formats import is_float
from conform.graph import Graph, Node
from conform.graph._tracer.traced import Tape
from conform.graph.primitives import REDUCTIONS
from conform.op import RECORDS
from conform.oracle import decode, encode
from conform.schema import call_reference

# From a primitive and the dtype of its data, the wider dtype that a stack computes it in, if any.
Wider: TypeAlias = Callable[[str, DType], str | None]

# These compute nothing, so they suit every dtype.
MOVEMENTS = (
    *("reshape", "transpose", "broadcast", "slice", "flip", "pad", "concatenate", "take"),
    *("input", "constant", "scalar", "iota", "bitcast"),
)
_INDEXED = ("take", "scatter")


def decompose(program: Program, stack: str) -> Graph:
    """Return the primitives of a program that has no native call. `Unsupported` if it needs one."""
    if not program.is_composite:
        raise Unsupported(f"{stack} has no {program.op}")
    return program.graph


def has_own_gradient(program: Program) -> bool:
    """Whether a formula in the program's reference gives its gradient with `with_gradient`."""
    record, tape = RECORDS[program.op], Tape()
    if record.reference:
        inputs = list(map(tape.input, program.inputs))
        call_reference(record.reference, inputs, program.attrs, program.outputs[0].dtype)
    return bool(tape.gradients)


def describe_route(program: Program, native_call: str | None) -> str:
    """Return `Evidence.note`: which way a program went, if it could have gone two."""
    if not program.is_composite:
        return ""
    return f"own call: {native_call}" if native_call else "lowered to primitives"


def with_note(evidence: Evidence, note: str) -> Evidence:
    return msgspec.structs.replace(evidence, note="; ".join(filter(None, [note, evidence.note])))


def values_of(node: Node) -> Array:
    """A `constant` or a `scalar`. Floats are rounded to the node's dtype, and given as float64."""
    value, dtype = node.attrs["value"], node.type.dtype
    if not is_float(dtype):
        return np.array(value, dtype)
    return decode(value if node.primitive == "constant" else encode(np.array(value), dtype))


def data_operands(node: Node) -> Sequence[int]:
    """The operands that are neither a condition nor indices. They share a dtype."""
    if node.primitive == "select":
        return node.operands[1:]
    return node.operands[::2] if node.primitive in _INDEXED else node.operands


def prepared(graph: Graph, wider: Wider = lambda primitive, dtype: None) -> Graph:
    """The graph with casts around the steps that `wider` names, and no reduction over no axis.

    Most stacks read an empty list of axes as all of them.
    """
    nodes: list[Node] = []
    places: list[int] = []

    def add(primitive: str, *operands: int, **attrs: Any) -> int:
        nodes.append(Node.of(nodes, primitive, operands, **attrs))
        return len(nodes) - 1

    for node in graph.nodes:
        node = replace(node, operands=tuple(places[at] for at in node.operands))
        data = data_operands(node)
        if node.primitive in REDUCTIONS and not node.attrs["axes"]:
            places.append(node.operands[0])
        elif data and (wide := wider(node.primitive, nodes[data[0]].type.dtype)):
            casts = {at: add("cast", at, dtype=wide) for at in dict.fromkeys(data)}
            at = add(node.primitive, *(casts.get(x, x) for x in node.operands), **node.attrs)
            narrow = nodes[at].type != node.type
            places.append(add("cast", at, dtype=node.type.dtype.name) if narrow else at)
        else:
            places.append(len(nodes))
            nodes.append(node)
    return Graph(tuple(nodes), tuple(places[at] for at in graph.outputs))


def operand_types(graph: Graph, node: Node) -> tuple[TensorType, ...]:
    return tuple(graph.nodes[at].type for at in node.operands)
