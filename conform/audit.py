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

from conform._plan.globs import check_globs, suites_of_glob
from conform._plan.inputs import make_inputs, sound_arithmetic
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import LeastClaim as LeastClaim
from conform._plan.suites import Suite, find_suites, read_suite
from conform._run import judging, recording
from conform._run.family import members_of, sampled
from conform._run.session import write_reports
from conform._run.sweeps import sweep_digest
from conform.case import Case, Trial
from conform.errors import UsageError
from conform.files import Document, read_text
from conform.journal import Outputs, Record, Request, Result, Run, SuiteSource
from conform.profile import Profile
from conform.program import Program
from conform.sweep import Runs
from conform.verdict import Verdict, digest

MAX_SUITE_CHARACTERS = 1 << 20


@dataclass
class Audit:
    """With no `problems`, `results` are the run's under the profile asked for."""

    results: list[Result] = field(default_factory=list)
    judged: list[str] = field(default_factory=list)  # from their recorded outputs
    trusted: list[str] = field(default_factory=list)  # they ran, and left no outputs
    custom_suites: list[str] = field(default_factory=list)
    least_claims: dict[str, list[LeastClaim]] = field(default_factory=dict)  # by suite
    # For each family with an unsupported member: the programs that ran, and those that did not.
    shapes: dict[str, tuple[list[Program], list[Program]]] = field(default_factory=dict)
    problems: dict[str, list[str]] = field(default_factory=dict)  # names, by what is wrong


class _Unsound(Exception):
    """What is wrong with a case's or a suite's record."""


class Auditor:
    """It knows the installed suites, probes and profiles, and those of the plugins given."""

    def __init__(self, plugin_files: Iterable[Path] = ()) -> None:
        self._plugins = load_plugins(plugin_files)
        self._profiles = cache(partial(load_profile, plugins=self._plugins))

    def profile(self, name_or_file: str) -> Profile:
        return self._profiles(name_or_file)

    def installed_profile(self, name: str, edition: int | None = None) -> Profile | None:
        if name not in self._plugins.profiles:
            return None
        return self.profile(f"{name}@{edition}" if edition else name)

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
                fresh = _judged(case, result, record, request)
                _compare(fresh, result, more_traits)
                if profile != request.profile:
                    other = msgspec.structs.replace(request, profile=profile)
                    fresh = _judged(case, result, record, other)
                    results[case_id] = fresh or _on_trust(case, result, other)
                elif not fresh:
                    results[case_id] = _on_trust(case, result, request)
                if result.refused_shapes:
                    found.shapes[case_id] = _shapes(case, result, request)
                if result.outcome != "unsupported":
                    (found.judged if fresh else found.trusted).append(case_id)
            except _Unsound as unsound:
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
            except (_Unsound, UsageError) as unsound:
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
            raise _Unsound("not the name of a suite")
        if len(suite.text) > MAX_SUITE_CHARACTERS:
            raise _Unsound(f"a suite is past the limit of {MAX_SUITE_CHARACTERS:,} characters")
        own = read_suite(suite)
        if suite.name in self._plugins.suites:
            installed = self._installed_suite(suite.name)
            if suite.edition not in installed.editions:
                raise _Unsound(f"edition {suite.edition} of a suite is not installed")
            if own.groups(suite.edition) != installed.groups(suite.edition):
                raise _Unsound("a suite differs from the installed one of its name")
            return installed
        # Other probes, such as the one that replays a failure, may take a path as a parameter.
        allowed = {
            group.probe
            for name in self._plugins.suites
            for group in self._installed_suite(name).cases
        } | (set(self._plugins.probes) - set(load_plugins().probes))
        if others := {group.probe for group in own.cases} - allowed:
            raise _Unsound(f"the probe {min(others)} is in no installed suite and no --plugin")
        return own

    def _installed_suite(self, name: str) -> Suite:
        return Document(read_text(self._plugins.suites[name]), name).convert(Suite)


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


