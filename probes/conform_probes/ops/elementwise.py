"""Activations, and the functions that have no hand-derived rule."""

import itertools

import numpy as np

from conform import Array, Op, Program
from conform._formulas.activations import copysign, expm1, gelu, log1p, power, silu_and_mul
from conform._formulas.common import wide
from conform.formats import format_of
from conform.oracle import decode
from conform_probes.ops.common import any_codes, edited, stored, with_attrs


def _ramp(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Up to where exp overflows in float32, and densest near zero."""
    inputs[0] = stored(110 * rng.uniform(-1, 1, inputs[0].shape) ** 3, inputs[0])


@np.errstate(all="ignore")
def _above_minus_one(
    program: Program, rng: np.random.Generator, inputs: list[Array]
) -> list[Array]:
    x = decode(inputs[0])
    return [stored(np.where(x < -1, x / (1 - x), x), inputs[0])]


def _real_powers(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    """Exponents are moderate, and whole where the base is negative."""
    x, y = inputs[0], decode(inputs[1])
    with np.errstate(invalid="ignore"):
        y = np.where(np.isfinite(y), np.fmod(y, 8), y)
    return [x, stored(np.where(decode(x) < 0, np.rint(y), y), inputs[1])]


def _near_one(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Large exponents, at which exp(y * log(x)) in one precision is far off."""
    fmt, shape = format_of(inputs[0].dtype), inputs[0].shape
    logarithm = 2.0 ** rng.uniform(-min(fmt.mantissa_bits, 10), 0, shape)
    inputs[0] = stored(np.exp2(logarithm), inputs[0])
    inputs[1] = stored(rng.uniform(-0.9, 0.9, shape) * fmt.emax / logarithm, inputs[1])


def _edge_pairs(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Each pair of the values that C treats apart, or that libraries have a short cut for."""
    tiny = format_of(inputs[0].dtype).min_subnormal
    sizes = [0.0, tiny, 0.5, 1, 2, 3, 4, 255, 2.0**15, np.inf, np.nan]
    pairs = rng.permutation(list(itertools.product(sizes + [-x for x in sizes], repeat=2)))
    inputs[:] = [stored(np.resize(pairs[:, at], x.shape), x) for at, x in enumerate(inputs)]


_MATRIX = {"batch": (4, 6)}
_UNARY_SETS = {"codes": any_codes, "ramp": edited(_ramp)}
_BINARY_SETS = {"codes": any_codes, "edges": edited(_edge_pairs)}

OPS = [
    Op(
        "gelu",
        "x: ... -> ...",
        gelu,
        examples=[_MATRIX, {"approximate": "tanh"}],
        recipes=_UNARY_SETS,
        wrong_models={
            "tanh-form": with_attrs(gelu, approximate="tanh"),
            "erf-form": with_attrs(gelu, approximate="none"),
        },
    ),
    Op(
        "silu_and_mul",
        "x: ... 2*N -> ... N",
        silu_and_mul,
        examples=[{"N": 24}],
        recipes=_UNARY_SETS,
        wrong_models={
            "halves-swapped": lambda x: silu_and_mul(np.roll(x, x.shape[-1] // 2, axis=-1))
        },
        description="SiLU of the first half of each row, times the second half",
    ),
    Op(
        "log1p",
        "x: ... -> ...",
        log1p,
        examples=[_MATRIX],
        prepare=_above_minus_one,
        recipes={"codes": any_codes},
        wrong_models={"naive-formula": lambda x: np.log(1 + wide(x))},
    ),
    Op(
        "expm1",
        "x: ... -> ...",
        expm1,
        examples=[_MATRIX],
        recipes=_UNARY_SETS,
        wrong_models={"naive-formula": lambda x: np.exp(wide(x)) - 1},
    ),
    Op(
        "pow",
        "x: ..., y: ... -> ...",
        power,
        examples=[_MATRIX],
        prepare=_real_powers,
        recipes=_BINARY_SETS | {"near-one": edited(_near_one)},
    ),
    Op(
        "copysign",
        "x: ..., sign: ... -> ...",
        copysign,
        examples=[_MATRIX],
        recipes=_BINARY_SETS,
        description="The sign of a zero counts, in both inputs and in the result",
    ),
]
