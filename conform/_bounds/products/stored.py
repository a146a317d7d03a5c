"""Reads a graph that has one sum of products as a batch of dot products of its inputs."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from conform._bounds.movement import MOVE_FUNCTIONS
from conform._bounds.products.dots import Dots
from conform._bounds.products.operand import Operand
from conform._bounds.products.terms import Accumulator
from conform._bounds.products.transforms import TransformError
from conform._data.blocks import MX
from conform._data.tensor import Shape
from conform.bounds import Bounds
from conform.formats import Array, as_dtype, codes_of, format_of, is_float
from conform.graph import Graph, Node
from conform.graph.node import Leeway
from conform.profile import Profile


@dataclass(frozen=True)
class Product:
    """A `matmul`, `conv` or `sum` node with its operands' values, and the scales of its result."""

    node: Node
    operands: tuple[Operand, ...]  # in the node's own layout; a matmul's second is transposed
    accumulator: Accumulator
    scales: tuple[Array, ...] = ()
    # The order of the output's axes in which its elements are the node's.
    axes: Shape = ()

    @cached_property
    def dots(self) -> Dots:
        """The sums, in the C order of the node's result."""
        shape = self.node.type.shape
        if self.node.primitive == "conv":
            x, w = (operand.elements for operand in self.operands)
            return Dots(*_unfold(x, w, shape[2:], self.node.attrs), self.accumulator)
        if self.node.primitive == "sum":
            rows = self.operands[0].elements
            axes = self.node.attrs["axes"]
            depth = math.prod(rows.shape[axis] for axis in axes)
            rows = np.moveaxis(rows, axes, range(-len(axes), 0)).reshape(1, math.prod(shape), depth)
            ones = Operand(np.broadcast_to(np.ones((), rows.dtype), (1, 1, depth)))
            return Dots(Operand(rows), ones, self.accumulator, is_plain_sum=True)

        def group(x: Array) -> Array:
            matrices = np.broadcast_to(x, shape[:-2] + x.shape[-2:])
            return matrices.reshape(math.prod(shape[:-2]), *x.shape[-2:])

        a, b = (operand.map(group) for operand in self.operands)
        scales = tuple(group(np.broadcast_to(x, shape)) for x in self.scales)
        return Dots(a, b, self.accumulator, scales)

    def blocks(self) -> Iterator[Bounds]:
        """Yield bounds that cover the node's result, in C order."""
        if not self.node.leeway.by_transform:
            yield from self.dots.blocks()
            return
        x, w = (operand.elements for operand in self.operands)
        error = TransformError.of_stored(x, w, self.node, self.accumulator)
        bounds = Bounds.join(list(self.dots.with_accumulator(inexact=True).blocks()))
        yield error.widen(bounds.map(lambda ends: ends.reshape(self.node.type.shape)))

    def bound(self, dtype: np.dtype[Any]) -> Bounds:
        """Return the legal results in the shape of the output, which has this dtype."""
        bounds = Bounds.join(list(self.blocks()))
        if self.accumulator.flush and is_float(dtype):
            bounds = bounds.or_flushed(format_of(dtype))
        shape, restore = self.node.type.shape, np.argsort(self.axes)
        return bounds.map(lambda x: x.reshape(shape).transpose(restore))


def find_sum(graph: Graph) -> int | None:
    """Return the position of the graph's only product, or else of its sum with an accumulator."""
    found = [
        at
        for at, node in enumerate(graph.nodes)
        if node.primitive in ("matmul", "conv") or "accumulator" in node.attrs
    ]
    single = len(found) == len(graph.outputs) == 1 and graph.nodes[found[0]].type.size
    return found[0] if single else None


def read_final_product(graph: Graph, inputs: Sequence[Array], profile: Profile) -> Product | None:
    """Return the graph as one product, if it is only that and the product names its accumulator.

    Such a product is one kernel's work: it skips no term, and no later step is folded into it.
    """
    at = find_sum(graph)
    if at is None or "accumulator" not in graph.nodes[at].attrs:
        return None
    if any(replace(node.leeway, by_transform=False) != Leeway() for node in graph.nodes):
        return None
    last, axes = skip_final_transpose(graph)
    scales = []
    while last != at:
        node = graph.nodes[last]
        if node.primitive == "multiply" and graph.nodes[at].primitive == "matmul":
            if (scale := _read_stored(graph, node.operands[1], inputs)) is None:
                return None
            scales.append(scale)
        elif node.primitive != "cast" or (
            last != graph.outputs[0] and node.type.dtype.itemsize < 4
        ):
            return None
        last = node.operands[0]
    product = read_product(graph, at, inputs, profile)
    return product and replace(product, scales=tuple(scales[::-1]), axes=axes)


