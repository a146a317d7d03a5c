"""Recipes for the two operands of a sum of products. Each gives two float64 matrices of vectors."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from conform import Array, DType
from conform._data.draw import exact_integers, largest
from conform.formats import format_of, is_float

Factors: TypeAlias = Literal[
    "exact", "wide", "cancel", "ties", "range-a", "range-b", "subnormal", "special", "real"
]
_Pair: TypeAlias = tuple[Array, Array]


@dataclass(frozen=True)
class OperandSpec:
    """An operand as `rows` vectors. For a convolution these are whole images, or filters."""

    dtype: DType
    rows: int
    length: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.length


@dataclass(frozen=True)
class ProductSpec:
    rng: np.random.Generator
    a: OperandSpec
    b: OperandSpec
    output: DType
    # Sums of integers up to this are exact on every legal accumulator.
    exact_limit: int

    @property
    def terms(self) -> int:
        return max(self.b.length, 1)

    def signs(self, side: OperandSpec, shape: tuple[int, int]) -> Array:
        if side.dtype.kind == "u":
            return np.ones(shape)
        return np.asarray(self.rng.integers(0, 2, shape, np.int8) * 2 - 1, np.float64)

    def integers(self, side: OperandSpec, low: int, high: int) -> Array:
        """Magnitudes from `low` to `high`, with random signs."""
        magnitudes = self.rng.integers(
            low, min(high, largest_integer(side.dtype)) + 1, side.shape, np.int32
        )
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

    def normals(self, side: OperandSpec, reach: int) -> Array:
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


def largest_integer(dtype: DType) -> int:
    """Every integer up to this one is a value of the dtype."""
    return exact_integers(dtype)[1]


def exact(spec: ProductSpec) -> _Pair:
    """Integers that are never zero, and so small that only a fault of indexing shows."""
    typical = 2 * largest_integer(spec.output) / math.sqrt(spec.terms)
    high = min(max(math.isqrt(int(min(spec.exact_limit / spec.terms, typical))), 2), 8)
    a, b = spec.integers(spec.a, 1, high), spec.integers(spec.b, 1, high)
    return a, spec.thinned(b, max(spec.exact_limit // high**2, 1))


def wide(spec: ProductSpec) -> _Pair:
    """Sums that fill the accumulator and are still exact. Every other row has terms of one sign."""
    a, b = _large_integers(spec)
    for side, vectors in ((spec.a, a[::2]), (spec.b, b)):
        vectors[:] = np.abs(vectors) * spec.signs(side, (len(vectors), 1))
    reach = np.abs(a).max(initial=1) * np.abs(b).sum(-1).max(initial=1)
    return _shifted(spec, a, b, min(math.floor(math.log2(largest(spec.output) / reach)), 0))


def cancel(spec: ProductSpec) -> _Pair:
    """Partial sums that climb past float16's range, and come back to a small exact result."""
    a, b = _large_integers(spec)
    a[:] = a[:, :1]
    b, half = np.abs(b), spec.b.length // 2
    climb = np.abs(a).max(initial=1) * b[:, :half].sum(-1).max(initial=1)
    b[:, half : 2 * half] = spec.thinned(np.ones((len(b), half)), 3) - b[:, :half]
    b[:, 2 * half :] = 1
    past = (
        math.ceil(math.log2(2**18 / climb))
        if spec.exact_limit > largest_integer(np.dtype("f2"))
        else 0
    )
    return _shifted(spec, a, b * spec.signs(spec.b, (len(b), 1)), max(past, 0))


def ties(spec: ProductSpec) -> _Pair:
    """Exact sums on the output's midpoints, and as little to either side as the sum can hold."""
    if not all(map(is_float, (spec.a.dtype, spec.b.dtype, spec.output))) or spec.terms < 4:
        return wide(spec)
    rng, rows, bits = spec.rng, spec.b.rows, spec.exact_limit.bit_length() - 1
    top = min(format_of(spec.b.dtype).emax - 1, 12)
    step = 2.0 ** -min(format_of(spec.output).mantissa_bits, bits - 2)
    terms = [
        rng.choice([1, 1.25, 1.5], rows),
        rng.integers(0, 2, rows) * step,
        np.full(rows, step / 2),
        rng.choice([-1, 0, 1], rows) * 2.0**-bits,
    ]
    b = np.zeros(spec.b.shape)
    b[:, :4] = np.stack(terms, -1) * 2.0**top
    a = spec.signs(spec.a, (spec.a.rows, 1)) * 2.0 ** rng.integers(-3, 0, (spec.a.rows, 1))
    return a.repeat(spec.a.length, 1), rng.permuted(b, axis=1)


