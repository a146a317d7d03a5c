"""Judges a case again from what the journal recorded of it."""

import msgspec

from conform._plan.inputs import make_inputs, sound_arithmetic
from conform._run.cases import judging, recording
from conform._run.cases.batches import list_comparisons
from conform._run.cases.sweeps import sweep_digest
from conform.case import Case, Trial
from conform.determinism import TOPIC, Comparison, results_digest
from conform.errors import UsageError
from conform.journal import Outputs, Request, Result
from conform.verdict import Verdict, digest


class Unsound(Exception):
    """What is wrong with a case's or a suite's record."""


def rejudged(case: Case, result: Result, record: Outputs | None, request: Request) -> Result | None:
    """The result that the recorded outputs earn; None for a case that rightly has none."""
    _check_shape(case, result)
    _check_comparisons(case, result)
    if case.members:
        return None  # `family_audit` judges the shapes that its record holds
    if result.outcome == "unsupported" or result.stage not in (None, "result"):
        if record:
            raise Unsound("there are outputs of a case that is said to have given none")
        return None
    if record is None:
        if _must_be_recorded(case, result, request.seed):
            raise Unsound("the recorded outputs have been removed")
        return None
    try:
        verdict, outputs_digest = judge_record(case, record, request)
    except UsageError:
        raise Unsound("the recorded outputs are damaged") from None
    if outputs_digest != result.digest:
        raise Unsound("the recorded outputs are not those that the result was of")
    # Only one of a flaky case's runs is recorded, and that one cannot clear it.
    if result.flaky:
        return result
    return judging.verdict_result(case, verdict, result.evidence, request, result.comparisons)


def _check_shape(case: Case, result: Result) -> None:
    program = msgspec.json.decode(msgspec.json.encode(case.program.to_json()))
    if (result.program, result.sweep) != (program, bool(case.sweep)):
        raise Unsound("the program is not the suite's")
    if case.planned_rule.overrides:
        raise Unsound("tolerances are overridden")
    own = {option for options in case.options.values() for option in options.items()}
    # With --devices, each result names the one that it ran on.
    if any(option not in own and option[0] != "device" for option in result.options.items()):
        raise Unsound("a case ran with options of its own")
    faulty = bool(result.stage or result.mismatches or result.flaky or result.signature)
    if faulty != (result.outcome in ("fail", "error", "xfail")):
        raise Unsound("the outcome contradicts the rest of the result")


def _check_comparisons(case: Case, result: Result) -> None:
    """The digests are taken on trust. They must be all that the case makes, and give its traits."""
    own = {name: x for name, x in result.traits.items() if name.startswith(f"{TOPIC}/")}
    if not case.members and own != judging.compared_traits(case, result.comparisons):
        raise Unsound("the traits of determinism do not follow from the recorded digests")
    if not result.comparisons:
        return
    made = [(one.aspect, one.batch) for one in result.comparisons if one.aspect != "devices"]
    if made != list_comparisons(case) or not all(
        _is_possible(one, case, result) for one in result.comparisons
    ):
        raise Unsound("the recorded digests are not those of the case's calls")


def _is_possible(comparison: Comparison, case: Case, result: Result) -> bool:
    aspect, batch, count, digests = msgspec.structs.astuple(comparison)
    if not count:
        return not digests
    begins_with_own = aspect == "batch-size" or (aspect, batch) == ("run-to-run", 0)
    return (
        0 < len(digests) <= count
        and (aspect != "run-to-run" or count == case.repeats)
        and (not begins_with_own or digests[0] == result.digest)
    )


def _must_be_recorded(case: Case, result: Result, seed: int) -> bool:
    if case.sweep:
        return case.sweep == "runs" and not result.stage  # noise fails, and makes no table
    inputs = make_inputs(case, seed) if case.batched else ()
    return not result.flaky and recording.is_recorded(case, inputs)


def judge_record(case: Case, record: Outputs, request: Request) -> tuple[Verdict, str]:
    """The verdict on recorded outputs, and their digest."""
    if case.sweep == "blocks":
        raise Unsound("there is a table of a sweep that makes none")
    if case.sweep:
        tables = [recording.recorded_table(record, case)]
        with sound_arithmetic():
            verdict = case.planned_rule.judge_sweep(case.program, tables, [], request.profile)
        return verdict, sweep_digest(tables)
    inputs = make_inputs(case, request.seed)
    if digest(*inputs) != record.inputs:
        raise Unsound("the seed gives other inputs here (an edit, or another NumPy or conform)")
    outputs = recording.recorded_outputs(record, case, inputs)
    verdict = judging.judge(case, Trial(case.program, inputs, outputs), request.profile)
    return verdict, results_digest(outputs)


def check_same(fresh: Result | None, recorded: Result, more_traits: bool) -> None:
    if fresh is None:
        return
    fields = ("stage", "checked", "mismatches", "signature")
    traits = fresh.traits | recorded.traits if more_traits else recorded.traits
    if traits != fresh.traits or any(getattr(fresh, f) != getattr(recorded, f) for f in fields):
        raise Unsound("the recorded outputs do not give the recorded result")


def on_trust(case: Case, result: Result, request: Request) -> Result:
    """Floors, demanded traits and required instructions can be checked with no outputs."""
    if result.outcome != "pass":
        return result
    verdict = Verdict(result.checked, traits=result.traits)
    return judging.verdict_result(case, verdict, result.evidence, request, result.comparisons)
