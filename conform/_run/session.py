"""One run, from opening the backend to the reports."""

import signal
import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits

from conform._plan.registry import Plugins, load_plugins
from conform._plan.selection import shard_places
from conform._run import folder
from conform._run.ahead import compiling_ahead
from conform._run.check import Checked, sweep_ranges
from conform._run.lane import Lane
from conform._run.lanes import Resources, cores, open_lanes
from conform._run.plans import new_plan, plan_difference
from conform._run.scheduler import Scheduler
from conform.case import Case
from conform.errors import ExitCode, Unavailable, UsageError, one_line
from conform.journal import End, Plan, Request, Run, Start


class Session:
    def __init__(
        self, request: Request, resources: Resources, out: Path, resume: bool = False
    ) -> None:
        self._request, self._resources, self._out, self._resume = request, resources, out, resume
        self._plugins = load_plugins(request.plugins)
        self._backend = self._plugins.backends[request.backend]

    def run(self, cases: list[Case]) -> ExitCode:
        """Run the request's shard of the cases, and write the reports.

        The list is emptied in between, so that a large run's reports reuse its memory.
        """
        places = shard_places(cases, *self._request.shard) if self._request.shard else []
        own = [cases[place] for place in places] if self._request.shard else cases
        tasks = sum(len(self._ranges(case)) or 1 for case in own)

        def unfinished(done: set[str]) -> list[list[Case]]:
            return [[case for case in own if case.id not in done]]

        stopped = self._run(
            tasks, unfinished, cases=[case.id for case in own], places=places, total=len(cases)
        )
        cases.clear()
        return write_reports(self._plugins, self._out, stopped)

    def run_batches(self, batches: Iterable[Sequence[Case]]) -> ExitCode:
        """Run cases that are not known beforehand. Each batch is drawn when the last has ended."""
        stopped = self._run(None, lambda _: batches, cases=[])
        return write_reports(self._plugins, self._out, stopped)

    def started(self, case: Case) -> None:
        self._journal.write(Start(case.id))

    def finished(self, checked: Checked) -> None:
        result = checked.result
        if checked.files:
            result.reproducer = folder.write_reproducer(self._out, result.id, checked.files)
        self._journal.write(*([checked.recorded] if checked.recorded else []), result)
        self._plugins.hook.conform_case_finished(result=result)

    def _run(
        self,
        tasks: int | None,
        batches: Callable[[set[str]], Iterable[Sequence[Case]]],
        **listing: Any,
    ) -> str:
        """Fill the journal. Why the run stopped early, if it did."""
        began, stopped = time.perf_counter(), ""
        with (
            _terminating_as_interrupt(),
            open_lanes(self._request, self._resources, tasks) as opened,
        ):
            lanes, environment, simulated = opened
            plan = new_plan(self._request, environment, simulated, **listing)
            done = self._begin(plan)
            try:
                self._plugins.hook.conform_run_started(plan=plan, done=len(done))
                self._work(lanes, plan, batches(done))
            except (Exception, KeyboardInterrupt) as error:
                stopped = _reason(error)
                for lane in lanes:
                    lane.abort()
            try:
                self._journal.write(End(time.perf_counter() - began, stopped))
            except OSError as error:
                stopped = stopped or _reason(error)
            self._journal.close()
        return stopped

    def _begin(self, plan: Plan) -> set[str]:
        """Open the journal. The ids of the cases that have results in it."""
        if self._resume and folder.holds_run(self._out):
            earlier = Run.read(self._out)
            if difference := plan_difference(earlier.plan, plan):
                raise UsageError(f"cannot resume {self._out}: {difference}")
            self._journal = folder.JournalWriter(self._out)
            return {result.id for result in earlier.results}
        folder.claim(self._out, overwrite=False)
        self._journal = folder.JournalWriter(self._out)
        self._journal.write(plan)
        return set()

    def _work(self, lanes: Sequence[Lane], plan: Plan, batches: Iterable[Sequence[Case]]) -> None:
        for lane in lanes:
            lane.begin(plan)
        scheduler = Scheduler(lanes, self)
        # Every lane judges, and BLAS threads that wait for work would spin on the workers' cores.
        with threadpool_limits(max(cores() // len(lanes), 1)):
            for cases in batches:
                with compiling_ahead(self._request, self._resources, cases, len(lanes)):
                    scheduler.run(cases, self._ranges)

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


def _reason(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return "interrupted"
    if isinstance(error, Unavailable | UsageError):
        return str(error)
    if not isinstance(error, OSError):
        traceback.print_exception(error)
    return f"the runner broke: {one_line(error)}"


@contextmanager
def _terminating_as_interrupt() -> Iterator[None]:
    """CI cancels a job with SIGTERM, and that too should leave reports."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
