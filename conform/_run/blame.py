"""When a case fails, finds out whether the case, its worker, the device or a neighbour did."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from conform._run.cases.judging import refusal_result
from conform._run.cases.sweeps import Swept
from conform._run.cases.whole import Checked, check
from conform._run.health import MonitoredWorker
from conform._run.worker.client import Executor
from conform.case import Case
from conform.errors import Unsupported
from conform.journal import Request, Result

_Outcome = TypeVar("_Outcome", bound=Swept | Checked)
_FATAL = ("crash", "timeout")


@dataclass(frozen=True)
class Attempt(Generic[_Outcome]):
    """A case, or a range of its sweep, on one worker."""

    worker: MonitoredWorker
    case: Case
    work: Callable[[Executor], _Outcome]
    request: Request
    is_known: Callable[[Result], bool]  # whether an expectation describes this very failure

    def run(self) -> _Outcome | Checked:
        """Do the work, and check the worker's health after a failure."""
        worker = self.worker
        worker.damage, worker.lacked_memory, worker.breaks = None, False, []
        if self.case.members or worker.shares_device:
            worker.prepare()
        first = self.work(worker)
        outcome: _Outcome | Checked = first
        if isinstance(first, Checked) and first.result.outcome == "pass":
            worker.remember(self.case, first.result)
        elif isinstance(first, Checked) and first.result.stage:
            self._inspect(first.result)
            if not worker.shares_device:
                self._diagnose(first.result)
            elif not worker.lacked_memory:
                outcome = self._confirm(first)
        if worker.lacked_memory and isinstance(first, Checked) and first.result.mismatches:
            outcome = replace(first, rerun="always")  # a call that lacked memory gave no result
        elif worker.lacked_memory:
            waiting = Unsupported("it lacked memory on a shared device")
            outcome = Checked(refusal_result(self.case, waiting), rerun="always")
        if isinstance(outcome, Checked):
            outcome.breaks = tuple(worker.breaks)
        worker.make_room()
        return outcome

    def _inspect(self, failure: Result) -> None:
        """A crash or a timeout has ended the worker already."""
        if failure.stage not in _FATAL and not self.worker.damage:
            self.worker.inspect()

    def _diagnose(self, result: Result) -> None:
        damage = self.worker.damage
        # After an exception it is usual for a GPU's later calls to raise too. Other damage is not.
        if result.stage == "crash" or (damage and "result" in (result.stage, damage.stage)):
            self._retry_fresh(result)
        elif result.stage == "timeout" or damage:
            self.worker.require_device(result.id)

    def _retry_fresh(self, result: Result) -> None:
        """Run the case in a process that nothing else has touched, and amend its result."""
        worker = self.worker
        damage, worker.damage = worker.damage, None
        with worker.held():
            worker.worker.restart()
            second = self.work(worker)
            again = second.result if isinstance(second, Checked) else None
            outcome = (again.stage or again.outcome) if again else "pass"
            if outcome != "crash" and not worker.damage:
                worker.inspect()
        worker.require_device(result.id)
        if result.stage == outcome == "crash":
            return
        if damage and worker.damage:
            result.cause = "corrupts-later-calls"
            note = f"after it, {damage.id} fails, which passed before: {damage.diagnosis}"
            result.diagnosis = f"{result.diagnosis}; {note}"
        else:
            result.cause = "flaky"
            broken = f"the worker had begun to fail {damage.id} too; " if damage else ""
            alone = f"{broken}alone in a fresh worker it gave: {outcome}"
            result.diagnosis = f"flaky: {result.diagnosis}; {alone}"
        # The results depend on the order of the cases, so no expectation covers this.
        result.outcome, result.stage, result.flaky = "fail", "result", True

    def _confirm(self, first: Checked) -> Checked:
        """Find out whether a neighbour on the device can have caused a failure.

        A neighbour can take memory, take time, or reset the device. None of those makes a healthy
        worker fail twice in the very same way. The scheduler knows who else broke, and when.
        """
        worker, result = self.worker, first.result
        if not worker.breaks:
            if self.is_known(result) or self._fails_again(first):
                return first
        elif result.stage != "timeout" or self.is_known(result):
            self._diagnose(result)
            return replace(first, rerun="if-disturbed")
        return self._repeat_alone(first)

    def _fails_again(self, first: Checked) -> bool:
        """One shape stands for a family whose shapes all fail at one stage."""
        if first.member and len(_list_stages(first.result)) == 1:
            member, first = first.member
            again: Swept | Checked = check(self.worker, member, self.request)
        else:
            again = self.work(self.worker)
        is_same = isinstance(again, Checked) and again.result.failure == first.result.failure
        return is_same and not self.worker.breaks

    def _repeat_alone(self, first: Checked) -> Checked:
        """Repeat a failure while the other workers wait. One that does not come again is flaky."""
        worker, result = self.worker, first.result
        with worker.held(alone=True):
            worker.recover()  # the device may have been reset during the wait
            worker.damage = None
            began, second = time.monotonic(), self.work(worker)
            was_slowed = (time.monotonic() - began) * worker.worker.spec.sharers > worker.timeout
            again: str = second.result.outcome if isinstance(second, Checked) else "pass"
            if isinstance(second, Checked) and second.result.stage:
                self._inspect(second.result)
                self._diagnose(second.result)
                if not self.is_known(second.result):
                    return second
                again = "its known failure"
        mark_flaky(result, f"while the device's other workers waited, it gave: {again}")
        is_explained = result.stage == "timeout" and was_slowed
        return replace(first, rerun="always" if is_explained else "if-disturbed")


def mark_flaky(failure: Result, note: str) -> None:
    """Make a failure one that no expectation covers, since it did not come again."""
    if not failure.flaky:
        failure.outcome = "fail" if failure.stage == "result" else "error"
        failure.flaky, failure.cause, failure.reason = True, "flaky", ""
        failure.diagnosis = f"flaky: {failure.diagnosis}; {note}"


def _list_stages(result: Result) -> set[str | None]:
    """Return where a case, and each shape of a family, went wrong."""
    shapes = result.shapes.failed.values() if result.shapes else ()
    return {result.stage, *(shape.stage for shape in shapes)}
