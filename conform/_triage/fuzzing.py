"""A campaign: cases drawn one after another until the budget is spent."""

import dataclasses
import itertools
import random
import re
import time
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated

import msgspec

from conform._plan.options import every_option, parse_settings
from conform._plan.registry import load_plugins
from conform._plan.selection import matches
from conform._triage.search import failure_kind
from conform._triage.shrink import Effort, TriagedCase
from conform.backend import Backend
from conform.case import Case
from conform.errors import UsageError
from conform.files import Document, read_text
from conform.journal import Request, Result, SuiteSource

_SHRUNK_OF_A_KIND = 2
# A shrink may take this share of the budget, and at least so many seconds, even past its end.
_SHRINKING_SHARE, _MIN_SHRINKING = 0.1, 10.0
# Other options take another worker, so neighbours share theirs.
_CASES_AN_OPTION_SET = 32
_MAX_DRAWS_UNMATCHED = 20_000
# An id ends in the seed and the case's number.
_ONE_CASE = re.compile(r"(?:.*/)?(\d{1,19})-(\d{1,12})/?")


class _OptionSets(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    schema: int = 1
    sets: Annotated[list[dict[str, str | bool] | None], msgspec.Meta(min_length=1)]


def read_option_sets(path: Path, backend: type[Backend]) -> list[dict[str, str]]:
    document, sets = Document(read_text(path), str(path)), []
    for index, given in enumerate(document.convert(_OptionSets).sets):
        with document.blaming("sets", index):
            settings = parse_settings(
                f"{key}={str(value).lower() if isinstance(value, bool) else value}"
                for key, value in (given or {}).items()
            )
            spelled = every_option(backend, settings)
        sets.append({key: spelled[key] for key in settings})
    return sets


def tuned_option_sets(
    backend: type[Backend], fixed: Collection[str], seed: int
) -> list[dict[str, str]]:
    """Every combination of the backend's tunables that are not `fixed`, in a seeded order."""
    choices = [
        [(key, value) for value in values]
        for key, values in backend.tunables.items()
        if key not in fixed
    ]
    sets = [dict(combination) for combination in itertools.product(*choices)]
    random.Random(seed).shuffle(sets)
    return sets


def fuzz_suite(seed: int) -> SuiteSource:
    return SuiteSource("fuzz", f"schema: 1\ncases:\n  - {{probe: fuzz, with: {{seed: {seed}}}}}\n")


class Campaign:
    """A case and its options follow from the seed and its number. Time decides only how many."""

    def __init__(
        self,
        request: Request,
        option_sets: Sequence[Mapping[str, str]],
        seconds: float,
        count: int | None,
    ) -> None:
        self._request, self._option_sets = request, option_sets
        self.has_options = any(option_sets)
        self._seconds, self._count = seconds, count
        self._kinds: Counter[object] = Counter()
        for pattern in request.patterns:
            named = _ONE_CASE.fullmatch(pattern)
            if named and int(named[1]) != request.seed:
                raise UsageError(
                    f"-k {pattern!r} is a case of another seed: give --seed {named[1]}"
                )
            if next(self._matching([pattern]), None) is None:
                example = next(self._matching(["*"]))[1].id
                raise UsageError(f"-k {pattern!r} matches no case; ids are such as {example}")

    def batches(self, size: int) -> Iterator[list[Case]]:
        """The clock starts with the first."""
        end, matching = self._end, self._matching(self._request.patterns or ["*"])
        cases = itertools.islice(itertools.starmap(self._planned, matching), self._count)
        while batch := list(itertools.islice(cases, size)):
            yield batch
            if time.monotonic() > end:
                return

    def case(self, case_id: str) -> Case:
        """A case of a batch, drawn again in a judge's process."""
        return self._planned(*next(self._matching([case_id])))

    @cached_property
    def _end(self) -> float:
        return time.monotonic() + self._seconds

    def _matching(self, patterns: Sequence[str]) -> Iterator[tuple[int, Case]]:
        """With their numbers. No clock is read here, so it ends once nothing seems to match."""
        named = [int(match[2]) for match in map(_ONE_CASE.fullmatch, patterns) if match]
        probe, unmatched = load_plugins(self._request.plugins).probes["fuzz"], 0
        for number in sorted(set(named)) if len(named) == len(patterns) else itertools.count():
            (case,) = probe(seed=self._request.seed, first=number, count=1)
            case = dataclasses.replace(case, id=f"fuzz/{case.id}")
            if any(matches(case.id, pattern) for pattern in patterns):
                unmatched = 0
                yield number, case
            elif (unmatched := unmatched + 1) == _MAX_DRAWS_UNMATCHED:
                return

    def _planned(self, number: int, case: Case) -> Case:
        request = self._request
        turn = request.seed + number // _CASES_AN_OPTION_SET
        options = self._option_sets[turn % len(self._option_sets)]
        rule = case.rule or load_plugins(request.plugins).rule_of_op[case.program.op]()
        case = dataclasses.replace(case, rule=rule, options={request.backend: options})
        return TriagedCase.of(case, partial(self._effort, self._end))

    def _effort(self, end: float, result: Result) -> Effort:
        """Each judge shrinks only its first few failures of a kind in full."""
        stage, cause = failure_kind(result)
        kind = stage, cause, result.program["op"] if stage == "result" else ""
        self._kinds[kind] += 1
        if self._kinds[kind] > _SHRUNK_OF_A_KIND:
            return Effort()
        left = min(_SHRINKING_SHARE * self._seconds, end - time.monotonic())
        return Effort(thorough=True, seconds=max(left, _MIN_SHRINKING))
