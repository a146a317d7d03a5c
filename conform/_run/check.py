"""Runs one case, or one range of a sweep, on a worker, and judges it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import psutil

from conform._run import judging
from conform._run.recording import record_outputs, record_table
from conform._run.worker import Asked, StackError
from conform.backend import Evidence
from conform.case import Case, Trial
from conform.errors import Unsupported
from conform.formats import Array
from conform.journal import Outputs, Request, Result
from conform.sweep import SWEEP_SIZE, Runs
from conform.verdict import Verdict, digest

# No device is asked for its memory, or found short of it, for a case below this size.
LARGE_CASE_BYTES = 64 << 20


@dataclass
class Checked:
    result: Result
    recorded: Outputs | None = None
    # For a reproducer: what was run and how it was judged, as far as the case got.
    inputs: tuple[Array, ...] = ()
    outputs: tuple[Array, ...] = ()
    verdict: Verdict | None = None
    files: dict[str, bytes] = field(default_factory=dict)  # the reproducer's


@dataclass
class Swept:
    """One range of a sweep: a table, or else the rule's accounts of its blocks."""

    start: int
    table: Runs | None
    blocks: list[Any]
    digest: str  # of the blocks
    evidence: Evidence
    seconds: float


def sweep_ranges(case: Case, accelerator: bool) -> list[tuple[int, int]]:
    """They do not depend on the number of workers, so neither does the result."""
    span = 1 << (30 if accelerator and case.sweep == "runs" else 26)
    return [(start, start + span) for start in range(0, SWEEP_SIZE, span)]


def check(worker: Asked, case: Case, request: Request) -> Checked:
    """The whole of one case."""
    if case.sweep and request.mode != "compile":
        parts = []
        for start, stop in sweep_ranges(case, accelerator=False):
            part = sweep_range(worker, case, request, start, stop)
            if isinstance(part, Checked):
                return part
            parts.append(part)
        return conclude_sweep(case, parts, request)
    began = time.perf_counter()
    inputs: tuple[Array, ...] = ()
    try:
        if request.mode == "compile":
            evidence = worker.ask("build", case.program, case.sweep == "runs")
            checked = Checked(judging.verdict_result(case, Verdict(0), evidence, request))
        else:
            _check_room(worker, case)
            inputs = judging.make_inputs(case, request.seed)
            checked = _run(worker, case, inputs, request)
    except (Unsupported, StackError) as error:
        checked = Checked(judging.refusal_result(case, error), inputs=inputs)
    checked.result.seconds = time.perf_counter() - began
    return checked


def sweep_range(
    worker: Asked, case: Case, request: Request, start: int, stop: int
) -> Swept | Checked:
    """`Checked` if the range could not be run, which settles the whole case."""
    began, program = time.perf_counter(), case.program
    blocks, digests = [], []
    try:
        table = worker.ask("sweep", program, start, stop) if case.sweep == "runs" else None
        for first in range(start, stop if table is None else start, program.inputs[0].size):
            outputs = worker.ask("block", program, first)
            digests.append(judging.results_digest([outputs]))
            with judging.sound_arithmetic():
                blocks.append(
                    judging.rule_of(case).judge_block(program, first, outputs, request.profile)
                )
        evidence = worker.ask("evidence", program) if start == 0 else Evidence()
    except (Unsupported, StackError) as error:
        result = judging.refusal_result(case, error)
        result.seconds = time.perf_counter() - began
        return Checked(result)
    return Swept(start, table, blocks, "".join(digests), evidence, time.perf_counter() - began)


def conclude_sweep(case: Case, parts: Sequence[Swept], request: Request) -> Checked:
    began = time.perf_counter()
    parts = sorted(parts, key=lambda part: part.start)
    tables = [part.table for part in parts if part.table is not None]
    blocks = [block for part in parts for block in part.blocks]
    covered = sum(table.stop - int(table.starts[0]) for table in tables)
    assert covered + len(blocks) * case.program.inputs[0].size == SWEEP_SIZE
    if not blocks:
        tables = [Runs.joined(tables)]
    with judging.sound_arithmetic():
        verdict = judging.rule_of(case).judge_sweep(case.program, tables, blocks, request.profile)
    result = judging.verdict_result(case, verdict, parts[0].evidence, request)
    result.digest = sweep_digest(tables, "".join(part.digest for part in parts))
    result.seconds = sum(part.seconds for part in parts) + time.perf_counter() - began
    return Checked(result, None if blocks else record_table(case, tables[0]), verdict=verdict)


def sweep_digest(tables: Sequence[Runs], of_blocks: str = "") -> str:
    columns = [column for table in tables for column in (table.starts, table.outputs)]
    return digest(*columns, np.frombuffer(of_blocks.encode(), np.uint8))


def _run(worker: Asked, case: Case, inputs: tuple[Array, ...], request: Request) -> Checked:
    """Run the case as often as it asks. What is reported is its first wrong run, if it has one."""
    is_wrong: dict[str, bool] = {}
    reported, wrong_runs = None, 0
    if case.repeats > 1:
        # Whatever a kernel keeps from an earlier call, such as packed weights, must not show.
        worker.ask("run", case.program, [np.flip(x).copy() for x in inputs], case.batched)
    for _ in range(case.repeats):
        outputs, evidence = worker.ask("run", case.program, inputs, case.batched)
        key = judging.results_digest(outputs)
        if key not in is_wrong:
            verdict = judging.judge(case, Trial(case.program, inputs, outputs), request.profile)
            is_wrong[key] = verdict.mismatches > 0
            if reported is None or (is_wrong[key] and not wrong_runs):
                reported = key, outputs, verdict, evidence
        wrong_runs += is_wrong[key]
    assert reported, "a case runs at least once"
    key, outputs, verdict, evidence = reported
    flaky = wrong_runs > 0 and len(is_wrong) > 1
    if flaky:
        verdict = judging.as_flaky(verdict, case.repeats, wrong_runs)
    result = judging.verdict_result(case, verdict, evidence, request)
    result.digest, result.flaky = key, flaky
    return Checked(result, record_outputs(case, inputs, outputs), inputs, outputs, verdict)


def _check_room(worker: Asked, case: Case) -> None:
    needed = case.program.nbytes
    if needed < LARGE_CASE_BYTES:
        return
    # The host holds the tensors twice: in the worker, and for the judge.
    rooms = {
        "device": (needed, worker.ask("memory")),
        "host": (2 * needed, psutil.virtual_memory().total),
    }
    for place, (wanted, available) in rooms.items():
        if wanted > available:
            raise Unsupported(
                f"needs {wanted / 2**30:.2f} GiB of {place} memory, "
                f"and there are {available / 2**30:.2f} GiB"
            )
