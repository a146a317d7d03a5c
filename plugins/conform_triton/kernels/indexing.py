import triton
import triton.language as tl


@triton.jit
def offsets(index, shape, strides):
    """The offset of each element of a strided tensor, from its index in row-major order."""
    total = index * 0
    for axis in tl.static_range(len(shape) - 1, 0, -1):
        total += index % shape[axis] * strides[axis]
        index = index // shape[axis]
    return total + index * strides[0]


@triton.jit
def block_range(number, SIZE: tl.constexpr, INDEX: tl.constexpr):
    """The indices in one block."""
    return number * SIZE + tl.arange(0, SIZE).to(INDEX)


@triton.jit
def load_tile(pointer, row, column, rows, columns, strides):
    """Part of a matrix, with zeros past its ends."""
    inside = (row < rows)[:, None] & (column < columns)[None, :]
    return tl.load(pointer + row[:, None] * strides[0] + column[None, :] * strides[1], inside, 0.0)


@triton.jit
def store_tile(pointer, row, column, rows, columns, values):
    """Part of a dense, row-major matrix. The store rounds to its type."""
    inside = (row < rows)[:, None] & (column < columns)[None, :]
    tl.store(pointer + row[:, None] * columns + column[None, :], values, inside)


@triton.jit
def tile_of_program(m, n, BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, INDEX: tl.constexpr):
    """This program's matrix in a batch of m by n matrices, and its rows and columns there."""
    tile, tiles_m, tiles_n = tl.program_id(0).to(INDEX), tl.cdiv(m, BLOCK_M), tl.cdiv(n, BLOCK_N)
    row = block_range(tile // tiles_n % tiles_m, BLOCK_M, INDEX)
    column = block_range(tile % tiles_n, BLOCK_N, INDEX)
    return tile // tiles_n // tiles_m, row, column
