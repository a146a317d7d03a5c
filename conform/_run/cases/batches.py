"""Runs a case's rows again in batches of other sizes, and compares their bits."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from conform._run.cases import judging
from conform._run.cases.recording import record_outputs
from conform._run.cases.single import Checked, check_single
from conform._run.worker.client import Executor, StackError
from conform.case import Case, Trial
from conform.determinism import Aspect, Comparison, results_digest
from conform.errors import Unsupported
from conform.formats import Array, is_float
from conform.journal import Request
from conform.oracle import decode
from conform.program import InvalidProgram, Program, TensorType

Outputs = tuple[Array, ...]


@dataclass(frozen=True)
class Rows:
    """Where a program's rows lie: an axis for each tensor, or None for one that all rows share."""

    count: int
    inputs: tuple[int | None, ...]
    outputs: tuple[int | None, ...]


def find_rows(program: Program) -> Rows | None:
    """Return the first axis of the first output, if a row's results depend on that row alone.

    The signature says which tensors have the axis. The reference, if there is one, must agree, and
    must not read a row's number, as a causal mask does.
    """
    from conform._bounds.cuts import Place, find_cuts  # not needed to list or plan cases

    first = program.axes[1][0]
    if not first or len(first[0]) != 1:
        return None
    count = program.outputs[0].shape[0]
    inputs, outputs = (
        tuple(axes.index(first[0]) if first[0] in axes else None for axes in side)
        for side in program.axes
    )
    if all(axis is None for axis in inputs):
        return None
    try:
        graph = program.reference_graph
    except Unsupported:
        return Rows(count, inputs, outputs)
    for cut in find_cuts(graph):
        places = {at: place for at, place in cut.places.items() if place}
        read = [(cut.places[at], axis) for at, axis in enumerate(inputs) if at in cut.places]
        if (
            (cut.length, places.get(graph.outputs[0])) == (count, Place(0))
            and all(place == (None if axis is None else Place(axis)) for place, axis in read)
            and all(graph.nodes[at].operands or at < len(inputs) for at in places)
        ):
            own = tuple(axis if at in cut.outputs else None for at, axis in enumerate(outputs))
            return Rows(count, inputs, own)
    return None


def list_comparisons(case: Case) -> list[tuple[Aspect, int]]:
    """Return the aspect and batch of each comparison that one device makes of a right case."""
    rows = find_rows(case.program) if case.batches else None
    made: list[tuple[Aspect, int]] = [("run-to-run", 0)] * (case.repeats > 1)
    if rows:
        made += [(aspect, size) for size in case.batches for aspect in _aspects(size, rows)]
    return made


def _aspects(size: int, rows: Rows) -> tuple[Aspect, ...]:
    """A row has several positions only in a batch that holds it more than once."""
    if size > rows.count:
        return "run-to-run", "batch-size", "batch-position"
    return "run-to-run", "batch-size"


def check_in_batches(worker: Executor, case: Case, request: Request) -> Checked:
    """Check the case as any other. If its outputs are right, go on to its `batches`."""
    began, checked = time.perf_counter(), check_single(worker, case, request)
    result = checked.result
    if result.checked and not result.mismatches and (rows := find_rows(case.program)):
        try:
            checked = _compare_batches(worker, case, rows, checked, request)
        except StackError as error:
            checked = Checked(judging.refusal_result(case, error), inputs=checked.inputs)
    checked.result.seconds = time.perf_counter() - began
    return checked