def range_a(spec: ProductSpec) -> _Pair:
    """One product a sum, of full significands, over the whole range of the first operand."""
    return spec.normals(spec.a, 500), spec.thinned(spec.normals(spec.b, 3), 1)


def range_b(spec: ProductSpec) -> _Pair:
    return spec.thinned(spec.normals(spec.a, 3), 1), spec.normals(spec.b, 500)


def subnormal(spec: ProductSpec) -> _Pair:
    """One product a sum, with a subnormal on either side or both."""
    a, b = spec.normals(spec.a, 0), spec.normals(spec.b, 0)
    for side, vectors in ((spec.a, a), (spec.b, b)):
        if is_float(side.dtype):
            fmt = format_of(side.dtype)
            tiny = spec.integers(side, 1, min(2**fmt.mantissa_bits - 1, 2**23)) * fmt.min_subnormal
            large = vectors * 2.0 ** min(fmt.emax - 1, 24)
            vectors[:] = np.where(spec.rng.random(side.shape) < 0.5, tiny, large)
    return a, spec.thinned(b, 1)


def special(spec: ProductSpec) -> _Pair:
    """NaN and Inf against zeros, at the ends of vectors and inside; for integers, the extremes."""
    a, b = exact(spec)
    for side, vectors in ((spec.a, a), (spec.b, b)):
        if not is_float(side.dtype):
            limits = np.iinfo(side.dtype)
            ends = [max(limits.min, -(2**15)), min(limits.max, 2**15 - 1)]
            vectors[:] = spec.rng.choice(ends, side.shape)
            vectors[0::4], vectors[1::4], vectors[2::8] = *ends, 0
        elif vectors.size:
            vectors[spec.rng.random(side.shape) < 0.2] = 0
            vectors[3::16] = 0
            inner = spec.rng.integers(side.length, size=3)
            rows = np.array([1, 3, 5, 7, 9, 9]) * side.rows // 10
            vectors[rows, [0, inner[0], -1, inner[1], inner[2], 0]] = _SPECIALS
    return a, b


_SPECIALS = np.nan, np.inf, np.nan, -np.inf, np.inf, -np.inf


def real(spec: ProductSpec) -> _Pair:
    """Normally distributed values. A sum has only as many terms as keep its bound meaningful."""

    def values(side: OperandSpec) -> Array:
        if not is_float(side.dtype):
            return spec.normals(side, 0)
        x = spec.rng.standard_normal(side.shape)
        return np.asarray(x + np.copysign(format_of(side.dtype).min_normal, x))

    if not is_float(spec.output):
        return wide(spec)
    # With n terms the bound is about n^2 / exact_limit, and a typical result about sqrt(n).
    return values(spec.a), spec.thinned(
        values(spec.b), max(int((spec.exact_limit / 10) ** (2 / 3)), 2)
    )


def _large_integers(spec: ProductSpec) -> _Pair:
    share = min(max(spec.exact_limit // spec.terms, 9), 2**30)
    high_a = min(
        largest_integer(spec.a.dtype),
        max(math.isqrt(share), share // largest_integer(spec.b.dtype)),
    )
    high_b = min(largest_integer(spec.b.dtype), share // high_a)
    a = spec.integers(spec.a, (high_a + 1) // 2, high_a)
    b = spec.integers(spec.b, (high_b + 1) // 2, high_b)
    return a, spec.thinned(b, max(spec.exact_limit // (high_a * high_b), 1))


def _shifted(spec: ProductSpec, a: Array, b: Array, exponent: int) -> _Pair:
    """Integer operands whose products are scaled by up to 2^exponent, as their formats allow."""
    for side, vectors in ((spec.a, a), (spec.b, b)):
        if is_float(side.dtype) and is_float(spec.output):
            fmt = format_of(side.dtype)
            up = math.floor(math.log2(fmt.max_value / np.abs(vectors).max(initial=1)))
            shift = min(max(exponent, fmt.emin), up)
            vectors *= 2.0**shift
            exponent -= shift
    return a, b


RECIPES: dict[str, Callable[[ProductSpec], _Pair]] = {
    recipe.__name__.replace("_", "-"): recipe
    for recipe in (exact, wide, cancel, ties, range_a, range_b, subnormal, special, real)
}
