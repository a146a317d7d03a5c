"""Probes for the unary and binary ops."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, TypeAlias

import numpy as np

from conform import Array, Case, DType, Program, TensorType, UsageError
from conform._data.layouts import sliced, viewed
from conform.errors import unknown_name
from conform.formats import ARITHMETIC, Format, codes_of, format_of, short_name
from conform.oracle import encode
from conform.program import BINARY_OPS, UNARY_OPS, Shape
from conform_probes.ops.math.values import BULK, bulk_operands, hard_operands

Placement: TypeAlias = Literal[
    "body",
    "lanes",
    "short",
    "short-bulk",
    "sliced",
    "transposed",
    "transposed-b",
    "channels-last",
    "scalar-a",
    "scalar-b",
]

# The batched placements are called as often as it takes to get through their values.
_BATCHED = ("lanes", "short", "short-bulk")
_SHAPES: dict[Placement, Shape] = {
    "body": (2 * BULK,),
    "lanes": (63,),
    "short": (7,),
    "short-bulk": (7,),
    "sliced": (4093,),
    "transposed": (61, 67),
    "transposed-b": (61, 67),
    "channels-last": (3, 19, 7, 11),
    "scalar-a": (61, 67),
    "scalar-b": (61, 67),
}
# Of 63 elements, the last 3 are in the tail at any vector width from 4 up, and a value that moves
# on by 3 in each call also visits all 16 lanes of the first 48.
_WINDOW_STEP = 3


def elementwise(op: str, dtype: DType, placement: Placement) -> Iterator[Case]:
    """One op on special, extreme and bulk values, placed so as to reach one path of a kernel."""
    if op not in BINARY_OPS + UNARY_OPS:
        raise unknown_name("elementwise op", op, BINARY_OPS + UNARY_OPS)
    fmt, arity = arithmetic_format(dtype), 1 + (op in BINARY_OPS)
    yield Case(
        f"{op}/{fmt.short}/{placement}",
        Program.of(op, [TensorType(dtype, _SHAPES[placement])] * arity, dtype),
        lambda _: _operands(placement, arity, fmt),
        batched=placement in _BATCHED,
    )


def elementwise_sweep(op: str) -> Iterator[Case]:
    """A unary op on all 2^32 float32 inputs."""
    if op not in UNARY_OPS:
        raise unknown_name("unary op", op, UNARY_OPS)
    program = Program.of(op, [TensorType.of("f32", [1 << 20])], "f32")
    yield Case(f"{op}/f32/sweep", program, sweep="blocks")


def arithmetic_format(dtype: DType) -> Format:
    if short_name(dtype) not in ARITHMETIC:
        raise UsageError(f"the math probes take f32, f16 or bf16, not {short_name(dtype)}")
    return format_of(dtype)


@cache
def _operands(placement: Placement, arity: int, fmt: Format) -> list[Array]:
    """They ignore the run's seed, so that a known failure is the same failure under every seed."""
    rng = np.random.default_rng(list(placement.encode()))
    source = bulk_operands if placement in ("body", "short-bulk") else hard_operands
    operands, shape = source(arity, fmt, rng), _SHAPES[placement]
    count = len(operands[0])
    if placement == "body":
        # A kernel may choose its path by all the lanes together, so they come alike, then mixed.
        index = np.append(np.argsort(codes_of(operands[0]), kind="stable"), rng.permutation(count))
    elif placement in _BATCHED:
        step = _WINDOW_STEP if placement == "lanes" else shape[0]
        index = np.arange(0, count, step)[:, None] + np.arange(shape[0])
    else:
        index = np.arange(np.prod(shape)).reshape(shape)
    placed = [operand[index % count] for operand in operands]
    if placement == "sliced":
        return [sliced(operand, step) for step, operand in enumerate(placed, 2)]
    if placement in ("transposed", "channels-last"):
        return [viewed(placed[0], placement), *placed[1:]]
    if placement == "transposed-b":
        return [*placed[:-1], viewed(placed[-1], "transposed")]
    if placement in ("scalar-a", "scalar-b"):
        placed[0 if placement == "scalar-a" else -1] = np.broadcast_to(
            encode(np.array(3.0), fmt.dtype), shape
        )
    return placed
