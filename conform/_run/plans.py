"""Makes a journal's plan, and tells whether two are of the same run."""

import datetime
import platform
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any

import msgspec

from conform._plan.suites import read_suite
from conform.journal import Plan, Request


def new_plan(
    request: Request, environment: dict[str, str], simulated: bool, **listing: Any
) -> Plan:
    """`listing` is the plan's `cases`, and a shard's `places` and `total`."""
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    return Plan(
        started=now, request=request, environment=environment, simulated=simulated, **listing
    )


def host_environment() -> dict[str, str]:
    return {
        "conform": version("conform-numerics"),
        "python": platform.python_version(),
        "numpy": version("numpy"),
        "platform": f"{platform.system()} {platform.machine()}",
    }


def plan_difference(one: Plan, other: Plan, but_for_shard: bool = False) -> str:
    """The first thing in which the plans differ, in words; empty if there is none."""
    ours, theirs = (dict(_features(plan, but_for_shard)) for plan in (one, other))
    for name in ours | theirs:
        a, b = ours.get(name), theirs.get(name)
        if a != b:
            short = len(f"{a}{b}") < 160
            return f"the {name} differs" + (f": {a} against {b}" if short else "")
    return ""


def _features(plan: Plan, but_for_shard: bool) -> Iterator[tuple[str, Any]]:
    request = plan.request
    for name in ("backend", "mode", "level", "seed", "require", "validate_on"):
        yield name.replace("_", "-"), getattr(request, name)
    yield from ((f"option {key}", value) for key, value in request.options.items())
    yield "list of suites", [suite.name for suite in request.suites]
    yield from ((f"edition of the suite {one.name}", one.edition) for one in request.suites)
    yield "edition of the profile", request.profile.edition
    # A later edition's groups may have been added to the file since.
    yield from (
        (f"text of the suite {suite.name}", read_suite(suite).groups(suite.edition))
        for suite in request.suites
    )
    yield "filter (-k)", request.patterns
    yield "profile", msgspec.to_builtins(request.profile)
    yield "list of expectations", msgspec.to_builtins([request.expectations, request.coverage])
    yield from ((f"environment's {key}", value) for key, value in plan.environment.items())
    yield "environment's simulation", plan.simulated
    yield "number of shards", request.shard and request.shard[1]
    yield "number of cases", plan.total
    if not but_for_shard:
        yield "shard", request.shard
        yield "list of cases", plan.cases
