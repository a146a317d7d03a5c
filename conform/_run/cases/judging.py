"""From outputs to a result: the rule's verdict, then the profile's floors and required paths."""

import dataclasses
import hashlib
import math
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

import msgspec
import numpy as np

from conform._plan.inputs import sound_arithmetic
from conform._run.worker.client import StackError
from conform.backend import Evidence
from conform.case import Case, Trial
from conform.charts import HeatMap
from conform.determinism import DIFFERS, Comparison, determinism_traits, results_digest
from conform.diagnosis import harm_of
from conform.diagnosis.strides import blame_strides
from conform.errors import Unsupported, stable_text, storable
from conform.formats import Array, folded_codes
from conform.journal import Request, Result
from conform.profile import Profile
from conform.verdict import MAX_EXAMPLES, Trait, Verdict, digest

WRONG_TRAIT = "wrong-trait"

# Numbers in the body of an error that say nothing of the fault: times, process ids, lines, the
# names of values, and vector widths.
_PLACES = re.compile(r"[\d-]{10}[ T]|\d*:\d[\d.]*|(?:[%#<]|(?i:pid|line) ?=?)\d+")


def judge(case: Case, trial: Trial, profile: Profile) -> Verdict:
    with sound_arithmetic():
        by_rule = case.planned_rule.judge
        verdict = by_rule(trial, profile)
        if verdict.mismatches:
            verdict = blame_strides(verdict, trial, lambda other: by_rule(other, profile))
        return signed(verdict, trial.outputs)


def signed(verdict: Verdict, outputs: Sequence[Array]) -> Verdict:
    if verdict.mismatches and not verdict.signature:
        verdict.signature = _signature(outputs, verdict.wrong)
    if verdict.mismatches and not verdict.harm.severity:
        verdict.harm = harm_of(verdict, outputs)
    if verdict.mismatches and not verdict.charts:
        verdict.charts += [HeatMap.of(mask) for mask in verdict.wrong if mask.any()][:1]
    return verdict


def verdict_result(
    case: Case,
    verdict: Verdict,
    evidence: Evidence,
    request: Request,
    comparisons: Sequence[Comparison] = (),
) -> Result:
    rule = case.planned_rule
    compared = {} if request.mode == "compile" else compared_traits(case, comparisons)
    result = Result(
        id=case.id,
        program=case.program.to_json(),
        outcome="pass",
        checked=int(verdict.checked),
        mismatches=int(verdict.mismatches),
        elements=sum(int(np.count_nonzero(mask)) for mask in verdict.wrong),
        harm=verdict.harm,
        diagnosis=verdict.diagnosis,
        examples=verdict.examples[:MAX_EXAMPLES],
        ranges=verdict.ranges,
        traits=_as_json(verdict.traits) | compared,
        comparisons=list(comparisons),
        measures=_as_json(verdict.measures),
        charts=verdict.charts,
        allowances=list(verdict.allowances),
        estimated=verdict.estimated,
        sweep=bool(case.sweep),
        evidence=evidence,
        overridden=str(rule) if rule.overrides else "",
    )
    faults = [
        *_below_floors(verdict, request.profile),
        *_wrong_path(case, evidence, request),
        *_wrong_traits(result.traits, request.profile),
    ]
    signatures = [_text_signature(diagnosis) for _, diagnosis in faults]
    if verdict.mismatches:
        faults.insert(0, (verdict.cause or "unknown", verdict.diagnosis))
        signatures.insert(0, verdict.signature or _text_signature(str(verdict.mismatches)))
    has_outputs = request.mode != "compile" and any(x.size for x in case.program.outputs)
    if not faults and not verdict.checked and has_outputs:
        why = "no element could be checked: the rule allows any result for these inputs"
        return refusal_result(case, Unsupported(why))
    if not faults:
        return result
    return msgspec.structs.replace(
        result,
        outcome="fail",
        stage="result",
        cause=faults[0][0],
        diagnosis="; ".join(diagnosis for _, diagnosis in faults),
        signature="+".join(signatures),
    )


