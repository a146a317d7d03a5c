"""Keeps one device busy: the workloads take turns, and the host looks into each suspect output."""

import threading
import time
from collections.abc import Callable, Mapping
from itertools import cycle

import numpy as np

from conform._run.worker.client import StackError, Worker
from conform._soak.record import Record, describe_output
from conform._soak.workloads import Tensors
from conform.errors import Unavailable, Unsupported
from conform.program import Program
from conform.soaker import Soaked, invert_bit
from conform.verdict import Verdict

_TURN_SECONDS = 1.0
# So often, the host reads a whole output of one workload, with a decoy in it.
_AUDIT_SECONDS = 30.0
# After a wrong output, so many single calls show whether it comes back.
_RETRIES = 8
# A workload gets no more turns after so many.
_MAX_FAULTS, _MAX_ERRORS = 64, 3
_BLIND = "blind-check"


class DeviceSoak:
    """`run` is for one thread. Others may read `records` and `last_reply`, and set `stop`."""

    def __init__(
        self,
        worker: Worker,
        records: list[Record],
        tensors: Mapping[Program, Tensors],
        announce: Callable[[Record, str], None],
        stop: threading.Event,
    ) -> None:
        self.worker, self.records, self._tensors = worker, records, tensors
        self._announce, self._stop = announce, stop
        self.last_reply = self._began = time.monotonic()
        self._loaded: set[str] = set()  # the ids of the cases whose tensors the worker holds
        self._calls_a_turn = {record.case.id: 1 for record in records}
        self._rng = np.random.default_rng(0)

    def run(self, seconds: float) -> None:
        """Load every workload, and then soak for this long."""
        self.last_reply = self._began = time.monotonic()
        try:
            for record in self._active():
                self._attempt(record, lambda _: None)
            self._soak(seconds)
        except Unavailable as error:
            self.give_up(StackError("crash", f"the device was lost: {error}"))

    def give_up(self, error: StackError) -> None:
        """End every workload that is still running, with this error."""
        for record in self._active():
            self._note_error(record, error)
            record.retired = True

    def _active(self) -> list[Record]:
        return [] if self._stop.is_set() else [x for x in self.records if not x.retired]

    def _soak(self, seconds: float) -> None:
        self._began = audited = time.monotonic()
        turn, audits = min(_TURN_SECONDS, seconds / (8 * len(self.records))), cycle(self.records)
        while time.monotonic() < self._began + seconds and self._active():
            for record in self._active():
                self._attempt(record, lambda one: self._take_turn(one, turn))
            if time.monotonic() > audited + _AUDIT_SECONDS and self._active():
                self._attempt(next(x for x in audits if not x.retired), self._audit)
                audited = time.monotonic()

    def _attempt(self, record: Record, work: Callable[[Record], None]) -> None:
        """Do the work, with the workload loaded. After an error, a fresh worker takes over."""
        if self._stop.is_set():
            return
        try:
            if record.case.id not in self._loaded:
                self._load(record)
                self._audit(record)
                record.evidence = self.worker.ask("evidence", record.case.program)
            if not record.retired:
                work(record)
        except Unsupported as error:
            record.refusal, record.retired = error, True
        except StackError as error:
            if self._stop.is_set():  # the worker was killed on purpose
                return
            self._note_error(record, error)
            if error.taints:
                self.worker.restart()
                self._loaded.clear()
            record.retired = len(record.errors) >= min(record.calls, _MAX_ERRORS)
        finally:
            self.last_reply = time.monotonic()

    def _note_error(self, record: Record, error: StackError) -> None:
        record.calls += 1
        text = record.tell(time.monotonic() - self._began, error.message)
        record.errors.append(error)
        self._announce(record, text)

    def _load(self, record: Record) -> None:
        *inputs, expected = self._tensors[record.case.program]
        record.on_device = self.worker.ask("load_soak", record.case.program, inputs, expected)
        self._loaded.add(record.case.id)

    def _take_turn(self, record: Record, seconds: float) -> None:
        calls, began = self._calls_a_turn[record.case.id], time.monotonic()
        if fault := self._call(record, calls):
            self._look_into(record, fault)
        else:
            fitting = int(calls * seconds / max(time.monotonic() - began, 1e-6))
            self._calls_a_turn[record.case.id] = min(max(fitting, 1), 64 * calls)

    def _audit(self, record: Record) -> None:
        decoy = int(self._rng.integers(record.case.program.outputs[0].size))
        if fault := self._call(record, 1, decoy):
            self._look_into(record, fault)

    def _call(self, record: Record, calls: int, decoy: int | None = None) -> Verdict | None:
        """Return the first fault in so many calls. The host says what is wrong in an output."""
        program, began = record.case.program, time.monotonic()
        soaked: Soaked = self.worker.ask("soak", program, calls, decoy)
        self.last_reply = time.monotonic()
        record.seconds += self.last_reply - began
        record.calls += soaked.right + (soaked.suspect is not None)
        if soaked.suspect is None:
            missed = "the device's check missed a bit that was inverted on purpose"
            return None if decoy is None else Verdict(1, 1, _BLIND, missed)
        got = soaked.suspect if decoy is None else invert_bit(soaked.suspect, decoy)
        fault = describe_output(self._tensors[program][-1], got)
        if fault or decoy is not None:
            return fault
        return Verdict(1, 1, "wrong-check", "the device's check refused a right output")

    def _look_into(self, record: Record, fault: Verdict) -> None:
        record.tell(self.last_reply - self._began, fault.diagnosis)
        record.faults.append(fault)
        if fault.cause == _BLIND:  # further calls would show nothing
            record.retired = True
        else:
            record.story[-1] += f"; {self._retry(record, fault)}"
        self._announce(record, record.story[-1])

    def _retry(self, record: Record, fault: Verdict) -> str:
        """Return, in words, whether the fault comes back."""
        again = list(filter(None, (self._call(record, 1) for _ in range(_RETRIES))))
        record.faults += again
        if not again:
            words = f"it did not come back in the next {_RETRIES} calls"
        else:
            same = all(one.signature == fault.signature for one in again)
            words = f"it came back in {len(again)} of the next {_RETRIES} calls, "
            words += "with the same bits" if same else "with other wrong bits"
        if len(again) == _RETRIES:
            self._load(record)
            if lasting := self._call(record, 1):
                record.faults.append(lasting)
                record.retired = True
            words += f", {'and also' if lasting else 'but not'} once the operands were loaded again"
        record.retired |= len(record.faults) >= _MAX_FAULTS
        return words
