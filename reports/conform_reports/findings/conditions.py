"""Which shapes, dtypes, attributes and layouts set failing cases apart from passing ones."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial, reduce
from itertools import combinations
from operator import and_
from typing import Any, NamedTuple

import numpy as np

from conform.journal import Result
from conform_reports.findings.facts import Fact, Facts, Kind, facts_of

MAX_TERMS = 3
MAX_CANDIDATES = 24
MAX_VALUES = 4  # that one term lists
# Some term always fits a few cases by chance, so it must cut the passing cases by this factor.
_COSTS: dict[Kind, float] = {
    "dtype": 1.5,
    "use": 3,
    "layout": 3,
    "size": 4,
    "setting": 4,
    "variant": 5,
}
# How a fact that is either there or not is worded: if it is not, and if it is.
_FLAGS = {
    "use": ("the program does not use", "the program uses"),
    "layout": ("the layout is not", "the layout is"),
}
_VECTOR_SIZES = (256, 128, 64, 32, 16, 8, 4, 2)


class Term(NamedTuple):
    fact: Fact
    text: str
    holds: Callable[[Any], bool]
    is_one_value: bool = False  # of a size or a setting


@dataclass(frozen=True)
class Condition:
    """All the failing cases meet every term."""

    terms: tuple[Term, ...] = ()
    passing_inside: int = 0  # the passing cases that meet the terms too
    passing_outside: int = 0

    def holds(self, result: Result) -> bool:
        rows = facts_of(result, failed=True)
        return all(term.holds(row.get(term.fact)) for row in rows for term in self.terms)

    def __str__(self) -> str:
        """Such as "only when M = 1 and K is at least 8"; empty if nothing sets the cases apart."""
        return f"only when {' and '.join(x.text for x in self.terms)}" if self.terms else ""


class PassingCases:
    """The cases of one op that a fault spares, and the passing members of its failed families.

    A set of them is a bit mask.
    """

    def __init__(self, results: Sequence[Result]) -> None:
        indices: dict[Fact, dict[Any, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._count = 0
        members = []
        for result in results:
            for row in facts_of(result, failed=False):
                for fact, value in row.items():
                    indices[fact][value].append(self._count)
                members += [self._count] * bool(result.members)
                self._count += 1
        self._members = _mask(members, self._count)
        self._all = (1 << self._count) - 1
        self._masks: dict[Fact, dict[Any, int]] = {}
        for fact, by_value in indices.items():
            masks = {x: _mask(at, self._count) for x, at in by_value.items() if x is not None}
            self._masks[fact] = masks | {None: self._all - sum(masks.values())}

    def separate(self, failing: Sequence[Result]) -> Condition:
        """The terms that leave out the most passing cases for their cost.

        Each term needs a witness: a passing case that meets the other terms and not this one, and
        is otherwise like some failing case.
        """
        if not self._count or not failing:
            return Condition()
        rows = [row for result in failing for row in facts_of(result, failed=True)]
        alike = cache(partial(self._alike, rows))
        candidates: dict[int, Term] = {}
        witnesses: dict[int, int] = {}
        for term in self._common_terms(rows):
            mask = sum(m for value, m in self._by_value(term.fact).items() if term.holds(value))
            if mask not in candidates and (own := alike(term.fact, term.is_one_value) & ~mask):
                candidates[mask], witnesses[mask] = term, own
        strongest = set(sorted(candidates, key=int.bit_count)[:MAX_CANDIDATES])
        masks_in_order = [mask for mask in candidates if mask in strongest]

        def inside(masks: tuple[int, ...]) -> int:
            return reduce(and_, masks, self._all).bit_count()

        def cost(masks: tuple[int, ...]) -> float:
            if not all(reduce(and_, set(masks) - {mask}, witnesses[mask]) for mask in masks):
                return math.inf
            return (inside(masks) + 0.1) * math.prod(_COSTS[candidates[x].fact.kind] for x in masks)

        best: tuple[int, ...] = ()
        for size in range(1, MAX_TERMS + 1):
            if inside(best):
                best = min([best, *combinations(masks_in_order, size)], key=cost)
        terms = tuple(candidates[mask] for mask in best)
        return Condition(terms, inside(best), self._count - inside(best))

    def _by_value(self, fact: Fact) -> dict[Any, int]:
        return self._masks.get(fact, {None: self._all})

    def _alike(self, failing: Sequence[Facts], fact: Fact, is_one_value: bool) -> int:
        """The passing cases that could test a term about `fact`.

        Such a case has the dtypes, settings, layout and input set of a failing case, but for the
        kind of fact that is in question. If all the failing cases have one shape, any of its sizes
        may be at fault, so then the other sizes must be the same too.
        """
        facts = {*self._masks, *(one for row in failing for one in row)} - {fact}
        sizes = [one for one in facts if one.kind == "size"]
        is_one_shape = len({tuple(map(row.get, sizes)) for row in failing}) == 1
        # What a program uses, and settings such as the accumulator, go with its dtypes.
        free = {fact.kind, "use", "size"} | ({"setting"} if fact.kind == "dtype" else set())
        fixed = [one for one in facts if one.kind not in free] + sizes * (
            is_one_value and is_one_shape
        )
        alike = 0
        for values in {tuple(map(row.get, fixed)) for row in failing}:
            masks = (
                self._by_value(x).get(value, 0) for x, value in zip(fixed, values, strict=True)
            )
            alike |= reduce(and_, masks, self._all)
        # The passing shapes of a family that fails do not clear its dtypes or its input set.
        return alike if fact.kind in ("size", "setting") else alike & ~self._members

    def _common_terms(self, rows: Sequence[Facts]) -> Iterator[Term]:
        for fact in sorted({**rows[0], **self._masks}, key=lambda one: _COSTS[one.kind]):
            values: list[Any] = list(dict.fromkeys(row.get(fact) for row in rows))
            if fact.kind in _FLAGS:
                if len(values) == 1:
                    yield _one_of(fact, f"{_FLAGS[fact.kind][bool(values[0])]} {fact.name}", values)
            elif None not in values:
                if fact.kind == "size":
                    yield from _size_terms(fact, sorted(values))
                else:
                    yield from _value_terms(fact, values, self._masks.get(fact, {}))


def _mask(indices: list[int], count: int) -> int:
    bits = np.zeros(count, bool)
    bits[indices] = True
    return int.from_bytes(np.packbits(bits, bitorder="little").tobytes(), "little")


def _one_of(fact: Fact, text: str, values: Sequence[Any]) -> Term:
    return Term(fact, text, lambda value: value in values)


def _value_terms(fact: Fact, values: list[Any], passing: dict[Any, int]) -> Iterator[Term]:
    """The few values that fail, or the few that never do."""
    name = fact.name if fact.kind == "setting" else f"the {fact.name}"
    others = [value for value in passing if value not in (*values, None)]
    if len(values) <= MAX_VALUES:
        yield _one_of(fact, f"{name} is {' or '.join(values)}", values)._replace(
            is_one_value=fact.kind == "setting" and len(values) == 1
        )
    elif 0 < len(others) <= MAX_VALUES:
        text = f"{name} is not {' or '.join(others)}"
        yield Term(fact, text, lambda value: value not in others)


def _size_terms(fact: Fact, sizes: list[int]) -> Iterator[Term]:
    def term(text: str, holds: Callable[[int], bool]) -> Term:
        return Term(fact, f"{fact.name} {text}", lambda size: size is not None and holds(size))

    low, high = sizes[0], sizes[-1]
    if low == high:
        yield term(f"= {low}", lambda size: size == low)._replace(is_one_value=True)
        return
    # The widest claim comes first, so that it wins a tie.
    for step in reversed(_VECTOR_SIZES):
        if {size % step for size in sizes} == {0}:
            yield term(f"is a multiple of {step}", _has_remainder(step, {0}))
    for step in _VECTOR_SIZES:
        if all(size % step for size in sizes):
            yield term(f"is not a multiple of {step}", _has_remainder(step, {*range(1, step)}))
    yield term(f"is at least {low}", lambda size: size >= low)
    yield term(f"is at most {high}", lambda size: size <= high)
    for step in reversed(_VECTOR_SIZES[:-1]):
        if len(sizes) > 2 and {size % step for size in sizes} == {rest := low % step} != {0}:
            yield term(f"is {rest} more than a multiple of {step}", _has_remainder(step, {rest}))
    yield term(f"is from {low} to {high}", lambda size: low <= size <= high)


def _has_remainder(step: int, remainders: set[int]) -> Callable[[int], bool]:
    return lambda size: size % step in remainders
