"""The changes as text, as JSON and as a page. Each names every case that changed."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from conform import UsageError
from conform.journal import Run
from conform_reports import overview
from conform_reports.details import particulars, replay_command
from conform_reports.diff.changes import FIXED, Changes, Section
from conform_reports.page.render import render
from conform_reports.summary import finding_json
from conform_reports.terminal import heading
from conform_reports.text import counted, indented, one_line

SCHEMA = 1
_MARKS = {"diff.json": rb'"exit_code": \d,\s+"old": {', "diff.html": rb"\| conform</title>"}


def lines(changes: Changes) -> Iterator[str]:
    """The cases, and then a summary, since a terminal is read from the bottom."""
    for section in changes.sections:
        yield from [_title(section), *indented(_details(section, changes)), ""]
    if environment := changes.environment:
        yield from ["Environment", *indented(one_line(line, 600) for line in environment), ""]
    if changes.sections:
        yield "Summary"
    for section in changes.sections:
        headings = [heading(*one) for one in enumerate(section.findings, 1)]
        yield from indented([_title(section), *indented(headings)])
    yield from map(one_line, changes.caveats)
    yield changes.verdict


def _title(section: Section) -> str:
    return f"{section.kind.title} ({len(section.cases):,})"


def _details(section: Section, changes: Changes) -> Iterator[str]:
    if not section.findings:
        for change, ids in section.by_change().items():
            yield f"{one_line(change, 1000)} ({counted(len(ids), 'case')})"
            yield from indented(map(one_line, ids))
    for number, finding in enumerate(section.findings, 1):
        lead = finding.lead
        words = [one_line(line, 600) for line in (lead.own_diagnosis, finding.scope) if line]
        if section.kind is not FIXED:
            words += particulars(lead, 3, 0, replay_command(lead, changes.new, changes.new_folder))
        cases = [one_line(f"{one.id}: {section.cases[one.id]}", 600) for one in finding.results]
        yield from [heading(number, finding), *indented([*words, *cases])]


def write_files(changes: Changes, folder: Path) -> None:
    """It replaces the files of an earlier `conform diff`, and no others."""
    for name, mark in _MARKS.items():
        if (folder / name).exists() and not re.search(mark, (folder / name).read_bytes()[:4000]):
            raise UsageError(f"{folder / name} was not written by conform: give another --out")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "diff.json").write_bytes(_json(changes))
    (folder / "diff.html").write_bytes(b"".join(render("diff/diff.html.j2", changes=changes)))


def _json(changes: Changes) -> bytes:
    def side(run: Run) -> dict[str, object]:
        return {
            "facts": overview.facts(run),
            "counts": run.counts,
            "caveats": overview.caveats(run),
        }

    document = {
        "schema": SCHEMA,
        "exit_code": int(changes.exit_code),
        "old": side(changes.old),
        "new": side(changes.new),
        "changes": {
            section.kind.key: {
                "breaks": section.kind.breaks,
                "findings": list(map(finding_json, section.findings)),
                "cases": section.cases,
            }
            for section in changes.sections
        },
    }
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"
