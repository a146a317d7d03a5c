"""Runs candidates, and keeps the latest that fails in the same way as the original."""

import dataclasses
import time
from collections.abc import Iterable

from conform._run.check import Checked, check
from conform._run.worker import Asked
from conform._triage.specimen import Specimen
from conform.case import Case
from conform.errors import stable_text
from conform.formats import Array
from conform.journal import Request, Result
from conform.verdict import digest
from conform.views import Layout, laid_out_like

MOST_ATTEMPTS = 4000


class Exhausted(Exception):
    """The search may run nothing more."""


def failure_kind(result: Result) -> tuple[str | None, str]:
    """The stage and the cause. An error's cause is its message, less numbers and paths."""
    if result.outcome == "error":
        return result.stage, stable_text(result.own_diagnosis[:200], numbers=False)
    return result.stage, result.cause


class Search:
    def __init__(
        self, worker: Asked, case: Case, checked: Checked, request: Request, deadline: float
    ) -> None:
        self._worker, self._request, self._deadline = worker, request, deadline
        self.case, self.checked = case, checked
        self.best = Specimen(case.program, checked.inputs)
        self._tried: set[object] = set()

    @property
    def places(self) -> dict[str, Array]:
        return self.best.places(self.checked.verdict.wrong if self.checked.verdict else ())

    def offer(self, candidate: Specimen) -> bool:
        """Take the candidate if it fails in the same way."""
        checked = self._run(candidate)
        if checked is None or failure_kind(checked.result) != failure_kind(self.checked.result):
            return False
        self._take(candidate, checked)
        return True

    def restart_from(self, candidates: Iterable[Specimen]) -> bool:
        """Take the first that fails in the same way, or else the first that fails at that stage."""
        near = []
        for candidate in candidates:
            checked = self._run(candidate)
            if checked and failure_kind(checked.result) == failure_kind(self.checked.result):
                near = [(candidate, checked)]
                break
            if checked and checked.result.mismatches and self.checked.result.mismatches:
                near.append((candidate, checked))
        if near:
            self._take(*near[0])
        return bool(near)

    def refill_gaps(self) -> None:
        """Candidates and replays have gaps of their own, so a fault that reads one may change."""
        if all(x.flags.c_contiguous for x in self.best.inputs):
            return
        copy = Specimen(self.best.program, tuple(laid_out_like(x, x) for x in self.best.inputs))
        checked = check(self._worker, self._case(copy), self._request)
        if checked.result.mismatches and checked.result.signature != self.checked.result.signature:
            self._take(copy, checked)

    def _take(self, candidate: Specimen, checked: Checked) -> None:
        self.best, self.checked, self.case = candidate, checked, self._case(candidate)

    def _case(self, candidate: Specimen) -> Case:
        return dataclasses.replace(
            self.case,
            program=candidate.program,
            inputs=lambda _: candidate.inputs,
            sweep=None,
            batched=False,
        )

    def _run(self, candidate: Specimen) -> Checked | None:
        """None for a candidate that is no use: a repeat, or a convolution with no output."""
        key = _key(candidate)
        shape = candidate.program.outputs[0].shape
        emptied = min(shape, default=1) < 1 and shape != self.best.program.outputs[0].shape
        unchanged = candidate.program == self.best.program and key == _key(self.best)
        if key in self._tried or unchanged or emptied:
            return None
        if len(self._tried) == MOST_ATTEMPTS or time.monotonic() > self._deadline:
            raise Exhausted
        self._tried.add(key)
        checked = check(self._worker, self._case(candidate), self._request)
        stage = checked.result.stage
        if stage in ("crash", "timeout") and stage != self.checked.result.stage:
            raise Exhausted  # another fault, and one that is dear to meet again
        return checked


def _key(specimen: Specimen) -> object:
    inputs = specimen.inputs
    return specimen.program, *((x.shape, Layout.of(x)) for x in inputs), digest(*inputs)
