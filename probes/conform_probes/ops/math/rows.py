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
from conform._bounds.products.pools import repeated
from conform.formats import Format
from conform.oracle import decode, encode


@dataclass(frozen=True)
class RowSpec:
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
        places = repeated(np.append([self.length - 1, 0], inner), (self.count,))
        return np.asarray(np.arange(self.length) == places[:, None])

    def each_row(self, *choices: float) -> Array:
        """The choices in turn, from a random one."""
        turns = np.arange(self.count) + self.rng.integers(len(choices))
        return np.array(choices)[turns % len(choices), None]

    def noise(self) -> Array:
        return self.rng.uniform(-2, 2, self.shape)


Maker: TypeAlias = Callable[[RowSpec], Array]


def _paired(spec: RowSpec, halves: Array, unit: float) -> Array:
    """Values and their negations, shuffled with one or two small multiples of `unit`."""
    rest = spec.rng.integers(1, 8, (spec.count, spec.length - 2 * halves.shape[1])) * unit
    return spec.rng.permuted(np.concatenate([halves, -halves, rest], axis=1), axis=1)


def _pairs(spec: RowSpec) -> tuple[int, int]:
    return spec.count, max(spec.length - 1, 0) // 2


def small_integers(spec: RowSpec) -> Array:
    """The sum is small, so the output shows any term that is lost or taken twice."""
    return _paired(spec, spec.rng.integers(1, 8, _pairs(spec)), 1)


def ones(spec: RowSpec) -> Array:
    """A narrow accumulator stops growing. The scale keeps a float16 sum in range."""
    return np.ones(spec.shape) * spec.each_row(2**-4, -(2**-6))


def cancelling(spec: RowSpec) -> Array:
    """Terms that fill the accumulator exactly, and cancel to leave its lowest bits."""
    unit, shape = 2.0**-10, _pairs(spec)
    room = 2.0 ** min(spec.accumulator.mantissa_bits, 23)
    shares = np.exp2(spec.rng.uniform(-12, 0, shape))
    units = np.floor(shares / shares.sum(1, keepdims=True) * room)
    # A narrow accumulator rounds a term and its negation alike, so one term gets an extra bit.
    halves = decode(encode(units * unit, spec.fmt.dtype, "toward-zero"))
    rows = _paired(spec, halves, unit)
    return rows + spec.spot * unit * (spec.fmt.bits == 32)


def near_overflow(spec: RowSpec) -> Array:
    """Partial sums pass a float16's largest value, and some totals do."""
    halves = spec.rng.integers(64, 128, _pairs(spec)) * 512.0
    return _paired(spec, halves, 4096)


def subnormals(spec: RowSpec) -> Array:
    return small_integers(spec) * spec.fmt.min_subnormal


def noise(spec: RowSpec) -> Array:
    return spec.noise() + spec.each_row(0, 2, -2)


def one_nan(spec: RowSpec) -> Array:
    return np.where(spec.spot, spec.each_row(math.nan, -math.nan), spec.noise())


def one_infinity(spec: RowSpec) -> Array:
    return np.where(spec.spot, spec.each_row(math.inf, -math.inf), spec.noise())


def infinities(spec: RowSpec) -> Array:
    """All -Inf, all +Inf, and either with the other or with a NaN."""
    rows = np.ones(spec.shape) * spec.each_row(-math.inf, math.inf)
    odd_one = spec.each_row(-math.inf, math.inf, math.nan)
    return np.where(spec.spot & (np.arange(spec.count) > 1)[:, None], odd_one, rows)


def zeros(spec: RowSpec) -> Array:
    return np.where(spec.spot, spec.each_row(0.0, -0.0, -0.0), spec.each_row(-0.0, 0.0))


def one_peak(spec: RowSpec) -> Array:
    return np.where(spec.spot, 3, spec.noise())


def negative(spec: RowSpec) -> Array:
    """The maximum is below any number that a kernel might start from, or pad with."""
    big = spec.fmt.max_value
    scale = spec.each_row(1, big / 4, math.sqrt(big), spec.fmt.min_normal)
    return -scale * np.where(spec.spot, 1.5, spec.rng.uniform(2, 4, spec.shape))


def one_step_apart(spec: RowSpec) -> Array:
    """The maximum leads by one ULP, which a comparison in a narrower type loses."""
    eps, tiny, big = 2.0**-spec.fmt.mantissa_bits, spec.fmt.min_subnormal, spec.fmt.max_value
    top = spec.each_row(1 + eps, -1 - eps, big, 3 * tiny, -tiny)
    return np.where(
        spec.spot, top, top - np.maximum(2.0 ** np.floor(np.log2(abs(top))) * eps, tiny)
    )


def one_unmasked(spec: RowSpec) -> Array:
    return np.where(spec.spot, spec.each_row(-1, -spec.fmt.max_value, 5), -math.inf)


def one_dominant(spec: RowSpec) -> Array:
    """One logit holds about half of the weight, so a sum that drops it is far off."""
    return np.where(spec.spot, math.log(2 * spec.length + 1), spec.noise())


def level(spec: RowSpec) -> Array:
    return np.zeros(spec.shape) + spec.each_row(0, -3)


def spread(spec: RowSpec) -> Array:
    """Weights of every size, down to those that underflow."""
    return spec.rng.uniform(1.1 * math.log(spec.fmt.min_subnormal), 0, spec.shape)


def shifted(spec: RowSpec) -> Array:
    """Logits whose exp overflows or underflows unless each row's own maximum is taken off."""
    big = spec.fmt.max_value
    return spec.noise() + spec.each_row(100, -120, 1000, -1000, 30000, -30000, big / 2, -big)


def towering(spec: RowSpec) -> Array:
    """One huge logit: exp overflows if the kernel's maximum leaves it out."""
    big = spec.fmt.max_value
    return np.where(spec.spot, spec.each_row(1000, big), spec.noise() + spec.each_row(0, 0, -big))


def masked(spec: RowSpec) -> Array:
    """-Inf before the spot, after it, or anywhere else."""
    before = np.cumsum(spec.spot, axis=1) == 0
    choice = spec.each_row(0, 1, 2)
    hidden = np.select([choice == 0, choice == 1], [before, ~before], spec.noise() < 0)
    return np.where(hidden & ~spec.spot, -math.inf, spec.noise())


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
