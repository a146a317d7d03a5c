"""A group of failed cases that share a fault."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from conform.diagnosis import KINDS
from conform.verdict import Harm
from conform_reports.findings.failure import Failure

_Item = TypeVar("_Item")


@dataclass(eq=False)
class Group:
    cause: str
    named: Sequence[Failure]  # the cases that name the cause
    joined: list[Failure] = field(default_factory=list)  # others that the fault accounts for

    @cached_property
    def witnesses(self) -> Sequence[Failure]:
        """The cases that show this fault and no other, if there are any."""
        return [one for one in self.named if len(one.causes) == 1] or self.named

    @cached_property
    def programs(self) -> set[str]:
        return {one.program for one in self.named if len(one.causes) == 1}

    @cached_property
    def harm(self) -> Harm:
        harm = max(one.harm for one in self.witnesses)
        # A case with several faults has the harm of its worst, which may be another one.
        if len(self.witnesses[0].causes) > 1 and self.cause in KINDS:
            return Harm(min(harm.severity, KINDS[self.cause].severity), harm.error, harm.reach)
        return harm


def linked(
    items: Sequence[_Item], keys: Callable[[_Item], Iterable[Hashable]]
) -> list[list[_Item]]:
    """The sets of items that shared keys connect, in the order of their first items."""
    parents = list(range(len(items)))

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    first: dict[Hashable, int] = {}
    for index, item in enumerate(items):
        for key in keys(item):
            parents[root(index)] = root(first.setdefault(key, index))
    parts: dict[int, list[_Item]] = {}
    for index, item in enumerate(items):
        parts.setdefault(root(index), []).append(item)
    return list(parts.values())
