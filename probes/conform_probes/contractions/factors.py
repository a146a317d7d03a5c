"""Recipes for the two operands of a sum of products. Each gives two float64 matrices of vectors."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from conform import Array, DType
from conform.draw import exact_integers
from conform.formats import format_of, is_float

Factors: TypeAlias = Literal[
    "exact", "wide", "cancel", "ties", "range-a", "range-b", "subnormal", "special", "real"
]
_Pair: TypeAlias = tuple[Array, Array]


@dataclass(frozen=True)
class Side:
    """An operand as `rows` vectors. For a convolution these are whole images, or filters."""

    dtype: DType
    rows: int
    length: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.length


@dataclass(frozen=True)
class Draw:
    rng: np.random.Generator
    a: Side
    b: Side
    output: DType
    # Sums of integers up to this are exact on every legal accumulator.
    room: int

    @property
    def terms(self) -> int:
        return max(self.b.length, 1)

    def signs(self, side: Side, shape: tuple[int, int]) -> Array:
        if side.dtype.kind == "u":
            return np.ones(shape)
        return np.asarray(self.rng.integers(0, 2, shape, np.int8) * 2.0 - 1)

    def integers(self, side: Side, low: int, high: int) -> Array:
        """Magnitudes from `low` to `high`, with random signs."""
        magnitudes = self.rng.integers(low, min(high, whole(side.dtype)) + 1, side.shape, np.int32)
        return np.asarray(magnitudes * self.signs(side, side.shape))

    def thinned(self, vectors: Array, terms: int) -> Array:
        """At most `terms` elements of each vector, at places that differ from vector to vector."""
        rows, length = vectors.shape
        if terms >= length:
            return vectors
        turns = np.linspace(0, length - 1, rows).astype(np.int64)[:, None]
        places = (self.rng.permutation(length)[:terms] + turns) % length
        thin = np.zeros_like(vectors)
        np.put_along_axis(thin, places, np.take_along_axis(vectors, places, 1), 1)
        return thin

    def normals(self, side: Side, reach: int) -> Array:
        """Any significand, and any normal exponent within `reach` of zero."""
        if not is_float(side.dtype):
            limits = np.iinfo(side.dtype)
            return (
                self.rng.integers(max(limits.min, -255), min(limits.max, 255) + 1, side.shape) * 1.0
            )
        fmt = format_of(side.dtype)
        exponents = self.rng.integers(max(fmt.emin, -reach), min(fmt.emax, reach) + 1, side.shape)
        one = 1 << fmt.mantissa_bits
        values = np.ldexp(self.rng.integers(one, 2 * one, side.shape) / one, exponents)
        return np.asarray(values * self.signs(side, side.shape))


def whole(dtype: DType) -> int:
    """Every integer up to this one is a value of the dtype."""
    return exact_integers(dtype)[1]


def largest(dtype: DType) -> float:
    return format_of(dtype).max_value if is_float(dtype) else float(np.iinfo(dtype).max)


def exact(draw: Draw) -> _Pair:
    """Integers that are never zero, and so small that only a fault of indexing shows."""
    typical = 2 * whole(draw.output) / math.sqrt(draw.terms)
    high = min(max(math.isqrt(int(min(draw.room / draw.terms, typical))), 2), 8)
    a, b = draw.integers(draw.a, 1, high), draw.integers(draw.b, 1, high)
    return a, draw.thinned(b, max(draw.room // high**2, 1))


def wide(draw: Draw) -> _Pair:
    """Sums that fill the accumulator and are still exact. Every other row has terms of one sign."""
    a, b = _large_integers(draw)
    for side, vectors in ((draw.a, a[::2]), (draw.b, b)):
        vectors[:] = np.abs(vectors) * draw.signs(side, (len(vectors), 1))
    reach = np.abs(a).max(initial=1) * np.abs(b).sum(-1).max(initial=1)
    return _shifted(draw, a, b, min(math.floor(math.log2(largest(draw.output) / reach)), 0))


def cancel(draw: Draw) -> _Pair:
    """Partial sums that climb past float16's range, and come back to a small exact result."""
    a, b = _large_integers(draw)
    a[:] = a[:, :1]
    b, half = np.abs(b), draw.b.length // 2
    climb = np.abs(a).max(initial=1) * b[:, :half].sum(-1).max(initial=1)
    b[:, half : 2 * half] = draw.thinned(np.ones((len(b), half)), 3) - b[:, :half]
    b[:, 2 * half :] = 1
    past = math.ceil(math.log2(2**18 / climb)) if draw.room > whole(np.dtype("f2")) else 0
    return _shifted(draw, a, b * draw.signs(draw.b, (len(b), 1)), max(past, 0))


