"""One soak, from finding the devices to the reports."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from conform._plan.inputs import generator, sound_arithmetic
from conform._plan.options import option_fields
from conform._plan.registry import load_plugins
from conform._run import host
from conform._run.folder import JournalWriter
from conform._run.plans import new_plan
from conform._run.pool import Resources, common_description, list_devices, worker_spec
from conform._run.session import terminating_as_interrupt, write_reports
from conform._run.stopping import FirstFailure, stop_reason
from conform._run.threads import in_parallel
from conform._run.worker.client import StackError, Worker, WorkerSpec
from conform._soak.device import DeviceSoak
from conform._soak.record import Record
from conform._soak.workloads import Tensors, Workload, list_workloads
from conform.errors import ExitCode, Unsupported, UsageError
from conform.journal import End, Request, Start
from conform.known_failures import KnownFailures
from conform.program import Program

# A worker in a hung driver may outlive its kill. It is given up so long after its time limit, which
# leaves time for a fresh worker to start.
_GRACE_SECONDS = 150.0


def run_soak(request: Request, resources: Resources, size: int | None, out: Path) -> ExitCode:
    """Soak for the request's minutes, and write the run's folder. The caller holds its lock."""
    plugins, began = load_plugins(request.plugins), time.perf_counter()
    with terminating_as_interrupt(), ExitStack() as stack:
        workers = {name: Worker(spec) for name, spec in _find_places(request, resources).items()}
        for worker in workers.values():
            stack.callback(worker.abort)
        environment, simulated = common_description(
            [partial(worker.ask, "describe") for worker in workers.values()]
        )
        is_fast = plugins.backends[request.backend].accelerator and not simulated
        size = size or (_fit_size([*workers.values()]) if is_fast else 512)
        soak = _Soak(request, resources, workers, list(list_workloads(size)))
        cases = [record.case.id for record in soak.records]
        plan = new_plan(request, environment, simulated, cases=cases)
        journal = stack.enter_context(closing(JournalWriter(out)))
        journal.write(plan, *map(Start, cases))
        plugins.hook.conform_run_started(plan=plan, done=0)
        stopped, known = "", KnownFailures(plan)
        try:
            soak.run()
        except (Exception, KeyboardInterrupt) as error:
            stopped = stop_reason(error)
        # A workload that was cut short has not passed, and a fault stands.
        for record in soak.records:
            if not stopped or record.has_failed or record.refusal:
                result = record.conclude(request)
                known.settle(result)
                journal.write(result)
                plugins.hook.conform_case_finished(result=result)
        journal.write(End(time.perf_counter() - began, stopped))
    return write_reports(plugins, out)


def _find_places(request: Request, resources: Resources) -> dict[str, WorkerSpec]:
    """A worker for each device, or for each core of a CPU, by a name such as `device=0`."""
    backend = load_plugins(request.plugins).backends[request.backend]
    spec = worker_spec(request, resources)
    if backend.accelerator and resources.jobs:
        raise UsageError("--jobs is for a CPU; choose among GPUs with --devices")
    asked = resources.devices
    if not asked and backend.accelerator and "device" in option_fields(backend):
        asked = ("all",)
    if devices := list_devices(backend, spec, asked):
        return {
            f"device={x}": replace(spec, options={**spec.options, "device": x}) for x in devices
        }
    if backend.accelerator:
        return {f"device={spec.options.get('device', 0)}": spec}
    return {f"worker={number}": spec for number in range(resources.jobs or host.most_lanes())}


def _fit_size(workers: Sequence[Worker]) -> int:
    """A device holds up to 80 bytes for each of size squared elements, and the host 60."""
    room = min(host.memory() // len(workers), *(worker.ask("memory") for worker in workers))
    return next((size for size in (8192, 4096, 2048) if 200 * size**2 <= room), 1024)


class _Soak:
    def __init__(
        self,
        request: Request,
        resources: Resources,
        workers: dict[str, Worker],
        workloads: list[Workload],
    ) -> None:
        self._request, self._resources, self._workloads = request, resources, workloads
        self._tensors: dict[Program, Tensors] = {}
        self._stop = threading.Event()
        self._devices = []
        for place, worker in workers.items():
            records = [Record(x.case(place), place.replace("=", " ")) for x in workloads]
            soak = DeviceSoak(worker, records, self._tensors, self._announce, self._stop)
            self._devices.append(soak)
        self.records = [record for device in self._devices for record in device.records]

    def run(self) -> None:
        """Soak every device at once. It raises whatever ends the soak early."""
        in_parallel([partial(self._make, workload) for workload in self._workloads])
        running = {self._start(device): device for device in self._devices}
        try:
            while running:
                for ended in wait(running, 0.2).done:
                    running.pop(ended)
                    ended.result()
                if self._stop.is_set():
                    raise FirstFailure
                for job, device in list(running.items()):
                    limit = self._resources.timeout + _GRACE_SECONDS
                    if time.monotonic() - device.last_reply > limit:
                        device.give_up(StackError("timeout", "the device hangs beyond a kill"))
                        del running[job]
        except BaseException:
            self._stop.set()
            for device in self._devices:
                device.worker.abort()
            wait(running, 2)
            raise

    def _start(self, device: DeviceSoak) -> "Future[None]":
        """In a daemon thread, so that a device which hangs cannot hold up the reports."""
        job: Future[None] = Future()

        def run() -> None:
            try:
                device.run(60 * self._request.minutes)
                device.worker.close()
                job.set_result(None)
            except BaseException as error:
                job.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return job

    def _make(self, workload: Workload) -> None:
        program, rng = workload.program, generator(workload.case(), self._request.seed)
        try:
            with sound_arithmetic():
                self._tensors[program] = workload.make(program, self._request.profile, rng)
        except Unsupported as error:
            for record in self.records:
                if record.case.program == program:
                    record.refusal, record.retired = error, True

    def _announce(self, record: Record, text: str) -> None:
        """A fault is told at once, since the card may take the whole host down next."""
        click.echo(f"{record.case.id}: {text}"[:600], err=True)
        if self._resources.exitfirst:
            self._stop.set()
