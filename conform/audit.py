"""Checks a finished run with no backend: builds its plan again, and judges what it recorded.

The journal may be a stranger's, so nothing that it names is opened or loaded.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path

import msgspec

from conform._data.files import Document, read_text
from conform._plan.globs import check_globs, suites_of_glob
from conform._plan.options import every_option
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import LeastClaim as LeastClaim
from conform._plan.suites import Suite, find_suites, read_suite
from conform._run.cases import recording
from conform._run.cases.family_audit import ShapePrograms as ShapePrograms
from conform._run.cases.family_audit import check_same_shapes, rejudge_shapes, shape_programs
from conform._run.cases.rejudging import Unsound, check_same, on_trust, rejudged
from conform._run.session import write_reports
from conform.case import Case
from conform.errors import UsageError
from conform.journal import Outputs, Record, Request, Result, Run, SuiteSource
from conform.profile import Profile
from conform.program import Program
from conform.sweep import Runs

MAX_SUITE_CHARACTERS = 1 << 20


@dataclass
class Audit:
    """With no `problems`, `results` are the run's under the profile asked for."""

    results: list[Result] = field(default_factory=list)
    judged: list[str] = field(default_factory=list)  # from their recorded outputs
    trusted: list[str] = field(default_factory=list)  # they ran, and left no outputs or only some
    custom_suites: list[str] = field(default_factory=list)
    problems: dict[str, list[str]] = field(default_factory=dict)  # names, by what is wrong
    least_claims: dict[str, list[LeastClaim]] = field(default_factory=dict)  # by suite
    shapes: dict[str, ShapePrograms] = field(default_factory=dict)  # by family
    shapes_judged: int = 0  # from their recorded outputs. Their families are among `trusted`.


