"""Which shapes, dtypes, attributes and layouts set failing cases apart from passing ones."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from operator import and_
from typing import Any, NamedTuple

from conform.journal import Result
from conform_reports.coverage import dtypes_of, short

MAX_TERMS = 3
MAX_CANDIDATES = 24
MAX_VALUES = 4  # that one term lists
_VECTOR_SIZES = (256, 128, 64, 32, 16, 8, 4, 2)


class Fact(NamedTuple):
    kind: str  # one of _KINDS
    name: str


# Of two terms that separate the cases equally well, the one of the earlier kind is chosen.
_KINDS = ("dtype", "flag", "size", "setting", "variant")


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
        known = facts(result)
        return all(term.holds(known.get(term.fact)) for term in self.terms)

    def __str__(self) -> str:
        """Such as "only M = 1 with K a multiple of 8"; empty if nothing sets the cases apart."""
        if not self.terms:
            return ""
        first, *rest = (term.text for term in self.terms)
        return f"only {first} with {' and '.join(rest)}" if rest else f"only {first}"


class PassingCases:
    """The cases of one op that a fault spares. A set of them is a bit mask."""

    def __init__(self, results: Sequence[Result]) -> None:
        self._count = len(results)
        self._all = (1 << self._count) - 1
        self._masks: dict[Fact, dict[Any, int]] = {}
        for index, result in enumerate(results):
            for fact, value in facts(result).items():
                masks = self._masks.setdefault(fact, {})
                masks[value] = masks.get(value, 0) | 1 << index
        for masks in self._masks.values():
            masks[None] = self._all - sum(m for value, m in masks.items() if value is not None)

    def separate(self, failing: Sequence[Result]) -> Condition:
        """The fewest terms that leave out the most passing cases.

        Some term always fits a few cases by chance, so each must leave out most of the rest.
        """
        if not self._count or not failing:
            return Condition()
        candidates: dict[int, Term] = {}
        for term in self._common_terms(failing):
            masks = self._masks.get(term.fact, {None: self._all})
            candidates.setdefault(sum(m for value, m in masks.items() if term.holds(value)), term)
        candidates.pop(self._all, None)
        strongest = set(sorted(candidates, key=int.bit_count)[:MAX_CANDIDATES])
        masks_in_order = [mask for mask in candidates if mask in strongest]
        best: tuple[int, ...] = ()
        left = self._count
        for size in range(1, min(MAX_TERMS, len(masks_in_order)) + 1):
            chosen = min(combinations(masks_in_order, size), key=_inside)
            if _inside(chosen) <= left / (4 if best else 2):
                best, left = chosen, _inside(chosen)
            if not left:
                break
        return Condition(tuple(candidates[mask] for mask in best), left, self._count - left)

    def _common_terms(self, failing: Sequence[Result]) -> Iterator[Term]:
        rows = [facts(result) for result in failing]
        for fact in sorted({**rows[0], **self._masks}, key=lambda one: _KINDS.index(one.kind)):
            values: list[Any] = list(dict.fromkeys(row.get(fact) for row in rows))
            if fact.kind == "flag":
                if len(values) == 1:
                    yield _one_of(fact, fact.name if values[0] else f"no {fact.name}", values)
            elif None not in values:
                if fact.kind == "size":
                    yield from _size_terms(fact, sorted(values))
                else:
                    yield from _value_terms(fact, values, self._masks.get(fact, {}))


def facts(result: Result) -> dict[Fact, Any]:
    program = result.program
    found: dict[Fact, Any] = {}
    for side in ("input", "output"):
        dtypes = dict.fromkeys(short(tensor["dtype"]) for tensor in program[f"{side}s"])
        found[Fact("dtype", side)] = "/".join(name for name in dtypes if name != "bool") or None
    found |= {Fact("flag", f"use of {name}"): True for name in dtypes_of(program)}
    found |= {Fact("size", name): size for name, size in _axes(program).items()}
    for name, value in (program["attrs"] | result.options).items():
        if len(text := short(value) if isinstance(value, str) else str(value)) <= 40:
            found[Fact("setting", name)] = text
    # The last part of an id names the inputs, and then their layouts: `exact+b-transposed`.
    variant, *layouts = result.id.rpartition("/")[2].split("+")
    if not variant.isdigit():
        found[Fact("variant", "case")] = variant
    return found | {Fact("flag", layout): True for layout in layouts}


def _axes(program: dict[str, Any]) -> dict[str, int]:
    sizes = {}
    for number, tensor in enumerate(program["inputs"]):
        shape = tensor["shape"]
        sizes[f"rank of input {number}"] = len(shape)
        for axis in range(-len(shape), 0):
            sizes[f"axis {axis} of input {number}"] = shape[axis]
    return sizes


def _inside(masks: tuple[int, ...]) -> int:
    return reduce(and_, masks).bit_count()


def _one_of(fact: Fact, text: str, values: Sequence[Any]) -> Term:
    return Term(fact, text, lambda value: value in values)


def _value_terms(fact: Fact, values: list[Any], passing: dict[Any, int]) -> Iterator[Term]:
    """The few values that fail, or the few that never do."""
    name = f"{fact.name} =" if fact.kind == "setting" else fact.name
    others = [value for value in passing if value not in (*values, None)]
    if len(values) <= MAX_VALUES:
        yield _one_of(fact, f"{name} {' or '.join(values)}", values)
    elif 0 < len(others) <= MAX_VALUES:
        text = f"{fact.name} other than {' or '.join(others)}"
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
