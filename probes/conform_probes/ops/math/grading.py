"""OpenCL's rules for one elementwise result: its ULP, overflow, edge cases and flush-to-zero."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from conform import Array, Profile, Program
from conform.bounds import Bounds, Flags, rounded
from conform.diagnosis import Symptoms, classify, relative_errors
from conform.formats import Format, format_of
from conform.oracle import decode
from conform.verdict import Trait
from conform_probes.ops.math.reference import CORRECTLY_ROUNDED, REFERENCES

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
class UlpCheck:
    """An elementwise op with the limit that a profile gives it."""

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
        bounds, output = self.bounds(operands), output.ravel()
        exact, legal = bounds.exact, bounds.admits(output)
        errors = ulp_errors(exact, got, self.target, self._lies_above(operands[0]))
        subnormal = np.any([is_subnormal(x, self.source) for x in operands], axis=0)
        tiny = np.abs(exact) < self.target.min_normal + self._slack(operands[0])
        flushed = ~legal & (subnormal | (tiny & (got == 0)))
        if flushed.any():
            ways = self.flushed_bounds([x[flushed] for x in operands])
            flushed[flushed] = np.any([way.admits(output[flushed]) for way in ways], axis=0)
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

    def bounds(self, operands: Sequence[Array]) -> Bounds:
        """The legal results for float64 operands, if nothing is flushed."""
        op, x, fmt = self.op, operands[0], self.target
        exact, fixed = REFERENCES[op](*operands), self._has_one_answer(operands)
        # float64 has over twice the precision of the target, so rounding twice is harmless here.
        low = high = exact
        if not fixed.all():
            ulps, absolute = self.profile.error_limit(op, fmt.dtype, x)
            slack = ulps * ulp_spacing(exact, fmt, self._lies_above(x)) + absolute
            low = np.where(fixed, exact, -_highest(-exact, slack, fmt))
            high = np.where(fixed, exact, _highest(exact, slack, fmt))
        zero: Flags = np.False_
        if op in ("maximum", "minimum"):
            zero = (x == operands[1]) & (np.signbit(x) != np.signbit(operands[1]))
        if op == "sigmoid":  # its step exp(-x) overflows
            zero = x < -np.log(fmt.max_value)
        return Bounds(exact, low, high, zero=zero, signed=fixed)

    def flushed_bounds(self, operands: Sequence[Array]) -> Iterator[Bounds]:
        """The bounds for each way to flush: any subnormal may become a zero of either sign."""
        slack = self._slack(operands[0]) * (self.limit > CORRECTLY_ROUNDED)
        readings = [
            [x, *(np.where(is_subnormal(x, self.source), zero, x) for zero in (0.0, -0.0))]
            for x in operands
        ]
        for bounds in map(self.bounds, itertools.product(*readings)):
            tiny = (np.abs(bounds.exact) < self.target.min_normal + slack) & (bounds.exact != 0)
            yield replace(bounds, zero=bounds.zero | tiny)

    def _lies_above(self, x: Array) -> Array | bool:
        """Near 0, float64 rounds these results down onto a power of two. Their ULP is above it."""
        return x > 0 if self.op in ("exp", "sigmoid") else self.op == "sinh"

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


def ulp_errors(exact: Array, got: Array, fmt: Format, above: Array | bool = False) -> Array:
    """OpenCL's error. At a power of two, the ULP is the smaller spacing, unless `above`.

    An infinite result stands for the value after the largest finite one, or any beyond it.
    """
    spacing = ulp_spacing(exact, fmt, above)
    errors: Array = np.abs(got - exact) / spacing
    odd = ~(errors < np.inf)
    exact, got = exact[odd], got[odd]
    past = np.copysign(np.maximum(np.abs(exact), 2 * np.float64(2) ** fmt.emax), got)
    distance = np.abs(np.where(np.isinf(got), past, got) - exact) / spacing[odd]
    same = (got == exact) | (np.isnan(got) & np.isnan(exact))
    errors[odd] = np.where(same, 0, np.fmin(distance, np.inf))
    return errors


def _highest(exact: Array, slack: Array, fmt: Format) -> Array:
    """The largest value of the format within `slack` of `exact`."""
    high = exact + slack
    np.nextafter(high, -np.inf, out=high, where=high - exact > slack)  # the sum was rounded up
    return rounded(high, fmt, np.floor)


def ulp_spacing(exact: Array, fmt: Format, above: Array | bool = False) -> Array:
    bounded = np.clip(np.abs(exact), fmt.min_normal * (1 + 2.0**-52), fmt.max_value)
    return power_below(bounded, above) * 2.0**-fmt.mantissa_bits


def worst_of_each(errors: Array, kinds: Array) -> dict[int, int]:
    """For each kind that occurs, the flat index of its largest error."""
    if kinds.size and kinds.min() == kinds.max():
        return {int(kinds[0]): int(np.argmax(errors))}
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
