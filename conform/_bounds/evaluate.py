"""Carries legal values through a graph, from its inputs to the bounds of its outputs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import TypeVar

import numpy as np

from conform._bounds import contractions, functions, order  # noqa: F401 (they fill RULES)
from conform._bounds.blocks import Block, as_index, blocks
from conform._bounds.discrete import narrowed
from conform._bounds.movement import given
from conform._bounds.patterns import MOVES
from conform._bounds.products.stored import read_final_product
from conform._bounds.step import RULES, Origin, Step
from conform._bounds.value import Value
from conform.bounds import Bounds
from conform.formats import Array, DType, Format, as_array, format_of, is_float
from conform.graph import Graph, Node
from conform.graph.node import Leeway
from conform.profile import Profile

ACCUMULATING = ("sum", "mean", "cumsum", "prod", "cumprod", "matmul", "conv", "scatter")
_BLOCK_ELEMENTS = 1 << 17
_FLOAT32, _FLOAT64 = format_of("f32"), format_of("f64")
_Result = TypeVar("_Result")


@np.errstate(all="ignore")
def graph_bounds(graph: Graph, inputs: Sequence[Array], profile: Profile) -> tuple[Bounds, ...]:
    """Return the worst-case bounds of each output."""
    if product := read_final_product(graph, inputs, profile):
        return (product.bound(graph.output_types[0].dtype),)
    pieces = list(bounds_in_blocks(graph, inputs, profile))
    if len(pieces) == 1:
        return pieces[0][1]
    whole = tuple(Bounds(*(np.empty(x.shape) for _ in range(3))) for x in graph.output_types)
    return reduce(lambda bounds, piece: _put(bounds, *piece), pieces, whole)


def _put(whole: tuple[Bounds, ...], block: Block, parts: Sequence[Bounds]) -> tuple[Bounds, ...]:
    """Write a block's bounds into the whole graph's."""
    result = list(whole)
    for at, window, part in zip(block.covered, block.output_windows, parts, strict=True):
        result[at] = whole[at].put(as_index(window), part)
    return tuple(result)


def bounds_in_blocks(
    graph: Graph, inputs: Sequence[Array], profile: Profile
) -> Iterator[tuple[Block, tuple[Bounds, ...]]]:
    """Yield blocks that fit the processor's cache, each with the bounds of its outputs."""
    for block in blocks(graph, _BLOCK_ELEMENTS, repeat=False):
        yield block, evaluate_graph(block.graph, block.inputs(inputs), profile)


@np.errstate(all="ignore")
def evaluate_graph(graph: Graph, inputs: Sequence[Array], profile: Profile) -> tuple[Bounds, ...]:
    """Return the bounds of a graph in one piece."""

    def run(at: int, step: Step, operands: list[Value]) -> Value:
        return with_leeway(apply_rule(step, operands, inputs, at), step.node.leeway)

    return tuple(map(_output, walk(graph, profile, run), (x.dtype for x in graph.output_types)))


def walk(
    graph: Graph, profile: Profile, run: Callable[[int, Step, list[_Result]], _Result]
) -> list[_Result]:
    """Call `run` with each node's position, step and operands, and return the outputs' results.

    A node that nothing reads is skipped, and a result is dropped after its last reader.
    """
    last_use = {at: use for use, node in enumerate(graph.nodes) for at in node.operands}
    last_use |= dict.fromkeys(graph.outputs, len(graph.nodes))
    results: dict[int, _Result] = {}
    for at, step in enumerate(graph_steps(graph, profile)):
        if at not in last_use:
            continue
        results[at] = run(at, step, [results[x] for x in step.node.operands])
        for operand in set(step.node.operands):
            if last_use[operand] == at:
                del results[operand]
    return [results[at] for at in graph.outputs]


def apply_rule(step: Step, operands: Sequence[Value], inputs: Sequence[Array], at: int) -> Value:
    """Return the legal values of the node at this position, without its leeway."""
    if step.node.primitive == "input":
        return given(step, inputs[at])
    return RULES[step.node.primitive](step, *operands, **step.node.attrs)


def with_leeway(value: Value, leeway: Leeway) -> Value:
    """Return the value with the errors and the roundings that its node has beyond its rule's."""
    if leeway.relative:
        size = value.magnitude if value.size is None else value.size
        value = value.widen(size * leeway.relative)
    if leeway.absolute:
        value = value.widen((value.magnitude > 0) * leeway.absolute)
    for fmt in leeway.may_round:
        value = narrowed(value, fmt)
        if leeway.in_range:
            value = replace(value, cast=False).maybe_rounded.with_underflow(fmt, flush=False)
        value = value.maybe_rounded
    return narrowed(value, leeway.must_round).rounded if leeway.must_round else value


def graph_steps(graph: Graph, profile: Profile) -> Iterator[Step]:
    """No step is held to more than float32, unless an input is float64."""
    doubles = any(tensor.dtype == np.float64 for tensor in graph.input_types)
    formats: list[Format | None] = []
    origins: list[Origin | None] = []
    for at, node in enumerate(graph.nodes):
        fmt = format_of(node.type.dtype) if is_float(node.type.dtype) else None
        formats.append(_FLOAT32 if fmt == _FLOAT64 and not doubles else fmt)
        yield Step(
            node,
            profile,
            formats[at],
            tuple(formats[x] for x in node.operands),
            tuple(graph.nodes[x] for x in node.operands),
            tuple(origins[x] for x in node.operands),
            _find_accumulator(node, formats[at]),
        )
        origins.append(_origin(graph, at, fmt, origins))


def _find_accumulator(node: Node, fmt: Format | None) -> Format:
    if node.leeway.accumulator:
        return node.leeway.accumulator
    if fmt and "accumulator" in node.attrs:
        return format_of(node.attrs["accumulator"])
    return _FLOAT64 if fmt == _FLOAT64 else _FLOAT32


def _origin(
    graph: Graph, at: int, fmt: Format | None, origins: Sequence[Origin | None]
) -> Origin | None:
    node = graph.nodes[at]
    if node.primitive == "multiply":
        stored = [origins[x] for x in node.operands if graph.nodes[x].type == node.type]
        narrow = [x for x in stored if x and x.format.is_fp8]
        if narrow:
            return Origin(narrow[0].format, scaled=True)
    elif node.primitive in (*MOVES, "cast"):
        before = origins[node.operands[0]]
        if before and fmt and before.format.bits < fmt.bits:
            return before
    return Origin(fmt) if fmt and fmt.bits <= 16 else None


def _output(value: Value, dtype: DType) -> Bounds:
    """The last rounding is not skipped: the output's dtype makes it, or a cast before that."""
    if value.rounding is None or (value.rounding.dtype == dtype and dtype != np.float64):
        value = value.before_last_rounding
    else:
        value = value.rounded if value.cast and value.rounding.bits < 32 else value.maybe_rounded
    if value.is_point:
        return Bounds(value.low, value.low, value.low)
    unknown = np.False_ if value.finite else value.is_unknown
    exact = value.low * 0.5 + value.high * 0.5
    exact = as_array(exact) if value.finite else np.where(unknown, 0, exact)
    return Bounds(exact, as_array(value.low), as_array(value.high), undefined=unknown)
