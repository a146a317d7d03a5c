"""Into a block format and out of it. docs/ops.md says how each scale is chosen."""

import numpy as np

from conform import Array, Op, Program
from conform._data.blocks import BLOCK_FORMATS
from conform._data.draw import largest, random_bits
from conform._formulas.quantized import (
    block_dequantize,
    block_quantize,
    scale_dtypes,
)
from conform.formats import is_float
from conform.op import Attrs
from conform.oracle import decode
from conform_probes.ops.common import edited, not_empty, stored, with_attrs
from conform_probes.ops.quantized.blocks import scale_operands, valid_operands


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
    index, most = _block_index(program), largest(program.outputs[0].dtype)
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
        description="Finite values into a block format, which says what follows the elements",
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
