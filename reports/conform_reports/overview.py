"""What every report says first of a run: the verdict, its caveats, the environment, the traits."""

from collections import Counter
from typing import Literal

from conform import ExitCode
from conform.determinism import TOPIC
from conform.journal import EXIT_FIRST, Result, Run
from conform_reports.text import counted, some

_COUNT_WORDS = {
    "pass": "passed",
    "fail": "failed",
    "error": "in error",
    "unsupported": "unsupported",
    "xfail": "failed as expected",
    "xpass": "passed unexpectedly",
}


def verdict(run: Run) -> str:
    if run.exit_code == ExitCode.NO_VERDICT:
        return "NO VERDICT"
    if run.exit_code == ExitCode.STACK_AT_FAULT:
        return "FAILED"
    word = "COMPILED" if run.plan.request.mode == "compile" else "PASSED"
    known = run.counts["xfail"]
    return f"{word} with {counted(known, 'expected failure')}" if known else word


def colour(run: Run) -> Literal["green", "yellow", "red"]:
    """Only a run with no failure at all, expected or not, is green."""
    if run.exit_code == ExitCode.STACK_AT_FAULT:
        return "red"
    return "green" if run.exit_code == ExitCode.OK and not run.counts["xfail"] else "yellow"


def tally(run: Run) -> str:
    words = _COUNT_WORDS | ({"pass": "compiled"} if run.plan.request.mode == "compile" else {})
    parts = [f"{count:,} {words[outcome]}" for outcome, count in run.counts.items() if count]
    if run.missing:
        parts.append(f"{len(run.missing):,} not run")
    if missed := sum(len(result.shapes_missed) for result in run.results):
        parts.append(f"{counted(missed, 'shape')} of families not run")
    return ", ".join(parts) or "no cases"


def why_no_verdict(run: Run) -> str:
    """Empty when the run has a verdict."""
    if run.exit_code != ExitCode.NO_VERDICT:
        return ""
    if run.plan.request.mode == "watch":
        return f"No verdict: {run.stopped or 'none of the calls could be judged'}."
    if run.complete:
        return "Nothing ran: " + ("every case is unsupported." if run.results else "no cases.")
    planned = len(run.results) + len(run.missing)
    reason = f": {run.stopped}" if run.stopped else "."
    return f"Incomplete, with results for {len(run.results):,} of {planned:,} cases{reason}"


def caveats(run: Run) -> list[str]:
    """All that makes the verdict mean less than it seems to."""
    request = run.plan.request
    overridden = Counter(result.overridden for result in run.results if result.overridden)
    flaky = [result.id for result in run.results if result.flaky]
    shard = "/".join(map(str, request.shard or ()))
    known, ran = run.counts["xfail"], len(run.results) - run.counts["unsupported"]
    ended = request.mode == "watch" and run.stopped and not why_no_verdict(run)
    notes = [
        (ended, f"The program did not run to its end: {run.stopped}."),
        (why_no_verdict(run), why_no_verdict(run)),
        (
            run.stopped == EXIT_FIRST and run.missing,
            f"Incomplete: {EXIT_FIRST}, before {counted(len(run.missing), 'case')}.",
        ),
        (run.plan.simulated, "Simulated device: these results say nothing about silicon."),
        (
            any(result.measures.get("checked-on") == "host" for result in run.results),
            "Checked on the host: the backend has no check on its device, which often idled.",
        ),
        (request.mode == "compile", "Compile only: nothing was executed."),
        (
            2 * known >= ran > 0,
            f"Mostly expected failures: {known:,} of the {ran:,} cases that ran did not conform.",
        ),
        (
            overridden,
            f"Tolerance overridden in {counted(overridden.total(), 'case')}: {some(overridden)}",
        ),
        (
            any("indices-cut-short" in result.measures for result in run.results),
            "Time ran out before the indices reached every row: give larger inputs with --dim.",
        ),
        (flaky, f"Flaky, with a result that changed on retry: {some(flaky)}"),
        (request.patterns, f"Filtered: only the cases that match {some(request.patterns)}"),
        (shard, f"Shard {shard}: only a part of the cases."),
    ]
    return [note for applies, note in notes if applies]


def _sweep_ways(run: Run) -> str:
    sweeps = [result for result in run.results if "screened" in result.measures]
    ways = Counter("screened on the device" if one.screened else "on the host" for one in sweeps)
    words = ", ".join(f"{count} {way}" for way, count in sorted(ways.items()))
    faults = [one.measures["screen-fault"] for one in sweeps if "screen-fault" in one.measures]
    return f"{words} ({faults[0]})" if faults else words


def _soak_extent(run: Run) -> str:
    if run.plan.request.mode != "soak":
        return ""
    places = dict.fromkeys(case.rpartition("/")[2] for case in run.plan.cases)
    calls = sum(int(one.measures.get("calls", 0)) for one in run.results)
    where = {one.measures["checked-on"] for one in run.results if "checked-on" in one.measures}
    checked = f", {counted(calls, 'call')} checked on the {' and '.join(sorted(map(str, where)))}"
    return f"{run.plan.request.minutes:g} min on {some([*places], 16)}" + checked * bool(where)


