"""Inputs on which one lost or misplaced element shows, for a program of any op and size."""

import math
from collections.abc import Sequence

import numpy as np

from conform import Array, Program, TensorType
from conform._data.draw import random_bits
from conform.formats import format_of, is_float, short_name
from conform.inputs import program_inputs
from conform.op import RECORDS
from conform.program import BINARY_OPS, UNARY_OPS
from conform_probes.contractions import SumRule, inputs_for
from conform_probes.contractions.pools import pooled_inputs
from conform_probes.math.rows import PATTERNS, RowSpec

_ELEMENTWISE = (*BINARY_OPS, *UNARY_OPS, "cast", "roundtrip", "convert", "pack")
_POSITIVE = ("sqrt", "rsqrt", "log", "convert")
# From so many elements on, a product's operands come from pools.
_POOLED = 1 << 18
# Among more terms or keys than this, the last would be lost in the rounding of the result.
_LONG = 1 << 12


def exact_inputs(program: Program, rng: np.random.Generator) -> Sequence[Array]:
    if program.op in SumRule.ops:
        return _factors(program, rng)
    if program.op == "attention":
        return _attention(program, rng)
    if program.op in PATTERNS:
        return [_rows(program, rng)]
    if program.op in _ELEMENTWISE:
        return [_ordinary(tensor, program, rng) for tensor in program.inputs]
    if program.op == "unpack":
        return [random_bits(program.inputs[0], rng)]
    return program_inputs(
        program, "integers" if RECORDS[program.op].is_composite else "normal", rng
    )


def _factors(program: Program, rng: np.random.Generator) -> Sequence[Array]:
    elements = sum(tensor.size for tensor in program.inputs + program.outputs)
    if program.op == "conv2d" or elements < _POOLED:
        inputs = list(inputs_for(program, rng))
    else:
        inputs = pooled_inputs(program, rng, "exact")
    a = inputs[0]
    if program.op == "matmul" and a.itemsize == 2 and program.sizes["K"] > _LONG:
        (a.mT if program.attrs["transpose_a"] else a)[..., -1] *= 32
    return inputs


def _attention(program: Program, rng: np.random.Generator) -> Sequence[Array]:
    """The first query picks the last key. In a long row, that key outweighs its equals."""
    inputs = inputs_for(program, rng)
    if program.sizes["S"] > _LONG:
        inputs[1][..., -1, :] *= 8
    return inputs


def _rows(program: Program, rng: np.random.Generator) -> Array:
    """The first row depends most on its last element, and the second on its first."""
    (x,) = program.inputs
    others = list(x.shape)
    length, make = others.pop(program.attrs["axis"]), PATTERNS[program.op]["indexing"][0]
    formats = format_of(x.dtype), format_of(program.attrs.get("accumulator", "f32"))
    rows = make(RowSpec(rng, math.prod(others), length, *formats)).astype(np.float32)
    moved = np.moveaxis(rows.reshape(*others, length), -1, program.attrs["axis"])
    return moved.astype(x.dtype, order="C")


def _ordinary(tensor: TensorType, program: Program, rng: np.random.Generator) -> Array:
    """Magnitudes from 1 to 4, which every format holds. Other cases try the special values."""
    values = np.asarray(1 + 3 * rng.random(tensor.shape, np.float32))
    unsigned = "e8m0" in (short_name(x.dtype) for x in program.inputs + program.outputs)
    if is_float(tensor.dtype) and not unsigned and program.op not in _POSITIVE:
        values = np.copysign(values, rng.random(tensor.shape, np.float32) - 0.5)
    return np.asarray(values).astype(tensor.dtype)
