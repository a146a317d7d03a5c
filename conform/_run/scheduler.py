"""Keeps every lane busy: a thread a lane, with sweeps split into ranges."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from conform._run.cases.sweeps import Swept, drop_distrusted
from conform._run.cases.whole import Checked
from conform._run.judge_client import Lane, check_on
from conform._run.neighbours import Trouble, settle
from conform._run.pool import Teams
from conform._run.threads import in_parallel, stretches
from conform.case import Case

_SLOW_CASE_BYTES, _LARGE_CASE_BYTES = 16 << 20, 512 << 20


class Recorder(Protocol):
    def started(self, case: Case) -> None: ...
    def finished(self, checked: Checked) -> None: ...


@dataclass
class _Job:
    case: Case
    ranges_left: int
    started: bool = False
    screen: bool = True
    parts: list[Swept | Checked] = field(default_factory=list)
    since: float = math.inf  # a fault of the device after this time may have reached the case


_Task = tuple[_Job, tuple[int, int] | None]


class Scheduler:
    """Slow cases go first, the largest first, so that a run does not end with one lane busy.

    Of the others, each worker has a stretch of the plan, and an idle one takes the far half of the
    longest. Neighbouring cases share programs, so this compiles each program on one worker only.
    """

    def __init__(
        self, teams: Teams, recorder: Recorder, exitfirst: bool = False, first: Collection[str] = ()
    ) -> None:
        """`first` has the ids of cases that are slow whatever their size."""
        self._first = first
        self._teams, self._recorder, self._exitfirst = teams, recorder, exitfirst
        self._lanes = [lane for team in teams for lane in team]
        self._lock = threading.Lock()
        self._large: deque[_Task] = deque()
        self._slow: deque[_Task] = deque()
        self._stretches: list[deque[_Task]] = []
        self._again: list[_Task] = []  # ranges whose screen proved unsound in another range
        self._troubles: list[Trouble] = []
        # For each lane, when its latest case that passed began.
        self._healthy = dict.fromkeys(map(id, self._lanes), 0.0)
        self._stopped = False

    def run(
        self, cases: Sequence[Case], ranges_of: Callable[[Case], list[tuple[int, int]]]
    ) -> None:
        tasks: list[_Task] = []
        for case in cases:
            ranges = ranges_of(case)
            job = _Job(case, len(ranges))
            tasks += [(job, one) for one in ranges] or [(job, None)]
        while tasks:
            self._run_tasks(tasks)
            for checked in settle(self._troubles, self._lanes):
                self._recorder.finished(checked)
            left = (task for queue in (self._large, self._slow, *self._stretches) for task in queue)
            tasks, self._again = [*self._again, *left], []

    def _run_tasks(self, tasks: Sequence[_Task]) -> None:
        # A run that waits for its first failure keeps the plan's order.
        is_slow = (lambda _: False) if self._exitfirst else _is_slow
        slow = sorted(filter(is_slow, tasks), key=_count_bytes, reverse=True)
        self._large = deque(task for task in slow if _count_bytes(task) > _LARGE_CASE_BYTES)
        self._slow = deque(
            sorted(slow[len(self._large) :], key=lambda task: task[0].case.id not in self._first)
        )
        quick = [task for task in tasks if not is_slow(task)]
        self._stretches = list(map(deque, stretches(quick, len(self._teams))))
        servers: list[Callable[[], None]] = []
        for team, own in zip(self._teams, self._stretches, strict=True):
            for place, lane in enumerate(team):
                if place % 4 == 3:  # it feeds the worker while the team judges slow cases
                    queues = own, self._slow, self._large
                elif len(servers) % 4:  # large cases wait for memory, so most lanes leave them
                    queues = self._slow, own, self._large
                else:
                    queues = self._large, self._slow, own
                servers.append(partial(self._serve, lane, own, queues))
        try:
            in_parallel(servers)
        except BaseException:
            # What the lanes report from now on comes from being killed, so none of it is recorded.
            with self._lock:
                self._stopped = True
            raise

    def _serve(self, lane: Lane, own: deque[_Task], queues: Sequence[deque[_Task]]) -> None:
        while task := self._take(own, queues):
            (job, span), began = task, time.monotonic()
            job.since = min(job.since, self._healthy[id(lane)])
            checked = self._sweep(lane, job, span) if span else check_on(lane, job.case)
            with self._lock:
                if checked and not self._stopped:
                    if checked.result.outcome == "pass":
                        self._healthy[id(lane)] = began
                    self._note(job, lane, checked)

    def _take(self, own: deque[_Task], queues: Sequence[deque[_Task]]) -> _Task | None:
        with self._lock:
            if self._stopped or (self._exitfirst and any(x.is_open for x in self._troubles)):
                return None
            for queue in queues:
                if queue is own and not own:
                    longest = max(self._stretches, key=len)
                    own.extendleft([longest.pop() for _ in range((len(longest) + 1) // 2)])
                if queue:
                    job, span = queue.popleft()
                    if not job.started:
                        job.started = True
                        self._recorder.started(job.case)
                    return job, span
            return None

    def _sweep(self, lane: Lane, job: _Job, span: tuple[int, int]) -> Checked | None:
        """The case's result, if this was its last range."""
        if not any(isinstance(part, Checked) for part in job.parts):
            job.parts.append(lane.call("sweep", job.case.id, *span, job.screen))
        with self._lock:
            job.ranges_left -= 1
            if job.ranges_left:
                return None
            if ranges := drop_distrusted(job.parts):
                job.ranges_left, job.screen = len(ranges), False
                self._again += [(job, one) for one in ranges]
                return None
        parts, job.parts = job.parts, []
        checked: Checked = lane.call("conclude", job.case.id, parts)
        return checked

    def _note(self, job: _Job, lane: Lane, checked: Checked) -> None:
        if checked.rerun or checked.breaks:
            self._troubles.append(Trouble(job.case, lane, checked, (job.since, time.monotonic())))
        if not checked.rerun:
            self._recorder.finished(checked)


def _count_bytes(task: _Task) -> int:
    return task[0].case.program.nbytes


def _is_slow(task: _Task) -> bool:
    return task[1] is None and bool(task[0].case.members or _count_bytes(task) > _SLOW_CASE_BYTES)
