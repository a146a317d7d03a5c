"""Makes a journal's plan, and tells whether two are of the same run."""

import datetime
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from conform._plan.registry import load_plugins
from conform._plan.suites import read_suite
from conform.journal import Plan, Request

_IMPORTS = re.compile(
    r"^[ \t]*(?:from|import) ([\w ,]+?)(?=\.| import | as |[ \t]*(?:[#;]|$))", re.M
)


def new_plan(
    request: Request, environment: dict[str, str], simulated: bool, **listing: Any
) -> Plan:
    """`listing` is the plan's `cases`, and a shard's `places` and `total`."""
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    backends = load_plugins(request.plugins).backends
    return Plan(
        accelerator=request.backend not in backends or backends[request.backend].accelerator,
        started=now,
        request=request,
        environment=environment,
        simulated=simulated,
        plugin_digests=[plugin_digest(Path(file)) for file in request.plugins],
        **listing,
    )


def plugin_digest(file: Path) -> str:
    """A digest of the file, and of the modules and packages beside it that it may import."""
    files, hasher = [file], hashlib.sha256()
    for path in files:
        # A checkout on Windows may end its lines in another way.
        text = path.read_bytes().replace(b"\r\n", b"\n")
        hasher.update(hashlib.sha256(text).digest())
        for name in re.findall(r"\w+", " ".join(_IMPORTS.findall(text.decode(errors="replace")))):
            module, package = file.with_name(f"{name}.py"), file.with_name(name)
            found = (
                sorted(package.rglob("*.py")) if (package / "__init__.py").is_file() else [module]
            )
            files += [one for one in found if one.is_file() and one not in files]
    return hasher.hexdigest()[:16]


def plan_difference(one: Plan, other: Plan, but_for_shard: bool = False) -> str:
    """The first thing in which the plans differ, in words; empty if there is none."""
    ours, theirs = (dict(_features(plan, but_for_shard)) for plan in (one, other))
    # The first release did not record the digests.
    digests = one.plugin_digests, other.plugin_digests
    if (
        digests[0] is not None
        and digests[1] is not None
        and sorted(digests[0]) != sorted(digests[1])
    ):
        return "the --plugin files differ in their contents"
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
