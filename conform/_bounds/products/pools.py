"""Finds operands whose rows and columns come from small pools, so that each result is a look-up.

Row i of each matrix is member i % 19 of a pool, or its negation, and column j is member j % 23 of
another. The sizes are primes, so a vector that is read a tile or a power of two away differs.
"""

from collections.abc import Iterator

import numpy as np

from conform._bounds.products.operand import Operand
from conform._bounds.products.spans import spans
from conform.formats import Array, codes_of, format_of, is_float

ROW_POOL, COLUMN_POOL = 19, 23
_PIECE = 1 << 18


def find_pool(operand: Operand, size: int) -> tuple[Operand, Array] | None:
    """The pool with its negations, and each vector's index in that; None if there is no pool."""
    elements, scales = operand.elements, operand.block_scales
    count, size = elements.shape[1], min(size, elements.shape[1])
    vectors = add_negations(elements[0, :size])
    codes, pool, members = codes_of(elements), codes_of(vectors), number_members(count, size)
    # One element that negation changes tells a vector's sign. Then all of them are compared.
    pivots = (pool[:size] != pool[size:]).argmax(-1)[members]
    index = members + (codes[:, np.arange(count), pivots] != pool[members, pivots]) * np.uint8(size)
    pieces = _pieces(pool, index, across=codes.strides[2] > codes.strides[1])
    if not all(np.array_equal(codes[place], piece) for place, piece in pieces):
        return None
    if scales is not None:
        if not repeats(scales, (1, size, scales.shape[2])):
            return None
        scales = np.tile(scales[:1, :size], (1, 2, 1))
    return Operand(vectors[None], scales), index


def repeated(corner: Array, shape: tuple[int, ...]) -> Array:
    """An array of this shape that repeats `corner` along every axis."""
    for axis, size in enumerate(shape):
        if size != corner.shape[axis]:
            corner = corner.take(np.arange(size) % corner.shape[axis], axis)
    return corner


def repeats(array: Array, period: tuple[int, ...]) -> bool:
    """Whether an array repeats its first corner of this shape."""
    codes = codes_of(array)[tuple(slice(None if step else 1) for step in array.strides)]
    return np.array_equal(codes, repeated(codes[tuple(map(slice, period))], codes.shape))


def number_members(count: int, size: int) -> Array:
    return np.tile(np.arange(size, dtype=np.uint8), -(-count // max(size, 1)))[:count]


def add_negations(pool: Array) -> Array:
    """Unsigned integers, and FNUZ's zero and NaN, have no negation and stay as they are."""
    if not is_float(pool.dtype):
        return np.concatenate([pool, pool if pool.dtype.kind == "u" else -pool])
    fmt, codes = format_of(pool.dtype), codes_of(pool)
    flips = codes & fmt.magnitude_mask != 0 if fmt.specials == "fnuz" else True
    return np.concatenate([codes, np.where(flips, codes ^ fmt.sign_bit, codes)]).view(pool.dtype)


def expand(vectors: Array, index: Array, across: bool) -> Array:
    """`vectors[index]`. With `across`, neighbouring vectors are side by side in memory."""
    (groups, count), length = index.shape, vectors.shape[1]
    shape = (groups, length, count) if across else (groups, count, length)
    result = np.empty(shape, vectors.dtype).swapaxes(1, 2 if across else 1)
    for place, piece in _pieces(codes_of(vectors), index, across):
        codes_of(result)[place] = piece
    return result


def _pieces(
    vectors: Array, index: Array, across: bool
) -> Iterator[tuple[tuple[slice, ...], Array]]:
    """`vectors[index]` in pieces that fit the cache, each with its place."""
    (groups, count), length = index.shape, vectors.shape[1]
    if across:
        columns, wide = np.ascontiguousarray(vectors.T), index.astype(np.intp)
        for group, part in spans((groups, length, count), _PIECE):
            piece = columns[part].take(wide[group], axis=1, mode="wrap")
            yield (group, slice(None), part), piece.transpose(1, 2, 0)
    else:
        vectors = np.ascontiguousarray(vectors)
        for place in spans((groups, count, length), _PIECE):
            yield place, vectors.take(index[place], axis=0)
