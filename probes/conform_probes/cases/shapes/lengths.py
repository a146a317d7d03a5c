"""The probe that takes each axis of any op past a power of two."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Any, TypeAlias

import msgspec
import numpy as np

from conform import Array, Case, DType, Program
from conform.formats import is_float, short_name
from conform.inputs import program_inputs
from conform_probes.cases.op import spelled
from conform_probes.cases.shapes import growth, patterns
from conform_probes.cases.shapes.families import draw_exact

Exponent: TypeAlias = Annotated[int, msgspec.Meta(ge=8, le=33)]

# How far a size passes its power of two: no multiple of a tile, nor of a period.
_RAGGED = 37
# The host judges a whole program only up to this length of an axis.
_MAX_JUDGED = 1 << 17
# Beside a long axis with a pattern, the others shrink until there are at most so many elements.
_ROOM = 1 << 23
# A longer axis than the host judges has at most so many bytes to an index.
_BYTES_AN_INDEX = 300


def long_axes(
    op: str,
    past: Annotated[tuple[Exponent, ...], msgspec.Meta(min_length=1)] = (15, 16),
    dtypes: tuple[DType, ...] = (),
    attrs: dict[str, Any] | None = None,
    skip: tuple[str, ...] = (),
) -> Iterator[Case]:
    """A family in which each axis, but for those in `skip`, passes 2 to each power in `past`.

    There is one for each of the first input's `dtypes`. Past 2^17 only the axes of rows grow, and
    by default only in one dtype.
    """
    choices, is_large = growth.choose_dtypes(op, dtypes, attrs), 1 << max(past) > _MAX_JUDGED
    for choice in choices[-1:] if is_large and not dtypes else choices:
        base = growth.make_base(op, choice)
        growth.check_axes(base, skip)
        name = growth.name_family(base, attrs, "axes-past" + "-".join(map(str, past)))
        largest = growth.grow_to_bytes(base, _BYTES_AN_INDEX << max(past)) if is_large else base
        yield Case(name, largest, members=partial(_members, base, past, skip))


def pass_raggedly(program: Program, name: str, size: int) -> int:
    """Return a size a little past this one, in whole blocks: a short one has another scale."""
    size += _RAGGED * growth.find_step(program)
    return size + -size % patterns.block_of(program, name)


def holds_rows(small: Program, name: str) -> bool:
    """Whether the axis is periodic, or is the batch that a sum of gradients runs over."""
    if patterns.is_periodic(small, name):
        return True
    if name not in (growth.list_axes(small)[0], "axis 0"):
        return False
    sparse, others = patterns.find_sparse(small, name), growth.list_axes(small)
    is_alone = not any(patterns.is_periodic(small, other) for other in others)
    return sparse == patterns.Sparse() and (small.is_backward or is_alone)


def pattern_case(small: Program, whole: Program, *names: str) -> Case:
    """Return the case of `whole`, whose named axes are periodic in `small`; or one is sparse."""
    first = names[0]
    if sparse := not patterns.is_periodic(small, first) and patterns.find_sparse(small, first):
        places = {first: patterns.choose_places(growth.size_of_axis(whole, first), sparse)}
        pattern = patterns.make_pattern(whole, _draw_pattern, {}, places, sparse)
    else:
        pattern = patterns.make_pattern(whole, _draw_pattern, patterns.choose_periods(whole, names))
    return Case(_spell(whole, names), whole, pattern)


def _members(base: Program, past: Sequence[int], skip: Sequence[str]) -> Iterator[Case]:
    """The host judges an axis whole unless it is periodic, or sparse in a backward pass."""
    least = (max(growth.find_step(base), 2),)
    for small, name in growth.list_batched_axes(base, skip):
        for power in past:
            size = pass_raggedly(small, name, 1 << power)
            if size > _MAX_JUDGED:
                tries = (growth.grow(small, name, size, 0, steps) for steps in (least, (1,)))
                fitting = [x for x in tries if x and x.nbytes <= _BYTES_AN_INDEX << power]
                if fitting and holds_rows(small, name):
                    yield pattern_case(small, fitting[0], name)
            elif patterns.is_periodic(small, name) or (
                base.is_backward and patterns.find_sparse(small, name)
            ):
                if program := growth.grow(small, name, size, _ROOM, least):
                    yield pattern_case(small, program, name)
            # Each of these makes judging dearer, or adds little. One at a time is enough.
            elif (base.inputs[0].dtype.itemsize == 2) + base.is_backward + (power < max(past)) < 2:
                size = (1 << power) + _RAGGED * growth.find_step(base)
                if program := growth.grow(small, name, size, 0, least):
                    yield Case(_spell(program, [name]), program, partial(_draw_whole, program))


def _spell(program: Program, names: Sequence[str]) -> str:
    return spelled({name.replace(" ", ""): growth.size_of_axis(program, name) for name in names})


def _draw_whole(program: Program, rng: np.random.Generator) -> Sequence[Array]:
    """The short accumulator of an 8-bit product allows any sum of many terms."""
    if growth.is_narrow(program) and program.is_composite:
        return program_inputs(program, "few-terms", rng)
    return draw_exact(program, rng)


def _draw_pattern(program: Program, rng: np.random.Generator) -> Sequence[Array]:
    """An op that gives indices gets few ties, since two copies of a row may break one unalike.

    Its first row has its greatest element last.
    """
    if is_float(program.inputs[0].dtype) and short_name(program.outputs[-1].dtype) in (
        "i32",
        "i64",
    ):
        return program_inputs(program, "outlier", rng)
    return draw_exact(program, rng)