def _compare_batches(
    worker: Executor, case: Case, rows: Rows, checked: Checked, request: Request
) -> Checked:
    own, comparisons = checked.result.digest, list(checked.result.comparisons)
    for size in case.batches:
        runs: list[str] = []
        copies: list[list[Outputs]] = []
        try:
            for _ in range(case.repeats):
                calls = _run_batch(worker, case.program, rows, checked.inputs, size)
                runs.append(results_digest([output for call in calls for output in call]))
                copies.append(_split_copies(calls, rows, checked.outputs))
        except (Unsupported, InvalidProgram):
            runs = []  # what did run is still judged
        except StackError as error:
            raise replace(error, message=f"in a batch of {size}: {error.message}") from None
        every = [copy for run in copies for copy in run]
        digests = list(map(results_digest, every))
        others = [*{x: copy for x, copy in zip(digests, every, strict=True) if x != own}.values()]
        if others and (failure := _judge_copies(case, rows, checked, others, request)):
            failure.result.diagnosis = f"in a batch of {size}: {failure.result.diagnosis}"
            return failure
        digests = digests if runs else []
        compared = {
            "run-to-run": runs,
            "batch-size": digests and [own, *digests],
            "batch-position": digests[: len(digests) // case.repeats],
        }
        comparisons += [Comparison.of(x, size, compared[x]) for x in _aspects(size, rows)]
    checked.result = judging.with_comparisons(case, checked.result, comparisons, request)
    return checked


def _run_batch(
    worker: Executor, program: Program, rows: Rows, inputs: Sequence[Array], size: int
) -> list[Outputs]:
    """The rows follow each other in turn. A batch too small for them takes several calls."""
    calls = []
    for index in np.arange(math.ceil(rows.count / size) * size).reshape(-1, size) % rows.count:
        pairs = zip(inputs, rows.inputs, strict=True)
        given = [x if axis is None else x.take(index, axis) for x, axis in pairs]
        types = [TensorType.like(x) for x in given]
        resized = Program.of(program.op, types, program.outputs[0].dtype, **program.attrs)
        calls.append(tuple(x.copy() for x in worker.ask("run", resized, given, False)[0]))
    return calls


def _split_copies(calls: Sequence[Outputs], rows: Rows, own: Outputs) -> list[Outputs]:
    """One set of the case's outputs for each time that its rows came up.

    An output that has no rows, such as a weight's gradient, is the case's own in all of them.
    """
    joined = [
        x if axis is None else np.concatenate([call[at] for call in calls], axis)
        for at, (x, axis) in enumerate(zip(own, rows.outputs, strict=True))
    ]
    total = len(joined[0])
    places = np.arange(math.ceil(total / rows.count) * rows.count)
    places[total:] -= rows.count  # the last set is filled up from the one before it
    pairs = list(zip(joined, rows.outputs, strict=True))
    return [
        tuple(x if axis is None else x.take(index, axis) for x, axis in pairs)
        for index in places.reshape(-1, rows.count)
    ]


@np.errstate(all="ignore")
def _judge_copies(
    case: Case, rows: Rows, checked: Checked, copies: Sequence[Outputs], request: Request
) -> Checked | None:
    """Judge each row where it is furthest from the case's own result. Return any failure."""
    axes = {at: axis for at, axis in enumerate(rows.outputs) if axis is not None}
    stacks = {at: np.stack([np.moveaxis(x[at], axes[at], 0) for x in copies]) for at in axes}
    distances = np.zeros((len(copies), rows.count))
    for at, stack in stacks.items():
        theirs, ours = map(_values, (stack, np.moveaxis(checked.outputs[at], axes[at], 0)))
        apart = np.nan_to_num(np.abs(theirs - ours), nan=np.inf)
        apart[(theirs == ours) | (np.isnan(theirs) & np.isnan(ours))] = 0
        distances = np.maximum(distances, apart.reshape(*distances.shape, -1).max(-1, initial=0))
    furthest = distances.argmax(0), np.arange(rows.count)
    outputs = tuple(
        x if axis is None else np.ascontiguousarray(np.moveaxis(stacks[at][furthest], 0, axis))
        for at, (x, axis) in enumerate(zip(checked.outputs, rows.outputs, strict=True))
    )
    verdict = judging.judge(case, Trial(case.program, checked.inputs, outputs), request.profile)
    if not verdict.mismatches:
        return None
    result = judging.verdict_result(case, verdict, checked.result.evidence, request)
    result.digest = results_digest(outputs)
    recorded = record_outputs(case, checked.inputs, outputs)
    return Checked(result, recorded, checked.inputs, outputs, verdict)


def _values(x: Array) -> Array:
    return decode(x) if is_float(x.dtype) else x.astype(np.float64)
