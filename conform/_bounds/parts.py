"""Splits a graph whose rows are independent into parts that fit the processor's cache."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from conform._data.tensor import Shape, TensorType
from conform.formats import Array
from conform.graph import Graph, Node

_PART_ELEMENTS = 1 << 16
_MIN_PARTS = 4
_NEVER_SPLIT = ("conv", "iota", "scatter", "take", "pad")


def parts(graph: Graph, inputs: Sequence[Array]) -> Iterator[tuple[Graph, Sequence[Array]]]:
    """Graphs with the same positions, and their inputs. Their outputs follow each other in memory.

    A graph that is small, or cannot be split, is its own only part.
    """
    largest = max(node.type.size for node in graph.nodes)
    for count in range(min(largest // _PART_ELEMENTS, 1024), _MIN_PARTS - 1, -1):
        if split := _split_nodes(graph, count):
            return (_part(graph, inputs, split, count, index) for index in range(count))
    return iter([(graph, inputs)])


def _part_shape(shape: Shape, count: int) -> Shape | None:
    """That of each of `count` equal runs of elements in C order, if they are blocks."""
    if count == 1:
        return shape
    if not shape or not shape[0]:
        return None
    if shape[0] % count == 0:
        return (shape[0] // count, *shape[1:])
    rest = None if count % shape[0] else _part_shape(shape[1:], count // shape[0])
    return None if rest is None else (1, *rest)


def _split_nodes(graph: Graph, count: int) -> dict[int, Shape]:
    """The nodes to split, with their parts' shapes. Every part needs the others whole."""
    wanted, whole, shapes = set(graph.outputs), set[int](), {}
    for at, node in reversed(list(enumerate(graph.nodes))):
        if at in whole:
            if at in wanted or node.type.size > _PART_ELEMENTS:
                return {}
            whole.update(node.operands)
        elif at in wanted:
            if (shape := _part_shape(node.type.shape, count)) is None:
                return {}
            shapes[at] = shape
            axes = 1 + max(axis for axis, n in enumerate(shape) if n != node.type.shape[axis])
            for operand in node.operands:
                splits = _splits(node, graph.nodes[operand].type.shape, axes)
                if splits is None:
                    return {}
                (wanted if splits else whole).add(operand)
    return shapes


def _splits(node: Node, operand: Shape, axes: int) -> bool | None:
    """Whether an operand is split with the node's first `axes`. None if it mixes their rows."""
    shape, attrs = node.type.shape, node.attrs
    if node.primitive == "reshape":
        return True
    if node.primitive == "transpose":
        return attrs["axes"][:axes] == tuple(range(axes)) or None
    if node.primitive in _NEVER_SPLIT or (node.primitive == "matmul" and axes > len(shape) - 2):
        return None
    if "axis" in attrs or "axes" in attrs:
        return bool(np.min(attrs.get("axes", attrs.get("axis")), initial=axes) >= axes) or None
    leading = ((1,) * (len(shape) - len(operand)) + operand)[:axes]
    return True if leading == shape[:axes] else False if set(leading) == {1} else None


def _part(
    graph: Graph, inputs: Sequence[Array], shapes: dict[int, Shape], count: int, index: int
) -> tuple[Graph, Sequence[Array]]:
    def cut(at: int, array: Array) -> Array:
        return array.reshape(count, *shapes[at])[index] if at in shapes else array

    nodes = list(graph.nodes)
    for at, shape in shapes.items():
        attrs = dict(nodes[at].attrs)
        if "shape" in attrs:
            attrs["shape"] = shape
        if nodes[at].primitive == "constant":
            attrs["value"] = cut(at, attrs["value"])
        nodes[at] = replace(nodes[at], type=TensorType.of(nodes[at].type.dtype, shape), attrs=attrs)
    return Graph(tuple(nodes), graph.outputs), [cut(*pair) for pair in enumerate(inputs)]
