"""The message of a failure: what is wrong, and the options with which it would pass."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from conform._bounds.allowances import ALLOWANCES
from conform.check._check import Check
from conform.check._explain import Narrowing, find_narrowing
from conform.check._inputs import EXAMPLES
from conform.check._judging import KernelTrial
from conform.check._remedy import find_remedy
from conform.check._structure import describe_lost
from conform.check._verdict import keywords
from conform.judge import legal_range
from conform.oracle import decode

_MAX_SHOWN = 4
# These are faults of the whole call, and have no wrong results to show.
_OF_THE_CALL = ("wrong-type", "write-out-of-bounds", "input-overwritten", "dropout-rate")


def describe_failure(check: Check, sizes: Mapping[str, int]) -> tuple[list[str], dict[str, Any]]:
    """Return the lines of the message, and the options that it offers."""
    remedy: dict[str, Any]
    trial, calls = check.failure, check.options.repeats
    assert trial
    which = "the examples" if trial.name == EXAMPLES else f"the inputs {trial.name!r}"
    which += f" at the sizes {keywords(sizes)}" * bool(sizes)
    if trial.verdict.cause in _OF_THE_CALL:
        lines = [f"the kernel does not conform: on {which} {trial.verdict.diagnosis}"]
        if trial.verdict.cause != "input-overwritten":
            return lines, {}
        return [*lines, f"If that is meant, declare it with writes={trial.writes}."], {
            "writes": trial.writes
        }
    lines = check.judges.start(_describe_results, trial, which).result()
    if trial.name in check.tightness:
        lines.append("The same examples passed before the other inputs: the kernel keeps state.")
        return lines, {}
    if trial.wrong_calls < calls:
        lines.append(
            f"Only {trial.wrong_calls} of {calls} calls on the same inputs were wrong: "
            f"look for a race, or for state that is kept between calls."
        )
        return lines, {}
    check.judges.show_progress("looking for the cause")
    if (narrowing := find_narrowing(check)) and narrowing.allowances:
        remedy = {"allow": [*check.options.allow, *narrowing.allowances]}
        ways = "; ".join(ALLOWANCES[name].description for name in narrowing.allowances)
        ending = f"If that is meant, declare it with {keywords(remedy)}."
        return [*lines, f"It would be legal if, as in torch, {ways}.", ending], remedy
    if narrowing:
        remedy = {"narrow": {**check.options.narrow, **narrowing.declaration}}
        return [*lines, *_describe_narrowing(narrowing, remedy)], remedy
    if trial.name == EXAMPLES:
        return lines, {}
    if remedy := find_remedy(check):
        ending = f"If it is meant only for such inputs, it passes with {keywords(remedy)}."
    else:
        ending = "If it is meant only for such inputs, give a function as prepare= that makes them."
    return [*lines, _describe_structure(check, trial, remedy), ending], remedy


def _describe_results(trial: KernelTrial, which: str) -> list[str]:
    verdict, total = trial.verdict, trial.looked_at or sum(x.size for x in trial.outputs)
    results = "results in one block" if trial.looked_at else "results"
    lines = [
        f"the kernel does not conform: on {which}, "
        f"{verdict.mismatches:,} of {total:,} {results} are wrong",
        f"  {verdict.diagnosis}",
    ]
    parts = zip(trial.places, trial.bounds, trial.outputs, verdict.wrong, strict=False)
    for (name, window), bounds, got, wrong in parts:
        for flat in np.flatnonzero(wrong)[:_MAX_SHOWN]:
            place = tuple(map(int, np.unravel_index(flat, wrong.shape)))
            came, legal = decode(got[(*place, None)]).item(), legal_range(bounds, place, got)
            index = [run[at] for run, at in zip(window, place, strict=True)]
            lines.append(f"  {name}{index}: got {came:.9g}, legal is {legal}")
    return lines


def _describe_narrowing(narrowing: Narrowing, remedy: Mapping[str, Any]) -> list[str]:
    if not narrowing.seen:
        return [
            f"It would be legal with {keywords(remedy)}. No step is seen to round so, and a small "
            f"fault of another kind can hide there: declare it only if the kernel is that narrow."
        ]
    steps = [*map(str, narrowing.steps), ", or ".join(dict.fromkeys(map(str, narrowing.choices)))]
    steps = list(dict.fromkeys(steps))
    count = "one step were" if len(steps) == 1 else f"{len(steps)} steps were"
    return [
        f"It would be legal if {count} narrower: {'; '.join(steps)}.",
        f"If that is meant, declare it with {keywords(remedy)}.",
    ]


def _describe_structure(check: Check, trial: KernelTrial, remedy: Mapping[str, Any]) -> str:
    subject = check.call.subject
    named = [subject.position(x) for x in (*remedy.get("ranges", ()), *remedy.get("fixed", ()))]
    parts = [
        f"{subject.label(at)!r} has {' and '.join(lost)}"
        for at in [x for x in check.sets.varied if x in named] or check.sets.varied
        if (lost := describe_lost(check.call.examples[at], trial.inputs[at]))
    ]
    there = f" There, unlike in these inputs, {'; '.join(parts[:_MAX_SHOWN])}." * bool(parts)
    return f"It is right on the examples.{there}"
