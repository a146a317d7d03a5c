"""Extra checks beyond element bounds: the sign of zero, and valid indices."""

from dataclasses import dataclass, replace

import numpy as np

from conform import Array, Profile, Trial, Verdict
from conform.bounds import Bounds
from conform.diagnosis import diagnose
from conform.formats import codes_of
from conform.judge import BoundsRule, wrong_elements
from conform.oracle import decode


@dataclass(frozen=True)
class SignRule(BoundsRule):
    """The sign of a zero counts as well."""

    name = "bounds-and-sign"
    ops = ("copysign", "stochastic_cast")

    def refine(self, bounds: Bounds) -> Bounds:
        return replace(bounds, signed=np.True_)


@dataclass(frozen=True)
class OrderRule(BoundsRule):
    """Among equal elements too, each index must point at its value, and none may come twice."""

    name = "bounds-and-indices"
    ops = ("sort", "top_k")

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        (x,), (values, indices), axis = trial.inputs, trial.outputs, trial.program.attrs["axis"]
        if x.dtype == np.int64 and np.any(np.abs(decode(x)) >= 2**53):
            return self._judge_ranks(trial, profile)
        verdict = super().judge(trial, profile)
        if not (verdict.mismatches or verdict.allowances or _repeats(indices, axis).any()):
            picked = np.take_along_axis(x, indices, axis)
            if np.array_equal(codes_of(picked), codes_of(values)):
                return verdict  # without working out the bounds again
        of_values, of_indices = self.bounds(trial, profile)
        if verdict.mismatches:
            only_nan = _differs_only_in_nan_order(of_values, values, axis, profile)
            return _named("nan-order", verdict) if only_nan else verdict
        # The bounds keep every index within the axis.
        misplaced = wrong_elements(of_values, np.take_along_axis(x, indices, axis), profile)
        for cause, wrong in (
            ("wrong-index", misplaced),
            ("repeated-index", _repeats(indices, axis)),
        ):
            if wrong.any():
                failure = diagnose(wrong, of_indices.exact, indices, checked=verdict.checked)
                failure.wrong = np.zeros_like(wrong), wrong
                failure.expected = values, *failure.expected
                return _named(cause, failure)
        return verdict

    def _judge_ranks(self, trial: Trial, profile: Profile) -> Verdict:
        """Bounds are float64, which cannot tell large integers apart. Their ranks sort alike."""
        (x,), (values, indices) = trial.inputs, trial.outputs
        keys, ranks = np.unique(x, return_inverse=True)
        given = np.where(np.isin(values, keys), np.searchsorted(keys, values), -1)
        verdict = self.judge(Trial(trial.program, (ranks,), (given, indices)), profile)
        if verdict.mismatches:
            verdict.diagnosis += " (each value is given as its rank among the inputs)"
            verdict.expected = keys[verdict.expected[0]], *verdict.expected[1:]
        return verdict


_MEANINGS = {
    "wrong-index": "in output 1, an index points at another value",
    "repeated-index": "in output 1, an index comes twice",
    "nan-order": "the numbers are in order, but NaN is not the greatest",
}


def _named(cause: str, verdict: Verdict) -> Verdict:
    return replace(verdict, cause=cause, diagnosis=f"{_MEANINGS[cause]}; {verdict.diagnosis}")


def _differs_only_in_nan_order(bounds: Bounds, values: Array, axis: int, profile: Profile) -> bool:
    """Whether the values are right once their NaNs are moved to where they are due."""
    due, came = np.isnan(bounds.exact), np.isnan(decode(values))
    source, target = (np.argsort(nan, axis, stable=True) for nan in (came, due))
    moved = np.empty_like(values)
    np.put_along_axis(moved, target, np.take_along_axis(values, source, axis), axis)
    return bool((due != came).any() and not wrong_elements(bounds, moved, profile).any())


def _repeats(indices: Array, axis: int) -> Array:
    """Where an index is the same as an earlier one in its row."""
    order = np.argsort(indices, axis, stable=True)
    same = np.diff(np.take_along_axis(indices, order, axis), axis=axis, prepend=-1) == 0
    repeats: Array = np.empty_like(same)
    np.put_along_axis(repeats, order, same, axis)
    return repeats
