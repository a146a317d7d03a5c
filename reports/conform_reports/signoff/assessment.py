"""Whether a run is conformant. `signoff` and `verify` both ask here, so they cannot disagree."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib.metadata import version

from conform import Profile
from conform.audit import Audit, Auditor
from conform.expectations import Expectation
from conform.journal import EXIT_FIRST, Record, Result, Run
from conform_reports import overview
from conform_reports.signoff.archive import Refused
from conform_reports.signoff.claims import Claim, Claims
from conform_reports.signoff.statement import SCHEMA, Summary
from conform_reports.signoff.strictness import looser_judging, requires_less
from conform_reports.signoff.waivers import PLURALS, today, waive, waiver_flags
from conform_reports.text import counted, one_line, some


@dataclass(frozen=True)
class Terms:
    """What a sign-off adds to a run."""

    date: datetime.date
    waivers: list[Expectation]
    claims: list[Claim] | None = None  # if none are stated, all that the run supports
    # Of the package. What an earlier release did not check is only flagged in its packages.
    schema: int = SCHEMA


@dataclass(frozen=True)
class Assessment:
    run: Run
    profile_label: str
    other_suites: list[str]  # installed here, and not run
    audit: Audit
    claims: Claims
    waivers: list[Expectation]
    waiver_flags: list[list[str]]  # for each waiver
    excused: list[str]  # objections that are newer than the package
    objections: list[str]

    @property
    def verdict(self) -> str:
        if self.objections:
            return "not conformant"
        waived = f" with {counted(len(self.waivers), 'waiver')}" if self.waivers else ""
        return f"conformant{waived}"

    @property
    def flags(self) -> list[str]:
        """What must be shown wherever the verdict is."""
        counts = Counter(flag for flags in self.waiver_flags for flag in flags)
        return [
            *(
                f"{n} of {counted(len(self.waivers), 'waiver')} {why if n == 1 else PLURALS[why]}"
                for why, n in counts.items()
            ),
            *(f"a new sign-off would be refused: {why}" for why in self.excused),
        ]

    @property
    def summary(self) -> Summary:
        request = self.run.plan.request
        return Summary(
            verdict=self.verdict,
            flags=self.flags,
            backend=request.backend,
            suites=[
                suite.name + " (a custom suite)" * (suite.name in self.audit.custom_suites)
                for suite in request.suites
            ],
            level=request.level,
            profile=self.profile_label,
            editions=request.editions,
            counts=self.run.counts,
        )


def assess(
    auditor: Auditor, run: Run, journal: Iterable[Record], terms: Terms, profile: Profile
) -> Assessment:
    """Raises `Refused` for a run that cannot be assessed, or whose record is not sound."""
    if unfit := list(_unfit(auditor, run)):
        raise Refused(*unfit)
    ran_with = run.plan.environment.get("conform")
    other_release = terms.schema < SCHEMA or ran_with != version("conform-numerics")
    audit = auditor.audit(run, journal, profile, more_traits=other_release)
    if audit.problems:
        raise Refused(*(f"{what}: {some(names)}" for what, names in audit.problems.items()))
    failures = [one for one in audit.results if one.outcome in ("fail", "error", "xfail")]
    waivers, unwaived = waive(failures, terms.waivers, run.plan, today())
    objections = [*_faulty_cases(unwaived, audit.results, profile), *_gaps(run, audit, profile)]
    if audit.trusted and (looser := looser_judging(run.plan.request.profile, profile, auditor)):
        objections.append(
            f"{counted(len(audit.trusted), 'case')} cannot be judged again, and the run's "
            f"profile is looser than {profile.name} in {', '.join(looser)}: {some(audit.trusted)}"
        )
    claims = Claims(audit, terms.claims)
    shortfalls = [
        words
        for suite, least in audit.least_claims.items()
        for words in claims.shortfalls(suite, least)
    ]
    overstated = f"it claims shapes that did not run, of {some([*map(str, claims.overstated)])}"
    if claims.overstated and terms.schema == SCHEMA:
        raise Refused(overstated)
    # Version 1 had no least claims. Version 2 met them with claims that may be cut down now.
    is_excused = terms.schema == 1 or bool(claims.overstated)
    return Assessment(
        run,
        _label(auditor, profile),
        auditor.other_suites(run),
        audit,
        claims,
        waivers,
        waiver_flags(waivers, run.results, terms.date),
        excused=[overstated] * bool(claims.overstated) + shortfalls * is_excused,
        objections=objections if is_excused else objections + shortfalls,
    )


def _unfit(auditor: Auditor, run: Run) -> Iterator[str]:
    request = run.plan.request
    overridden = [one.id for one in run.results if one.overridden]
    named = auditor.installed_profile(request.profile.name, request.profile.edition)
    faults = [
        (overview.why_no_verdict(run), f"the run has no verdict. {overview.why_no_verdict(run)}"),
        (run.stopped == EXIT_FIRST and run.missing, f"the run is incomplete: {EXIT_FIRST}"),
        (request.patterns, f"the run is filtered, by -k {some(request.patterns)}"),
        (request.shard, "the run is filtered: it is one shard; `conform merge` joins shards"),
        (request.level == "quick", "the level is quick, and sign-off needs standard or full"),
        (run.plan.simulated, "the device is simulated"),
        (request.mode == "compile", "the run is compile-only: nothing was executed"),
        (
            request.mode not in ("run", "compile"),
            f"it is a {request.mode} run, not a run of suites",
        ),
        (overridden, f"tolerances are overridden in {some(overridden)}"),
        (
            named not in (None, request.profile),
            f"the profile is called {request.profile.name}, but differs from the installed one",
        ),
    ]
    return (words for applies, words in faults if applies)


def _faulty_cases(
    unwaived: dict[str, list[str]], results: list[Result], profile: Profile
) -> list[str]:
    by_reason = unwaived | {
        "passed though expected to fail; update the expectations": [
            one.id for one in results if one.outcome == "xpass"
        ],
        f"unsupported, though required by the profile {profile.name}": [
            one.id
            for one in results
            if (one.outcome == "unsupported" or one.shapes_missed)
            and any(fnmatchcase(one.id, glob) for glob in profile.required)
        ],
    }
    return [
        f"{counted(len(ids), 'case')} {why}: {some(ids)}" for why, ids in by_reason.items() if ids
    ]


def _gaps(run: Run, audit: Audit, profile: Profile) -> Iterator[str]:
    suites = [suite.name for suite in run.plan.request.suites]
    passing = {one.id.partition("/")[0] for one in audit.results if one.outcome == "pass"}
    yield from (f"no case of the suite {name} passed" for name in suites if name not in passing)
    # A glob for the cases of a higher level or a later edition must not require nothing.
    for glob in profile.required:
        if glob.partition("/")[0] in suites and not any(
            fnmatchcase(one.id, glob) for one in audit.results
        ):
            yield f"the profile {profile.name} requires {glob}, which matches no case of the run"
    # A case that ran has been held to the profile's traits. One that did not shows none.
    for glob, values in profile.traits.items():
        seen = [
            one.outcome != "unsupported"
            for one in audit.results
            if any(fnmatchcase(name, glob) for name in one.traits)
        ]
        if not (seen and all(seen)):
            yield (
                f"the profile {profile.name} demands that {glob} is {' or '.join(values)}, "
                "which was not measured"
            )


def _label(auditor: Auditor, profile: Profile) -> str:
    default = auditor.profile(f"default@{profile.edition}")
    looser = looser_judging(profile, default, auditor)
    notes = []
    if auditor.installed_profile(profile.name, profile.edition) != profile:
        notes.append("a custom profile")
        looser += ["required"] * requires_less(profile, default, auditor)
    if looser:
        notes.append(f"LOOSER than default in {', '.join(looser)}")
    return one_line(profile.name, 60) + (f" ({', '.join(notes)})" if notes else "")
