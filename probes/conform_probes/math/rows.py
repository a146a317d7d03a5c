"""Rows for the reductions. Each maker returns float64 rows that are then rounded to the format.

`spot` marks one element in each row. Over the rows it visits every position or, in a long row,
both ends and random places.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from conform import Array
from conform.formats import Format
from conform.oracle import decode, encode


@dataclass(frozen=True)
class Draw:
    rng: np.random.Generator
    count: int
    length: int
    fmt: Format
    accumulator: Format

    @property
    def shape(self) -> tuple[int, int]:
        return self.count, self.length

    @cached_property
    def spot(self) -> Array:
        inner = self.rng.permutation(max(self.length - 2, 0)) + 1
        places = np.resize(np.append([self.length - 1, 0], inner), self.count)
        return np.asarray(np.arange(self.length) == places[:, None])

    def each_row(self, *choices: float) -> Array:
        """The choices in turn, from a random one."""
        turns = np.arange(self.count) + self.rng.integers(len(choices))
        return np.array(choices)[turns % len(choices), None]

    def noise(self) -> Array:
        return self.rng.uniform(-2, 2, self.shape)


Maker: TypeAlias = Callable[[Draw], Array]


def _paired(draw: Draw, halves: Array, unit: float) -> Array:
    """Values and their negations, shuffled with one or two small multiples of `unit`."""
    rest = draw.rng.integers(1, 8, (draw.count, draw.length - 2 * halves.shape[1])) * unit
    return draw.rng.permuted(np.concatenate([halves, -halves, rest], axis=1), axis=1)


def _pairs(draw: Draw) -> tuple[int, int]:
    return draw.count, max(draw.length - 1, 0) // 2


def small_integers(draw: Draw) -> Array:
    """The sum is small, so the output shows any term that is lost or taken twice."""
    return _paired(draw, draw.rng.integers(1, 8, _pairs(draw)), 1)


def ones(draw: Draw) -> Array:
    """A narrow accumulator stops growing. The scale keeps a float16 sum in range."""
    return np.ones(draw.shape) * draw.each_row(2**-4, -(2**-6))


def cancelling(draw: Draw) -> Array:
    """Terms that fill the accumulator exactly, and cancel to leave its lowest bits."""
    unit, shape = 2.0**-10, _pairs(draw)
    room = 2.0 ** min(draw.accumulator.mantissa_bits, 23)
    shares = np.exp2(draw.rng.uniform(-12, 0, shape))
    units = np.floor(shares / shares.sum(1, keepdims=True) * room)
    # A term of the full width, rounded to fewer bits, must not be cancelled by its like.
    halves = decode(encode(units * unit, draw.fmt.dtype, "toward-zero"))
    rows = _paired(draw, halves, unit)
    return rows + draw.spot * unit * (draw.fmt.bits == 32)


def near_overflow(draw: Draw) -> Array:
    """Partial sums pass a float16's largest value, and some totals do."""
    halves = draw.rng.integers(64, 128, _pairs(draw)) * 512.0
    return _paired(draw, halves, 4096)


def subnormals(draw: Draw) -> Array:
    return small_integers(draw) * draw.fmt.min_subnormal


def noise(draw: Draw) -> Array:
    return draw.noise() + draw.each_row(0, 2, -2)


def one_nan(draw: Draw) -> Array:
    return np.where(draw.spot, draw.each_row(math.nan, -math.nan), draw.noise())


def one_infinity(draw: Draw) -> Array:
    return np.where(draw.spot, draw.each_row(math.inf, -math.inf), draw.noise())


def infinities(draw: Draw) -> Array:
    """All -Inf, all +Inf, and either with the other or with a NaN."""
    rows = np.ones(draw.shape) * draw.each_row(-math.inf, math.inf)
    odd_one = draw.each_row(-math.inf, math.inf, math.nan)
    return np.where(draw.spot & (np.arange(draw.count) > 1)[:, None], odd_one, rows)


def zeros(draw: Draw) -> Array:
    return np.where(draw.spot, draw.each_row(0.0, -0.0, -0.0), draw.each_row(-0.0, 0.0))


def one_peak(draw: Draw) -> Array:
    return np.where(draw.spot, 3, draw.noise())


def negative(draw: Draw) -> Array:
    """The maximum is below any number that a kernel might start from, or pad with."""
    big = draw.fmt.max_value
    scale = draw.each_row(1, big / 4, math.sqrt(big), draw.fmt.min_normal)
    return -scale * np.where(draw.spot, 1.5, draw.rng.uniform(2, 4, draw.shape))


def one_step_apart(draw: Draw) -> Array:
    """The maximum leads by one ULP, which a comparison in a narrower type loses."""
    eps, tiny, big = 2.0**-draw.fmt.mantissa_bits, draw.fmt.min_subnormal, draw.fmt.max_value
    top = draw.each_row(1 + eps, -1 - eps, big, 3 * tiny, -tiny)
    return np.where(
        draw.spot, top, top - np.maximum(2.0 ** np.floor(np.log2(abs(top))) * eps, tiny)
    )


def one_unmasked(draw: Draw) -> Array:
    return np.where(draw.spot, draw.each_row(-1, -draw.fmt.max_value, 5), -math.inf)


def one_dominant(draw: Draw) -> Array:
    """One logit holds about half of the weight, so the sum cannot lose it unseen."""
    return np.where(draw.spot, math.log(2 * draw.length + 1), draw.noise())


def level(draw: Draw) -> Array:
    return np.zeros(draw.shape) + draw.each_row(0, -3)


def spread(draw: Draw) -> Array:
    """Weights of every size, down to those that underflow."""
    return draw.rng.uniform(1.1 * math.log(draw.fmt.min_subnormal), 0, draw.shape)


def shifted(draw: Draw) -> Array:
    """Logits whose exp overflows or underflows unless each row's own maximum is taken off."""
    big = draw.fmt.max_value
    return draw.noise() + draw.each_row(100, -120, 1000, -1000, 30000, -30000, big / 2, -big)


def towering(draw: Draw) -> Array:
    """exp overflows if the maximum misses this one logit."""
    big = draw.fmt.max_value
    return np.where(draw.spot, draw.each_row(1000, big), draw.noise() + draw.each_row(0, 0, -big))


def masked(draw: Draw) -> Array:
    """-Inf before the spot, after it, or anywhere else."""
    before = np.cumsum(draw.spot, axis=1) == 0
    choice = draw.each_row(0, 1, 2)
    hidden = np.select([choice == 0, choice == 1], [before, ~before], draw.noise() < 0)
    return np.where(hidden & ~draw.spot, -math.inf, draw.noise())


_SPECIALS = (one_nan, one_infinity, infinities, zeros)
# For each op, its cases by name. The first is the one that tests indexing.
PATTERNS: dict[str, dict[str, tuple[Maker, ...]]] = {
    "sum": {
        "indexing": (small_integers,),
        "precision": (ones, cancelling, near_overflow, noise, subnormals),
        "specials": _SPECIALS,
    },
    "max": {
        "indexing": (one_peak, noise),
        "extremes": (negative, one_step_apart, one_unmasked),
        "specials": _SPECIALS,
    },
    "softmax": {
        "indexing": (one_dominant, noise),
        "precision": (level, spread),
        "extremes": (shifted, towering),
        "specials": (*_SPECIALS, masked, one_unmasked),
    },
}
