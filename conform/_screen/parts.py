"""Takes a graph apart before it is cut into blocks."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from conform._bounds.evaluate import graph_bounds
from conform.formats import Array
from conform.graph import Graph
from conform.profile import Profile

_LARGE_TABLE = 1 << 20


@dataclass(frozen=True)
class Part:
    """The graph of some of the outputs, with only the inputs that it reads."""

    graph: Graph
    reads: tuple[int, ...]
    covered: tuple[int, ...]

    @classmethod
    def of(cls, graph: Graph, covered: Sequence[int]) -> "Part":
        order = sorted(_find_ancestors(graph, [graph.outputs[index] for index in covered]))
        places = {old: new for new, old in enumerate(order)}
        nodes = (graph.nodes[at] for at in order)
        moved = tuple(replace(x, operands=tuple(places[at] for at in x.operands)) for x in nodes)
        own = Graph(moved, tuple(places[graph.outputs[index]] for index in covered))
        return cls(own, tuple(order[: len(own.input_types)]), tuple(covered))


def _find_ancestors(graph: Graph, positions: Sequence[int]) -> set[int]:
    found, waiting = set(positions), list(positions)
    while waiting:
        new = set(graph.nodes[waiting.pop()].operands) - found
        found |= new
        waiting += new
    return found


@lru_cache(maxsize=256)
def find_parts(graph: Graph) -> tuple[Part, ...]:
    """Return the parts that share only scalars, as those of a `_foreach_` op do."""
    roots = list(range(len(graph.nodes)))

    def find_root(at: int) -> int:
        while roots[at] != at:
            roots[at] = roots[roots[at]]
            at = roots[at]
        return at

    varies: set[int] = set()
    for at, node in enumerate(graph.nodes):
        if node.primitive == "input" and node.type.size > 1:
            varies.add(at)
        for operand in varies.intersection(node.operands):
            roots[find_root(operand)] = find_root(at)
            varies.add(at)
    groups: dict[int, list[int]] = {}
    for index, at in enumerate(graph.outputs):
        groups.setdefault(find_root(at), []).append(index)
    # Equal parts are one object, so that their blocks are planned once.
    seen: dict[str, Graph] = {}
    parts = [Part.of(graph, covered) for covered in groups.values()]
    return (
        tuple(replace(x, graph=seen.setdefault(x.graph.to_text(), x.graph)) for x in parts)
        if len(parts) > 1
        else tuple(parts)
    )


def with_inputs(graph: Graph, positions: Collection[int]) -> Graph:
    """Return the graph with these nodes as further inputs, in their order."""
    nodes = list(graph.nodes)
    for at in positions:
        attrs = {"dtype": nodes[at].type.dtype.name, "shape": nodes[at].type.shape}
        nodes[at] = replace(nodes[at], primitive="input", operands=(), attrs=attrs)
    return Graph(tuple(nodes), graph.outputs).pruned()


def gather_first(
    graph: Graph, inputs: Sequence[Any], profile: Profile, to_host: Callable[[Any], Array]
) -> tuple[Graph, Sequence[Any]]:
    """Return the graph and its inputs, with one more input for each gather from a large input.

    The bounds would convert all of that input, and a gather of its flat elements cannot be cut.
    """
    gathered = {}
    for at, source, index in _find_gathers(graph):
        part = Part.of(Graph(graph.nodes, (index,)), [0])
        (places,) = graph_bounds(part.graph, [to_host(inputs[x]) for x in part.reads], profile)
        inside = (places.low >= 0) & (places.high < graph.nodes[source].type.size)
        if (inside & (places.low == places.high)).all():
            where = np.unravel_index(places.low.astype(np.int64), inputs[source].shape)
            gathered[at] = inputs[source][where]
    if not gathered:
        return graph, inputs
    return with_inputs(graph, gathered), [*inputs, *gathered.values()]


def _find_gathers(graph: Graph) -> Iterator[tuple[int, int, int]]:
    """Yield the position of each, of the input that it reads, and of its indices."""
    for at, node in enumerate(graph.nodes):
        if node.primitive == "take" and node.type.shape:
            source, index = node.operands
            table = graph.nodes[source].type
            while graph.nodes[source].primitive == "reshape":
                (source,) = graph.nodes[source].operands
            large = len(table.shape) == 1 and table.size > max(_LARGE_TABLE, 16 * node.type.size)
            if large and graph.nodes[source].primitive == "input":
                yield at, source, index
