"""A Graph is plain data: typed nodes over the primitives, each after its operands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

import msgspec
import numpy as np

from conform._data.tensor import Shape, TensorType
from conform.formats import as_dtype
from conform.graph._tracer import from_numpy
from conform.graph._tracer.traced import Traced
from conform.graph.node import Node, TraceError

__all__ = ["Graph", "Node", "TraceError"]

SCHEMA = 1


@dataclass(frozen=True, eq=False)
class Graph:
    """The `input` nodes come first, in the order of the arguments."""

    nodes: tuple[Node, ...]
    outputs: tuple[int, ...]  # positions in `nodes`

    @classmethod
    def trace(cls, function: Callable[..., Any], inputs: Sequence[TensorType]) -> Self:
        """The graph of a function written with NumPy.

        Raises `TraceError` for a step that no primitive expresses, such as a branch on a value.
        """
        return cls.of(from_numpy.trace(function, inputs))

    @classmethod
    def of(cls, results: Sequence[Traced]) -> Self:
        """The graph that computes these traced arrays, which share one tape."""
        outputs = tuple(result.position for result in results)
        return cls(tuple(results[0].tape.nodes), outputs).pruned()

    @property
    def input_types(self) -> tuple[TensorType, ...]:
        return tuple(node.type for node in self.nodes if node.primitive == "input")

    @property
    def output_types(self) -> tuple[TensorType, ...]:
        return tuple(self.nodes[at].type for at in self.outputs)

    def pruned(self) -> Self:
        """Without the nodes that no output needs. Every input stays, and they come first."""
        inputs = [at for at, node in enumerate(self.nodes) if node.primitive == "input"]
        needed = {*self.outputs, *inputs}
        for at in reversed(range(len(self.nodes))):
            if at in needed:
                needed.update(self.nodes[at].operands)
        if len(needed) == len(self.nodes) and inputs == list(range(len(inputs))):
            return self
        place = {old: new for new, old in enumerate(inputs + sorted(needed - {*inputs}))}
        nodes = tuple(
            replace(self.nodes[at], operands=tuple(place[x] for x in self.nodes[at].operands))
            for at in place
        )
        return type(self)(nodes, tuple(place[at] for at in self.outputs))

    def to_text(self) -> str:
        """JSON, as a `graph` program holds it."""
        nodes = [_StoredNode(x.primitive, x.operands, _stored_attrs(x)) for x in self.nodes]
        roundings = {at: x.roundings for at, x in enumerate(self.nodes) if x.roundings}
        return msgspec.json.encode(_StoredGraph(SCHEMA, nodes, self.outputs, roundings)).decode()

    @classmethod
    def from_text(cls, text: str) -> Self:
        """ValueError for anything but a valid graph."""
        nodes: list[Node] = []
        try:
            stored = msgspec.json.decode(text, type=_StoredGraph)
            if stored.schema != SCHEMA:
                raise ValueError(f"schema {stored.schema} needs a newer conform")
            for at, node in enumerate(stored.nodes):
                loaded = Node.of(nodes, node.primitive, node.operands, **_loaded_attrs(node))
                nodes.append(replace(loaded, roundings=stored.roundings.get(at, ())))
        except (msgspec.DecodeError, ValueError, KeyError, TypeError) as error:
            raise ValueError(f"not a graph: {error}") from None
        graph = cls(tuple(nodes), stored.outputs)
        if any(node.primitive == "input" for node in nodes[len(graph.input_types) :]):
            raise ValueError("not a graph: the inputs do not come first")
        if max(graph.outputs, default=len(nodes)) >= len(nodes):
            raise ValueError("not a graph: it has no outputs, or one that is not among its nodes")
        return graph

    def __str__(self) -> str:
        lines = []
        for at, node in enumerate(self.nodes):
            hidden = node.primitive in ("input", "constant")
            arguments = [f"v{operand}" for operand in node.operands]
            arguments += [f"{name}={value}" for name, value in node.attrs.items() if not hidden]
            lines.append(f"v{at}: {node.type} = {node.primitive}({', '.join(arguments)})")
        return "\n".join([*lines, f"return {', '.join(f'v{at}' for at in self.outputs)}"])


_Position = Annotated[int, msgspec.Meta(ge=0)]


class _StoredNode(msgspec.Struct, array_like=True, omit_defaults=True):
    primitive: str
    operands: tuple[_Position, ...] = ()
    attrs: dict[str, Any] = {}


class _StoredGraph(msgspec.Struct, omit_defaults=True):
    schema: int
    nodes: list[_StoredNode]
    outputs: tuple[_Position, ...]
    roundings: dict[int, tuple[tuple[str, str], ...]] = {}  # by the node's position


class _StoredArray(msgspec.Struct):
    dtype: str
    shape: Shape
    data: bytes


def _stored_attrs(node: Node) -> dict[str, Any]:
    value: Any = node.attrs.get("value")
    if node.primitive == "constant":
        return {"value": _StoredArray(value.dtype.name, value.shape, value.tobytes())}
    # JSON has no NaN or infinity.
    return {**node.attrs, **({"value": repr(value)} if isinstance(value, float) else {})}


def _loaded_attrs(node: _StoredNode) -> dict[str, Any]:
    attrs: dict[str, Any] = {
        key: tuple(x) if isinstance(x, list) else x for key, x in node.attrs.items()
    }
    if node.primitive == "constant":
        array = msgspec.convert(attrs["value"], _StoredArray)
        return {"value": np.frombuffer(array.data, as_dtype(array.dtype)).reshape(array.shape)}
    if node.primitive == "scalar" and not isinstance(attrs["value"], int):
        return attrs | {"value": float(attrs["value"])}
    return attrs
