"""OpenCL's rules for one elementwise result: its ULP, overflow, edge cases and flush-to-zero."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from conform import Array, Profile, Program
from conform.diagnosis import Symptoms, classify, relative_errors
from conform.formats import Format, format_of
from conform.oracle import decode, encode
from conform.verdict import Trait
from conform_probes.math.reference import CORRECTLY_ROUNDED, REFERENCES

KINDS = ("normal", "subnormal", "special")


@dataclass(frozen=True)
class Grades:
    """Flat arrays, with one element a result."""

    exact: Array
    errors: Array  # in ULPs; 0 for a legal flush
    wrong: Array
    flushed: Array  # right only if subnormals may be flushed
    kinds: Array  # an index into KINDS
    faults: Array  # for the wrong results only: their kinds, from `classify`
    symptoms: Symptoms

    def worst(self) -> list[int]:
        """The index of the largest error of each kind of fault, worst kind first."""
        places = np.flatnonzero(self.wrong)
        return [int(places[at]) for at in worst_of_each(self.errors[places], self.faults).values()]


@dataclass(frozen=True)
class Grader:
    op: str
    source: Format
    target: Format
    limit: float  # the ordinary one; an approximate function has more at some inputs
    profile: Profile

    @classmethod
    def of(cls, program: Program, profile: Profile) -> Self:
        source, target = program.inputs[0].dtype, program.outputs[0].dtype
        limit = profile.error_limit(program.op, target).ulps
        return cls(program.op, format_of(source), format_of(target), limit, profile)

    def grade(self, inputs: Sequence[Array], output: Array) -> Grades:
        operands, got = [decode(array).ravel() for array in inputs], decode(output).ravel()
        exact, errors, legal = self._compare(operands, got)
        subnormal = np.any([is_subnormal(x, self.source) for x in operands], axis=0)
        tiny = np.abs(exact) < self.target.min_normal + self._slack(operands[0])
        flushed = ~legal & (subnormal | (tiny & (got == 0)))
        flushed[flushed] = self._flush_explains([x[flushed] for x in operands], got[flushed])
        if self.profile.flush_to_zero:
            legal |= flushed
            errors[flushed] = 0
        special = _any_special(operands) | ~(np.abs(exact) <= self.target.max_value)
        kinds = np.where(special, 2, subnormal | is_subnormal(exact, self.target))
        wrong = ~legal
        values = exact[wrong], got[wrong], self.target.dtype
        prescribed = (errors[wrong] <= self.limit) & (self.limit > CORRECTLY_ROUNDED)
        faults = classify(*values, flushed[wrong], prescribed)
        symptoms = Symptoms.of(faults, relative_errors(*values))
        return Grades(exact, errors, wrong, flushed, kinds, faults, symptoms)

    def _compare(self, operands: Sequence[Array], got: Array) -> tuple[Array, Array, Array]:
        """The exact results, the errors in ULPs, and which are legal with nothing flushed."""
        op, x = self.op, operands[0]
        exact = REFERENCES[op](*operands)
        # Near 0, float64 rounds these down onto a power of two; their ULP is the one above it.
        above = x > 0 if op in ("exp", "sigmoid") else op == "sinh"
        errors = ulp_errors(exact, got, self.target, above)
        ulps, absolute = self.profile.error_limit(op, self.target.dtype, x)
        legal = errors <= ulps
        if np.any(absolute):
            nearer = np.clip(exact, got - absolute, got + absolute)
            legal |= (absolute > 0) & (ulp_errors(exact, nearer, self.target, above) <= ulps)
        fixed = self._has_one_answer(operands)
        # float64 has over twice the precision of the target, so rounding twice is harmless here.
        answer, given = decode(encode(exact[fixed], self.target.dtype)), got[fixed]
        legal[fixed] = np.where(
            np.isnan(answer),
            np.isnan(given),
            (answer == given) & (np.signbit(answer) == np.signbit(given)),
        )
        if op in ("maximum", "minimum"):
            y = operands[1]
            legal |= (got == 0) & (x == y) & (np.signbit(x) != np.signbit(y))
        if op == "sigmoid":  # its step exp(-x) overflows
            legal |= (got == 0) & (x < -np.log(self.target.max_value))
        return exact, errors, legal

    def _slack(self, x: Array) -> Array:
        """The error that a result near the smallest normal value may have."""
        ulps = self.profile.error_limit(self.op, self.target.dtype, x).ulps
        return np.asarray(ulps * self.target.min_subnormal)

    def _has_one_answer(self, operands: Sequence[Array]) -> Array:
        """Where the op is correctly rounded, or Annex F of C99 prescribes the result."""
        x = operands[0]
        if self.limit <= CORRECTLY_ROUNDED:
            return np.ones(x.shape, bool)
        if self.op == "sigmoid":  # its last step is an ordinary division, but for 1 / Inf
            return np.isneginf(x)
        return np.asarray(_any_special(operands) | ((x == 1) & (self.op == "log")))

    def _flush_explains(self, operands: Sequence[Array], got: Array) -> Array:
        """Any subnormal operand, and a subnormal result, may become a zero of either sign."""
        explained = np.zeros(got.shape, bool)
        if not got.size:
            return explained
        slack = self._slack(operands[0]) * (self.limit > CORRECTLY_ROUNDED)
        readings = [
            [x, *(np.where(is_subnormal(x, self.source), zero, x) for zero in (0.0, -0.0))]
            for x in operands
        ]
        for reading in itertools.product(*readings):
            exact, _, legal = self._compare(reading, got)
            tiny = np.abs(exact) < self.target.min_normal + slack
            explained |= legal | ((got == 0) & tiny & (exact != 0))
        return explained


def ulp_errors(exact: Array, got: Array, fmt: Format, above: Array | bool = False) -> Array:
    """OpenCL's error. At a power of two, the ULP is the smaller spacing, unless `above`.

    An infinite result stands for the value after the largest finite one, or any beyond it.
    """
    magnitude = np.abs(exact)
    bounded = np.clip(magnitude, fmt.min_normal * (1 + 2.0**-52), fmt.max_value)
    spacing = power_below(bounded, above) * 2.0**-fmt.mantissa_bits
    errors: Array = np.abs(got - exact) / spacing
    odd = ~(errors < np.inf)
    exact, got = exact[odd], got[odd]
    past = np.copysign(np.maximum(magnitude[odd], 2 * np.float64(2) ** fmt.emax), got)
    distance = np.abs(np.where(np.isinf(got), past, got) - exact) / spacing[odd]
    same = (got == exact) | (np.isnan(got) & np.isnan(exact))
    errors[odd] = np.where(same, 0, np.fmin(distance, np.inf))
    return errors


def worst_of_each(errors: Array, kinds: Array) -> dict[int, int]:
    """For each kind that occurs, the flat index of its largest error."""
    return {
        int(kind): int(np.argmax(np.where(kinds == kind, errors, -1)))
        for kind in np.flatnonzero(np.bincount(kinds))
    }


def ulp_measures(errors: Array, kinds: Array, place: Callable[[int], str]) -> dict[str, Trait]:
    measures: dict[str, Trait] = {}
    for kind, at in worst_of_each(errors, kinds).items():
        error = float(f"{errors[at]:.4g}")
        measures[f"worst-ulp/{KINDS[kind]}"] = error if np.isfinite(error) else "inf"
        measures[f"worst-at/{KINDS[kind]}"] = place(at)
    return measures


def power_below(values: Array, or_equal: Array | bool = False) -> Array:
    """The largest power of two below each magnitude, from the bits of a normal float64."""
    return np.asarray((values.view(np.int64) - 1 + or_equal) & (0x7FF << 52)).view(np.float64)


def is_subnormal(values: Array, fmt: Format) -> Array:
    return np.asarray((np.abs(values) < fmt.min_normal) & (values != 0))


def _any_special(operands: Sequence[Array]) -> Array:
    return np.asarray(np.any([(x == 0) | ~np.isfinite(x) for x in operands], axis=0))
