"""Keeps every lane busy: a thread a lane, with sweeps split into ranges."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from conform._run.cases.sweeps import Swept, drop_distrusted
from conform._run.cases.whole import Checked
from conform._run.host import case_bytes
from conform._run.judge_client import Lane
from conform._run.pool import Teams
from conform._run.threads import in_parallel, stretches
from conform.case import Case
from conform.journal import Result

_SLOW_CASE_BYTES, _LARGE_CASE_BYTES = 16 << 20, 512 << 20
# A larger case may be made on the device, and only a judge can tell.
_ASKED_CASE_BYTES = 128 << 20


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
    # A fault of the device between these two times may have reached the case.
    since: float = math.inf
    until: float = math.inf


_Task = tuple[_Job, tuple[int, int] | None]


class Scheduler:
    """Slow cases go first, the largest first, so that a run does not end with one lane busy.

    Of the others, each worker has a stretch of the plan, and an idle one takes the far half of the
    longest. Neighbouring cases share programs, so this compiles each program on one worker only.
    """

    def __init__(self, teams: Teams, recorder: Recorder, exitfirst: bool = False) -> None:
        self._teams, self._recorder, self._exitfirst = teams, recorder, exitfirst
        self._lanes = [lane for team in teams for lane in team]
        self._lock = threading.Lock()
        self._large: deque[_Task] = deque()
        self._slow: deque[_Task] = deque()
        self._stretches: list[deque[_Task]] = []
        self._again: list[_Task] = []  # ranges whose screen proved unsound in another range
        self._doubtful: list[tuple[_Job, Lane, Checked]] = []  # results with `rerun`
        self._faults: list[tuple[_Job, Result]] = []  # that may have reset a device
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
            self._settle_doubts()
            left = (task for queue in (self._large, self._slow, *self._stretches) for task in queue)
            tasks, self._again = [*self._again, *left], []

    def _run_tasks(self, tasks: Sequence[_Task]) -> None:
        slow = sorted(filter(_is_slow, tasks), key=_count_bytes, reverse=True)
        self._large = deque(task for task in slow if _count_bytes(task) > _LARGE_CASE_BYTES)
        self._slow = deque(slow[len(self._large) :])
        quick = [task for task in tasks if not _is_slow(task)]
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
            checked = self._sweep(lane, job, span) if span else _check(lane, job.case)
            with self._lock:
                if checked and not self._stopped:
                    job.until = time.monotonic()
                    if checked.result.outcome == "pass":
                        self._healthy[id(lane)] = began
                    self._note(job, lane, checked)

    def _take(self, own: deque[_Task], queues: Sequence[deque[_Task]]) -> _Task | None:
        with self._lock:
            if self._stopped or (self._exitfirst and self._doubtful):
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
        if checked.rerun:
            self._doubtful.append((job, lane, checked))
            return
        if checked.broke_worker:
            self._faults.append((job, checked.result))
        self._recorder.finished(checked)

    def _settle_doubts(self) -> None:
        """Record each result that a neighbour cannot have caused, and run the other cases again.

        For that, the other workers end, and so give back all their memory.
        """
        reruns: dict[str | None, list[tuple[_Job, Lane, str]]] = {}
        for job, lane, checked in self._doubtful:
            culprit = self._find_culprit(job, checked.result)
            if culprit or checked.rerun == "always":
                device = checked.result.options.get("device")
                reruns.setdefault(device, []).append((job, lane, culprit))
            else:
                self._recorder.finished(checked)
        self._doubtful = []
        if reruns:
            in_parallel([lane.close for lane in self._lanes])
        for on_device in reruns.values():
            lane = on_device[0][1]
            with lane.alone():
                for job, _, culprit in on_device:
                    checked = _check(lane, job.case)
                    if culprit and checked.result.outcome == "pass":
                        note = f"it ran again, since {culprit} may have broken the device"
                        notes = filter(None, (checked.result.diagnosis, note))
                        checked.result.diagnosis = "; ".join(notes)
                    self._recorder.finished(checked)

    def _find_culprit(self, job: _Job, result: Result) -> str:
        """Return the id of a case that may have broken this one's device while it ran, if any."""
        for other, fault in self._faults:
            same_device = fault.options.get("device") == result.options.get("device")
            if same_device and other.since < job.until and job.since < other.until:
                return fault.id
        return ""


def _check(lane: Lane, case: Case) -> Checked:
    is_large = case.program.nbytes > _ASKED_CASE_BYTES
    nbytes = lane.call("count_host_bytes", case.id) if is_large else case_bytes(case)
    checked: Checked = lane.call("check", case.id, nbytes=nbytes)
    return checked


def _count_bytes(task: _Task) -> int:
    return task[0].case.program.nbytes


def _is_slow(task: _Task) -> bool:
    return task[1] is None and bool(task[0].case.members or _count_bytes(task) > _SLOW_CASE_BYTES)
