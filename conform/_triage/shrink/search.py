"""Runs candidates, and keeps the latest that fails in the same way as the original."""

import dataclasses
import time
from collections.abc import Iterable

import numpy as np

from conform._data.layouts import Layout, laid_out_like
from conform._plan.inputs import sound_arithmetic
from conform._run.cases.whole import Checked, check
from conform._run.worker.client import Executor
from conform._triage.shrink.candidate import ShrinkCandidate
from conform._triage.shrink.graphs import GraphCandidate
from conform.case import Case, Trial
from conform.diagnosis import KINDS, classify, relative_errors
from conform.errors import stable_text
from conform.formats import Array
from conform.journal import Request, Result
from conform.oracle import decode, nearest
from conform.program import Program
from conform.verdict import digest

MAX_ATTEMPTS = 4000
# A smaller case must keep this share of the original's error.
_MIN_ERROR_SHARE = 0.25


class Exhausted(Exception):
    """The search may run nothing more."""


def failure_kind(result: Result) -> tuple[str | None, str]:
    """The stage and the cause. An error's cause is its message, less numbers and paths."""
    if result.outcome == "error":
        return result.stage, stable_text(result.own_diagnosis[:200], numbers=False)
    return result.stage, result.cause


def candidate_of(program: Program, inputs: tuple[Array, ...]) -> ShrinkCandidate:
    kind = GraphCandidate if "graph" in program.attrs else ShrinkCandidate
    return kind(program, inputs)


def worst_first(checked: Checked) -> tuple[int, tuple[Array, ...]] | None:
    """The first output that is wrong, and the indices of its wrong elements, the worst first."""
    verdict = checked.verdict
    for number, wrong in enumerate(verdict.wrong if verdict else ()):
        if verdict and wrong.ndim and wrong.any():
            places, got = np.flatnonzero(wrong), checked.outputs[number]
            if verdict.expected:
                values = decode(verdict.expected[number][wrong]), decode(got[wrong]), got.dtype
                kinds = classify(*values)
                severity = np.array([kind.severity for kind in KINDS.values()])[kinds]
                is_cause = np.array([name == verdict.cause for name in KINDS])[kinds]
                keys = -relative_errors(*values), -severity, ~is_cause
                places = places[np.lexsort(keys)]
            return number, np.unravel_index(places, wrong.shape)
    return None


class Search:
    def __init__(
        self, worker: Executor, case: Case, checked: Checked, request: Request, deadline: float
    ) -> None:
        self._worker, self._request, self._deadline = worker, request, deadline
        self.case, self.checked = case, checked
        self.best = candidate_of(case.program, checked.inputs)
        self._harm = checked.result.harm
        self._tried: set[object] = set()

    @property
    def places(self) -> dict[str, Array]:
        return self.best.places(*worst) if (worst := worst_first(self.checked)) else {}

    def offer(self, candidate: ShrinkCandidate) -> bool:
        """Take the candidate if it fails in the same way, and about as badly."""
        checked = self._run(candidate)
        if checked is None or not self._is_same_fault(checked.result):
            return False
        self._take(candidate, checked)
        return True

    def restart_from(self, candidates: Iterable[ShrinkCandidate]) -> bool:
        """Take the first that fails in the same way, or else the one that is most wrong."""
        near = []
        for candidate in candidates:
            checked = self._run(candidate)
            if checked and self._is_same_fault(checked.result):
                near = [(candidate, checked)]
                break
            if checked and checked.result.mismatches and self.checked.result.mismatches:
                near.append((candidate, checked))
        if near:
            self._take(*max(near, key=lambda pair: pair[1].result.harm))
            self._harm = self.checked.result.harm
        return bool(near)

    def right_result(self, candidate: ShrinkCandidate) -> Array | None:
        """A legal first output of the candidate, if the case's rule can give one."""
        outputs = tuple(np.zeros(x.shape, x.dtype) for x in candidate.program.outputs)
        trial = Trial(candidate.program, candidate.inputs, outputs)
        with sound_arithmetic():
            bounds = self.case.planned_rule.bounds(trial, self._request.profile)
        return nearest(bounds[0].exact, outputs[0].dtype) if bounds else None

    def refill_gaps(self) -> bool:
        """Take the case with the gaps that candidates and replays have, if it then differs."""
        best, before = self.best, self.checked.result
        if not before.mismatches or all(x.flags.c_contiguous for x in best.inputs):
            return False
        copy = candidate_of(best.program, tuple(laid_out_like(x, x) for x in best.inputs))
        checked = check(self._worker, self._case(copy), self._request)
        if checked.result.mismatches and checked.result.signature != before.signature:
            self._take(copy, checked)
            self._harm = checked.result.harm
        return self.best is copy

    def _is_same_fault(self, result: Result) -> bool:
        return (
            failure_kind(result) == failure_kind(self.checked.result)
            and result.harm.severity >= self._harm.severity
            and result.harm.error >= _MIN_ERROR_SHARE * self._harm.error
        )

    def _take(self, candidate: ShrinkCandidate, checked: Checked) -> None:
        self.best, self.checked, self.case = candidate, checked, self._case(candidate)

    def _case(self, candidate: ShrinkCandidate) -> Case:
        return dataclasses.replace(
            self.case,
            program=candidate.program,
            inputs=lambda _: candidate.inputs,
            sweep=None,
            batched=False,
        )

    def _run(self, candidate: ShrinkCandidate) -> Checked | None:
        """None for a candidate that is no use: a repeat, or a convolution with no output."""
        if candidate is self.best:
            return None
        key = _key(candidate)
        shape = candidate.program.outputs[0].shape
        emptied = min(shape, default=1) < 1 and shape != self.best.program.outputs[0].shape
        unchanged = candidate.program == self.best.program and key == _key(self.best)
        if key in self._tried or unchanged or emptied:
            return None
        if len(self._tried) == MAX_ATTEMPTS or time.monotonic() > self._deadline:
            raise Exhausted
        self._tried.add(key)
        checked = check(self._worker, self._case(candidate), self._request)
        stage = checked.result.stage
        if stage in ("crash", "timeout") and stage != self.checked.result.stage:
            raise Exhausted  # another fault, and each repeat of it would be slow
        return checked


def _key(candidate: ShrinkCandidate) -> object:
    inputs = candidate.inputs
    return candidate.program, *((x.shape, Layout.of(x)) for x in inputs), digest(*inputs)
