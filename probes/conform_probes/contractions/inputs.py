"""Seeded inputs for any matmul, scaled_matmul, mx_matmul, conv2d or attention program."""

import math
from typing import Literal, TypeAlias

import numpy as np

from conform import Array, DType, Program, TensorType
from conform._bounds.products.spans import CACHED_ELEMENTS
from conform._bounds.products.terms import SHORT_FP8_BITS, count_kept_bits
from conform._data.draw import check_integers, largest
from conform._formulas.products import IMAGE_AXES, KERNEL_AXES
from conform.errors import unknown_name
from conform.formats import as_dtype, format_of, is_float
from conform.oracle import nearest
from conform_probes.contractions import factors, scores
from conform_probes.contractions.factors import (
    Factors,
    OperandSpec,
    ProductSpec,
    largest_integer,
)

# `scales` is `exact` with scales of any significand, far from 1. `special-scales` adds NaN.
Values: TypeAlias = Literal[Factors, "scales", "special-scales"]


def recipes_for(program: Program) -> list[str]:
    """What `inputs_for` takes as `values`. Every op has `exact` and `real`."""
    if program.op == "attention":
        return list(scores.RECIPES)
    return [*factors.RECIPES, *["scales", "special-scales"] * (len(program.inputs) > 2)]


def inputs_for(
    program: Program,
    rng: np.random.Generator,
    values: str = "exact",
    integers: tuple[int, int] | None = None,
) -> tuple[Array, ...]:
    """Dense inputs by the named recipe; or, given `integers`, drawn evenly from that closed range.

    A sum of `exact` values has one right result. So has a sum of small `integers`.
    """
    if values not in recipes_for(program):
        raise unknown_name("kind of values", values, recipes_for(program))
    if program.op == "attention":
        inputs = scores.AttentionInputs(program, rng)
        if all(tensor.size for tensor in program.inputs):
            scores.RECIPES[values](inputs)
        arrays = [inputs.q, inputs.k, inputs.v, inputs.mask][: len(program.inputs)]
        if integers:
            arrays[:3] = (_integers(tensor, rng, *integers) for tensor in program.inputs[:3])
    else:
        if integers:
            arrays = [_integers(tensor, rng, *integers) for tensor in program.inputs[:2]]
        else:
            arrays = _factors(program, rng, values if values in factors.RECIPES else "exact")
        if program.op == "scaled_matmul":
            arrays += _scales(program, rng, values, *arrays)
        elif program.op == "mx_matmul":
            arrays += _block_scales(program, rng, values)
    return tuple(_stored(x, tensor.dtype) for x, tensor in zip(arrays, program.inputs, strict=True))


def _integers(tensor: TensorType, rng: np.random.Generator, low: int, high: int) -> Array:
    check_integers(tensor.dtype, low, high)
    return rng.integers(low, high, tensor.shape, endpoint=True).astype(np.float64)


def _factors(program: Program, rng: np.random.Generator, recipe: str) -> list[Array]:
    """The recipe's vectors, laid along the axes that the program sums over."""
    attrs, tensors, output = program.attrs, program.inputs[:2], program.outputs[0].dtype
    orders: list[tuple[int, ...]]
    if program.op == "conv2d":
        orders, free = [IMAGE_AXES[attrs["layout"]], KERNEL_AXES[attrs["layout"]]], 1
    else:
        free = len(tensors[0].shape) - 1
        plain, swapped = tuple(range(free + 1)), (*range(free - 1), free, free - 1)
        orders = [
            swapped if attrs.get("transpose_a") else plain,
            plain if attrs.get("transpose_b") else swapped,
        ]
    shapes = [[x.shape[axis] for axis in order] for x, order in zip(tensors, orders, strict=True)]
    a, b = (
        OperandSpec(tensor.dtype, math.prod(shape[:free]), math.prod(shape[free:]))
        for tensor, shape in zip(tensors, shapes, strict=True)
    )
    accumulator = as_dtype(attrs["accumulator"])
    formats = [format_of(x.dtype) if is_float(x.dtype) else None for x in tensors]
    exact_limit = min(
        (2 << count_kept_bits(accumulator, formats, SHORT_FP8_BITS)) - 1,
        int(largest(accumulator)),
        2**52,
    )
    if not is_float(output):
        exact_limit = min(exact_limit, largest_integer(output))
    vectors = factors.RECIPES[recipe](ProductSpec(rng, a, b, output, exact_limit))
    return [
        x.reshape(shape).transpose(np.argsort(order))
        for x, shape, order in zip(vectors, shapes, orders, strict=True)
    ]


def _scales(
    program: Program, rng: np.random.Generator, values: str, a: Array, b: Array
) -> list[Array]:
    """Scales that differ from each other and from 1, and that keep the results in range."""
    shapes = [tensor.shape for tensor in program.inputs[2:]]
    if values in ("scales", "real"):
        first, second = (np.asarray(rng.uniform(0.5, 2, shape)) for shape in shapes)
    else:
        first = np.asarray(rng.choice([0.375, 0.75, 1.5], shapes[0]))
        second = np.asarray(rng.choice([0.5, 1.25, 1.75, 2.5], shapes[1]))
    if values == "scales" and all(x.dtype == np.float32 for x in program.inputs[2:]):
        first, second = first * 2.0**-30, second * 2.0**28
    if values == "special-scales":
        first.flat[::5], first.flat[1::5], second.flat[2::7], second.flat[3::7] = (
            -3,
            np.nan,
            0,
            np.nan,
        )
    if values == "wide" or not is_float(program.inputs[0].dtype):
        reach = 4 * np.abs(a).max(initial=1) * np.abs(b).sum(0).max(initial=1)
        first = first * 2.0 ** min(
            math.floor(math.log2(largest(program.outputs[0].dtype) / reach)), 0
        )
    return [first, second]


def _block_scales(program: Program, rng: np.random.Generator, values: str) -> list[Array]:
    """Powers of two that differ a little between blocks, and much between rows and columns."""
    spread = 30 if values == "scales" and format_of(program.outputs[0].dtype).emax > 100 else 1
    scales = []
    for tensor, axis in zip(program.inputs[2:], (1, 0), strict=True):
        shared = np.expand_dims(rng.integers(-spread, spread + 1, tensor.shape[1 - axis]), axis)
        scale = 2.0 ** (rng.integers(-1, 1, tensor.shape) + shared)
        if values == "special-scales":
            scale.flat[1::23] = np.nan
        scales.append(scale)
    return scales


def _stored(values: Array, dtype: DType) -> Array:
    if dtype.kind == "b":
        return values
    flat, result = np.reshape(values, -1), np.empty(np.size(values), dtype)
    for start in range(0, len(flat), CACHED_ELEMENTS):
        result[start : start + CACHED_ELEMENTS] = nearest(
            flat[start : start + CACHED_ELEMENTS], dtype, "saturating-finite"
        )
    return result.reshape(np.shape(values))
