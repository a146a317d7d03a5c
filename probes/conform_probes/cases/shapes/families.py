"""The probe that gives any op a family of shapes, from its record alone."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, TypeAlias

import msgspec
import numpy as np

from conform import Array, Case, Program, UsageError
from conform._data.layouts import View
from conform._formulas.common import Positive
from conform.errors import unknown_name
from conform.formats import is_float
from conform.inputs import INPUT_SETS, hard_inputs, input_sets_of, program_inputs
from conform.op import RECORDS
from conform_probes.cases.op import apply_views, find_inputs, program_of, spell_dtypes, spelled
from conform_probes.cases.shapes.series import Series, Shapes, Tied
from conform_probes.ops.common import INDEXING
from conform_probes.ops.products.rules import SumRule

_Exponent: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=30)]


def shapes(
    op: str,
    dtypes: str = "",
    sizes: dict[str, int | tuple[int, ...]] | None = None,
    attrs: dict[str, Any] | None = None,
    axes: tuple[str, ...] = (),
    each: Annotated[int, msgspec.Meta(ge=0, le=10_000)] = 0,
    powers: _Exponent = 0,
    past: _Exponent = 0,
    together: Annotated[int, msgspec.Meta(ge=0, le=4)] = 0,
    ranks: Annotated[int, msgspec.Meta(ge=0, le=6)] = 0,
    limits: dict[str, Positive] | None = None,
    values: str = "exact",
    views: dict[str, View] | None = None,
) -> Iterator[Case]:
    """One family. docs/running.md explains the parameters."""
    sizes, attrs, limits, views = sizes or {}, attrs or {}, limits or {}, views or {}
    if not RECORDS.named(op).examples:
        raise UsageError(f"{op} has no axes to vary")
    base = program_of(RECORDS[op], dtypes, sizes, attrs)
    if base.op in SumRule.ops and not is_float(base.inputs[0].dtype):
        base = program_of(RECORDS[op], dtypes, sizes, {"accumulator": "i32"} | attrs)
    if values != "exact" and values not in input_sets_of(base):
        raise unknown_name(f"input set of {op}", values, ("exact", *input_sets_of(base)))
    extent = {"each": each, "powers": powers, "past": past, "together": together, "ranks": ranks}
    if not any(extent.values()):
        each, powers, past, together, ranks = 300, 15, 20, 2, 6
    reach = "-".join([*axes, *(f"{name}{n}" for name, n in extent.items() if n)])
    layouts = "".join(f"+{operand}-{view}" for operand, view in views.items())
    parts = op, spell_dtypes(base), spelled(sizes | attrs), reach, values + layouts
    name = "/".join(filter(None, ("shapes", *parts)))

    space = Shapes(base, frozenset(sizes), {_axis(base, x): n for x, n in limits.items()})
    tied: list[Tied] = [tuple(_axis(base, x) for x in axis.split("=")) for axis in axes]
    tied = tied or [(axis,) for axis in space.axes]
    series = [one for axis in tied for one in space.ladders(axis, each, powers, past)]
    series += space.combinations(tied, together, name) if together and tied else ()
    series += space.ranks(ranks) if ranks and base.inputs else ()
    if not (programs := list(filter(None, map(space.largest, series)))):
        raise UsageError(f"{name} has no shape that the op takes")
    members = partial(_members, space, series, values, find_inputs(base, views))
    yield Case(name, max(programs, key=lambda program: program.nbytes), members=members)


def _axis(base: Program, name: str) -> str:
    """A size or a whole-number attribute. A batch axis is written `axis0`."""
    known = {x.replace(" ", ""): x for x in base.sizes}
    known |= {x: x for x, value in base.attrs.items() if type(value) is int and x != "axis"}
    if name not in known:
        raise unknown_name(f"axis of {base.op}", name, known)
    return known[name]


def _members(
    space: Shapes, series: Sequence[Series], values: str, views: Mapping[int, View]
) -> Iterator[Case]:
    for name, changes in dict(row for one in series for row in one.changes()).items():
        if program := space.program(changes):
            yield Case(name, program, partial(_inputs, program, values, views))


def _inputs(
    program: Program, values: str, views: Mapping[int, View], rng: np.random.Generator
) -> list[Array]:
    return apply_views(_draw(program, values, rng), views)


def draw_exact(program: Program, rng: np.random.Generator) -> Sequence[Array]:
    """Return inputs on which one lost or misplaced element shows."""
    record = RECORDS[program.op]
    # Among ties, any element may be the one that is picked and gets a gradient.
    picks = program.is_backward and not is_float(program.forward.outputs[-1].dtype)
    usual = "integers" if record.reference and not picks else "normal"
    return program_inputs(program, INDEXING if INDEXING in record.recipes else usual, rng)


def _draw(program: Program, values: str, rng: np.random.Generator) -> Sequence[Array]:
    """A general set keeps its meaning."""
    if values == "exact":
        return draw_exact(program, rng)
    if values in INPUT_SETS and not RECORDS[program.op].is_composite:
        return hard_inputs(values, program.inputs, rng)
    return program_inputs(program, values, rng)
