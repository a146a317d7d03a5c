"""The pages and reports of a package, which all agree with its verdict."""

import dataclasses
from collections.abc import Iterable, Iterator

import msgspec

from conform.journal import Result, Run
from conform_reports import overview
from conform_reports.coverage import State, coverage
from conform_reports.coverage import state_of as outcome_state
from conform_reports.files import REPORTS
from conform_reports.page.render import render
from conform_reports.signoff import wording
from conform_reports.signoff.assessment import Assessment
from conform_reports.signoff.statement import Predicate

CERTIFICATE = "certificate.html"
REPORT_NAMES = (CERTIFICATE, *REPORTS)

_WAIVED = State("waived", "△", "xfail")
_OUTSIDE_LIMITS = State("outside the stated limits", "◇", "unsupported")
_NOT_CLAIMED = State("not claimed", "○", "unsupported")


def reports(assessment: Assessment, predicate: Predicate) -> Iterator[tuple[str, Iterable[bytes]]]:
    yield CERTIFICATE, _certificate(assessment, predicate)
    run = _with_waivers(assessment)
    yield from ((name, write(run)) for name, write in REPORTS.items())


def _certificate(assessment: Assessment, predicate: Predicate) -> Iterator[bytes]:
    def state_of(result: Result) -> State:
        if result.stage:
            return _WAIVED
        if not assessment.claims.covers(result):
            return _NOT_CLAIMED
        return _OUTSIDE_LIMITS if result.outcome == "unsupported" else outcome_state(result)

    run = assessment.run
    return render(
        "signoff/certificate.html.j2",
        assessment=assessment,
        predicate=predicate,
        facts=overview.facts(run),
        table=coverage(run.results, state_of),
        wording=wording,
    )


def _with_waivers(assessment: Assessment) -> Run:
    """The run with each waived failure as an expected one, as if `--expect` had been given."""
    reasons = {
        case: wording.waiver_text(waiver, flags)
        for waiver, flags in zip(assessment.waivers, assessment.waiver_flags, strict=True)
        for case in waiver.cases
    }
    results = [
        msgspec.structs.replace(one, outcome="xfail", reason=reasons[one.id])
        if one.id in reasons
        else one
        for one in assessment.run.results
    ]
    return dataclasses.replace(assessment.run, results=results)
