"""Draws the values and the strides of a program's inputs."""

from collections.abc import Sequence
from typing import get_args

import numpy as np

from conform import Array, DType, Program, TensorType
from conform._data.draw import random_bits
from conform._data.layouts import View, sliced, viewed
from conform.formats import as_dtype, format_of, is_float
from conform.inputs import input_sets_of, program_inputs
from conform.op import RECORDS
from conform.oracle import decode, encode
from conform_probes.cases.fuzz.chooser import Chooser
from conform_probes.ops.casts.inputs import essentials
from conform_probes.ops.common import INDEXING
from conform_probes.ops.math.values import hard_operands

# Exact and ordinary values leave the tightest bounds, so they are drawn more often.
_COMMON_SETS = ("normal", "normal", "integers")
_REPEATING_VIEWS = ("broadcast", "per-batch")


def draw_from_sets(program: Program, chooser: Chooser) -> list[Array]:
    """One of the input sets of a program that has a graph."""
    name = chooser.pick(_COMMON_SETS if chooser.chance(0.4) else input_sets_of(program))
    arrays = program_inputs(program, name, chooser.rng)
    # A view that repeats elements could undo what the record has prepared.
    barred = _REPEATING_VIEWS if RECORDS[program.op].prepare else ()
    views = [view for view in get_args(View) if view not in barred]
    return [_view(x, chooser, views) if chooser.chance(0.25) else x for x in arrays]


def draw_inputs(program: Program, chooser: Chooser) -> list[Array]:
    return [
        _view(array, chooser) if chooser.chance(0.25) else array
        for array in _values(program, chooser)
    ]


def cast_values(tensor: TensorType, target: DType, chooser: Chooser) -> Array:
    """Boundaries of the cast, among any other values."""
    pool = essentials(tensor.dtype, target)
    return _mixed(_any(tensor, chooser), pool, chooser.pick((0.1, 0.5, 1)), chooser)


def _values(program: Program, chooser: Chooser) -> list[Array]:
    op, output = program.op, program.outputs[0].dtype
    if own := [name for name in RECORDS[op].recipes if name != INDEXING]:
        # Exact values show a fault of indexing, whatever the shape.
        recipe = "exact" if chooser.chance(0.4) else chooser.pick(own)
        arrays = list(program_inputs(program, recipe, chooser.rng))
        if chooser.chance(0.1):
            arrays[:2] = (_any(tensor, chooser) for tensor in program.inputs[:2])
        return arrays
    if op in ("cast", "roundtrip", "pack"):
        target = as_dtype(program.attrs.get("via") or program.attrs.get("format") or output)
        return [cast_values(program.inputs[0], target, chooser)]
    arrays = [_any(tensor, chooser) for tensor in program.inputs]
    if op == "convert" and not is_float(output):
        # Out of range, the result is not defined, and a stack may even trap.
        (x,), limits = arrays, np.iinfo(output)
        whole = np.trunc(decode(x))
        x[~((whole >= limits.min) & (whole <= limits.max))] = np.zeros((), x.dtype)
    return arrays


def _any(tensor: TensorType, chooser: Chooser) -> Array:
    """Random bits, small integers or values of one magnitude; at times, with special ones."""
    rng, dtype, shape = chooser.rng, tensor.dtype, tensor.shape
    if not is_float(dtype):
        limits = np.iinfo(dtype)
        spread = rng.integers(limits.min, limits.max, shape, dtype, endpoint=True)
        return np.asarray(
            spread >> rng.integers(0, limits.bits, shape, dtype) * chooser.chance(0.5)
        )
    fmt, kind = format_of(dtype), chooser.between(0, 5)
    if kind == 0 or not fmt.signed:
        array = random_bits(tensor, rng)
    elif kind == 1:
        array = encode(rng.integers(-8, 9, shape), dtype)
    else:
        reach = (fmt.emin - fmt.mantissa_bits, fmt.emax) if kind == 2 else (-3, 6)
        values = rng.standard_normal(shape) + chooser.pick((0, 0, 3, -3))
        array = encode(np.ldexp(values, chooser.between(*reach)), dtype, overflow="saturating")
    if fmt.bits in (16, 32) and chooser.chance(0.4):
        (hard,) = hard_operands(chooser.between(1, 2), fmt, rng)[:1]
        return _mixed(array, hard, chooser.pick((1 / max(array.size, 1), 0.05, 0.5)), chooser)
    return array


def _mixed(array: Array, pool: Array, share: float, chooser: Chooser) -> Array:
    chosen = chooser.rng.random(array.shape) < share
    array[chosen] = pool[chooser.rng.integers(len(pool), size=np.count_nonzero(chosen))]
    return array


def _view(array: Array, chooser: Chooser, views: Sequence[View] = get_args(View)) -> Array:
    if not array.ndim or not array.size:
        return array
    if array.ndim > 1:
        return viewed(array, chooser.pick(views))
    return sliced(array, chooser.between(1, 3))
