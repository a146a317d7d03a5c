"""`conform signoff`: make the package of a conformant run."""

import tempfile
import zipfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec

from conform import ExitCode, UsageError
from conform.audit import Auditor
from conform.expectations import Expectation
from conform.journal import FILE_NAME, Run, folder_records
from conform_reports.signoff.archive import Archive, Refused, add_file
from conform_reports.signoff.assessment import Assessment, Terms, assess
from conform_reports.signoff.certificate import reports
from conform_reports.signoff.contents import extracts
from conform_reports.signoff.privacy import shareable_journal, shareable_waivers
from conform_reports.signoff.statement import (
    ENVELOPE,
    SCHEMA,
    STATEMENT,
    Digest,
    Predicate,
    Product,
    Statement,
    Subject,
)
from conform_reports.signoff.waivers import today
from conform_reports.signoff.wording import described, reasons
from conform_reports.terminal import echo
from conform_reports.text import one_line


def sign_off(
    auditor: Auditor,
    folder: Path,
    out: Path,
    product: Product,
    waivers: list[Expectation],
    key: Path | None,
) -> ExitCode:
    signer = None
    if key:
        from conform_reports.signoff import signing

        signer = signing.private_key(key)
    if out.exists() and not (zipfile.is_zipfile(out) and zipfile.Path(out, STATEMENT).exists()):
        raise UsageError(f"{out}: exists, and is not a package to replace")
    Run.read(folder)  # so that an error names the user's own journal
    with tempfile.TemporaryDirectory() as shared:
        with (folder / FILE_NAME).open("rb") as lines, Path(shared, FILE_NAME).open("wb") as copy:
            copy.writelines(shareable_journal(lines))
        return _sign_off(auditor, Path(shared), out, product, shareable_waivers(waivers), signer)


def _sign_off(
    auditor: Auditor,
    folder: Path,
    out: Path,
    product: Product,
    waivers: list[Expectation],
    signer: Any,
) -> ExitCode:
    run, replacing = Run.read(folder), out.exists()
    request = run.plan.request
    terms = Terms(today(), request.expectations + waivers)
    try:
        assessment = assess(auditor, run, folder_records(folder), terms, request.profile)
    except Refused as refusal:
        echo(["Sign-off refused:", *reasons(list(refusal.args))])
        return ExitCode.STACK_AT_FAULT
    if assessment.objections:
        echo([*described(assessment, product, "none"), "Sign-off refused: no package was written."])
        return ExitCode.STACK_AT_FAULT
    predicate = Predicate(
        schema=SCHEMA,
        conform=version("conform-numerics"),
        date=terms.date,
        keyid=signer.public_key.keyid if signer else "",
        product=product,
        summary=assessment.summary,
        claims=list(assessment.claims.made.values()),
        waivers=assessment.waivers,
        other_suites=assessment.other_suites,
        file_name=out.name,
        plugins=[file.name for file in auditor.plugin_files],
    )
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
            with zipfile.ZipFile(Path(scratch, "package"), "w") as file:
                _pack(file, folder, assessment, predicate, signer)
                Archive(file, out)  # refuses what `verify` would refuse for its size
            Path(scratch, "package").replace(out)
    except OSError as error:
        raise UsageError(f"{out}: {error.strerror}") from None
    origin = f"key {signer.public_key.keyid}" if signer else "none"
    verb = "Replaced" if replacing else "Wrote"
    echo([one_line(f"{verb} {out}", 2000), *described(assessment, product, origin)])
    return ExitCode.OK


def _pack(
    file: zipfile.ZipFile, folder: Path, assessment: Assessment, predicate: Predicate, signer: Any
) -> None:
    run = assessment.run
    with (folder / FILE_NAME).open("rb") as journal:
        hashes = {FILE_NAME: add_file(file, FILE_NAME, journal)}
    with (folder / FILE_NAME).open("rb") as journal:
        for name, content in extracts(run, journal):
            hashes[name] = add_file(file, name, [content])
    for name, pieces in reports(assessment, predicate):
        hashes[name] = add_file(file, name, pieces)
    subjects = [Subject(name, Digest(sha256)) for name, sha256 in hashes.items()]
    statement = Statement(subject=subjects, predicate=predicate)
    text = msgspec.json.format(msgspec.json.encode(statement)) + b"\n"
    add_file(file, STATEMENT, [text])
    if signer:
        from conform_reports.signoff import signing

        add_file(file, ENVELOPE, [signing.envelope(text, signer)])