class Auditor:
    """It knows the installed suites, probes and profiles, and those of the plugins given."""

    def __init__(self, plugin_files: Iterable[Path] = ()) -> None:
        self.plugin_files = list(plugin_files)
        self._plugins = load_plugins(self.plugin_files)
        self._profiles = cache(partial(load_profile, plugins=self._plugins))

    def profile(self, name_or_file: str) -> Profile:
        return self._profiles(name_or_file)

    def installed_profile(self, name: str, edition: int | None = None) -> Profile | None:
        if name not in self._plugins.profiles:
            return None
        return self.profile(f"{name}@{edition}" if edition else name)

    def other_suites(self, run: Run) -> list[str]:
        """The installed suites that the run left out."""
        return sorted({*self._plugins.suites} - {suite.name for suite in run.plan.request.suites})

    def default_options(self, backend: str) -> dict[str, str]:
        """Every option of an installed backend, with its default. Empty for any other backend."""
        backends = self._plugins.backends
        return every_option(backends[backend], {}) if backend in backends else {}

    def installed_cases(self, globs: Collection[str]) -> list[str]:
        """The ids, at any level of the installed suites, that match one of the globs."""
        names = [name for glob in globs for name in suites_of_glob(glob, self._plugins.suites)]
        suites = find_suites(sorted(set(names)), self._plugins)
        cases = select_cases(suites, "full", [], self._plugins) if suites else []
        return [one.id for one in cases if any(fnmatchcase(one.id, glob) for glob in globs)]

    def check_globs(self, name_or_file: str, run: Run) -> None:
        """Raises UsageError for a glob of the profile that can match nothing. Audit `run` first."""
        profile, suites = self.profile(name_or_file), run.plan.request.suites
        # A required case that the run's own suite lacks is a fault of the run.
        custom = {suite.name for suite in suites} - {*self._plugins.suites}
        required = tuple(glob for glob in profile.required if glob.partition("/")[0] not in custom)
        profile = msgspec.structs.replace(profile, required=required)
        check_globs(profile, name_or_file, suites, self._plugins)

    def rebuild_reports(self, folder: Path) -> None:
        write_reports(self._plugins, folder)

    def audit(
        self, run: Run, journal: Iterable[Record], profile: Profile, more_traits: bool = False
    ) -> Audit:
        """For a complete, unfiltered run of suites. `journal` is read once, for its outputs.

        With `more_traits`, the outputs may show traits that the run's release did not record.
        """
        found = Audit()
        cases = self._cases(run, found)
        if found.problems:
            return found
        request = run.plan.request
        results = {result.id: result for result in run.results}
        for case_id, record in _paired(results, journal):
            try:
                case, result = cases[case_id], results[case_id]
                fresh = rejudged(case, result, record, request)
                check_same(fresh, result, more_traits)
                if profile != request.profile:
                    other = msgspec.structs.replace(request, profile=profile)
                    fresh = rejudged(case, result, record, other)
                    results[case_id] = fresh or on_trust(case, result, other)
                elif not fresh:
                    results[case_id] = on_trust(case, result, request)
                if case.members:
                    found.shapes[case_id] = shape_programs(case, result, request)
                    shapes = rejudge_shapes(case, result, record, request)
                    check_same_shapes(shapes, result)
                    found.shapes_judged += len(shapes)
                    if profile != request.profile and results[case_id].outcome == "pass":
                        other = msgspec.structs.replace(request, profile=profile)
                        results[case_id] = _first_failure(case, result, record, other) or result
                if result.outcome != "unsupported":
                    (found.judged if fresh else found.trusted).append(case_id)
            except Unsound as unsound:
                found.problems.setdefault(str(unsound), []).append(case_id)
        found.results = list(results.values())
        return found

    def _cases(self, run: Run, found: Audit) -> dict[str, Case]:
        request = run.plan.request
        # Messages name a suite by its name, and never by a path on the vendor's machine.
        suites = [msgspec.structs.replace(suite, origin="") for suite in request.suites]
        for suite in suites:
            try:
                least = self._checked_suite(suite).least_claim
                found.least_claims[suite.name] = [
                    one for one in least if one.since <= suite.edition
                ]
            except (Unsound, UsageError) as unsound:
                found.problems.setdefault(str(unsound), []).append(suite.name)
        found.custom_suites = [one.name for one in suites if one.name not in self._plugins.suites]
        if found.problems:
            return {}
        try:
            cases = {one.id: one for one in select_cases(suites, request.level, [], self._plugins)}
        except UsageError as error:
            found.problems["the plan cannot be built again"] = [str(error)]
            return {}
        planned = dict.fromkeys(run.plan.cases)
        for what, ids in (
            ("cases are missing from the run", [one for one in cases if one not in planned]),
            ("cases are not in the suites", [one for one in planned if one not in cases]),
        ):
            if ids:
                found.problems[what] = ids
        return cases

    def _checked_suite(self, suite: SuiteSource) -> Suite:
        """The installed suite of its name, if there is one, so that its least claim applies."""
        if not re.fullmatch(r"[\w.+=@-]{1,255}", suite.name, re.ASCII):
            raise Unsound("not the name of a suite")
        if len(suite.text) > MAX_SUITE_CHARACTERS:
            raise Unsound(f"a suite is past the limit of {MAX_SUITE_CHARACTERS:,} characters")
        own = read_suite(suite)
        if suite.name in self._plugins.suites:
            installed = self._installed_suite(suite.name)
            if suite.edition not in installed.editions:
                raise Unsound(f"edition {suite.edition} of a suite is not installed")
            if own.groups(suite.edition) != installed.groups(suite.edition):
                raise Unsound("a suite differs from the installed one of its name")
            return installed
        # Other probes, such as the one that replays a failure, may take a path as a parameter.
        allowed = {
            group.probe
            for name in self._plugins.suites
            for group in self._installed_suite(name).cases
        } | (set(self._plugins.probes) - set(load_plugins().probes))
        if others := {group.probe for group in own.cases} - allowed:
            raise Unsound(f"the probe {min(others)} is in no installed suite and no --plugin")
        return own

    def _installed_suite(self, name: str) -> Suite:
        return Document(read_text(self._plugins.suites[name]), name).convert(Suite)


def _first_failure(
    family: Case, result: Result, record: Outputs | None, request: Request
) -> Result | None:
    """The family's result, if a recorded shape fails under the request's profile."""
    for shape in rejudge_shapes(family, result, record, request).values():
        if shape.stage:
            return msgspec.structs.replace(shape, id=result.id, program=result.program)
    return None


def sweep_tables(run: Run, journal: Iterable[Record]) -> Iterator[tuple[str, Runs]]:
    """The id and table of each sweep that has one."""
    sweeps = {result.id: result for result in run.results if result.sweep}
    for case_id, record in _paired(sweeps, journal):
        if record:
            case = Case(case_id, Program.from_json(sweeps[case_id].program))
            yield case_id, recording.recorded_table(record, case)


def _paired(
    results: dict[str, Result], journal: Iterable[Record]
) -> Iterator[tuple[str, Outputs | None]]:
    """Each result's id, with the outputs just before it: a resumed run may hold older ones too."""
    last = None
    for record in journal:
        if isinstance(record, Result) and record.id in results:
            yield record.id, last if isinstance(last, Outputs) and last.id == record.id else None
        last = record
