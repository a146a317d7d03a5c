"""`conform verify`: believe of a package only what can be worked out again from its journal."""

import datetime
import hashlib
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec

from conform import ExitCode, Profile
from conform.audit import Auditor
from conform.journal import FILE_NAME, Record, Run, records
from conform_reports.signoff.archive import Archive, Refused, open_archive
from conform_reports.signoff.assessment import Assessment, Terms, assess
from conform_reports.signoff.certificate import REPORT_NAMES, reports
from conform_reports.signoff.confinement import confined
from conform_reports.signoff.contents import extracts
from conform_reports.signoff.statement import (
    ENVELOPE,
    SCHEMA,
    STATEMENT,
    Predicate,
    Statement,
    Summary,
)
from conform_reports.signoff.waivers import today
from conform_reports.signoff.wording import described, full_listing, reasons
from conform_reports.terminal import echo
from conform_reports.text import one_line, some


def verify_package(
    auditor: Auditor, path: Path, key: Path | None, profile_name: str | None, listing: bool
) -> ExitCode:
    profile = auditor.profile(profile_name) if profile_name else None
    public = None
    if key:
        from conform_reports.signoff import signing

        public = signing.public_key(key)
    try:
        with open_archive(path) as archive, confined():
            predicate = _authentic_statement(archive, public).predicate
            assessment = _assessed(auditor, archive, predicate, profile)
    except Refused as refusal:
        echo(["Package refused:", *reasons(list(refusal.args))])
        return ExitCode.STACK_AT_FAULT
    if profile_name:
        auditor.check_globs(profile_name, assessment.run)
    if listing:
        echo(full_listing(assessment))
    if not _same_version(predicate):
        maker = one_line(predicate.conform, 40)
        echo([f"Made by conform {maker}: its reports were NOT CHECKED against its journal."])
    origin = (
        "NOT CHECKED: give the vendor's --key"
        if predicate.keyid
        else "NONE: anyone could have made this"
    )
    if public:
        origin = f"valid, by the key {public.keyid} in {key}"
    echo(described(assessment, predicate.product, origin))
    return ExitCode.STACK_AT_FAULT if assessment.objections else ExitCode.OK


def _authentic_statement(archive: Archive, key: Any) -> Statement:
    """The statement, once its signature and the hashes in it have been checked."""
    text = archive.read(STATEMENT)
    if key:
        from conform_reports.signoff import signing

        if ENVELOPE not in archive.names:
            raise Refused("it is not signed")
        signing.check_envelope(archive.read(ENVELOPE), text, key)
    try:
        statement = msgspec.json.decode(text, type=Statement)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refused(f"{STATEMENT} is not a statement that this conform reads: {error}") from None
    if statement.predicate.keyid and ENVELOPE not in archive.names:
        raise Refused("its signature has been removed")
    hashes = {subject.name: subject.digest.sha256 for subject in statement.subject}
    if extra := archive.names - {*hashes, STATEMENT, ENVELOPE}:
        raise Refused(f"the statement does not list {some(sorted(extra))}")
    if changed := [name for name, sha256 in hashes.items() if archive.sha256(name) != sha256]:
        raise Refused(f"the hash in the statement is not that of {some(changed)}")
    return statement


def _assessed(
    auditor: Auditor, archive: Archive, predicate: Predicate, profile: Profile | None
) -> Assessment:
    def journal() -> Iterator[Record]:
        return records(archive.lines(FILE_NAME), FILE_NAME)

    run = Run.of(journal(), FILE_NAME)
    if predicate.date > today() + datetime.timedelta(days=1):
        raise Refused(f"it is dated {predicate.date}, which is in the future")
    claims = None if predicate.schema == 1 else predicate.claims
    terms = Terms(predicate.date, predicate.waivers, claims, predicate.schema)
    assessment = assess(auditor, run, journal(), terms, run.plan.request.profile)
    if assessment.objections:
        return assessment
    found, stated = assessment.summary, predicate.summary
    if found != stated and (_same_version(predicate) or _lasting(found) != _lasting(stated)):
        raise Refused("the statement claims something other than the journal shows")
    _check_copies(archive, assessment, predicate)
    return assess(auditor, run, journal(), terms, profile) if profile else assessment


def _lasting(summary: Summary) -> Summary:
    """The summary without the remarks that differ from release to release."""
    suites = [suite.partition(" (")[0] for suite in summary.suites]
    profile = summary.profile.partition(" (")[0]
    return msgspec.structs.replace(summary, flags=[], editions=[], suites=suites, profile=profile)


def _check_copies(archive: Archive, assessment: Assessment, predicate: Predicate) -> None:
    """People read the tables and the reports, not the journal, so these must say the same."""
    copies = extracts(assessment.run, archive.lines(FILE_NAME))
    hashes = {name: hashlib.sha256(text).hexdigest() for name, text in copies}
    for name, pieces in reports(assessment, predicate) if _same_version(predicate) else ():
        hashes[name] = hashlib.sha256(b"".join(pieces)).hexdigest()
    if differing := [name for name, sha256 in hashes.items() if archive.sha256(name) != sha256]:
        raise Refused(f"the journal does not agree with {some(differing)}")
    if extra := archive.names - {*hashes, *REPORT_NAMES, FILE_NAME, STATEMENT, ENVELOPE}:
        raise Refused(f"a package has no place for {some(sorted(extra))}")


def _same_version(predicate: Predicate) -> bool:
    return (predicate.schema, predicate.conform) == (SCHEMA, version("conform-numerics"))
