"""Runs one whole case on a worker, and judges it."""

from conform._run.cases.batches import check_in_batches
from conform._run.cases.family import check_family
from conform._run.cases.single import Checked, check_single
from conform._run.cases.sweeps import check_sweep
from conform._run.worker.client import Executor
from conform.case import Case
from conform.journal import Request

__all__ = ["Checked", "check"]


def check(worker: Executor, case: Case, request: Request) -> Checked:
    if case.members:
        return check_family(worker, case, request)
    if case.sweep and request.mode != "compile":
        return check_sweep(worker, case, request)
    if case.batches and request.mode != "compile":
        return check_in_batches(worker, case, request)
    return check_single(worker, case, request)
