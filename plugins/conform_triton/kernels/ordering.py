"""Kernels that order the elements of a row. They take their layout as those of `rows` do.

Triton's comparisons give NaN no place, and its sort gives no indices. So its users order integers.
"""

import triton
import triton.language as tl

from conform_triton.kernels.indexing import block_range, offsets
from conform_triton.kernels.rows import load_rows, store_rows


@triton.jit
def argmax(
    x_ptr, out_ptr, rows, length, shape, strides, steps,
    ROWS: tl.constexpr, BLOCK: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    row = block_range(tl.program_id(0).to(INDEX), ROWS, INDEX)
    x_rows = x_ptr + offsets(row, shape, strides[0])
    most, place = tl.full((ROWS,), -(2**31), tl.int32), tl.zeros((ROWS,), INDEX)
    for block in range(tl.cdiv(length, BLOCK)):
        column = block_range(block, BLOCK, INDEX)
        keys = sort_keys(load_rows(x_rows, row < rows, column, length, steps[0], 0))
        keys = tl.where((column < length)[None, :], keys, -(2**31))
        key, at = tl.max(keys, 1, return_indices=True)
        place = tl.where(key > most, (block * BLOCK + at).to(INDEX), place)
        most = tl.maximum(most, key)
    tl.store(out_ptr + row, place, row < rows)


@triton.jit
def sort(
    x_ptr, values_ptr, indices_ptr, rows, length, shape, strides, steps, kept,
    DESCENDING: tl.constexpr, KEPT: tl.constexpr,
    ROWS: tl.constexpr, BLOCK: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    """The first `kept` of a stable sort. A row fits in one block, and `kept` in KEPT."""
    row = block_range(tl.program_id(0).to(INDEX), ROWS, INDEX)
    x_rows = x_ptr + offsets(row, shape, strides[0])
    column = block_range(0, BLOCK, INDEX)
    keys = sort_keys(load_rows(x_rows, row < rows, column, length, steps[0], 0))
    keys = tl.where((column < length)[None, :], keys if DESCENDING else ~keys, -(2**31))
    pairs = keys.to(tl.int64) << 32 | (BLOCK - 1 - column)[None, :]
    first = tl.sort(pairs, descending=True) if KEPT == BLOCK else tl.topk(pairs, KEPT)
    indices, place = BLOCK - 1 - first.to(tl.int32), block_range(0, KEPT, INDEX)
    inside = (row < rows)[:, None] & (indices < length)
    values = tl.load(x_rows[:, None] + indices.to(INDEX) * steps[0], inside)
    starts = offsets(row, shape, strides[1])
    store_rows(values_ptr + starts, row < rows, place, kept, steps[1], values)
    store_rows(indices_ptr + starts, row < rows, place, kept, steps[1], indices)


@triton.jit
def sort_keys(x):
    """Integers in the same order as x. Both zeros have one key, and NaN has the greatest."""
    if x.dtype.is_floating():
        bits = x.to(tl.float32).to(tl.int32, bitcast=True)
        size = bits & 0x7FFFFFFF
        x = tl.where(size > 0x7F800000, 0x7FFFFFFF, tl.where(bits < 0, -size, size))
    return x
