"""Inputs for the elementwise ops. Each function returns one flat array an operand."""

import math
from fractions import Fraction
from functools import cache

import numpy as np

from conform import Array
from conform.formats import Format, codes_of
from conform.oracle import decode, encode

BULK = 1 << 16


def hard_operands(arity: int, fmt: Format, rng: np.random.Generator) -> list[Array]:
    """The special and extreme values, or all pairs of them, in a random order."""
    if arity == 1:
        exponents = np.arange(fmt.emin - fmt.mantissa_bits, fmt.emax + 1)
        spread = np.ldexp(rng.uniform(1, 2, len(exponents)), exponents)
        ordinary = np.concatenate([spread, rng.uniform(0, 12, 64)])
        parts = [_specials(fmt), _landmarks(fmt, 1), _both_signs(encode(ordinary, fmt.dtype), fmt)]
        return [rng.permutation(np.concatenate(parts))]
    specials = _specials(fmt)
    order = rng.permutation(len(specials) ** 2)
    return [specials[index] for index in np.divmod(order, len(specials))]


def bulk_operands(arity: int, fmt: Format, rng: np.random.Generator) -> list[Array]:
    """BULK values or pairs, the hard ones among them. For a 16-bit unary op, every code."""
    if arity == 1 and fmt.bits == 16:
        return [np.arange(BULK, dtype=np.uint16).view(fmt.dtype)]
    parts = [hard_operands(arity, fmt, rng)]
    parts += [[_every_exponent(fmt, rng)]] if arity == 1 else _related_pairs(fmt, rng)
    rest = BULK - sum(len(part[0]) for part in parts)
    # Approximations change from one piece to the next in these binades.
    moderate = rng.choice([-1, 1], (arity, rest)) * np.exp2(rng.uniform(-8, 7, (arity, rest)))
    parts.append(list(encode(moderate, fmt.dtype)))
    return [np.concatenate(operand) for operand in zip(*parts, strict=True)]


@cache
def _specials(fmt: Format) -> Array:
    eps, tiny, big = 2.0**-fmt.mantissa_bits, fmt.min_subnormal, fmt.max_value
    magnitudes = [
        *(0, tiny, 3 * tiny, fmt.min_normal - tiny, fmt.min_normal, math.sqrt(fmt.min_normal)),
        *(eps / 2, 0.1, 0.5, 1 - eps / 2, 1, 1 + eps, 2, 3, 7, 2 / eps, math.sqrt(big) * (1 + eps)),
        *(2.0**fmt.emax * eps / 2, 2.0**fmt.emax, big, math.inf, math.nan),
    ]
    signalling_nan = np.array([fmt.max_code + 2], fmt.code_dtype).view(fmt.dtype)
    return _both_signs(np.append(encode(np.array(magnitudes), fmt.dtype), signalling_nan), fmt)


@cache
def _landmarks(fmt: Format, reach: int) -> Array:
    """The codes around the inputs at which some function, or a step of it, meets a limit."""
    limits = (fmt.max_value, fmt.min_normal, fmt.min_subnormal, 2.0**-fmt.mantissa_bits)
    logarithms = [abs(math.log(limit * factor)) for limit in limits for factor in (0.5, 1, 2)]
    quarter_turns = [turns * math.pi / 2 for turns in (0.5, 1, 2, 3, 4, 100, 10_000)]
    points = [1, 89, *logarithms, *(value / 2 for value in logarithms), *quarter_turns]
    centres = codes_of(encode(np.array(points), fmt.dtype)).astype(np.int64)
    codes = np.unique(centres[:, None] + np.arange(-reach, reach + 1))
    return _both_signs(codes.astype(fmt.code_dtype).view(fmt.dtype), fmt)


def _every_exponent(fmt: Format, rng: np.random.Generator) -> Array:
    top = (1 << fmt.mantissa_bits) - 1
    mantissas = rng.integers(0, top, (1 << fmt.exponent_bits, 48), endpoint=True)
    mantissas[:, :6] = (0, 1, top // 2, top // 2 + 1, top - 1, top)
    codes = (np.arange(len(mantissas))[:, None] << fmt.mantissa_bits | mantissas).ravel()
    steps = np.exp2(np.arange(-4 * fmt.mantissa_bits, 0) / 4)
    others = np.concatenate([1 + steps, 1 - steps / 2, _nearest_to_quarter_turns(fmt)])
    magnitudes = [codes.astype(fmt.code_dtype).view(fmt.dtype), encode(others, fmt.dtype)]
    return np.append(_both_signs(np.concatenate(magnitudes), fmt), _landmarks(fmt, 32))


@cache
def _nearest_to_quarter_turns(fmt: Format) -> Array:
    """For each exponent, a value very near a multiple of pi/2: the hardest to reduce."""
    values = []
    for exponent in range(-fmt.mantissa_bits, fmt.emax - fmt.mantissa_bits + 1):
        step = 2.0**exponent
        turns = Fraction(math.atan2(math.sin(step), math.cos(step)) / (math.pi / 2))
        values.append(step * turns.limit_denominator((2 << fmt.mantissa_bits) - 1).denominator)
    return np.array(values)


def _related_pairs(fmt: Format, rng: np.random.Generator) -> list[list[Array]]:
    """Pairs that cancel, tie, divide evenly or reach the range's ends, and unrelated ones."""
    count = BULK // 16

    def anything() -> Array:
        return rng.integers(0, 1 << fmt.bits, count, fmt.code_dtype).view(fmt.dtype)

    def partners(values: Array) -> Array:
        nudged = codes_of(encode(values, fmt.dtype)) + rng.integers(-1, 2, count)
        signs = rng.integers(0, 2, count) * fmt.sign_bit
        return np.asarray(nudged ^ signs).astype(fmt.code_dtype).view(fmt.dtype)

    a = anything()
    x = decode(a)
    with np.errstate(all="ignore"):
        related = [
            x,
            np.ldexp(1.0, np.frexp(x)[1] - rng.integers(0, fmt.mantissa_bits + 4, count)),
            x * rng.integers(2, 100, count),
            *(limit / x for limit in (fmt.max_value, fmt.min_normal)),
            *(x * limit for limit in (fmt.max_value, fmt.min_normal)),
        ]
    swapped = rng.random(count) < 0.5
    pairs = [[np.where(swapped, b, a), np.where(swapped, a, b)] for b in map(partners, related)]
    return pairs + [[anything(), anything()] for _ in range(4)]


def _both_signs(magnitudes: Array, fmt: Format) -> Array:
    codes = codes_of(magnitudes)
    return np.append(codes, codes | fmt.sign_bit).view(fmt.dtype)
