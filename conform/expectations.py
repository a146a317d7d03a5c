"""Known failures, each bound to a platform and a signature; and the cases that a platform ran."""

import datetime
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

import msgspec

from conform._data.files import read_yaml

# Where a case went wrong. A `fail` is at `result`; an `error` is at one of the others.
Stage: TypeAlias = Literal["result", "compile", "run", "crash", "timeout"]
ALL_SHAPES = "*"
# What `--expect` calls the file that ships with conform for the backend in use.
KNOWN = "known"
_SHIPPED = Path(__file__).parent / "_known"


class KnownFailure(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    stage: Stage
    # `any`, written by hand, is for results that differ from run to run, such as unwritten memory.
    signature: str
    # What a signature may leave out. Each is compared only where both sides have it.
    elements: Annotated[int, msgspec.Meta(ge=0)] = 0  # at most this many outputs are wrong
    message: str = ""  # a digest of an error's whole message, or `any`
    shapes: Annotated[int, msgspec.Meta(ge=0)] = 0  # at most this many shapes of a family fail

    def covers(self, stage: Stage | None, signature: str) -> bool:
        return self.stage == stage and self.signature in (signature, "any")

    def matches(self, seen: "KnownFailure") -> bool:
        return not self.difference(seen)

    def difference(self, seen: "KnownFailure") -> str:
        """How a failure that was seen departs from this one. Empty if it does not."""
        if seen.shapes > self.shapes > 0:
            return f"in {self.shapes:,} of its shapes, and not {seen.shapes:,}"
        if not self.covers(seen.stage, seen.signature):
            return "not in this way"
        if self.signature == "any":
            return ""
        # Without `shapes`, the `elements` of a family are those of its smallest failing shape.
        if seen.elements > self.elements > 0 and bool(seen.shapes) == bool(self.shapes):
            return f"in {self.elements:,} of its elements, and not {seen.elements:,}"
        if self.message not in ("", "any") and seen.message not in ("", self.message):
            return "its message has changed after the first line"
        return ""

    def shows_in(self, mode: str) -> bool:
        """Compiling alone can neither show nor clear a failure of a later stage."""
        return mode != "compile" or self.stage == "compile"


class Expectation(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One fault and the cases that it fails. `chip` and `version` are globs, in any case.

    `chip` may also name a CPU's instruction set, which the environment gives as `isa`.
    """

    backend: str
    chip: str = "*"
    version: str = "*"
    options: dict[str, str | bool] = {}
    reason: Annotated[str, msgspec.Meta(pattern=r"\S")]
    # Only a sign-off reads it: with a date, the expectation can serve as a waiver until then.
    expires: datetime.date | None = None
    # False for cases that hang or spoil later ones. They are reported as expected, and not run.
    run: bool = True
    cases: dict[str, KnownFailure]

    def holds_on(
        self, backend: str, environment: Mapping[str, str], options: Mapping[str, str]
    ) -> bool:
        return self.is_for(backend, options) and not self.unmet(environment)

    def is_for(self, backend: str, options: Mapping[str, str]) -> bool:
        """Whether it would hold here, given the right version and chip."""
        return self.backend.lower() == backend.lower() and _has_options(options, self.options)

    def unmet(self, environment: Mapping[str, str]) -> dict[str, str]:
        """Those of `version` and `chip` that the environment does not match, with their globs."""
        globs = {"version": self.version, "chip": self.chip}
        return {key: glob for key, glob in globs.items() if not _fits(environment, key, glob)}


class Coverage(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The cases that a platform has run. It holds for every version, so that none may drop one."""

    backend: str
    chip: str = "*"
    options: dict[str, str | bool] = {}
    compile_only: bool = False
    # An id is a key, a slash and one of the key's values.
    ran: dict[str, list[str]]
    # For each family: the names of the shapes that ran, between spaces, or `ALL_SHAPES`.
    shapes: dict[str, str] = {}

    def holds_on(
        self, backend: str, environment: Mapping[str, str], options: Mapping[str, str], mode: str
    ) -> bool:
        return (
            self.backend.lower() == backend.lower()
            and self.compile_only == (mode == "compile")
            and _fits(environment, "chip", self.chip)
            and _has_options(options, self.options)
        )

    def __contains__(self, case_id: str) -> bool:
        group, _, name = case_id.rpartition("/")
        return name in self.ran.get(group, ())

    def shapes_that_ran(self, family: str, names: Iterable[str]) -> list[str]:
        """Those of the named shapes of a family that this record has seen run."""
        ran = set(self.shapes.get(family, "").split())
        return [name for name in names if ALL_SHAPES in ran or name in ran]


class ExpectationFile(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    schema: int = 1
    coverage: list[Coverage] = []  # first, so that people can add entries at the end of the file
    expectations: list[Expectation]


def find_expectation_files(given: Iterable[str | Path], backend: str) -> list[Path]:
    """The files that `--expect` names. The text `known` names the backend's shipped one, if any."""
    shipped = [path for path in _SHIPPED.glob("*.yaml") if path.stem == backend]
    return [path for name in given for path in (shipped if name == KNOWN else [Path(name)])]


def read_known(backend: str) -> ExpectationFile:
    """The expectations that ship with conform for a backend. They are empty if it has none."""
    return read_expectation_files(find_expectation_files([KNOWN], backend))


def read_expectation_files(paths: Iterable[Path]) -> ExpectationFile:
    """Several files as one."""
    files = [read_yaml(path, ExpectationFile) for path in paths]
    return ExpectationFile(
        expectations=[entry for file in files for entry in file.expectations],
        coverage=[record for file in files for record in file.coverage],
    )


def read_expectations(paths: Iterable[Path]) -> list[Expectation]:
    return read_expectation_files(paths).expectations


def _fits(environment: Mapping[str, str], key: str, glob: str) -> bool:
    names = [environment.get(key, "")]
    if key == "chip" and "isa" in environment:
        names.append(environment["isa"])
    return any(fnmatchcase(name.lower(), glob.lower()) for name in names)


def _has_options(options: Mapping[str, str], wanted: Mapping[str, str | bool]) -> bool:
    return all(options.get(key, "").lower() == str(value).lower() for key, value in wanted.items())
