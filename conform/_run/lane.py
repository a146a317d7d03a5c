"""A lane takes cases through one device's worker, and deals with what goes wrong there."""

import dataclasses
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from typing import Protocol, TypeVar

from conform._run.check import Checked, Swept, check, conclude_sweep, sweep_range
from conform._run.known_failures import KnownFailures
from conform._run.worker import Worker, WorkerSpec
from conform._triage.mismatches import mismatch_rows
from conform._triage.reproducer import reproducer_files
from conform.case import Case
from conform.errors import Unavailable
from conform.journal import Plan, Result, Validation

_HEALTH_TRIES = 3
_MOST_TIMEOUTS_BEFORE_A_PASS = 20
_ONE_AT_A_TIME_BYTES = 1 << 30
_huge_case = threading.Lock()

_Outcome = TypeVar("_Outcome", bound=Swept | Checked)


class Lane(Protocol):
    """One thread calls a lane at a time. Only `abort` may come from another."""

    def describe(self) -> tuple[dict[str, str], bool]:
        """Open the backend. Its environment, and whether it is simulated."""

    def begin(self, plan: Plan) -> None: ...
    def check(self, case: Case) -> Checked: ...
    def sweep(self, case: Case, start: int, stop: int) -> Swept | Checked: ...
    def conclude(self, case: Case, parts: Sequence[Swept | Checked]) -> Checked: ...
    def abort(self) -> None: ...
    def close(self) -> None: ...


class LocalLane:
    def __init__(
        self,
        spec: WorkerSpec,
        device: str | None = None,
        second: str | None = None,
        dump_mismatches: bool = False,
    ) -> None:
        self._dump_mismatches = dump_mismatches
        self._own_options = {} if device is None else {"device": device}
        self._worker = Worker(
            dataclasses.replace(spec, options={**spec.options, **self._own_options})
        )
        self._second = (
            Worker(dataclasses.replace(spec, backend=second, options={})) if second else None
        )
        self._special: Worker | None = None  # for a case with options of its own
        self._canary: Case | None = None  # the smallest case that has passed here
        self._timeouts = 0

    def describe(self) -> tuple[dict[str, str], bool]:
        environment, simulated = self._worker.ask("describe")
        if self._second:
            theirs, second_simulated = self._second.ask("describe")
            facts = {key: theirs[key] for key in ("version", "chip", "device") if key in theirs}
            facts |= {"simulated": "true"} if second_simulated else {}
            environment |= {f"second {key}": value for key, value in facts.items()}
        return environment, simulated

    def begin(self, plan: Plan) -> None:
        self._plan, self._request, self._known = plan, plan.request, KnownFailures(plan)

    def check(self, case: Case) -> Checked:
        with _huge_case if case.program.nbytes > _ONE_AT_A_TIME_BYTES else nullcontext():
            checked = self._attempt(case, lambda worker: check(worker, case, self._request))
            return self._finish(case, checked)

    def sweep(self, case: Case, start: int, stop: int) -> Swept | Checked:
        return self._attempt(
            case, lambda worker: sweep_range(worker, case, self._request, start, stop)
        )

    def conclude(self, case: Case, parts: Sequence[Swept | Checked]) -> Checked:
        refusals = [part for part in parts if isinstance(part, Checked)]
        if refusals:
            return self._finish(
                case, min(refusals, key=lambda part: part.result.outcome == "unsupported")
            )
        swept = [part for part in parts if isinstance(part, Swept)]
        return self._finish(case, conclude_sweep(case, swept, self._request))

    def abort(self) -> None:
        for worker in filter(None, (self._worker, self._second, self._special)):
            worker.abort()

    def close(self) -> None:
        for worker in filter(None, (self._worker, self._second, self._special)):
            worker.close()

    def _options(self, case: Case) -> Mapping[str, str]:
        return case.options.get(self._request.backend, {})

    def _worker_for(self, case: Case) -> Worker:
        spec = self._worker.spec
        options = {**spec.options, **self._options(case), **self._own_options}
        if options == spec.options:
            return self._worker
        if self._special is None or self._special.spec.options != options:
            if self._special:
                self._special.close()
            self._special = Worker(dataclasses.replace(spec, options=options))
        return self._special

    def _attempt(self, case: Case, work: Callable[[Worker], _Outcome]) -> _Outcome | Checked:
        """Do the work; after a crash, once more in a process that nothing else has touched."""
        worker = self._worker_for(case)
        first = work(worker)
        if isinstance(first, Swept) or first.result.outcome == "unsupported":
            return first
        assert isinstance(first, Checked)
        result = first.result
        if result.outcome == "pass":
            self._remember(case, worker)
        elif result.stage != "compile":
            self._check_health(result)
        if result.stage == "crash":
            worker.close()
            second = work(worker)
            outcome = (
                second.result.stage or second.result.outcome
                if isinstance(second, Checked)
                else "pass"
            )
            if outcome != "crash":
                result.outcome, result.stage, result.cause, result.flaky = (
                    "fail",
                    "result",
                    "flaky",
                    True,
                )
                result.diagnosis = (
                    f"flaky: {result.diagnosis}; alone in a fresh worker it gave: {outcome}"
                )
        return first

    def _remember(self, case: Case, worker: Worker) -> None:
        smaller = self._canary is None or 0 < case.program.nbytes < self._canary.program.nbytes
        if smaller and worker is self._worker and self._request.mode != "compile":
            self._canary = case

    def _check_health(self, result: Result) -> None:
        """Raise `Unavailable` if the device itself, and not the case, is what failed."""
        if self._canary is None:
            self._timeouts += result.stage == "timeout"
            if self._timeouts > _MOST_TIMEOUTS_BEFORE_A_PASS:
                raise Unavailable(
                    f"the device hangs: {self._timeouts} timeouts, and nothing has passed"
                )
            return
        for _ in range(_HEALTH_TRIES):
            again = check(self._worker, self._canary, self._request).result
            if again.outcome == "pass":
                return
            self._worker.close()
        raise Unavailable(
            f"the device was lost at {result.id}: {again.id} passed before, and now fails in a "
            f"fresh worker: {again.diagnosis}"
        )

    def _finish(self, case: Case, checked: Checked) -> Checked:
        result = checked.result
        result.options = {**self._options(case), **self._own_options}
        if self._second and result.outcome != "unsupported":
            result.validation = _validation(
                result, check(self._second, case, self._request).result, self._second
            )
        self._known.settle(result)
        files = {}
        if result.outcome in ("fail", "error"):
            files = reproducer_files(self._worker_for(case), case, checked, self._plan)
            if self._dump_mismatches and result.mismatches:
                files["mismatches.csv"] = "".join(mismatch_rows(checked)).encode()
        return Checked(result, checked.recorded, files=files)


def _validation(own: Result, other: Result, second: Worker) -> Validation:
    if other.outcome in ("unsupported", "error"):
        finding = f"the second device gave no result: {other.diagnosis}"
    elif own.outcome != "pass":
        finding = "this device is wrong" if other.outcome == "pass" else "both are wrong"
    elif other.outcome != "pass":
        finding = "the second device is wrong"
    else:
        finding = "they agree" if own.digest == other.digest else "they differ, within the rule"
    return Validation(second.spec.backend, other.outcome, finding)
