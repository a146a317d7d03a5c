"""A judge makes inputs, sends them to a worker, judges the outputs, and deals with failures."""

import socket
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias, TypeVar

from threadpoolctl import threadpool_limits

from conform._run.case_source import CaseSource
from conform._run.cases.sweeps import Swept, conclude_sweep, sweep_range
from conform._run.cases.whole import Checked, check
from conform._run.health import MonitoredWorker
from conform._run.host import LARGE_CASE_BYTES
from conform._run.worker.client import Executor, Worker, WorkerSpec
from conform._run.worker.sharing import BorrowedWorker
from conform.case import Case
from conform.errors import Unavailable
from conform.journal import Plan, Request, Result, Validation
from conform.known_failures import NOT_RUN, KnownFailures

# Makes the files of a failure's folder. It can be pickled.
Triage: TypeAlias = Callable[[Executor, Case, Checked, Plan], dict[str, bytes]]
_Outcome = TypeVar("_Outcome", bound=Swept | Checked)


@dataclass(frozen=True)
class JudgeSpec:
    request: Request
    cases: CaseSource
    triage: Triage
    worker: WorkerSpec
    device: str | None = None  # one of `--devices`
    threads: int = 1  # for BLAS, in a large case

    def worker_with(self, options: Mapping[str, str]) -> WorkerSpec:
        device = {} if self.device is None else {"device": self.device}
        return replace(self.worker, options={**self.worker.options, **options, **device})


class Judge:
    """The runner calls the public methods, by name."""

    def __init__(self, spec: JudgeSpec, shared_worker: socket.socket | None = None) -> None:
        self._spec, self._request = spec, spec.request
        own = spec.worker_with({})
        worker = BorrowedWorker(own, shared_worker) if shared_worker else Worker(own)
        self._main = MonitoredWorker(worker, spec.request)
        self._special: MonitoredWorker | None = None  # for a case with options of its own
        self._second: MonitoredWorker | None = None
        if backend := spec.request.validate_on:
            second = replace(spec.worker, backend=backend, options={}, spare_after=None)
            self._second = MonitoredWorker(Worker(second), spec.request)

    def describe(self) -> tuple[dict[str, str], bool]:
        """Open the backend. Returns its environment, and whether it is simulated."""
        return self._description

    def begin(self, plan: Plan) -> None:
        """A judge may join in mid-run, and its backend must be the one that the journal names."""
        if self._description != (plan.environment, plan.simulated):
            raise Unavailable(f"a worker's environment is not the run's: {self._description[0]}")
        self._plan, self._known = plan, KnownFailures(plan)

    def check(self, case_id: str) -> Checked:
        case = self._spec.cases.case(case_id)
        if unrun := self._known.result_without_running(case):
            return Checked(unrun)
        is_large = case.program.nbytes > LARGE_CASE_BYTES
        with threadpool_limits(self._spec.threads) if is_large else nullcontext():
            checked = self._attempt(case, lambda worker: check(worker, case, self._request))
            return self._finish(case, checked)

    def sweep(self, case_id: str, start: int, stop: int, screen: bool) -> Swept | Checked:
        case = self._spec.cases.case(case_id)
        if unrun := self._known.result_without_running(case):
            return Checked(unrun)
        return self._attempt(
            case, lambda worker: sweep_range(worker, case, self._request, start, stop, screen)
        )

    def conclude(self, case_id: str, parts: Sequence[Swept | Checked]) -> Checked:
        case = self._spec.cases.case(case_id)
        if error := next((part for part in parts if isinstance(part, Checked)), None):
            return error if error.result.cause == NOT_RUN else self._finish(case, error)
        swept = [part for part in parts if isinstance(part, Swept)]
        checked = conclude_sweep(case, swept, self._request)
        return self._finish(case, self._attempt(case, lambda _: checked))

    def close(self) -> None:
        for monitored in filter(None, (self._main, self._second, self._special)):
            monitored.worker.close()

    @cached_property
    def _description(self) -> tuple[dict[str, str], bool]:
        environment, simulated = self._main.worker.ask("describe")
        if self._second:
            theirs, second_simulated = self._second.worker.ask("describe")
            facts = {key: theirs[key] for key in ("version", "chip", "device") if key in theirs}
            facts |= {"simulated": "true"} if second_simulated else {}
            environment |= {f"second {key}": value for key, value in facts.items()}
        return environment, simulated

    def _options(self, case: Case) -> Mapping[str, str]:
        return case.options.get(self._request.backend, {})

    def _worker_for(self, case: Case) -> MonitoredWorker:
        if not self._options(case):
            return self._main
        spec = self._spec.worker_with(self._options(case))
        if spec == self._main.worker.spec:
            return self._main
        if self._special is None or self._special.worker.spec.options != spec.options:
            if self._special:
                self._special.worker.close()
            self._special = MonitoredWorker(Worker(replace(spec, spare_after=None)), self._request)
        return self._special

    def _attempt(self, case: Case, work: Callable[[Executor], _Outcome]) -> _Outcome:
        """Do the work. If it fails, find out whether the case, the worker or the device did."""
        worker = self._worker_for(case)
        worker.damage = None
        first = work(worker)
        if not isinstance(first, Checked) or first.result.outcome == "unsupported":
            return first
        result = first.result
        if result.outcome == "pass":
            worker.remember(case, result)
            return first
        if result.stage not in ("crash", "timeout") and not worker.damage:
            worker.inspect()
        if result.stage == "crash" or _is_corruption(result, worker.damage):
            self._retry_alone(worker, result, work)
        elif result.stage == "timeout" or worker.damage:
            worker.require_device(result.id)
        return first

    def _retry_alone(
        self, worker: MonitoredWorker, result: Result, work: Callable[[Executor], _Outcome]
    ) -> None:
        """Run the case in a process that nothing else has touched, and amend its result."""
        damage, worker.damage = worker.damage, None
        with worker.held():
            worker.worker.restart()
            second = work(worker)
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

    def _finish(self, case: Case, checked: Checked) -> Checked:
        """The result for the journal, without its tensors."""
        result = checked.result
        result.options = dict(self._options(case))
        if self._spec.device is not None:
            result.options["device"] = self._spec.device
        if self._second and result.outcome != "unsupported":
            other = check(self._second, case, self._request).result
            result.validation = _validation(result, other, self._second.worker.spec.backend)
        self._known.settle(result)
        files = {}
        if result.outcome in ("fail", "error"):
            shown, failure = checked.member or (case, checked)
            failure.result.options = result.options
            files = self._spec.triage(self._worker_for(case), shown, failure, self._plan)
        return Checked(result, checked.recorded, files=files)


def _is_corruption(result: Result, damage: Result | None) -> bool:
    """After an exception it is usual for a GPU's later calls to raise too. Other damage is not."""
    return damage is not None and (result.stage == "result" or damage.stage == "result")


def _validation(own: Result, other: Result, backend: str) -> Validation:
    if other.outcome in ("unsupported", "error"):
        finding = f"the second device gave no result: {other.diagnosis}"
    elif own.outcome != "pass":
        finding = "this device is wrong" if other.outcome == "pass" else "both are wrong"
    elif other.outcome != "pass":
        finding = "the second device is wrong"
    elif own.screened != other.screened:
        finding = "both are within the rule"
    else:
        finding = "they agree" if own.digest == other.digest else "they differ, within the rule"
    return Validation(backend, other.outcome, finding)
