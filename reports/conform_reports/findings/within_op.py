"""Decides the faults of one op from all of its wrong results together."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple, Self

from conform_reports.findings.conditions import Condition, PassingCases
from conform_reports.findings.failure import VAGUE, Failure, is_mechanism
from conform_reports.findings.groups import Group, linked

# A fault with this relative error reads or drops the wrong data, and so can give any result.
GROSS_ERROR = 0.1
# Two relative errors within this factor of each other may come from one fault.
SIMILAR_ERRORS = 32
# A mechanism can fit a case with fewer wrong elements than this by chance.
FEW_ELEMENTS = 8
# A mechanism is the cause only if this share of the cases that could name it do.
MIN_SHARE = 0.25


class _Region(NamedTuple):
    """A fault, and where it shows."""

    group: Group
    condition: Condition

    @classmethod
    def of(cls, group: Group, passing: PassingCases) -> Self:
        return cls(group, passing.separate([one.result for one in group.named]))

    def accounts_for(self, failure: Failure) -> bool:
        """The case is no worse than the fault can make it, and lies where the fault shows."""
        known, seen = self.group.harm, failure.harm
        no_worse = seen.severity <= known.severity and seen.error <= SIMILAR_ERRORS * known.error
        # In a sum, wrong data can turn into a NaN or a zero. In an elementwise op it cannot.
        any_result = known.error >= GROSS_ERROR and not failure.is_elementwise
        follows = failure.causes[0] in VAGUE or not failure.is_elementwise
        return (
            len(failure.causes) == 1
            and (no_worse or any_result)
            and (
                failure.program in self.group.programs
                or (follows and self.condition.holds(failure.result))
            )
        )


def faults_of_op(failures: Sequence[Failure], passing: PassingCases) -> Iterator[Group]:
    """Each mechanism, the commonest first, takes the other cases that it accounts for."""
    claims = [(cause, one) for one in failures for cause in one.causes]
    mechanisms = _by_cause([claim for claim in claims if is_mechanism(claim[0])])
    others = [claim for claim in claims if not is_mechanism(claim[0])]
    decided: list[_Region] = []
    for group in sorted(mechanisms, key=lambda group: -len(group.named)):
        if majority := next((one for one in decided if _is_chance_fit(group, one)), None):
            majority.group.joined += group.named
            continue
        decided.append(region := _Region.of(group, passing))
        taken = {one: None for _, one in others if region.accounts_for(one)}
        others = [(cause, one) for cause, one in others if one not in taken]
        group.joined += taken
    vague = [one for cause, one in others if cause in VAGUE]
    unexplained = _Region.of(Group(VAGUE[0], vague), passing) if vague and decided else None
    for group, _ in decided:
        if _is_outvoted(group) or (unexplained and _is_chance_fit(group, unexplained)):
            others += [(VAGUE[0], one) for one in (*group.named, *group.joined)]
        else:
            yield group
    yield from _by_cause(others)


def _by_cause(claims: list[tuple[str, Failure]]) -> list[Group]:
    """By mechanism, or by symptoms that occur together in some case."""

    def keys(claim: tuple[str, Failure]) -> Iterator[Hashable]:
        cause, failure = claim
        alone = len(failure.causes) == 1 and not is_mechanism(cause)
        for name in (cause, *failure.symptoms * alone):
            if name == cause or not is_mechanism(name):
                yield VAGUE[0] if name in VAGUE else name

    return [
        Group(_worst_cause(part), list(dict.fromkeys(failure for _, failure in part)))
        for part in linked(claims, keys)
    ]


def _worst_cause(claims: list[tuple[str, Failure]]) -> str:
    cause, _ = max(claims, key=lambda claim: claim[1].harm)
    return cause


def _is_chance_fit(minority: Group, majority: _Region) -> bool:
    """A few cases name another mechanism, by a slight error or from very few wrong elements."""
    slight = max(minority.harm.error, majority.group.harm.error) < GROSS_ERROR
    return len(minority.named) <= MIN_SHARE * len(majority.group.named) and all(
        (one.result.mismatches < FEW_ELEMENTS or (slight and not one.is_elementwise))
        and majority.accounts_for(one)
        for one in minority.named
    )


def _is_outvoted(group: Group) -> bool:
    """A case with a NaN, an infinity or few errors cannot tell mechanisms apart, and abstains."""
    few = min(FEW_ELEMENTS, max(one.result.mismatches for one in group.named))
    voters = [one.causes[0] for one in group.joined if one.result.mismatches >= few]
    against = sum(cause in VAGUE or is_mechanism(cause) for cause in voters)
    return len(group.named) < MIN_SHARE * (len(group.named) + against)
