"""What changed between two runs, such as before and after a driver's upgrade."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from conform import ExitCode, UsageError
from conform.audit import sweep_tables
from conform.diagnosis import current_name
from conform.formats import codes_of
from conform.journal import LOST_SUPPORT, Result, Run, folder_records
from conform.sweep import Runs
from conform_reports import overview
from conform_reports.details import cause, extent, with_reproducers_in
from conform_reports.findings import Finding, among, findings_of
from conform_reports.text import capped, counted, some


class Kind(NamedTuple):
    key: str
    title: str
    breaks: bool  # whether it fails a CI job


BROKEN = Kind("newly-broken", "Newly broken", True)
NEW_FAILING = Kind("newly-run-failing", "Newly run, and failing", True)
OTHER_FAILURE = Kind("failure-changed", "Failures that changed", True)
GONE = Kind("no-longer-run", "No longer run", True)
TRAITS = Kind("traits-changed", "Changed traits", True)
SWEEP_BITS = Kind("sweep-bits-changed", "Changed bits in passing sweeps", True)
BITS = Kind("bits-changed", "Changed bits in other passing cases", False)
FIXED = Kind("fixed", "Fixed", False)
NEW_PASSING = Kind("newly-run-passing", "Newly run, and passing", False)
KINDS = (BROKEN, NEW_FAILING, OTHER_FAILURE, GONE, TRAITS, SWEEP_BITS, BITS, FIXED, NEW_PASSING)
_OF_FAILURES = (BROKEN, NEW_FAILING, OTHER_FAILURE, FIXED)


@dataclass(frozen=True)
class Section:
    kind: Kind
    cases: dict[str, str]  # how each changed, by id
    findings: list[Finding]  # of these cases, where the kind is about failures

    def by_change(self) -> dict[str, list[str]]:
        ids: dict[str, list[str]] = {}
        for case, change in self.cases.items():
            ids.setdefault(change, []).append(case)
        return ids


@dataclass(frozen=True)
class Changes:
    old: Run
    new: Run
    new_folder: Path
    sections: list[Section]  # none is empty

    @property
    def exit_code(self) -> ExitCode:
        runs = self.old, self.new
        if any(run.exit_code == ExitCode.NO_VERDICT or not run.complete for run in runs):
            return ExitCode.NO_VERDICT
        broken = any(section.kind.breaks for section in self.sections)
        return ExitCode.STACK_AT_FAULT if broken else ExitCode.OK

    @property
    def verdict(self) -> str:
        return {
            ExitCode.OK: "NO REGRESSION" if self.sections else "NO CHANGE in results",
            ExitCode.STACK_AT_FAULT: "CHANGED: a regression, or a change in behaviour",
            ExitCode.NO_VERDICT: "NO VERDICT: one of the runs is incomplete, or ran nothing",
        }[self.exit_code]

    @property
    def environment(self) -> list[str]:
        return _differences(
            *(overview.facts(run) | {"started": ""} for run in (self.old, self.new))
        )

    @property
    def caveats(self) -> list[str]:
        runs = {"old": self.old, "new": self.new}
        return [f"{age} run: {note}" for age, run in runs.items() for note in overview.caveats(run)]


def changes(old_folder: Path, new_folder: Path) -> Changes:
    old, new = Run.read(old_folder), with_reproducers_in(new_folder, Run.read(new_folder))
    # A program that was only compiled cannot show that a failure is fixed, or that bits changed.
    if (old.plan.request.mode == "compile") != (new.plan.request.mode == "compile"):
        raise UsageError("one of the runs only compiled its cases: the two cannot be compared")
    before, after = (
        {one.id: one.without_expectations() for one in run.results} for run in (old, new)
    )
    if old.plan.environment.get("conform") != new.plan.environment.get("conform"):
        _keep_shared_traits(before, after)
    tables = [
        dict(sweep_tables(run, folder_records(folder)))
        for run, folder in ((old, old_folder), (new, new_folder))
    ]
    same_seed = old.plan.request.seed == new.plan.request.seed
    by_kind: dict[Kind, dict[str, str]] = {kind: {} for kind in KINDS}
    for case in before | after:
        for kind, words in _of_case(before.get(case), after.get(case), same_seed, tables):
            by_kind[kind][case] = words
    sections = [
        Section(
            kind,
            cases,
            _findings(old if kind is FIXED else new, cases) if kind in _OF_FAILURES else [],
        )
        for kind, cases in by_kind.items()
        if cases
    ]
    return Changes(old, new, new_folder, sections)


def _keep_shared_traits(before: dict[str, Result], after: dict[str, Result]) -> None:
    """A trait that only one release of conform reports is no change in the stack."""
    for case in before.keys() & after.keys():
        shared = before[case].traits.keys() & after[case].traits.keys()
        for result in (before[case], after[case]):
            result.traits = {name: x for name, x in result.traits.items() if name in shared}


def _findings(run: Run, cases: dict[str, str]) -> list[Finding]:
    failed = {one.id for one in run.results if one.id in cases and one.stage}
    failed -= {one.id for one in run.results if one.cause == LOST_SUPPORT}
    return among(findings_of(run), failed)


def _of_case(
    old: Result | None, new: Result | None, same_seed: bool, tables: list[dict[str, Runs]]
) -> Iterator[tuple[Kind, str]]:
    if old is None or not _ran(old):
        if new is not None and _ran(new):
            was = f"was {_state(old)}"
            yield (NEW_FAILING, f"{_state(new)}; {was}") if new.stage else (NEW_PASSING, was)
    elif new is None or not _ran(new):
        yield GONE, f"was {'failing' if old.stage else 'passing'}; now {_state(new)}"
    else:
        yield from _of_shapes(old, new, same_seed)
        yield from _of_case_that_ran(old, new, same_seed, tables)


def _of_shapes(old: Result, new: Result, same_seed: bool) -> Iterator[tuple[Kind, str]]:
    """The shapes of a family that ran on one side only."""
    if gone := _only_in(old, new, same_seed):
        yield GONE, f"{counted(len(gone), 'shape')} no longer run: {some(gone)}"
    elif not (old.shapes and new.shapes) and (fewer := _count_shapes(old) - _count_shapes(new)) > 0:
        yield GONE, f"{counted(fewer, 'shape')} no longer run"
    failed = new.shapes.failed if new.shapes else {}
    if passing := [name for name in _only_in(new, old, same_seed) if name not in failed]:
        yield NEW_PASSING, f"{counted(len(passing), 'more shape')}: {some(passing)}"


def _only_in(one: Result, other: Result, same_seed: bool) -> list[str]:
    is_sample = "shapes-sampled" in one.measures
    if not one.shapes:
        # Releases before 0.3 named only the shapes that were refused.
        missed = [name for name in other.shapes_missed if name not in one.refused_shapes]
        return [] if is_sample and not same_seed else missed
    # Another seed draws another sample, so then only a shape that was tried counts.
    if not other.shapes or (is_sample and not same_seed):
        missed = other.shapes_missed
        return [name for name in one.shapes.ran if name in missed]
    ran = set(other.shapes.ran)
    return [name for name in one.shapes.ran if name not in ran]


def _of_case_that_ran(
    old: Result, new: Result, same_seed: bool, tables: list[dict[str, Runs]]
) -> Iterator[tuple[Kind, str]]:
    if old.stage and new.stage:
        if _fails_otherwise(old, new, same_seed):
            was, now = _state(old), _state(new)
            other = "another message" if new.stage != "result" else "other wrong values"
            yield OTHER_FAILURE, f"{was} -> {other if now == was else now}"
    elif new.stage:
        yield BROKEN, _state(new)
    elif old.stage:
        # A family whose failing shapes are refused now is not fixed.
        if not (old.shapes and old.shapes.failed.keys() & set(new.shapes_missed)):
            yield FIXED, f"was {_state(old)}"
    else:
        yield from _of_passing_case(old, new, same_seed, tables)


def _of_passing_case(
    old: Result, new: Result, same_seed: bool, tables: list[dict[str, Runs]]
) -> Iterator[tuple[Kind, str]]:
    if traits := _differences(old.traits, new.traits):
        yield TRAITS, "; ".join(traits)
    # The digests of these cannot be compared.
    if old.screened != new.screened or _count_shapes(old) != _count_shapes(new):
        return
    if old.digest != new.digest and new.sweep:
        yield SWEEP_BITS, _changed_inputs(*(side.get(new.id) for side in tables))
    elif old.digest != new.digest and same_seed:
        yield BITS, "the outputs differ"


def _fails_otherwise(old: Result, new: Result, same_seed: bool) -> bool:
    if (old.stage, old.flaky) != (new.stage, new.flaky):
        return True
    # The same wrong results are the same failure, even if a later release names it better. But a
    # signature leaves out how often a wrong value occurs, and the end of an error's message.
    if old.signature == new.signature:
        pairs = (old.failure, new.failure), (new.failure, old.failure)
        return (same_seed or new.sweep) and not all(a.matches(b) for a, b in pairs)
    if old.shapes and new.shapes and new.shapes.failed.keys() & set(old.shapes.passed):
        return True
    # Another seed gives other inputs, and so another signature for the same fault.
    return same_seed or new.sweep or current_name(old.cause) != current_name(new.cause)


def _ran(result: Result) -> bool:
    return result.outcome != "unsupported"


def _count_shapes(result: Result) -> int:
    return int(result.measures.get("shapes-run", 0))


def _state(result: Result | None) -> str:
    if result is None:
        return "absent"
    if not _ran(result):
        return f"unsupported: {result.diagnosis}"
    parts = [cause(result), extent(result)]
    if shapes := result.measures.get("shapes-failed"):
        parts.append(f"in {counted(int(shapes), 'shape')}")
    elif result.elements not in (0, result.mismatches):
        parts.append(f"in {counted(result.elements, 'element')}")
    return ", ".join(filter(None, [*parts, "flaky" * result.flaky]))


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
