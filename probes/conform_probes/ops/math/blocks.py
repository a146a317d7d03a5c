"""Judges one block of a sweep at little more than the cost of the float64 reference.

Two shortcuts clear the results that are plainly right. Neither decides against one: whatever they
cannot clear is graded in full.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from conform import Array
from conform.diagnosis import Symptoms
from conform.formats import codes_of, folded_codes
from conform.verdict import digest
from conform_probes.ops.math.grading import UlpCheck, power_below, worst_of_each
from conform_probes.ops.math.reference import PERIODIC, REFERENCES

CHUNK = 1 << 16  # small enough for its float64 values to stay in the cache
_OFFSETS = np.arange(CHUNK, dtype=np.uint32)
_BINADE = 1 << 23


@dataclass(frozen=True)
class Account:
    size: int
    symptoms: Symptoms
    digest: str  # of the wrong results; empty if there is none
    # The few results that the verdict may quote: the worst, the first and last wrong, one flushed.
    inputs: Array
    outputs: Array

    @classmethod
    def join(cls, accounts: Sequence[Self]) -> Self:
        """Those with wrong results must be in order of input."""
        inputs = np.concatenate([account.inputs for account in accounts])
        order = np.argsort(codes_of(inputs), kind="stable")
        return cls(
            sum(account.size for account in accounts),
            sum((account.symptoms for account in accounts), Symptoms()),
            "".join(account.digest for account in accounts),
            inputs[order],
            np.concatenate([account.outputs for account in accounts])[order],
        )


def account_for(check: UlpCheck, start: int, outputs: Array) -> Account:
    """`outputs` are the results for the float32 codes from `start` on."""
    symptoms, digests = Symptoms(), []
    quoted, room = [0, len(outputs) - 1], np.empty(CHUNK)
    firsts = () if _is_a_legal_plateau(check, start, outputs) else range(0, len(outputs), CHUNK)
    for first in firsts:
        got = outputs[first : first + CHUNK]
        x = inputs_at(start + first, _OFFSETS[: len(got)])
        worst, doubtful = _sift(check, x, got, room)
        quoted.append(first + worst)
        if not len(doubtful):
            continue
        x, got = x[doubtful], got[doubtful]
        grades = check.grade([x], got)
        wrong = np.flatnonzero(grades.wrong)
        if len(wrong):
            symptoms += grades.symptoms
            digests.append(digest(x[wrong], folded_codes(got[wrong])))
        notable = [*wrong[:1], *wrong[-1:], *np.flatnonzero(grades.flushed)[:1], *grades.worst()]
        notable += worst_of_each(grades.errors, grades.kinds).values()
        quoted += (first + doubtful[notable]).tolist()
    places = np.unique(quoted)
    return Account(
        len(outputs), symptoms, "".join(digests), inputs_at(start, places), outputs[places]
    )


def inputs_at(start: int, offsets: Array) -> Array:
    return np.asarray(offsets.astype(np.uint32, copy=False) + np.uint32(start)).view(np.float32)


def _is_monotonic(check: UlpCheck, x: Array) -> bool:
    return check.op not in PERIODIC or not max(abs(x[0]), abs(x[-1])) > math.pi / 2


def _is_a_legal_plateau(check: UlpCheck, start: int, outputs: Array) -> bool:
    """One result throughout, and right at both ends for one reason, is right in between."""
    ends = np.array([0, len(outputs) - 1])
    x, codes = inputs_at(start, ends), codes_of(outputs)
    if start % _BINADE + len(outputs) > _BINADE:
        return False
    if np.isnan(outputs[0]):
        flat = np.isnan(outputs).all() and (np.isnan(x[1]) or _is_monotonic(check, x))
    else:
        flat = codes[0] == codes[-1] and _is_monotonic(check, x) and codes.min() == codes.max()
    if not flat:
        return False
    grades = check.grade([x], outputs[ends])
    return bool(
        not grades.wrong.any()
        and grades.flushed[0] == grades.flushed[1]
        and _binade(check, grades.exact[0]) == _binade(check, grades.exact[1])
    )


def _sift(check: UlpCheck, x: Array, got: Array, room: Array) -> tuple[int, Array]:
    """The index of the worst result that it clears, and the indices of those that it does not."""
    fmt = check.target
    exact = room[: len(x)]
    exact[:] = x
    REFERENCES[check.op](exact, out=exact)
    if _is_monotonic(check, x):
        sign, exponent = _binade(check, float(exact[0]))
        if (sign, exponent) != _binade(check, float(exact[-1])) or exponent > fmt.emax:
            return 0, np.arange(len(x))
        unit = math.ldexp(1, max(exponent, fmt.emin) - fmt.mantissa_bits)
        errors = np.subtract(exact, got, out=exact)
    else:
        # No float32 but zero is near enough to a multiple of pi/2 to give a subnormal result.
        powers = power_below(exact)
        unit = math.ldexp(1, -fmt.mantissa_bits)
        errors = np.divide(np.subtract(exact, got, out=exact), powers, out=exact)
    np.abs(errors, out=errors)
    # Zero, one and infinity have prescribed results, and each is the first code of a binade.
    errors[-int(codes_of(x)[0]) % _BINADE :: _BINADE] = np.nan
    worst = int(errors.argmax())  # the first NaN, if there is one
    if errors[worst] < check.limit * unit:
        return worst, np.arange(0)
    doubtful = np.flatnonzero(~(errors < check.limit * unit))
    errors[doubtful] = 0
    return int(errors.argmax()), doubtful


def _binade(check: UlpCheck, exact: float) -> tuple[bool, int]:
    """Its sign, and the exponent that sets its ULP. Subnormals share one; so does overflow."""
    fmt = check.target
    if not abs(exact) <= fmt.max_value:
        return exact < 0, fmt.emax + 1
    return exact < 0, math.frexp(max(abs(exact) * (1 - 2.0**-53), fmt.min_normal / 2))[1] - 1