def _judged(case: Case, result: Result, record: Outputs | None, request: Request) -> Result | None:
    """The result that the recorded outputs earn; None for a case that rightly has none."""
    _check_shape(case, result)
    if result.outcome == "unsupported" or result.stage not in (None, "result"):
        if record:
            raise _Unsound("there are outputs of a case that is said to have given none")
        return None
    if record is None:
        if _must_be_recorded(case, result, request.seed):
            raise _Unsound("the recorded outputs have been removed")
        return None
    try:
        verdict, outputs_digest = _verdict(case, record, request)
    except UsageError:
        raise _Unsound("the recorded outputs are damaged") from None
    if outputs_digest != result.digest:
        raise _Unsound("the recorded outputs are not those that the result was of")
    # Only one of a flaky case's runs is recorded, and that one cannot clear it.
    return (
        result if result.flaky else judging.verdict_result(case, verdict, result.evidence, request)
    )


def _check_shape(case: Case, result: Result) -> None:
    program = msgspec.json.decode(msgspec.json.encode(case.program.to_json()))
    if (result.program, result.sweep) != (program, bool(case.sweep)):
        raise _Unsound("the program is not the suite's")
    if judging.rule_of(case).overrides:
        raise _Unsound("tolerances are overridden")
    if result.options.items() - {
        option for options in case.options.values() for option in options.items()
    }:
        raise _Unsound("a case ran with options of its own")
    faulty = bool(result.stage or result.mismatches or result.flaky or result.signature)
    if faulty != (result.outcome in ("fail", "error", "xfail")):
        raise _Unsound("the outcome contradicts the rest of the result")


def _must_be_recorded(case: Case, result: Result, seed: int) -> bool:
    if case.sweep:
        return case.sweep == "runs" and not result.stage  # noise fails, and makes no table
    inputs = make_inputs(case, seed) if case.batched else ()
    return not result.flaky and recording.is_recorded(case, inputs)


def _verdict(case: Case, record: Outputs, request: Request) -> tuple[Verdict, str]:
    if case.sweep == "blocks":
        raise _Unsound("there is a table of a sweep that makes none")
    if case.sweep:
        tables = [recording.recorded_table(record, case)]
        with sound_arithmetic():
            verdict = judging.rule_of(case).judge_sweep(case.program, tables, [], request.profile)
        return verdict, sweep_digest(tables)
    inputs = make_inputs(case, request.seed)
    if digest(*inputs) != record.inputs:
        raise _Unsound("the seed gives other inputs here (an edit, or another NumPy or conform)")
    outputs = recording.recorded_outputs(record, case, inputs)
    verdict = judging.judge(case, Trial(case.program, inputs, outputs), request.profile)
    return verdict, judging.results_digest(outputs)


def _compare(fresh: Result | None, recorded: Result, more_traits: bool) -> None:
    if fresh is None:
        return
    fields = ("stage", "checked", "mismatches", "signature")
    traits = fresh.traits | recorded.traits if more_traits else recorded.traits
    if traits != fresh.traits or any(getattr(fresh, f) != getattr(recorded, f) for f in fields):
        raise _Unsound("the recorded outputs do not give the recorded result")


def _shapes(family: Case, result: Result, request: Request) -> tuple[list[Program], list[Program]]:
    members = members_of(family) if family.members else []
    names = {f"{family.id}/{name}" for name in result.refused_shapes}
    refused = [one.program for one in members if one.id in names]
    if len(refused) != len(names):
        raise _Unsound("an unsupported shape is not one of the family's")
    if "shapes-sampled" in result.measures:
        members = sampled(members, family, request)
    ran = [one.program for one in members if one.id not in names]
    return [] if result.outcome == "unsupported" else ran, refused


def _on_trust(case: Case, result: Result, request: Request) -> Result:
    """Floors and required instructions can be checked with no outputs."""
    if result.outcome != "pass":
        return result
    verdict = Verdict(result.checked, traits=result.traits)
    return judging.verdict_result(case, verdict, result.evidence, request)
