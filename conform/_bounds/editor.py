"""Changes a graph, so that its bounds are those of another way to compute it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from conform.graph import Graph, Node
from conform.graph.node import Leeway


class Editor:
    """New nodes are added at the end, so every position stays valid until `finish`."""

    def __init__(self, graph: Graph) -> None:
        self.original = graph
        self.nodes = list(graph.nodes)

    def add(self, primitive: str, *operands: int, **attrs: Any) -> int:
        """Add a node, and return its position."""
        self.nodes.append(Node.of(self.nodes, primitive, operands, **attrs))
        return len(self.nodes) - 1

    def cast(self, at: int, dtype: Any) -> int:
        """Return the position of a node's result in this dtype."""
        dtype = np.dtype(dtype)
        return at if self.nodes[at].type.dtype == dtype else self.add("cast", at, dtype=dtype.name)

    def scale(self, at: int, factor: float) -> int:
        """Return the position of a node's result times a number."""
        number = self.add("scalar", dtype=self.nodes[at].type.dtype.name, value=factor)
        return self.add("multiply", at, number)

    def copy(self, at: int) -> int:
        """Return the position of a copy of a node, which nothing reads yet."""
        self.nodes.append(self.nodes[at])
        return len(self.nodes) - 1

    def copy_path(self, path: Sequence[int]) -> int:
        """Give the first node its own copies of the rest, each an operand of the one before it.

        Return the position of the last.
        """
        copies = [path[0], *map(self.copy, path[1:])]
        for (reader, copy), (old, read) in zip(pairwise(copies), pairwise(path), strict=True):
            self.set_operand(reader, self.original.nodes[old].operands.index(read), copy)
        return copies[-1]

    def set_operand(self, at: int, index: int, operand: int) -> None:
        operands = list(self.nodes[at].operands)
        operands[index] = operand
        self.nodes[at] = replace(self.nodes[at], operands=tuple(operands))

    def substitute(self, at: int, other: int) -> None:
        """Make every reader of a node read the result of `other`, which must not depend on it."""
        self.nodes[at] = replace(
            self.nodes[self._pass_on(other)], line=self.nodes[at].line, leeway=self.nodes[at].leeway
        )

    def loosen(self, at: int, leeway: Leeway) -> None:
        """Give a node's result more leeway, for all its readers."""
        self.nodes[at] = replace(self.nodes[at], leeway=self.nodes[at].leeway + leeway)

    def loosen_operand(self, at: int, index: int, leeway: Leeway) -> None:
        """Give an operand more leeway, only where this node reads it."""
        operand = self._pass_on(self.nodes[at].operands[index])
        self.loosen(operand, leeway)
        self.set_operand(at, index, operand)

    def _pass_on(self, at: int) -> int:
        return self.add("reshape", at, shape=self.nodes[at].type.shape)

    def finish(self) -> Graph:
        """Return the graph, or the original object if nothing has changed.

        Its nodes keep their positions if none was added.
        """
        old = self.original
        if len(self.nodes) == len(old.nodes):
            return old if self.nodes == list(old.nodes) else Graph(tuple(self.nodes), old.outputs)
        place: dict[int, int] = {}

        def visit(at: int) -> None:
            if at not in place:
                for operand in self.nodes[at].operands:
                    visit(operand)
                place[at] = len(place)

        for at in range(len(old.nodes)):
            visit(at)
        nodes = tuple(
            replace(self.nodes[at], operands=tuple(place[x] for x in self.nodes[at].operands))
            for at in place
        )
        return Graph(nodes, tuple(place[at] for at in old.outputs)).pruned()
