"""Draws the values and the strides of a program's inputs."""

from typing import get_args

import numpy as np

from conform import Array, DType, Program, TensorType
from conform.draw import random_bits
from conform.formats import as_dtype, format_of, is_float
from conform.oracle import decode, encode
from conform.views import View, sliced, viewed
from conform_probes.casts.inputs import essentials
from conform_probes.contractions import AttentionRule, SumRule, inputs_for, recipes_for
from conform_probes.fuzz.dice import Dice
from conform_probes.math.values import hard_operands


def draw_inputs(program: Program, dice: Dice) -> list[Array]:
    return [_view(array, dice) if dice.chance(0.25) else array for array in _values(program, dice)]


def cast_values(tensor: TensorType, target: DType, dice: Dice) -> Array:
    """Boundaries of the cast, among any other values."""
    pool = essentials(tensor.dtype, target)
    return _mixed(_any(tensor, dice), pool, dice.pick((0.1, 0.5, 1)), dice)


def _values(program: Program, dice: Dice) -> list[Array]:
    op, output = program.op, program.outputs[0].dtype
    if op in SumRule.ops + AttentionRule.ops:
        # Exact values show a fault of indexing, whatever the shape.
        recipe = "exact" if dice.chance(0.4) else dice.pick(recipes_for(program))
        arrays = list(inputs_for(program, dice.rng, recipe))
        if dice.chance(0.1):
            arrays[:2] = (_any(tensor, dice) for tensor in program.inputs[:2])
        return arrays
    if op in ("cast", "roundtrip", "pack"):
        target = as_dtype(program.attrs.get("via") or program.attrs.get("format") or output)
        return [cast_values(program.inputs[0], target, dice)]
    arrays = [_any(tensor, dice) for tensor in program.inputs]
    if op == "convert" and not is_float(output):
        # Out of range, the result is not defined, and a stack may even trap.
        (x,), limits = arrays, np.iinfo(output)
        whole = np.trunc(decode(x))
        x[~((whole >= limits.min) & (whole <= limits.max))] = np.zeros((), x.dtype)
    return arrays


def _any(tensor: TensorType, dice: Dice) -> Array:
    """Random bits, small integers or values of one magnitude; at times, with special ones."""
    rng, dtype, shape = dice.rng, tensor.dtype, tensor.shape
    if not is_float(dtype):
        limits = np.iinfo(dtype)
        spread = rng.integers(limits.min, limits.max, shape, dtype, endpoint=True)
        return np.asarray(spread >> rng.integers(0, limits.bits, shape, dtype) * dice.chance(0.5))
    fmt, kind = format_of(dtype), dice.between(0, 5)
    if kind == 0 or not fmt.signed:
        array = random_bits(tensor, rng)
    elif kind == 1:
        array = encode(rng.integers(-8, 9, shape), dtype)
    else:
        reach = (fmt.emin - fmt.mantissa_bits, fmt.emax) if kind == 2 else (-3, 6)
        values = rng.standard_normal(shape) + dice.pick((0, 0, 3, -3))
        array = encode(np.ldexp(values, dice.between(*reach)), dtype, overflow="saturating")
    if fmt.bits in (16, 32) and dice.chance(0.4):
        (hard,) = hard_operands(dice.between(1, 2), fmt, rng)[:1]
        return _mixed(array, hard, dice.pick((1 / max(array.size, 1), 0.05, 0.5)), dice)
    return array


def _mixed(array: Array, pool: Array, share: float, dice: Dice) -> Array:
    chosen = dice.rng.random(array.shape) < share
    array[chosen] = pool[dice.rng.integers(len(pool), size=np.count_nonzero(chosen))]
    return array


def _view(array: Array, dice: Dice) -> Array:
    if not array.ndim or not array.size:
        return array
    if array.ndim > 1:
        return viewed(array, dice.pick(get_args(View)))
    return sliced(array, dice.between(1, 3))
