"""Checks what a journal says of a family's shapes, and judges again those that it recorded."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from conform._plan.inputs import members_of
from conform._run.cases import judging, recording
from conform._run.cases.family import family_signature, sampled, shape_name
from conform._run.cases.rejudging import Unsound, judge_record
from conform.case import Case
from conform.errors import UsageError
from conform.journal import Outputs, Request, Result
from conform.program import Program
from conform.verdict import Verdict

_Key = TypeVar("_Key")


@dataclass(frozen=True)
class ShapePrograms:
    """The shapes of a family, by what became of them."""

    ran: list[Program]  # they passed or failed
    refused: list[Program]
    abandoned: list[Program]  # not tried, after crashes or timeouts
    untested: list[Program]  # left out of a sample, or such that the rule allows any result
    failed: list[Program]  # of those that ran

    def split(self, key: Callable[[Program], _Key]) -> dict[_Key, "ShapePrograms"]:
        """Return the shapes that have each key."""
        parts: dict[_Key, ShapePrograms] = {}
        for group, programs in vars(self).items():
            for program in programs:
                part = parts.setdefault(key(program), ShapePrograms([], [], [], [], []))
                getattr(part, group).append(program)
        return parts


def shape_programs(family: Case, result: Result, request: Request) -> ShapePrograms:
    """Raises `Unsound` unless the result accounts for each shape exactly once."""
    members = {shape_name(family, one): one for one in members_of(family)}
    chosen = [
        shape_name(family, one) for one in _chosen(family, [*members.values()], result, request)
    ]
    refused = set(result.refused_shapes)
    if not refused <= members.keys():
        raise Unsound("an unsupported shape is not one of the family's")
    if "shapes-run" not in result.measures:
        # None ran: all were refused, or else the family failed as a whole.
        if result.outcome == "pass":
            raise Unsound("a family passed with no shape run")
        every = [one.program for one in members.values()]
        refused_all, abandoned_all = ([], every) if result.stage else (every, [])
        return ShapePrograms([], refused_all, abandoned_all, [], [])
    if shapes := result.shapes:
        ran, abandoned = [*shapes.passed, *shapes.failed], shapes.abandoned
        if sorted([*shapes.ran, *abandoned, *refused]) != sorted(chosen):
            raise Unsound("the shapes that are recorded are not those of the family")
        _check_failures(family, result, request)
    else:
        # Releases before 0.3 only counted the shapes, which ran in order up to the first crash.
        given, count = [x for x in chosen if x not in refused], int(result.measures["shapes-run"])
        ran, abandoned = given[:count], given[count:]
    # A family that fails with no shape named, or only a count of them, fails in its first ones.
    counted = ran[: int(result.measures.get("shapes-failed", len(ran)))] if result.stage else []
    failed = list(shapes.failed) if shapes and shapes.failed else counted
    groups = ran, refused, abandoned, members.keys() - {*ran, *refused, *abandoned}, failed
    return ShapePrograms(*([members[name].program for name in names] for names in groups))


def rejudge_shapes(
    family: Case, result: Result, record: Outputs | None, request: Request
) -> dict[str, Result]:
    """The results that the recorded outputs earn, by shape. Raises `Unsound` if any are missing."""
    gave_outputs: set[str] = set()
    if shapes := result.shapes:
        errors = {name for name, one in shapes.failed.items() if one.stage != "result"}
        gave_outputs = set(shapes.ran) - errors
    chosen = _chosen(family, members_of(family), result, request) if gave_outputs else []
    wanted = {shape_name(family, x): x for x in recording.shapes_to_record(family, chosen, request)}
    held = record.shapes if record else []
    if sorted(held) != sorted(wanted.keys() & gave_outputs):
        raise Unsound("the recorded outputs are not those of the shapes that a run records")
    if not record:
        return {}
    try:
        return dict(
            zip(held, _judge(record, [wanted[x] for x in held], result, request), strict=True)
        )
    except UsageError:
        raise Unsound("the recorded outputs are damaged") from None


def check_same_shapes(fresh: dict[str, Result], recorded: Result) -> None:
    failed = recorded.shapes.failed if recorded.shapes else {}
    for name, result in fresh.items():
        # A shape's signature also has a part for each instruction that it lacked.
        signature = failed[name].signature if name in failed else ""
        if result.signature and not signature.startswith(result.signature):
            raise Unsound("the recorded outputs do not give the recorded result")


def _judge(
    record: Outputs, members: list[Case], family: Result, request: Request
) -> Iterator[Result]:
    for member, own in zip(members, recording.split_record(record, members), strict=True):
        verdict, _ = judge_record(member, own, request)
        # Which instructions were used is known only of the family as a whole.
        evidence = replace(family.evidence, conversion=True, matrix=True)
        yield judging.verdict_result(member, verdict, evidence, request)


def _chosen(family: Case, members: list[Case], result: Result, request: Request) -> list[Case]:
    return sampled(members, family, request) if "shapes-sampled" in result.measures else members


def _check_failures(family: Case, result: Result, request: Request) -> None:
    """A waiver is bound to the family's signature, so that must follow from its shapes'."""
    if result.shapes and result.shapes.failed:
        verdict = Verdict(result.checked, traits=result.traits)
        own = judging.verdict_result(family, verdict, result.evidence, request).signature
        if result.signature != family_signature(family, result.shapes.failed, own):
            raise Unsound("the outcome contradicts the rest of the result")
