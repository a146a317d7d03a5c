"""Refuses a profile's glob that can match nothing, which would otherwise demand nothing."""

import difflib
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from conform._plan.editions import split_edition
from conform._plan.index import built_in_packages
from conform._plan.registry import Plugins
from conform._plan.suites import find_suites, suite_cases
from conform.case import Case, Rule
from conform.determinism import FINDINGS, determinism_traits
from conform.errors import UsageError
from conform.journal import SuiteSource
from conform.profile import Profile


def check_globs(
    profile: Profile, spelled: str, suites: Sequence[SuiteSource], plugins: Plugins
) -> None:
    """A glob must match in `suites` or in an installed suite, at any level.

    It may also be for a suite that this run leaves out, if its file lies beside the profile's.
    """
    if _is_built_in(spelled, plugins):
        return
    own = {suite.name: suite for suite in suites if suite.name not in plugins.suites}
    names = [*own, *plugins.suites]

    @cache
    def cases(name: str) -> list[Case]:
        source = own[name] if name in own else find_suites([name], plugins)[0]
        return list(suite_cases(source, "full", plugins))

    def ids(suite_names: Iterable[str]) -> list[str]:
        return [case.id for name in suite_names for case in cases(name)]

    for key, globs in (("required", profile.required), ("instructions", profile.instructions)):
        for glob in globs:
            named = suites_of_glob(glob, names)
            if any(fnmatchcase(case.id, glob) for name in named for case in cases(name)):
                continue
            first = glob.partition("/")[0]
            if named or first not in (path.stem for path in Path(spelled).parent.iterdir()):
                raise _no_match(f"{spelled}: {key}", glob, "case", ids(named or names))
    if profile.floors:
        planned = [case for name in names for case in cases(name)]
        traits = {
            name for case in planned for name in case.planned_rule.numeric_traits(case.program)
        }
        families = {name.partition("/")[0] for name in traits}
        undeclared = any(_may_hide_traits(type(case.planned_rule)) for case in planned)
        for glob in profile.floors:
            checkable = not undeclared or glob.partition("/")[0] in families
            if checkable and not any(fnmatchcase(name, glob) for name in traits):
                raise _no_match(f"{spelled}: floors", glob, "numeric trait", sorted(traits))
    for glob, demanded in profile.traits.items():
        # Planning every suite takes seconds, so the likeliest go first.
        likely = [*suites_of_glob(glob, names), *(suite.name for suite in suites)]
        order = [name for name in dict.fromkeys([*likely, *names]) if name in names]
        _check_demand(f"{spelled}: traits", glob, demanded, map(cases, order))


def _check_demand(
    where: str, glob: str, demanded: Sequence[str], suites: Iterable[list[Case]]
) -> None:
    choices: dict[str, Sequence[str]] = {}
    values: dict[str, None] = {}
    for cases in suites:
        for case in cases:
            choices |= case.planned_rule.trait_choices(case.program)
            if case.batches:
                choices |= dict.fromkeys(determinism_traits(case.program, ()), FINDINGS)
        values = {x: None for name in choices if fnmatchcase(name, glob) for x in choices[name]}
        if all(value in values for value in demanded):
            return
    if not values:
        raise _no_match(where, glob, "trait that can be demanded", [*choices])
    wrong = next(value for value in demanded if value not in values)
    raise UsageError(f"{where}: {glob!r} cannot be {wrong!r}, only {', '.join(values)}")


def suites_of_glob(glob: str, names: Iterable[str]) -> list[str]:
    """The suites whose ids a glob may match."""
    first, star, _ = glob.partition("/")[0].partition("*")
    return [name for name in names if fnmatchcase(name, first + star)]


def _may_hide_traits(rule: type[Rule]) -> bool:
    """A plugin's rule may report numeric traits that it does not declare."""
    declares = rule.numeric_traits is not Rule.numeric_traits
    return not declares and rule.__module__.partition(".")[0] not in built_in_packages()


def _is_built_in(spelled: str, plugins: Plugins) -> bool:
    """The tests check the shipped profiles, so that a run need not."""
    name, shipped = split_edition(spelled)[0], plugins.profiles["default"].parent
    return name in plugins.profiles and plugins.profiles[name].parent == shipped


def _no_match(where: str, glob: str, kind: str, names: list[str]) -> UsageError:
    nearest = difflib.get_close_matches(glob, names, n=1, cutoff=0)
    hint = f"; the nearest is {nearest[0]!r}" if nearest else ""
    return UsageError(f"{where}: {glob!r} matches no {kind}{hint}")
