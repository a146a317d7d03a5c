"""Finds the integer inputs that a graph uses only as indices, and draws valid ones."""

from dataclasses import dataclass

import numpy as np

from conform._bounds.patterns import MOVES, Patterns
from conform.formats import Array
from conform.graph import Graph, Node


@dataclass(frozen=True)
class Indices:
    """Valid values are those below `size`, and the `ignored` ones, as a loss's ignore_index."""

    size: int
    ignored: tuple[int, ...]
    distinct: bool

    def draw(self, example: Array, rng: np.random.Generator) -> Array:
        """Return indices that reach both ends of the table. Those outside it stay as given."""
        size = min(self.size, np.iinfo(example.dtype).max + 1)
        if self.distinct:
            values = rng.choice(size, example.size, replace=False)
        else:
            values = rng.integers(size, size=example.size)
            values[rng.permutation(example.size)[:2]] = (size - 1, 0)[: example.size]
        for value in self.ignored if rng.random() < 0.5 else ():
            values[1:][rng.random(example.size - 1) < 0.25] = value
        varies = (example >= 0) & (example < size) | np.isin(example, self.ignored)
        return np.where(varies, values.reshape(example.shape), example).astype(example.dtype)


def find_indices(graph: Graph, position: int, example: Array) -> Indices | None:
    """Return what is valid for this input; None if the graph does not show it."""
    if example.dtype.kind not in "iu" or not example.size:
        return None
    patterns = Patterns(graph)
    # Whether each node that holds the indices may hold them all, with no choice made before it.
    holding, sizes, compared, raw = {position: True}, list[int](), set[int](), False
    for at, node in enumerate(graph.nodes):
        if not (held := [x for x in node.operands if x in holding]):
            continue
        other = next((x for x in node.operands if x not in holding), at)
        number = _integer(graph.nodes[patterns.source(other)])
        if size := _table_size(patterns, at, held[0]):
            sizes.append(size)
            raw |= holding[held[0]]
        elif node.primitive in ("equal", "not_equal") and (size := _class_count(patterns, other)):
            sizes.append(size)
        elif node.primitive in ("equal", "not_equal") and number is not None:
            compared.add(number)
        elif node.primitive in (*MOVES, "cast") and node.type.dtype.kind in "iu":
            holding[at] = holding[held[0]]
        elif node.primitive in ("select", "maximum"):
            if not any(_table_size(patterns, x, held[0]) for x in node.operands):
                holding[at] = False
        elif not (node.primitive.startswith("less") and number is not None):
            return None
    if not sizes or not min(sizes):
        return None
    limits = np.iinfo(example.dtype)
    ignored = [x for x in sorted(compared) if not raw and limits.min <= x <= limits.max]
    # Of two writes to one place, either may come last.
    overwrites = any(node.attrs.get("mode") == "set" for node in graph.nodes)
    distinct = overwrites and len(np.unique(example)) == example.size <= min(sizes)
    return Indices(min(sizes), tuple(ignored), distinct)


def _integer(node: Node) -> int | None:
    known = node.primitive in ("scalar", "constant") and node.type.size == 1
    is_integer = known and node.type.dtype.kind in "iu"
    return int(np.asarray(node.attrs["value"]).item()) if is_integer else None


def _table_size(graph: Patterns, at: int, indices: int) -> int:
    """The size of the axis that this node indexes; 0 if it indexes none.

    Indexing begins by adding that size to a negative index.
    """
    node = graph.nodes[at]
    if node.primitive in ("take", "scatter") and node.operands[1] == indices:
        return int(graph.nodes[node.operands[0]].type.shape[node.attrs.get("axis", 0)])
    readers = [graph.nodes[x] for x in graph.readers[at]]
    wraps = all(x.primitive == "select" and x.operands[1:] == (at, indices) for x in readers)
    if node.primitive == "add" and readers and wraps:
        return _integer(graph.nodes[graph.source(node.operands[1])]) or 0
    return 0


def _class_count(graph: Patterns, at: int) -> int:
    """The number of classes, if the node counts them from 0; or else 0."""
    node = graph.nodes[graph.source(at)]
    if node.primitive == "constant" and node.type.size > 1:
        counts = np.array_equal(node.attrs["value"].ravel(), np.arange(node.type.size))
        return node.type.size * counts
    return node.type.size * (node.primitive == "iota")
