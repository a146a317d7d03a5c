"""Joins the failures of different ops where one fault explains them."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence

from conform.errors import stable_text
from conform.journal import LOST_SUPPORT
from conform_reports.findings.failure import VAGUE, Failure, is_mechanism
from conform_reports.findings.groups import Group, linked

_TYPE_NAMES = re.compile(r"\b[A-Za-z_]+\d\w*")
_QUOTED = re.compile(r"""(['"`])\S+\1""")
# For each group, the (expected, got) pairs of its examples.
_WrongValues = dict[Group, set[tuple[str, str]]]


def by_message(errors: Sequence[Failure]) -> list[Group]:
    """Errors with the same message. Within one op, the quoted names in it may differ too."""

    def keys(error: Failure) -> Iterator[Hashable]:
        cause, line = _error_cause(error), error.result.error_line[:200]
        line = _TYPE_NAMES.sub("", line)
        if cause == LOST_SUPPORT:
            yield cause
        yield cause, error.op, stable_text(_QUOTED.sub("", line), numbers=False)
        if cause not in ("crash", "timeout"):  # their messages say nothing of the fault
            yield cause, stable_text(line, numbers=False)

    return [Group(_error_cause(part[0]), part) for part in linked(errors, keys)]


def _error_cause(error: Failure) -> str:
    return LOST_SUPPORT if error.result.cause == LOST_SUPPORT else str(error.result.stage)


def by_mechanism(groups: list[Group]) -> list[Group]:
    """One mechanism on the same dtypes is one fault, whatever the op."""

    def keys(group: Group) -> Iterable[Hashable]:
        cases = group.named if is_mechanism(group.cause) else ()
        return {(group.cause, frozenset(one.dtypes)) for one in cases}

    return [
        Group(
            part[0].cause,
            [one for group in part for one in group.named],
            [one for group in part for one in group.joined],
        )
        for part in linked(groups, keys)
    ]


def by_conversion(groups: list[Group]) -> list[Group]:
    """A program that contains a faulty conversion, as a round trip does, fails by that fault."""
    conversions: dict[str, _WrongValues] = {}
    for group in groups:
        for one in group.witnesses:
            if one.is_elementwise and len(set(one.dtypes)) == len(one.dtypes) == 2:
                seen = conversions.setdefault(one.narrowest_dtype, {})
                seen.setdefault(group, set()).update(one.wrong_values)
    converting = {group for seen in conversions.values() for group in seen}
    kept = []
    for group in groups:
        sources = {
            one: _sources(group.cause, one, conversions.get(one.narrowest_dtype, {}))
            for one in group.named
            if group not in converting and len(one.dtypes) > 2
        }
        for one, found in sources.items():
            for source in found:
                source.joined.append(one)
        if rest := [one for one in group.named if not sources.get(one)]:
            kept.append(Group(group.cause, rest, group.joined) if sources else group)
        else:
            sources[group.named[0]][0].joined += group.joined
    return kept


def _sources(cause: str, failure: Failure, known: _WrongValues) -> list[Group]:
    """The groups with the case's cause, or those that between them give all its wrong values."""
    if cause not in VAGUE and (same := [group for group in known if group.cause == cause]):
        return same
    if failure.wrong_values <= set().union(*known.values()):
        return [group for group, values in known.items() if values & failure.wrong_values]
    return []
