"""The cases that one watched process has met, when each is judged next, and their results."""

import hashlib
import math
import os
import re
import secrets
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Self

import msgspec

from conform._plan.registry import load_plugins
from conform._plan.selection import matches
from conform._run import folder
from conform._run.worker.server import Server
from conform._watch import spool
from conform._watch.collect import plan_of
from conform.journal import Plan, Result, Site, Watched
from conform.known_failures import KnownFailures

# A family is the calls of one op, with the same dtypes and ranks. So many of its shapes are cases
# of their own, and further ones share a case. Up to the second limit, each is still judged whole.
_MAX_CASES, _MAX_SHAPES = 32, 256
# The later calls of large cases may take this share of the program's own time.
_LATER_SHARE = 0.1
_SECONDS_BETWEEN_TALLIES = 1.0


@dataclass(eq=False)
class Entry:
    """The calls of one kind."""

    id: str
    program: dict[str, Any]  # as in a result
    family_id: str = ""  # under which it is reported unless it fails, if its family is too large
    large: bool = False
    calls: int = 0
    judged: int = 0
    due: float = 1  # the number of the next call to judge
    seconds: float = math.inf  # of the quickest call that was timed
    modules: dict[str, None] = field(default_factory=dict)  # in the order met
    # How often it has made each of "NaN" and "Inf".
    made: Counter[str] = field(default_factory=Counter)
    result: Result | None = None

    @property
    def failed(self) -> bool:
        return self.result is not None and self.result.stage is not None

    @property
    def reported_id(self) -> str:
        return self.id if self.failed else self.family_id or self.id


