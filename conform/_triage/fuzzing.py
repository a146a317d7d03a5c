"""A campaign: cases drawn one after another until the budget is spent."""

import dataclasses
import itertools
import random
import sys
import time
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated

import msgspec

from conform._data.files import Document, read_text
from conform._plan.options import every_option, parse_settings
from conform._plan.registry import load_plugins
from conform._triage.draws import ONE_CASE, Draws, Steering
from conform._triage.shrink import Effort, TriagedCase
from conform._triage.shrink.search import failure_kind
from conform.backend import Backend
from conform.case import Case
from conform.errors import UsageError
from conform.journal import Request, Result, SuiteSource

_SHRUNK_OF_A_KIND = 2
# A shrink may take this share of the budget, and at least so many seconds, even past its end.
_SHRINKING_SHARE, _MIN_SHRINKING = 0.1, 10.0
# Other options take another worker, so neighbours share theirs.
_CASES_AN_OPTION_SET = 32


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
    text = f"schema: 1\ncases:\n  - {{probe: fuzz, with: {{seed: {seed}}}}}\n"
    return SuiteSource("fuzz", text)


class Campaign:
    """A case and its options follow from its id. Time and evidence decide only which ones run."""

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
        self._draws, self._patterns = Draws(request), request.patterns or ["*"]
        self._steering = Steering(self._draws, self._patterns, request.seed)
        for pattern in request.patterns:
            named = ONE_CASE.fullmatch(pattern)
            if named and int(named["seed"]) != request.seed:
                raise UsageError(
                    f"-k {pattern!r} is a case of another seed: give --seed {named['seed']}"
                )
            if next(self._draws.matching([pattern]), None) is None:
                example = next(self._draws.matching(["*"])).id
                raise UsageError(f"-k {pattern!r} matches no case; ids are such as {example}")

    def batches(self, size: int) -> Iterator[list[Case]]:
        """The clock starts with the first. Up to half of each is steered."""
        end, left = self._end, self._count or sys.maxsize
        drawn = self._draws.matching(self._patterns)
        while room := min(size, left):
            cases = self._steering.neighbours(room // 2)
            cases += itertools.islice(drawn, room - len(cases))
            if not cases:
                return
            yield list(map(self._planned, cases))
            left -= len(cases)
            if time.monotonic() > end:
                return

    def observe(self, result: Result) -> None:
        self._steering.observe(result)

    def case(self, case_id: str) -> Case:
        """A case of a batch, drawn again in a judge's process."""
        return self._planned(next(self._draws.matching([case_id])))

    @cached_property
    def _end(self) -> float:
        return time.monotonic() + self._seconds

    def _planned(self, case: Case) -> Case:
        request, draw = self._request, self._draws.named(case.id)
        assert draw, "every id ends in its number"
        turn = request.seed + draw.number // _CASES_AN_OPTION_SET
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
