"""Carries wrong models of a product through the steps that follow it, such as a bias."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from conform._bounds.evaluate import graph_bounds
from conform._data.tensor import TensorType
from conform.bounds import Bounds
from conform.diagnosis.sample import Epilogue
from conform.formats import Array
from conform.graph import Graph, Node
from conform.profile import Profile

# They have no attribute that names an axis or a shape, and still they move elements.
_MOVING = ("matmul", "conv", "pad", "scatter")


def make_epilogue(
    graph: Graph, first: int, last: int, compute: Callable[[int], Array], profile: Profile
) -> Epilogue | None:
    """Return the steps after the node `first`, up to `last`; None unless all are elementwise.

    `compute` gives the values of a node that does not depend on `first`.
    """
    shape, steps = graph.nodes[first].type.shape, [first]
    for at, node in enumerate(graph.nodes[: last + 1]):
        if set(node.operands) & set(steps):
            moves = node.primitive in _MOVING or node.attrs.keys() & {"axis", "axes", "shape"}
            if moves or node.type.shape != shape:
                return None
            steps.append(at)
    if last not in steps:
        return None
    others = {x for at in steps[1:] for x in graph.nodes[at].operands} - set(steps)
    sides = {at: np.broadcast_to(compute(at), shape) for at in sorted(others)}

    def finish(sums: Bounds, places: Array) -> Bounds:
        # The steps are taken on each sum's exact value and on its two ends.
        ends, index = np.stack([sums.exact, sums.low, sums.high]), np.unravel_index(places, shape)
        nodes = [Node.of((), "input", (), dtype="float64", shape=ends.shape)]
        nodes.append(Node.of(nodes, "cast", [0], dtype=graph.nodes[first].type.dtype.name))
        new = {first: 1}
        for at, values in sides.items():
            new[at] = len(nodes)
            kept = graph.nodes[at].primitive == "scalar"
            nodes.append(
                graph.nodes[at] if kept else Node.of((), "constant", (), value=values[index])
            )
        for at in steps[1:]:
            node, new[at] = graph.nodes[at], len(nodes)
            operands = tuple(new[x] for x in node.operands)
            nodes.append(
                replace(node, operands=operands, type=TensorType(node.type.dtype, ends.shape))
            )
        (bounds,) = graph_bounds(Graph(tuple(nodes), (new[last],)), [ends], profile)
        undefined = sums.undefined | np.broadcast_to(bounds.undefined, ends.shape).any(0)
        return Bounds(bounds.exact[0], bounds.low.min(0), bounds.high.max(0), undefined=undefined)

    return finish
