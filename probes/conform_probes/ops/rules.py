"""What bounds on each element cannot say."""

from dataclasses import dataclass, replace

import numpy as np

from conform import Array, Profile, Trial, Verdict
from conform.bounds import Bounds
from conform.diagnosis import diagnose
from conform.judge import BoundsRule, wrong_elements


@dataclass(frozen=True)
class SignRule(BoundsRule):
    """The sign of a zero counts as well."""

    name = "bounds-and-sign"
    ops = ("copysign", "stochastic_cast")

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        return tuple(replace(x, signed=np.True_) for x in super().bounds(trial, profile))


@dataclass(frozen=True)
class OrderRule(BoundsRule):
    """Among equal elements too, each index must point at its value, and none may come twice."""

    name = "bounds-and-indices"
    ops = ("sort", "top_k")

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        verdict = super().judge(trial, profile)
        if verdict.mismatches:
            return verdict
        (x,), indices, axis = trial.inputs, trial.outputs[1], trial.program.attrs["axis"]
        of_values, of_indices = self.bounds(trial, profile)
        # The bounds keep every index within the axis.
        misplaced = wrong_elements(of_values, np.take_along_axis(x, indices, axis), profile)
        for cause, wrong in (
            ("wrong-index", misplaced),
            ("repeated-index", _repeats(indices, axis)),
        ):
            if wrong.any():
                failure = diagnose(wrong, of_indices.exact, indices, checked=verdict.checked)
                failure.cause, failure.wrong = cause, (np.zeros_like(wrong), wrong)
                failure.expected = trial.outputs[0], *failure.expected
                failure.diagnosis = f"{_MEANINGS[cause]}; {failure.diagnosis}"
                return failure
        return verdict


_MEANINGS = {
    "wrong-index": "in output 1, an index points at another value",
    "repeated-index": "in output 1, an index comes twice",
}


def _repeats(indices: Array, axis: int) -> Array:
    """Where an index is the same as an earlier one in its row."""
    order = np.argsort(indices, axis, stable=True)
    same = np.diff(np.take_along_axis(indices, order, axis), axis=axis, prepend=-1) == 0
    repeats: Array = np.empty_like(same)
    np.put_along_axis(repeats, order, same, axis)
    return repeats
