"""Failures grouped by cause, so that one fault reads as one finding."""

import re
import shlex
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from conform import Example
from conform.journal import Outcome, Result
from conform_reports.text import columns, indented, last_lines, one_line, some

_GRAVEST_FIRST: tuple[Outcome, ...] = ("fail", "error", "xpass", "xfail")
# Addresses, sizes, paths and type names: the words in which one error differs from case to case.
_VARYING = re.compile(r"\S*[\d/]\S*")


@dataclass(frozen=True)
class Finding:
    results: list[Result]  # sweeps first, since their counts are of all inputs

    @property
    def lead(self) -> Result:
        return self.results[0]


def findings(results: Iterable[Result]) -> list[Finding]:
    groups: dict[tuple[object, ...], list[Result]] = {}
    for result in results:
        if result.outcome in _GRAVEST_FIRST:
            groups.setdefault(_kind(result), []).append(result)
    found = [Finding(sorted(group, key=lambda one: not one.sweep)) for group in groups.values()]
    return sorted(found, key=lambda finding: _GRAVEST_FIRST.index(finding.lead.outcome))


def _kind(result: Result) -> tuple[object, ...]:
    if result.reason:
        return result.outcome, result.stage, result.reason, result.cause
    if result.outcome == "error":
        return "error", result.stage, _VARYING.sub("", result.diagnosis[:200].partition("\n")[0])
    # With no known cause, nothing says that failures of different ops belong together.
    op = result.program["op"] if result.cause in ("", "unknown") else ""
    return result.outcome, result.cause, op


def unsupported_reasons(results: Iterable[Result]) -> list[tuple[str, int]]:
    reasons = Counter(result.diagnosis for result in results if result.outcome == "unsupported")
    return reasons.most_common()


def cause(result: Result) -> str:
    """A few words for what went wrong."""
    if result.outcome == "xpass":
        return "an expected failure now passes"
    if result.stage in ("crash", "timeout"):
        return result.stage
    if result.stage in ("compile", "run"):
        return f"{result.stage} error"
    if result.cause in ("", "unknown"):
        return f"{result.program['op']}: unknown cause"
    return result.cause


def extent(result: Result) -> str:
    if not result.mismatches:
        return ""
    return f"{result.mismatches:,} of {result.checked:,} wrong"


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


def replay_command(result: Result, folder: Path = Path()) -> str:
    if not result.reproducer:
        return ""
    path = (folder / result.reproducer).as_posix()
    return shlex.join(["conform", "replay", f"./{path}" if path.startswith("-") else path])


def particulars(result: Result, most: int, log_lines: int, folder: Path = Path()) -> list[str]:
    """What a reader needs beyond the diagnosis, as plain lines, with `most` examples."""
    lines = [f"wrong inputs: {one_line(some(result.ranges, most), 600)}"] if result.ranges else []
    lines += indented(columns(example_rows(result.examples[:most])))
    lines += [f"| {line}" for line in last_lines(result.log, log_lines)]
    if result.validation:
        lines.append(one_line(f"on {result.validation.backend}: {result.validation.finding}"))
    if result.reproducer:
        lines.append(one_line(replay_command(result, folder), 2000))
    return lines
