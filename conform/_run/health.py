"""Tells whether a worker is still healthy after a failure, by running a known case again."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

import numpy as np

from conform._run.cases.single import check_single
from conform._run.worker.client import StackError, Worker
from conform._run.worker.sharing import BorrowedWorker
from conform.case import Case, Rule, Trial
from conform.errors import Unavailable
from conform.journal import Request, Result
from conform.profile import Profile
from conform.program import Program, TensorType
from conform.verdict import Verdict

_TRIES_IN_FRESH_WORKERS = 3


class MonitoredWorker:
    """A worker that is restarted after an exception only if it is no longer healthy.

    It is healthy if the canary, the smallest case that has passed on it, still passes.
    """

    def __init__(self, worker: Worker | BorrowedWorker, request: Request) -> None:
        self.worker, self._request = worker, request
        self.timeout = worker.timeout
        self.damage: Result | None = None  # the canary's latest failure, until a caller clears it
        self._canary: Case | None = None

    def ask(self, method: str, *args: Any) -> Any:
        # The check is part of the turn, so that no other judge meets a broken worker.
        with self.held():
            self.worker.timeout = self.timeout
            try:
                return self.worker.ask(method, *args)
            except StackError as error:
                if error.stage == "run" and error.taints:
                    self._after_exception()
                raise

    def held(self) -> AbstractContextManager[object]:
        return self.worker.held()

    def remember(self, case: Case, result: Result) -> None:
        """Consider a case that has passed as the canary."""
        is_plain = result.checked and not (case.sweep or case.members)
        if is_plain and (self._canary is None or _cost(case) < _cost(self._canary)):
            self._canary = case

    def inspect(self) -> None:
        """Run the canary. If it fails, note the damage and restart the worker."""
        with self.held():
            if self._canary and (failure := self._failure(self._canary)):
                self.damage = failure
                self.worker.restart()

    def require_device(self, after: str) -> None:
        """Raise `Unavailable` if the canary fails in fresh workers too."""
        if not self._canary:
            return
        with self.held():
            for _ in range(_TRIES_IN_FRESH_WORKERS):
                if not (failure := self._failure(self._canary)):
                    return
                self.worker.restart()
        assert failure
        raise Unavailable(
            f"the device was lost at {after}: {failure.id} passed before, and now fails in a "
            f"fresh worker: {failure.diagnosis}"
        )

    def _after_exception(self) -> None:
        if self._canary:
            self.inspect()
            return
        for case in _first_canaries() if self.worker.spec.with_device else ():
            failure = self._failure(case)
            if not failure:
                self._canary = case
                return
            if failure.stage in ("crash", "timeout"):
                break
        self.worker.restart()

    def _failure(self, canary: Case) -> Result | None:
        self.worker.timeout = self.worker.spec.timeout
        result = check_single(self.worker, canary, self._request).result
        # The run may require an instruction that a canary of our own has no use for.
        return None if result.checked and not result.mismatches else result


def _cost(case: Case) -> tuple[bool, int]:
    return case.batched or case.repeats > 1, case.program.nbytes


@dataclass(frozen=True)
class _AllEqual(Rule):
    name = "all-equal"
    value: float

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        (output,) = trial.outputs
        return Verdict(output.size, int(np.count_nonzero(output != self.value)))


def _first_canaries() -> list[Case]:
    """Trivial cases for a worker on which nothing has passed yet. Most backends can run one."""

    def of_ones(op: str, count: int, output: str, value: float) -> Case:
        types = [TensorType.of("f32", (16, 16))] * count
        inputs = [np.ones(tensor.shape, tensor.dtype) for tensor in types]
        program = Program.of(op, types, output)
        return Case(f"the {op} of ones", program, lambda _: inputs, _AllEqual(value))

    return [
        of_ones("cast", 1, "f16", 1),
        of_ones("add", 2, "f32", 2),
        of_ones("matmul", 2, "f32", 16),
    ]
