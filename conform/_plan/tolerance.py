"""The rule of `conform case --atol --rtol`: the op's own reference, with the user's tolerance."""

from dataclasses import dataclass

import numpy as np

from conform._plan.closeness import Closeness
from conform._plan.registry import load_plugins
from conform.case import Rule, Trial
from conform.errors import UsageError
from conform.oracle import decode, nearest
from conform.profile import Profile
from conform.verdict import Verdict


@dataclass(frozen=True)
class Tolerance(Rule):
    name = "tolerance"
    overrides = True

    atol: float | None = None
    rtol: float | None = None

    def __str__(self) -> str:
        return str(Closeness(None, self.atol, self.rtol))

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        rule = load_plugins().rule_of_op[trial.program.op]()
        own, bounds = rule.judge(trial, profile), rule.bounds(trial, profile)
        wrong = own.wrong or [np.full(got.shape, own.mismatches > 0) for got in trial.outputs]
        closeness = Closeness(None, self.atol, self.rtol)
        if not bounds:
            if type(rule).bounds is not Rule.bounds and own.checked:
                raise UsageError(f"{trial.program} is too large for a tolerance")
            if own.mismatches and not own.expected:
                return own
            # A rule with no bounds asks for exact bits, so what it accepts is its reference.
            return closeness.judge(
                own.expected or trial.outputs, trial.outputs, [~x for x in wrong]
            )
        expected, excused = [], []
        for got, legal, refused in zip(trial.outputs, bounds, wrong, strict=True):
            expected.append(nearest(legal.exact, got.dtype))
            # A tolerance says nothing of NaN or overflow, nor of what the op leaves unspecified.
            special = ~np.isfinite(decode(got)) | ~np.isfinite(decode(expected[-1]))
            excused.append(~refused & (special | legal.unjudged))
        return closeness.judge(expected, trial.outputs, excused)
