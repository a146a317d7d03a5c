"""Runs a sweep of all 2^32 inputs range by range, and judges the ranges together."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from conform._plan.inputs import generator, sound_arithmetic
from conform._run.cases import judging
from conform._run.cases.recording import record_table
from conform._run.cases.single import Checked
from conform._run.worker.client import Executor, StackError
from conform.backend import Evidence
from conform.case import Case
from conform.determinism import results_digest
from conform.errors import Unsupported
from conform.journal import Request, Result
from conform.screen import Screened
from conform.sweep import SWEEP_SIZE, Runs
from conform.verdict import digest


@dataclass
class Swept:
    """One range of a sweep: a table, or else the rule's accounts of its blocks."""

    start: int
    stop: int
    covered: int = 0  # inputs
    table: Runs | None = None
    blocks: list[Any] = field(default_factory=list)
    digest: str = ""  # of the blocks
    evidence: Evidence = field(default_factory=Evidence)
    seconds: float = 0
    # Set if the backend refused the range, or the rest of it. Other ranges are still run.
    refusal: Result | None = None
    screened: bool = False
    screen_fault: str = ""  # why the device's screen was not used


def sweep_ranges(case: Case, accelerator: bool) -> list[tuple[int, int]]:
    """They do not depend on the number of workers, so neither does the result."""
    span = 1 << (30 if accelerator and case.sweep == "runs" else 26)
    return [(start, start + span) for start in range(0, SWEEP_SIZE, span)]


def check_sweep(worker: Executor, case: Case, request: Request) -> Checked:
    """The whole of a sweep, on one worker."""
    parts: list[Swept] = []
    ranges = sweep_ranges(case, accelerator=False)
    for screen in (True, False):
        for start, stop in ranges:
            part = sweep_range(worker, case, request, start, stop, screen)
            if isinstance(part, Checked):
                return part
            parts.append(part)
        ranges = drop_distrusted(parts)
    return conclude_sweep(case, parts, request)


def drop_distrusted(parts: list[Any]) -> list[tuple[int, int]]:
    """A screen that fails in one range counts in none. Returns the ranges to run again without."""
    if not all(isinstance(part, Swept) for part in parts):
        return []
    if not any(part.screen_fault for part in parts):
        return []
    ranges = [(part.start, part.stop) for part in parts if part.screened]
    parts[:] = [part for part in parts if not part.screened]
    return ranges


def sweep_range(
    worker: Executor, case: Case, request: Request, start: int, stop: int, screen: bool = True
) -> Swept | Checked:
    """`Checked` for an error, which settles the whole case."""
    began, part = time.perf_counter(), Swept(start, stop)
    try:
        if case.sweep == "runs":
            part.table = worker.ask("sweep", case.program, start, stop)
        elif screen:
            _screen(worker, case, request, part)
        if part.table is None and not part.screened:
            _judge_blocks(worker, case, request, part)
        else:
            part.covered = stop - start
        if start == 0:
            part.evidence = worker.ask("evidence", case.program)
    except Unsupported as error:
        part.refusal = judging.refusal_result(case, error)
    except StackError as error:
        result = judging.refusal_result(case, error)
        result.seconds = time.perf_counter() - began
        return Checked(result)
    part.seconds = time.perf_counter() - began
    return part


def _screen(worker: Executor, case: Case, request: Request, part: Swept) -> None:
    program, rule = case.program, case.planned_rule

    def screen(*arguments: Any) -> Screened:
        found: Screened = worker.ask("screen", program, *arguments)
        part.digest = digest(found.checksums)
        return found

    starts = range(part.start, part.stop, program.inputs[0].size)
    rng = generator(case, request.seed * SWEEP_SIZE + part.start)
    run_block = partial(worker.ask, "block", program)
    try:
        if worker.ask("has_screen", program):
            with sound_arithmetic():
                account = rule.judge_screened(
                    program, starts, screen, run_block, rng, request.profile
                )
            part.blocks, part.screened = [account], True
    except Unsupported as error:
        part.digest, part.screen_fault = "", str(error)


def _judge_blocks(worker: Executor, case: Case, request: Request, part: Swept) -> None:
    program, rule = case.program, case.planned_rule
    for first in range(part.start, part.stop, program.inputs[0].size):
        outputs = worker.ask("block", program, first)
        part.digest += results_digest([outputs])
        with sound_arithmetic():
            part.blocks.append(rule.judge_block(program, first, outputs, request.profile))
        part.covered += outputs.size


def conclude_sweep(case: Case, parts: Sequence[Swept], request: Request) -> Checked:
    """If some ranges were refused, the case fails if the others are wrong, and is else refused."""
    began = time.perf_counter()
    parts = sorted(parts, key=lambda part: part.start)
    tables = [part.table for part in parts if part.table is not None]
    blocks = [block for part in parts for block in part.blocks]
    refusals = [part.refusal for part in parts if part.refusal]
    covered = sum(part.covered for part in parts)
    if not covered:
        return Checked(refusals[0])
    assert refusals or covered == SWEEP_SIZE
    is_one_table = not (blocks or refusals)
    if is_one_table:
        tables = [Runs.join(tables)]
    with sound_arithmetic():
        verdict = case.planned_rule.judge_sweep(case.program, tables, blocks, request.profile)
    if refusals and not verdict.mismatches:
        return Checked(refusals[0])
    result = judging.verdict_result(case, verdict, parts[0].evidence, request)
    if refusals:
        result.diagnosis += f"; the backend refused {SWEEP_SIZE - covered:,} inputs: "
        result.diagnosis += refusals[0].diagnosis
    if case.sweep == "blocks":
        result.measures["screened"] = all(part.screened for part in parts)
        if faults := [part.screen_fault for part in parts if part.screen_fault]:
            result.measures["screen-fault"] = faults[0]
    result.digest = sweep_digest(tables, "".join(part.digest for part in parts))
    result.seconds = sum(part.seconds for part in parts) + time.perf_counter() - began
    recorded = is_one_table and result.outcome != "unsupported"
    return Checked(result, record_table(case, tables[0]) if recorded else None, verdict=verdict)


def sweep_digest(tables: Sequence[Runs], of_blocks: str = "") -> str:
    columns = [column for table in tables for column in (table.starts, table.outputs)]
    return digest(*columns, np.frombuffer(of_blocks.encode(), np.uint8))
