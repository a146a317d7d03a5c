"""Tiled matrix products, and convolution as one. `strides` has a pair for each matrix."""

import triton
import triton.language as tl

from conform_triton.kernels.indexing import (
    block_range,
    load_tile,
    offsets,
    store_tile,
    tile_of_program,
)


@triton.jit
def matmul(
    a_ptr, b_ptr, out_ptr, m, n, k, strides, batch_shape, batch_strides,
    ACCUMULATOR: tl.constexpr, PRECISION: tl.constexpr,
    BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_K: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    batch, row, column = tile_of_program(m, n, BLOCK_M, BLOCK_N, INDEX)
    a_ptr += offsets(batch, batch_shape, batch_strides[0])
    b_ptr += offsets(batch, batch_shape, batch_strides[1])
    total = product(a_ptr, b_ptr, row, column, m, n, k, strides, ACCUMULATOR, PRECISION, BLOCK_K)
    store_tile(out_ptr + batch * m * n, row, column, m, n, total)


@triton.jit
def scaled_matmul(
    a_ptr, b_ptr, a_scale_ptr, b_scale_ptr, out_ptr, m, n, k, strides,
    ACCUMULATOR: tl.constexpr, PRECISION: tl.constexpr,
    BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_K: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    _, row, column = tile_of_program(m, n, BLOCK_M, BLOCK_N, INDEX)
    total = product(a_ptr, b_ptr, row, column, m, n, k, strides, ACCUMULATOR, PRECISION, BLOCK_K)
    a_scale = load_tile(a_scale_ptr, row, column, m, n, strides[2])
    b_scale = load_tile(b_scale_ptr, row, column, m, n, strides[3])
    store_tile(out_ptr, row, column, m, n, total * a_scale * b_scale)


@triton.jit
def product(
    a_ptr, b_ptr, row, column, m, n, k, strides,
    ACCUMULATOR: tl.constexpr, PRECISION: tl.constexpr, BLOCK_K: tl.constexpr,
):  # fmt: skip
    total = tl.zeros((row.shape[0], column.shape[0]), ACCUMULATOR)
    for block in range(tl.cdiv(k, BLOCK_K)):
        term = block_range(block, BLOCK_K, row.dtype)
        a = load_tile(a_ptr, row, term, m, k, strides[0])
        b = load_tile(b_ptr, term, column, k, n, strides[1])
        total = tl.dot(a, b, total, input_precision=PRECISION, out_dtype=ACCUMULATOR)
    return total


@triton.jit
def mx_matmul(
    a_ptr, b_ptr, a_scale_ptr, b_scale_ptr, out_ptr, m, n, k, strides,
    A_FORMAT: tl.constexpr, B_FORMAT: tl.constexpr,
    BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_K: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    """The strides of b and of its scales are those of their transposes."""
    _, row, column = tile_of_program(m, n, BLOCK_M, BLOCK_N, INDEX)
    total = tl.zeros((BLOCK_M, BLOCK_N), tl.float32)
    for block in range(tl.cdiv(k, BLOCK_K)):
        a = mx_elements(a_ptr, row, block, m, k, strides[0], A_FORMAT, BLOCK_K)
        b = mx_elements(b_ptr, column, block, n, k, strides[1], B_FORMAT, BLOCK_K)
        group = block_range(block, BLOCK_K // 32, INDEX)
        a_scale = load_tile(a_scale_ptr, row, group, m, k // 32, strides[2])
        b_scale = load_tile(b_scale_ptr, column, group, n, k // 32, strides[3])
        total = tl.dot_scaled(a, a_scale, A_FORMAT, b.T, b_scale, B_FORMAT, total)
    store_tile(out_ptr, row, column, m, n, total)


@triton.jit
def mx_elements(pointer, row, block, rows, k, strides, FORMAT: tl.constexpr, BLOCK_K: tl.constexpr):
    """FP4 arrives with one element in a byte, and `tl.dot_scaled` takes two."""
    if FORMAT == "e2m1":
        even = 2 * block_range(block, BLOCK_K // 2, row.dtype)
        low = load_tile(pointer, row, even, rows, k, strides)
        tile = low | load_tile(pointer, row, even + 1, rows, k, strides) << 4
    else:
        tile = load_tile(pointer, row, block_range(block, BLOCK_K, row.dtype), rows, k, strides)
    return tile


@triton.jit
def conv2d(
    x_ptr, w_ptr, out_ptr, m, n, channels, image, window, plane, strides, stride, padding, dilation,
    ACCUMULATOR: tl.constexpr, PRECISION: tl.constexpr,
    BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_K: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    """For each group, a product of m output pixels by n filters. Strides are in NCHW and OIHW."""
    group, pixel, column = tile_of_program(m, n, BLOCK_M, BLOCK_N, INDEX)
    x_strides, w_strides, out_strides = strides
    number, y, x = pixel // plane[1] // plane[0], pixel // plane[1] % plane[0], pixel % plane[1]
    x_ptr += group * channels * x_strides[1]
    w_ptr += group * n * w_strides[0]
    total = tl.zeros((BLOCK_M, BLOCK_N), ACCUMULATOR)
    blocks = tl.cdiv(channels, BLOCK_K)
    for step in range(window[0] * window[1] * blocks):
        tap_y, tap_x = step // blocks // window[1], step // blocks % window[1]
        channel = block_range(step % blocks, BLOCK_K, INDEX)
        at_y = y * stride[0] + tap_y * dilation[0] - padding[0]
        at_x = x * stride[1] + tap_x * dilation[1] - padding[1]
        inside = (pixel < m) & (at_y >= 0) & (at_y < image[0]) & (at_x >= 0) & (at_x < image[1])
        start = number * x_strides[0] + at_y * x_strides[2] + at_x * x_strides[3]
        a = tl.load(
            x_ptr + start[:, None] + channel[None, :] * x_strides[1],
            inside[:, None] & (channel < channels)[None, :],
            0.0,
        )
        tap = w_ptr + tap_y * w_strides[2] + tap_x * w_strides[3]
        b = load_tile(tap, column, channel, n, channels, w_strides).T
        total = tl.dot(a, b, total, input_precision=PRECISION, out_dtype=ACCUMULATOR)
    start = number * out_strides[0] + y * out_strides[2] + x * out_strides[3]
    places = start[:, None] + (group * n + column)[None, :] * out_strides[1]
    tl.store(out_ptr + places, total, (pixel < m)[:, None] & (column < n)[None, :])
