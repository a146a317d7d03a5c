"""The cores and the memory that a run may use, within a container's limits."""

import math
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil

from conform.case import Case
from conform.errors import Unsupported

# A case that needs less is neither planned for nor refused.
LARGE_CASE_BYTES = 64 << 20
# A judge, and a worker that has imported a stack such as torch, before any large case.
LANE_BYTES = 384 << 20
# Four float32 copies of the largest tensor.
_STACK_BYTES_PER_ELEMENT = 16
_VIEWS = ("input", "reshape", "broadcast", "transpose", "slice")

_CGROUPS, _OWN_CGROUPS = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")


@cache
def cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    quotas = [
        *_cgroup_values("", "cpu.max"),
        *_cgroup_values("cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us"),
    ]
    return min([allowed, *(math.ceil(quota / period) for quota, period in quotas if quota > 0)])


@cache
def memory() -> int:
    limits = [
        *_cgroup_values("", "memory.max"),
        *_cgroup_values("memory", "memory.limit_in_bytes"),
    ]
    return min([int(psutil.virtual_memory().total), *(limit for (limit,) in limits)])


def most_lanes() -> int:
    """One a core, as long as idle lanes take at most half of the memory."""
    return max(min(cores(), memory() // (2 * LANE_BYTES)), 1)


def case_bytes(case: Case) -> int:
    """The host holds the tensors in the worker and in the judge, beside the rule's own arrays.

    Only the worker holds those of a pattern, beside the stack's own arrays.
    """
    if case.pattern:
        largest = max(tensor.size for tensor in case.program.inputs + case.program.outputs)
        return case.program.nbytes + _STACK_BYTES_PER_ELEMENT * largest
    return 2 * case.program.nbytes + case.planned_rule.working_bytes(case.program)


def host_bytes(case: Case) -> int:
    """The same where a pattern expands on the host, whose stack may keep each step of the op."""
    steps = 0
    with suppress(Unsupported):
        nodes = case.program.graph.nodes if case.pattern else ()
        steps = sum(node.type.nbytes for node in nodes if node.primitive not in _VIEWS)
    return case_bytes(case) + steps


class MemoryBudget:
    """Holds back a large case until it fits beside those in flight, or else until it is alone."""

    def __init__(self, limit: int) -> None:
        self._limit, self._used = limit, 0
        self._changed = threading.Condition()

    @contextmanager
    def reserve(self, nbytes: int) -> Iterator[None]:
        if nbytes < LARGE_CASE_BYTES:
            yield
            return
        with self._changed:
            self._changed.wait_for(lambda: not self._used or self._used + nbytes <= self._limit)
            self._used += nbytes
        try:
            yield
        finally:
            with self._changed:
                self._used -= nbytes
                self._changed.notify_all()


def _cgroup_values(controller: str, *files: str) -> Iterator[list[int]]:
    """The numbers in these files, for each enclosing cgroup that sets a limit.

    The controller of cgroup version 2 is the empty string.
    """
    lines = _OWN_CGROUPS.read_text().splitlines() if _OWN_CGROUPS.exists() else []
    for _, controllers, path in (line.split(":", 2) for line in lines):
        if controller not in controllers.split(","):
            continue
        own = Path(path.lstrip("/"))
        for group in (own, *own.parents):
            # The file is absent, or says "max", where there is no limit.
            with suppress(OSError, ValueError):
                texts = [(_CGROUPS / controller / group / name).read_text() for name in files]
                yield [int(word) for text in texts for word in text.split()]