def facts(run: Run) -> dict[str, str]:
    """What was asked for, and the environment."""
    request = run.plan.request
    asked = {
        "backend": request.backend,
        "suites": ", ".join(suite.name for suite in request.suites),
        "level": "" if request.mode in ("watch", "soak") else request.level,
        "soak": _soak_extent(run),
        "profile": request.profile.name,
        "editions": ", ".join(request.editions),
        "seed": "" if request.mode == "watch" else str(request.seed),
        "options": " ".join(f"{key}={value}" for key, value in request.options.items() if value),
        "required instruction": request.require,
        "validated on": request.validate_on,
        "plugins": ", ".join(request.plugins),
        "math sweeps": _sweep_ways(run),
        "started": run.plan.started,
    }
    given = {name: value for name, value in asked.items() if value}
    # A backend's own fact, such as its "profile", must not hide the run's.
    return given | {
        f"backend {name}" if name in given else name: value
        for name, value in run.plan.environment.items()
    }


def unsupported(run: Run) -> list[tuple[str, list[Result]]]:
    """The cases that the backend declined, by reason, the commonest first."""
    cases: dict[str, list[Result]] = {}
    for result in run.results:
        if result.outcome == "unsupported":
            cases.setdefault(result.diagnosis, []).append(result)
    return sorted(cases.items(), key=lambda item: -len(item[1]))


def left_out(run: Run) -> list[str]:
    """What the run did not try at all, and why."""
    request = run.plan.request
    suites = some([suite.name for suite in request.suites], 24)
    levels = {
        "quick": "The level quick leaves out the bulk cases and all the sweeps of 2^32 inputs.",
        "standard": "The level standard leaves out the largest shapes, and some of the sweeps.",
    }
    sampled = [one.id for one in run.results if "shapes-sampled" in one.measures]
    refused = [one.id for one in run.results if one.shapes_missed]
    notes = [
        (
            sampled,
            f"All but a seeded sample of the shapes of {counted(len(sampled), 'case')}, since the "
            f"backend compiles each shape: {some(sampled)}",
        ),
        (refused, f"Some of the shapes of {counted(len(refused), 'case')}: {some(refused)}"),
        (run.missing, f"{counted(len(run.missing), 'case')} did not run: {some(run.missing)}"),
        (request.patterns, f"Cases that do not match -k {some(request.patterns)}."),
        (request.shard, "The cases of the other shards."),
        (request.mode == "compile", "Any result: the programs were only compiled."),
        (request.mode == "watch", "Most later calls of each kind, unless --every-call was given."),
        (request.mode == "soak", "The suites: a soak repeats a few programs on fixed inputs."),
        (request.mode == "fuzz", "The suites: these cases were drawn at random."),
        (request.mode == "run" and suites, f"Any suite other than {suites}."),
        (request.mode == "run" and request.level in levels, levels.get(request.level, "")),
    ]
    return [note for applies, note in notes if applies]


def kernels(run: Run) -> Counter[str]:
    """How many cases reached each kernel or hardware instruction that the backend named."""
    names = Counter(
        name for one in run.results for name in dict.fromkeys(one.evidence.instructions)
    )
    return Counter(dict(names.most_common()))


def artefacts(run: Run) -> int:
    """The number of distinct compiled programs."""
    return len({result.evidence.artefact for result in run.results} - {None})


def reach(run: Run) -> str:
    """Empty if the backend cannot tell which code ran. A watch asks only about failures."""
    if run.plan.request.mode == "watch":
        return ""
    counts = {"distinct kernel": len(kernels(run)), "distinct compiled program": artefacts(run)}
    return ", ".join(counted(count, noun) for noun, count in counts.items() if count)


def measured(run: Run) -> list[Result]:
    """The cases whose figures are what the user came for, whether they pass or not."""
    return run.results[:16] if run.plan.request.mode == "compare" or len(run.results) == 1 else []


def trait_groups(run: Run) -> dict[str, dict[str, list[str]]]:
    """Subjects by topic and value. A subject is a name's second part, such as `f32-to-e5m2`."""
    groups: dict[str, dict[str, list[str]]] = {}
    for name, value in run.traits.items():
        parts = name.split("/")
        topic = "/".join(parts[:1] + parts[2:])
        groups.setdefault(topic, {}).setdefault(str(value), []).extend(parts[1:2])
    return groups


def determinism_table(run: Run) -> dict[str, dict[str, str]]:
    """For each op and dtype, what was found of each aspect of determinism."""
    table: dict[str, dict[str, str]] = {}
    for name, value in run.traits.items():
        topic, *rest = name.split("/")
        if topic == TOPIC and len(rest) == 2:
            table.setdefault(rest[0], {})[rest[1]] = str(value)
    return table


def validations(run: Run) -> dict[str, list[str]]:
    """The ids of the cases, by what the second backend of `--validate-on` showed."""
    found: dict[str, list[str]] = {}
    for result in run.results:
        if result.validation:
            found.setdefault(result.validation.finding, []).append(result.id)
    return found
