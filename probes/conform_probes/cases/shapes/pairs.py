"""The probe that tries each combination of an op's dtypes and formats: tiles, views, values."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from conform import Array, Case, DType, Program, TensorType, UsageError
from conform._data.layouts import View, sliced, viewed
from conform.formats import is_float, short_name
from conform.inputs import program_inputs
from conform.op import RECORDS
from conform.oracle import decode, nearest
from conform.program import InvalidProgram
from conform_probes.cases.op import spelled
from conform_probes.cases.shapes import growth
from conform_probes.cases.shapes.choices import (
    Choice,
    DTypes,
    Formats,
    Selection,
    list_choices,
    list_first_choices,
)
from conform_probes.cases.shapes.families import draw_exact
from conform_probes.cases.shapes.series import Shapes
from conform_probes.ops.common import INDEXING

# Past one, two and several tiles of 128. The last two suit libraries that want aligned rows.
_TILED = 131, 272, 640
# Beside such an axis the others shrink, until the tensors have at most so many elements.
_ROOM = 1 << 15
_VIEWS: tuple[View, ...] = "pitched", "transposed"
_MORE_VIEWS: tuple[View, ...] = "padded", "stepped", "offset"
_OF_VECTORS: tuple[View, ...] = ("stepped",)
# An operand times this overflows `exp`, unless the kernel takes it into its maximum.
_LARGE = 128

_GROWN: dict[object, Program | None] = {}


def pairs(
    op: str,
    having: DTypes = (),
    without: DTypes = (),
    formats: Formats = "all",
    skip: tuple[str, ...] = (),
) -> Iterator[Case]:
    """A family for each dtype of the op's first input. docs/running.md explains the parameters."""
    selection = Selection(having, without, formats)
    if not (firsts := list_first_choices(growth.find_record(op), selection)):
        raise UsageError(f"{op} takes no such dtypes")
    last = "-".join(["pairs", *map(short_name, having[:1]), *[formats] * (formats == "unlike")])
    for first in firsts:
        program, dtype = first.program(op), first.dtypes[0]
        growth.check_axes(program, skip)
        members = partial(_members, op, dtype, selection, skip)
        yield Case(f"shapes/{op}/{short_name(dtype)}/{last}", program, members=members)


def _members(op: str, first: DType, selection: Selection, skip: Sequence[str]) -> Iterator[Case]:
    seen: set[Program] = set()
    for choice in list_choices(op):
        if choice.dtypes[0] != first or not selection.holds(RECORDS[op], choice):
            continue
        try:
            base = growth.make_base(op, choice)
        except InvalidProgram:
            continue
        if base in seen:
            continue
        seen.add(base)
        sides = map(_spell_dtypes, (base.inputs, base.outputs))
        name = "+".join(filter(None, ("-to-".join(sides), spelled(dict(choice.changes)))))
        batched = growth.resize(base, {"batch": (2,)}) if "axis 0" not in base.sizes else None
        bases = [base, batched] if batched and batched != base else [base]
        for member in (
            *_tiled(bases, choice, skip),
            *_strided(bases, choice, skip),
            *_valued(base, choice),
        ):
            yield Case(f"{name}+{member.id}", member.program, member.inputs)


def _tiled(bases: Sequence[Program], choice: Choice, skip: Sequence[str]) -> Iterator[Case]:
    """One axis at a time. A batch axis that the example lacks is that of the second base."""
    owners = {name: base for base in bases[::-1] for name in growth.list_axes(base, skip)}
    for name, base in owners.items():
        unit = Shapes(base).unit((name,))
        for size in _TILED[1:2] if choice.kind == "variant" else _TILED:
            if program := _grow(base, name, size):
                label = spelled({name.replace(" ", ""): -(-size // unit)})
                yield Case(label, program, partial(draw_exact, program))


def _grow(base: Program, name: str, size: int) -> Program | None:
    """The shapes are found once for all the dtypes that share them."""
    key = base.op, str(base.attrs), tuple(x.shape for x in base.inputs), name, size
    if key not in _GROWN:
        _GROWN[key] = growth.grow(base, name, size, _ROOM, (growth.ALIGNMENT, 2))
    if not (grown := _GROWN[key]):
        return None
    inputs, outputs = (
        tuple(TensorType(x.dtype, y.shape) for x, y in zip(own, other, strict=True))
        for own, other in ((base.inputs, grown.inputs), (base.outputs, grown.outputs))
    )
    return Program(base.op, inputs, outputs, grown.attrs)


def _strided(bases: Sequence[Program], choice: Choice, skip: Sequence[str]) -> Iterator[Case]:
    """Each operand on its own."""
    for base in bases:
        for at, name in enumerate(_name_inputs(base)):
            rank = len(base.inputs[at].shape)
            views = _VIEWS + _MORE_VIEWS if choice.kind == "usual" else _VIEWS[: 1 + (at < 2)]
            for view in views if rank > 1 else _OF_VECTORS * rank:
                label = "batched+" * (base is not bases[0]) + f"{name}-{view}"
                yield Case(label, base, partial(_draw_strided, base, at, view))
    # The two main operands also have gaps between long, aligned rows, which reach a fast kernel.
    base = bases[0 if growth.is_narrow(bases[0]) else -1]
    for at, (name, axes) in enumerate(zip(_name_inputs(base)[:2], base.axes[0], strict=False)):
        last = [x for x in axes[-1] if x in base.forward.sizes] if len(axes) > 1 else []
        if last and last[-1] not in skip and (program := _grow(base, last[-1], _TILED[1])):
            draw = partial(_draw_strided, program, at, "pitched")
            yield Case(f"{name}-pitched+long-rows", program, draw)


def _valued(base: Program, choice: Choice) -> Iterator[Case]:
    """Special values; the op's own input sets; and each operand large on its own."""
    names = ["special"] * any(is_float(tensor.dtype) for tensor in base.inputs)
    names += RECORDS[base.op].recipes if choice.kind == "usual" else ()
    for name in dict.fromkeys(names):
        if name != INDEXING:
            yield Case(name, base, partial(program_inputs, base, name))
    for at, name in enumerate(_name_inputs(base)):
        dtype = base.inputs[at].dtype
        if choice.kind != "mixed" and is_float(dtype) and dtype.itemsize > 1:
            yield Case(f"{name}-large", base, partial(_draw_large, base, at))


def _draw_strided(program: Program, at: int, view: View, rng: np.random.Generator) -> list[Array]:
    arrays = list(draw_exact(program, rng))
    arrays[at] = viewed(arrays[at], view) if arrays[at].ndim > 1 else sliced(arrays[at], 2)
    return arrays


def _draw_large(program: Program, at: int, rng: np.random.Generator) -> list[Array]:
    arrays = list(program_inputs(program, "normal", rng))
    arrays[at] = nearest(_LARGE * decode(arrays[at]), arrays[at].dtype, "saturating-finite")
    return arrays


def _spell_dtypes(tensors: Sequence[TensorType]) -> str:
    """The last name stands for all the remaining tensors."""
    names = [short_name(tensor.dtype) for tensor in tensors]
    while names[-2:-1] == names[-1:]:
        names.pop()
    return "-".join(names)


def _name_inputs(program: Program) -> list[str]:
    operands = RECORDS[program.op].signature_for(program.attrs).inputs[: len(program.inputs)]
    return [operand.name or f"input{at}" for at, operand in enumerate(operands)]
