"""The summary at the end of a run. It stays short however many cases fail."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click

from conform.charts import Histogram
from conform.journal import Result, Run
from conform_reports import overview, watch
from conform_reports.details import example_rows, extent, particulars, replay_command
from conform_reports.findings import Finding, findings_of
from conform_reports.text import capped, columns, counted, indented, one_line, some

MAX_DETAILED = 6
MAX_LISTED = 12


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
    word = click.style(overview.verdict(run), fg=overview.colour(run), bold=True)
    yield f"{word}: {overview.tally(run)} in {run.seconds:.1f} s"


def sections(run: Run, folder: Path, listed: int = 2 * MAX_LISTED) -> list[Section]:
    """`listed` is how many findings may have one line each, after those shown in full."""
    found = list(enumerate(findings_of(run), 1))
    reasons = [_count_reason(why, cases) for why, cases in overview.unsupported(run)]
    reach = {"reached": words} if (words := overview.reach(run)) else {}
    second = [
        one_line(f"{finding}: {counted(len(ids), 'case')} ({some(ids, 2)})")
        for finding, ids in overview.validations(run).items()
    ]
    replay = partial(replay_command, run=run, folder=folder)
    every = [
        Section("Environment", _facts(overview.facts(run)) + _facts(reach)),
        Section("Watched", [one_line(line, 600) for line in watch.describe_run(run)]),
        Section("Traits", capped([*_traits(run)], MAX_LISTED)),
        Section("Unsupported", capped(reasons, 4)),
        *_findings([one for one in found if one[1].lead.outcome == "xfail"], replay, listed),
        *_findings([one for one in found if one[1].lead.outcome != "xfail"], replay, listed),
        *(Section(one_line(one.id), _measurements(one)) for one in overview.measured(run)),
        Section(
            one_line(f"Validated on {run.plan.request.validate_on}"), capped(second, MAX_LISTED)
        ),
    ]
    return [section for section in every if section.lines]


def _count_reason(why: str, cases: list[Result]) -> str:
    """A watched program's reasons do not all name the op."""
    ops = [one.program["op"] for one in cases if one.watched and one.program["op"] not in why]
    return (
        f"{len(cases):,}: {one_line(why, 160)}"
        + f" ({one_line(some(list(dict.fromkeys(ops))))})" * bool(ops)
    )


def _facts(facts: dict[str, str]) -> list[str]:
    lines: list[str] = []
    for name, value in facts.items():
        fact = one_line(f"{name}: {value}", 300)
        if lines and len(lines[-1]) + len(fact) < 94:
            lines[-1] += f" | {fact}"
        else:
            lines.append(fact)
    return capped(lines, MAX_LISTED)


def _traits(run: Run) -> Iterator[str]:
    for topic, values in overview.trait_groups(run).items():
        seen = (f"{value} ({some(of, 2)})" if of else value for value, of in values.items())
        yield one_line(f"{topic}: {'; '.join(seen)}")


def _findings(
    found: list[tuple[int, Finding]], replay: Callable[[Result], str], listed: int
) -> Iterator[Section]:
    """The findings are numbered, and are either all expected or all not."""
    if not found:
        return
    expected = found[0][1].lead.outcome == "xfail"
    colour = "yellow" if expected else "red"
    for number, finding in found[:MAX_DETAILED]:
        lines = _expected(finding) if expected else _unexpected(finding, replay(finding.lead))
        yield Section(heading(number, finding), lines, colour)
    rest = [
        one_line(f"{heading(number, one)}: {[*one.reasons, *one.remarks, one.lead.id][0]}", 800)
        for number, one in found[MAX_DETAILED:]
    ]
    yield Section(f"More {'expected ' * expected}failures", capped(rest, listed), colour)


def heading(number: int, finding: Finding) -> str:
    cases = counted(len(finding.results), "case")
    return one_line(f"{number}. {finding.lead.outcome.upper()} {finding.title} ({cases})")


def _cases(finding: Finding, most: int) -> list[str]:
    rows = [[one_line(result.id), extent(result)] for result in finding.results[:most]]
    rest = len(finding.results) - most
    return columns(rows) + ([f"... and {rest:,} more"] if rest > 0 else [])


def _unexpected(finding: Finding, replay: str) -> list[str]:
    lead = finding.lead
    first, *others = _cases(finding, 3)
    words = [lead.own_diagnosis, finding.scope, *capped(finding.remarks, 1)]
    words += [f"{finding.reason_label}: {reason}" for reason in finding.reasons]
    # An exception's message says enough, but a crash has only its last words.
    log_lines = 4 if lead.stage in ("crash", "timeout") else 0
    return [
        *(one_line(line, 600) for line in words if line),
        first,
        *indented(particulars(lead, 3, log_lines, replay)),
        *others,
    ]


def _expected(finding: Finding) -> list[str]:
    reasons = capped([one_line(reason) for reason in finding.reasons], 2)
    example = columns(example_rows(finding.lead.examples[:1]))
    return [*reasons, _cases(finding, 1)[0], *indented(example)]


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
