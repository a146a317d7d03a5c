"""A tensor in a block format: its operands in a signature, its blocks and its values."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

import numpy as np

from conform import Array
from conform._data.blocks import BLOCK_FORMATS, WHOLE, BlockFormat
from conform.formats import format_of, is_float
from conform.op import Attrs
from conform.oracle import decode
from conform_probes.ops.common import Tensor, stored, wide

if TYPE_CHECKING:
    FormatName = str
else:
    FormatName = Literal[*BLOCK_FORMATS]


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


def scale_dtypes(fmt: BlockFormat) -> list[str]:
    return ["|".join(fmt.scales), *["u8"] * bool(fmt.unsigned_bits), *["f32"] * fmt.tensor_scale]


def quantized_operands(attrs: Attrs, start: int = 0) -> Iterator[tuple[int, BlockFormat, slice]]:
    """For a product, each quantised operand's position and format, and where its scales are.

    The first scales are at `start`.
    """
    for at, name in enumerate((attrs["a_format"], attrs["b_format"])):
        if fmt := BLOCK_FORMATS.get(name):
            stop = start + len(scale_dtypes(fmt))
            yield at, fmt, slice(start, stop)
            start = stop


def split_blocks(x: Tensor, fmt: BlockFormat) -> Tensor:
    """[..., blocks down, rows, blocks across, columns]. Short blocks are filled with zeros."""
    shape, widths = list(x.shape[:-2]), [(0, 0)] * (x.ndim - 2)
    for size, extent in zip(x.shape[-2:], (fmt.rows, fmt.columns), strict=True):
        whole = extent == WHOLE or 0 < size < extent
        count, extent = (1, size) if whole else (-(-size // extent), extent)
        shape += count, extent
        widths.append((0, count * extent - size))
    return np.pad(x, widths).reshape(shape)


def join_blocks(blocks: Tensor, like: Tensor) -> Tensor:
    *batch, down, rows, across, columns = blocks.shape
    padded = blocks.reshape(*batch, down * rows, across * columns)
    return padded[..., : like.shape[-2], : like.shape[-1]]


def each_block(x: Tensor) -> Tensor:
    """One value for each block, in a shape that broadcasts over `split_blocks`."""
    return wide(x)[..., :, None, :, None]


def dequantized(fmt: BlockFormat, elements: Tensor, scales: Sequence[Tensor]) -> Tensor:
    """In float32. `scales` are the tensors of `scale_operands`."""
    blocks, scale = split_blocks(wide(elements), fmt), each_block(scales[0])
    if fmt.unsigned_bits:
        blocks = blocks - each_block(scales[1])
    if fmt.tensor_scale:
        scale = scale * scales[1][..., None, None, None, None]
    return join_blocks(blocks * scale, elements)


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
