"""The journal is the only record of a run, and every report is a function of it.

It is JSON Lines: a `plan`, then for each case `start`, perhaps `outputs`, and `result`, then an
`end`. A resumed run appends more cases and another `end`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias, get_args

import msgspec

from conform._data.domains import Domain
from conform.backend import Evidence
from conform.charts import Chart
from conform.determinism import FINDINGS, TOPIC, Comparison, combine_findings
from conform.errors import ExitCode, UsageError
from conform.expectations import Coverage, Expectation, KnownFailure, Stage
from conform.profile import Instruction, Profile
from conform.verdict import Example, Harm, Trait

FILE_NAME = "journal.jsonl"
SCHEMA = 1
EXPECTATION_REMARK = "; this case is expected to fail"
# The cause of an `error` that stands for a case which ran before and is unsupported now.
LOST_SUPPORT = "lost-support"
LOST_SUPPORT_REMARK = "it ran before, and is unsupported now: "
# Why a run with `--exitfirst` ended early. Unlike other early ends, this one has a verdict.
EXIT_FIRST = "--exitfirst stopped it at the first unexpected failure"

Level: TypeAlias = Literal["quick", "standard", "full"]
Outcome: TypeAlias = Literal["pass", "fail", "error", "unsupported", "xfail", "xpass"]


class SuiteSource(msgspec.Struct, frozen=True):
    name: str
    text: str
    origin: str = ""  # the file, for messages
    edition: int = 1  # groups of `text` that a later edition adds are left out


class Request(msgspec.Struct, frozen=True, kw_only=True):
    """All that was asked for: with the installed probes, it determines the cases."""

    backend: str
    options: dict[str, str] = {}  # every option of the backend, defaults too
    suites: list[SuiteSource]
    level: Level = "standard"
    patterns: list[str] = []  # -k
    shard: tuple[int, int] | None = None
    seed: int = 0
    profile: Profile
    expectations: list[Expectation] = []
    coverage: list[Coverage] = []
    require: Instruction | None = None
    # Only `run` runs whole suites. `compile` executes nothing, and `fuzz` has no list of cases.
    mode: Literal["run", "compile", "fuzz", "compare", "watch", "soak"] = "run"
    minutes: float = 0.0  # of a soak
    validate_on: str | None = None
    plugins: list[str] = []  # --plugin

    @property
    def editions(self) -> list[str]:
        """The suites and then the profile, as `--suite` and `--profile` pin them: `fp8@1`."""
        return [f"{one.name}@{one.edition}" for one in self.suites] + [
            f"{self.profile.name}@{self.profile.edition}"
        ]


class Plan(msgspec.Struct, kw_only=True, tag="plan", tag_field="record"):
    schema: int = SCHEMA
    started: str  # ISO 8601, UTC
    request: Request
    environment: dict[str, str]
    simulated: bool
    cases: list[str]
    # For a shard: where each of its cases stands among those of all the shards, and their number.
    places: list[int] = []
    total: int = 0
    # A digest of each `--plugin` file with the modules beside it that it imports.
    plugin_digests: list[str] | None = None
    # False for a CPU, whose expectations are not bound to its model.
    accelerator: bool = True


class Start(msgspec.Struct, tag="start", tag_field="record"):
    id: str


class Outputs(msgspec.Struct, omit_defaults=True, tag="outputs", tag_field="record"):
    """A small case's outputs, or a sweep's table, compressed, so that they can be judged again."""

    id: str
    arrays: list[bytes]
    # A digest of the inputs that the recipe made; none for a table.
    inputs: str = ""
    # For a family: the shapes whose outputs `arrays` holds, one after another.
    shapes: list[str] = []


class Validation(msgspec.Struct, frozen=True):
    """How the same case went on the backend of `--validate-on`."""

    backend: str
    outcome: Outcome
    finding: str  # "this device is wrong", "both are wrong", "they differ, within the rule", ...


class Member(msgspec.Struct, frozen=True, array_like=True):
    """One shape of a family. `attrs` holds those that differ from the family's."""

    failed: bool
    inputs: list[tuple[str, tuple[int, ...]]]  # the dtype and shape of each
    outputs: list[str]  # dtypes
    attrs: dict[str, Any] = {}


class Shapes(msgspec.Struct, omit_defaults=True):
    """How each shape of a family went, by name. `Result.refused_shapes` has the unsupported ones.

    A shape that is in none of these was left out of a sample.
    """

    passed: list[str] = []
    failed: dict[str, KnownFailure] = {}
    unjudged: list[str] = []  # they ran, and the rule allows any result
    abandoned: list[str] = []  # not tried, after too many crashes or timeouts

    @property
    def ran(self) -> list[str]:
        return [*self.passed, *self.failed, *self.unjudged]


