"""A suite is YAML that names probes and grids of their parameters."""

import dataclasses
import inspect
import itertools
import math
import re
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeAlias, get_args, get_type_hints

import msgspec

from conform._data.files import Document, named_file, read_text
from conform._plan.editions import Edition, resolve_edition, split_edition
from conform._plan.registry import Plugins
from conform._plan.reproducers.regression import regression_suite, reproducer_probe
from conform.case import Case, Probe
from conform.errors import UsageError, unknown_name
from conform.journal import Level, SuiteSource
from conform.profile import Instruction

MAX_CASES = 1_000_000
MAX_CASE_BYTES = 1 << 40

_ID = re.compile(r"(?=.{1,200}$)\w[\w.+=@-]*(/\w[\w.+=@-]*)*", re.ASCII)
_LEVELS = get_args(Level)
# By the group's level and not the run's, so that a family has the same result at every level.
_SAMPLE_SIZES = {"quick": 4, "standard": 8, "full": 32}

# The place of a group in its suite, and of one combination in that group's grid.
Point: TypeAlias = tuple[int, int]


class _Group(msgspec.Struct, forbid_unknown_fields=True):
    probe: str
    name: str = ""  # goes before the ids of its cases
    since: Edition = 1
    level: Level = "quick"
    fixed: dict[str, Any] = msgspec.field(name="with", default_factory=dict)
    grid: dict[str, list[Any]] = {}
    require: Instruction | None = None


class LeastClaim(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A sign-off of the suite must claim all of `ops`, with one entry of `dtypes`."""

    ops: Annotated[list[str], msgspec.Meta(min_length=1)]
    # An entry is the dtypes of inputs and outputs, such as `f16 to f32`, or a list of several.
    dtypes: Annotated[list[str | list[str]], msgspec.Meta(min_length=1)]
    # The share of each claim's cases that must be within its limits.
    share: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.2
    since: Edition = 1

    @property
    def alternatives(self) -> list[list[str]]:
        return [[entry] if isinstance(entry, str) else entry for entry in self.dtypes]


class Suite(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    schema: int = 1
    description: str = ""
    since: Edition = 1
    least_claim: list[LeastClaim] = []
    cases: list[_Group]

    @property
    def editions(self) -> set[int]:
        parts = [one.since for one in self.cases] + [one.since for one in self.least_claim]
        return {max(self.since, since) for since in [1, *parts]}

    def groups(self, edition: int) -> list[_Group]:
        return [group for group in self.cases if max(self.since, group.since) <= edition]


def read_suite(source: SuiteSource) -> Suite:
    return Document(source.text, source.origin or source.name).convert(Suite)


def find_suites(names: Iterable[str], plugins: Plugins) -> list[SuiteSource]:
    """Each name is a suite's, `all`, a file or a folder. All but a folder may end in `@EDITION`."""
    return list(dict.fromkeys(source for name in names for source in _find(name, plugins)))


def _find(spelled: str, plugins: Plugins) -> list[SuiteSource]:
    name, wanted = split_edition(spelled)
    if name != "all" and name not in plugins.suites and Path(spelled).is_dir():
        return [regression_suite(Path(spelled))]
    if name == "all":
        sources = [_source(plugins.suites[one]) for one in plugins.suites]
    else:
        sources = [_source(named_file(name, plugins.suites))]
    editions = [read_suite(source).editions for source in sources]
    last = resolve_edition(name, wanted, set().union(*editions))
    return [
        msgspec.structs.replace(source, edition=max(one for one in own if one <= last))
        for source, own in zip(sources, editions, strict=True)
        if min(own) <= last
    ]


def _source(path: Path) -> SuiteSource:
    safe_name = re.sub(r"[^\w.+=@-]|^\W", "_", path.stem, flags=re.ASCII)
    return SuiteSource(safe_name, read_text(path), str(path))


def suite_cases(source: SuiteSource, level: Level, plugins: Plugins) -> Iterator[Case]:
    """The suite's cases at a level, each with its full id and its rule."""
    return (case for _, case in suite_points(source, level, plugins))


def suite_points(
    source: SuiteSource, level: Level, plugins: Plugins, only: Collection[Point] | None = None
) -> Iterator[tuple[Point, Case]]:
    """The same, each with the point that makes it. With `only`, no other point is built."""
    document = Document(source.text, source.origin or source.name)
    groups = document.convert(Suite).cases
    points = sum(math.prod(map(len, group.grid.values())) for group in groups)
    if points > MAX_CASES:
        raise document.error(f"the grids have {points:,} points; the limit is {MAX_CASES:,}")
    seen: set[str] = set()
    replay_probe = reproducer_probe(plugins, partial(suite_cases, plugins=plugins))
    wanted = range(len(groups)) if only is None else {index for index, _ in only}
    for index, group in enumerate(groups):
        if index not in wanted:
            continue
        with document.blaming("cases", index, "probe"):
            replays = group.probe == "reproducer"
            probe = replay_probe if replays else plugins.probes[group.probe]
        axes = _axes(document, index, group, probe)
        if group.since > source.edition or _LEVELS.index(group.level) > _LEVELS.index(level):
            continue
        with document.blaming("cases", index):
            for number, values in enumerate(itertools.product(*axes.values())):
                if only is not None and (index, number) not in only:
                    continue
                for case in probe(**dict(zip(axes, values, strict=True))):
                    name = f"{group.name}/{case.id}" if group.name else case.id
                    _check(name, case, seen)
                    planned = dataclasses.replace(
                        case,
                        id=f"{source.name}/{name}",
                        rule=case.rule or plugins.rule_of_op[case.program.op](),
                        requires=group.require or case.requires,
                        sample_size=_SAMPLE_SIZES[group.level],
                    )
                    yield (index, number), planned


def _axes(document: Document, index: int, group: _Group, probe: Probe) -> dict[str, list[Any]]:
    """Each parameter's values, converted to the type that the probe declares."""
    parameters, types = (
        inspect.signature(probe).parameters,
        get_type_hints(probe, include_extras=True),
    )
    axes: dict[str, list[Any]] = {}
    for section, keys in (("with", group.fixed), ("grid", group.grid)):
        for key in keys:
            path, name = ("cases", index, section, key), key.replace("-", "_")
            with document.blaming(*path):
                if name not in parameters:
                    raise unknown_name(f"parameter of {group.probe}", key, parameters)
                if name in axes:
                    raise UsageError(f"{key} is given twice")
                if section == "grid" and not keys[key]:
                    raise UsageError(f"{key} has no values")
            kind: Any = types.get(name, Any)
            if section == "grid":
                axes[name] = document.convert(list[kind], *path)
            else:
                axes[name] = [document.convert(kind, *path)]
    for name, parameter in parameters.items():
        if name not in axes and parameter.default is parameter.empty:
            raise document.error(f"{group.probe} needs the parameter {name}", "cases", index)
    return axes


def _check(name: str, case: Case, seen: set[str]) -> None:
    if not _ID.fullmatch(name):
        raise UsageError(f"the case id {name!r} is too long, or is not safe in a shell")
    if name in seen:
        raise UsageError(f"two cases have the id {name}")
    if len(seen) == MAX_CASES:
        raise UsageError(f"more than the limit of {MAX_CASES:,} cases")
    if case.program.nbytes > MAX_CASE_BYTES:
        raise UsageError(f"{name} has tensors of {case.program.nbytes:,} bytes; the limit is 1 TiB")
    seen.add(name)
