"""Finds the axes along which a graph's results are independent, and cuts the graph along one."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import numpy as np

from conform._data.tensor import Shape, TensorType
from conform.formats import Array
from conform.graph import Graph, Node


class Place(NamedTuple):
    """Where a cut passes through a tensor. The axis is read as [outer, length of the cut, rest]."""

    axis: int
    outer: int = 1


# For each node that is needed, its place; None if every piece needs all of it.
_Places: TypeAlias = dict[int, Place | None]


@dataclass(frozen=True)
class Cut:
    """An axis that several outputs share. Each run of its `length` steps is computed alone."""

    length: int
    outputs: tuple[int, ...]  # indices into the graph's outputs
    places: Mapping[int, Place | None]


def find_cuts(graph: Graph) -> list[Cut]:
    """Return a cut for each independent axis of an output, with every output that can share it."""
    alone = [list(_cuts_of_output(graph, index)) for index in range(len(graph.outputs))]
    cuts: list[Cut] = []
    for cut in (cut for own in alone for cut in own):
        if any(cut.places.items() <= known.places.items() for known in cuts):
            continue
        for index, others in enumerate(alone):
            if index not in cut.outputs:
                cut = next(filter(None, (_merge(cut, other) for other in others)), cut)
        cuts.append(cut)
    return cuts


def _merge(a: Cut, b: Cut) -> Cut | None:
    length = math.gcd(a.length, b.length)
    if length == 1 or any(a.places.get(at, place) != place for at, place in b.places.items()):
        return None
    return Cut(length, tuple(sorted(a.outputs + b.outputs)), {**a.places, **b.places})


def _cuts_of_output(graph: Graph, index: int) -> Iterator[Cut]:
    for axis, size in enumerate(graph.output_types[index].shape):
        if size > 1 and (cut := _follow_axis(graph, index, axis)):
            yield cut


def _follow_axis(graph: Graph, index: int, axis: int) -> Cut | None:
    """Follow an axis of one output back to the inputs. None if a step mixes its elements."""
    places: _Places = {graph.outputs[index]: Place(axis)}
    length = 0
    for at in range(graph.outputs[index], -1, -1):
        if at not in places:
            continue
        node, place = graph.nodes[at], places[at]
        wanted: list[Place | None] | None = [None] * len(node.operands)
        if place is not None:
            # Callers cut the inputs by slicing, so a piece of one must be contiguous on its axis.
            if node.primitive == "input" and place.outer > 1:
                return None
            length = math.gcd(length, node.type.shape[place.axis] // place.outer)
            if node.primitive == "conv" and place.axis == 1 and node.attrs["groups"] > 1:
                length = math.gcd(length, node.attrs["groups"])
            wanted = _operand_places(
                node, [graph.nodes[x].type.shape for x in node.operands], place
            )
        if length > 1 and _trace_iota(graph, at):
            continue
        if wanted is None or length == 1:
            return None
        for operand, needed in zip(node.operands, wanted, strict=True):
            if places.setdefault(operand, needed) != needed:
                return None
    return Cut(length, (index,), places)


def _trace_iota(graph: Graph, at: int) -> list[int]:
    """The nodes from here back to an iota, if all those between are reshapes.

    Each of them is cut by itself, since one iota often numbers both the rows and the columns.
    """
    chain = [at]
    while graph.nodes[chain[-1]].primitive == "reshape":
        chain += graph.nodes[chain[-1]].operands
    return chain if graph.nodes[chain[-1]].primitive == "iota" else []


def _operand_places(node: Node, shapes: list[Shape], place: Place) -> list[Place | None] | None:
    """Where a cut of the node passes through each operand. None if the node cannot be cut there."""
    axis, attrs, rank = place.axis, node.attrs, len(node.type.shape)

    def on(other: int) -> Place:
        return Place(other, place.outer)

    def broadcast(shape: Shape) -> Place | None:
        other = axis - rank + len(shape)
        return on(other) if other >= 0 and shape[other] > 1 else None

    match node.primitive:
        case "reshape":
            found = _find_place(shapes[0], math.prod(node.type.shape[:axis]) * place.outer)
            return None if found is None else [found]
        case "transpose":
            return [on(attrs["axes"][axis])]
        case "matmul" if axis >= rank - 2:
            a, b = (on(axis - rank + len(shape)) for shape in shapes)
            return [a, None] if axis == rank - 2 else [None, b]
        case "conv" | "pad" | "take" | "scatter":
            return _window_places(node, shapes, place)
        case "argmax" | "argmin":
            return [on(axis + (axis >= attrs["axis"]))]
    if "axes" in attrs:
        return [on([x for x in range(len(shapes[0])) if x not in attrs["axes"]][axis])]
    if attrs.get("axis") == axis:
        return None
    return [broadcast(shape) for shape in shapes]


def _window_places(node: Node, shapes: list[Shape], place: Place) -> list[Place | None] | None:
    """The same, for the primitives that read or write at other indices than the result's."""
    axis, attrs = place.axis, node.attrs
    match node.primitive:
        case "conv" if axis == 0:
            return [place, None]
        case "conv" if axis == 1 and attrs["groups"] == 1:
            return [None, place._replace(axis=0)]
        case "conv" if place == Place(1):
            return [place, Place(0)]
        case "pad" if not (attrs["before"][axis] or attrs["after"][axis]):
            return [place, None]
        case "take" if axis < attrs["axis"]:
            return [place, None]
        case "take" if axis < attrs["axis"] + len(shapes[1]):
            return [None, place._replace(axis=axis - attrs["axis"])]
        case "take":
            return [place._replace(axis=axis + 1 - len(shapes[1])), None]
        case "scatter" if axis:
            return [place, None, place]
    return None


