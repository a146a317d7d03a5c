"""Runs each observed call, and has those judged that are due or that make NaN or Inf."""

import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from torch.utils._python_dispatch import _disable_current_modes

from conform._watch.ledger import Entry, Ledger
from conform._watch.torch import devices
from conform._watch.torch.examination import Examination
from conform._watch.torch.non_finite import NonFiniteChecks, Passed
from conform._watch.torch.sites import Place, Sites
from conform._watch.torch.subjects import Opaque, Subject, flatten, is_plain, list_types, unwatched
from conform.errors import one_line, storable, without_folders
from conform.journal import NonFinite, Result, Site, Watched

# The first calls of a kind are timed, since the very first may have set up a library.
_TIMED_CALLS = 2


class Watcher:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger, self.sites, self.closed = ledger, Sites(), False
        self._checks = NonFiniteChecks(self._judge_passed)

    def close(self) -> None:
        """Threads that were started under the watch still have the mode, which now does nothing."""
        with suppress(SystemExit), unwatched():
            self._checks.settle()
        self.closed = True

    @contextmanager
    def inside_compiled_code(self) -> Iterator[None]:
        """Compiled code writes to its buffers unseen, so no tensor can be held for later."""
        with unwatched():
            self._checks.settle()
        self._checks.impatient += 1
        try:
            yield
        finally:
            self._checks.impatient -= 1

    def observe(self, key: Hashable, subject: Subject) -> Any:
        """Make the call, and return its result. `key` tells its kind.

        Only the call's own exceptions reach the program. One of conform's makes it unsupported.
        """
        if devices.is_capturing():
            reason = "it is captured in a CUDA graph, whose replays are not seen"
            key = "captured", key
            subject = Opaque(
                subject.name, reason, subject.function, subject.args, subject.kwargs, waits=False
            )
        try:
            return self._observe(key, subject)
        except Exception as error:
            if subject.has_begun and not subject.has_returned:
                raise
            self._give_up(subject.name, f"conform could not watch it ({one_line(error)})")
            return subject.result if subject.has_returned else subject.run()

    def _give_up(self, op: str, reason: str) -> None:
        ledger, key = self.ledger, (op, "unwatched")
        program = {"op": op, "inputs": [], "outputs": [], "attrs": {}}
        if entry := ledger.find(key) or ledger.add(key, key, lambda: program):
            ledger.count(entry)
            watched = Watched(ledger.locate(entry))
            result = Result(id=entry.id, program=program, outcome="unsupported", watched=watched)
            result.diagnosis = storable(without_folders(reason))
            ledger.record(entry, result)

    def _observe(self, key: Hashable, subject: Subject) -> Any:
        ledger = self.ledger
        if (isinstance(subject, Opaque) or subject.written) and not devices.is_capturing():
            with subject.apart():
                self._checks.settle()
        entry = ledger.find(key)
        if entry is None and not _is_empty(subject):
            entry = ledger.add(key, subject.family, subject.to_program)
        place = self.sites.find()  # of any call, since its backward pass may be a case
        if entry is None or not entry.id:
            return subject.run()
        entry.modules[place.module] = None
        if ledger.count(entry):
            return self._run_and_judge(entry, subject, place)
        if isinstance(subject, Opaque) or entry.failed:
            return self._run(entry, subject)
        with subject.apart():
            kept = self._checks.keep_written(subject)
        result = self._run(entry, subject)
        with subject.apart():
            self._checks.add(Passed(entry, entry.calls, subject, place, kept, result))
        return result

    def _run(self, entry: Entry, subject: Subject) -> Any:
        if entry.calls > _TIMED_CALLS or not subject.waits:
            return subject.run()
        devices.wait()
        began = time.perf_counter()
        result = subject.run()
        devices.wait()
        entry.seconds = min(entry.seconds, time.perf_counter() - began)
        return result

    def _run_and_judge(self, entry: Entry, subject: Subject, place: Place) -> Any:
        ledger, kept = self.ledger, {}
        site = ledger.locate(entry, **place.to_fields())
        if subject.waits:
            with ledger.judging(entry), subject.apart():
                self._checks.settle()
                if not isinstance(subject, Opaque):
                    kept = devices.keep(list(filter(is_plain, subject.tensors)))
            with ledger.judging(entry), _disable_current_modes():
                subject.prepare()
        failures = ledger.failures
        with ledger.entering(entry, site):
            result = self._run(entry, subject)
        outputs = flatten(result) or subject.written
        if (
            outputs
            and not any(is_plain(x) and x.numel() for x in outputs)
            and all(map(is_plain, outputs))
        ):
            return result  # it has no element
        entry.program["outputs"] = list_types(outputs)
        with ledger.judging(entry), unwatched():
            if subject.waits:
                self._checks.settle()
            whole = ledger.judges_whole(entry)
            passed = Passed(entry, entry.calls, subject, place, kept, result)
            self._judge(passed, site, whole, inner_failure=ledger.failures > failures)
        return result

    def _judge_passed(self, passed: Passed) -> None:
        site = self.ledger.locate(passed.entry, **passed.place.to_fields())
        with self.ledger.judging(passed.entry), unwatched():
            self._judge(passed, msgspec.structs.replace(site, call=passed.number), whole=True)

    def _judge(self, passed: Passed, site: Site, whole: bool, inner_failure: bool = False) -> None:
        entry = passed.entry
        made = "" if isinstance(passed.subject, Opaque) else passed.find_made()
        examination = Examination(self.ledger, passed, site)
        result, files = examination.conclude(whole or bool(made), inner_failure)
        if made:
            entry.made[made] += 1
            assert result.watched
            event = NonFinite(made, site, examination.is_non_finite_legal(result))
            result.watched = msgspec.structs.replace(result.watched, non_finite=event)
            if event.legal is None and result.outcome == "pass":
                result.outcome = "unsupported"
                result.diagnosis = f"it made {made} where the bounds allow any result"
        self.ledger.record(entry, result, examination.plan, files)


def _is_empty(subject: Subject) -> bool:
    """A call on the meta device computes nothing."""
    return any(x.is_meta for x in subject.tensors) or str(subject.kwargs.get("device")) == "meta"
