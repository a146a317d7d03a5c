"""Patterns for any op: its reference shows along which axes a small program can stand for a large.

An axis is periodic if each result depends on one of its indices alone: the small tensors then
repeat along it. It is sparse if some value counts for nothing there, as zero does in a sum: the
small tensors then lie at a few places, and that value fills the gaps.
Cases depend on these choices.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple, TypeAlias

import numpy as np

from conform import Array, Profile, Program, Unsupported
from conform._bounds.products.pools import COLUMN_POOL, ROW_POOL
from conform.formats import is_float, short_name
from conform.graph import TraceError
from conform.graph.primitives import FUNCTIONS
from conform.inputs import program_inputs
from conform.judge import bounds_of
from conform.oracle import nearest
from conform.pattern import Expansion, Pattern, Spread, Spreads, expand, to_bits
from conform.program import BINARY_OPS, Shape
from conform.signature import size_of

Draw: TypeAlias = Callable[[Program, np.random.Generator], Sequence[Array]]

# It counts for nothing in a maximum or a softmax.
_FAR_BELOW = -30_000.0
# An axis with so few elements to an index can afford a longer period.
_FEW_ELEMENTS, _LONG_PERIOD = 64, 251
# Only the exact results of a reference are read, so any limits will do.
_ANY_PROFILE = Profile(
    name="any",
    plain_overflow=("saturating",),
    saturating_overflow=("saturating",),
    e8m0_rounding=("nearest-even",),
    flush_to_zero=False,
    fp8_accumulator_bits=23,
    ulp={
        dtype: dict.fromkeys((*FUNCTIONS, *BINARY_OPS, "pow", "atan2"), 1)
        for dtype in ("float16", "bfloat16", "float32", "float64")
    },
)


class Sparse(NamedTuple):
    """What fills the gaps of an axis, and which tensors hold indices on it."""

    fill: float = 0.0
    index_inputs: Shape = ()
    index_outputs: Shape = ()


def make_pattern(
    whole: Program,
    draw: Draw,
    periods: Mapping[str, int],
    places: Mapping[str, Shape] | None = None,
    sparse: Sparse = Sparse(),  # noqa: B008
) -> Pattern:
    """Return the recipe that repeats some axes with these periods, and is sparse along others.

    `places` has, for each sparse axis, where its drawn elements lie: the first and the last index,
    and no two neighbours. KeyError if an expanded axis decides a size that only outputs have.
    """
    periods = {name: n for name, n in periods.items() if n < _size(whole, name)}
    starts = {
        name: tuple(at + gap for at in own for gap in (0, 1))[:-1]
        for name, own in (places or {}).items()
    }
    small = whole.resized(**periods, **{name: len(own) for name, own in starts.items()})
    drawn = small.resized(**{name: len(own) for name, own in (places or {}).items()})
    inputs, outputs = _find_spreads(small, whole, starts)
    expansion = Expansion(small, whole, inputs, outputs)
    for name, own in starts.items():
        axis = Spread(len(own), _size(whole, name), own)
        expansion = replace(
            expansion,
            index_inputs=dict.fromkeys(sparse.index_inputs, axis),
            index_outputs=dict.fromkeys(sparse.index_outputs, axis),
        )
    return Pattern(expansion, partial(_draw_with_gaps, draw, drawn, expansion, sparse))


def choose_periods(program: Program, names: Sequence[str]) -> dict[str, int]:
    """Return a period for one axis or two: an odd prime, or three blocks that share a scale.

    So an index that is off by a tile, or that wraps at a power of two, reads another element.
    """
    elements = sum(x.size for x in program.inputs + program.outputs)
    is_thin = len(names) == 1 and elements // _size(program, names[0]) <= _FEW_ELEMENTS
    results = program.outputs[0].size // math.prod(_size(program, name) for name in names)
    is_thick = len(names) == 2 and results > 4 * _FEW_ELEMENTS
    primes = (_LONG_PERIOD,) if is_thin else (3, 5) if is_thick else (ROW_POOL, COLUMN_POOL)
    blocks = {name: block_of(program, name) for name in names}
    return {
        name: 3 * blocks[name] if blocks[name] > 1 else prime
        for name, prime in zip(names, primes, strict=False)
    }


def choose_places(size: int, sparse: Sparse) -> Shape:
    """Return both ends of a long axis, both sides of each power of two, and some places between.

    An index picks only a few places. So on its axis nearly all lie at the far end.
    """
    if sparse.index_inputs or sparse.index_outputs:
        return 0, size // 2, *range(size - 23, size, 2)
    edges = (n for power in range(3, size.bit_length()) for n in (2**power - 2, 2**power))
    between = (size * step // 13 | 1 for step in range(1, 13))
    places = [0]
    for at in sorted({*edges, *between}):
        if places[-1] + 1 < at < size - 2:
            places.append(at)
    return (*places, size - 1)


def block_of(program: Program, name: str) -> int:
    """Return how many indices of the axis share an element of some tensor: 128 for `K/128`."""
    factors = (x for side in program.axes for axes in side for axis in axes for x in axis)
    blocks = (x.partition("/")[2] for x in factors if x.startswith(f"{name}/"))
    return max((size_of((x,), program.attrs | program.sizes) for x in blocks), default=1)


@cache
def is_periodic(program: Program, name: str) -> bool:
    """Whether the outputs repeat along the axis if the inputs do. `program` is a small one."""
    if not any(_has_axis(axes, name) for axes in program.axes[1]):
        return False
    block = block_of(program, name)
    try:
        # The longer try shows blocks that the signature does not. A gradient's is too dear.
        tries = [(7 * block, 3 * block)] + [(150, 19)] * (block == 1 and not program.is_backward)
        return all(_holds(program, name, n, {name: period}, {}, Sparse()) for n, period in tries)
    except Unsupported:
        # With no reference, only the batch axes are known to be independent.
        return name.startswith("axis ")


@cache
def find_sparse(program: Program, name: str) -> Sparse | None:
    """Return how the axis can be sparse, if it can. `program` is a small one."""
    integers = [at for at, x in enumerate(program.inputs) if x.dtype.kind in "iu"]
    # Gaps in a tensor of indices would send every update to one place.
    if block_of(program, name) > 1 or any(_has_axis(program.axes[0][x], name) for x in integers):
        return None
    results = tuple(at for at, x in enumerate(program.outputs) if x.dtype.kind in "iu")
    is_unary = sum(is_float(x.dtype) for x in program.forward.inputs) == 1
    with suppress(Unsupported):
        for fill in (_FAR_BELOW, 0.0) if is_unary else (0.0,):
            for inputs in (), *((at,) for at in integers):
                sparse = Sparse(fill, inputs, results)
                if _holds(program, name, 17, {}, {name: (0, 3, 5, 11, 16)}, sparse):
                    return sparse
    return None


def _holds(
    program: Program,
    name: str,
    size: int,
    periods: Mapping[str, int],
    places: Mapping[str, Shape],
    sparse: Sparse,
) -> bool:
    """Whether the reference gives the whole program the expansion of the small one's results."""
    try:
        whole = program.resized(**{name: size})
        pattern = make_pattern(whole, _draw_normal, periods, places, sparse)
        expansion = pattern.expansion
        with np.errstate(all="ignore"):
            parts = _compute(expansion.small, pattern.draw(np.random.default_rng(0)))
            wholes = _compute(whole, pattern(np.random.default_rng(0)))
    except (ValueError, LookupError, TraceError):
        return False
    for at, (part, results) in enumerate(zip(parts, wholes, strict=True)):
        axis = expansion.index_outputs.get(at)
        got = axis.source_of(results) if axis else results
        wanted = expand(to_bits(part), expansion.outputs[at]).view(part.dtype)
        if not np.allclose(got.ravel(), wanted, rtol=1e-5, atol=1e-6):
            return False
    return True


