"""Keeps every lane busy: a thread a lane, with sweeps split into ranges."""

import threading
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

_SLOW_CASE_BYTES = 16 << 20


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


_Task = tuple[_Job, tuple[int, int] | None]


def _is_slow(task: _Task) -> bool:
    return task[0].case.program.nbytes > _SLOW_CASE_BYTES


class Scheduler:
    """Each worker has a stretch of the plan. An idle one takes the far half of the longest.

    Neighbouring cases share programs, so this compiles each program on one worker only.
    """

    def __init__(self, teams: Teams, recorder: Recorder) -> None:
        self._teams, self._recorder = teams, recorder
        self._lock = threading.Lock()
        self._queues: list[deque[_Task]] = []
        self._again: list[_Task] = []  # ranges whose screen proved unsound in another range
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
            tasks, self._again = self._again, []

    def _run_tasks(self, tasks: Sequence[_Task]) -> None:
        # A slow case goes first, so that the run does not end with one lane busy.
        self._queues = [
            deque(sorted(stretch, key=_is_slow, reverse=True))
            for stretch in stretches(tasks, len(self._teams))
        ]
        try:
            in_parallel(
                [
                    partial(self._serve, lane, queue, feeds_device=place % 4 == 3)
                    for team, queue in zip(self._teams, self._queues, strict=True)
                    for place, lane in enumerate(team)
                ]
            )
        except BaseException:
            # What the lanes report from now on comes from being killed, so none of it is recorded.
            with self._lock:
                self._stopped = True
            raise

    def _serve(self, lane: Lane, own: deque[_Task], feeds_device: bool) -> None:
        """A lane that `feeds_device` takes quick cases while the others judge slow ones."""
        while task := self._take(own, feeds_device):
            job, span = task
            if span is None:
                checked = lane.call("check", job.case.id, nbytes=case_bytes(job.case))
            else:
                checked = self._sweep(lane, job, span)
            with self._lock:
                if checked and not self._stopped:
                    self._recorder.finished(checked)

    def _take(self, own: deque[_Task], feeds_device: bool) -> _Task | None:
        with self._lock:
            if not own:
                longest = max(self._queues, key=len)
                own.extendleft([longest.pop() for _ in range((len(longest) + 1) // 2)])
            if self._stopped or not own:
                return None
            job, span = own.pop() if feeds_device and _is_slow(own[0]) else own.popleft()
            if not job.started:
                job.started = True
                self._recorder.started(job.case)
            return job, span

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
