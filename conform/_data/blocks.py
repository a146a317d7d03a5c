"""Block formats as records: narrow elements that share a scale. docs/ops.md lists them."""

from dataclasses import dataclass

from conform.formats import ARITHMETIC, FP8, MX_ELEMENTS

# As a block's extent: the whole axis.
WHOLE = 0


@dataclass(frozen=True)
class BlockFormat:
    """A matrix in blocks of `rows` by `columns`. The last blocks may be short.

    An element stands for (element - zero point) * its block's scale * the tensor's scale.
    """

    name: str
    rows: int
    columns: int
    # The dtypes that they may have, by short name. The first is the usual one.
    elements: tuple[str, ...]
    scales: tuple[str, ...] = ("f32",)
    # Whether there is a second level of scale: one float32 for the whole tensor.
    tensor_scale: bool = False
    # If not 0, the elements are unsigned integers of so many bits, one to a byte, and each block
    # has a zero point of the same kind.
    unsigned_bits: int = 0


_EIGHT_BITS = (*FP8, "i8")
MX = BlockFormat("mx", 1, 32, MX_ELEMENTS, ("e8m0",))
BLOCK_FORMATS = {
    fmt.name: fmt
    for fmt in (
        BlockFormat("tensor", WHOLE, WHOLE, _EIGHT_BITS),
        BlockFormat("row", 1, WHOLE, _EIGHT_BITS),
        BlockFormat("1x128", 1, 128, _EIGHT_BITS),
        BlockFormat("128x128", 128, 128, _EIGHT_BITS),
        MX,
        BlockFormat("nvfp4", 1, 16, ("e2m1",), ("e4m3fn",), tensor_scale=True),
        BlockFormat("int4-g32", 1, 32, ("u8",), ARITHMETIC, unsigned_bits=4),
        BlockFormat("int4-g128", 1, 128, ("u8",), ARITHMETIC, unsigned_bits=4),
        BlockFormat("int8-g128", 1, 128, ("u8",), ARITHMETIC, unsigned_bits=8),
    )
}
