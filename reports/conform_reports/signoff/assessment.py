"""Whether a run is conformant. `signoff` and `verify` both ask here, so they cannot disagree."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase

from conform import Profile
from conform.audit import Audit, Auditor
from conform.expectations import Expectation
from conform.journal import Record, Result, Run
from conform_reports import overview
from conform_reports.signoff.archive import Refused
from conform_reports.signoff.statement import Claim
from conform_reports.signoff.strictness import looser_fields
from conform_reports.signoff.waivers import waive
from conform_reports.text import counted, one_line, some


@dataclass(frozen=True)
class Assessment:
    run: Run
    profile_label: str
    audit: Audit
    waivers: list[Expectation]
    objections: list[str]

    @property
    def verdict(self) -> str:
        if self.objections:
            return "not conformant"
        waived = f" with {counted(len(self.waivers), 'waiver')}" if self.waivers else ""
        return f"conformant{waived}"

    @property
    def claim(self) -> Claim:
        request = self.run.plan.request
        return Claim(
            verdict=self.verdict,
            backend=request.backend,
            suites=[
                suite.name + " (a custom suite)" * (suite.name in self.audit.custom_suites)
                for suite in request.suites
            ],
            level=request.level,
            profile=self.profile_label,
            counts=self.run.counts,
        )


def assess(
    auditor: Auditor,
    run: Run,
    journal: Iterable[Record],
    waivers: list[Expectation],
    profile: Profile,
) -> Assessment:
    """Raises `Refused` for a run that cannot be assessed, or whose record is not sound."""
    if unfit := list(_unfit(auditor, run)):
        raise Refused(*unfit)
    audited = auditor.audit(run, journal, profile)
    if audited.problems:
        raise Refused(*(f"{what}: {some(names)}" for what, names in audited.problems.items()))
    results = audited.results
    failures = [one for one in results if one.outcome in ("fail", "error", "xfail")]
    used, wanting = waive(failures, waivers, run.plan, datetime.datetime.now(datetime.UTC).date())
    wanting |= {
        "passed though expected to fail; update the expectations": [
            one.id for one in results if one.outcome == "xpass"
        ],
        f"unsupported, though required by the profile {profile.name}": [
            one.id for one in results if one.outcome == "unsupported" and _required(one, profile)
        ],
    }
    objections = [
        f"{counted(len(ids), 'case')} {why}: {some(ids)}" for why, ids in wanting.items() if ids
    ]
    objections += _gaps(run, results, profile)
    if audited.trusted and (looser := looser_fields(run.plan.request.profile, profile)):
        objections.append(
            f"{counted(len(audited.trusted), 'case')} cannot be judged again, and the run's "
            f"profile is looser than {profile.name} in {', '.join(looser)}: {some(audited.trusted)}"
        )
    return Assessment(run, _label(auditor, profile), audited, used, objections)


def _unfit(auditor: Auditor, run: Run) -> Iterator[str]:
    request = run.plan.request
    overridden = [one.id for one in run.results if one.overridden]
    named = auditor.installed_profile(request.profile.name, request.profile.edition)
    faults = [
        (overview.why_no_verdict(run), f"the run has no verdict. {overview.why_no_verdict(run)}"),
        (request.patterns, f"the run is filtered, by -k {some(request.patterns)}"),
        (request.shard, "the run is filtered: it is one shard; `conform merge` joins shards"),
        (request.level == "quick", "the level is quick, and sign-off needs standard or full"),
        (run.plan.simulated, "the device is simulated"),
        (request.mode == "compile", "the run is compile-only: nothing was executed"),
        (request.mode in ("fuzz", "compare"), f"it is a {request.mode} run, not a run of suites"),
        (overridden, f"tolerances are overridden in {some(overridden)}"),
        (
            named not in (None, request.profile),
            f"the profile is called {request.profile.name}, but differs from the installed one",
        ),
    ]
    return (words for applies, words in faults if applies)


def _gaps(run: Run, results: list[Result], profile: Profile) -> Iterator[str]:
    suites = [suite.name for suite in run.plan.request.suites]
    passing = {one.id.partition("/")[0] for one in results if one.outcome == "pass"}
    yield from (f"no case of the suite {name} passed" for name in suites if name not in passing)
    # A mistyped glob, or one for the cases of a higher level, must not require nothing.
    for glob in profile.required:
        if glob.partition("/")[0] in suites and not any(
            fnmatchcase(one.id, glob) for one in results
        ):
            yield f"the profile {profile.name} requires {glob}, which matches no case of the run"


def _label(auditor: Auditor, profile: Profile) -> str:
    if auditor.installed_profile(profile.name, profile.edition) == profile:
        return profile.name
    looser = looser_fields(profile, auditor.profile(f"default@{profile.edition}"))
    weaker = f", LOOSER than default in {', '.join(looser)}" if looser else ""
    return f"{one_line(profile.name, 60)} (a custom profile{weaker})"


def _required(result: Result, profile: Profile) -> bool:
    return any(fnmatchcase(result.id, glob) for glob in profile.required)
