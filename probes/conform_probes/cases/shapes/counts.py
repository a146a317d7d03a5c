"""The probe that takes the inputs and the outputs of any op past a count of elements."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from conform import Case, DType, Program
from conform_probes.cases.shapes import growth, patterns
from conform_probes.cases.shapes.lengths import Exponent, holds_rows, pass_raggedly, pattern_case

# From the first count on, the short axes fill a tile, since kernels are slow on tiny shapes; and a
# family has a case for each tensor and not for each axis. From the second on a case takes most of a
# device: it is in 16 bits, and one for the inputs and one for the outputs are enough.
_LARGE, _HUGE, _TILE = 1 << 26, 1 << 30, 64
# A case has at most about so many bytes for each element that it counts; a huge one, so many.
_BYTES_AN_ELEMENT, _HUGE_BYTES_AN_ELEMENT = 25, 17


def counts(
    op: str,
    past: Exponent,
    dtypes: tuple[DType, ...] = (),
    attrs: dict[str, Any] | None = None,
    skip: tuple[str, ...] = (),
) -> Iterator[Case]:
    """A family in which an input, and an output, has more than 2^`past` elements.

    By default it is in the op's first dtype, and from 2^30 on in bf16 if that is a usual one.
    """
    choices, count = growth.choose_dtypes(op, dtypes, attrs), 1 << past
    for choice in choices if dtypes else [choices[0 if count < _HUGE else -1]]:
        base = growth.make_base(op, choice)
        growth.check_axes(base, skip)
        usual = _BYTES_AN_ELEMENT if count < _HUGE else _HUGE_BYTES_AN_ELEMENT
        # An op with many tensors of one shape needs more.
        largest = growth.grow_to_bytes(base, count * max(usual, base.nbytes // _most(base) + 1))
        members = partial(_members, base, count, largest.nbytes, skip)
        yield Case(growth.name_family(base, attrs, f"counts-past{past}"), largest, members=members)


def _members(base: Program, count: int, room: int, skip: Sequence[str]) -> Iterator[Case]:
    """Of the huge ones, those that few devices can hold come last."""
    found = list(_list_candidates(base, count, room, skip))
    found.sort(key=lambda x: count >= _HUGE and _most(x[1]) > 1.5 * count)
    passed: set[tuple[int, int]] = set()
    for small, whole, names in found:
        passing = {
            (side, at if count < _HUGE else 0)
            for side, tensors in enumerate((whole.inputs, whole.outputs))
            for at, tensor in enumerate(tensors)
            if tensor.size > count
        }
        of_rows = holds_rows(small, names[0])
        if count < _LARGE or not of_rows or passing - passed:
            passed |= passing if of_rows else set()
            yield pattern_case(small, whole, *names)


def _list_candidates(
    base: Program, count: int, room: int, skip: Sequence[str]
) -> Iterator[tuple[Program, Program, list[str]]]:
    """Yield a small program, a large one, and the axes that grew: two together, then each alone."""
    fill = partial(_fill_tiles, skip=skip) if count >= _LARGE else lambda program: program
    axes = [x for x in growth.list_axes(base, skip) if x in base.sizes]
    if len(two := [x for x in axes if patterns.is_periodic(base, x)][:2]) == 2:
        full = fill(base)
        size = math.isqrt(count * math.prod(full.sizes[x] for x in two) // _most(full))
        start = growth.resize(full, {two[1]: size + -size % 128})
        for whole in _pass_count(start, two, count, room) if start else ():
            yield base, whole, two
    for small, name in growth.list_batched_axes(base, skip):
        if not holds_rows(small, name):
            if not (sparse := patterns.find_sparse(small, name)):
                continue
            alone = None if name.startswith("axis ") else growth.resize(small, {"batch": ()})
            small = alone or small
            is_reduction = len(small.inputs) == 1 and all(x.size == 1 for x in small.outputs)
            # A kernel may take any other long sum or scan in one thread, for minutes.
            if count >= _HUGE and not (sparse.index_inputs or is_reduction):
                continue
        for whole in _pass_count(fill(small), [name], count, room):
            yield small, whole, [name]


def _fill_tiles(program: Program, skip: Sequence[str]) -> Program:
    """Sizes under 4, as of a filter, stay unless they are the first input's rows or columns."""
    inner = {factor for axis in program.axes[0][0][-2:] for factor in axis}
    for name in growth.list_axes(program, skip):
        size = program.sizes.get(name, _TILE)
        if size < _TILE and (size > 3 or name in inner):
            program = growth.resize(program, {name: _TILE}) or program
    return program


def _pass_count(start: Program, names: Sequence[str], count: int, room: int) -> list[Program]:
    """The first axis grows until an output passes the count, and until an input does.

    The axes that are not named shrink until it fits the room.
    """
    least = max(growth.find_step(start), 2)
    others = [x for x, size in start.forward.sizes.items() if x not in names and size > least]
    found = []
    for side in 1, 0:
        for shrunk in range(len(others) + 1):
            smaller = growth.resize(start, dict.fromkeys(others[:shrunk], least))
            whole = smaller and _pass_on_side(smaller, names[0], count, side)
            if whole and whole.nbytes <= room:
                found.append(whole)
                break
    # A member's id has only the sizes of the named axes.
    return list({growth.size_of_axis(x, names[0]): x for x in found}.values())


def _pass_on_side(start: Program, name: str, count: int, side: int) -> Program | None:
    """None if no input, for side 0, or no output has the axis."""
    tensors = zip((start.inputs, start.outputs)[side], start.axes[side], strict=True)
    sizes = [x.size for x, axes in tensors if any(name in axis for axis in axes)]
    if not sizes:
        return None
    size = count * growth.size_of_axis(start, name) // max(sizes)
    # A thousandth more, so that many elements lie past the count.
    return growth.resize(start, {name: pass_raggedly(start, name, size + size // 1024)})


def _most(program: Program) -> int:
    return max(tensor.size for tensor in program.inputs + program.outputs)
