"""The probe that runs any op from its record."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from conform import Array, Case, Op, Program, UsageError
from conform._data.layouts import View, viewed
from conform.errors import unknown_name
from conform.formats import as_dtype, short_name
from conform.inputs import input_sets_of, program_inputs
from conform.op import RECORDS

# The views that a vector can have.
_OF_VECTORS = ("offset", "padded", "pitched")
_PROGRAMS: WeakValueDictionary[object, Program] = WeakValueDictionary()


def op(
    op: str,
    dtypes: str = "",
    sizes: dict[str, int | tuple[int, ...]] | None = None,
    attrs: dict[str, Any] | None = None,
    values: str = "normal",
    view: View | None = None,
    views: dict[str, View] | None = None,
) -> Iterator[Case]:
    """One case of an op that has a reference.

    `dtypes` are those of the first inputs and perhaps the first outputs: `e4m3fn e5m2 to bf16`.
    `sizes` has the named axes, `batch` and `operands`. What is left out is as in the op's first
    example. `values` is an input set. Every input with enough axes is passed as the `view`, or
    as `views` says for its name.
    """
    if not RECORDS.named(op).reference:
        raise UsageError(f"{op} has no reference, so it has a probe of its own")
    program = program_of(RECORDS[op], dtypes, sizes or {}, attrs or {})
    if values not in input_sets_of(program):
        raise unknown_name(f"input set of {op}", values, input_sets_of(program))
    given = {name: program.attrs[name] for name in attrs or {}}
    parts = op, spell_dtypes(program), spelled(sizes or {}), spelled(given), values
    name = "/".join(filter(None, parts)) + (f"+{view}" if view else "")
    name += "".join(f"+{operand}-{own}" for operand, own in (views or {}).items())
    layouts = dict.fromkeys(range(len(program.inputs)), view) if view else {}
    named = find_inputs(program, views or {})
    yield Case(name, program, partial(_inputs, program, values, layouts, named))


def program_of(record: Op, dtypes: str, sizes: dict[str, Any], attrs: dict[str, Any]) -> Program:
    """The cases of a grid that differ only in their values share one program, and so its graph."""
    key = record, dtypes, repr(sizes), repr(attrs)
    if (program := _PROGRAMS.get(key)) is None:
        program = _PROGRAMS[key] = _make_program(record, dtypes, sizes, attrs)
    return program


def _make_program(record: Op, dtypes: str, sizes: dict[str, Any], attrs: dict[str, Any]) -> Program:
    for name in attrs.keys() - record.attrs.keys():
        raise unknown_name(f"attribute of {record.name}", name, record.attrs)
    try:
        settings = {**record.examples[0], **sizes, **record.checked_attrs(attrs, from_text=True)}
    except ValueError as error:
        raise UsageError(str(error)) from None
    own = {name: settings[name] for name in record.attrs if name in settings}
    signature = record.signature_for(own)
    axes = {x for operand in signature.inputs for axis in operand.axes for x in axis}
    names = {x for x in axes - record.attrs.keys() if x.isidentifier()} | {"batch", "operands"}
    for name, size in sizes.items():
        if name not in names:
            raise unknown_name(f"size of {record.name}", name, names)
        if isinstance(size, tuple) != (name == "batch") or np.min(size, initial=0) < 0:
            raise UsageError(f"{name} cannot be {size}")
    if settings.get("operands", 0) > len(signature.inputs):
        raise UsageError(f"operands cannot be {settings['operands']}")
    inputs, _, outputs = f" {dtypes} ".partition(" to ")
    given = dict(enumerate(map(as_dtype, inputs.split())))
    given |= dict(enumerate(map(as_dtype, outputs.split()), len(signature.inputs)))
    chosen = next(record.dtype_choices(own, given), None)
    sides = (inputs, signature.inputs), (outputs, signature.outputs)
    if chosen is None or any(len(text.split()) > len(operands) for text, operands in sides):
        patterns = " or ".join(record.dtype_patterns(own))
        raise UsageError(f"{record.name} takes the dtypes {patterns}, not {dtypes}")
    return Program.sized(record.name, chosen, **settings)


def spell_dtypes(program: Program) -> str:
    """Such as `f16-f32-to-f32`: the distinct dtypes of the inputs, and of the outputs."""
    return "-to-".join(
        "-".join(dict.fromkeys(short_name(tensor.dtype) for tensor in side))
        for side in (program.inputs, program.outputs)
    )


def spelled(settings: dict[str, Any]) -> str:
    """Such as `N=64+batch=2x3+causal`. No batch axes are `batch=`."""

    def text(value: Any) -> str:
        return "x".join(map(str, value)) if isinstance(value, list | tuple) else str(value).lower()

    return "+".join(name if x is True else f"{name}={text(x)}" for name, x in settings.items())


def find_inputs(base: Program, views: Mapping[str, View]) -> dict[int, View]:
    """Return the views by the positions of the inputs that they name."""
    operands = RECORDS[base.op].signature_for(base.attrs).inputs[: len(base.inputs)]
    names = [operand.name.replace("_", "-") for operand in operands]
    for name in views.keys() - set(names):
        raise unknown_name(f"input of {base.op}", name, names)
    return {names.index(name): view for name, view in views.items()}


def apply_views(arrays: Sequence[Array], views: Mapping[int, View]) -> list[Array]:
    """An array with too few axes for its view stays dense."""
    return [
        viewed(x, views[at]) if at in views and x.ndim >= 2 - (views[at] in _OF_VECTORS) else x
        for at, x in enumerate(arrays)
    ]


def _inputs(
    program: Program,
    values: str,
    views: Mapping[int, View],
    named: Mapping[int, View],
    rng: np.random.Generator,
) -> Sequence[Array]:
    """A vector is broadcast only if it is named."""
    arrays = apply_views(program_inputs(program, values, rng), {**views, **named})
    return [
        viewed(x, "broadcast") if x.ndim == 1 and named.get(at) == "broadcast" else x
        for at, x in enumerate(arrays)
    ]
