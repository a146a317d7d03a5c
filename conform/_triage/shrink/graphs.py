"""Shrinks a `graph` program: node by node, and then by the sizes of its axes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from conform._triage.shrink.candidate import ShrinkCandidate
from conform.formats import Array
from conform.graph import Graph, Node
from conform.program import Program, Shape, TensorType
from conform.signature import Axes

_LEAVES = ("input", "constant", "scalar", "iota")
_INDEXING = ("take", "scatter")


class GraphCandidate(ShrinkCandidate):
    """A graph names no axes, so all its axes of one size are one dimension, named by it."""

    @staticmethod
    def of(graph: Graph, inputs: Sequence[Array]) -> "GraphCandidate":
        """Without the nodes and inputs that no output needs."""
        graph = graph.pruned()
        used = {*graph.outputs, *(at for node in graph.nodes for at in node.operands)}
        kept = [at for at in range(len(graph.nodes)) if at in used]
        inputs = tuple(x for at, x in enumerate(inputs) if at in used)
        return GraphCandidate(Program.of_graph(_reordered(graph, kept)), inputs)

    @cached_property
    def axes(self) -> tuple[Sequence[Axes], Sequence[Axes]]:
        inputs, outputs = (
            [tuple((str(size),) for size in tensor.shape) for tensor in side]
            for side in (self.program.inputs, self.program.outputs)
        )
        return inputs, outputs

    @cached_property
    def sizes(self) -> dict[str, int]:
        """An axis that is indexed keeps its size, so that every index stays valid."""
        nodes = self.program.graph.nodes
        indexed = {
            nodes[node.operands[0]].type.shape[node.attrs.get("axis", 0)]
            for node in nodes
            if node.primitive in _INDEXING
        }
        sizes = (size for x in self.inputs for size in x.shape)
        return {str(size): size for size in sizes if size > 1 and size not in indexed}

    @property
    def has_indices(self) -> bool:
        return any(node.primitive in _INDEXING for node in self.program.graph.nodes)

    def with_operands(self, operands: Sequence[Array], **attrs: Any) -> ShrinkCandidate:
        fits = tuple(map(TensorType.like, operands)) == self.program.inputs
        return GraphCandidate(self.program, tuple(operands)) if fits else self

    def cut(self, kept: Mapping[str, Array]) -> ShrinkCandidate:
        graph = self.program.graph
        by_size = {self.sizes[name]: indices for name, indices in kept.items()}
        nodes: list[Node] = []
        try:
            for node in graph.nodes:
                attrs = _resized_attrs(node, by_size)
                nodes.append(Node.of(nodes, node.primitive, node.operands, **attrs))
        except ValueError:
            return self
        inputs = tuple(self._cut_operands(kept))
        return GraphCandidate(Program.of_graph(Graph(tuple(nodes), graph.outputs)), inputs)

    def squeezed(self) -> ShrinkCandidate:
        return self

    def with_fewer_nodes(
        self, evaluate: Callable[["GraphCandidate"], Array | None]
    ) -> Iterator["GraphCandidate"]:
        """Smaller graphs, those that drop the most first. `evaluate` gives a graph's one result."""
        graph = self.program.graph
        steps = [at for at, node in enumerate(graph.nodes) if node.primitive not in _LEAVES]
        parts = {at: self.of(Graph(graph.nodes, (at,)), self.inputs) for at in steps}
        # Stop at an earlier node.
        yield from (part for at, part in parts.items() if (at,) != graph.outputs)
        inner = [at for at in reversed(steps) if at not in graph.outputs]
        # Start at a later node, whose value becomes an input.
        for at in inner:
            if (value := evaluate(parts[at])) is not None:
                yield self._with_input(at, value)
        # Skip a node.
        for at in reversed(steps):
            for operand in graph.nodes[at].operands:
                if graph.nodes[operand].type == graph.nodes[at].type:
                    yield self.of(_redirected(graph, at, operand), self.inputs)

    def _with_input(self, at: int, value: Array) -> "GraphCandidate":
        graph, count = self.program.graph, len(self.inputs)
        node = Node.of([], "input", (), dtype=value.dtype.name, shape=value.shape)
        graph = Graph((*graph.nodes[:at], node, *graph.nodes[at + 1 :]), graph.outputs)
        order = [*range(count), at, *(x for x in range(count, len(graph.nodes)) if x != at)]
        return self.of(_reordered(graph, order), (*self.inputs, value))


def _resized_attrs(node: Node, kept: Mapping[int, Array]) -> dict[str, Any]:
    """The node's attributes, with each size in `kept` cut to those indices."""

    def resized(shape: Shape) -> Shape:
        return tuple(len(kept[size]) if size in kept else size for size in shape)

    attrs = dict(node.attrs)
    if "shape" in attrs:
        attrs["shape"] = resized(attrs["shape"])
    for name in attrs.keys() & {"size", "stop"}:
        (attrs[name],) = resized((attrs[name],))
    if node.primitive == "constant" and node.type.shape:
        indices = (kept.get(size, np.arange(size)) for size in node.type.shape)
        attrs["value"] = attrs["value"][np.ix_(*indices)]
    return attrs


def _reordered(graph: Graph, order: Sequence[int]) -> Graph:
    """With only the nodes at these positions, in this order."""
    place = {old: new for new, old in enumerate(order)}
    nodes = (graph.nodes[at] for at in order)
    return Graph(
        tuple(replace(x, operands=tuple(place[at] for at in x.operands)) for x in nodes),
        tuple(place[at] for at in graph.outputs),
    )


def _redirected(graph: Graph, old: int, new: int) -> Graph:
    """With every use of the node `old` turned to the node `new`."""

    def turned(positions: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(new if at == old else at for at in positions)

    nodes = tuple(replace(node, operands=turned(node.operands)) for node in graph.nodes)
    return Graph(nodes, turned(graph.outputs))
