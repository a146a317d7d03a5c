"""What the probes that size an op by rule share: a base program, and one axis of it made long."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from conform import DType, Op, Program, UsageError
from conform.errors import unknown_name
from conform.formats import HALVES, as_dtype, short_name
from conform.op import RECORDS, Attrs
from conform.program import Shape
from conform_probes.cases.op import spell_dtypes, spelled
from conform_probes.cases.shapes.choices import Choice, choose_usual
from conform_probes.cases.shapes.series import Shapes

# Libraries take 8-bit operands only in multiples of this.
ALIGNMENT = 16


def find_record(op: str) -> Op:
    """UsageError if there is no such op, or it has nothing to size."""
    record = RECORDS.named(op)
    if not record.examples or not record.signature_for(record.examples[0]).inputs:
        raise UsageError(f"{op} has no axes to vary")
    return record


def make_base(op: str, choice: Choice) -> Program:
    """Return the example with no size of 1. With an 8-bit operand, sizes over 3 are aligned."""
    program = choice.program(op)
    step = ALIGNMENT if is_narrow(program) else 1
    for name, size in program.forward.sizes.items():
        larger = max(size, 2) if size < 4 else -(-size // step) * step
        if larger != size:
            program = resize(program, {name: larger}) or program
    return program


def choose_dtypes(op: str, dtypes: Sequence[DType], attrs: Attrs | None) -> list[Choice]:
    """Return the choice for each of these dtypes of the first input.

    With none, it is the op's default dtype; and if that is f32, the 16-bit ones that it takes too.
    """
    record = find_record(op)
    try:
        changes = record.checked_attrs(attrs or {}, from_text=True)
    except ValueError as error:
        raise UsageError(f"{op}: {error}") from None
    choices = [choose_usual(record, changes, x) for x in dtypes] or [choose_usual(record, changes)]
    if not (found := [x for x in choices if x]) or len(found) < len(choices):
        raise UsageError(f"{op} takes no such dtypes with these attributes")
    if not dtypes and short_name(found[0].dtypes[0]) == "f32":
        found += filter(None, (choose_usual(record, changes, as_dtype(x)) for x in HALVES))
    return found


def name_family(base: Program, attrs: dict[str, Any] | None, last: str) -> str:
    return "/".join(
        filter(None, ("shapes", base.op, spell_dtypes(base), spelled(attrs or {}), last))
    )


def is_narrow(program: Program) -> bool:
    return any(x.dtype.itemsize == 1 and x.dtype.kind != "b" for x in program.inputs[:2])


def list_axes(program: Program, skipped: Iterable[str] = ()) -> list[str]:
    """Return the names in the inputs' axes. A skipped batch axis is written `axis0`."""
    left_out = set(skipped)
    return [x for x in Shapes(program).axes if x.replace(" ", "") not in left_out]


def check_axes(program: Program, names: Iterable[str]) -> None:
    known = [x.replace(" ", "") for x in list_axes(program)]
    for name in names:
        if name not in known:
            raise unknown_name(f"axis of {program.op}", name, known)


def resize(program: Program, changes: Mapping[str, Any]) -> Program | None:
    """None if the op does not take these sizes."""
    return Shapes(program).program(changes)


def grow(base: Program, name: str, elements: int, room: int, steps: Shape) -> Program | None:
    """Return the program with so many elements along an axis; None if the op has none such.

    A window takes its image with it. The other axes shrink, to each of `steps` in turn, until the
    tensors have at most `room` elements.
    """
    size = -(-elements // Shapes(base).unit((name,)))
    partners = ({other: size + n} for other, n in base.forward.sizes.items() if other != name)
    for changes in {}, *partners:
        if resize(base, changes | {name: size}) and (start := resize(base, changes)):
            others = Shapes(start, frozenset(changes)).shrunk((name,), size, room, steps)
            return resize(start, {**others, name: size})
    return None


def size_of_axis(program: Program, name: str) -> int:
    return int((program.attrs | program.sizes)[name])


def list_batched_axes(base: Program, skip: Iterable[str] = ()) -> list[tuple[Program, str]]:
    """Return each axis with its program. It gains a batch axis if the op takes one."""
    axes = [(base, name) for name in list_axes(base, skip)]
    batched = None if "axis 0" in base.sizes else resize(base, {"batch": (2,)})
    return axes + ([(batched, "axis 0")] if batched and "axis 0" in batched.sizes else [])


def grow_to_bytes(base: Program, nbytes: int) -> Program:
    """Return a program that stands for a family when memory is planned. No member is larger."""
    for name in list_axes(base):
        size = size_of_axis(base, name)
        if larger := resize(base, {name: 128 * size + size}):
            steps = -(-nbytes * 128 * size // (larger.nbytes - base.nbytes))
            if program := resize(base, {name: size + steps}):
                return program
    raise UsageError(f"no axis of {base.op} can grow")


def find_step(program: Program) -> int:
    """Return the number that the program's sizes had better be multiples of."""
    return ALIGNMENT if is_narrow(program) else 1
