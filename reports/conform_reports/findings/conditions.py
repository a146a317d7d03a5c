"""Which shapes, dtypes, attributes and layouts set failing cases apart from passing ones."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from operator import and_
from typing import Any, NamedTuple

import numpy as np

from conform.journal import Result
from conform_reports.findings.facts import Fact, Kind, facts_of

MAX_TERMS = 3
MAX_CANDIDATES = 24
MAX_VALUES = 4  # that one term lists
# Some term always fits a few cases by chance, so it must cut the passing cases by this factor.
_COSTS: dict[Kind, float] = {"dtype": 1.5, "flag": 3, "size": 4, "setting": 4, "variant": 5}
_VECTOR_SIZES = (256, 128, 64, 32, 16, 8, 4, 2)


class Term(NamedTuple):
    fact: Fact
    text: str
    holds: Callable[[Any], bool]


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
        """Such as "only M = 1 with K a multiple of 8"; empty if nothing sets the cases apart."""
        if not self.terms:
            return ""
        first, *rest = (term.text for term in self.terms)
        return f"only {first} with {' and '.join(rest)}" if rest else f"only {first}"


class PassingCases:
    """The cases of one op that a fault spares, and the passing members of its failed families.

    A set of them is a bit mask.
    """

    def __init__(self, results: Sequence[Result]) -> None:
        indices: dict[Fact, dict[Any, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._count = 0
        for row in (row for result in results for row in facts_of(result, failed=False)):
            for fact, value in row.items():
                indices[fact][value].append(self._count)
            self._count += 1
        self._all = (1 << self._count) - 1
        self._masks: dict[Fact, dict[Any, int]] = {}
        for fact, by_value in indices.items():
            masks = {x: _mask(at, self._count) for x, at in by_value.items() if x is not None}
            self._masks[fact] = masks | {None: self._all - sum(masks.values())}

    def separate(self, failing: Sequence[Result]) -> Condition:
        """The terms that leave out the most passing cases for their cost."""
        if not self._count or not failing:
            return Condition()
        candidates: dict[int, Term] = {}
        for term in self._common_terms(failing):
            masks = self._masks.get(term.fact, {None: self._all})
            candidates.setdefault(sum(m for value, m in masks.items() if term.holds(value)), term)
        candidates.pop(self._all, None)
        strongest = set(sorted(candidates, key=int.bit_count)[:MAX_CANDIDATES])
        masks_in_order = [mask for mask in candidates if mask in strongest]

        def inside(masks: tuple[int, ...]) -> int:
            return reduce(and_, masks, self._all).bit_count()

        def cost(masks: tuple[int, ...]) -> float:
            return (inside(masks) + 0.1) * math.prod(_COSTS[candidates[x].fact.kind] for x in masks)

        best: tuple[int, ...] = ()
        for size in range(1, MAX_TERMS + 1):
            if inside(best):
                best = min([best, *combinations(masks_in_order, size)], key=cost)
        terms = tuple(candidates[mask] for mask in best)
        return Condition(terms, inside(best), self._count - inside(best))

    def _common_terms(self, failing: Sequence[Result]) -> Iterator[Term]:
        rows = [row for result in failing for row in facts_of(result, failed=True)]
        for fact in sorted({**rows[0], **self._masks}, key=lambda one: _COSTS[one.kind]):
            values: list[Any] = list(dict.fromkeys(row.get(fact) for row in rows))
            if fact.kind == "flag":
                if len(values) == 1:
                    yield _one_of(fact, fact.name if values[0] else f"no {fact.name}", values)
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
    name = f"{fact.name} =" if fact.kind == "setting" else fact.name
    others = [value for value in passing if value not in (*values, None)]
    if len(values) <= MAX_VALUES:
        yield _one_of(fact, f"{name} {' or '.join(values)}", values)
    elif 0 < len(others) <= MAX_VALUES:
        text = f"{fact.name} other than {', '.join(others)}"
        yield Term(fact, text, lambda value: value not in others)


def _size_terms(fact: Fact, sizes: list[int]) -> Iterator[Term]:
    def term(text: str, holds: Callable[[int], bool]) -> Term:
        return Term(fact, f"{fact.name} {text}", lambda size: size is not None and holds(size))

    low, high = sizes[0], sizes[-1]
    if low == high:
        yield term(f"= {low}", lambda size: size == low)
        return
    # The widest claim comes first, so that it wins a tie.
    for step in reversed(_VECTOR_SIZES):
        if {size % step for size in sizes} == {0}:
            yield term(f"a multiple of {step}", _has_remainder(step, {0}))
    for step in _VECTOR_SIZES:
        if all(size % step for size in sizes):
            yield term(f"not a multiple of {step}", _has_remainder(step, {*range(1, step)}))
    yield term(f"at least {low}", lambda size: size >= low)
    yield term(f"at most {high}", lambda size: size <= high)
    for step in reversed(_VECTOR_SIZES[:-1]):
        if len(sizes) > 2 and {size % step for size in sizes} == {rest := low % step} != {0}:
            yield term(f"= {rest} mod {step}", _has_remainder(step, {rest}))
    yield term(f"from {low} to {high}", lambda size: low <= size <= high)


def _has_remainder(step: int, remainders: set[int]) -> Callable[[int], bool]:
    return lambda size: size % step in remainders
