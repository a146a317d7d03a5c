"""The probe behind `conform case`: one op with the dtypes and shapes that a user gives."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from conform import Array, Case, DType, Program, UsageError
from conform._data.draw import check_integers, random_integers, random_values
from conform.case import Recipe
from conform.formats import short_name
from conform.inputs import input_sets_of, program_inputs
from conform.op import RECORDS
from conform.program import Shape
from conform_probes.cases.one_off.program import checked_program
from conform_probes.ops.attention.inputs import draw_attention
from conform_probes.ops.products.inputs import draw_operands


def one_off(
    op: str,
    dtypes: list[DType],
    shapes: list[tuple[int, ...]],
    output: DType | None = None,
    attrs: dict[str, str] | None = None,
    repeats: int = 1,
    int_range: tuple[int, int] | None = None,
) -> Iterator[Case]:
    """With a range, one case of integers from it. Otherwise one for each of the op's input sets."""
    program, own_shapes = checked_program(op, dtypes, shapes, output, attrs or {})
    if repeats < 1:
        raise UsageError("repeats must be at least 1")
    names = (short_name(tensor.dtype) for tensor in program.inputs + program.outputs)
    sizes = "-".join("x".join(map(str, shape)) for shape in shapes)
    name = f"{op}/{'-'.join(names)}/{sizes if sizes[:1].isdigit() else f'scalar{sizes}'}"
    if int_range:
        for tensor in program.inputs[: 3 if op == "attention" else 2]:
            check_integers(tensor.dtype, *int_range)
    for values, recipe in _recipes(program, int_range).items():
        yield Case(
            f"{name}/{values}", program, partial(_broadcast, recipe, own_shapes), repeats=repeats
        )


def _recipes(program: Program, int_range: tuple[int, int] | None) -> dict[str, Recipe]:
    recipes = RECORDS[program.op].recipes
    if "exact" in recipes and int_range:
        draw = draw_attention if program.op == "attention" else draw_operands
        return {"integers": partial(draw, program, integers=int_range)}
    if "exact" in recipes:
        return {name: partial(recipes[name], program) for name in ("exact", "real")}
    if RECORDS[program.op].is_composite and not int_range:
        return {name: partial(program_inputs, program, name) for name in input_sets_of(program)}
    return {"integers" if int_range else "real": partial(_inputs, program, int_range)}


def _inputs(
    program: Program, int_range: tuple[int, int] | None, rng: np.random.Generator
) -> Sequence[Array]:
    if int_range:
        arrays = [random_integers(tensor, rng, *int_range) for tensor in program.inputs]
    else:
        arrays = [random_values(tensor, rng, binades=4) for tensor in program.inputs]
        if program.op == "convert" and arrays[0].dtype in (np.int64, np.uint64):
            arrays[0] >>= 11  # only integers below 2^53 can be judged
    prepare = RECORDS[program.op].prepare
    return prepare(program, rng, arrays) if prepare else arrays


def _broadcast(recipe: Recipe, shapes: Sequence[Shape], rng: np.random.Generator) -> list[Array]:
    """An input that was given with fewer elements is a view with strides of zero."""
    arrays = list(recipe(rng))
    for at, (x, own) in enumerate(zip(arrays, shapes, strict=True)):
        if x.shape != own:
            corner = tuple(map(slice, (1,) * (x.ndim - len(own)) + own))
            arrays[at] = np.broadcast_to(x[corner], x.shape)
    return arrays
