"""What runs inside a Dask worker: it plans the run for itself, and keeps its lanes warm."""

import itertools
import threading
from dataclasses import dataclass
from typing import Any

from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._run.lane import LocalLane
from conform._run.worker import Worker, WorkerSpec
from conform.case import Case
from conform.errors import Unavailable
from conform.journal import Plan

# A runner that was killed cannot release its lanes, so an idle one ends its subprocess itself.
_IDLE_SECONDS = 20


@dataclass(frozen=True, eq=False)
class Job:
    key: str
    spec: WorkerSpec
    second: str | None
    accelerator: bool
    plan: Plan | None = None


@dataclass
class _Slot:
    lane: LocalLane
    busy: threading.Lock
    begun: bool = False
    idler: threading.Timer | None = None

    def rest(self) -> None:
        with self.busy:
            self.lane.close()


_slots: dict[str, list[_Slot]] = {}
_cases: dict[str, dict[str, Case]] = {}
_lock = threading.Lock()


@dataclass(frozen=True)
class Call:
    job: Job
    method: str
    case_id: str | None
    args: tuple[Any, ...]

    def run(self) -> Any:
        slot = _take_slot(self.job)
        try:
            if self.job.plan is None or self.case_id is None:
                return slot.lane.describe()
            if not slot.begun:
                _begin(slot, self.job.plan)
            case = _planned(self.job.key, self.job.plan)[self.case_id]
            return getattr(slot.lane, self.method)(case, *self.args)
        finally:
            slot.idler = threading.Timer(_IDLE_SECONDS, slot.rest)
            slot.idler.daemon = True
            slot.idler.start()
            slot.busy.release()


def release(key: str) -> None:
    with _lock:
        slots = _slots.pop(key, [])
        _cases.pop(key, None)
    for slot in slots:
        slot.lane.abort()


def _take_slot(job: Job) -> _Slot:
    from distributed import get_worker

    state = get_worker().state
    gpus = int(state.total_resources.get("GPU", 0)) if job.accelerator else 0
    with _lock:
        if job.key not in _slots:
            devices = _devices(job.spec, gpus) if gpus > 1 else [None] * (gpus or state.nthreads)
            lanes = [LocalLane(job.spec, device, job.second) for device in devices]
            _slots[job.key] = [_Slot(lane, threading.Lock()) for lane in lanes]
        slots = _slots[job.key]
    # Dask runs no more calls than there are slots: one is free, or is just being closed.
    slot = next(slot for slot in itertools.cycle(slots) if slot.busy.acquire(timeout=0.001))
    if slot.idler:
        slot.idler.cancel()
    return slot


def _devices(spec: WorkerSpec, count: int) -> list[Any]:
    with Worker(spec) as worker:
        devices = list(worker.ask("devices"))
    if len(devices) < count:
        raise Unavailable(f"a Dask worker offers GPU={count}, and has {len(devices)} devices")
    return devices[:count]


def _begin(slot: _Slot, plan: Plan) -> None:
    """A worker may join in mid-run, and must be what the journal says ran the cases."""
    if (found := slot.lane.describe()) != (plan.environment, plan.simulated):
        raise Unavailable(f"a Dask worker's environment is not the run's: {found[0]}")
    slot.lane.begin(plan)
    slot.begun = True


def _planned(key: str, plan: Plan) -> dict[str, Case]:
    request = plan.request
    with _lock:
        if key not in _cases:
            plugins = load_plugins(request.plugins)
            cases = select_cases(request.suites, request.level, request.patterns, plugins)
            _cases[key] = {case.id: case for case in cases}
        return _cases[key]