def _compute(program: Program, inputs: Sequence[Array]) -> list[Array]:
    bounds = bounds_of(program.reference_graph, inputs, _ANY_PROFILE)
    return [np.array(one.exact, np.float64) for one in bounds]


def _draw_normal(program: Program, rng: np.random.Generator) -> Sequence[Array]:
    return program_inputs(program, "normal", rng)


def _draw_with_gaps(
    draw: Draw, drawn: Program, expansion: Expansion, sparse: Sparse, rng: np.random.Generator
) -> list[Array]:
    """The inputs of `drawn`, with a gap between each two elements along a sparse axis."""
    arrays = list(draw(drawn, rng))
    for at, (tensor, spreads) in enumerate(
        zip(expansion.small.inputs, expansion.inputs, strict=True)
    ):
        if at in sparse.index_inputs:
            arrays[at] = 2 * arrays[at]
        if any(axis.starts for axis in spreads):
            fill = np.array(sparse.fill if is_float(tensor.dtype) else 0.0)
            fill += short_name(tensor.dtype) == "e8m0"  # a scale that has no zero
            spaced = np.full([axis.short for axis in spreads], nearest(fill, tensor.dtype))
            inside = spaced[tuple(slice(None, None, 1 + bool(axis.starts)) for axis in spreads)]
            inside[...] = arrays[at].reshape(inside.shape)
            arrays[at] = spaced.reshape(tensor.shape)
    return arrays


def _find_spreads(
    small: Program, whole: Program, starts: Mapping[str, Shape]
) -> Iterator[tuple[Spreads, ...]]:
    """Yield those of the inputs, and then those of the outputs."""
    sizes = [one.attrs | one.sizes for one in (small, whole)]

    def split(factors: Sequence[str], short: int, long: int) -> list[Spread]:
        if short == long:
            return [Spread(short, long)]
        return [
            Spread(size_of((x,), sizes[0]), size_of((x,), sizes[1]), starts.get(x, ()))
            for x in factors
        ]

    sides = (small.inputs, whole.inputs), (small.outputs, whole.outputs)
    for axes, (smalls, wholes) in zip(whole.axes, sides, strict=True):
        yield tuple(
            tuple(x for parts in map(split, own, a.shape, b.shape) for x in parts)
            or (Spread(1, 1),)
            for own, a, b in zip(axes, smalls, wholes, strict=True)
        )


def _has_axis(axes: Sequence[Sequence[str]], name: str) -> bool:
    return any(x.partition("/")[0] == name for axis in axes for x in axis)


def _size(program: Program, name: str) -> int:
    return int((program.attrs | program.sizes)[name])
