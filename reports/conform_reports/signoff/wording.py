"""A verdict as people read it: always with its scope and its waivers."""

from collections.abc import Iterator

from conform_reports import overview
from conform_reports.signoff.assessment import Assessment
from conform_reports.signoff.statement import Product
from conform_reports.text import capped, columns, counted, indented, one_line, some


def described(assessment: Assessment, product: Product, origin: str) -> Iterator[str]:
    run, audit, claim = assessment.run, assessment.audit, assessment.claim
    asked = overview.facts(run)
    facts = {
        "vendor": product.vendor or "not stated",
        "product": product.product or "not stated",
        "driver": product.driver or "not stated",
        "signature": origin,
        "backend": ", ".join(
            [asked["backend"], *(f"{k} {asked[k]}" for k in ("options", "plugins") if k in asked)]
        ),
        "environment": ", ".join(f"{k} {value}" for k, value in run.plan.environment.items()),
        "editions": asked["editions"],
        "recorded": overview.tally(run),
        "judged again": counted(len(audit.judged), "case"),
        "taken on trust": counted(len(audit.trusted), "case")
        + (f": {some(audit.trusted)}" if audit.trusted else ""),
    }
    yield from columns([[f"{name}:", one_line(value, 600)] for name, value in facts.items()])
    for waiver in assessment.waivers:
        yield one_line(f"WAIVER until {waiver.expires}: {waiver.reason}", 600)
        yield "  " + one_line(f"{counted(len(waiver.cases), 'case')}: {some(waiver.cases)}")
    yield ""
    unsupported = run.counts["unsupported"]
    less = f"; less {counted(unsupported, 'unsupported case')}" if unsupported else ""
    yield f"Scope: {', '.join(claim.suites)}; level {claim.level}; profile {claim.profile}{less}"
    yield f"Verdict: {assessment.verdict}"
    yield from reasons(assessment.objections)


def each_case(assessment: Assessment) -> Iterator[str]:
    audit = assessment.audit
    yield from (f"judged again: {case}" for case in audit.judged)
    yield from (f"taken on trust: {case}" for case in audit.trusted)
    yield from (f"unsupported: {one.id}" for one in audit.results if one.outcome == "unsupported")


def reasons(lines: list[str]) -> list[str]:
    return indented(capped([f"- {one_line(line, 600)}" for line in lines], 30))