class Site(msgspec.Struct, frozen=True, omit_defaults=True):
    """Where and when a watched program made a call."""

    module: str = ""  # its path, such as "layers.0.mlp"
    line: str = ""  # the user's file and line
    phase: str = ""  # "forward", "backward" or "optimizer"
    step: int = 0
    call: int = 1  # its number among the calls of its case, in that process
    rank: int | None = None
    time: float = 0.0  # seconds since the watch began

    def __str__(self) -> str:
        phases = {"backward": "the backward pass of ", "optimizer": "the optimizer at "}
        parts = (
            self.module and f"in {self.module}",
            self.line and f"at {self.line}",
            self.step and f"in {phases.get(self.phase, '')}step {self.step:,}",
            self.call > 1 and f"call {self.call:,} of its kind",
            self.rank is not None and f"on rank {self.rank}",
        )
        return ", ".join(str(part) for part in parts if part)


class NonFinite(msgspec.Struct, frozen=True):
    """A call that turned finite inputs into NaN or Inf."""

    kind: str  # "NaN" or "Inf"
    site: Site
    legal: bool | None  # None if that is not known


class Watched(msgspec.Struct, frozen=True, omit_defaults=True):
    """What `conform watch` knows of a case beyond its verdict."""

    site: Site  # of the call that failed, or else of the first
    calls: int = 1
    judged: int = 0
    device_seconds: float = 0.0  # of all the calls, estimated from the first few
    modules: list[str] = []  # all that made such a call
    non_finite: NonFinite | None = None  # the first
    real_values: bool = False  # whether its reproducer holds values of the program's
    # For `conform suite`: the call in its stack's own form, and what is valid for each input.
    call: str = ""
    domains: list[Domain] = []


class Result(msgspec.Struct, kw_only=True, omit_defaults=True, tag="result", tag_field="record"):
    """One case's result. The fields from `checked` to `charts` are those of `Verdict`."""

    id: str
    program: dict[str, Any]  # Program.to_json()
    outcome: Outcome
    stage: Stage | None = None  # where a fail, error or xfail went wrong
    seconds: float = 0.0
    checked: int = 0
    mismatches: int = 0
    cause: str = ""
    harm: Harm = Harm()
    diagnosis: str = ""  # also an error's message, or why the case is unsupported
    examples: list[Example] = []
    ranges: list[str] = []
    signature: str = ""
    traits: dict[str, Trait] = {}
    measures: dict[str, Trait] = {}
    charts: list[Chart] = []
    allowances: list[str] = []  # that the results needed; of a family, those that any shape did
    estimated: bool = False  # judged by sampled rounding
    elements: int = 0  # wrong output elements; for a cast, `mismatches` counts distinct inputs
    error: str = ""  # the first line of an error's message, where `diagnosis` may add to it
    message: str = ""  # a digest of an error's whole message; `signature` has its first line
    log: str = ""  # an error's traceback, and the end of what the worker printed
    sweep: bool = False
    shapes: Shapes | None = None  # for a family; releases before 0.3 did not record them
    refused_shapes: list[str] = []  # the members of a family that are unsupported
    digest: str = ""  # of all the outputs, NaNs folded: equal digests mean equal results
    comparisons: list[Comparison] = []  # of which its traits `determinism/...` follow
    evidence: Evidence = Evidence()
    flaky: bool = False
    overridden: str = ""  # the tolerance that the user chose in place of the rule
    reason: str = ""  # of the expectation, for an xfail or xpass
    options: dict[str, str] = {}  # that this case ran with, beyond the run's
    validation: Validation | None = None
    reproducer: str = ""  # its folder, relative to the run's
    watched: Watched | None = None
    members: list[Member] = []  # those that ran, of a family that failed

    @property
    def failure(self) -> KnownFailure:
        """This failure as an expectation would record it."""
        shapes = len(self.shapes.failed) if self.shapes else 0
        stage = self.stage or "result"
        return KnownFailure(stage, self.signature, self.elements, self.message, shapes)

    @property
    def error_line(self) -> str:
        """The first line of an error's message. A family has that of the shape that it shows."""
        return self.error or self.own_diagnosis.partition("\n")[0]

    @property
    def is_unexpected(self) -> bool:
        """Whether it fails the run."""
        return self.outcome in ("fail", "error", "xpass")

    @property
    def shapes_missed(self) -> list[str]:
        """The shapes of a family that were refused or abandoned, if any other shape ran."""
        abandoned = self.shapes.abandoned if self.shapes else []
        return self.refused_shapes + abandoned if "shapes-run" in self.measures else []

    def without_expectations(self) -> "Result":
        """The result as it would have been with no `--expect`."""
        plain = msgspec.structs.replace(self, diagnosis=self.own_diagnosis, reason="")
        if self.cause == LOST_SUPPORT:
            plain.stage, plain.cause, plain.signature = None, "", ""
            plain.diagnosis = plain.diagnosis.removeprefix(LOST_SUPPORT_REMARK)
            plain.outcome = "pass" if self.shapes and self.shapes.passed else "unsupported"
        elif self.outcome == "xfail":
            plain.outcome = "fail" if self.stage == "result" else "error"
        elif self.outcome == "xpass":
            plain.outcome = "pass"
        return plain

    @property
    def screened(self) -> bool:
        """Whether it is a sweep that the device screened. Its `digest` is then of checksums."""
        return self.measures.get("screened") is True

    @property
    def own_diagnosis(self) -> str:
        """The diagnosis less any remark on how the case missed its expectation."""
        return self.diagnosis.partition(EXPECTATION_REMARK)[0]


