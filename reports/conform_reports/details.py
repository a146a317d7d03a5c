"""The words that every report uses for one case."""

import dataclasses
import shlex
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from conform import Example
from conform.diagnosis import current_name
from conform.journal import LOST_SUPPORT, Result, Run
from conform_reports.text import columns, indented, last_lines, one_line, some
from conform_reports.watch import describe_failure


def cause(result: Result) -> str:
    """A few words for what went wrong."""
    if result.outcome == "xpass":
        return "an expected failure now passes"
    if result.cause == LOST_SUPPORT:
        return LOST_SUPPORT
    if result.stage in ("crash", "timeout"):
        return result.stage
    if result.stage in ("compile", "run"):
        return f"{result.stage} error"
    if result.cause in ("", "unknown"):
        return f"{result.program['op']}: unknown cause"
    return current_name(result.cause)


def extent(result: Result) -> str:
    if not result.mismatches:
        return ""
    return f"{result.mismatches:,} of {result.checked:,} wrong"


def range_label(result: Result) -> str:
    if result.cause == LOST_SUPPORT:
        return "shapes that no longer run"
    return "failing shapes" if result.members else "wrong inputs"


def example_rows(examples: list[Example]) -> list[list[str]]:
    """A header and a row an example, in hex and decimal, without the columns that are empty."""

    def both(code: str, value: str) -> str:
        return one_line(f"{code} ({value})" if code and value else code or value, 120)

    cells = {
        "index": [one_line(one.index) for one in examples],
        "input": [both(one.input, one.input_value) for one in examples],
        "expected": [both(one.expected, one.expected_value) for one in examples],
        "got": [both(one.got, one.got_value) for one in examples],
    }
    kept = [[name, *column] for name, column in cells.items() if any(column)]
    return [list(row) for row in zip(*kept, strict=True)]


def with_reproducers_in(folder: Path, run: Run) -> Run:
    """The run, less each reproducer that the folder lacks or that has nothing to run."""
    needed = "check.sh" if run.plan.request.mode == "compare" else "reproducer.json"
    lacking = {
        one.id
        for one in run.results
        if one.reproducer and not _holds(folder / one.reproducer, needed)
    }
    results = [replace(one, reproducer="") if one.id in lacking else one for one in run.results]
    return dataclasses.replace(run, results=results) if lacking else run


def _holds(folder: Path, name: str) -> bool:
    with suppress(OSError):  # a journal may name anything
        return (folder / name).is_file()
    return False


def replay_command(result: Result, run: Run, folder: Path = Path()) -> str:
    """`folder` is the run's. Empty if the case has no reproducer."""
    if not result.reproducer:
        return ""
    path = (folder / result.reproducer).as_posix()
    if run.plan.request.mode == "compare":
        return one_line(shlex.join(["sh", f"{'./' * path.startswith('-')}{path}/check.sh"]), 2000)
    plugins = [word for plugin in run.plan.request.plugins for word in ("--plugin", plugin)]
    words = ["conform", "replay", f"./{path}" if path.startswith("-") else path, *plugins]
    return one_line(shlex.join(words), 2000)


def particulars(result: Result, most: int, log_lines: int, replay: str = "") -> list[str]:
    """What a reader needs beyond the diagnosis, as plain lines, with `most` examples."""
    lines = (
        [f"{range_label(result)}: {one_line(some(result.ranges, most), 600)}"]
        if result.ranges
        else []
    )
    lines += [one_line(line, 600) for line in describe_failure(result)]
    lines += indented(columns(example_rows(result.examples[:most])))
    lines += [f"| {line}" for line in last_lines(result.log, log_lines)]
    if result.validation:
        lines.append(one_line(f"on {result.validation.backend}: {result.validation.finding}"))
    return [*lines, replay] if replay else lines
