"""Finds the calls that turn finite inputs into NaN or Inf, among those that are not judged.

Each result is summed as it is made. Reading a sum waits for the GPU, so the sums are read many at
a time, and the calls' tensors are held until then.
"""

import math
import os
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import torch

from conform._watch.ledger import Entry
from conform._watch.torch import devices
from conform._watch.torch.sites import Place
from conform._watch.torch.subjects import Subject, flatten, is_plain

_MAX_WAITING_CALLS = 128
# After so many, a case that keeps making NaN or Inf is judged for it ever more rarely.
_ALWAYS_JUDGED = 4


@dataclass
class Passed:
    """A call that has returned."""

    entry: Entry
    number: int
    subject: Subject
    place: Place
    kept: dict[int, Any]  # copies of inputs from before the call, by the id of each
    result: Any
    sums: list[Any] = field(default_factory=list)

    @cached_property
    def outputs(self) -> list[Any]:
        given = flatten(self.result) + self.subject.written
        return _floats(list({id(x): x for x in given}.values()))

    def find_made(self) -> str:
        """Return "NaN" or "Inf" if the outputs hold it, and the inputs nothing of its kind."""
        made = _worst(self.outputs)
        if not made:
            return ""
        subject = self.subject
        unread = set(map(id, subject.overwritten))
        lost = set(map(id, subject.written)) - self.kept.keys()
        inputs = [self.kept.get(id(x), x) for x in subject.tensors if id(x) not in unread | lost]
        numbers = [x for x in (*subject.args, *subject.kwargs.values()) if isinstance(x, float)]
        given = _worst([*_floats(inputs), torch.tensor(numbers, dtype=torch.float64)])
        return "" if given in ("NaN", made) else made


class NonFiniteChecks:
    def __init__(self, judge: Callable[[Passed], None]) -> None:
        self._judge = judge
        self.impatient = 0  # unless it is 0, each sum is read at once
        self._clear()
        os.register_at_fork(after_in_child=self._clear)

    def _clear(self) -> None:
        self._waiting: list[Passed] = []
        self._streams: set[int] = set()
        self._held: set[int] = set()  # the ids of the waiting calls' tensors
        self._bytes = self._room = 0
        self._lock = threading.RLock()

    @staticmethod
    def keep_written(subject: Subject) -> dict[int, Any]:
        """Return copies of the inputs that the call reads and then changes, as far as they fit."""
        if not (written := subject.written):
            return {}
        unread = set(map(id, subject.overwritten))
        return devices.keep(
            [x for x in written if is_plain(x) and id(x) not in unread], spill=False
        )

    def add(self, passed: Passed) -> None:
        if not (outputs := passed.outputs):
            return
        passed.sums = _sum_each(outputs)
        with self._lock:
            self._waiting.append(passed)
            if on_gpu := outputs[0].is_cuda:
                self._streams.add(torch._C._cuda_getCurrentRawStream(outputs[0].get_device()))
                self._count_held(outputs + passed.subject.tensors)
            full = self._bytes > self._room or len(self._waiting) >= _MAX_WAITING_CALLS
            if full or self.impatient or passed.kept or not on_gpu:
                self.settle()

    def _count_held(self, tensors: Sequence[Any]) -> None:
        """Count the memory that waiting keeps in use. A parameter is in use anyway."""
        for tensor in tensors:
            if id(tensor) not in self._held:
                self._held.add(id(tensor))
                base = tensor if tensor._base is None else tensor._base
                if not isinstance(base, torch.nn.Parameter) and is_plain(tensor):
                    self._bytes += tensor.nbytes

    def settle(self) -> None:
        """Read the sums of the waiting calls. It must come before a tensor is changed in place."""
        with self._lock:
            waiting, self._waiting, self._bytes = self._waiting, [], 0
            if not waiting:
                return
            if self._streams:
                if self._streams != {torch.cuda.current_stream().cuda_stream}:
                    torch.cuda.synchronize()
                self._streams.clear()
                self._held.clear()
                self._room = devices.measure_room()
            totals = iter(_read([x for passed in waiting for x in passed.sums]))
            for passed in waiting:
                own = [next(totals) for _ in passed.sums]
                if not all(map(math.isfinite, own)) and self._is_due(passed):
                    self._judge(passed)

    @staticmethod
    def _is_due(passed: Passed) -> bool:
        if passed.entry.failed or not (made := passed.find_made()):
            return False
        count = passed.entry.made[made] + 1
        due = count <= _ALWAYS_JUDGED or count.bit_count() == 1
        passed.entry.made[made] += not due
        return due


def _floats(tensors: Sequence[Any]) -> list[Any]:
    return [x for x in tensors if x.is_floating_point() and is_plain(x) and x.dtype in _SUMMED]


# The dtypes that can hold NaN, each with one in which a sum of its values seldom overflows.
_SUMMED = {x: x for x in (torch.float64, torch.float32, torch.bfloat16)} | dict.fromkeys(
    (
        torch.float16,
        torch.float8_e4m3fn,
        torch.float8_e5m2,
        torch.float8_e4m3fnuz,
        torch.float8_e5m2fnuz,
    ),
    torch.float32,
)


def _sum_each(tensors: Sequence[Any]) -> list[Any]:
    if len(tensors) > 4 and all(x.is_cuda and x.itemsize > 1 for x in tensors):
        return list(torch._foreach_norm(tensors, 1))
    return [(x if x.itemsize > 1 else x.half()).sum(dtype=_SUMMED[x.dtype]) for x in tensors]


def _read(sums: Sequence[Any]) -> list[float]:
    """Those of one dtype and device take one copy to the host."""
    if len(sums) == 1:
        return [sums[0].item()]
    groups: dict[Any, list[Any]] = {}
    for total in sums:
        groups.setdefault((total.dtype, total.device), []).append(total)
    values = {key: iter(torch.stack(own).tolist()) for key, own in groups.items()}
    return [next(values[total.dtype, total.device]) for total in sums]


def _worst(tensors: Sequence[Any]) -> str:
    """Return "NaN" if any element is that, or else "Inf" if any is that."""
    totals = _read(_sum_each(tensors))
    odd = [x for x, total in zip(tensors, totals, strict=True) if not math.isfinite(total)]
    ends = [float(end) for x in odd for end in (x if x.itemsize > 1 else x.half()).aminmax()]
    return "NaN" if any(map(math.isnan, ends)) else "Inf" if any(map(math.isinf, ends)) else ""


def holds_nan(tensors: Sequence[Any]) -> bool:
    return _worst(_floats(tensors)) == "NaN"


def find_first_non_finite(tensors: Sequence[Any]) -> tuple[int, list[int]] | None:
    """Return the position of the first tensor with NaN or Inf, and the index of such an element."""
    for at, x in enumerate(tensors):
        if _worst(_floats([x])):
            first = (x if x.itemsize > 1 else x.half()).isfinite().byte().argmin()
            return at, [int(index) for index in np.unravel_index(int(first), x.shape)]
    return None
