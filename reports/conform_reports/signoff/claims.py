"""What a sign-off claims: ops with their dtypes, each of which ran in full within its limits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from conform import Program
from conform.audit import Audit, LeastClaim, ShapePrograms
from conform.formats import short_name
from conform.journal import Result
from conform_reports.signoff.archive import Refused
from conform_reports.signoff.limits import Limit, Subjects, fit_limits, subjects_of
from conform_reports.text import some


class Signature(NamedTuple):
    suite: str
    op: str
    dtypes: str  # of the inputs and the outputs: `f16 to f32`, `u8,i8 to i32`

    def __str__(self) -> str:
        return f"{self.op} {self.dtypes}"


class Claim(msgspec.Struct, frozen=True, omit_defaults=True):
    """Every case of the suite with this op and these dtypes ran, if it is within the limits."""

    suite: str
    op: str
    dtypes: str
    limits: tuple[Limit, ...] = ()
    # If only a sample of the shapes within the limits was tested: how many, and of how many.
    sample: tuple[int, int] | None = None

    @property
    def signature(self) -> Signature:
        return Signature(self.suite, self.op, self.dtypes)


@dataclass
class _Cases:
    """The cases of one signature. A family of shapes is one case, with several programs."""

    total: int = 0
    count_ran: int = 0
    failed: int = 0  # of `ran`
    ran: list[Subjects] = field(default_factory=list)
    refused: list[Subjects] = field(default_factory=list)
    abandoned: list[Subjects] = field(default_factory=list)
    untested: list[Subjects] = field(default_factory=list)
    family_shapes: int = 0  # how many of `ran` are shapes of families

    def add_case(self, result: Result) -> None:
        unsupported = result.outcome == "unsupported"
        self.total, self.count_ran = self.total + 1, self.count_ran + (not unsupported)
        side = self.refused if unsupported else self.ran
        side.append(subjects_of(Program.from_json(result.program), result.sweep))
        self.failed += bool(result.stage)

    def add_family(self, shapes: ShapePrograms) -> None:
        """Add those of a family's shapes that have this signature."""
        self.total += 1
        self.count_ran += bool(shapes.ran or shapes.abandoned)
        self.ran += map(subjects_of, shapes.ran)
        self.refused += map(subjects_of, shapes.refused)
        self.abandoned += map(subjects_of, shapes.abandoned)
        self.untested += map(subjects_of, shapes.untested)
        self.family_shapes += len(shapes.ran)
        self.failed += len(shapes.failed)

    def sample(self, limits: Sequence[Limit]) -> tuple[int, int] | None:
        untested = sum(_is_within(one, limits) for one in self.untested)
        return (self.family_shapes, self.family_shapes + untested) if untested else None

    def __str__(self) -> str:
        some_shapes = ", but not all their shapes" * bool(
            (self.refused or self.abandoned) and self.count_ran == self.total
        )
        return f"{self.count_ran} of {self.total} cases ran{some_shapes}"


class Claims:
    """The most that a run's results support, or else the claims of a package, checked."""

    def __init__(self, audit: Audit, stated: Sequence[Claim] | None = None) -> None:
        self._cases: dict[Signature, _Cases] = {}
        for result in audit.results:
            if shapes := audit.shapes.get(result.id):  # its shapes may differ in their dtypes
                for signature, own in shapes.split(partial(_sign, result.id)).items():
                    self._cases.setdefault(signature, _Cases()).add_family(own)
            else:
                self._cases.setdefault(signature_of(result), _Cases()).add_case(result)
        if false := [str(one.signature) for one in stated or () if not self._holds(one)]:
            raise Refused(f"the journal does not support the claim of {some(false)}")
        self.made: dict[Signature, Claim] = {}
        # The claims of a package that say more than ran. They are cut down to what did.
        self.overstated: list[Signature] = []
        for claim in filter(None, map(self._fit, self._cases)) if stated is None else stated:
            cases = self._cases[claim.signature]
            true: Claim | None = replace(claim, sample=cases.sample(claim.limits))
            if any(_is_within(one, claim.limits) for one in cases.abandoned):
                true = self._fit(claim.signature)
            if true != claim:
                self.overstated.append(claim.signature)
            if true:
                self.made[claim.signature] = true

    def failed_cases(self, signature: Signature) -> tuple[int, int]:
        """How many of the signature's cases failed, and how many ran. Each shape counts."""
        return self._cases[signature].failed, len(self._cases[signature].ran)

    def covers(self, result: Result) -> bool:
        return signature_of(result) in self.made

    def unclaimed(self) -> dict[Signature, str]:
        """Each signature that has cases and no claim, with how much of it ran."""
        return {
            signature: str(cases) if cases.ran else ""
            for signature, cases in self._cases.items()
            if signature not in self.made
        }

    def shortfalls(self, suite: str, least: Sequence[LeastClaim]) -> Iterator[str]:
        """How the claims of a suite fall below its least claim."""
        if not any(signature.suite == suite for signature in self.made):
            yield f"no op of the suite {suite} can be claimed: none ran in full"
            return
        for demand in least:
            gaps = [list(self._gaps(suite, demand, dtypes)) for dtypes in demand.alternatives]
            if all(gaps):
                other = " (or the same in another of its dtypes)" * (len(gaps) > 1)
                nearest = some(min(gaps, key=len), 16)
                yield f"below the least claim of the suite {suite}, which needs {nearest}{other}"

    def _gaps(self, suite: str, demand: LeastClaim, dtypes: Sequence[str]) -> Iterator[str]:
        for signature in (Signature(suite, op, one) for op in demand.ops for one in dtypes):
            cases = self._cases.get(signature, _Cases())
            if signature not in self.made or cases.count_ran < demand.share * cases.total:
                yield f"{signature} ({cases})" if cases.ran else str(signature)

    def _fit(self, signature: Signature) -> Claim | None:
        cases = self._cases[signature]
        limits = fit_limits(cases.ran, cases.refused + cases.abandoned) if cases.ran else None
        return None if limits is None else Claim(*signature, tuple(limits), cases.sample(limits))

    def _holds(self, claim: Claim) -> bool:
        cases = self._cases.get(claim.signature, _Cases())
        return (
            bool(cases.ran)
            and all(_is_within(one, claim.limits) for one in cases.ran)
            and not any(_is_within(one, claim.limits) for one in cases.refused)
        )


def _is_within(subjects: Subjects, limits: Sequence[Limit]) -> bool:
    return all(limit.admits(subjects) for limit in limits)


def signature_of(result: Result) -> Signature:
    return _sign(result.id, Program.from_json(result.program))


def _sign(case_id: str, program: Program) -> Signature:
    inputs, outputs = (
        [short_name(tensor.dtype) for tensor in side] for side in (program.inputs, program.outputs)
    )
    sides = [",".join(side if len(set(side)) > 1 else side[:1]) for side in (inputs, outputs)]
    return Signature(case_id.partition("/")[0], program.op, " to ".join(sides).strip())
