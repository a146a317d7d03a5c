"""Into a block format and out of it, and products of operands in block formats."""

import operator
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple

import msgspec
import numpy as np

from conform._data.blocks import BLOCK_FORMATS, WHOLE, BlockFormat
from conform._data.draw import largest
from conform._formulas.common import Tensor, may_round, must_round, wide
from conform.formats import DType, Format, as_dtype, format_of, is_float

if TYPE_CHECKING:
    FormatName = str
else:
    FormatName = Literal[*BLOCK_FORMATS]


def scale_dtypes(fmt: BlockFormat) -> list[str]:
    return ["|".join(fmt.scales), *["u8"] * bool(fmt.unsigned_bits), *["f32"] * fmt.tensor_scale]


def quantized_operands(
    attrs: Mapping[str, Any], start: int = 0
) -> Iterator[tuple[int, BlockFormat, slice]]:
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


_WITHIN_BLOCK = (-3, -1)
_FLOAT32 = format_of("f32")


class ScaleRule(NamedTuple):
    """How a quantiser chooses a scale, where quantisers differ. docs/rules.md lists the values.

    An empty field is as in `block_quantize`.
    """

    largest: str = ""  # the element that a block's largest magnitude becomes
    least: str = ""  # what keeps a scale from zero
    exponent: str = ""  # how a power of two is rounded: a name in `doubling_points`


def doubling_points(element: Format) -> dict[str, float]:
    """Return, for each rule of MX scales, the least significand of amax that doubles MX 1.0's."""
    step = 2.0**-_FLOAT32.mantissa_bits
    return {
        "floor": 2,
        "ceil": 1 + step,
        "no-clamping": element.max_value / 2.0**element.emax + step,
        "even": 2 - 2.0 ** -(element.mantissa_bits + 1),
        "nearest": 1.5,
    }


def block_quantize(
    x: Tensor,
    *,
    block_format: FormatName = "1x128",
    eps: Annotated[float, msgspec.Meta(ge=1e-30, le=1e30)] = 1e-12,
    round_up: bool = False,
    out: DType,
) -> Any:
    return quantize_by_rule(x, block_format, eps, round_up, out, ScaleRule())


def quantize_by_rule(
    x: Tensor, block_format: str, eps: float, round_up: bool, out: DType, rule: ScaleRule
) -> Any:
    """Return the elements, and then the tensors of `scale_operands`."""
    fmt = BLOCK_FORMATS[block_format]
    blocks = split_blocks(wide(x), fmt)
    if fmt.unsigned_bits:
        scaled, *scales = _with_zero_points(blocks, 2**fmt.unsigned_bits - 1, eps)
        return join_blocks(scaled, x), *scales
    amax, most = (
        abs(blocks).max(_WITHIN_BLOCK),
        float(rule.largest) if rule.largest else largest(out),
    )
    divide = _divide_or_zero if rule.least == "none" else operator.truediv
    if fmt.scales == ("e8m0",):
        exponent = rule.exponent or ("no-clamping" if round_up else "floor")
        inverse, *scales = _power_of_two_scales(amax, out, exponent)
        scaled = blocks * each_block(inverse)
    elif fmt.tensor_scale:
        scales = _two_level_scales(amax, fmt, most, eps, rule.least)
        scaled = divide(blocks, each_block(scales[0]) * scales[1])
    else:
        scales = [_float_scales(amax, most, eps, rule.least)]
        scaled = divide(blocks, each_block(scales[0]))
    scaled = np.clip(scaled if is_float(out) else np.rint(scaled), -most, most)
    return join_blocks(scaled, x), *scales


def _divide_or_zero(x: Tensor, scales: Tensor) -> Tensor:
    return np.where(scales == 0, 0, x / np.where(scales == 0, 1, scales))


def _float_scales(amax: Tensor, most: float, eps: float, least: str) -> Tensor:
    if least == "one-for-zeros":
        return np.where(amax == 0, 1, amax / most)
    return np.maximum(amax, {"1-in-512": 1 / 512, "none": 0}.get(least, eps)) / most


def _with_zero_points(blocks: Tensor, most: int, eps: float) -> list[Tensor]:
    low = np.minimum(blocks.min(_WITHIN_BLOCK), 0)
    scales = np.maximum(np.maximum(blocks.max(_WITHIN_BLOCK), 0) - low, eps) / most
    zero_points = np.clip(np.rint(-low / scales), 0, most)
    elements = np.rint(blocks / each_block(scales)) + each_block(zero_points)
    return [np.clip(elements, 0, most), scales, zero_points]


def _power_of_two_scales(amax: Tensor, element: DType, rule: str) -> list[Tensor]:
    """The scales' reciprocals and the scales, from the exponent field of `amax`."""
    fmt, shift, bits = format_of(element), _FLOAT32.mantissa_bits, amax.view(np.int32)
    if carry := int((2 - doubling_points(fmt)[rule]) * 2**shift):
        bits = bits + carry  # the field grows by one from that significand on
    codes = np.maximum((bits >> shift) - fmt.emax, 0)
    inverse = ((2 * _FLOAT32.bias - codes) << shift).view(np.float32)
    return [inverse, codes.astype(np.uint8).view(as_dtype("e8m0"))]


def _two_level_scales(
    amax: Tensor, fmt: BlockFormat, most: float, eps: float, least: str
) -> list[Tensor]:
    """The elements are divided by the scale as it is stored."""
    narrow = format_of(fmt.scales[0])
    tensor_scale = np.maximum(amax.max(), eps) / (most * narrow.max_value)
    lowest = 0 if least == "none" else narrow.min_normal
    scales = np.clip(amax / most / tensor_scale, lowest, narrow.max_value)
    return [must_round(scales, narrow.dtype), tensor_scale]


def block_dequantize(
    elements: Tensor, *scales: Tensor, block_format: FormatName = "1x128"
) -> Tensor:
    return dequantized(BLOCK_FORMATS[block_format], elements, scales)


if TYPE_CHECKING:
    FormatOrNone = str
else:
    FormatOrNone = Literal["none", *BLOCK_FORMATS]


def block_scaled_matmul(
    a: Tensor,
    b: Tensor,
    *scales: Tensor,
    a_format: FormatOrNone = "1x128",
    b_format: FormatOrNone = "128x128",
) -> Tensor:
    """If only one operand is quantised, a kernel may dequantise it to the other's dtype."""
    values = [wide(a), wide(b)]
    for at, fmt, part in quantized_operands({"a_format": a_format, "b_format": b_format}):
        values[at] = dequantized(fmt, (a, b)[at], scales[part])
        if "none" in (a_format, b_format):
            values[at] = may_round(values[at], (b, a)[at].dtype)
    return values[0] @ values[1].mT


def grouped_matmul(
    a: Tensor,
    b: Tensor,
    ends: Tensor,
    *scales: Tensor,
    a_format: FormatOrNone = "none",
    b_format: FormatOrNone = "none",
) -> Tensor:
    """Every group's product is formed, and each row takes its own."""
    products = block_scaled_matmul(a, b, *scales, a_format=a_format, b_format=b_format)
    rows = np.arange(len(a), like=a)
    groups = (rows[:, None] >= ends[:-1]).sum(-1)
    return np.where(rows[:, None] < ends[-1], products[groups, rows], 0)
