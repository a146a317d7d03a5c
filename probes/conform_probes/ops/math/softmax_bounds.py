"""The legal results of the op `softmax`.

The op has a reference, and still it has this bound of its own. The traced bound is narrower in some
elements and wider in others, so it would change the failure signatures of released cases.
"""

import numpy as np

from conform import Array, Profile
from conform.bounds import Bounds, rounded
from conform.formats import Format, format_of

_FLOAT32 = format_of("f32")


def softmax_bounds(rows: Array, fmt: Format, profile: Profile) -> Bounds:
    """Carries an interval through exp(x - max) / sum, with each step at its ULP limit.

    `rows` are float64, with the reduced axis last. Every step may round to the output's
    format, but the sum is taken in float32 or wider.
    """
    flush = profile.flush_to_zero
    subtract, divide, multiply = (
        profile.error_limit(step, fmt.dtype).ulps for step in ("subtract", "divide", "multiply")
    )
    eps = 2 * _unit_roundoff(fmt)

    def widen(values: Array, ulps: Array | float, side: int) -> Array:
        moved = values * (1 + side * ulps * eps) + side * ulps * fmt.min_subnormal
        return np.where(moved < (fmt.min_normal if flush and side < 0 else 0), 0.0, moved)

    shifted = rows - rows.max(-1, keepdims=True, initial=-np.inf)
    masked, weights = np.isneginf(shifted), np.exp(shifted)
    exp = profile.error_limit("exp", fmt.dtype, shifted).ulps
    drift = flush * 3 * fmt.min_normal  # either operand of the subtraction, or its result, flushed
    least = widen(np.exp(shifted * (1 + subtract * eps) - drift), exp, -1)
    most = np.where(masked, 0, widen(np.exp(shifted * (1 - subtract * eps) + drift), exp, 1))
    # A sum in float64 has the error of this bound's own sum as well.
    each_term = eps if fmt.bits == 64 else _unit_roundoff(_FLOAT32)
    summing = (rows.shape[-1] - 1) * each_term + _unit_roundoff(fmt)
    least_sum = np.maximum(
        least.sum(-1, keepdims=True) * (1 - summing), least.max(-1, keepdims=True, initial=0)
    )
    most_sum = most.sum(-1, keepdims=True) * (1 + summing)
    # The division may be a reciprocal and a product.
    low = widen(least / most_sum, divide + multiply, -1)
    high = np.where(masked & (least_sum > 0), 0, widen(most / least_sum, divide + multiply, 1))
    # Beside +Inf, a kernel that shifts by the maximum gives NaN, and one that does not gives 0.
    outweighed = masked & np.isnan(most_sum)
    # The last rounding is counted already, so the ends move inward to values of the format.
    low, high = rounded(low, fmt, np.ceil), rounded(high, fmt, np.floor)
    return Bounds(weights / weights.sum(-1, keepdims=True), low, high, zero=outweighed)


def _unit_roundoff(fmt: Format) -> float:
    return 2.0 ** -(fmt.mantissa_bits + 1)
