"""A judge makes inputs, sends them to a worker, judges the outputs, and deals with failures."""

import socket
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TypeAlias, TypeVar

from threadpoolctl import threadpool_limits

from conform._plan.inputs import members_of, small_case
from conform._run.blame import Attempt
from conform._run.case_source import CaseSource
from conform._run.cases.sweeps import Swept, conclude_sweep, sweep_range
from conform._run.cases.whole import Checked, check
from conform._run.health import MonitoredWorker
from conform._run.host import LARGE_CASE_BYTES, case_bytes, host_bytes
from conform._run.turns import Turns
from conform._run.worker.client import Executor, StackError, Worker, WorkerSpec
from conform._run.worker.sharing import BorrowedWorker
from conform.case import Case
from conform.errors import Unavailable, Unsupported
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
    turns: Path | None = None  # the folder of its locks, if several workers use the device

    def unshared(self) -> "JudgeSpec":
        """Return it as it would be with the device to itself."""
        return replace(self, turns=None, worker=replace(self.worker, sharers=1, spare_after=None))

    def worker_with(self, options: Mapping[str, str]) -> WorkerSpec:
        device = {} if self.device is None else {"device": self.device}
        return replace(self.worker, options={**self.worker.options, **options, **device})


class Judge:
    """The runner calls the public methods, by name."""

    def __init__(self, spec: JudgeSpec, shared_worker: socket.socket | None = None) -> None:
        self._spec, self._request = spec, spec.request
        own = spec.worker_with({})
        worker = BorrowedWorker(own, shared_worker) if shared_worker else Worker(own)
        if isinstance(worker, Worker):
            worker.warm_up()
        self._turns = Turns(spec.turns) if spec.turns else None
        self._main = MonitoredWorker(worker, spec.request, self._turns)
        self._special: MonitoredWorker | None = None  # for a case with options of its own
        self._second: MonitoredWorker | None = None
        if backend := spec.request.validate_on:
            second = replace(spec.unshared().worker, backend=backend, options={})
            self._second = MonitoredWorker(Worker(second), spec.request)

    def describe(self) -> tuple[dict[str, str], bool]:
        """Open the backend. Returns its environment, and whether it is simulated."""
        return self._description

    def memory(self) -> int:
        """Open the backend. Returns its device's memory."""
        return int(self._main.worker.ask("memory"))

    def begin(self, plan: Plan) -> None:
        """A judge may join in mid-run, and its backend must be the one that the journal names."""
        if self._description != (plan.environment, plan.simulated):
            raise Unavailable(f"a worker's environment is not the run's: {self._description[0]}")
        self._plan, self._known = plan, KnownFailures(plan)

    def count_host_bytes(self, case_id: str) -> int:
        """Return the memory that a case needs, less that of patterns which a device expands."""
        case = self._spec.cases.case(case_id)
        members = members_of(case) if case.members and self._request.mode != "compile" else [case]
        if not any(one.pattern for one in members) or self._known.result_without_running(case):
            return case_bytes(case)
        small = next(one.pattern.expansion.small for one in members if one.pattern)
        try:
            on_host = not self._worker_for(case).ask("expands_on_device", small)
        except (Unsupported, StackError) as error:
            on_host = isinstance(error, StackError)
        return max(host_bytes(small_case(x) if x.pattern and not on_host else x) for x in members)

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
        checked = self._attempt(case, lambda _: checked)
        checked = self._finish(case, checked)
        if self._turns and checked.result.outcome == "fail" and not checked.result.reason:
            checked.rerun = "if-disturbed"  # no range was repeated
        return checked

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
            special = Worker(replace(spec, spare_after=None))
            self._special = MonitoredWorker(special, self._request, self._turns)
        return self._special

    def _attempt(self, case: Case, work: Callable[[Executor], _Outcome]) -> _Outcome | Checked:
        def is_known(result: Result) -> bool:
            result.options = dict(self._options(case))
            return self._known.is_known(result)

        return Attempt(self._worker_for(case), case, work, self._request, is_known).run()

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
        return replace(checked, inputs=(), outputs=(), verdict=None, member=None, files=files)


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
