"""Turns a watch's spool into a run: the journal, and then the reports.

As `python -m`, it waits for its standard input to end, so that it outlives a block that crashes.
"""

import shutil
import signal
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from conform._plan.registry import load_plugins
from conform._run import folder
from conform._run.plans import new_plan
from conform._run.session import write_reports
from conform._watch import spool
from conform.errors import ExitCode
from conform.expectations import read_known
from conform.journal import EXIT_FIRST, End, Plan, Result, Site, Start, Watched
from conform.known_failures import KnownFailures

_WORST_FIRST = ("error", "fail", "pass", "unsupported")
_NO_STACK = spool.Stack("torch-cpu", False, {}, False)
NOTHING_WATCHED = "the program made no call that conform watches"


def plan_of(settings: spool.Settings, stack: spool.Stack, cases: Iterable[str] = ()) -> Plan:
    request = msgspec.structs.replace(settings.request, backend=stack.backend)
    if settings.expect_known:
        known = read_known(stack.backend)
        expectations = [*request.expectations, *known.expectations]
        request = msgspec.structs.replace(request, expectations=expectations)
    return new_plan(request, stack.environment, stack.simulated, cases=list(cases))


def collect(out: Path, stopped: str, crashed: bool = False) -> ExitCode:
    """Write the run. `stopped` says why the program ended early, and `crashed` if by a signal."""
    place = out / spool.FOLDER
    settings, processes = spool.read_settings(place), list(spool.read_events(place))
    results = _add_tallies(_results(processes, crashed), spool.read_tallies(place))
    stacks = [event for events in processes for event in events if isinstance(event, spool.Stack)]
    stack = max(stacks, key=lambda x: x.accelerator, default=_NO_STACK)
    if (place / spool.STOP).exists():
        stopped = EXIT_FIRST
    elif (place / spool.UNWATCHED).exists():
        stopped = (place / spool.UNWATCHED).read_text(encoding="utf-8")
    elif not results:
        selected = " and -k selects" * bool(settings.request.patterns)
        stopped = "; ".join(filter(None, (stopped, NOTHING_WATCHED + selected)))
    plan = plan_of(settings, stack, (result.id for result in results))
    known, journal = KnownFailures(plan), folder.JournalWriter(out)
    journal.write(plan)
    for result in results:
        known.settle(result)
        journal.write(Start(result.id), result)
    journal.write(End(time.time() - settings.started, stopped))
    journal.close()
    shutil.rmtree(place, ignore_errors=True)
    return write_reports(load_plugins(settings.request.plugins), out)


def _results(processes: list[list[spool.Event]], crashed: bool) -> Iterator[Result]:
    for events in processes:
        yield from (event.result for event in events if isinstance(event, spool.Judged))
        last = events[-1] if events else None
        if crashed and isinstance(last, spool.Entering):
            fields = {"cause": "crash", "signature": "crash", "watched": Watched(last.site)}
            yield msgspec.structs.replace(
                last.result, **fields, diagnosis="the process died in this call"
            )


def _site(result: Result) -> Site:
    assert result.watched
    return result.watched.site


def _add_tallies(
    results: Iterable[Result], tallies: Iterable[tuple[str, spool.Tally]]
) -> list[Result]:
    """Return the worst result of each case, with the counts of all, in the order met."""
    by_id: dict[str, list[Result]] = {}
    for result in results:
        by_id.setdefault(result.id, []).append(result)
    totals = {case: spool.Tally() for case in by_id}
    for case, tally in tallies:
        if total := totals.get(case):
            total.calls, total.judged = total.calls + tally.calls, total.judged + tally.judged
            total.seconds, total.modules = (
                total.seconds + tally.seconds,
                [*total.modules, *tally.modules],
            )
    merged = []
    for case, own in by_id.items():
        worst = min(own, key=lambda x: (_WORST_FIRST.index(x.outcome), _site(x).time))
        assert worst.watched
        events = [x.watched.non_finite for x in own if x.watched and x.watched.non_finite]
        total = totals[case]
        worst.allowances = list(dict.fromkeys(name for x in own for name in x.allowances))
        worst.watched = msgspec.structs.replace(
            worst.watched,
            calls=max(total.calls, worst.watched.site.call),
            judged=max(total.judged, int(worst.outcome in ("pass", "fail"))),
            device_seconds=total.seconds,
            modules=list(dict.fromkeys([*total.modules, worst.watched.site.module])),
            non_finite=min(events, key=lambda x: x.site.time, default=None),
        )
        merged.append(worst)
    return sorted(merged, key=lambda result: _site(result).time)


if __name__ == "__main__":
    for _signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(_signal, signal.SIG_IGN)
    _line = sys.stdin.readline()
    _died = not _line.endswith("\n")
    sys.exit(collect(Path(sys.argv[1]), "the process died" if _died else _line.strip(), _died))
