"""The summary at the end of a run. It stays short however many cases fail."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import click

from conform import ExitCode
from conform.charts import Histogram
from conform.journal import Result, Run
from conform_reports import overview
from conform_reports.findings import (
    Finding,
    cause,
    example_rows,
    extent,
    findings,
    particulars,
    unsupported_reasons,
)
from conform_reports.text import capped, columns, counted, indented, one_line, some

MOST_DETAILED = 6
MOST_LISTED = 12
_COLOURS = {ExitCode.OK: "green", ExitCode.STACK_AT_FAULT: "red", ExitCode.NO_VERDICT: "yellow"}


class Section(NamedTuple):
    title: str
    lines: list[str]
    colour: str | None = None


def echo(lines: Iterable[str]) -> None:
    """Print, without colour when piped, and with escapes for what the terminal cannot encode."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo("\n".join(lines).encode(encoding, "backslashreplace").decode(encoding))


def summary(run: Run, folder: Path) -> Iterator[str]:
    for section in sections(run, folder):
        yield click.style(section.title, fg=section.colour, bold=True)
        yield from [*indented(section.lines), ""]
    yield one_line(f"Reports: {folder / 'report.html'}, summary.json, junit.xml", 2000)
    for caveat in overview.caveats(run):
        yield click.style(one_line(caveat, 1000), fg="yellow")
    word = click.style(overview.verdict(run), fg=_COLOURS[run.exit_code], bold=True)
    yield f"{word}: {overview.tally(run)} in {run.seconds:.1f} s"


def sections(run: Run, folder: Path) -> list[Section]:
    found = findings(run.results)
    reasons = [
        f"{count:,}: {one_line(why, 160)}" for why, count in unsupported_reasons(run.results)
    ]
    second = [
        one_line(f"{finding}: {counted(len(ids), 'case')} ({some(ids, 2)})")
        for finding, ids in overview.validations(run).items()
    ]
    every = [
        Section("Environment", _facts(overview.facts(run))),
        Section("Traits", capped([*_traits(run)], MOST_LISTED)),
        Section("Unsupported", capped(reasons, 4)),
        *_expected([finding for finding in found if finding.lead.outcome == "xfail"]),
        *_faults([finding for finding in found if finding.lead.outcome != "xfail"], folder),
        *(Section(one_line(one.id), _measurements(one)) for one in overview.measured(run)),
        Section(
            one_line(f"Validated on {run.plan.request.validate_on}"), capped(second, MOST_LISTED)
        ),
    ]
    return [section for section in every if section.lines]


def _facts(facts: dict[str, str]) -> list[str]:
    lines: list[str] = []
    for name, value in facts.items():
        fact = one_line(f"{name}: {value}", 300)
        if lines and len(lines[-1]) + len(fact) < 94:
            lines[-1] += f" | {fact}"
        else:
            lines.append(fact)
    return capped(lines, MOST_LISTED)


def _traits(run: Run) -> Iterator[str]:
    for topic, values in overview.trait_groups(run).items():
        seen = (f"{value} ({some(of, 2)})" if of else value for value, of in values.items())
        yield one_line(f"{topic}: {'; '.join(seen)}")


def _title(finding: Finding) -> str:
    cases = counted(len(finding.results), "case")
    return one_line(f"{finding.lead.outcome.upper()} {cause(finding.lead)} ({cases})")


def _cases(finding: Finding, most: int) -> list[str]:
    rows = [[one_line(result.id), extent(result)] for result in finding.results[:most]]
    rest = len(finding.results) - most
    return columns(rows) + ([f"... and {rest:,} more"] if rest > 0 else [])


def _faults(found: list[Finding], folder: Path) -> Iterator[Section]:
    for finding in found[:MOST_DETAILED]:
        lead = finding.lead
        first, *others = _cases(finding, 4)
        lines = [one_line(lead.diagnosis, 600)] if lead.diagnosis else []
        if lead.reason:
            lines.append(one_line(f"was expected to fail: {lead.reason}"))
        # An exception's message says enough, but a crash has only its last words.
        log_lines = 4 if lead.stage in ("crash", "timeout") else 0
        lines += [first, *indented(particulars(lead, 3, log_lines, folder)), *others]
        yield Section(_title(finding), lines, "red")
    rest = [f"{_title(finding)}: {one_line(finding.lead.id)}" for finding in found[MOST_DETAILED:]]
    yield Section("More failures", capped(rest, MOST_LISTED), "red")


def _expected(found: list[Finding]) -> Iterator[Section]:
    for finding in found[:MOST_DETAILED]:
        lead = finding.lead
        (case, *_), example = _cases(finding, 1), columns(example_rows(lead.examples[:1]))
        lines = [one_line(lead.reason), case, *indented(example)]
        yield Section(_title(finding), lines, "yellow")
    rest = [f"{_title(one)}: {one_line(one.lead.reason, 120)}" for one in found[MOST_DETAILED:]]
    yield Section("More expected failures", capped(rest, MOST_LISTED), "yellow")


def _measurements(result: Result) -> list[str]:
    """The figures of one case, which matter whether it passed or not."""
    lines = [one_line(f"{name}: {value}") for name, value in result.measures.items()]
    for chart in result.charts:
        if isinstance(chart, Histogram):
            lines += [one_line(chart.title), *indented(_bars(chart.counts))]
    if result.examples:
        lines += ["worst elements", *indented(columns(example_rows(result.examples)))]
    return capped(lines, 100)


def _bars(counts: dict[str, int]) -> list[str]:
    top = max([1, *counts.values()])
    width = len(f"{top:,}")
    return columns(
        [
            [one_line(label, 40), f"{count:>{width},}", "#" * -(-40 * count // top)]
            for label, count in counts.items()
        ]
    )
