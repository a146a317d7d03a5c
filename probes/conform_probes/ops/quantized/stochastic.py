"""Stochastic rounding. The random bits are an input, so there is one right result."""

from typing import Annotated

import msgspec
import numpy as np

from conform import Array, DType, Op, Program
from conform._data.draw import random_bits as random_codes
from conform._formulas.common import Tensor, wide
from conform.formats import format_of
from conform.oracle import decode
from conform_probes.ops.common import edited, stored

_FLOAT32 = format_of("f32")


def stochastic_cast(
    x: Tensor,
    bits: Tensor,
    *,
    random_bits: Annotated[int, msgspec.Meta(ge=1, le=24)] = 8,
    saturate: bool = True,
    out: DType,
) -> Tensor:
    """In integers, since arithmetic may flush subnormals and a cast may not."""
    fmt, places = format_of(out), _FLOAT32.mantissa_bits
    code = wide(x).view(np.int32).astype(np.int64)
    magnitude = code & _FLOAT32.magnitude_mask
    exponent = np.maximum(magnitude >> places, 1)
    significand = magnitude - ((exponent - 1) << places)
    binades = exponent - (fmt.emin + _FLOAT32.bias)  # above the least normal one
    dropped = np.minimum(places - fmt.mantissa_bits + np.maximum(-binades, 0), 50)
    noise = bits.astype(np.int64) & (2**random_bits - 1)
    kept = (((significand << random_bits) >> dropped) + noise) >> random_bits
    largest = fmt.max_code + (not saturate and fmt.nan_code is not None)
    result = np.minimum(kept + (np.maximum(binades, 0) << fmt.mantissa_bits), largest)
    negative = (code < 0) & (result > 0) if fmt.specials == "fnuz" else code < 0
    result = np.where(negative, result | fmt.sign_bit, result)
    if fmt.nan_code is not None:
        result = np.where(np.isnan(x), fmt.nan_code, result)
    return result.astype(f"i{out.itemsize}").view(out)


def _draw_bits(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    return [inputs[0], random_codes(program.inputs[1], rng)]


def _any_code(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    inputs[0] = random_codes(program.inputs[0], rng)


def _thresholds(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Values between any two codes, with the least bits that round each up, or one less."""
    fmt, shape = format_of(program.outputs[0].dtype), inputs[0].shape
    below = rng.integers(fmt.max_code + 1, size=shape).astype(fmt.code_dtype)
    low = decode(np.asarray(below).view(fmt.dtype))
    step = 2.0 ** (np.floor(np.log2(np.maximum(low, fmt.min_normal))) - fmt.mantissa_bits)
    share = rng.random(shape) * (rng.random(shape) < 0.9)
    inputs[0] = stored((low + share * step) * rng.choice([-1, 1], shape), inputs[0])
    span = 2 ** program.attrs["random_bits"]
    fraction = np.clip(np.floor((abs(decode(inputs[0])) - low) / step * span), 0, span)
    inputs[1] = stored(
        np.clip(span - fraction - rng.integers(2, size=shape), 0, span - 1), inputs[1]
    )


OPS = [
    Op(
        "stochastic_cast",
        "x: ..., bits: ... -> ...",
        stochastic_cast,
        dtypes=["f32, i32 -> bf16|f16|fp8|mx", "f16|bf16, i32 -> fp8|mx"],
        examples=[
            {"batch": (4, 6)},
            {"random_bits": 16, "saturate": False},
            {"random_bits": 20, "dtypes": ("f32", "i32", "e4m3fn")},
        ],
        prepare=_draw_bits,
        recipes={"codes": edited(_any_code), "thresholds": edited(_thresholds)},
        wrong_models={
            "truncation": lambda x, bits, out, **attrs: stochastic_cast(
                x, np.zeros_like(bits), out=out, **attrs
            ),
            "random-bits-ignored": lambda x, bits, out, **attrs: x,
        },
        frozen=("x",),
        description="Adds the low `random_bits` of `bits` to the magnitude, just below the last "
        "place that is kept, and truncates. With `saturate`, Inf too gives the largest value",
    ),
]