class Ledger:
    def __init__(self, place: Path) -> None:
        self.settings, self._spool = spool.read_settings(place), place
        self._clear()
        os.register_at_fork(after_in_child=self._clear)

    def _clear(self) -> None:
        self._name = self._spool / f"{os.getpid()}-{secrets.token_hex(4)}"
        self._entries: dict[Hashable, Entry] = {}
        self._shapes: Counter[Hashable] = Counter()
        self._began = self._tallied = time.monotonic()
        self._spent = self._spent_later = 0.0
        self._lock = threading.RLock()
        self.failures = 0
        self.attach = cache(self._attach)
        self.find = self._entries.get

    def __enter__(self) -> Self:
        if self.settings.request.plugins:
            load_plugins(self.settings.request.plugins)  # they may register references
        return self

    def __exit__(self, *_: object) -> None:
        self._write_tallies()

    def add(
        self, key: Hashable, family: Hashable, describe: Callable[[], dict[str, Any]]
    ) -> Entry | None:
        """Return the entry for calls that `find` does not know; None if `-k` leaves them out.

        `describe` gives their program. The texts of `key` and `family` are the same in every run.
        """
        count = self._shapes[family]
        if count >= _MAX_SHAPES and (shared := self.find(("others", family))):
            return shared if self._is_selected(shared) else None
        program = describe()
        types = [f"{x['dtype']}_{'x'.join(map(str, x['shape']))}" for x in program["inputs"][:3]]
        own_id = _make_id(program["op"], "+".join(x.rstrip("_") for x in types), key)
        family_id = _make_id(program["op"], "other-shapes", family) if count >= _MAX_CASES else ""
        size = sum(math.prod(x["shape"]) for x in program["inputs"] + program["outputs"])
        entry = Entry(own_id, program, family_id, large=size > 1 << 18)
        self._shapes[family] += 1
        self._entries[key if count < _MAX_SHAPES else ("others", family)] = entry
        if not self._is_selected(entry):
            entry.due, entry.id = math.inf, ""
        return entry if entry.id else None

    def _is_selected(self, entry: Entry) -> bool:
        patterns = self.settings.request.patterns
        return bool(entry.id) and (not patterns or any(matches(entry.id, x) for x in patterns))

    def count(self, entry: Entry) -> bool:
        """Count a call, and return whether to judge it.

        Those are the calls number 1, 2, 4, 8 and so on. A large one waits until there is time.
        """
        entry.calls += 1
        now = time.monotonic()
        if now > self._tallied + _SECONDS_BETWEEN_TALLIES:
            self._write_tallies()
        if entry.calls < entry.due:
            return False
        if not entry.large or entry.result is None or self.settings.every_call:
            return True
        return self._spent_later <= _LATER_SHARE * (now - self._began - self._spent)

    def judges_whole(self, entry: Entry) -> bool:
        """Whether a call that is due is judged whole, and not on a sample of its results."""
        return self.settings.every_call or not entry.large or not entry.judged

    @contextmanager
    def judging(self, entry: Entry) -> Iterator[None]:
        """Time the work on a call. One thread judges at a time."""
        later = not self.judges_whole(entry)
        with self._lock:
            began = time.monotonic()
            try:
                yield
            finally:
                spent = time.monotonic() - began
                self._spent, self._spent_later = (
                    self._spent + spent,
                    self._spent_later + spent * later,
                )

    @contextmanager
    def entering(self, entry: Entry, site: Site) -> Iterator[None]:
        """Note the first call of a case while it runs, in case it kills the process."""
        if first := entry.result is None:
            result = Result(id=entry.id, program=entry.program, outcome="error", stage="crash")
            self._write(spool.Entering(result, site))
        try:
            yield
        finally:
            if first:
                self._write(spool.Left())

    def locate(self, entry: Entry, **place: Any) -> Site:
        """Return the site of the entry's latest call, given what the stack knows of it."""
        rank, since = os.environ.get("RANK", ""), time.time() - self.settings.started
        return Site(
            **place, call=entry.calls, rank=int(rank) if rank.isdigit() else None, time=since
        )

    def record(
        self,
        entry: Entry,
        result: Result,
        plan: Plan | None = None,
        files: Mapping[str, bytes] | None = None,
    ) -> None:
        """Keep a call's result, which has `watched`. A failure ends the judging of its case."""
        assert result.watched
        before, entry.result = entry.result, _merge(entry.result, result)
        entry.judged += result.outcome in ("pass", "fail")
        every = self.settings.every_call
        entry.due = math.inf if entry.failed else entry.calls + (1 if every else entry.calls)
        if entry.result is before:
            return
        entry.result.id = entry.reported_id
        if files:
            entry.result.reproducer = folder.write_reproducer(self._spool.parent, entry.id, files)
        self._write(spool.Judged(entry.result))
        if plan and result.stage:
            self._announce(msgspec.structs.replace(entry.result), result.watched, plan)

    def _announce(self, result: Result, watched: Watched, plan: Plan) -> None:
        self.failures += 1
        KnownFailures(plan).settle(result)
        if result.is_unexpected and self.failures <= 3:
            fault = "is wrong" if result.outcome == "fail" else "fails"
            print(f"conform: {result.program['op']} {fault} {watched.site}", file=sys.stderr)
        if result.is_unexpected and self.settings.exitfirst:
            self._write_tallies()
            (self._spool / spool.STOP).touch()
            raise SystemExit(1)

    def _attach(self, backend: str, device: int) -> tuple[Server, Plan]:
        """Return a backend on a device that the program is using, and the plan of a run there."""
        instance = load_plugins(self.settings.request.plugins).backends[backend]()
        instance.attach(device)
        server = Server(instance)
        stack = spool.Stack(backend, instance.accelerator, *server.describe())
        return server, self.add_stack(stack)

    def add_stack(self, stack: spool.Stack) -> Plan:
        """Note a backend that is in use, and return the plan of a run on it."""
        self._write(stack)
        return plan_of(self.settings, stack)

    def _write(self, event: spool.Event) -> None:
        """A process that outlives the watch finds no spool, and goes on."""
        with suppress(FileNotFoundError), self._name.with_suffix(".events").open("ab") as file:
            file.write(msgspec.json.encode(event, enc_hook=lambda scalar: scalar.item()) + b"\n")

    def _write_tallies(self) -> None:
        self._tallied = time.monotonic()
        tallies = [
            (x.reported_id, spool.Tally(x.calls, x.judged, _total_seconds(x), list(x.modules)))
            for x in list(self._entries.values())
            if x.result
        ]
        with self._lock, suppress(FileNotFoundError):
            if tallies:
                self._name.write_bytes(msgspec.json.encode(tallies))
                self._name.replace(self._name.with_suffix(".tallies"))


def _total_seconds(entry: Entry) -> float:
    return entry.calls * entry.seconds if entry.seconds < math.inf else 0.0


def _make_id(op: str, label: str, key: Hashable) -> str:
    digest = hashlib.sha256(repr(key).encode()).hexdigest()[:8]
    parts = (re.sub(r"[^\w.+=@-]", "_", x, flags=re.ASCII)[:80] for x in (op, label) if x)
    return "/".join(["watch", *parts, digest])


def _merge(before: Result | None, result: Result) -> Result:
    """Return the case's result after one more call; `before` itself if that adds nothing."""
    if before is None:
        return result
    assert before.watched and result.watched
    event = before.watched.non_finite or result.watched.non_finite
    better = before.outcome == "unsupported" and result.outcome == "pass"
    kept = result if better or result.stage else before
    allowances = list(dict.fromkeys([*before.allowances, *result.allowances]))
    if kept is before and (event, allowances) == (before.watched.non_finite, before.allowances):
        return before
    assert kept.watched
    watched = msgspec.structs.replace(kept.watched, non_finite=event)
    return msgspec.structs.replace(kept, watched=watched, allowances=allowances)