def compared_traits(case: Case, comparisons: Sequence[Comparison]) -> dict[str, Trait]:
    """Only a case with `batches` has inputs on which equal bits mean something."""
    if not (case.batches or comparisons):
        return {}
    traits = determinism_traits(case.program, comparisons)
    return {name: value for name, value in traits.items() if case.batches or value == DIFFERS}


def with_comparisons(
    case: Case, result: Result, comparisons: Sequence[Comparison], request: Request
) -> Result:
    """Return the result of a case with no wrong element, as it stands with these comparisons."""
    verdict = Verdict(result.checked, traits=result.traits)
    fresh = verdict_result(case, verdict, result.evidence, request, comparisons)
    changed = "outcome", "stage", "cause", "diagnosis", "signature", "reason", "traits"
    fields = {name: getattr(fresh, name) for name in changed}
    return msgspec.structs.replace(result, comparisons=fresh.comparisons, **fields)


def refusal_result(case: Case, error: Unsupported | StackError) -> Result:
    """The result of a case that gave no outputs to judge."""
    result = Result(
        id=case.id, program=case.program.to_json(), outcome="unsupported", sweep=bool(case.sweep)
    )
    result.traits = compared_traits(case, ())
    if isinstance(error, Unsupported):
        return msgspec.structs.replace(result, diagnosis=storable(str(error)[:1000]))
    # Paths and addresses change from run to run; so does the limit in a timeout's message.
    lasting = "" if error.stage == "timeout" else stable_text(error.message)
    return msgspec.structs.replace(
        result,
        outcome="error",
        stage=error.stage,
        cause=error.stage,
        diagnosis=storable(error.message),
        error=storable(error.message),
        log=storable(error.log),
        signature=_text_signature(storable(lasting)),
        message=_text_signature(storable(stable_text(_PLACES.sub("", error.detail)))),
    )


def as_flaky(verdict: Verdict, runs: int, wrong_runs: int) -> Verdict:
    note = f"flaky: wrong in {wrong_runs} of {runs} runs, which did not all agree"
    return dataclasses.replace(verdict, cause="flaky", diagnosis=f"{note}; {verdict.diagnosis}")


def _below_floors(verdict: Verdict, profile: Profile) -> Iterator[tuple[str, str]]:
    for pattern, floor in profile.floors.items():
        for name, value in verdict.traits.items():
            if fnmatchcase(name, pattern) and not isinstance(value, str) and value < floor:
                yield "below-floor", f"{name} is {value}, below the profile's floor of {floor:g}"


def _wrong_traits(traits: dict[str, Trait], profile: Profile) -> Iterator[tuple[str, str]]:
    for name, value in traits.items():
        if demanded := profile.demanded_values(name, value):
            yield WRONG_TRAIT, f"{name}: {value}, where the profile demands {' or '.join(demanded)}"


def _wrong_path(case: Case, evidence: Evidence, request: Request) -> Iterator[tuple[str, str]]:
    by_glob = request.profile.instructions.items()
    kinds = {
        case.requires,
        request.require,
        *(k for glob, k in by_glob if fnmatchcase(case.id, glob)),
    }
    for kind in sorted(filter(None, kinds)):
        used = getattr(evidence, kind)
        if not used:
            seen = "the backend cannot tell if one was used" if used is None else "none was used"
            yield "software-path", f"a hardware {kind} instruction is required, and {seen}"


def _signature(outputs: Sequence[Array], wrong: Sequence[Array]) -> str:
    if not wrong:
        return results_digest(outputs)
    held = [folded_codes(output[mask]) for output, mask in zip(outputs, wrong, strict=True)]
    return digest(*map(np.packbits, wrong), *held)


def _as_json(figures: dict[str, Trait]) -> dict[str, Trait]:
    """JSON has no NaN or infinity, so those become text."""
    plain = {name: np.asarray(value).item() for name, value in figures.items()}
    return {
        name: str(value) if isinstance(value, float) and not math.isfinite(value) else value
        for name, value in plain.items()
    }


def _text_signature(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
