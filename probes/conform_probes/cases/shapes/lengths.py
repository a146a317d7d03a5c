"""The probes that take each axis of any op, and each of its tensors, past a power of two."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Any, TypeAlias

import msgspec
import numpy as np

from conform import Array, Case, DType, Program, UsageError
from conform.formats import is_float, short_name
from conform.inputs import program_inputs
from conform_probes.cases.shapes import growth, patterns
from conform_probes.cases.shapes.families import draw_exact
from conform_probes.cases.shapes.series import Shapes

_Exponent: TypeAlias = Annotated[int, msgspec.Meta(ge=8, le=33)]

# How far a size passes its power of two: no multiple of a tile, nor of a period.
_RAGGED = 37
# The host judges a whole program only up to this length of an axis.
_MAX_JUDGED = 1 << 17
# Beside a long axis the others shrink until there are at most so many elements to an index: where
# the host judges them all, and where it judges a pattern.
_JUDGED_ROOM, _PATTERN_ROOM = 4, 48
# A case has at most about so many bytes for each element that it is to count.
_BYTES_AN_ELEMENT = 17
# From this count on a case takes most of a device, so a family has only as many as it needs.
_DEAR = 1 << 30


def long_axes(
    op: str,
    past: Annotated[tuple[_Exponent, ...], msgspec.Meta(min_length=1)] = (15, 16),
    dtype: DType | None = None,
    attrs: dict[str, Any] | None = None,
    skip: tuple[str, ...] = (),
) -> Iterator[Case]:
    """A family in which each axis, but for those in `skip`, passes 2 to each power in `past`.

    `dtype` is the first input's. Past 2^17 only the axes that have a pattern do.
    """
    base = growth.make_usual(op, dtype, attrs)
    growth.check_axes(base, skip)
    name = growth.name_family(base, attrs, "axes-past" + "-".join(map(str, past)))
    largest = _grow_to_bytes(base, (4 * _PATTERN_ROOM << max(past)) * 9 // 8)
    members = partial(_long_members, base, past, skip)
    yield Case(name, largest if max(past) > 16 else base, members=members)


def counts(
    op: str,
    past: _Exponent,
    dtype: DType | None = None,
    attrs: dict[str, Any] | None = None,
    skip: tuple[str, ...] = (),
) -> Iterator[Case]:
    """A family in which an input, and an output, has more than 2^`past` elements."""
    base = growth.make_usual(op, dtype, attrs)
    growth.check_axes(base, skip)
    largest = _grow_to_bytes(base, _count_room(base, 1 << past))
    members = partial(_count_members, base, 1 << past, largest.nbytes, skip)
    yield Case(growth.name_family(base, attrs, f"counts-past{past}"), largest, members=members)


def _list_axes(base: Program, skip: Sequence[str] = ()) -> list[tuple[Program, str]]:
    """Each axis, with its program. A batch axis is added if the op takes one and has none."""
    axes = [(base, name) for name in growth.list_axes(base, skip)]
    batched = None if "axis 0" in base.sizes else growth.resize(base, {"batch": (2,)})
    return axes + ([(batched, "axis 0")] if batched and "axis 0" in batched.sizes else [])


def _long_members(base: Program, past: Sequence[int], skip: Sequence[str]) -> Iterator[Case]:
    step = growth.ALIGNMENT if growth.is_narrow(base) else 1
    for small, name in _list_axes(base, skip):
        is_periodic = patterns.is_periodic(small, name)
        unit = Shapes(small).unit((name,))
        for size in (2**power + _RAGGED * step for power in past):
            is_judged = size <= _MAX_JUDGED and not is_periodic
            if not (is_judged or is_periodic or patterns.find_sparse(small, name)):
                continue
            size = size if is_judged else _align(small, name, size)
            room = size * (_JUDGED_ROOM if is_judged else _PATTERN_ROOM)
            if program := growth.grow(small, name, size + (-size % unit), room):
                draw = partial(draw_exact, program)
                yield _case(program, name, draw) if is_judged else _expanded(small, program, name)


def _count_members(base: Program, count: int, room: int, skip: Sequence[str]) -> Iterator[Case]:
    """Each axis with a pattern grows until its largest input, and output, pass `count`."""
    passed: set[int] = set()
    for small, name in _list_axes(base, skip):
        is_periodic = patterns.is_periodic(small, name)
        sparse = None if is_periodic else patterns.find_sparse(small, name)
        if sparse:
            small = growth.resize(small, {"batch": ()}) or small
        # A kernel may take a sum or a scan in one thread, for minutes.
        is_brief = sparse and (sparse.index_inputs or _is_reduction(small))
        if not (is_periodic or is_brief or (sparse and count < _DEAR)):
            continue
        for program in _pass_count(small, name, count, room):
            tensors = program.inputs + program.outputs
            passing = {at for at, tensor in enumerate(tensors) if tensor.size > count}
            if count < _DEAR or is_brief or passing - passed:
                passed |= passing if is_periodic else set()
                yield _expanded(small, program, name)


def _pass_count(small: Program, name: str, count: int, room: int) -> list[Program]:
    """The longer size stands for both, if it fits the room with no other axis shrunk."""
    found = []
    others = [x for x in small.sizes if x != name and small.sizes[x] > 2]
    for side in 0, 1:
        for shrunk in range(len(others) + 1):
            start = growth.resize(small, dict.fromkeys(others[:shrunk], 2))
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
    step = growth.ALIGNMENT if growth.is_narrow(start) else 1
    # A thousandth more, so that many elements lie past the count.
    return growth.resize(start, {name: _align(start, name, size + size // 1024 + _RAGGED * step)})


def _count_room(base: Program, count: int) -> int:
    """An op with many tensors of one shape needs more than the usual."""
    largest = max(tensor.size for tensor in base.inputs + base.outputs)
    return count * max(_BYTES_AN_ELEMENT, base.nbytes // largest + 1)


def _grow_to_bytes(base: Program, nbytes: int) -> Program:
    """The program that stands for a family when memory is planned. No member is larger."""
    for name in growth.list_axes(base):
        size = growth.size_of_axis(base, name)
        if larger := growth.resize(base, {name: 128 * size + size}):
            steps = -(-nbytes * 128 * size // (larger.nbytes - base.nbytes))
            if program := growth.resize(base, {name: size + steps}):
                return program
    raise UsageError(f"no axis of {base.op} can grow")


def _align(program: Program, name: str, size: int) -> int:
    """A short last block would have another scale than the block that it repeats."""
    return size + -size % patterns.block_of(program, name)


def _is_reduction(program: Program) -> bool:
    return len(program.inputs) == 1 and all(x.size == 1 for x in program.outputs)


def _expanded(small: Program, whole: Program, name: str) -> Case:
    if sparse := not patterns.is_periodic(small, name) and patterns.find_sparse(small, name):
        places = {name: patterns.choose_places(growth.size_of_axis(whole, name))}
        return _case(whole, name, patterns.make_pattern(whole, _draw, {}, places, sparse))
    periods = {name: patterns.choose_period(whole, name)}
    return _case(whole, name, patterns.make_pattern(whole, _draw, periods))


def _case(program: Program, name: str, inputs: Any) -> Case:
    return Case(f"{name.replace(' ', '')}={growth.size_of_axis(program, name)}", program, inputs)


def _draw(program: Program, rng: np.random.Generator) -> Sequence[Array]:
    """An op that gives indices gets few ties, since two copies of a row may break one unalike."""
    if is_float(program.inputs[0].dtype) and short_name(program.outputs[-1].dtype) in (
        "i32",
        "i64",
    ):
        return program_inputs(program, "normal", rng)
    return draw_exact(program, rng)
