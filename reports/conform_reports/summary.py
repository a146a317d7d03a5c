"""summary.json, as summary.schema.json describes it."""

from collections.abc import Iterator
from typing import Any

import msgspec

from conform import ExitCode
from conform.charts import Histogram
from conform.journal import Result, Run
from conform_reports import overview, watch
from conform_reports.findings import Finding, findings_of

SCHEMA = 1
# The fields of a result that a case has only where they are set.
_OPTIONAL = (
    "cause",
    "ranges",
    "signature",
    "traits",
    "measures",
    "allowances",
    "estimated",
    "shapes_missed",
    "sweep",
    "digest",
    "flaky",
    "overridden",
    "reason",
    "options",
    "validation",
    "reproducer",
)


def summary_json(run: Run) -> Iterator[bytes]:
    """The file in pieces, with a case a line, so that it is never in memory as a whole."""
    head = msgspec.json.format(msgspec.json.encode(_head(run)))
    yield head.removesuffix(b"\n}") + b',\n  "cases": ['
    for index, result in enumerate(run.results):
        yield (b",\n    " if index else b"\n    ") + msgspec.json.encode(_case(result))
    yield b"\n  ]\n}\n"


def _head(run: Run) -> dict[str, Any]:
    request = run.plan.request
    return {
        "schema": SCHEMA,
        "passed": run.exit_code == ExitCode.OK,
        "complete": run.complete,
        "exit_code": int(run.exit_code),
        "backend": request.backend,
        "level": request.level,
        "profile": request.profile.name,
        "simulated": run.plan.simulated,
        "mode": request.mode,
        "executed": request.mode != "compile",
        "caveats": overview.caveats(run),
        "suites": [suite.name for suite in request.suites],
        "editions": {
            "suites": {suite.name: suite.edition for suite in request.suites},
            "profile": request.profile.edition,
        },
        "patterns": request.patterns,
        "shard": request.shard,
        "seed": request.seed,
        "options": request.options,
        "validate_on": request.validate_on,
        "started": run.plan.started,
        "seconds": run.seconds,
        "stopped": run.stopped,
        "environment": run.plan.environment,
        "traits": run.traits,
        "counts": run.counts,
        "missing": run.missing,
        "kernels": dict(overview.kernels(run)),
        "artefacts": overview.artefacts(run),
        **_watch_json(run),
        "findings": list(map(finding_json, findings_of(run))),
    }


def _watch_json(run: Run) -> dict[str, Any]:
    if not (shares := watch.measure_shares(run)):
        return {}
    found: dict[str, Any] = {"judged_share": shares}
    if first := watch.find_first_non_finite(run):
        result, event = first
        found["first_non_finite"] = {
            "op": result.program["op"],
            "case": result.id,
        } | msgspec.to_builtins(event)
    return found


def finding_json(finding: Finding) -> dict[str, Any]:
    lead = finding.lead
    optional = {
        "harm": finding.harm.severity and finding.harm,
        "condition": str(finding.condition),
        "examples": lead.examples,
        "reasons": finding.reasons,
        "reproducer": lead.reproducer,
        "site": lead.watched and lead.watched.site,
        "kernels": lead.watched and lead.evidence.instructions,
        "real_values": lead.watched and lead.watched.real_values,
    }
    return {
        "op": finding.op,
        "ops": finding.ops,
        "cause": finding.cause,
        "outcome": lead.outcome,
        "diagnosis": lead.diagnosis,
        **{name: value for name, value in optional.items() if value},
        "cases": [result.id for result in finding.results],
    }


def _case(result: Result) -> dict[str, Any]:
    case = {
        "id": result.id,
        "op": result.program["op"],
        "inputs": [tensor["dtype"] for tensor in result.program["inputs"]],
        "outputs": [tensor["dtype"] for tensor in result.program["outputs"]],
        "attrs": result.program["attrs"],
        "outcome": result.outcome,
        "checked": result.checked,
        "mismatches": result.mismatches,
        "seconds": result.seconds,
        "diagnosis": result.diagnosis,
        "examples": result.examples,
    }
    optional = {name: getattr(result, name) for name in _OPTIONAL} | {
        "stage": None if result.stage == "result" else result.stage,
        "watched": result.watched
        and msgspec.structs.replace(result.watched, call="", domains=[], modules=[]),
        "evidence": msgspec.to_builtins(result.evidence),
        "histograms": {c.title: c.counts for c in result.charts if isinstance(c, Histogram)},
    }
    return case | {name: value for name, value in optional.items() if value}
