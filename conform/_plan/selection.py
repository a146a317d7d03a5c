"""From a request to its cases: suites, level, `-k` and shard."""

import heapq
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from conform._plan.index import index_suite, is_indexed
from conform._plan.registry import Plugins
from conform._plan.suites import Point, suite_cases, suite_points
from conform.case import Case
from conform.errors import UsageError
from conform.journal import Level, SuiteSource
from conform.sweep import SWEEP_SIZE


def select_cases(
    suites: Sequence[SuiteSource], level: Level, patterns: Sequence[str], plugins: Plugins
) -> list[Case]:
    """The cases of all the shards, in order. With patterns, few others are built."""
    cases: list[Case] = []
    for suite, chosen in _select(suites, level, patterns, plugins, indexed=bool(patterns)):
        points = {x for x in chosen.values() if not isinstance(x, Case)}
        built = (x for _, x in suite_points(suite, level, plugins, points)) if points else ()
        cases += [x for x in (*chosen.values(), *built) if isinstance(x, Case) and x.id in chosen]
    return cases


def select_ids(
    suites: Sequence[SuiteSource], level: Level, patterns: Sequence[str], plugins: Plugins
) -> list[str]:
    """The ids of those cases."""
    return [x for _, chosen in _select(suites, level, patterns, plugins, True) for x in chosen]


def _select(
    suites: Sequence[SuiteSource],
    level: Level,
    patterns: Sequence[str],
    plugins: Plugins,
    indexed: bool,
) -> list[tuple[SuiteSource, Mapping[str, Case | Point]]]:
    """Each suite with the ids that match, and for each its case or the point that makes it."""
    for name, count in Counter(suite.name for suite in suites).items():
        if count > 1:
            raise UsageError(f"two suites are named {name}: rename one file")
    listed: list[Mapping[str, Case | Point]] = [
        index_suite(suite, level, plugins)
        if indexed and is_indexed(suite, plugins)
        else {case.id: case for case in suite_cases(suite, level, plugins)}
        for suite in suites
    ]
    if not any(listed):
        raise UsageError(f"the suites have no cases at the level {level}")
    wanted: set[str] = set()
    for pattern in patterns:
        if not (found := {x for own in listed for x in own if matches(x, pattern)}):
            raise UsageError(
                f"-k {pattern!r} matches no case; `conform list --suite` shows the ids"
            )
        wanted |= found
    return [
        (suite, {x: own[x] for x in own if x in wanted} if patterns else own)
        for suite, own in zip(suites, listed, strict=True)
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
