"""Into a block format and out of it. docs/llm.md says how each scale is chosen."""

from typing import Annotated, Any

import msgspec
import numpy as np

from conform import Array, DType, Op, Program
from conform._data.blocks import BLOCK_FORMATS, BlockFormat
from conform._data.draw import random_bits
from conform.formats import as_dtype, format_of, is_float
from conform.op import Attrs
from conform.oracle import decode
from conform_probes.ops.blocks import (
    FormatName,
    dequantized,
    each_block,
    join_blocks,
    scale_dtypes,
    scale_operands,
    split_blocks,
    valid_operands,
)
from conform_probes.ops.common import (
    Tensor,
    edited,
    must_round,
    not_empty,
    stored,
    wide,
    with_attrs,
)

_WITHIN_BLOCK = (-3, -1)
_FLOAT32 = format_of("f32")


def block_quantize(
    x: Tensor,
    *,
    block_format: FormatName = "1x128",
    eps: Annotated[float, msgspec.Meta(ge=1e-30, le=1e30)] = 1e-12,
    round_up: bool = False,
    out: DType,
) -> Any:
    fmt = BLOCK_FORMATS[block_format]
    blocks = split_blocks(wide(x), fmt)
    if fmt.unsigned_bits:
        scaled, *scales = _with_zero_points(blocks, 2**fmt.unsigned_bits - 1, eps)
        return join_blocks(scaled, x), *scales
    amax, most = abs(blocks).max(_WITHIN_BLOCK), _largest(out)
    if fmt.scales == ("e8m0",):
        inverse, *scales = _power_of_two_scales(amax, out, round_up)
        scaled = blocks * each_block(inverse)
    elif fmt.tensor_scale:
        scales = _two_level_scales(amax, fmt, most, eps)
        scaled = blocks / (each_block(scales[0]) * scales[1])
    else:
        scales = [np.maximum(amax, eps) / most]
        scaled = blocks / each_block(scales[0])
    scaled = np.clip(scaled if is_float(out) else np.rint(scaled), -most, most)
    return join_blocks(scaled, x), *scales


def _largest(dtype: DType) -> float:
    return format_of(dtype).max_value if is_float(dtype) else float(np.iinfo(dtype).max)


def _with_zero_points(blocks: Tensor, most: int, eps: float) -> list[Tensor]:
    low = np.minimum(blocks.min(_WITHIN_BLOCK), 0)
    scales = np.maximum(np.maximum(blocks.max(_WITHIN_BLOCK), 0) - low, eps) / most
    zero_points = np.clip(np.rint(-low / scales), 0, most)
    elements = np.rint(blocks / each_block(scales)) + each_block(zero_points)
    return [np.clip(elements, 0, most), scales, zero_points]


def _power_of_two_scales(amax: Tensor, element: DType, round_up: bool) -> list[Tensor]:
    """The scales' reciprocals and the scales, from the exponent field of `amax`."""
    fmt, shift, bits = format_of(element), _FLOAT32.mantissa_bits, amax.view(np.int32)
    if round_up:  # the field grows by one if the fraction exceeds that of the largest element
        bits = bits + int((2 - fmt.max_value / 2**fmt.emax) * 2**shift - 1)
    codes = np.maximum((bits >> shift) - fmt.emax, 0)
    inverse = ((2 * _FLOAT32.bias - codes) << shift).view(np.float32)
    return [inverse, codes.astype(np.uint8).view(as_dtype("e8m0"))]


def _two_level_scales(amax: Tensor, fmt: BlockFormat, most: float, eps: float) -> list[Tensor]:
    """The elements are divided by the scale as it is stored."""
    narrow = format_of(fmt.scales[0])
    tensor_scale = np.maximum(amax.max(), eps) / (most * narrow.max_value)
    scales = np.clip(amax / most / tensor_scale, narrow.min_normal, narrow.max_value)
    return [must_round(scales, narrow.dtype), tensor_scale]


def block_dequantize(
    elements: Tensor, *scales: Tensor, block_format: FormatName = "1x128"
) -> Tensor:
    return dequantized(BLOCK_FORMATS[block_format], elements, scales)


