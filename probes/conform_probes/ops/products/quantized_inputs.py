"""The input sets of `block_scaled_matmul` and `grouped_matmul`."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from conform import Array, Program
from conform._data.blocks import BlockFormat
from conform._formulas.quantized import quantized_operands
from conform.formats import format_of
from conform.op import OpRecipe
from conform.oracle import decode
from conform.program import Shape
from conform_probes.ops.common import edited, stored
from conform_probes.ops.quantized.blocks import valid_operands


def _scale_places(program: Program) -> list[tuple[int, BlockFormat, slice]]:
    return list(quantized_operands(program.attrs, 2 + (program.op == "grouped_matmul")))


def valid_scales(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    for at, fmt, part in _scale_places(program):
        inputs[at], *inputs[part] = valid_operands(fmt, rng, inputs[at], inputs[part])
    return inputs


def _group_ends(rng: np.random.Generator, rows: int, ends: Array) -> Array:
    """Every third group has one row or none, in turn, as far as there are rows."""
    small = np.resize([-1, 1, -1, -1, 0, 1, -1, 0], len(ends))
    small = np.roll(small, rng.integers(len(ends)))
    counts = np.maximum(small, 0)
    if counts.sum() > rows:
        counts[rng.permutation(np.flatnonzero(counts))[rows:]] = 0
    shares = rng.dirichlet(np.ones((small < 0).sum()))
    counts[small < 0] = rng.multinomial(rows - counts.sum(), shares)
    return np.cumsum(counts).astype(ends.dtype)


def valid_groups(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    inputs[2] = _group_ends(rng, len(inputs[0]), inputs[2])
    return valid_scales(program, rng, inputs)


def _scaled_by(factors: Callable[[np.random.Generator, Shape, int], Any]) -> OpRecipe:
    """An input set in which operand 0 or 1 has its outermost scales multiplied by factors."""

    def edit(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
        for operand, fmt, part in _scale_places(program):
            at = part.start + fmt.tensor_scale
            limits = format_of(inputs[at].dtype)
            values = decode(inputs[at]) * factors(rng, inputs[at].shape, operand)
            normal = np.maximum(values, limits.min_normal)
            inputs[at] = stored(np.where(limits.signed & (values == 0), 0, normal), inputs[at])

    return edited(edit)


def _some_tiny(rng: np.random.Generator, shape: Shape, operand: int) -> Array:
    """Every other row, so that results are tiny too, and single blocks among ordinary ones.

    The first row is tiny only in operand 0, so that some results stay above the subnormals.
    """
    rows = np.arange(math.prod(shape)).reshape(shape) // math.prod(shape[-1:])
    tiny = (rows % 2 == operand) | (rows > 0) & (rng.random(shape) < 0.3)
    return np.where(tiny, 1e-23, 1)


def _garbage(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """The last rows are in no group. They hold NaN, as do the weights of the empty groups."""
    used = -(-2 * len(inputs[0]) // 3)
    ends = inputs[2] = _group_ends(rng, used, inputs[2])
    unread: Sequence[Any] = slice(used, None), np.diff(ends, prepend=0) == 0
    for at in 0, 1:
        _poison(inputs[at], unread[at])
    for at, fmt, part in _scale_places(program):
        if at or fmt.rows == 1:
            _poison(inputs[part.start], unread[at])


def _poison(x: Array, where: Any) -> None:
    if x.dtype.kind not in "iu" and format_of(x.dtype).nan_code:
        x[where] = stored(np.nan, x[where])


def _every_count(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Groups of 0, 1, 2, ... rows, in a random order, as far as there are rows."""
    ends = np.minimum(np.cumsum(rng.permutation(len(inputs[2]))), len(inputs[0]))
    inputs[2] = np.r_[ends[:-1], len(inputs[0])].astype(inputs[2].dtype)


def _one_group(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    count = len(inputs[2])
    inputs[2] = stored(len(inputs[0]) * (np.arange(count) >= rng.integers(count)), inputs[2])


SCALE_SETS = {
    "tiny-scales": _scaled_by(_some_tiny),
    "tiny-b-scales": _scaled_by(lambda rng, shape, operand: _some_tiny(rng, shape, 1 - operand)),
    "zero-scales": _scaled_by(lambda rng, shape, _: rng.random(shape) < 0.6),
    "spread-scales": _scaled_by(lambda rng, shape, _: 2.0 ** rng.integers(-12, 3, shape)),
}
GROUP_SETS = SCALE_SETS | {
    "garbage": edited(_garbage),
    "every-count": edited(_every_count),
    "one-group": edited(_one_group),
}
