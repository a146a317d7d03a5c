"""Opens a run's lanes: one a core, several a GPU, or one for each slot of a cluster."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from conform._plan.options import option_fields
from conform._plan.registry import load_plugins
from conform._run import host
from conform._run.judge import JudgeSpec
from conform._run.judge_client import Lane, LocalLane
from conform._run.threads import in_parallel
from conform._run.worker.client import DEFAULT_TIMEOUT, StackError, Worker, WorkerSpec
from conform._run.worker.sharing import SharedWorker
from conform.backend import Backend, can_share
from conform.errors import Unavailable, UsageError
from conform.journal import Request

# More judges than this only wait for the worker that they share.
_MAX_JUDGES_A_WORKER = 16
# By default a GPU gets a worker for each so many bytes that both it and the host have.
_GPU_WORKER_BYTES = 4 << 30

# For each worker, the lanes of the judges that use it.
Teams: TypeAlias = Sequence[Sequence[Lane]]
_Description: TypeAlias = tuple[dict[str, str], bool]


@dataclass(frozen=True)
class Resources:
    """Where a run works, and when it stops. Only the timeout can change a case's result."""

    jobs: int | None = None
    timeout: float = DEFAULT_TIMEOUT
    devices: tuple[str, ...] = ()  # or ("all",)
    scheduler: str | None = None
    exitfirst: bool = False  # stop at the first unexpected failure


def worker_spec(request: Request, resources: Resources) -> WorkerSpec:
    with_device = request.mode != "compile"
    plugins = tuple(request.plugins)
    return WorkerSpec(request.backend, request.options, plugins, resources.timeout, with_device)


@contextmanager
def open_lanes(
    spec: JudgeSpec, resources: Resources, tasks: int
) -> Iterator[tuple[Teams, dict[str, str], bool]]:
    """The lanes, the environment that they share, and whether it is simulated."""
    backend = load_plugins(spec.request.plugins).backends[spec.request.backend]
    make = _cluster_teams if resources.scheduler else _local_teams
    with make(spec, resources, backend, max(tasks, 1)) as teams:
        # A further worker on one host's device is checked when it joins, so none waits for it.
        is_alike = not (resources.devices or resources.scheduler)
        firsts = [team[0] for team in teams[: 1 if is_alike else None]]
        with _aborting(teams):
            yield teams, *common_description([partial(x.call, "describe") for x in firsts])
        in_parallel([lane.close for team in teams for lane in team])


@contextmanager
def _cluster_teams(
    spec: JudgeSpec, resources: Resources, backend: type[Backend], tasks: int
) -> Iterator[Teams]:
    from conform._run.cluster import cluster_lanes

    assert resources.scheduler
    with cluster_lanes(resources.scheduler, spec, backend.accelerator) as lanes:
        yield [[lane] for lane in lanes[: resources.jobs][:tasks]]


@contextmanager
def _local_teams(
    spec: JudgeSpec, resources: Resources, backend: type[Backend], tasks: int
) -> Iterator[Teams]:
    devices: Sequence[str | None] = list_devices(backend, spec.worker, resources.devices) or [None]
    on_gpus = backend.accelerator and spec.worker.with_device
    jobs = resources.jobs or (len(devices) if on_gpus or resources.devices else host.most_lanes())
    if jobs < len(devices):
        raise UsageError(f"--jobs {jobs} is fewer than the {len(devices)} devices")
    # Such a judge has workers of its own for a second backend and for a case's options, and a GPU
    # may not have room for many. Windows cannot pass a pipe over a socket, or lock a file.
    plain = not (spec.request.validate_on or spec.cases.has_options or sys.platform == "win32")
    chooses = on_gpus and plain and not resources.jobs and can_share(backend)
    if chooses:
        jobs = max(min(host.cores(), host.memory() // _GPU_WORKER_BYTES), jobs)
    with ExitStack() as stack:
        locks = None
        if on_gpus and jobs > len(devices) and sys.platform != "win32":
            locks = Path(stack.enter_context(TemporaryDirectory(prefix="conform-")))
        most_judges = _MAX_JUDGES_A_WORKER if on_gpus and plain else 1
        start = partial(_start_teams, spec, devices, tasks, most_judges, locks)
        # Only a worker knows the device's memory. The others import the stack meanwhile.
        teams = start(jobs)
        if chooses and len(teams) > len(devices):
            with _aborting(teams):
                fitting = max(teams[0][0].call("memory") // _GPU_WORKER_BYTES, 1) * len(devices)
                if fitting < len(teams):
                    in_parallel([lane.close for team in teams for lane in team])
                    teams = start(fitting)
        yield teams


def _start_teams(
    spec: JudgeSpec,
    devices: Sequence[str | None],
    tasks: int,
    most_judges: int,
    locks: Path | None,
    jobs: int,
) -> list[list[LocalLane]]:
    """Return a team for each worker. The first teams are on different devices."""
    jobs, room = min(jobs, tasks), host.most_lanes()
    judges = max(min(min(room, tasks) // jobs, most_judges), 1)
    budget = host.MemoryBudget(host.memory() - jobs * judges * host.LANE_BYTES)
    teams = []
    for job in range(jobs):
        place = job % len(devices)
        sharers = len(range(place, jobs, len(devices))) if locks else 1
        own = replace(
            spec,
            worker=replace(spec.worker, spare_after=_spare_delay(room // jobs), sharers=sharers),
            threads=max(host.cores() // (jobs * judges), 1),
            device=devices[place],
            turns=locks / str(place) if locks and sharers > 1 else None,
        )
        shared = SharedWorker(own.worker_with({})) if judges > 1 else None
        teams.append([LocalLane(own, budget, shared) for _ in range(judges)])
    _fork([lane for team in teams for lane in team])
    return teams


@contextmanager
def _aborting(teams: Teams) -> Iterator[None]:
    """End the lanes' processes if the context raises."""
    try:
        yield
    except BaseException:
        for lane in (lane for team in teams for lane in team):
            lane.abort()
        raise


def _spare_delay(cores_a_worker: int) -> float | None:
    """With few idle cores, only a long run is worth the cost of starting a spare."""
    return None if cores_a_worker < 2 else 10 if cores_a_worker < 4 else 0


def _fork(lanes: Sequence[LocalLane]) -> None:
    """Elsewhere than on Linux, a lane starts a new interpreter for its judge."""
    if sys.platform == "linux":
        for count, lane in enumerate(lanes):
            lane.fork(lanes[:count])


def list_devices(backend: type[Backend], spec: WorkerSpec, asked: tuple[str, ...]) -> list[str]:
    """Return the devices that `--devices` names."""
    if asked and "device" not in option_fields(backend):
        raise UsageError(
            f"--devices needs a backend with a `device` option; {backend.name} has none"
        )
    if asked != ("all",):
        return list(asked)
    with Worker(spec) as worker:
        return list(worker.ask("devices"))


def common_description(describers: Sequence[Callable[[], _Description]]) -> _Description:
    """Return the environment that all the workers describe, and whether it is simulated."""
    try:
        first, *others = in_parallel(describers)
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
    environment, simulated = first
    return environment, simulated
