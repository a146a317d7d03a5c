"""Runs a sweep of all 2^32 inputs range by range, and judges the ranges together."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conform._plan.inputs import sound_arithmetic
from conform._run import judging
from conform._run.recording import record_table
from conform._run.single import Checked
from conform._run.worker import Executor, StackError
from conform.backend import Evidence
from conform.case import Case
from conform.errors import Unsupported
from conform.journal import Request, Result
from conform.sweep import SWEEP_SIZE, Runs
from conform.verdict import digest


@dataclass
class Swept:
    """One range of a sweep: a table, or else the rule's summaries of its blocks."""

    start: int
    table: Runs | None
    blocks: list[Any]
    digest: str  # of the blocks
    evidence: Evidence
    seconds: float
    # Set if the backend refused the range, or the rest of it. Other ranges are still run.
    refusal: Result | None = None


def sweep_ranges(case: Case, accelerator: bool) -> list[tuple[int, int]]:
    """They do not depend on the number of workers, so neither does the result."""
    span = 1 << (30 if accelerator and case.sweep == "runs" else 26)
    return [(start, start + span) for start in range(0, SWEEP_SIZE, span)]


def check_sweep(worker: Executor, case: Case, request: Request) -> Checked:
    """The whole of a sweep, on one worker."""
    parts = []
    for start, stop in sweep_ranges(case, accelerator=False):
        part = sweep_range(worker, case, request, start, stop)
        if isinstance(part, Checked):
            return part
        parts.append(part)
    return conclude_sweep(case, parts, request)


def sweep_range(
    worker: Executor, case: Case, request: Request, start: int, stop: int
) -> Swept | Checked:
    """`Checked` for an error, which settles the whole case."""
    began, program = time.perf_counter(), case.program
    table, blocks, digests, evidence, refusal = None, [], [], Evidence(), None
    try:
        table = worker.ask("sweep", program, start, stop) if case.sweep == "runs" else None
        for first in range(start, stop if table is None else start, program.inputs[0].size):
            outputs = worker.ask("block", program, first)
            digests.append(judging.results_digest([outputs]))
            with sound_arithmetic():
                blocks.append(
                    judging.rule_of(case).judge_block(program, first, outputs, request.profile)
                )
        evidence = worker.ask("evidence", program) if start == 0 else evidence
    except Unsupported as error:
        refusal = judging.refusal_result(case, error)
    except StackError as error:
        result = judging.refusal_result(case, error)
        result.seconds = time.perf_counter() - began
        return Checked(result)
    seconds = time.perf_counter() - began
    return Swept(start, table, blocks, "".join(digests), evidence, seconds, refusal)


def conclude_sweep(case: Case, parts: Sequence[Swept], request: Request) -> Checked:
    """If some ranges were refused, the case fails if the others are wrong, and is else refused."""
    began = time.perf_counter()
    parts = sorted(parts, key=lambda part: part.start)
    tables = [part.table for part in parts if part.table is not None]
    blocks = [block for part in parts for block in part.blocks]
    refusals = [part.refusal for part in parts if part.refusal]
    covered = sum(table.stop - int(table.starts[0]) for table in tables)
    covered += len(blocks) * case.program.inputs[0].size
    if not covered:
        return Checked(refusals[0])
    assert refusals or covered == SWEEP_SIZE
    is_one_table = not (blocks or refusals)
    if is_one_table:
        tables = [Runs.joined(tables)]
    with sound_arithmetic():
        verdict = judging.rule_of(case).judge_sweep(case.program, tables, blocks, request.profile)
    if refusals and not verdict.mismatches:
        return Checked(refusals[0])
    result = judging.verdict_result(case, verdict, parts[0].evidence, request)
    if refusals:
        result.diagnosis += f"; the backend refused {SWEEP_SIZE - covered:,} inputs: "
        result.diagnosis += refusals[0].diagnosis
    result.digest = sweep_digest(tables, "".join(part.digest for part in parts))
    result.seconds = sum(part.seconds for part in parts) + time.perf_counter() - began
    recorded = is_one_table and result.outcome != "unsupported"
    return Checked(result, record_table(case, tables[0]) if recorded else None, verdict=verdict)


def sweep_digest(tables: Sequence[Runs], of_blocks: str = "") -> str:
    columns = [column for table in tables for column in (table.starts, table.outputs)]
    return digest(*columns, np.frombuffer(of_blocks.encode(), np.uint8))
