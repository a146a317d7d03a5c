"""A verdict as people read it: always with its scope, its claims and its waivers."""

import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from conform.audit import Audit
from conform.expectations import Expectation
from conform.journal import Run
from conform.verdict import Trait
from conform_reports import overview
from conform_reports.signoff.assessment import Assessment
from conform_reports.signoff.claims import Claim, Claims, Signature
from conform_reports.signoff.statement import Predicate, Product
from conform_reports.text import capped, columns, counted, indented, one_line, some


class Row(NamedTuple):
    """Each of these ops with each of these dtypes."""

    suite: str
    ops: list[str]
    dtypes: tuple[str, ...]
    note: str


def described(assessment: Assessment, product: Product, origin: str) -> Iterator[str]:
    run, audit = assessment.run, assessment.audit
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
        "editions": editions(assessment),
        "recorded": overview.tally(run),
        "judged again": counted(len(audit.judged), "case"),
        "taken on trust": counted(len(audit.trusted), "case")
        + (f": {some(audit.trusted)}" if audit.trusted else ""),
    }
    if shapes := shapes_on_trust(audit):
        facts["shapes"] = shapes
    yield from columns([[f"{name}:", one_line(value, 600)] for name, value in facts.items()])
    claims = assessment.claims
    for title, rows in sections(claims).items():
        if rows:
            yield f"{title.capitalize()}:"
            yield from indented(capped([_row_text(row, most=4) for row in rows], 20))
    for waiver, flags in zip(assessment.waivers, assessment.waiver_flags, strict=True):
        yield one_line(waiver_text(waiver, flags), 600)
        yield "  " + one_line(f"{counted(len(waiver.cases), 'case')}: {some(waiver.cases)}")
    yield ""
    yield f"Scope: {scope(assessment)}"
    if assessment.other_suites:
        yield f"Suites not run: {', '.join(assessment.other_suites)}"
    yield from (one_line(f"FLAGGED: {flag}", 600) for flag in assessment.flags)
    yield f"Verdict: {assessment.verdict}"
    yield from reasons(assessment.objections)


def scope(assessment: Assessment) -> str:
    summary, unsupported = assessment.summary, assessment.run.counts["unsupported"]
    less = f"; less {counted(unsupported, 'unsupported case')}" if unsupported else ""
    return f"{', '.join(summary.suites)}; level {summary.level}; profile {summary.profile}{less}"


def verify_command(predicate: Predicate) -> str:
    """To run in the folder that holds the package."""
    plugins = [f"--plugin={name}" for name in predicate.plugins]
    key = ["--key", "vendor.pub"] if predicate.keyid else []
    name = "./" * predicate.file_name.startswith("-") + predicate.file_name
    return shlex.join(["conform", "verify", name, *key, *plugins])


def editions(assessment: Assessment) -> str:
    *suites, profile = assessment.run.plan.request.editions
    return f"{', '.join(suites)}; run under the profile {profile}"


def waiver_text(waiver: Expectation, flags: list[str]) -> str:
    flagged = f" (FLAGGED: it {' and '.join(flags)})" if flags else ""
    return f"WAIVER until {waiver.expires}: {one_line(waiver.reason)}{flagged}"


def claim_rows(claims: Claims) -> list[Row]:
    """The claims of which at least one case passed."""
    notes = {key: _claim_note(claim, claims) for key, claim in claims.made.items()}
    return _rows({key: note for key, note in notes.items() if not _is_all_waived(key, claims)})


def waived_rows(claims: Claims) -> list[Row]:
    """The claims of which no case passed."""
    return _rows(
        {
            key: _claim_note(claim, claims)
            for key, claim in claims.made.items()
            if _is_all_waived(key, claims)
        }
    )


def _is_all_waived(signature: Signature, claims: Claims) -> bool:
    failed, ran = claims.failed_cases(signature)
    return failed == ran


def _claim_note(claim: Claim, claims: Claims) -> str:
    failed, ran = claims.failed_cases(claim.signature)
    notes = [f"only where {' and '.join(map(str, claim.limits))}"] if claim.limits else []
    if claim.sample:
        notes.append("tested on a sample of {:,} of its {:,} shapes".format(*claim.sample))
    if 0 < failed < ran:
        notes.append(f"{failed:,} of its {ran:,} cases failed")
    return "; ".join(notes)


def sections(claims: Claims) -> dict[str, list[Row]]:
    return {
        "claimed": claim_rows(claims),
        "failed in every case": waived_rows(claims),
        "not claimed": unclaimed_rows(claims),
    }


def shapes_on_trust(audit: Audit) -> str:
    """Empty if the run has no family of shapes."""
    ran = sum(len(shapes.ran) for shapes in audit.shapes.values())
    if not ran:
        return ""
    return (
        f"{audit.shapes_judged:,} of the {counted(ran, 'shape')} that ran in families of shapes "
        "were judged again, and the others are taken on trust"
    )


def unclaimed_rows(claims: Claims) -> list[Row]:
    return _rows(claims.unclaimed())


def by_suite(ids: Iterable[str]) -> str:
    counts = Counter(case.partition("/")[0] for case in ids)
    return ", ".join(f"{count:,} of {suite}" for suite, count in counts.items())


def full_listing(assessment: Assessment) -> Iterator[str]:
    audit, claims = assessment.audit, assessment.claims
    for title, rows in sections(claims).items():
        yield from (f"{title}: {_row_text(row, most=len(row.dtypes))}" for row in rows)
    yield from (f"judged again: {case}" for case in audit.judged)
    yield from (f"taken on trust: {case}" for case in audit.trusted)
    yield from (f"unsupported: {one.id}" for one in audit.results if one.outcome == "unsupported")


def reasons(lines: list[str]) -> list[str]:
    return indented(capped([f"- {one_line(line, 1000)}" for line in lines], 30))


def _rows(notes: Mapping[Signature, str]) -> list[Row]:
    """Signatures with the same note share a row, where that adds no combination."""
    dtypes: dict[tuple[str, str, str], list[str]] = {}
    for signature, note in notes.items():
        dtypes.setdefault((signature.suite, signature.op, note), []).append(signature.dtypes)
    ops: dict[tuple[str, tuple[str, ...], str], list[str]] = {}
    for (suite, op, note), names in dtypes.items():
        ops.setdefault((suite, tuple(names), note), []).append(op)
    return [Row(suite, names, types, note) for (suite, types, note), names in ops.items()]


def _row_text(row: Row, most: int) -> str:
    rest = f"; and {len(row.dtypes) - most} more" if len(row.dtypes) > most else ""
    note = f" [{row.note}]" if row.note else ""
    dtypes = "; ".join(row.dtypes[:most])
    return one_line(f"{row.suite}: {', '.join(row.ops)}: {dtypes}{rest}{note}", 10_000)


def scale_rules(run: Run) -> dict[str, Trait]:
    """The traits that say how quantisers choose their scales."""
    topics = "block-scale/", "mx-scale/"
    return {name: value for name, value in run.traits.items() if name.startswith(topics)}
