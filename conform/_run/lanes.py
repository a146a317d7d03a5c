"""Opens a run's lanes: one a core, one a device, or one for each slot of a cluster."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from conform._plan.options import option_fields
from conform._plan.registry import load_plugins
from conform._run.lane import Lane, LocalLane
from conform._run.threads import in_parallel
from conform._run.worker import DEFAULT_TIMEOUT, StackError, Worker, WorkerSpec
from conform.errors import Unavailable, UsageError
from conform.journal import Request


@dataclass(frozen=True)
class Resources:
    """Where and how patiently a run works. None of it may change a verdict but a timeout."""

    jobs: int | None = None
    timeout: float = DEFAULT_TIMEOUT
    devices: tuple[str, ...] = ()  # or ("all",)
    scheduler: str | None = None
    dump_mismatches: bool = False


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def worker_spec(request: Request, resources: Resources) -> WorkerSpec:
    with_device = request.mode != "compile"
    plugins = tuple(request.plugins)
    return WorkerSpec(request.backend, request.options, plugins, resources.timeout, with_device)


@contextmanager
def open_lanes(
    request: Request, resources: Resources, tasks: int | None
) -> Iterator[tuple[Sequence[Lane], dict[str, str], bool]]:
    """The lanes, the environment that they share, and whether it is simulated."""
    with _make_lanes(request, resources) as made:
        lanes = made[: None if tasks is None else max(tasks, 1)]
        try:
            yield lanes, *_describe(lanes)
        except BaseException:
            for lane in lanes:
                lane.abort()
            raise
        in_parallel([lane.close for lane in lanes])


@contextmanager
def _make_lanes(request: Request, resources: Resources) -> Iterator[Sequence[Lane]]:
    spec = worker_spec(request, resources)
    backend = load_plugins(request.plugins).backends[request.backend]
    if resources.scheduler:
        from conform._run.cluster import cluster_lanes

        with cluster_lanes(resources.scheduler, spec, request, backend.accelerator) as lanes:
            yield lanes[: resources.jobs]
        return
    if resources.devices and "device" not in option_fields(backend):
        raise UsageError(
            f"--devices needs a backend with a `device` option; {backend.name} has none"
        )
    devices: Sequence[str | None] = _devices(spec, resources.devices) or [None]
    one_each = resources.devices or (backend.accelerator and spec.with_device)
    jobs = resources.jobs or (len(devices) if one_each else cores())
    if jobs < len(devices):
        raise UsageError(f"--jobs {jobs} is fewer than the {len(devices)} devices")
    yield [
        LocalLane(spec, devices[job % len(devices)], request.validate_on, resources.dump_mismatches)
        for job in range(jobs)
    ]


def _devices(spec: WorkerSpec, asked: tuple[str, ...]) -> list[str]:
    if asked != ("all",):
        return list(asked)
    with Worker(spec) as worker:
        return list(worker.ask("devices"))


def _describe(lanes: Sequence[Lane]) -> tuple[dict[str, str], bool]:
    try:
        first, *others = in_parallel([lane.describe for lane in lanes])
    except StackError as error:
        raise Unavailable(f"the backend could not describe itself: {error.message}") from None
    for other in others:
        if other != first:
            differing = dict(first[0].items() ^ other[0].items()) or {"simulated": ""}
            key = min(differing)
            raise UsageError(
                f"one report cannot speak for unlike devices: {key} is {first[0].get(key)} on one "
                f"and {other[0].get(key)} on another"
            )
    return first
