"""One run, from opening the backend to the reports."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from conform._plan.registry import Plugins, load_plugins
from conform._plan.selection import shard_places
from conform._run import folder
from conform._run.case_source import Cases, CaseSource
from conform._run.cases.sweeps import sweep_ranges
from conform._run.cases.whole import Checked
from conform._run.devices import check_on_each
from conform._run.judge import JudgeSpec, Triage
from conform._run.plans import new_plan, plan_difference
from conform._run.pool import Resources, Teams, open_lanes, worker_spec
from conform._run.precompile import compiling_ahead
from conform._run.scheduler import Scheduler
from conform._run.stopping import FirstFailure, stop_reason
from conform.case import Case
from conform.errors import ExitCode, Unavailable, UsageError
from conform.expectations import read_known
from conform.journal import End, Plan, Request, Result, Run, Start
from conform.known_failures import NOT_RUN, KnownFailures

_MAX_TIMEOUTS_BEFORE_A_PASS = 20


class Session:
    """Schedules the cases and writes the journal. The caller holds the lock on `out`."""

    def __init__(
        self,
        request: Request,
        resources: Resources,
        triage: Triage,
        out: Path,
        resume: bool = False,
    ) -> None:
        self._request, self._resources, self._triage = request, resources, triage
        self._out, self._resume = out, resume
        self._plugins = load_plugins(request.plugins)
        self._backend = self._plugins.backends[request.backend]
        self._timeouts, self._has_passed = 0, False
        self._observe: Callable[[Result], None] = lambda _: None

    def run(self, cases: Cases) -> ExitCode:
        """Run the request's shard of the cases, and write the reports.

        `cases` is emptied in between, so that a large run's reports reuse its memory.
        """
        own, total = list(cases.by_id.values()), len(cases.by_id)
        places = shard_places(own, *self._request.shard) if self._request.shard else []
        own = [own[place] for place in places] if self._request.shard else own
        tasks = sum(len(self._ranges(case)) or 1 for case in own)
        if self._resources.devices and any(case.batches for case in own):
            tasks = sys.maxsize  # each device runs those cases

        def unfinished(done: set[str]) -> list[list[Case]]:
            return [[case for case in own if case.id not in done]]

        ids = [case.id for case in own]
        with self._run(cases, tasks, unfinished, cases=ids, places=places, total=total) as stopped:
            own.clear()
            cases.by_id.clear()
            return write_reports(self._plugins, self._out, stopped)

    def run_batches(
        self,
        source: CaseSource,
        batches: Iterable[Sequence[Case]],
        observe: Callable[[Result], None],
    ) -> ExitCode:
        """Run cases that are not known beforehand. Each batch is drawn when the last has ended."""
        self._observe = observe
        with self._run(source, sys.maxsize, lambda _: batches, cases=[]) as stopped:
            return write_reports(self._plugins, self._out, stopped)

    def record(
        self,
        environment: dict[str, str],
        simulated: bool,
        result: Result,
        reproducer: Callable[[Plan], dict[str, bytes]],
    ) -> ExitCode:
        """Make a run of one result that needed more than one backend, and write the reports."""
        plan = new_plan(self._request, environment, simulated, cases=[result.id])
        self._begin(plan)
        self._plugins.hook.conform_run_started(plan=plan, done=0)
        KnownFailures(plan).settle(result)
        self._journal.write(Start(result.id))
        with suppress(FirstFailure):
            self.finished(Checked(result, files=reproducer(plan) if result.is_unexpected else {}))
        return write_reports(self._plugins, self._out, self._end(result.seconds, ""))

    @property
    def out(self) -> Path:
        return self._out

    def started(self, case: Case) -> None:
        self._journal.write(Start(case.id))

    def finished(self, checked: Checked) -> None:
        result = checked.result
        self._has_passed |= result.outcome in ("pass", "xpass")
        self._timeouts += result.stage == "timeout" and result.cause != NOT_RUN
        if self._timeouts > _MAX_TIMEOUTS_BEFORE_A_PASS and not self._has_passed:
            raise Unavailable(
                f"the device hangs: {self._timeouts} timeouts, and nothing has passed"
            )
        if checked.files:
            result.reproducer = folder.write_reproducer(self._out, result.id, checked.files)
        self._journal.write(*([checked.recorded] if checked.recorded else []), result)
        self._plugins.hook.conform_case_finished(result=result)
        self._observe(result)
        if self._resources.exitfirst and result.is_unexpected:
            raise FirstFailure

    @contextmanager
    def _run(
        self,
        source: CaseSource,
        tasks: int,
        batches: Callable[[set[str]], Iterable[Sequence[Case]]],
        **listing: Any,
    ) -> Iterator[str]:
        """Fill the journal, and yield why the run stopped early, if it did.

        The workers exit meanwhile, since a stack such as torch takes half a second to.
        """
        began, stopped = time.perf_counter(), ""
        request, resources = self._request, self._resources
        spec = JudgeSpec(request, source, self._triage, worker_spec(request, resources))
        with terminating_as_interrupt(), ExitStack() as stack:
            teams, environment, simulated = stack.enter_context(open_lanes(spec, resources, tasks))
            plan = new_plan(request, environment, simulated, **listing)
            done = self._begin(plan)
            try:
                self._plugins.hook.conform_run_started(plan=plan, done=len(done))
                self._work(teams, plan, batches(done))
            except (Exception, KeyboardInterrupt) as error:
                stopped = stop_reason(error)
                for lane in (lane for team in teams for lane in team):
                    lane.abort()
            stopped = self._end(time.perf_counter() - began, stopped)
            closing = threading.Thread(target=stack.pop_all().close, daemon=True)
        closing.start()
        try:
            yield stopped
        finally:
            closing.join()

    def _end(self, seconds: float, stopped: str) -> str:
        """Close the journal. Returns why the run stopped early, if it did."""
        try:
            self._journal.write(End(seconds, stopped))
        except OSError as error:
            stopped = stopped or stop_reason(error)
        self._journal.close()
        return stopped

    def _begin(self, plan: Plan) -> set[str]:
        """Open the journal. Returns the ids of the cases that have results in it."""
        if self._resume and folder.holds_run(self._out):
            earlier = Run.read(self._out)
            if difference := plan_difference(earlier.plan, plan):
                raise UsageError(f"cannot resume {self._out}: {difference}")
            self._journal = folder.JournalWriter(self._out)
            return {result.id for result in earlier.results}
        if self._resume:
            folder.clear(self._out, overwrite=False)
        self._journal = folder.JournalWriter(self._out)
        self._journal.write(plan)
        return set()

    def _work(self, teams: Teams, plan: Plan, batches: Iterable[Sequence[Case]]) -> None:
        without_cases = msgspec.structs.replace(plan, cases=[], places=[])
        for lane in (lane for team in teams for lane in team):
            lane.begin(without_cases)
        # A case that is known to break its worker takes long, since each restart does.
        shares = self._backend.accelerator and len(teams) > 1
        known = read_known(self._request.backend).expectations if shares else []
        breaking = {case for entry in known if not entry.run for case in entry.cases}
        scheduler = Scheduler(teams, self, self._resources.exitfirst, breaking)
        on_each = [team[0] for team in teams[: len({team[0].device for team in teams})]]
        for cases in batches:
            with compiling_ahead(self._request, self._resources, cases, len(teams)):
                compared = [case for case in cases if case.batches] * (len(on_each) > 1)
                scheduler.run([x for x in cases if not (compared and x.batches)], self._ranges)
                for case in compared:
                    self.started(case)
                    self.finished(check_on_each(on_each, case, plan))

    def _ranges(self, case: Case) -> list[tuple[int, int]]:
        if not case.sweep or self._request.mode == "compile":
            return []
        return sweep_ranges(case, self._backend.accelerator)


def write_reports(plugins: Plugins, out: Path, stopped: str = "") -> ExitCode:
    """Every report, from the journal. `stopped` is for a reason that could not be written there."""
    run = Run.read(out)
    if stopped:
        run = replace(run, stopped=stopped)
    try:
        plugins.hook.conform_report(run=run, folder=out)
    except OSError as error:
        lost = f"the reports could not be written ({error.strerror}); the journal is in {out}"
        raise Unavailable("; ".join(filter(None, (stopped, lost)))) from None
    return run.exit_code


@contextmanager
def terminating_as_interrupt() -> Iterator[None]:
    """CI cancels a job with SIGTERM, and that too should leave reports."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