def _operands(attrs: Attrs) -> str:
    scales = scale_operands(BLOCK_FORMATS[attrs["block_format"]], "", "", "M")
    return ", ".join(["elements: M K", *scales])


def _dtypes(attrs: Attrs) -> str:
    fmt = BLOCK_FORMATS[attrs["block_format"]]
    return ", ".join(["|".join(fmt.elements), *scale_dtypes(fmt)])


def _quantize_dtypes(attrs: Attrs) -> list[str]:
    """A quantiser gives the format's usual scales."""
    elements, scales, *others = _dtypes(attrs).split(", ")
    return [", ".join([f"arithmetic -> {elements}", scales.partition("|")[0], *others])]


def _finite(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    """Quantisers differ on NaN and Inf, and the op does not choose among them."""
    (x,) = inputs
    values = decode(x)
    return (
        inputs if np.isfinite(values).all() else [stored(np.nan_to_num(values, False, 0, 9, -9), x)]
    )


def _block_index(program: Program) -> Array:
    """For each element, the number of its block."""
    fmt, (m, k) = BLOCK_FORMATS[program.attrs["block_format"]], program.inputs[0].shape
    across = np.arange(k) // (fmt.columns or k)
    return np.asarray((np.arange(m) // (fmt.rows or m))[:, None] * (across[-1] + 1) + across)


def _uneven_blocks(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Each block has a size of its own. Some are all zero, all positive or all negative."""
    index, x = _block_index(program), decode(inputs[0])
    count = index.max() + 1
    kind = rng.permutation(np.arange(count) % 6)[index]
    x = np.select([kind == 1, kind == 2, kind == 3], [0, abs(x) + 1, -abs(x) - 1], x)
    inputs[0] = stored(x * 2.0 ** rng.uniform(-10, 10, count)[index], inputs[0])


def _zeros(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    inputs[0] = np.zeros_like(inputs[0])


def _ties(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Each block's scale is a power of two, and many elements are halfway between two codes."""
    index, most = _block_index(program), _largest(program.outputs[0].dtype)
    if bits := BLOCK_FORMATS[program.attrs["block_format"]].unsigned_bits:
        most = 2**bits - 1
    x = rng.integers(0 if bits else -63, 64, index.shape) * 2.0 ** rng.integers(-3, 3, index.shape)
    x = np.clip(x, -most, most)
    x.flat[np.unique(index, return_index=True)[1]] = most
    inputs[0] = stored(x / 4, inputs[0])


def _valid(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    return valid_operands(BLOCK_FORMATS[program.attrs["block_format"]], rng, inputs[0], inputs[1:])


def _any_elements(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Every code of a float element, and scales from the whole range of their format."""
    if is_float(inputs[0].dtype):
        inputs[0] = random_bits(program.inputs[0], rng)
    inputs[1] = stored(abs(decode(random_bits(program.inputs[1], rng))), inputs[1])


_EXAMPLES: list[Attrs] = [{"M": 3, "K": 160}, *({"block_format": name} for name in BLOCK_FORMATS)]

OPS = [
    Op(
        "block_quantize",
        lambda attrs: f"x: M K -> {_operands(attrs)}",
        block_quantize,
        dtypes=_quantize_dtypes,
        examples=[*_EXAMPLES, {"block_format": "mx", "round_up": True}],
        derive=not_empty("M", "K"),
        prepare=_finite,
        recipes={"blocks": edited(_uneven_blocks), "zeros": edited(_zeros), "ties": edited(_ties)},
        wrong_models={
            "scale-rounded-up": with_attrs(block_quantize, round_up=True),
            "scale-rounded-down": with_attrs(block_quantize, round_up=False),
        },
        description="Finite values into a [block format](llm.md#block-formats), which says what "
        "follows the elements",
    ),
    Op(
        "block_dequantize",
        lambda attrs: f"{_operands(attrs)} -> M K",
        block_dequantize,
        dtypes=lambda attrs: [f"{_dtypes(attrs)} -> arithmetic"],
        examples=_EXAMPLES,
        prepare=_valid,
        recipes={"codes": edited(_any_elements)},
    ),
]
