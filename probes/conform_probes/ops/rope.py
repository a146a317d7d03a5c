"""Rotary position embedding."""

from typing import Any

import numpy as np

from conform import Array, Op, Program
from conform._formulas.common import Tensor, must_round, wide
from conform._formulas.rope import rope
from conform.op import Attrs
from conform.signature import Sizes
from conform_probes.ops.common import edited, stored, with_attrs


def _signature(attrs: Attrs) -> str:
    head, pairs = ("D", "pairs") if attrs["pairs"] else ("F*2", "F")
    return f"x: T H {head}, positions: T, frequencies: {pairs} -> T H {head}"


def _check_pairs(sizes: Sizes, attrs: Attrs) -> None:
    if 2 * attrs["pairs"] > sizes.get("D", 0):
        raise ValueError(f"a head has fewer than {attrs['pairs']} pairs")


def _positions(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    x, positions, frequencies = inputs
    exponents = np.linspace(0, -1, len(frequencies), endpoint=False)
    drawn = rng.integers(2 ** rng.integers(1, 12, len(positions)))
    return [x, drawn.astype(positions.dtype), stored(10_000.0**exponents, frequencies)]


def _long_positions(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Odd positions from each binade up to 2^24, where float32 stops holding them."""
    least = 2 ** np.resize(np.arange(23, 7, -1), len(inputs[1]))
    inputs[1] = (rng.integers(least, 2 * least) | 1).astype(inputs[1].dtype)


def _scaled_frequencies(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Each by a factor of its own, as for a longer context. No base gives them."""
    inputs[2] = stored(inputs[2] * rng.uniform(1 / 8, 1, inputs[2].shape), inputs[2])


def _backwards(x: Tensor, positions: Tensor, frequencies: Tensor, **attrs: Any) -> Tensor:
    return rope(x, -positions, frequencies, **attrs)


def _narrow_positions(x: Tensor, positions: Tensor, frequencies: Tensor, **attrs: Any) -> Tensor:
    return rope(x, must_round(wide(positions), x.dtype), frequencies, **attrs)


OPS = [
    Op(
        "rope",
        _signature,
        rope,
        dtypes=["arithmetic, i32|i64, f32 -> ="],
        examples=[{"T": 5, "H": 2, "F": 8}, {"interleaved": True}, {"pairs": 4, "D": 24}],
        derive=_check_pairs,
        prepare=_positions,
        recipes={
            "long-positions": edited(_long_positions),
            "scaled-frequencies": edited(_scaled_frequencies),
        },
        wrong_models={
            "pairs-interleaved": with_attrs(rope, interleaved=True),
            "pairs-in-halves": with_attrs(rope, interleaved=False),
            "rotated-backwards": _backwards,
            "narrow-positions": _narrow_positions,
        },
        description="Turns pair i by position times frequency i. A pair is elements i and i + F, "
        "or if `interleaved` 2i and 2i + 1. With `pairs`, the rest of each head passes through",
    ),
]
