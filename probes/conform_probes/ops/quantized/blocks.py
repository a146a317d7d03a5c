"""A tensor in a block format: its operands in a signature, its blocks and its values."""

from collections.abc import Sequence

import numpy as np

from conform import Array
from conform._data.blocks import WHOLE, BlockFormat
from conform.formats import format_of, is_float
from conform.oracle import decode
from conform_probes.ops.common import stored


def scale_operands(fmt: BlockFormat, prefix: str, batch: str, rows: str) -> list[str]:
    """What follows the elements `batch rows K` in a signature."""
    counts = (
        "1" if extent == WHOLE else axis if extent == 1 else f"{axis}/{extent}"
        for axis, extent in ((rows, fmt.rows), ("K", fmt.columns))
    )
    axes = " ".join([*batch.split(), *counts])
    return [
        f"{prefix}scales: {axes}",
        *[f"{prefix}zero_points: {axes}"] * bool(fmt.unsigned_bits),
        *[f"{prefix}tensor_scale: {batch}".rstrip()] * fmt.tensor_scale,
    ]


def valid_operands(
    fmt: BlockFormat, rng: np.random.Generator, elements: Array, scales: Sequence[Array]
) -> list[Array]:
    """Makes an input set valid. Scales that were whole numbers become small powers of two."""
    if fmt.unsigned_bits:
        elements = rng.integers(1 << fmt.unsigned_bits, size=elements.shape, dtype=np.uint8)
    elif not is_float(elements.dtype):
        elements = rng.integers(-128, 128, elements.shape, np.int8)
    drawn = [
        _scales(x, rng)
        if is_float(x.dtype)
        else rng.integers(1 << fmt.unsigned_bits, size=x.shape, dtype=np.uint8)
        for x in scales
    ]
    return [elements, *drawn]


def _scales(given: Array, rng: np.random.Generator) -> Array:
    values = decode(given)
    if (values == np.rint(values)).all() and format_of(given.dtype).mantissa_bits:
        return stored(2.0 ** rng.integers(0, 2, given.shape), given)
    return stored(2.0 ** rng.uniform(-1.4, 1.4, given.shape), given)
