"""The in-toto statement: the hash of every file in a package, and what the vendor claims."""

import datetime
from typing import Final, Literal

import msgspec

from conform.expectations import Expectation
from conform.journal import Outcome
from conform_reports.signoff.claims import Claim

SCHEMA: Final = 3
STATEMENT = "statement.json"
ENVELOPE = "statement.dsse.json"


class Product(msgspec.Struct, frozen=True):
    """In the vendor's words, which nothing can check."""

    vendor: str
    product: str
    driver: str


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    """What follows from the journal and the waivers. `verify` works it out again."""

    verdict: str
    flags: list[str] = []
    backend: str
    suites: list[str]
    level: str
    profile: str
    editions: list[str] = []
    counts: dict[Outcome, int]


class Predicate(msgspec.Struct, kw_only=True):
    # 1 has no claims, flags, editions or certificate. The claims of 2 state no sample.
    schema: Literal[1, 2, 3] = 1
    conform: str  # its version
    date: datetime.date
    keyid: str  # empty if it is not signed
    product: Product
    summary: Summary = msgspec.field(name="claim")
    claims: list[Claim] = []
    waivers: list[Expectation]
    other_suites: list[str] = []  # that the vendor had installed, and did not run
    # For the certificate's command: the names of the package, and of the plugins that it needs.
    file_name: str = ""
    plugins: list[str] = []


class Digest(msgspec.Struct):
    sha256: str


class Subject(msgspec.Struct):
    name: str
    digest: Digest


class Statement(msgspec.Struct, kw_only=True, rename="camel"):
    type: Literal["https://in-toto.io/Statement/v1"] = msgspec.field(
        default="https://in-toto.io/Statement/v1", name="_type"
    )
    subject: list[Subject]
    predicate_type: Literal["urn:conform:signoff:1"] = "urn:conform:signoff:1"
    predicate: Predicate
