"""The rule of `conform case --atol --rtol`: the op's own reference, with the user's tolerance."""

from dataclasses import dataclass, replace

import numpy as np

from conform._compare.closeness import Closeness
from conform._plan.registry import load_plugins
from conform.case import Rule, Trial
from conform.formats import Array, is_float
from conform.oracle import decode, encode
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
        # A rule shows what it expects only when it fails, so it is shown both extremes as well.
        extremes = [tuple(_extreme(output, sign) for output in trial.outputs) for sign in (1, -1)]
        own, *others = (
            rule.judge(replace(trial, outputs=outputs), profile)
            for outputs in (trial.outputs, *extremes)
        )
        expected = next((one.expected for one in (own, *others) if one.mismatches), trial.outputs)
        excused = []
        for number, got in enumerate(trial.outputs):
            wrong, high, low = (
                one.wrong[number] if one.mismatches else np.zeros(got.shape, bool)
                for one in (own, *others)
            )
            # A tolerance says nothing of NaN or overflow, nor of what the op leaves unspecified.
            special = ~np.isfinite(decode(got)) | ~np.isfinite(decode(expected[number]))
            excused.append(~wrong & (special | ~(high | low)))
        return Closeness(None, self.atol, self.rtol).judge(expected, trial.outputs, excused)


def _extreme(like: Array, sign: int) -> Array:
    if is_float(like.dtype):
        largest = encode(np.array(sign * 1e308), like.dtype, overflow="saturating")
        return np.full(like.shape, largest, like.dtype)
    limits = np.iinfo(like.dtype)
    return np.full(like.shape, limits.max if sign > 0 else limits.min, like.dtype)
