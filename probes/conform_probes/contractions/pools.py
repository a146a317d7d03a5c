"""Large products whose rows and columns come from small pools, so that each result is a look-up.

Row i of each matrix is member i % 19 of a pool, or its negation, and column j is member j % 23 of
another. The sizes are primes, so a vector that is read a tile or a power of two away differs.
"""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from conform import Array, Program, TensorType
from conform.formats import codes_of, format_of, is_float
from conform_probes.contractions.inputs import inputs_for
from conform_probes.contractions.operand import Operand
from conform_probes.contractions.problem import spans

ROW_POOL, COLUMN_POOL = 19, 23
_PIECE = 1 << 18


def pooled_inputs(
    program: Program, rng: np.random.Generator, values: str, transposed: Collection[int] = ()
) -> list[Array]:
    """Inputs by the named recipe. Operands whose index is in `transposed` are column-major."""
    small = _pool_program(program)
    a, b, *scales = inputs_for(small, rng, values)
    along_rows = not program.attrs.get("transpose_a"), bool(program.attrs.get("transpose_b"))
    arrays = []
    for at, pool in enumerate((a, b.T)):
        *batch, count, length = program.inputs[at].shape
        if not along_rows[at]:
            count, length = length, count
        negated = rng.integers(0, 2, (math.prod(batch), count), np.uint8)
        index = _members(count, len(pool)) + negated * np.uint8(len(pool))
        vectors = _expanded(_with_negations(pool), index, along_rows[at] == (at in transposed))
        vectors = vectors.reshape(*batch, count, length)
        arrays.append(vectors if along_rows[at] else vectors.mT)
    return arrays + [
        repeated(x, full.shape) for x, full in zip(scales, program.inputs[2:], strict=True)
    ]


def find_pool(operand: Operand, size: int) -> tuple[Operand, Array] | None:
    """The pool with its negations, and each vector's index in that; None if there is no pool."""
    elements, scales = operand.elements, operand.block_scales
    count, size = elements.shape[1], min(size, elements.shape[1])
    vectors = _with_negations(elements[0, :size])
    codes, pool, members = codes_of(elements), codes_of(vectors), _members(count, size)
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


def _pool_program(program: Program) -> Program:
    """The plain product of the two pools."""
    (a, b, *scales), (output,) = program.inputs, program.outputs
    rows, columns = min(output.shape[-2], ROW_POOL), min(output.shape[-1], COLUMN_POOL)
    depth = a.shape[-2 if program.attrs.get("transpose_a") else -1]
    shapes: list[tuple[int, ...]] = [(rows, depth), (depth, columns)]
    if program.op == "mx_matmul":
        shapes += [(rows, scales[0].shape[1]), (scales[1].shape[0], columns)]
    else:
        shapes += [tuple(map(min, x.shape, (rows, columns))) for x in scales]
    plain = {name: False for name in program.attrs if name.startswith("transpose")}
    return replace(
        program,
        inputs=tuple(map(TensorType, [x.dtype for x in (a, b, *scales)], shapes)),
        outputs=(TensorType(output.dtype, (rows, columns)),),
        attrs=program.attrs | plain,
    )


def _members(count: int, size: int) -> Array:
    return np.resize(np.arange(size, dtype=np.uint8), count)


def _with_negations(pool: Array) -> Array:
    """Unsigned integers, and FNUZ's zero and NaN, have no negation and stay as they are."""
    if not is_float(pool.dtype):
        return np.concatenate([pool, pool if pool.dtype.kind == "u" else -pool])
    fmt, codes = format_of(pool.dtype), codes_of(pool)
    flips = codes & fmt.magnitude_mask != 0 if fmt.specials == "fnuz" else True
    return np.concatenate([codes, np.where(flips, codes ^ fmt.sign_bit, codes)]).view(pool.dtype)


def _expanded(vectors: Array, index: Array, across: bool) -> Array:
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
