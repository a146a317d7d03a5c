"""Tells whether a worker is still healthy after a failure, by running a known case again."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from conform._run.cases.single import Period, check_single
from conform._run.turns import Turns
from conform._run.worker.client import StackError, Worker
from conform._run.worker.sharing import BorrowedWorker
from conform.case import Case, Rule, Trial
from conform.errors import Unavailable, Unsupported
from conform.journal import Request, Result
from conform.profile import Profile
from conform.program import Program, TensorType
from conform.verdict import Verdict

_TRIES_IN_FRESH_WORKERS = 3
# A call with smaller tensors takes no large turn, whatever the device.
_MIN_LARGE_BYTES = 16 << 20
_OUT_OF_MEMORY = re.compile(
    r"out.?of.?(device.)?memory|MemoryError|RESOURCE_EXHAUSTED|ALLOC\w*_FAILED", re.IGNORECASE
)


class MonitoredWorker:
    """A worker that is restarted after an exception only if it is no longer healthy.

    It is healthy if the canary, the smallest case that has passed on it, still passes.
    """

    def __init__(
        self, worker: Worker | BorrowedWorker, request: Request, turns: Turns | None = None
    ) -> None:
        """It has `turns` if other workers use its device."""
        self.worker, self._request, self._turns = worker, request, turns
        self.shares_device = turns is not None
        self.lacked_memory = False  # on a shared device, until a caller clears it
        self.breaks: list[Period] = []  # crashes, timeouts and damage, until a caller clears it
        self._good_since: float | None = None  # when the latest call that ran began
        self._sought_canary = False
        self._made_large_call = False
        self.timeout = worker.timeout
        self.damage: Result | None = None  # the canary's latest failure, until a caller clears it
        self._canary: Case | None = None

    def ask(self, method: str, *args: Any) -> Any:
        # The check is part of the turn, so that no other judge meets a broken worker.
        large = self.shares_device and self._is_large(method, *args[:1])
        self._made_large_call |= large
        with self.held(large):
            self.worker.timeout = self.timeout
            began = time.monotonic()
            self._good_since = self._good_since or began
            try:
                reply = self.worker.ask(method, *args)
            except Unsupported as error:
                self._note_memory(str(error))
                raise
            except StackError as error:
                self._note_memory(f"{error.message} {error.detail}")
                if error.stage in ("crash", "timeout"):
                    self._note_break()
                if error.stage == "run" and error.taints:
                    self.recover()
                raise
        if method.startswith("run"):
            self._good_since = began
        return reply

    @contextmanager
    def held(self, large: bool = False, alone: bool = False) -> Iterator[None]:
        """Keep the worker, and a turn at the device. The arguments are those of `Turns.take`."""
        with self._turns.take(large, alone) if self._turns else nullcontext(), self.worker.held():
            yield

    def make_room(self) -> None:
        """Restart a worker that cannot give back the memory of its large calls."""
        if self._made_large_call:
            self._made_large_call = False
            with self.held(), suppress(StackError):
                if self.worker.ask("release_memory", self._share) > 2 * self._share:
                    self.worker.restart()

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
                self._note_break()
                self.worker.restart()

    def prepare(self) -> None:
        """Find a canary ahead of a case that cannot be one. It is tried once."""
        if not (self._canary or self._sought_canary):
            self._sought_canary = True
            self._find_canary()

    def recover(self) -> None:
        """Like `inspect`. If no case has passed, a trivial one must, or the worker restarts."""
        if self._canary:
            self.inspect()
            return
        self._find_canary()
        if not self._canary:
            self._note_break()
            self.worker.restart()

    def require_device(self, after: str) -> None:
        """Raise `Unavailable` if the canary fails in fresh workers too."""
        if not self._canary:
            return
        for tries in range(_TRIES_IN_FRESH_WORKERS):
            with self.held(alone=tries > 0):  # or a neighbour could break each fresh worker
                if not (failure := self._failure(self._canary)):
                    return
                self.worker.restart()
        assert failure
        raise Unavailable(
            f"the device was lost at {after}: {failure.id} passed before, and now fails in a "
            f"fresh worker: {failure.diagnosis}"
        )

    def _find_canary(self) -> None:
        with self.held():
            for case in _first_canaries() if self.worker.spec.with_device else ():
                if not (failure := self._failure(case)):
                    self._canary = case
                if not failure or failure.stage in ("crash", "timeout"):
                    return

    @cached_property
    def _share(self) -> int:
        return self.worker.spec.count_share(self.ask("memory"))

    def _note_break(self) -> None:
        now = time.monotonic()
        self.breaks.append((self._good_since or 0, now))
        self._good_since = None

    def _note_memory(self, message: str) -> None:
        self.lacked_memory |= self.shares_device and bool(_OUT_OF_MEMORY.search(message))

    def _is_large(self, method: str, subject: object = None) -> bool:
        nbytes = getattr(subject, "nbytes", 0) if method.startswith("run") else 0
        is_sweep = method in ("sweep", "screen")
        return is_sweep or (nbytes > _MIN_LARGE_BYTES and nbytes > self._share // 2)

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
