"""Runs a case of one program on given inputs, and judges it."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, TypeAlias

import numpy as np

from conform._plan.inputs import make_inputs
from conform._run import host
from conform._run.cases import judging
from conform._run.cases.patterns import run_pattern
from conform._run.cases.recording import record_outputs
from conform._run.cases.screening import judge_trial
from conform._run.threads import in_parallel
from conform._run.worker.client import Executor, PartlyRefused, StackError
from conform.backend import Evidence
from conform.case import Case, Trial
from conform.determinism import Comparison, results_digest
from conform.errors import Unsupported, storable
from conform.formats import Array
from conform.journal import Outputs, Request, Result
from conform.verdict import Verdict

_MAX_REJUDGED_BYTES = 8 << 20

# From one reading of the host's monotonic clock to another.
Period: TypeAlias = tuple[float, float]


@dataclass
class Checked:
    result: Result
    recorded: Outputs | None = None
    # For a reproducer: what was run and how it was judged, as far as the case got.
    inputs: tuple[Array, ...] = ()
    outputs: tuple[Array, ...] = ()
    verdict: Verdict | None = None
    member: "tuple[Case, Checked] | None" = None  # a family's smallest failing member
    files: dict[str, bytes] = field(default_factory=dict)  # the reproducer's
    # On a shared device: when this result gives way to a run with the whole device.
    rerun: Literal["always", "if-disturbed"] | None = None
    breaks: tuple[Period, ...] = ()  # within each, its worker broke, and perhaps the device


def check_single(worker: Executor, case: Case, request: Request) -> Checked:
    began = time.perf_counter()
    inputs: tuple[Array, ...] = ()
    try:
        if request.mode == "compile":
            evidence = worker.ask("build", case.program, case.sweep == "runs")
            checked = Checked(judging.verdict_result(case, Verdict(0), evidence, request))
        elif case.pattern:
            checked = _check_pattern(worker, case, request)
        else:
            _check_room(worker, case)
            inputs = make_inputs(case, request.seed)
            checked = _run(worker, case, inputs, request)
    except (Unsupported, StackError) as error:
        checked = Checked(judging.refusal_result(case, error), inputs=inputs)
    checked.result.seconds = time.perf_counter() - began
    return checked


def _check_pattern(worker: Executor, case: Case, request: Request) -> Checked:
    """A small case that fails runs again whole, which gives a cause and a shrunk reproducer."""
    _check_room(worker, case)
    result = run_pattern(worker, case, request)
    if result.mismatches and case.program.nbytes <= _MAX_REJUDGED_BYTES:
        whole = _run(worker, case, make_inputs(case, request.seed), request)
        if whole.result.mismatches:
            return whole
    return Checked(result)


def _run(worker: Executor, case: Case, inputs: tuple[Array, ...], request: Request) -> Checked:
    """Run the case as often as it asks. The first wrong run is reported, if there is one."""
    is_wrong: dict[str, bool] = {}
    digests: list[str] = []
    reported, wrong_runs = None, 0
    refusal: Unsupported | None = None
    # Whatever a kernel keeps from an earlier call, such as packed weights, must not show.
    earlier = _wrong_earlier_call(worker, case, inputs, request) if case.repeats > 1 else None
    while len(digests) < case.repeats and not refusal:
        given = inputs
        try:
            outputs, evidence = worker.ask("run", case.program, inputs, case.batched)
        except PartlyRefused as error:
            refusal, outputs, evidence = error, error.outputs, Evidence()
            given = tuple(array[: len(outputs[0])] for array in inputs)
        except Unsupported as error:
            refusal = error
            break
        key, verdict = _digest_and_judge(
            worker, case, Trial(case.program, given, outputs), request, is_wrong
        )
        if verdict:
            is_wrong[key] = verdict.mismatches > 0
            if reported is None or (is_wrong[key] and not wrong_runs):
                reported = key, given, outputs, verdict, evidence
        digests.append(key)
        wrong_runs += is_wrong[key]
    if earlier and not wrong_runs:
        return earlier
    if refusal and not wrong_runs:
        raise refusal
    assert reported, "a case runs at least once"
    key, given, outputs, verdict, evidence = reported
    flaky = wrong_runs > 0 and len(is_wrong) > 1
    if flaky:
        verdict = judging.as_flaky(verdict, len(digests), wrong_runs)
    repeated = [Comparison.of("run-to-run", 0, digests)] * (len(digests) > 1 and not wrong_runs)
    result = judging.verdict_result(case, verdict, evidence, request, repeated)
    result.digest, result.flaky = key, flaky or bool(refusal)
    if refusal:
        result.diagnosis += f"; then the backend refused: {storable(str(refusal)[:200])}"
    whole = given is inputs and result.outcome != "unsupported"
    recorded = record_outputs(case, inputs, outputs) if whole else None
    return Checked(result, recorded, given, outputs, verdict)


def _wrong_earlier_call(
    worker: Executor, case: Case, inputs: tuple[Array, ...], request: Request
) -> Checked | None:
    """Call the kernel on the inputs in reverse. Wide integers stay, since offsets must ascend."""
    given = tuple(
        x if x.dtype.kind in "iu" and x.itemsize >= 4 else np.array(np.flip(x), order="C")
        for x in inputs
    )
    outputs, evidence = worker.ask("run", case.program, given, case.batched)
    verdict = judging.judge(case, Trial(case.program, given, outputs), request.profile)
    if not verdict.mismatches:
        return None
    result = judging.verdict_result(case, verdict, evidence, request)
    result.diagnosis = f"wrong only in the first call, on reversed inputs; {result.diagnosis}"
    result.flaky = True
    return Checked(result, None, given, outputs, verdict)


def _digest_and_judge(
    worker: Executor, case: Case, trial: Trial, request: Request, judged: Collection[str]
) -> tuple[str, Verdict | None]:
    """The outputs' digest, and their verdict unless it is among those already judged."""
    digest = partial(results_digest, trial.outputs)
    judge = partial(judge_trial, worker, case, trial, request)
    if not judged and sum(output.nbytes for output in trial.outputs) > host.LARGE_CASE_BYTES:
        # Hashing gigabytes takes as long as judging them.
        both: list[Any] = in_parallel([digest, judge])
        return both[0], both[1]
    key = digest()
    return key, None if key in judged else judge()


def _check_room(worker: Executor, case: Case) -> None:
    needed = host.case_bytes(case)
    if needed < host.LARGE_CASE_BYTES:
        return
    rooms = {"device": (case.program.nbytes, worker.ask("memory")), "host": (needed, host.memory())}
    if case.pattern:
        rooms["device"] = needed, worker.ask("memory")
        if worker.ask("expands_on_device", case.program):
            del rooms["host"]
        else:
            rooms["host"] = host.host_bytes(case), host.memory()
    for place, (wanted, available) in rooms.items():
        if wanted > available:
            raise Unsupported(
                f"needs {wanted / 2**30:.2f} GiB of {place} memory, "
                f"and there are {available / 2**30:.2f} GiB"
            )
