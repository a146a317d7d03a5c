"""Sorts wrong results into kinds, such as a lost NaN or a wrong sign, and measures their harm."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np

from conform.formats import Array, DType, format_of, is_float
from conform.verdict import Harm


class Kind(NamedTuple):
    severity: int  # as in Harm
    text: str  # what is said of the results of this kind


# By cause, worst first.
KINDS = {
    "false-nan": Kind(3, "are NaN and should not be"),
    "false-infinity": Kind(3, "are infinite and should be finite"),
    "lost-nan": Kind(3, "are not NaN and should be"),
    "early-overflow": Kind(3, "overflow although they fit"),
    "lost-infinity": Kind(3, "are finite and should be infinite"),
    "wrong-sign": Kind(3, "have the wrong sign"),
    "false-zero": Kind(2, "are zero and should not be"),
    "early-underflow": Kind(2, "underflow to zero although they fit"),
    "inaccurate": Kind(2, "are too far from the exact value"),
    "inexact-special-case": Kind(2, "differ from a result that C99 prescribes exactly"),
    "flushed-subnormals": Kind(1, "flush a subnormal to zero, which the profile forbids"),
    "zero-sign": Kind(1, "are zeros of the wrong sign"),
}
NAMES = tuple(KINDS)
_INACCURATE = NAMES.index("inaccurate")
# A sum that is merely inaccurate can land on zero or on the other side of it.
_BY_CANCELLATION = [NAMES.index(x) for x in ("wrong-sign", "false-zero", "early-underflow")]
# A value within this factor of an end of the format's range is said to overflow or underflow.
_RANGE_MARGIN = 256


def classify(
    exact: Array,
    got: Array,
    dtype: DType,
    flushed: Array | bool = False,
    prescribed: Array | bool = False,
) -> Array:
    """The index in NAMES of each wrong result. `exact` and `got` are float64.

    `flushed` marks results that flush-to-zero explains, and `prescribed` those that must be exact.
    """
    if not exact.size:
        return np.zeros(exact.shape, np.int64)
    size, (tiny, normal, largest, past_largest) = np.abs(exact), _range(dtype)
    tests = {
        "flushed-subnormals": flushed,
        "lost-nan": np.isnan(exact),
        "false-nan": np.isnan(got),
        "zero-sign": (got == 0) & (size <= tiny / 2),
        "false-infinity": np.isinf(got) & (size < largest / _RANGE_MARGIN),
        "wrong-sign": np.sign(exact) * np.sign(got) < 0,
        "early-overflow": np.isinf(got),
        "lost-infinity": size >= past_largest,
        "early-underflow": (got == 0) & (size < normal * _RANGE_MARGIN),
        "false-zero": got == 0,
        "inexact-special-case": prescribed,
    }
    masks = [np.broadcast_to(mask, size.shape) for mask in tests.values()]
    return np.select(masks, [NAMES.index(name) for name in tests], _INACCURATE)


@np.errstate(all="ignore")
def relative_errors(exact: Array, got: Array, dtype: DType, sums: bool = False) -> Array:
    """`Harm.error` of each wrong result. A sum that cancels is measured against a typical one."""
    size, floor = np.abs(exact), max(_range(dtype)[1], np.finfo(np.float64).tiny)
    if sums and (finite := size[size < np.inf]).size:
        floor = max(floor, np.median(finite[:: finite.size // 256 + 1]))
    scale = np.maximum(np.maximum(size, np.abs(got)), floor)
    return np.asarray(np.fmin(np.abs(got / scale - exact / scale), 2))


@dataclass(frozen=True)
class Symptoms:
    """The count and the largest relative error of each kind. Those of several blocks add up."""

    counts: Array = field(default_factory=lambda: np.zeros(len(NAMES), np.int64))
    errors: Array = field(default_factory=lambda: np.zeros(len(NAMES)))

    @classmethod
    def of(cls, kinds: Array, errors: Array, weights: Array | None = None) -> Self:
        """From `classify` and `relative_errors`. A result may stand for `weights` inputs."""
        worst = np.zeros(len(NAMES))
        np.maximum.at(worst, kinds, errors)
        return cls(np.bincount(kinds, weights, len(NAMES)).astype(np.int64), worst)

    def __add__(self, other: Self) -> Self:
        return type(self)(self.counts + other.counts, np.maximum(self.errors, other.errors))

    def of_sums(self) -> Self:
        """For sums, a zero or a wrong sign is a kind of its own only if all the errors share it."""
        merged = [*_BY_CANCELLATION, _INACCURATE]
        if np.count_nonzero(self.counts[merged]) < 2:
            return self
        counts, errors = self.counts.copy(), self.errors.copy()
        counts[merged], errors[merged] = 0, 0
        counts[_INACCURATE] = self.counts[merged].sum()
        errors[_INACCURATE] = self.errors[merged].max()
        return type(self)(counts, errors)

    @property
    def total(self) -> int:
        return int(self.counts.sum())

    @property
    def cause(self) -> str:
        """The worst kind."""
        return NAMES[int(np.flatnonzero(self.counts)[0])]

    def harm(self, checked: int) -> Harm:
        severity = KINDS[self.cause].severity
        error = self.errors[[kind.severity == severity for kind in KINDS.values()]].max()
        kinds = tuple(NAMES[at] for at in np.flatnonzero(self.counts))
        return Harm(severity, float(f"{error:.2g}"), self.total / max(checked, self.total), kinds)

    def __str__(self) -> str:
        counted = zip(self.counts.tolist(), KINDS.values(), strict=True)
        parts = ", ".join(f"{count:,} {kind.text}" for count, kind in counted if count)
        return f"of the wrong results, {parts}"


def _range(dtype: DType) -> tuple[float, float, float, float]:
    """The smallest subnormal, the smallest normal, the largest value, and where Inf is certain."""
    if not is_float(dtype):
        return -1.0, 0.0, np.inf, np.inf
    fmt = format_of(dtype)
    past_largest = 2 * 2.0**fmt.emax if fmt.inf_code else np.inf
    return fmt.min_subnormal, fmt.min_normal, fmt.max_value, past_largest