def skip_final_transpose(graph: Graph) -> tuple[int, Shape]:
    """Return the last step before the output's cast and transpose, and the axes that undo that."""
    last = graph.outputs[0]
    inner = graph.nodes[last].operands[0] if graph.nodes[last].primitive == "cast" else last
    if (node := graph.nodes[inner]).primitive == "transpose":
        return node.operands[0], tuple(np.argsort(node.attrs["axes"]).tolist())
    return last, tuple(range(len(graph.nodes[last].type.shape)))


def read_product(
    graph: Graph,
    at: int,
    inputs: Sequence[Array],
    profile: Profile,
    compute: Callable[[int], Array] | None = None,
) -> Product | None:
    """Return the sum at this position. `compute` gives an operand that is not simply stored."""
    node, operands = graph.nodes[at], []
    for index, source in enumerate(node.operands):
        swap = node.primitive == "matmul" and index == 1
        if operand := _read_mx(graph, source, inputs, swap):
            operands.append(operand)
            continue
        elements = _read_stored(graph, source, inputs)
        if elements is None and not compute:
            return None
        elements = compute(source) if compute and elements is None else elements
        assert elements is not None
        operands.append(Operand(elements.swapaxes(-1, -2) if swap else elements))
    dtype = node.type.dtype
    usual = np.dtype(np.float32) if is_float(dtype) and dtype.itemsize < 4 else dtype
    formats = [x.format for x in operands] if node.primitive != "sum" else [None]
    accumulator = Accumulator.of(as_dtype(node.attrs.get("accumulator", usual)), formats, profile)
    return Product(node, tuple(operands), accumulator, axes=tuple(range(len(node.type.shape))))


def _read_stored(graph: Graph, at: int, inputs: Sequence[Array]) -> Array | None:
    """A view of an input, if the node only moves and converts that input."""
    node = graph.nodes[at]
    if node.primitive == "input":
        return inputs[at]
    if node.primitive != "cast" and node.primitive not in MOVE_FUNCTIONS:
        return None
    x = _read_stored(graph, node.operands[0], inputs)
    return (
        x
        if x is None or node.primitive == "cast"
        else MOVE_FUNCTIONS[node.primitive](x, **node.attrs)
    )


def _read_mx(graph: Graph, at: int, inputs: Sequence[Array], swap: bool) -> Operand | None:
    """A matrix whose rows, or with `swap` columns, are blocks of stored elements times scales."""
    node = graph.nodes[at]
    if swap != (node.primitive == "transpose") or len(node.type.shape) != 2:
        return None
    node = graph.nodes[node.operands[0]] if swap else node
    if node.primitive != "reshape" or graph.nodes[node.operands[0]].primitive != "multiply":
        return None
    factors = graph.nodes[node.operands[0]].operands
    elements, scales = (_read_stored(graph, x, inputs) for x in factors)
    if elements is None or scales is None or scales.dtype != as_dtype("e8m0"):
        return None
    if elements.shape != (*scales.shape[:-1], MX.columns) or scales.shape[-1] != 1:
        return None
    *rows, length = node.type.shape
    if length % MX.columns:
        return None
    return Operand(elements.reshape(*rows, length), scales.reshape(*rows, length // MX.columns))


def _unfold(x: Array, w: Array, plane: Shape, attrs: Mapping[str, Any]) -> tuple[Operand, Operand]:
    """A convolution's filters and patches, for each image and each group of channels.

    It gathers by index, since a wrong model's stride or padding need not give the `plane`.
    """
    rank, groups, channels = len(plane), attrs["groups"], w.shape[1]
    # For each axis, indices [*places, *taps]. The index -1 reads a zero that is put at the end.
    reads: list[Any] = []
    for axis, (count, taps) in enumerate(zip(plane, w.shape[2:], strict=True)):
        starts = np.arange(count) * attrs["stride"][axis] - attrs["before"][axis]
        at = starts[:, None] + np.arange(taps) * attrs["dilation"][axis]
        others = [other for other in range(2 * rank) if other % rank != axis]
        reads.append(np.expand_dims(np.where((at >= 0) & (at < x.shape[2 + axis]), at, -1), others))

    shape = len(x) * groups, math.prod(plane), math.prod(w.shape[1:])
    padded = np.pad(codes_of(x), [(0, 0), (0, 0), *[(0, 1)] * rank])
    patches = padded.reshape(shape[0], channels, *padded.shape[2:])[:, :, *reads]
    patches = np.moveaxis(patches, 1, 1 + rank).reshape(shape).view(x.dtype)
    outside = np.expand_dims(np.min(np.broadcast_arrays(*reads), axis=0) < 0, rank)
    padding = np.broadcast_to(outside.repeat(channels, rank).reshape(shape[1:]), shape)
    filters = np.tile(w.reshape(groups, len(w) // groups, shape[2]), (len(x), 1, 1))
    return Operand(filters), Operand(patches, padding=padding)
