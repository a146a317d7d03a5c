"""Lanes on a Dask cluster. Each call goes to a `LocalLane` inside a Dask worker."""

import time
import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import msgspec

from conform._run import remote
from conform._run.check import Checked, Swept
from conform._run.worker import WorkerSpec
from conform.case import Case
from conform.errors import Unavailable, UsageError, one_line
from conform.journal import Plan, Request

_PATIENCE = 30  # seconds to wait for the scheduler, or for a worker


@contextmanager
def cluster_lanes(
    address: str, spec: WorkerSpec, request: Request, accelerator: bool
) -> Iterator[list["ClusterLane"]]:
    """A lane for each thread of each worker; for an accelerator, for each unit of `GPU`."""
    try:
        from distributed import Client
    except ImportError:
        raise Unavailable("--scheduler needs Dask: pip install 'conform-numerics[dask]'") from None
    try:
        client = Client(address, timeout=_PATIENCE, set_as_default=False)
    except OSError as error:
        raise Unavailable(f"no Dask scheduler answers at {address}: {one_line(error)}") from None
    except (ValueError, RuntimeError, TypeError) as error:
        raise UsageError(f"--scheduler {address}: {one_line(error)}") from None
    job = remote.Job(uuid.uuid4().hex, spec, request.validate_on, accelerator)
    with client:
        try:
            with suppress(TimeoutError):
                client.wait_for_workers(1, timeout=_PATIENCE)
            lanes = [ClusterLane(client, job, home) for home in _slots(client, accelerator)]
            if not lanes:
                wanted = " with `--resources GPU=1`" if accelerator else ""
                raise Unavailable(f"the cluster at {address} has no worker{wanted}")
            yield lanes
        finally:
            if client.status == "running":
                with suppress(OSError):
                    client.run(remote.release, job.key, on_error="ignore")


def _slots(client: Any, accelerator: bool) -> list[str]:
    """Each worker's address, once for each case that it can run at a time."""
    workers = client.scheduler_info(n_workers=-1).get("workers", {})
    return [
        address
        for address, worker in sorted(workers.items())
        for _ in range(
            int(worker["resources"].get("GPU", 0) if accelerator else worker["nthreads"])
        )
    ]


class ClusterLane:
    """Its calls go to its home worker while that lives. Dask moves them when it dies."""

    def __init__(self, client: Any, job: remote.Job, home: str) -> None:
        self._client, self._job, self._home = client, job, home

    def describe(self) -> tuple[dict[str, str], bool]:
        description: tuple[dict[str, str], bool] = self._call("describe", None)
        return description

    def begin(self, plan: Plan) -> None:
        self._job = replace(self._job, plan=msgspec.structs.replace(plan, cases=[], places=[]))

    def check(self, case: Case) -> Checked:
        checked: Checked = self._call("check", case.id)
        return checked

    def sweep(self, case: Case, start: int, stop: int) -> Swept | Checked:
        part: Swept | Checked = self._call("sweep", case.id, start, stop)
        return part

    def conclude(self, case: Case, parts: Sequence[Swept | Checked]) -> Checked:
        checked: Checked = self._call("conclude", case.id, parts)
        return checked

    def abort(self) -> None:
        """Leaving `cluster_lanes` ends the remote workers."""

    close = abort

    def _call(self, method: str, case_id: str | None, *args: Any) -> Any:
        from distributed import KilledWorker

        future = self._client.submit(
            remote.Call(self._job, method, case_id, args).run,
            key=f"conform-{uuid.uuid4().hex}",
            resources={"GPU": 1} if self._job.accelerator else None,
            workers=[self._home],
            allow_other_workers=True,
        )
        staffed = time.monotonic()
        while time.monotonic() - staffed < _PATIENCE:
            try:
                return future.result(timeout=5)
            except TimeoutError:
                if _slots(self._client, self._job.accelerator):
                    staffed = time.monotonic()
            except (KilledWorker, CancelledError) as error:
                raise Unavailable(f"the cluster lost {case_id}: {one_line(error)}") from None
        raise Unavailable(f"the cluster has had no worker for {_PATIENCE} s")
