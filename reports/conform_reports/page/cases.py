"""The data behind the page's table of cases, which cases.js filters and draws."""

import json
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from conform import Program
from conform.journal import Result, Run
from conform_reports.coverage import features_of, short
from conform_reports.details import cause, extent, particulars, replay_command
from conform_reports.findings import Finding
from conform_reports.text import one_line, printable

MAX_DETAIL_BYTES = 4_000_000


def gravest_first(results: list[Result]) -> list[Result]:
    order = ("fail", "error", "xpass", "xfail", "pass", "unsupported")
    return sorted(results, key=lambda result: order.index(result.outcome))


def rows_json(run: Run, results: list[Result], found: list[Finding]) -> Iterator[Markup]:
    """Each case as [id, outcome, note, replay, tags, details], while details have room."""
    tags = {one.id: " ".join(x.tag for x in features_of(one.program)) for one in results}
    for number, finding in enumerate(found, 1):
        for result in finding.results:
            tags[result.id] += f" finding:{number}"
    room = MAX_DETAIL_BYTES
    for result in results:
        details = _script_json(printable("\n".join(_details(result)), 6000) if room > 0 else "")
        room -= len(details)
        cells = [result.id, result.outcome, _note(result), replay_command(result, run)]
        row = _script_json([one_line(cell, 2000) for cell in (*cells, tags[result.id])])
        yield Markup(f"{row[:-1]},{details}]")


def _script_json(value: Any) -> str:
    """JSON that cannot end the script element that holds it."""
    return json.dumps(value, separators=(",", ":")).replace("<", r"\u003c")


def _note(result: Result) -> str:
    match result.outcome:
        case "pass":
            parts = [f"{result.checked:,} checked", _shapes_run(result)]
        case "unsupported":
            parts = [one_line(result.diagnosis, 80)]
        case _:
            parts = [one_line(cause(result), 80), extent(result)]
    parts += ["flaky" * result.flaky, "tolerance overridden" * bool(result.overridden)]
    return ", ".join(filter(None, parts))


def _shapes_run(result: Result) -> str:
    ran, total = (result.measures.get(name) for name in ("shapes-run", "shapes"))
    return "" if ran == total else f"in {ran} of {total} shapes"


def _name_call(result: Result) -> dict[str, Any]:
    """A watched call may have dtypes that no program can, such as complex ones."""
    if not result.watched:
        return {"program": Program.from_json(result.program)}
    inputs = ", ".join(f"{short(x['dtype'])}{list(x['shape'])}" for x in result.program["inputs"])
    calls = f"{result.watched.calls:,}, of which {result.watched.judged:,} were judged"
    return {"call": f"{result.program['op']}({inputs})", "calls": calls}


def _details(result: Result) -> Iterator[str]:
    yield from filter(None, [printable(result.diagnosis, 2000), *particulars(result, 8, 20)])
    facts = {
        **_name_call(result),
        **result.program["attrs"],
        "expectation": result.reason,
        "overridden by": result.overridden,
        **result.options,
        **result.traits,
        **result.measures,
        "allowances": ", ".join(result.allowances),
        "estimated": "by sampled rounding" * result.estimated,
        "instructions": ", ".join(result.evidence.instructions),
        "artefact": result.evidence.artefact,
        "note": result.evidence.note,
        "seconds": f"{result.seconds:.3f}",
    }
    yield from (one_line(f"{k}: {value}") for k, value in facts.items() if value not in ("", None))
