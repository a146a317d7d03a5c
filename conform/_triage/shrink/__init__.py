"""Cuts a failure down to the smallest shape and simplest values that fail in the same way."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from conform._run.cases.whole import Checked
from conform._run.worker.client import Executor
from conform._triage.shrink import simpler, smaller
from conform._triage.shrink.candidate import ShrinkCandidate
from conform._triage.shrink.search import Exhausted, Search, candidate_of, worst_first
from conform.case import Case
from conform.errors import one_line
from conform.journal import Request, Result
from conform.program import Program

# Shapes come before values, since zeros can hide a fault in a smaller shape.
_THOROUGH = (
    smaller.drop_nodes,
    smaller.try_round_lengths,
    smaller.drop_axes,
    simpler.make_dense,
    simpler.default_attributes,
    smaller.try_every_length,
    smaller.drop_pieces,
    simpler.fill_inputs,
    simpler.fill_pieces,
    simpler.round_values,
)
_MAX_CALLS_TRIED = 64


@dataclass(frozen=True)
class Effort:
    thorough: bool = False
    seconds: float = math.inf
    # For the tensors that a reproducer keeps.
    max_bytes: int = 4 << 20


@dataclass(frozen=True)
class TriagedCase(Case):
    """A case that says how much effort to spend on shrinking its failure."""

    effort: Callable[[Result], Effort] = lambda _: Effort()

    @staticmethod
    def of(case: Case, effort: Callable[[Result], Effort]) -> "TriagedCase":
        return TriagedCase(**vars(case), effort=effort)


@dataclass(frozen=True)
class Shrunk:
    case: Case
    checked: Checked
    minimal: bool = False  # no pass finds anything smaller
    trouble: str = ""  # what broke the search


def shrink(
    worker: Executor, case: Case, checked: Checked, request: Request, effort: Effort
) -> Shrunk:
    """It gives the best so far, whatever happens."""
    result = checked.result
    # Each error costs a failed compile, a new worker or a whole timeout.
    worthwhile = effort.thorough if result.outcome == "error" else result.mismatches > 0
    is_too_large = case.pattern and not checked.inputs
    if not worthwhile or is_too_large or result.flaky or not _has_axes(case.program):
        return Shrunk(case, checked)
    search = Search(worker, case, checked, request, time.monotonic() + effort.seconds)
    minimal, trouble = False, ""
    try:
        if not (case.sweep or case.batched) or search.restart_from(_single_calls(case, checked)):
            _run_passes(search, effort)
            minimal = effort.thorough
    except Exhausted:
        pass
    except Exception as error:
        trouble = one_line(error)
    return Shrunk(search.case, search.checked, minimal, trouble)


def _has_axes(program: Program) -> bool:
    """False for a program file or a watched call, and for an op with no record that fits it."""
    try:
        return program.op != "call" and bool(candidate_of(program, ()).axes)
    except (KeyError, ValueError):
        return False


def _run_passes(search: Search, effort: Effort) -> None:
    """The least effort tries only a few new programs, since each may take seconds to compile."""
    whole = search.best
    smaller.keep_what_is_wrong(search)
    if search.best is whole and search.refill_gaps():
        smaller.keep_what_is_wrong(search)
    smaller.drop_whole_tiles(search)
    if not effort.thorough and search.best.program.nbytes <= effort.max_bytes:
        simpler.make_dense(search)
    before = None
    while effort.thorough and search.best is not before:
        before = search.best
        for step in _THOROUGH:
            step(search)


def _single_calls(case: Case, checked: Checked) -> Iterator[ShrinkCandidate]:
    """Calls with ordinary inputs that may show the failure of a sweep or a batch."""
    program = case.program
    if case.sweep:
        codes = np.array([int(one.input, 16) for one in checked.result.examples] or [0], np.uint32)
        size = np.uint32(program.inputs[0].size)
        for inputs in (codes, codes[0] // size * size + np.arange(size, dtype=np.uint32)):
            yield ShrinkCandidate(program, ()).with_operands([inputs.view(np.float32)])
        return
    calls = np.arange(min(len(checked.inputs[0]), _MAX_CALLS_TRIED))
    if worst := worst_first(checked):
        calls = worst[1][0][[0, -1]]
    for call in calls:
        yield candidate_of(program, tuple(array[call, ...] for array in checked.inputs))
