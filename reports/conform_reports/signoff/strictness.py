"""Compares what two profiles allow in effect."""

import math
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase

from conform import DType, Profile, UsageError
from conform.audit import Auditor
from conform.formats import as_dtype

_POLICIES = ("plain_overflow", "saturating_overflow", "e8m0_rounding", "allowances")
# These change no rule's verdict. A case with no recorded outputs can still be held to them.
_NOT_JUDGING = (
    "name",
    "edition",
    "description",
    "ulp_source",
    "floors",
    "traits",
    "required",
    "instructions",
)


def looser_judging(profile: Profile, than: Profile, auditor: Auditor) -> list[str]:
    """The fields in which `profile` accepts a result that `than` does not."""
    looser = {
        **{name: not {*getattr(profile, name)} <= {*getattr(than, name)} for name in _POLICIES},
        "flush_to_zero": profile.flush_to_zero > than.flush_to_zero,
        "fp8_accumulator_bits": profile.fp8_accumulator_bits < than.fp8_accumulator_bits,
        "exact_matrix_sums": profile.exact_matrix_sums < than.exact_matrix_sums,
        # A profile is not looser for lacking a check that is newer than its edition.
        **{
            name: getattr(profile, name) < getattr(than, name)
            and getattr(_default(profile, auditor), name)
            for name in ("sampled_rounding", "domain_nans", "one_mx_scale_rule")
        },
        "ulp": any(_looser_limits(profile, than, auditor)),
        "approximate": any(
            fast != than.approximate.get(dtype, {}).get(op)
            for dtype, by_op in profile.approximate.items()
            for op, fast in by_op.items()
        ),
    }
    # A field with no comparison above counts as looser whenever it differs.
    return [
        name
        for name in Profile.__struct_fields__
        if name not in _NOT_JUDGING
        and looser.get(name, getattr(profile, name) != getattr(than, name))
    ]


def requires_less(profile: Profile, than: Profile, auditor: Auditor) -> bool:
    """Whether `than` requires a case of an installed suite that `profile` does not."""
    return not all(
        any(fnmatchcase(case, glob) for glob in profile.required)
        for case in auditor.installed_cases({*than.required} - {*profile.required})
    )


def _looser_limits(profile: Profile, than: Profile, auditor: Auditor) -> Iterator[bool]:
    for dtype, op in _limited(profile) | _limited(than):
        own, other = _limit(profile, op, dtype), _limit(than, op, dtype)
        # An op that is newer than a profile has no limit there. One with none cannot be run.
        if own == math.inf and _limit(_default(profile, auditor), op, dtype) == math.inf:
            continue
        if other == math.inf:
            other = _limit(auditor.profile("default"), op, dtype)
        yield own > other or other == math.inf


def _default(profile: Profile, auditor: Auditor) -> Profile:
    return auditor.profile(f"default@{profile.edition}")


def _limited(profile: Profile) -> set[tuple[DType, str]]:
    return {(as_dtype(name), op) for name, limits in profile.ulp.items() for op in limits}


def _limit(profile: Profile, op: str, dtype: DType) -> float:
    with suppress(UsageError):
        return float(profile.error_limit(op, dtype).ulps)
    return math.inf
