"""What changed between two runs, such as before and after a driver's upgrade."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from conform import ExitCode, UsageError
from conform.audit import sweep_tables
from conform.formats import codes_of
from conform.journal import Result, Run, folder_records
from conform.sweep import Runs
from conform_reports import overview
from conform_reports.details import cause, extent
from conform_reports.text import capped, counted, indented, one_line

MAX_LISTED = 20
# Each kind of change, in the order shown, and whether it fails a CI job.
_BREAKS = {
    "New failures": True,
    "Failures that changed": True,
    "No longer run": True,
    "Changed traits": True,
    "Changed bits in passing sweeps": True,
    "Changed bits in other passing cases": False,
    "Fixed": False,
    "Newly run": False,
}


@dataclass
class Changes:
    old: Run
    new: Run
    by_kind: dict[str, list[str]] = field(default_factory=lambda: {kind: [] for kind in _BREAKS})

    @property
    def exit_code(self) -> ExitCode:
        if ExitCode.NO_VERDICT in (self.old.exit_code, self.new.exit_code):
            return ExitCode.NO_VERDICT
        broken = any(lines for kind, lines in self.by_kind.items() if _BREAKS[kind])
        return ExitCode.STACK_AT_FAULT if broken else ExitCode.OK

    def lines(self) -> Iterator[str]:
        setup = _differences(
            *(overview.facts(run) | {"started": ""} for run in (self.old, self.new))
        )
        for title, lines in {"Environment": setup, **self.by_kind}.items():
            if lines:
                shown = [one_line(line, 600) for line in capped(lines, MAX_LISTED)]
                yield from [f"{title} ({len(lines):,})", *indented(shown), ""]
        for name, run in (("old", self.old), ("new", self.new)):
            yield from (one_line(f"{name} run: {note}") for note in overview.caveats(run))
        yield {
            ExitCode.OK: "NO REGRESSION" if any(self.by_kind.values()) else "NO CHANGE in results",
            ExitCode.STACK_AT_FAULT: "CHANGED: a regression, or a change in behaviour",
            ExitCode.NO_VERDICT: "NO VERDICT: one of the runs has none",
        }[self.exit_code]


def changes(old_folder: Path, new_folder: Path) -> Changes:
    old, new = Run.read(old_folder), Run.read(new_folder)
    found = Changes(old, new)
    before, after = (
        {one.id: one for one in run.results if one.outcome != "unsupported"} for run in (old, new)
    )
    tables = [
        dict(sweep_tables(run, folder_records(folder)))
        for run, folder in ((old, old_folder), (new, new_folder))
    ]
    same_seed = old.plan.request.seed == new.plan.request.seed
    # A program that was only compiled cannot show that a failure is fixed, or that bits changed.
    if (old.plan.request.mode == "compile") != (new.plan.request.mode == "compile"):
        raise UsageError("one of the runs only compiled its cases: the two cannot be compared")
    for case in before | after:
        for kind, words in _of_case(before.get(case), after.get(case), same_seed, tables):
            found.by_kind[kind].append(f"{case}: {words}")
    return found


def _of_case(
    old: Result | None, new: Result | None, same_seed: bool, tables: list[dict[str, Runs]]
) -> Iterator[tuple[str, str]]:
    if new is None:
        yield "No longer run", f"was {_state(old)}; now unsupported or absent"
    elif _failed(new) and not _failed(old):
        yield "New failures", f"{_state(new)}: {new.diagnosis}"
    elif old is None:
        yield "Newly run", _state(new)
    elif _failed(old) and not _failed(new):
        yield "Fixed", f"was {_state(old)}"
    elif _failed(old):
        # Another seed gives other inputs, and so another signature for the same fault.
        differs = old.signature != new.signature and (same_seed or new.sweep)
        if differs or (old.stage, old.cause, old.flaky) != (new.stage, new.cause, new.flaky):
            yield "Failures that changed", f"{_state(old)} -> {_state(new)}"
    else:
        yield from (("Changed traits", words) for words in _differences(old.traits, new.traits))
        if old.digest != new.digest and new.sweep:
            pair = [side.get(new.id) for side in tables]
            yield "Changed bits in passing sweeps", _changed_inputs(*pair)
        elif old.digest != new.digest and same_seed:
            yield "Changed bits in other passing cases", "the outputs differ"


def _failed(result: Result | None) -> bool:
    return result is not None and result.outcome in ("fail", "error", "xfail")


def _state(result: Result | None) -> str:
    if result is None or not _failed(result):
        return "passing"
    return ", ".join(filter(None, [cause(result), extent(result)]))


def _differences(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    return [
        f"{name}: {old.get(name, 'none')} -> {new.get(name, 'none')}"
        for name in {**old, **new}
        if old.get(name) != new.get(name)
    ]


def _changed_inputs(old: Runs | None, new: Runs | None) -> str:
    if old is None or new is None:
        return "the outputs differ"
    starts = np.union1d(old.starts, new.starts)
    stops = np.append(starts[1:], new.stop)
    was, now = (
        codes_of(table.outputs)[np.searchsorted(table.starts, starts, "right") - 1]
        for table in (old, new)
    )
    changed, digits = np.flatnonzero(was != now), 2 * new.outputs.itemsize
    spans = [
        f"0x{starts[at]:08x}..0x{stops[at] - 1:08x} gave 0x{was[at]:0{digits}x}, "
        f"now 0x{now[at]:0{digits}x}"
        for at in changed
    ]
    inputs = counted(int((stops - starts)[changed].sum()), "input")
    return "; ".join([inputs, *capped(spans, 3)])
