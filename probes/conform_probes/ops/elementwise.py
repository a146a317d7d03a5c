"""Activations, and the functions that have no hand-derived rule."""

import itertools
from typing import Any, get_args

import numpy as np

from conform import Array, Op, Program
from conform._data.draw import random_bits
from conform._formulas.activations import copysign, expm1, gelu, log1p, power, silu_and_mul
from conform._formulas.common import Tensor, wide
from conform._formulas.elementwise import (
    Comparison,
    IntegerBinary,
    Unary,
    atan2,
    compare,
    integer_binary,
    unary,
)
from conform.formats import format_of
from conform.oracle import decode, nearest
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


@np.errstate(all="ignore")
def _into_domain(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    x, function = decode(inputs[0]), program.attrs["function"]
    if function in ("asin", "acos", "atanh"):
        x = np.where(abs(x) > 1, np.sign(x) - 1 / x, x)
    elif function in ("log2", "acosh"):
        x = abs(x) + (function == "acosh")
    return [stored(x, inputs[0])]


def _landmarks(program: Program, rng: np.random.Generator) -> list[Array]:
    """Powers of two, halves and the ends of ranges, each with its nearest neighbours."""
    (x,) = program.inputs
    fmt = format_of(x.dtype)
    points = np.r_[np.arange(9) / 2, np.pi / 2, 89, 1e6, 2.0 ** np.arange(fmt.emin, fmt.emax + 1)]
    codes = nearest(points, x.dtype, "saturating-finite").view(f"u{x.dtype.itemsize}")
    near = np.r_[codes, codes + 1, np.maximum(codes, 1) - 1].view(x.dtype)
    return [np.resize(rng.permutation(np.concatenate([near, -near])), x.shape)]


def _naive_formula(x: Tensor, *, function: Any) -> Tensor:
    x = wide(x)
    if function == "asinh":
        return np.log(x + np.sqrt(x * x + 1))
    if function == "atanh":
        return np.log((1 + x) / (1 - x)) / 2
    return np.trunc(x + np.copysign(0.5, x)) if function == "rint" else unary(x, function=function)


def _valid_integers(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    """Any bits, but no shift of the whole width, and no division by 0 or -1."""
    a, b = (random_bits(x, rng) for x in program.inputs)
    shifts = rng.integers(min(8 * b.itemsize, 52), size=b.shape, dtype=b.dtype)
    if a.itemsize == 8:  # bounds hold integers of up to 53 bits
        a, b = a >> 12 + shifts * (program.attrs["function"] == "left_shift"), b >> 12
    if program.attrs["function"] == "floor_divide":
        b = b >> shifts
        b = np.where((b == 0) | (~b == 0) & (b < 0), 3, b).astype(a.dtype)
    return [np.asarray(a), np.asarray(shifts if "shift" in program.attrs["function"] else b)]


def _each_function(names: Any) -> list[dict[str, Any]]:
    return [_MATRIX | {"function": name} for name in get_args(names)]


_MATRIX = {"batch": (4, 6)}
UNARY_SETS = {"codes": any_codes, "ramp": edited(_ramp)}
_BINARY_SETS = {"codes": any_codes, "edges": edited(_edge_pairs)}

OPS = [
    Op(
        "gelu",
        "x: ... -> ...",
        gelu,
        examples=[_MATRIX, {"approximate": "tanh"}],
        recipes=UNARY_SETS,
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
        recipes=UNARY_SETS,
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
        recipes=UNARY_SETS,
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
    Op(
        "unary",
        "x: ... -> ...",
        unary,
        examples=_each_function(Unary),
        prepare=_into_domain,
        recipes={"codes": any_codes, "landmarks": _landmarks},
        wrong_models={"naive-formula": _naive_formula},
        description="Any other primitive of one float",
    ),
    Op("atan2", "y: ..., x: ... -> ...", atan2, examples=[_MATRIX], recipes=_BINARY_SETS),
    Op(
        "compare",
        "a: ..., b: ... -> ...",
        compare,
        dtypes=["arithmetic, = -> bool"],
        examples=_each_function(Comparison),
        recipes=_BINARY_SETS,
    ),
    Op(
        "integer_binary",
        "a: ..., b: ... -> ...",
        integer_binary,
        dtypes=["i32|i64|i16|i8|u8, = -> ="],
        examples=_each_function(IntegerBinary),
        prepare=_valid_integers,
        description="A primitive of two integers",
    ),
]
