"""Spare cores fill a backend's cache while its devices execute."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from conform._plan.inputs import members_of
from conform._plan.registry import load_plugins
from conform._run.cases.family import sampled
from conform._run.host import cores
from conform._run.pool import Resources, worker_spec
from conform._run.threads import stretches
from conform._run.worker.client import StackError, Worker
from conform.backend import Backend
from conform.case import Case
from conform.errors import Unavailable, Unsupported, UsageError
from conform.journal import Request

_MAX_COMPILERS = 8
_MIN_CASES_EACH = 8


@contextmanager
def compiling_ahead(
    request: Request, resources: Resources, cases: Sequence[Case], busy: int
) -> Iterator[None]:
    """`busy` is the number of workers that execute."""
    # A case that is not to be run may be one that hangs the compiler.
    unrun = {case for entry in request.expectations if not entry.run for case in entry.cases}
    cases = [case for case in cases if case.id not in unrun]
    backend = load_plugins(request.plugins).backends[request.backend]
    builds = backend.accelerator and backend.build is not Backend.build
    count = min(max(cores() - busy, int(busy == 1)), _MAX_COMPILERS, len(cases) // _MIN_CASES_EACH)
    if not builds or request.mode != "run" or resources.scheduler:
        count = 0
    spec = worker_spec(request, resources)
    if resources.devices not in ((), ("all",)):
        spec = replace(spec, options={**spec.options, "device": resources.devices[0]})
    workers = [Worker(spec) for _ in range(count)]
    # The first worker starts on the first stretch at once, so it compiles that one itself.
    for worker, stretch in zip(workers, stretches(cases, count + 1)[1:], strict=True):
        threading.Thread(target=_build, args=(worker, stretch, request), daemon=True).start()
    try:
        yield
    finally:
        for worker in workers:
            worker.abort()


def _build(worker: Worker, cases: Sequence[Case], request: Request) -> None:
    """Whatever goes wrong here goes wrong again in the judge, which reports it."""
    with worker, suppress(Unavailable, UsageError, OSError):
        for case in cases:
            for one in sampled(members_of(case), case, request) if case.members else [case]:
                with suppress(Unsupported, StackError):
                    worker.ask("build", one.program, one.sweep == "runs")
