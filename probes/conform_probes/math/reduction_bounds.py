"""The legal results of each reduction, derived from the formats and the length.

Each function takes float64 rows, with the reduced axis last.
"""

import numpy as np

from conform import Array, Profile, Program
from conform.bounds import Bounds, rounded
from conform.formats import Format, format_of
from conform_probes.math.grading import is_subnormal

_FLOAT32, _FLOAT64 = format_of("f32"), format_of("f64")


def max_bounds(rows: Array, program: Program, profile: Profile, flush: bool) -> Bounds:
    exact = rows.max(-1, keepdims=True, initial=-np.inf)
    flushable = is_subnormal(exact, format_of(program.inputs[0].dtype)) & flush
    return Bounds(exact, exact, exact, zero=flushable)


def sum_bounds(rows: Array, program: Program, profile: Profile, flush: bool) -> Bounds:
    """In any order, n terms are off by at most (n - 1) u sum|x| (Jeannerod and Rump, 2013)."""
    source, target = format_of(program.inputs[0].dtype), format_of(program.outputs[0].dtype)
    accumulator = format_of(program.attrs["accumulator"])
    terms = np.where(np.isfinite(rows), rows, 0.0)
    gains, losses = (np.maximum(side, 0).sum(-1, keepdims=True) for side in (terms, -terms))
    count = np.count_nonzero(terms, axis=-1, keepdims=True)
    # Every partial sum is a multiple of the terms' common quantum, and at most `reach`. If all such
    # numbers fit the accumulator, no order rounds.
    reach = np.maximum(gains, losses)
    fraction, exponent = np.frexp(reach)
    exponent -= (fraction == 0.5) & (accumulator != _FLOAT64)
    quantum = np.maximum(np.ldexp(_unit_roundoff(accumulator), exponent), accumulator.min_subnormal)
    rounds = ~_are_multiples(terms, quantum)
    narrows = not _fits(source, accumulator)  # each term is then rounded as well
    error = (count - 1 + narrows) * _unit_roundoff(accumulator) + count * _unit_roundoff(_FLOAT64)
    error = rounds * (error * (gains + losses) + narrows * count * accumulator.min_subnormal)
    if flush:
        lost = np.abs(terms * is_subnormal(terms, source)).sum(-1, keepdims=True)
        error += lost + ~_are_multiples(terms, accumulator.min_normal) * (
            (1 + narrows) * count * accumulator.min_normal
        )
    exact = rows.sum(-1, keepdims=True)
    # An order that takes the terms of one sign first may overflow the accumulator.
    rises, falls = (
        (side + error > accumulator.max_value) | (rows == infinity).any(-1, keepdims=True)
        for side, infinity in ((gains, np.inf), (losses, -np.inf))
    )
    finite = np.isfinite(exact)
    zero = (np.abs(exact) - error < target.min_normal) & flush
    return Bounds(
        exact,
        exact - error,
        exact + error,
        rises & finite,
        falls & finite,
        rises & falls,
        zero=zero,
    )


def softmax_bounds(rows: Array, program: Program, profile: Profile, flush: bool) -> Bounds:
    """Carries an interval through exp(x - max) / sum, with each step at its ULP limit.

    Every step may round to the output's format, but the sum is taken in float32 or wider.
    """
    fmt = format_of(program.outputs[0].dtype)
    subtract, divide, multiply = (
        profile.error_limit(step, fmt.dtype).ulps for step in ("subtract", "divide", "multiply")
    )
    eps = 2 * _unit_roundoff(fmt)

    def widened(values: Array, ulps: Array | float, side: int) -> Array:
        moved = values * (1 + side * ulps * eps) + side * ulps * fmt.min_subnormal
        return np.where(moved < (fmt.min_normal if flush and side < 0 else 0), 0.0, moved)

    shifted = rows - rows.max(-1, keepdims=True, initial=-np.inf)
    masked, weights = np.isneginf(shifted), np.exp(shifted)
    exp = profile.error_limit("exp", fmt.dtype, shifted).ulps
    drift = flush * 3 * fmt.min_normal  # either operand of the subtraction, or its result, flushed
    least = widened(np.exp(shifted * (1 + subtract * eps) - drift), exp, -1)
    most = np.where(masked, 0, widened(np.exp(shifted * (1 - subtract * eps) + drift), exp, 1))
    summing = (rows.shape[-1] - 1) * _unit_roundoff(_FLOAT32) + _unit_roundoff(fmt)
    least_sum = np.maximum(
        least.sum(-1, keepdims=True) * (1 - summing), least.max(-1, keepdims=True, initial=0)
    )
    most_sum = most.sum(-1, keepdims=True) * (1 + summing)
    # The division may be a reciprocal and a product.
    low = widened(least / most_sum, divide + multiply, -1)
    high = np.where(masked & (least_sum > 0), 0, widened(most / least_sum, divide + multiply, 1))
    # Beside +Inf, a kernel that shifts by the maximum gives NaN, and one that does not gives 0.
    outweighed = masked & np.isnan(most_sum)
    # The last rounding is counted already, so the ends move inward to values of the format.
    low, high = rounded(low, fmt, np.ceil), rounded(high, fmt, np.floor)
    return Bounds(weights / weights.sum(-1, keepdims=True), low, high, zero=outweighed)


def _unit_roundoff(fmt: Format) -> float:
    return 2.0 ** -(fmt.mantissa_bits + 1)


def _fits(inner: Format, outer: Format) -> bool:
    return inner.mantissa_bits <= outer.mantissa_bits and inner.min_subnormal >= outer.min_subnormal


def _are_multiples(terms: Array, quantum: Array | float) -> Array:
    steps = terms / quantum
    return np.asarray((steps == np.rint(steps)).all(-1, keepdims=True))


BOUNDS = {"sum": sum_bounds, "max": max_bounds, "softmax": softmax_bounds}