def ties(draw: Draw) -> _Pair:
    """Exact sums on the output's midpoints, and as little to either side as the sum can hold."""
    if not all(map(is_float, (draw.a.dtype, draw.b.dtype, draw.output))) or draw.terms < 4:
        return wide(draw)
    rng, rows, bits = draw.rng, draw.b.rows, draw.room.bit_length() - 1
    top = min(format_of(draw.b.dtype).emax - 1, 12)
    step = 2.0 ** -min(format_of(draw.output).mantissa_bits, bits - 2)
    terms = [
        rng.choice([1, 1.25, 1.5], rows),
        rng.integers(0, 2, rows) * step,
        np.full(rows, step / 2),
        rng.choice([-1, 0, 1], rows) * 2.0**-bits,
    ]
    b = np.zeros(draw.b.shape)
    b[:, :4] = np.stack(terms, -1) * 2.0**top
    a = draw.signs(draw.a, (draw.a.rows, 1)) * 2.0 ** rng.integers(-3, 0, (draw.a.rows, 1))
    return a.repeat(draw.a.length, 1), rng.permuted(b, axis=1)


def range_a(draw: Draw) -> _Pair:
    """One product a sum, of full significands, over the whole range of the first operand."""
    return draw.normals(draw.a, 500), draw.thinned(draw.normals(draw.b, 3), 1)


def range_b(draw: Draw) -> _Pair:
    return draw.thinned(draw.normals(draw.a, 3), 1), draw.normals(draw.b, 500)


def subnormal(draw: Draw) -> _Pair:
    """One product a sum, with a subnormal on either side or both."""
    a, b = draw.normals(draw.a, 0), draw.normals(draw.b, 0)
    for side, vectors in ((draw.a, a), (draw.b, b)):
        if is_float(side.dtype):
            fmt = format_of(side.dtype)
            tiny = draw.integers(side, 1, min(2**fmt.mantissa_bits - 1, 2**23)) * fmt.min_subnormal
            large = vectors * 2.0 ** min(fmt.emax - 1, 24)
            vectors[:] = np.where(draw.rng.random(side.shape) < 0.5, tiny, large)
    return a, draw.thinned(b, 1)


def special(draw: Draw) -> _Pair:
    """NaN and Inf against zeros, at the ends of vectors and inside; for integers, the extremes."""
    a, b = exact(draw)
    for side, vectors in ((draw.a, a), (draw.b, b)):
        if not is_float(side.dtype):
            limits = np.iinfo(side.dtype)
            ends = [max(limits.min, -(2**15)), min(limits.max, 2**15 - 1)]
            vectors[:] = draw.rng.choice(ends, side.shape)
            vectors[0::4], vectors[1::4], vectors[2::8] = *ends, 0
        elif vectors.size:
            vectors[draw.rng.random(side.shape) < 0.2] = 0
            vectors[3::16] = 0
            inner = draw.rng.integers(side.length, size=3)
            rows = np.array([1, 3, 5, 7, 9, 9]) * side.rows // 10
            vectors[rows, [0, inner[0], -1, inner[1], inner[2], 0]] = _SPECIALS
    return a, b


_SPECIALS = np.nan, np.inf, np.nan, -np.inf, np.inf, -np.inf


def real(draw: Draw) -> _Pair:
    """Normally distributed values. A sum has only as many terms as keep its bound meaningful."""

    def values(side: Side) -> Array:
        if not is_float(side.dtype):
            return draw.normals(side, 0)
        x = draw.rng.standard_normal(side.shape)
        return np.asarray(x + np.copysign(format_of(side.dtype).min_normal, x))

    if not is_float(draw.output):
        return wide(draw)
    # With n terms the bound is about n^2 / room, and a typical result about sqrt(n).
    return values(draw.a), draw.thinned(values(draw.b), max(int((draw.room / 10) ** (2 / 3)), 2))


def _large_integers(draw: Draw) -> _Pair:
    share = min(max(draw.room // draw.terms, 9), 2**30)
    high_a = min(whole(draw.a.dtype), max(math.isqrt(share), share // whole(draw.b.dtype)))
    high_b = min(whole(draw.b.dtype), share // high_a)
    a = draw.integers(draw.a, (high_a + 1) // 2, high_a)
    b = draw.integers(draw.b, (high_b + 1) // 2, high_b)
    return a, draw.thinned(b, max(draw.room // (high_a * high_b), 1))


def _shifted(draw: Draw, a: Array, b: Array, exponent: int) -> _Pair:
    """Integer operands whose products are scaled by up to 2^exponent, as their formats allow."""
    for side, vectors in ((draw.a, a), (draw.b, b)):
        if is_float(side.dtype) and is_float(draw.output):
            fmt = format_of(side.dtype)
            up = math.floor(math.log2(fmt.max_value / np.abs(vectors).max(initial=1)))
            shift = min(max(exponent, fmt.emin), up)
            vectors *= 2.0**shift
            exponent -= shift
    return a, b


RECIPES: dict[str, Callable[[Draw], _Pair]] = {
    recipe.__name__.replace("_", "-"): recipe
    for recipe in (exact, wide, cancel, ties, range_a, range_b, subnormal, special, real)
}
