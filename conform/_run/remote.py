"""What runs inside a Dask worker: it keeps a lane warm for each of its threads or GPUs."""

import itertools
import threading
from dataclasses import dataclass, replace
from typing import Any

from conform._run import host
from conform._run.judge import JudgeSpec
from conform._run.judge_client import LocalLane
from conform._run.worker.client import Worker, WorkerSpec
from conform.errors import Unavailable
from conform.journal import Plan

# A runner that was killed cannot release its lanes, so an idle one ends its processes itself.
_IDLE_SECONDS = 20


@dataclass(frozen=True, eq=False)
class Job:
    key: str
    spec: JudgeSpec
    accelerator: bool
    plan: Plan | None = None


@dataclass
class _Slot:
    lane: LocalLane
    busy: threading.Lock
    idler: threading.Timer | None = None

    def rest(self) -> None:
        with self.busy:
            self.lane.close()


_slots: dict[str, list[_Slot]] = {}
_lock = threading.Lock()


@dataclass(frozen=True)
class Call:
    job: Job
    method: str
    args: tuple[Any, ...]
    nbytes: int

    def run(self) -> Any:
        slot = _take_slot(self.job)
        try:
            if self.job.plan:
                slot.lane.begin(self.job.plan)
            return slot.lane.call(self.method, *self.args, nbytes=self.nbytes)
        finally:
            slot.idler = threading.Timer(_IDLE_SECONDS, slot.rest)
            slot.idler.daemon = True
            slot.idler.start()
            slot.busy.release()


def release(key: str) -> None:
    with _lock:
        slots = _slots.pop(key, [])
    for slot in slots:
        slot.lane.abort()


def _take_slot(job: Job) -> _Slot:
    with _lock:
        if job.key not in _slots:
            _slots[job.key] = [_Slot(lane, threading.Lock()) for lane in _lanes(job)]
        slots = _slots[job.key]
    # Dask runs no more calls than there are slots: one is free, or is just being closed.
    slot = next(slot for slot in itertools.cycle(slots) if slot.busy.acquire(timeout=0.001))
    if slot.idler:
        slot.idler.cancel()
    return slot


def _lanes(job: Job) -> list[LocalLane]:
    from distributed import get_worker

    state = get_worker().state
    gpus = int(state.total_resources.get("GPU", 0)) if job.accelerator else 0
    devices = _devices(job.spec.worker, gpus) if gpus > 1 else [None] * (gpus or state.nthreads)
    budget = host.MemoryBudget(host.memory() - len(devices) * host.LANE_BYTES)
    threads = max(host.cores() // len(devices), 1) if gpus else 1
    return [LocalLane(replace(job.spec, device=one, threads=threads), budget) for one in devices]


def _devices(spec: WorkerSpec, count: int) -> list[Any]:
    with Worker(spec) as worker:
        devices = list(worker.ask("devices"))
    if len(devices) < count:
        raise Unavailable(f"a Dask worker offers GPU={count}, and has {len(devices)} devices")
    return devices[:count]
