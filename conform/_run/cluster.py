"""Lanes on a Dask cluster. Each call goes to a `LocalLane` inside a Dask worker."""

import time
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from typing import Any

from conform._run import remote
from conform._run.judge import JudgeSpec
from conform.errors import Unavailable, UsageError, one_line
from conform.journal import Plan

_WAIT_SECONDS = 30  # for the scheduler, or for a worker


@contextmanager
def cluster_lanes(
    address: str, spec: JudgeSpec, accelerator: bool
) -> Iterator[list["ClusterLane"]]:
    """A lane for each thread of each worker; for an accelerator, for each unit of `GPU`."""
    try:
        from distributed import Client
    except ImportError:
        raise Unavailable("--scheduler needs Dask: pip install 'conform-numerics[dask]'") from None
    try:
        client = Client(address, timeout=_WAIT_SECONDS, set_as_default=False)
    except OSError as error:
        raise Unavailable(f"no Dask scheduler answers at {address}: {one_line(error)}") from None
    except (ValueError, RuntimeError, TypeError) as error:
        raise UsageError(f"--scheduler {address}: {one_line(error)}") from None
    job = remote.Job(uuid.uuid4().hex, spec, accelerator)
    with client:
        try:
            with suppress(TimeoutError):
                client.wait_for_workers(1, timeout=_WAIT_SECONDS)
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

    device: str | None = None

    def __init__(self, client: Any, job: remote.Job, home: str) -> None:
        self._client, self._job, self._home = client, job, home

    def begin(self, plan: Plan) -> None:
        self._job = replace(self._job, plan=plan)

    def abort(self) -> None:
        """Leaving `cluster_lanes` ends the remote workers."""

    close = abort

    def alone(self) -> AbstractContextManager[None]:
        """It has a device of its own already."""
        return nullcontext()

    def call(self, method: str, *args: Any, nbytes: int = 0) -> Any:
        from distributed import KilledWorker

        future = self._client.submit(
            remote.Call(self._job, method, args, nbytes).run,
            key=f"conform-{uuid.uuid4().hex}",
            resources={"GPU": 1} if self._job.accelerator else None,
            workers=[self._home],
            allow_other_workers=True,
        )
        staffed = time.monotonic()
        while time.monotonic() - staffed < _WAIT_SECONDS:
            try:
                return future.result(timeout=5)
            except TimeoutError:
                if _slots(self._client, self._job.accelerator):
                    staffed = time.monotonic()
            except (KilledWorker, CancelledError) as error:
                task = args[0] if args else "a task"
                raise Unavailable(f"the cluster lost {task}: {one_line(error)}") from None
        raise Unavailable(f"the cluster has had no worker for {_WAIT_SECONDS} s")
