"""Seeded inputs for any matmul, scaled_matmul, mx_matmul or conv2d program."""

import math
from typing import Literal, TypeAlias

import numpy as np

from conform import Array, Program
from conform._bounds.products.terms import SHORT_FP8_BITS, count_kept_bits
from conform._data.draw import largest
from conform._formulas.products import IMAGE_AXES, KERNEL_AXES
from conform.formats import as_dtype, format_of, is_float
from conform_probes.ops.common import draw_integers, store_inputs
from conform_probes.ops.products import factors
from conform_probes.ops.products.factors import (
    Factors,
    OperandSpec,
    ProductSpec,
    largest_integer,
)

# `scales` is `exact` with scales of any significand, far from 1. `special-scales` adds NaN.
Values: TypeAlias = Literal[Factors, "scales", "special-scales"]


def draw_operands(
    program: Program,
    rng: np.random.Generator,
    values: str = "exact",
    integers: tuple[int, int] | None = None,
) -> list[Array]:
    """Return dense inputs by the named recipe or, given `integers`, drawn from that closed range.

    A sum of `exact` values has one right result. So has a sum of small `integers`.
    """
    if integers:
        arrays = [draw_integers(tensor, rng, *integers) for tensor in program.inputs[:2]]
    else:
        arrays = _factors(program, rng, values if values in factors.RECIPES else "exact")
    if program.op == "scaled_matmul":
        arrays += _scales(program, rng, values, *arrays)
    elif program.op == "mx_matmul":
        arrays += _block_scales(program, rng, values)
    return store_inputs(program, arrays)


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
