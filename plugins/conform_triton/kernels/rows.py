"""Kernels that work along one axis. A row is all the elements along it.

A program takes ROWS rows, in steps of BLOCK elements. `shape` and `strides` are those of the other
axes, and `steps` are the strides of the axis itself: first the input's, then the outputs'.
"""

import triton
import triton.language as tl

from conform_triton.kernels.elementwise import function_of, widened
from conform_triton.kernels.indexing import block_range, offsets


@triton.jit
def row_sum(
    x_ptr, out_ptr, rows, length, shape, strides, steps, ACCUMULATOR: tl.constexpr,
    ROWS: tl.constexpr, BLOCK: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    row = block_range(tl.program_id(0).to(INDEX), ROWS, INDEX)
    x_rows = x_ptr + offsets(row, shape, strides[0])
    total = tl.zeros((ROWS, BLOCK), ACCUMULATOR)
    for block in range(tl.cdiv(length, BLOCK)):
        column = block_range(block, BLOCK, INDEX)
        total += load_rows(x_rows, row < rows, column, length, steps[0], 0.0).to(ACCUMULATOR)
    tl.store(out_ptr + row, tl.sum(total, 1), row < rows)


@triton.jit
def row_max(
    x_ptr, out_ptr, rows, length, shape, strides, steps,
    ROWS: tl.constexpr, BLOCK: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    row = block_range(tl.program_id(0).to(INDEX), ROWS, INDEX)
    x_rows = x_ptr + offsets(row, shape, strides[0])
    tl.store(out_ptr + row, largest(x_rows, row < rows, length, steps[0], BLOCK, INDEX), row < rows)


@triton.jit
def softmax(
    x_ptr, out_ptr, rows, length, shape, strides, steps, LIBDEVICE: tl.constexpr,
    ROWS: tl.constexpr, BLOCK: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    row = block_range(tl.program_id(0).to(INDEX), ROWS, INDEX)
    x_rows = x_ptr + offsets(row, shape, strides[0])
    out_rows = out_ptr + offsets(row, shape, strides[1])
    shift = largest(x_rows, row < rows, length, steps[0], BLOCK, INDEX)[:, None]
    total = tl.zeros((ROWS, 1), shift.dtype)
    for block in range(tl.cdiv(length, BLOCK)):
        column = block_range(block, BLOCK, INDEX)
        x = load_rows(x_rows, row < rows, column, length, steps[0], -float("inf"))
        total += tl.sum(function_of(x - shift, "exp", LIBDEVICE), 1)[:, None]
    for block in range(tl.cdiv(length, BLOCK)):
        column = block_range(block, BLOCK, INDEX)
        x = load_rows(x_rows, row < rows, column, length, steps[0], -float("inf"))
        result = function_of(x - shift, "exp", LIBDEVICE) / total
        store_rows(out_rows, row < rows, column, length, steps[1], result)


@triton.jit
def cumsum(
    x_ptr, out_ptr, rows, length, shape, strides, steps, ACCUMULATOR: tl.constexpr,
    ROWS: tl.constexpr, BLOCK: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    row = block_range(tl.program_id(0).to(INDEX), ROWS, INDEX)
    x_rows = x_ptr + offsets(row, shape, strides[0])
    out_rows = out_ptr + offsets(row, shape, strides[1])
    carried = tl.zeros((ROWS, 1), ACCUMULATOR)
    for block in range(tl.cdiv(length, BLOCK)):
        column = block_range(block, BLOCK, INDEX)
        x = load_rows(x_rows, row < rows, column, length, steps[0], 0).to(ACCUMULATOR)
        store_rows(out_rows, row < rows, column, length, steps[1], carried + tl.cumsum(x, 1))
        carried += tl.sum(x, 1)[:, None]


@triton.jit
def largest(x_rows, present, length, step, BLOCK: tl.constexpr, INDEX: tl.constexpr):
    """The maximum of each row. `tl.max` would skip a NaN, and has no switch for it."""
    column = block_range(0, BLOCK, INDEX)
    most = widened(load_rows(x_rows, present, column, length, step, -float("inf")))
    for block in range(1, tl.cdiv(length, BLOCK)):
        x = load_rows(x_rows, present, block * BLOCK + column, length, step, -float("inf"))
        most = larger(most, widened(x))
    return tl.reduce(most, 1, larger)


@triton.jit
def larger(a, b):
    return tl.maximum(a, b, propagate_nan=tl.PropagateNan.ALL)


@triton.jit
def load_rows(starts, present, column, length, step, other):
    inside = present[:, None] & (column < length)[None, :]
    return tl.load(starts[:, None] + column[None, :] * step, inside, other)


@triton.jit
def store_rows(starts, present, column, length, step, values):
    inside = present[:, None] & (column < length)[None, :]
    tl.store(starts[:, None] + column[None, :] * step, values, inside)
