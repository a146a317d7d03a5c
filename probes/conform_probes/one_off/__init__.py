"""The probe behind `conform case`: one op with the dtypes and shapes that a user gives."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from conform import Array, Case, DType, Program, TensorType, UsageError, hookimpl
from conform.case import Probe
from conform.formats import format_of, is_float, short_name
from conform.oracle import encode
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
            _check_range(tensor.dtype, *int_range)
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


def _check_range(dtype: DType, low: int, high: int) -> None:
    if is_float(dtype):
        fmt = format_of(dtype)
        most = int(min(2 << fmt.mantissa_bits, fmt.max_value))
        least = -most if fmt.signed else 1
    else:
        least, most = np.iinfo(dtype).min, np.iinfo(dtype).max
    if not least <= low <= high <= most:
        raise UsageError(
            f"{low} to {high} is not a range within {least} to {most}, "
            f"the integers that {short_name(dtype)} holds exactly"
        )


def _inputs(
    program: Program, int_range: tuple[int, int] | None, rng: np.random.Generator
) -> list[Array]:
    return [_draw(tensor, int_range, rng) for tensor in program.inputs]


def _draw(tensor: TensorType, int_range: tuple[int, int] | None, rng: np.random.Generator) -> Array:
    if not is_float(tensor.dtype):
        low, high = int_range or (np.iinfo(tensor.dtype).min, np.iinfo(tensor.dtype).max)
        return np.asarray(rng.integers(low, high, tensor.shape, tensor.dtype, endpoint=True))
    if int_range:
        values = np.asarray(rng.integers(*int_range, tensor.shape, endpoint=True), float)
    else:
        values = np.ldexp(rng.standard_normal(tensor.shape), rng.integers(-4, 5, tensor.shape))
    signed = format_of(tensor.dtype).signed
    return encode(values if signed else np.abs(values), tensor.dtype, overflow="saturating")


@hookimpl
def conform_probes() -> list[Probe]:
    return [one_off]
