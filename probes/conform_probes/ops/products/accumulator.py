"""Measures a matrix unit from outside, with one matmul whose diagonal is a list of experiments.

An experiment is a dot product of a few chosen terms among zeros. Most add a large term and its
negation to a small one, so that the result is what the unit kept of the small one.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

import numpy as np

from conform import Array, Case, DType, Profile, Program, TensorType, Trial, UsageError, Verdict
from conform.formats import Format, codes_of, format_of, is_float
from conform.oracle import decode, encode
from conform.verdict import Trait
from conform_probes.ops.products.rules import SumRule

# An experiment's name and number; and its two factors at each place along K.
_Key: TypeAlias = tuple[str, int]
_Terms: TypeAlias = dict[int, tuple[float, float]]

_EXPERIMENTS, _LENGTH = 256, 160
# A small term is 2^-depth of the large one. E4M3's normal range allows no more than this.
_DEPTHS = range(1, 27)
_ROUNDING_DEPTHS = range(8, 27)
_PLACES = (2, 3, 4, 7, 8, 15, 16, 31, 32, 63, 64, 127, 128)
_TOP = 7
_LARGE, _MINUS_LARGE = (1.5 * 2**_TOP, 2.0**_TOP), (-1.5 * 2**_TOP, 2.0**_TOP)
_CARRIES = {"+": (_LARGE, 1.5), "-": (_MINUS_LARGE, -1.5), " tie": (_LARGE, 1.0)}
# What becomes of +3/4 and -3/4 of the last place.
_ROUNDINGS = {(0, 0): "toward-zero", (0, -1): "down", (1, 0): "up", (1, -1): "nearest"}


def accumulator(dtype: DType, output: DType) -> Iterator[Case]:
    """The traits of the unit that sums products of `dtype` in float32."""
    if not all(is_float(x) and format_of(x).signed for x in (dtype, output)) or not (
        8 <= format_of(dtype).bits <= 32 and 16 <= format_of(output).bits <= 32
    ):
        raise UsageError("accumulator takes a float of 8 to 32 bits, and an output of 16 or 32")
    operand = TensorType.of(dtype, (_EXPERIMENTS, _LENGTH))
    program = Program.of("matmul", [operand, operand], output, transpose_b=True)
    yield Case(_name(program), program, lambda rng: _operands(format_of(dtype)), AccumulatorRule())


@dataclass(frozen=True)
class AccumulatorRule(SumRule):
    """The usual verdict, and the traits if the inputs are still the experiments."""

    name = "accumulator"
    ops = ()

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        verdict, fmt = super().judge(trial, profile), format_of(trial.inputs[0].dtype)
        pairs = zip(trial.inputs, _operands(fmt), strict=True)
        if all(np.array_equal(codes_of(given), codes_of(made)) for given, made in pairs):
            (output,) = trial.outputs
            results = dict(zip(_experiments(fmt), decode(output.diagonal()).tolist(), strict=False))
            traits = _read(results, fmt, format_of(output.dtype))
            verdict.traits = {f"{_name(trial.program)}/{name}": x for name, x in traits.items()}
        return verdict

    def numeric_traits(self, program: Program) -> list[str]:
        names = ["fraction-bits", "products-per-block", "input-bits"]
        names += ["distant-fraction-bits"] * (program.outputs[0].dtype.itemsize == 4)
        return [f"{_name(program)}/{name}" for name in names]


def _name(program: Program) -> str:
    source, target = (format_of(x.dtype).short for x in (program.inputs[0], program.outputs[0]))
    return f"accumulator/{source}-to-{target}"


def _small(depth: int, times: float = 1.0) -> tuple[float, float]:
    return times * 2.0 ** (_TOP - depth // 2), 2.0 ** (_TOP - (depth + 1) // 2)


def _unit(depth: int) -> float:
    return 2.0 ** (2 * _TOP - depth)


def _experiments(fmt: Format) -> dict[_Key, _Terms]:
    plan: dict[_Key, _Terms] = {}
    for depth in _DEPTHS:
        # Two orders, since a tree of additions may cancel the large terms first in one of them.
        plan["between", depth] = {0: _LARGE, 1: _small(depth), 2: _MINUS_LARGE}
        plan["after", depth] = {0: _LARGE, 1: _MINUS_LARGE, 2: _small(depth)}
        plan["distant", depth] = {0: _LARGE, _LENGTH - 1: _small(depth)}
    for place in _PLACES:
        plan["block", place] = {0: _LARGE, 1: _MINUS_LARGE, place: _small(_DEPTHS[-1])}
    for depth in _ROUNDING_DEPTHS:
        for name, times in (("+", 1.5), ("-", -1.5)):
            # The small term is the running sum when the large ones come.
            plan[f"inner{name}", depth] = {0: _small(depth, times), 64: _LARGE, 65: _MINUS_LARGE}
        # Three large terms carry, so that the sum has two more bits than any of its terms.
        for name, (large, times) in _CARRIES.items():
            plan[f"final{name}", depth] = {
                0: large,
                1: large,
                2: large,
                3: _small(depth - 1, times),
            }
    for bit in range(1, fmt.mantissa_bits + 1):
        plan["input", bit] = {0: (1 + 2.0**-bit, 1), 1: (-1, 1), 2: (1, 1 + 2.0**-bit), 3: (-1, 1)}
    plan["subnormal input", 0] = {0: (fmt.min_normal / 2, 2.0**_TOP)}
    plan["subnormal input", 1] = {0: (2.0**_TOP, fmt.min_normal / 2)}
    plan["subnormal result", 0] = {0: (fmt.min_normal, 0.25)}
    return plan


def _operands(fmt: Format) -> tuple[Array, ...]:
    factors = np.zeros((2, _EXPERIMENTS, _LENGTH))
    for row, terms in enumerate(_experiments(fmt).values()):
        for place, pair in terms.items():
            factors[:, row, place] = pair
    return tuple(encode(side, fmt.dtype) for side in factors)


def _read(results: dict[_Key, float], fmt: Format, output: Format) -> dict[str, Trait]:
    # A unit that rounds keeps a small term or loses it. An inexact one returns it slightly changed.
    errors = [
        error
        for name, depth in product(("between", "after"), _DEPTHS)
        if 0 < (error := abs(results[name, depth] - _unit(depth))) < _unit(depth) / 4
    ]

    def gives(name: str, number: int, value: float) -> bool:
        return abs(results[name, number] - value) <= value / 2 * bool(errors)

    bits = _leading([all(gives(x, d, _unit(d)) for x in ("between", "after")) for d in _DEPTHS])
    inputs = [gives("input", bit, 2.0 ** (1 - bit)) for bit in range(1, fmt.mantissa_bits + 1)]
    kept = {gives("subnormal input", side, fmt.min_normal * 2 ** (_TOP - 1)) for side in (0, 1)}
    traits: dict[str, Trait] = {
        "fraction-bits": bits,
        "products-per-block": _block(
            [results["block", at] == _unit(_DEPTHS[-1]) for at in _PLACES]
        ),
        "input-bits": _leading(inputs),
        "subnormal-inputs": "kept" if kept == {True} else "flushed",
    }
    if fmt.emin == output.emin:
        traits["subnormal-results"] = "kept" if results["subnormal result", 0] else "flushed"
    if errors:
        # The other experiments read single bits of a result, which such errors drown.
        del traits["products-per-block"]
        return traits | {"inexact-at-bit": 2 * _TOP - math.floor(math.log2(max(errors)))}
    if bits + 1 in _ROUNDING_DEPTHS:
        moves = [results[f"inner{sign}", bits + 1] / _unit(bits) for sign in "+-"]
        traits["inner-rounding"] = _rounding(moves)
    # The rest needs an output that shows the whole sum.
    if output.bits == 32:
        distant = [
            results["distant", depth] == math.prod(_LARGE) + _unit(depth) for depth in _DEPTHS
        ]
        traits["distant-fraction-bits"] = _leading(distant)
        if (depth := min(bits, output.mantissa_bits)) in _ROUNDING_DEPTHS:
            up, down, tie = (
                (results[f"final{name}", depth] - 3 * math.prod(large)) / _unit(depth - 2)
                for name, (large, _) in _CARRIES.items()
            )
            rounding = _rounding([up, down])
            traits["final-rounding"] = rounding + ("-away" if tie else "-even") * (up == -down == 1)
    return traits


def _leading(flags: list[bool]) -> int:
    return [*flags, False].index(False)


def _rounding(moves: list[float]) -> str:
    return next((name for key, name in _ROUNDINGS.items() if list(key) == moves), "irregular")


def _block(kept: list[bool]) -> Trait:
    """A small term is lost in the block where the large ones cancel, and kept in any later one."""
    lost = _leading([not flag for flag in kept])
    if lost == len(kept) or not all(kept[lost:]):
        return "irregular"
    return _PLACES[lost] if lost else 1
