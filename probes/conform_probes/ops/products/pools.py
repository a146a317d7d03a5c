"""Inputs for large products, whose rows and columns come from small pools."""

import math
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from conform import Array, Program, TensorType
from conform._bounds.products.pools import (
    COLUMN_POOL,
    ROW_POOL,
    add_negations,
    expand,
    number_members,
    repeated,
)
from conform_probes.ops.products.inputs import draw_operands


def pooled_inputs(
    program: Program, rng: np.random.Generator, values: str, transposed: Collection[int] = ()
) -> list[Array]:
    """Inputs by the named recipe. Operands whose index is in `transposed` are column-major."""
    small = _pool_program(program)
    a, b, *scales = draw_operands(small, rng, values)
    along_rows = not program.attrs.get("transpose_a"), bool(program.attrs.get("transpose_b"))
    arrays = []
    for at, pool in enumerate((a, b.T)):
        *batch, count, length = program.inputs[at].shape
        if not along_rows[at]:
            count, length = length, count
        negated = rng.integers(0, 2, (math.prod(batch), count), np.uint8)
        index = number_members(count, len(pool)) + negated * np.uint8(len(pool))
        vectors = expand(add_negations(pool), index, along_rows[at] == (at in transposed))
        vectors = vectors.reshape(*batch, count, length)
        arrays.append(vectors if along_rows[at] else vectors.mT)
    return arrays + [
        repeated(x, full.shape) for x, full in zip(scales, program.inputs[2:], strict=True)
    ]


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