def _find_place(shape: Shape, before: int) -> Place | None:
    """The place in `shape` that has `before` runs of elements ahead of it in C order."""
    for axis, size in enumerate(shape if all(shape) else ()):
        if before < size:
            return None if size % before else Place(axis, before)
        if before % size:
            return None
        before //= size
    return None


def keep_outputs(graph: Graph, outputs: tuple[int, ...]) -> Graph:
    """Return the graph of some of the outputs, with each node still at its position.

    A node that they do not need becomes a scalar, and such an input becomes empty.
    """
    kept = tuple(graph.outputs[index] for index in outputs)
    needed, nodes = set(kept), list(graph.nodes)
    for at, node in reversed(list(enumerate(nodes))):
        if at in needed:
            needed.update(node.operands)
        elif node.primitive == "input":
            nodes[at] = _resize(node, (0,) * len(node.type.shape))
        else:
            nodes[at] = Node.of((), "scalar", (), dtype="bool", value=False)
    return Graph(tuple(nodes), kept)


def cut_graph(graph: Graph, cut: Cut, run: range) -> Graph:
    """Return the graph that computes one run of the cut's steps. The cut must hold every output."""
    nodes = list(graph.nodes)
    for at, place in cut.places.items():
        node, shape = nodes[at], list(nodes[at].type.shape)
        numbers = any(cut.places.get(x) for x in _trace_iota(graph, at))
        if place is None:
            if numbers:
                nodes[at] = _as_constant(node, np.arange(node.type.size))
            continue
        shape[place.axis] = shape[place.axis] // cut.length * len(run)
        nodes[at] = _resize(node, tuple(shape))
        outer = math.prod(shape[: place.axis]) * place.outer
        inner = node.type.size // max(outer * cut.length, 1)
        if node.primitive == "conv" and place.axis == 1 and node.attrs["groups"] > 1:
            groups = node.attrs["groups"] // cut.length * len(run)
            nodes[at] = replace(nodes[at], attrs={**node.attrs, "groups": groups})
        elif node.primitive == "constant":
            value = node.attrs["value"].reshape(outer, cut.length, inner)
            nodes[at] = _as_constant(nodes[at], value[:, run.start : run.stop])
        elif numbers:
            starts = np.arange(outer)[:, None] * (cut.length * inner)
            value = starts + np.arange(run.start * inner, run.stop * inner)
            nodes[at] = _as_constant(nodes[at], value)
    piece = Graph(tuple(nodes), graph.outputs)
    return keep_outputs(piece, tuple(range(len(piece.outputs))))


def _resize(node: Node, shape: Shape) -> Node:
    attrs = {**node.attrs, "shape": shape} if "shape" in node.attrs else node.attrs
    return replace(node, type=TensorType(node.type.dtype, shape), attrs=attrs)


def _as_constant(node: Node, value: Array) -> Node:
    attrs = {"value": value.reshape(node.type.shape)}
    return replace(node, primitive="constant", operands=(), attrs=attrs)
