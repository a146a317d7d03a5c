"""The probe behind `conform case`: one op with the dtypes and shapes that a user gives."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from conform import Array, Case, DType, Program, UsageError, hookimpl
from conform.case import Probe
from conform.draw import check_integers, random_integers, random_values
from conform.formats import short_name
from conform_probes.contractions import AttentionRule, SumRule, inputs_for
from conform_probes.one_off.program import checked_program


def one_off(
    op: str,
    dtypes: list[DType],
    shapes: list[tuple[int, ...]],
    output: DType | None = None,
    attrs: dict[str, str] | None = None,
    repeats: int = 1,
    int_range: tuple[int, int] | None = None,
) -> Iterator[Case]:
    """With a range, one case of integers from it. Otherwise one of exact and one of real values."""
    program = checked_program(op, dtypes, shapes, output, attrs or {})
    if repeats < 1:
        raise UsageError("repeats must be at least 1")
    names = (short_name(tensor.dtype) for tensor in program.inputs + program.outputs)
    name = f"{op}/{'-'.join(names)}/{'-'.join('x'.join(map(str, shape)) for shape in shapes)}"
    if int_range:
        for tensor in program.inputs[: 3 if op == "attention" else 2]:
            check_integers(tensor.dtype, *int_range)
    if op in SumRule.ops + AttentionRule.ops:
        for values in ["integers"] if int_range else ["exact", "real"]:
            recipe = partial(
                inputs_for, program, values="exact" if int_range else values, integers=int_range
            )
            yield Case(f"{name}/{values}", program, recipe, repeats=repeats)
    else:
        values = "integers" if int_range else "real"
        yield Case(
            f"{name}/{values}", program, partial(_inputs, program, int_range), repeats=repeats
        )


def _inputs(
    program: Program, int_range: tuple[int, int] | None, rng: np.random.Generator
) -> list[Array]:
    if int_range:
        return [random_integers(tensor, rng, *int_range) for tensor in program.inputs]
    return [random_values(tensor, rng, binades=4) for tensor in program.inputs]


@hookimpl
def conform_probes() -> list[Probe]:
    return [one_off]
