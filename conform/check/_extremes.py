"""Input sets that are chosen by looking at the graph, so that a step meets its own extremes.

The general sets take the first input to its extremes. A step that depends on others, such as the
softmax of a product, needs inputs that are made for it.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from typing import TypeAlias

import numpy as np

from conform._bounds.blocks import blocks
from conform._bounds.evaluate import graph_bounds
from conform._bounds.patterns import EXPONENTIALS, Patterns
from conform._data.tensor import Shape
from conform.formats import Array, is_float
from conform.graph import Graph
from conform.graph.primitives import ROUNDINGS
from conform.oracle import nearest
from conform.profile import Profile

# From a shape and a generator to one input's values.
Draw: TypeAlias = Callable[[Shape, np.random.Generator], Array]
# The draws of some of the graph's inputs, by position. The others are normal.
Recipe: TypeAlias = Mapping[int, Draw]

# A maximum's operand goes past any 16-bit stand-in for -Inf, and a function's past exp's range.
_GOALS = {
    "max": 2.0**16,
    "min": 2.0**16,
    **dict.fromkeys((*EXPONENTIALS, "sigmoid", "tanh"), 2.0**7),
}
_GUARDED = ("sqrt", "rsqrt", "log")  # which often have an epsilon
_MAX_STEPS, _MAX_NODES, _MAX_EXPONENT, _BLOCK_ELEMENTS = 3, 200, 14, 1 << 10


def find_recipes(
    graph: Graph, examples: Mapping[int, Array], varied: Collection[int], profile: Profile
) -> dict[str, Recipe]:
    """Return the sets that this graph calls for, by name. `varied` are float inputs."""
    patterns, recipes = Patterns(graph), dict[str, Recipe]()
    sources: list[frozenset[int]] = []
    for at, node in enumerate(graph.nodes):
        sources.append(frozenset({at} & {*varied}).union(*(sources[x] for x in node.operands)))
    first = min(varied, default=0)
    covered = {frozenset[int](), frozenset([first])}
    steps, small = 0, set[int]()
    for at in patterns.find(*_GOALS, *_GUARDED):
        node = graph.nodes[at]
        if node.primitive in _GUARDED:
            small |= sources[at] if first not in sources[at] else set()
        elif sources[at] not in covered and steps < _MAX_STEPS:
            covered.add(sources[at])
            steps += 1
            for name, recipe in _reach_goal(graph, at, sorted(sources[at]), examples, profile):
                recipes[name if name not in recipes else f"{name}-{steps}"] = recipe
    if small:
        recipes["near-zero"] = dict.fromkeys(small, _near_zero)
    if varied and _rounds_on_purpose(patterns):
        recipes["ties"] = dict.fromkeys(varied, _powers_of_two) | {first: _ties}
    for at in patterns.find("matmul"):
        weights, values = graph.nodes[at].operands
        if weights in patterns.weights and (source := patterns.source(values)) in varied:
            depth, others = graph.nodes[values].type.shape[-2], sources[weights] - {source}
            even: dict[int, Draw] = dict.fromkeys(sorted(others)[:1], _zeros)
            recipes.setdefault("absorbed", even | {source: partial(_absorbed, depth)})
    return recipes


def _reach_goal(
    graph: Graph, at: int, sources: list[int], examples: Mapping[int, Array], profile: Profile
) -> Iterator[tuple[str, Recipe]]:
    """Yield recipes with the least power of two that takes the step's operand to its goal."""
    node = graph.nodes[at]
    before = Graph(graph.nodes, node.operands).pruned()
    if len(before.nodes) > _MAX_NODES or not before.output_types[0].size:
        return
    block = blocks(before, _BLOCK_ELEMENTS)[-1]
    given = block.inputs(list(examples.values()))

    def far(exponent: int) -> Recipe:
        signs = {source: -1 if source == sources[0] else 1 for source in sources}
        return {source: partial(_offset, sign * 2.0**exponent) for source, sign in signs.items()}

    def wide(exponent: int) -> Recipe:
        return dict.fromkeys(sources, partial(_integers, 2.0**exponent))

    def reaches(recipe: Recipe) -> bool:
        rng, inputs = np.random.default_rng(0), list(given)
        for source, draw in recipe.items():
            inputs[source] = nearest(draw(given[source].shape, rng), given[source].dtype)
        (bounds,) = graph_bounds(block.graph, inputs, profile)
        sizes = np.abs(bounds.exact[np.isfinite(bounds.exact)])
        return bool(
            (sizes.size and np.median(sizes) >= _GOALS[node.primitive]) or bounds.undefined.all()
        )

    for make in (far, wide) if "axes" in node.attrs else (wide,):
        exponent = bisect_left(range(_MAX_EXPONENT), True, key=lambda x: reaches(make(x)))
        if exponent < _MAX_EXPONENT:
            yield f"{node.primitive}-{make.__name__}", make(exponent)


def _rounds_on_purpose(graph: Patterns) -> bool:
    return bool(graph.find(*ROUNDINGS)) or any(
        node.primitive == "cast"
        and is_float(graph.nodes[node.operands[0]].type.dtype)
        and (node.type.dtype.itemsize == 1 or node.leeway.must_round)
        for node in graph.nodes
    )


def _integers(scale: float, shape: Shape, rng: np.random.Generator) -> Array:
    """Products of these are exact, so bounds stay tight however large they are."""
    return np.asarray(rng.choice(np.array([-3, -2, -1, 1, 2, 3], np.float32) * scale, shape))


def _offset(scale: float, shape: Shape, rng: np.random.Generator) -> Array:
    return np.asarray(_integers(scale / 16, shape, rng) + scale)


def _zeros(shape: Shape, rng: np.random.Generator) -> Array:
    return np.zeros(shape, np.float32)


def _near_zero(shape: Shape, rng: np.random.Generator) -> Array:
    scales = 2.0 ** np.resize([-10, -7, -13], math.prod(shape[:-1])).reshape(*shape[:-1], 1)
    return np.asarray(rng.standard_normal(shape) * scales).reshape(shape)


def _powers_of_two(shape: Shape, rng: np.random.Generator) -> Array:
    return np.asarray(2.0 ** rng.integers(-3, 1, shape))


def _ties(shape: Shape, rng: np.random.Generator) -> Array:
    """Odd numbers of 1 to 12 bits, over a power of two: many lie halfway between two results."""
    bits = rng.integers(1, 13, shape)
    odd = (rng.integers(1 << 12, size=shape) >> (12 - bits)) | 1
    return np.asarray(odd * rng.choice([-1, 1], shape) * 2.0 ** (rng.integers(-3, 5, shape) - bits))


def _absorbed(depth: int, shape: Shape, rng: np.random.Generator) -> Array:
    """A one, and then terms so small that a 16-bit running sum loses each block of them."""
    values = np.broadcast_to(2.0 ** rng.uniform(-20, -8, shape[-1:]), shape).copy()
    for axis in [at for at, size in enumerate(shape[:-1]) if size == depth][-1:]:
        np.moveaxis(values, axis, 0)[0] = 1
    return values