class End(msgspec.Struct, tag="end", tag_field="record"):
    seconds: float
    stopped: str = ""  # why the run ended early


Record: TypeAlias = Plan | Start | Outputs | Result | End


def records(lines: Iterable[bytes], origin: str) -> Iterator[Record]:
    """The records of a journal. A last line that was torn by a kill or a full disk is left out."""
    decoder = msgspec.json.Decoder(Record)
    for number, line in enumerate(lines, 1):
        if not line.endswith(b"\n"):
            return
        try:
            if number == 1 and (schema := msgspec.json.decode(line, type=_Head).schema) != SCHEMA:
                raise UsageError(f"{origin}: schema {schema} needs a newer conform")
            yield decoder.decode(line)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise UsageError(f"{origin}:{number}: not a journal record: {error}") from None


def folder_records(folder: Path) -> Iterator[Record]:
    path = folder / FILE_NAME
    if not path.is_file():
        raise UsageError(f"{folder}: not a run's folder: it has no {FILE_NAME}")
    with path.open("rb") as lines:
        yield from records(lines, str(path))


def _join_values(trait: str, values: list[Trait]) -> Trait:
    if trait.startswith(f"{TOPIC}/") and all(value in FINDINGS for value in values):
        return combine_findings(map(str, values))
    return values[0] if len(values) == 1 else "varies: " + ", ".join(map(str, values))


class _Head(msgspec.Struct):
    schema: int


@dataclass(frozen=True)
class Run:
    """A journal, less its recorded outputs."""

    plan: Plan
    results: list[Result]  # in the plan's order
    missing: list[str]  # planned, with no result
    seconds: float
    stopped: str  # why the run has no proper end

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls.of(folder_records(folder), str(folder / FILE_NAME))

    @classmethod
    def of(cls, journal: Iterable[Record], origin: str) -> Self:
        stream = iter(journal)
        plan = next(stream, None)
        if not isinstance(plan, Plan):
            raise UsageError(f"{origin}: the journal does not begin with a plan")
        results: dict[str, Result | None] = dict.fromkeys(plan.cases)
        seconds, last = 0.0, None
        for last in stream:
            if isinstance(last, End):
                seconds += last.seconds
            elif isinstance(last, Start) and plan.request.mode == "fuzz":
                results.setdefault(last.id)
            elif isinstance(last, Plan) or last.id not in results:
                raise UsageError(f"{origin}: the journal holds a record that is not in its plan")
            elif isinstance(last, Result):
                if results[last.id] is not None:
                    raise UsageError(f"{origin}: the journal holds two results for {last.id}")
                results[last.id] = last
        return cls(
            plan,
            [result for result in results.values() if result is not None],
            [case for case, result in results.items() if result is None],
            seconds,
            last.stopped if isinstance(last, End) else "the journal has no end record",
        )

    @property
    def complete(self) -> bool:
        return not self.missing and self.stopped in ("", EXIT_FIRST)

    @cached_property
    def counts(self) -> dict[Outcome, int]:
        seen = Counter(result.outcome for result in self.results)
        return {outcome: seen[outcome] for outcome in get_args(Outcome)}

    @cached_property
    def traits(self) -> dict[str, Trait]:
        """What the stack was seen to do. Where cases disagree, the trait lists what each saw."""
        seen: dict[str, dict[Trait, None]] = {}
        for result in self.results:
            for name, value in result.traits.items():
                seen.setdefault(name, {})[value] = None
        return {name: _join_values(name, [*values]) for name, values in sorted(seen.items())}

    @property
    def exit_code(self) -> ExitCode:
        failed = any(self.counts[outcome] for outcome in ("fail", "error", "xpass"))
        # A wrong op often brings a watched program down.
        if failed and (
            self.complete or self.stopped == EXIT_FIRST or self.plan.request.mode == "watch"
        ):
            return ExitCode.STACK_AT_FAULT
        if not self.complete or self.counts["unsupported"] == len(self.results):
            return ExitCode.NO_VERDICT
        return ExitCode.OK
