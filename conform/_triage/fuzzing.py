"""A campaign: cases drawn one after another until the budget is spent."""

import dataclasses
import itertools
import random
import threading
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from conform._plan.options import every_option, parse_settings
from conform._plan.registry import Plugins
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
_SHRINKING_SHARE, _LEAST_SHRINKING = 0.1, 10.0
# Other options take another worker, so neighbours share theirs.
_CASES_AN_OPTION_SET = 32
_MOST_DRAWS_UNMATCHED = 20_000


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


def fuzz_suite(seed: int) -> SuiteSource:
    return SuiteSource("fuzz", f"schema: 1\ncases:\n  - {{probe: fuzz, with: {{seed: {seed}}}}}\n")


class Campaign:
    """The cases depend on the seed, the filter and the option sets; only their number on time."""

    def __init__(
        self,
        request: Request,
        plugins: Plugins,
        option_sets: Sequence[Mapping[str, str]],
        seconds: float,
        count: int | None,
    ) -> None:
        self._request, self._plugins, self._option_sets = request, plugins, option_sets
        self._seconds, self._count = seconds, count
        self._kinds: Counter[object] = Counter()
        self._lock = threading.Lock()
        for pattern in request.patterns:
            draws = itertools.islice(self._draws(), _MOST_DRAWS_UNMATCHED)
            if not any(matches(case.id, pattern) for case in draws):
                raise UsageError(
                    f"-k {pattern!r} matches none of the first {_MOST_DRAWS_UNMATCHED:,} cases; "
                    f"their ids are such as {next(self._draws()).id}"
                )

    def batches(self, size: int) -> Iterator[list[Case]]:
        """The clock starts with the first."""
        self._end = time.monotonic() + self._seconds
        cases = itertools.islice(self._cases(), self._count)
        while batch := list(itertools.islice(cases, size)):
            yield batch
            if time.monotonic() > self._end:
                return

    def _draws(self) -> Iterator[Case]:
        probe = self._plugins.probes["fuzz"]
        for index in itertools.count():
            for case in probe(seed=self._request.seed, first=index, count=1):
                yield dataclasses.replace(case, id=f"fuzz/{case.id}")

    def _cases(self) -> Iterator[Case]:
        request = self._request
        patterns = request.patterns or ["*"]
        chosen = (one for one in self._draws() if any(matches(one.id, p) for p in patterns))
        for number, case in enumerate(chosen):
            rng = random.Random(f"{request.seed}/{number // _CASES_AN_OPTION_SET}")
            options = self._option_sets[int(rng.random() * len(self._option_sets))]
            rule = case.rule or self._plugins.rule_of_op[case.program.op]()
            case = dataclasses.replace(case, rule=rule, options={request.backend: options})
            yield TriagedCase.of(case, self._effort)

    def _effort(self, result: Result) -> Effort:
        """Only the first few failures of a kind are worth shrinking in full."""
        stage, cause = failure_kind(result)
        kind = stage, cause, result.program["op"] if stage == "result" else ""
        with self._lock:
            self._kinds[kind] += 1
            if self._kinds[kind] > _SHRUNK_OF_A_KIND:
                return Effort()
        left = min(_SHRINKING_SHARE * self._seconds, self._end - time.monotonic())
        return Effort(thorough=True, seconds=max(left, _LEAST_SHRINKING))
