"""A run in Markdown, for a CI job's summary. Text from the run is only ever inside code."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from conform.journal import Run
from conform_reports import overview, terminal
from conform_reports.text import one_line

MAX_LISTED = 500  # findings: GitHub refuses a job summary over 1 MiB


def job_summary(run: Run, folder: Path) -> Iterator[str]:
    yield f"## {overview.verdict(run)}: {_code(run.plan.request.backend)}"
    yield f"\n{overview.tally(run)} in {run.seconds:.1f} s\n"
    for caveat in overview.caveats(run):
        yield f"> {_code(caveat)}\n"
    # Failures first: a page is read from the top, and a terminal from the bottom.
    sections = terminal.sections(run, folder, MAX_LISTED)
    for section in sorted(sections, key=lambda one: (one.colour != "red", not one.colour)):
        yield f"### {_code(section.title)}\n"
        yield from _block(section.lines)


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    text = one_line(text, 1000)
    return f"{_fence(text, 1)} {text} {_fence(text, 1)}"


def _block(lines: Iterable[str]) -> list[str]:
    text = "\n".join(lines)
    return [_fence(text, 3), text, _fence(text, 3), ""]
