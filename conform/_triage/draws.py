"""The cases that `conform fuzz` can draw, and how an id names one."""

import dataclasses
import itertools
import random
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from conform._plan.registry import load_plugins
from conform._plan.selection import matches
from conform.case import Case
from conform.errors import UsageError
from conform.formats import FORMATS
from conform.journal import Request, Result
from conform.op import RECORDS

# An id ends in the seed, the family's letter, the case's number, and any sizes that were changed.
ONE_CASE = re.compile(
    r"(?P<front>.*/)?(?P<seed>\d{1,19})-(?P<family>[rg]?)(?P<number>\d{1,12})"
    r"(?P<sizes>(?:\+\w+=\d{1,9})*)/?"
)
_PROBES = {"": "fuzz", "r": "fuzz-op", "g": "fuzz-graph"}
_DTYPES = (
    *(fmt.short for fmt in FORMATS),
    *(f"{sign}{bits}" for sign in "iu" for bits in (8, 16, 32, 64)),
    "bool",
)
_MAX_NUMBERS_UNMATCHED = 20_000
# How many neighbours of a case are run after it has reached a new kernel.
_NEIGHBOURS = 12


class Draw(NamedTuple):
    """All that fixes a case, but for the seed."""

    family: str  # a key of _PROBES
    number: int
    op: str = ""  # for the family `r`
    sizes: tuple[tuple[str, int], ...] = ()


class Draws:
    def __init__(self, request: Request) -> None:
        self._request = request
        load_plugins(request.plugins)
        self._ops = sorted(name for name, record in RECORDS.items() if record.is_composite)

    def case(self, draw: Draw) -> Case:
        """UsageError if its sizes do not fit."""
        given: dict[str, Any] = {"op": draw.op, "sizes": dict(draw.sizes)}
        probe = load_plugins(self._request.plugins).probes[_PROBES[draw.family]]
        given = {name: value for name, value in given.items() if value}
        (case,) = probe(seed=self._request.seed, first=draw.number, count=1, **given)
        return dataclasses.replace(case, id=f"fuzz/{case.id}")

    def named(self, pattern: str) -> Draw | None:
        """The one case that an id, or the end of one, stands for."""
        if not (match := ONE_CASE.fullmatch(pattern)):
            return None
        draw = self._in_turn(match["family"], int(match["number"]))
        # Whose turn a number is depends on the ops that are installed. A whole id does not.
        ops = [part for part in (match["front"] or "").split("/") if part in self._ops]
        sizes = tuple((axis, int(n)) for axis, n in re.findall(r"(\w+)=(\d+)", match["sizes"]))
        if sizes and draw.family == "g":
            raise UsageError(f"{pattern!r} gives sizes, and a graph has no named axes")
        return draw._replace(op=draw.op and (ops[-1] if ops else draw.op), sizes=sizes)

    def matching(self, patterns: Sequence[str]) -> Iterator[Case]:
        """No clock is read here, so it ends once nothing seems to match."""
        named = set(map(self.named, patterns))
        own = sorted(filter(None, named), key=lambda draw: (draw.number, draw))
        ids = set()
        for case in map(self.case, own):
            if _is_selected(case.id, patterns):
                ids.add(case.id)
                yield case
        last = 0
        for number in itertools.count() if None in named else ():
            if number - last > _MAX_NUMBERS_UNMATCHED:
                return
            draws = (self._in_turn(family, number) for family in _PROBES)
            for case in (self.case(draw) for draw in draws if self._may_match(draw, patterns)):
                if _is_selected(case.id, patterns) and case.id not in ids:
                    last = number
                    yield case

    def _in_turn(self, family: str, number: int) -> Draw:
        return Draw(family, number, self._ops[number % len(self._ops)] if family == "r" else "")

    def _may_match(self, draw: Draw, patterns: Sequence[str]) -> bool:
        """It saves drawing a case whose op is known beforehand and is not wanted."""
        op, end = draw.op or "graph", f"{self._request.seed}-{draw.family}{draw.number}"
        ids = (f"fuzz/{op}/{dtype}/{end}" for dtype in _DTYPES)
        return not draw.family or any(_is_selected(case_id, patterns) for case_id in ids)


class Steering:
    """When a case reaches a kernel that none has reached, it proposes neighbouring shapes."""

    def __init__(self, draws: Draws, patterns: Sequence[str], seed: int) -> None:
        self._draws, self._random = draws, random.Random(seed)
        self._patterns = [pattern for pattern in patterns if not draws.named(pattern)]
        self._kernels: set[str] = set()
        self._taken = {draws.named(pattern) for pattern in patterns}
        self._results: list[Result] = []
        self._parents: list[Draw] = []  # each stands once for every neighbour that it is owed

    def observe(self, result: Result) -> None:
        if result.evidence.instructions and self._patterns:
            self._results.append(result)

    def neighbours(self, count: int) -> list[Case]:
        """At most so many cases. Results are taken in order of id, since they come in any order."""
        for result in sorted(self._results, key=lambda one: one.id):
            if not self._kernels.issuperset(result.evidence.instructions):
                self._kernels.update(result.evidence.instructions)
                draw = self._draws.named(result.id)
                self._parents += [draw] * _NEIGHBOURS if draw and draw.family != "g" else []
        self._results.clear()
        cases: list[Case] = []
        while self._parents and len(cases) < count:
            parent = self._parents.pop(self._random.randrange(len(self._parents)))
            with suppress(UsageError):
                if (draw := self._neighbour(parent)) not in self._taken:
                    self._taken.add(draw)
                    case = self._draws.case(draw)
                    cases += [case] * _is_selected(case.id, self._patterns)
        return cases

    def _neighbour(self, parent: Draw) -> Draw:
        """Libraries choose a kernel by the magnitude of each size and by what divides it."""
        sizes = self._draws.case(parent).program.sizes
        names = [name for name in sizes if name.isidentifier()]
        if not names:
            raise UsageError("the op has no named axis")
        changed, pick = dict(parent.sizes), self._random.choice
        unit = pick((1, 2, 8, 8, 64, 64))
        for name in self._random.sample(names, self._random.randint(1, min(len(names), 3))):
            scaled = round(sizes[name] * 2 ** self._random.uniform(-2, 4))
            changed[name] = pick((1, *[max(-(-scaled // unit), 1) * unit] * 9))
        return parent._replace(sizes=tuple(sorted(changed.items())))


def _is_selected(case_id: str, patterns: Sequence[str]) -> bool:
    return any(matches(case_id, pattern) for pattern in patterns)
