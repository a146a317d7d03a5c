"""What a sign-off claims: ops with their dtypes, each of which ran in full within its limits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from conform import Program
from conform.audit import Audit, LeastClaim
from conform.formats import as_dtype, short_name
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

    @property
    def signature(self) -> Signature:
        return Signature(self.suite, self.op, self.dtypes)


@dataclass
class _Cases:
    """The cases of one signature. A family of shapes is one case, with several programs."""

    total: int = 0
    count_ran: int = 0
    ran: list[Subjects] = field(default_factory=list)
    refused: list[Subjects] = field(default_factory=list)

    def add(self, result: Result, audit: Audit) -> None:
        unsupported = result.outcome == "unsupported"
        self.total, self.count_ran = self.total + 1, self.count_ran + (not unsupported)
        if result.id in audit.shapes:
            for side, programs in zip(
                (self.ran, self.refused), audit.shapes[result.id], strict=True
            ):
                side.extend(map(subjects_of, programs))
        else:
            side = self.refused if unsupported else self.ran
            side.append(subjects_of(Program.from_json(result.program), result.sweep))

    def __str__(self) -> str:
        some_shapes = ", but not all their shapes" * bool(
            self.refused and self.count_ran == self.total
        )
        return f"{self.count_ran} of {self.total} cases ran{some_shapes}"


class Claims:
    """The most that a run's results support, or else the claims of a package, checked."""

    def __init__(self, audit: Audit, stated: Sequence[Claim] | None = None) -> None:
        self._cases: dict[Signature, _Cases] = {}
        for result in audit.results:
            self._cases.setdefault(signature_of(result), _Cases()).add(result, audit)
        claims = self._fitted() if stated is None else stated
        self.made = {claim.signature: claim for claim in claims}
        if false := [str(one.signature) for one in stated or () if not self._holds(one)]:
            raise Refused(f"the journal does not support the claim of {some(false)}")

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

    def _fitted(self) -> Iterator[Claim]:
        for signature, cases in self._cases.items():
            if cases.ran and (limits := fit_limits(cases.ran, cases.refused)) is not None:
                yield Claim(*signature, tuple(limits))

    def _holds(self, claim: Claim) -> bool:
        def within(subjects: Subjects) -> bool:
            return all(limit.admits(subjects) for limit in claim.limits)

        cases = self._cases.get(claim.signature, _Cases())
        return (
            bool(cases.ran) and all(map(within, cases.ran)) and not any(map(within, cases.refused))
        )


def signature_of(result: Result) -> Signature:
    inputs, outputs = (
        [short_name(as_dtype(tensor["dtype"])) for tensor in result.program[side]]
        for side in ("inputs", "outputs")
    )
    sides = [",".join(side if len(set(side)) > 1 else side[:1]) for side in (inputs, outputs)]
    return Signature(result.id.partition("/")[0], result.program["op"], " to ".join(sides).strip())
