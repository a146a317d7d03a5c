"""From a request to its cases: suites, level, `-k` and shard."""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase

from conform._plan.registry import Plugins
from conform._plan.suites import suite_cases
from conform.case import Case
from conform.errors import UsageError
from conform.journal import Level, SuiteSource
from conform.sweep import SWEEP_SIZE


def select_cases(
    suites: Sequence[SuiteSource], level: Level, patterns: Sequence[str], plugins: Plugins
) -> list[Case]:
    """The cases of all the shards, in order."""
    for name, count in Counter(suite.name for suite in suites).items():
        if count > 1:
            raise UsageError(f"two suites are named {name}: rename one file")
    cases = [case for suite in suites for case in suite_cases(suite, level, plugins)]
    if not cases:
        raise UsageError(f"the suites have no cases at the level {level}")
    for pattern in patterns:
        if not any(matches(case.id, pattern) for case in cases):
            raise UsageError(
                f"-k {pattern!r} matches no case; `conform list --suite` shows the ids"
            )
    return [
        case for case in cases if not patterns or any(matches(case.id, one) for one in patterns)
    ]


def matches(case_id: str, pattern: str) -> bool:
    """A glob of the whole id; or, with no wildcard, the id or any run of its parts."""
    return fnmatchcase(case_id, pattern) or f"/{pattern.strip('/')}/" in f"/{case_id}/"


def shard_places(cases: Sequence[Case], index: int, count: int) -> list[int]:
    """The places of the cases of shard `index`: each, dearest first, goes to the lightest shard."""
    loads = [(0, shard) for shard in range(1, min(count, len(cases)) + 1)]
    places = []
    for negative_cost, place in sorted((-_cost(case), place) for place, case in enumerate(cases)):
        load, shard = loads[0]
        heapq.heapreplace(loads, (load - negative_cost, shard))
        if shard == index:
            places.append(place)
    return sorted(places)


def _cost(case: Case) -> int:
    """Roughly, nanoseconds on a CPU. It depends on nothing but the case, so all hosts agree."""
    if case.sweep:
        return SWEEP_SIZE * (2 if case.sweep == "runs" else 30)
    sizes = [tensor.size for tensor in case.program.inputs + case.program.outputs]
    products = math.isqrt(math.prod(sizes[:2]) * sizes[-1]) if len(sizes) > 2 else 0
    return 50_000_000 + case.repeats * (20 * sum(sizes) + products // 10)
