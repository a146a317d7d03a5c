"""Compares two profiles."""

import math

from conform import Profile


def looser_fields(profile: Profile, than: Profile) -> list[str]:
    """The fields in which `profile` accepts a result that `than` does not."""
    policies = ("plain_overflow", "saturating_overflow", "e8m0_rounding")
    looser = {
        **{name: not {*getattr(profile, name)} <= {*getattr(than, name)} for name in policies},
        "flush_to_zero": profile.flush_to_zero > than.flush_to_zero,
        "fp8_accumulator_bits": profile.fp8_accumulator_bits < than.fp8_accumulator_bits,
        "exact_matrix_sums": profile.exact_matrix_sums < than.exact_matrix_sums,
        "ulp": not all(
            profile.ulp.get(dtype, {}).get(op, math.inf) <= limit
            for dtype, limits in than.ulp.items()
            for op, limit in limits.items()
        ),
        "approximate": any(
            fast != than.approximate.get(dtype, {}).get(op)
            for dtype, by_op in profile.approximate.items()
            for op, fast in by_op.items()
        ),
    }
    return [name for name, is_looser in looser.items() if is_looser]
