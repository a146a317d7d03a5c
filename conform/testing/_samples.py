"""A small program of every op, and inputs on which sums are exact in any order."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from conform.formats import Array, is_float
from conform.oracle import encode
from conform.program import BINARY_OPS, UNARY_OPS, Program, Shape, TensorType
from conform.views import sliced

# A vector loop and a scalar one may differ on these, so their results are not compared.
INEXACT_OPS = (*UNARY_OPS, "divide", "softmax", "attention")


def sample_programs() -> Iterator[Program]:
    plane = (4, 6)
    for narrow in ("f16", "e4m3fn", "e4m3fnuz"):
        yield _program("cast", narrow, ("f32", plane))
        yield _program("cast", "f32", (narrow, plane))
    yield _program("roundtrip", "f32", ("f32", plane), via="f16")
    yield _program("convert", "i8", ("f32", plane))
    yield _program("constant_cast", "f16", source="f32", codes=(0x3F800000, 0x40000000))
    yield _program("pack", "u8", ("f32", plane))
    yield _program("unpack", "f32", ("u8", plane))
    yield _program("matmul", "f32", ("f32", plane), ("f32", (6, 5)))
    yield _program("matmul", "f32", ("f32", plane), ("f32", (5, 6)), transpose_b=True)
    a, b, scale = ("e4m3fn", (16, 32)), ("e4m3fn", (32, 16)), ("f32", ())
    yield _program("scaled_matmul", "f32", a, b, scale, scale)
    yield _program("mx_quantize", "e4m3fn", ("f32", (16, 32)))
    yield _program("mx_dequantize", "f32", a, ("e8m0", (16, 1)))
    yield _program("mx_matmul", "f32", a, b, ("e8m0", (16, 1)), ("e8m0", (1, 16)))
    yield _program("conv2d", "f32", ("f32", (1, 2, 5, 4)), ("f32", (3, 2, 2, 2)))
    keys = ("f32", (1, 2, 5, 16))
    yield _program("attention", "f32", ("f32", (1, 2, 3, 16)), keys, keys, scale=0.25)
    for op in BINARY_OPS:
        yield _program(op, "f32", ("f32", plane), ("f32", plane))
    for op in (*UNARY_OPS, "sum", "max", "softmax"):
        yield _program(op, "f32", ("f32", plane))


def sample_inputs(program: Program, seed: int) -> list[Array]:
    rng = np.random.default_rng(seed)
    drawn = [(rng.choice([1.0, 2.0, 4.0], x.shape), x.dtype) for x in program.inputs]
    return [
        np.array(encode(values, dtype) if is_float(dtype) else values, dtype)
        for values, dtype in drawn
    ]


def as_view(array: Array) -> Array:
    """The same elements, sliced out of a permuted array."""
    return sliced(array.T[..., None], 2)[..., 0].T


def _program(op: str, output: str, *inputs: tuple[str, Shape], **attrs: Any) -> Program:
    return Program.of(op, [TensorType.of(*tensor) for tensor in inputs], output, **attrs)
