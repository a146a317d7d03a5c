"""Known failures. Each is bound to a platform, a stage and a failure's signature."""

import datetime
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

import msgspec

from conform.files import read_yaml

# Where a case went wrong. A `fail` is at `result`; an `error` is at one of the others.
Stage: TypeAlias = Literal["result", "compile", "run", "crash", "timeout"]


class KnownFailure(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    stage: Stage
    # `any`, written by hand, is for results that differ from run to run, such as unwritten memory.
    signature: str

    def covers(self, stage: Stage | None, signature: str) -> bool:
        return self.stage == stage and self.signature in (signature, "any")

    def shows_in(self, mode: str) -> bool:
        """Compiling alone can neither show nor clear a failure of a later stage."""
        return mode != "compile" or self.stage == "compile"


class Expectation(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One fault and the cases that it fails. `chip` and `version` are globs, in any case."""

    backend: str
    chip: str = "*"
    version: str = "*"
    options: dict[str, str | bool] = {}
    reason: Annotated[str, msgspec.Meta(pattern=r"\S")]
    # Only a sign-off reads it: with a date, the expectation can serve as a waiver until then.
    expires: datetime.date | None = None
    cases: dict[str, KnownFailure]

    def holds_on(
        self, backend: str, environment: Mapping[str, str], options: Mapping[str, str]
    ) -> bool:
        return (
            self.backend.lower() == backend.lower()
            and fnmatchcase(environment.get("chip", "").lower(), self.chip.lower())
            and fnmatchcase(environment.get("version", "").lower(), self.version.lower())
            and all(
                options.get(key, "").lower() == str(value).lower()
                for key, value in self.options.items()
            )
        )


class ExpectationFile(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    schema: int = 1
    expectations: list[Expectation]


def read_expectations(paths: Iterable[Path]) -> list[Expectation]:
    return [entry for path in paths for entry in read_yaml(path, ExpectationFile).expectations]
