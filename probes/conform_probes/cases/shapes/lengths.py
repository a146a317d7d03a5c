"""The probes that take each axis of any op, and each of its tensors, past a power of two."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Any, TypeAlias

import msgspec
import numpy as np

from conform import Array, Case, DType, Program, UsageError
from conform.case import Recipe
from conform.formats import is_float, short_name
from conform.inputs import program_inputs
from conform_probes.cases.op import spelled
from conform_probes.cases.shapes import growth, patterns
from conform_probes.cases.shapes.families import draw_exact

_Exponent: TypeAlias = Annotated[int, msgspec.Meta(ge=8, le=33)]

# How far a size passes its power of two: no multiple of a tile, nor of a period.
_RAGGED = 37
# The host judges a whole program only up to this length of an axis.
_MAX_JUDGED = 1 << 17
# Beside a long axis with a pattern, the others shrink until there are at most so many elements to
# each of its indices, or so many in all.
_ELEMENTS_AN_INDEX, _LEAST_ROOM = 48, 1 << 23
# A case has at most about so many bytes for each element that it is to count: in 32 bits,
# and in 16.
_BYTES_AN_ELEMENT = 25, 17
# From this count on a case takes most of a device, so a family has only as many as it needs.
_DEAR = 1 << 30


def long_axes(
    op: str,
    past: Annotated[tuple[_Exponent, ...], msgspec.Meta(min_length=1)] = (15, 16),
    dtypes: tuple[DType, ...] = (),
    attrs: dict[str, Any] | None = None,
    skip: tuple[str, ...] = (),
) -> Iterator[Case]:
    """A family in which each axis, but for those in `skip`, passes 2 to each power in `past`.

    There is one for each of the first input's `dtypes`. Past 2^17 only the axes that have a pattern
    grow, and by default only in one dtype.
    """
    choices, is_large = growth.choose_dtypes(op, dtypes, attrs), 1 << max(past) > _MAX_JUDGED
    for choice in choices[-1:] if is_large and not dtypes else choices:
        base = growth.make_base(op, choice)
        growth.check_axes(base, skip)
        name = growth.name_family(base, attrs, "axes-past" + "-".join(map(str, past)))
        itemsize = max(tensor.dtype.itemsize for tensor in base.inputs + base.outputs)
        room = 3 * itemsize * _ELEMENTS_AN_INDEX << max(past)
        largest = _grow_to_bytes(base, room) if is_large else base
        yield Case(name, largest, members=partial(_long_members, base, past, skip))


def counts(
    op: str,
    past: _Exponent,
    dtypes: tuple[DType, ...] = (),
    attrs: dict[str, Any] | None = None,
    skip: tuple[str, ...] = (),
) -> Iterator[Case]:
    """A family in which an input, and an output, has more than 2^`past` elements.

    By default it is in the op's first dtype, and from 2^30 on in bf16 if that is a usual one.
    """
    choices, count = growth.choose_dtypes(op, dtypes, attrs), 1 << past
    for choice in choices if dtypes else [choices[0 if count < _DEAR else -1]]:
        base = growth.make_base(op, choice)
        growth.check_axes(base, skip)
        largest = _grow_to_bytes(base, _count_room(base, count))
        members = partial(_count_members, base, count, largest.nbytes, skip)
        yield Case(growth.name_family(base, attrs, f"counts-past{past}"), largest, members=members)


def _list_axes(base: Program, skip: Sequence[str] = ()) -> list[tuple[Program, str]]:
    """Each axis, with its program. A batch axis is added if the op takes one and has none."""
    axes = [(base, name) for name in growth.list_axes(base, skip)]
    batched = None if "axis 0" in base.sizes else growth.resize(base, {"batch": (2,)})
    return axes + ([(batched, "axis 0")] if batched and "axis 0" in batched.sizes else [])


def _long_members(base: Program, past: Sequence[int], skip: Sequence[str]) -> Iterator[Case]:
    """The host judges an axis whole unless it is periodic, or sparse in a backward pass."""
    least = (max(_step(base), 2),)
    for small, name in _list_axes(base, skip):
        for power in past:
            size = 2**power + _RAGGED * _step(base)
            may_be_sparse = size > _MAX_JUDGED or base.is_backward
            has_pattern = patterns.is_periodic(small, name) or (
                may_be_sparse and patterns.find_sparse(small, name)
            )
            room = max(size * _ELEMENTS_AN_INDEX, _LEAST_ROOM) if has_pattern else 0
            # Each of these makes judging dearer, or adds little. One at a time is enough.
            extras = base.inputs[0].dtype.itemsize == 2, base.is_backward, power < max(past)
            if not (has_pattern or (size <= _MAX_JUDGED and sum(extras) < 2)):
                continue
            size = _align(small, name, size) if has_pattern else size
            if not (program := growth.grow(small, name, size, room, least)):
                continue
            if has_pattern:
                yield _expanded(small, program, name)
            else:
                yield _case(program, partial(_draw_long, program), name)


def _count_members(base: Program, count: int, room: int, skip: Sequence[str]) -> Iterator[Case]:
    """Two periodic axes grow together, and then each axis that has a pattern on its own."""
    passed: set[int] = set()
    for small, names, programs in _list_counted(base, count, room, skip):
        for program in programs:
            tensors = program.inputs + program.outputs
            passing = {at for at, tensor in enumerate(tensors) if tensor.size > count}
            is_periodic = patterns.is_periodic(small, names[0])
            if count < _DEAR or not is_periodic or passing - passed:
                passed |= passing if is_periodic else set()
                yield _expanded(small, program, *names)


def _list_counted(
    base: Program, count: int, room: int, skip: Sequence[str]
) -> Iterator[tuple[Program, list[str], list[Program]]]:
    """Yield a small program, the axes that grow, and the programs that they grow to."""
    axes = [x for x in growth.list_axes(base, skip) if x in base.sizes]
    if len(two := [x for x in axes if patterns.is_periodic(base, x)][:2]) == 2:
        most = max(tensor.size for tensor in base.inputs + base.outputs)
        size = math.isqrt(count * math.prod(base.sizes[x] for x in two) // most)
        if start := growth.resize(base, {two[1]: size + -size % 128}):
            wholes = (_pass_on_side(start, two[0], count, side) for side in (1, 0))
            yield base, two, [x for x in wholes if x and x.nbytes <= room][:1]
    for small, name in _list_axes(base, skip):
        if patterns.is_periodic(small, name):
            yield small, [name], _pass_count(small, name, count, room)
        elif sparse := patterns.find_sparse(small, name):
            is_batch = name in (axes[0], "axis 0") and not sparse.fill
            is_batch &= small.is_backward or not two
            alone = None if name.startswith("axis ") else growth.resize(small, {"batch": ()})
            small = alone or small
            # A kernel may take any other long sum or scan in one thread, for minutes.
            if count < _DEAR or is_batch or sparse.index_inputs or _is_reduction(small):
                yield small, [name], _pass_count(small, name, count, room)


def _pass_count(small: Program, name: str, count: int, room: int) -> list[Program]:
    """The longer size stands for both, if it fits the room with no other axis shrunk."""
    found = []
    least = max(_step(small), 2)
    others = [x for x, size in small.forward.sizes.items() if x != name and size > least]
    for side in 0, 1:
        for shrunk in range(len(others) + 1):
            start = growth.resize(small, dict.fromkeys(others[:shrunk], least))
            program = start and _pass_on_side(start, name, count, side)
            if program and program.nbytes <= room:
                found.append((shrunk, program))
                break
    if len(found) == 2 and found[0][0] == found[1][0]:
        return [max((program for _, program in found), key=lambda program: program.nbytes)]
    return [program for _, program in found]


def _pass_on_side(start: Program, name: str, count: int, side: int) -> Program | None:
    """None if no input, for side 0, or no output has the axis."""
    tensors = zip((start.inputs, start.outputs)[side], start.axes[side], strict=True)
    sizes = [x.size for x, axes in tensors if any(name in axis for axis in axes)]
    if not sizes:
        return None
    size = count * growth.size_of_axis(start, name) // max(sizes)
    # A thousandth more, so that many elements lie past the count.
    return growth.resize(
        start, {name: _align(start, name, size + size // 1024 + _RAGGED * _step(start))}
    )


def _count_room(base: Program, count: int) -> int:
    """An op with many tensors of one shape needs more than the usual."""
    largest = max(tensor.size for tensor in base.inputs + base.outputs)
    return count * max(_BYTES_AN_ELEMENT[count >= _DEAR], base.nbytes // largest + 1)


def _grow_to_bytes(base: Program, nbytes: int) -> Program:
    """The program that stands for a family when memory is planned. No member is larger."""
    for name in growth.list_axes(base):
        size = growth.size_of_axis(base, name)
        if larger := growth.resize(base, {name: 128 * size + size}):
            steps = -(-nbytes * 128 * size // (larger.nbytes - base.nbytes))
            if program := growth.resize(base, {name: size + steps}):
                return program
    raise UsageError(f"no axis of {base.op} can grow")


def _step(program: Program) -> int:
    return growth.ALIGNMENT if growth.is_narrow(program) else 1


def _align(program: Program, name: str, size: int) -> int:
    """A short last block would have another scale than the block that it repeats."""
    return size + -size % patterns.block_of(program, name)


def _is_reduction(program: Program) -> bool:
    return len(program.inputs) == 1 and all(x.size == 1 for x in program.outputs)


def _expanded(small: Program, whole: Program, *names: str) -> Case:
    """Only one axis at a time is sparse."""
    first = names[0]
    if sparse := not patterns.is_periodic(small, first) and patterns.find_sparse(small, first):
        places = {first: patterns.choose_places(growth.size_of_axis(whole, first), sparse)}
        return _case(whole, patterns.make_pattern(whole, _draw, {}, places, sparse), first)
    periods = patterns.choose_periods(whole, names)
    return _case(whole, patterns.make_pattern(whole, _draw, periods), *names)


def _case(program: Program, inputs: Recipe, *names: str) -> Case:
    sizes = {name.replace(" ", ""): growth.size_of_axis(program, name) for name in names}
    return Case(spelled(sizes), program, inputs)


def _draw_long(program: Program, rng: np.random.Generator) -> Sequence[Array]:
    """The short accumulator of an 8-bit product allows any sum of many terms."""
    if growth.is_narrow(program) and program.is_composite:
        return program_inputs(program, "few-terms", rng)
    return draw_exact(program, rng)


def _draw(program: Program, rng: np.random.Generator) -> Sequence[Array]:
    """An op that gives indices gets few ties, since two copies of a row may break one unalike.

    Its first row has its greatest element last.
    """
    if is_float(program.inputs[0].dtype) and short_name(program.outputs[-1].dtype) in (
        "i32",
        "i64",
    ):
        return program_inputs(program, "outlier", rng)
    return draw_exact(program, rng)
