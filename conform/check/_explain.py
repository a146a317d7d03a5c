"""Finds the step of a reference behind a failure, or behind bounds that say nothing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from operator import itemgetter

import numpy as np

from conform._bounds.blocks import as_index
from conform._bounds.editor import Editor
from conform._bounds.evaluate import bounds_in_blocks
from conform._bounds.narrowing import NarrowStep, step_name, suspects
from conform.bounds import Bounds, rounded
from conform.check._call import EXAMPLES
from conform.check._reference import Reference
from conform.check._trials import Judges, KernelTrial
from conform.formats import Array, format_of, is_float
from conform.graph import Graph
from conform.inputs import KERNEL_SETS
from conform.judge import says_something, wrong_elements
from conform.oracle import decode

# Trying a suspect evaluates the graph. The search is left out if it would take more elements.
_MAX_WORK = 1 << 31
# More steps than this fit only if the results say little about which it is.
_MAX_SUSPECTS = 2
_ORDINARY_SETS = (EXAMPLES, "normal", "integers", "few-terms", "sparse", "positive")
# Few terms count in the sums of these, so the bounds stay tight with a narrow accumulator.
_SHORT_SUM_SETS = ("few-terms", "balanced", "sparse", "outlier")
# A worst-case bound of a few roundings is up to this many times their typical error.
_WIDTH_PER_ERROR = 4
# A step that fits the whole failure is tried on this many parts of a large graph for other inputs.
_PARTS_TO_CONFIRM = 2


def narrow_steps(
    reference: Reference,
    failure: KernelTrial,
    run: Callable[[Sequence[str]], Iterable[KernelTrial]],
    judges: Judges,
) -> list[NarrowStep]:
    """The steps, any one of which would make every result legal if it were narrower.

    `run` tries the kernel on more input sets, which rule steps out.
    """
    if reference.graph is None:
        return []
    groups = list(suspects(reference.graph))
    if sum(map(len, groups)) * sum(x.type.size for x in reference.graph.nodes) > _MAX_WORK:
        return []

    def fitting(
        steps: Iterable[NarrowStep], trial: KernelTrial, parts: int | None = _PARTS_TO_CONFIRM
    ) -> dict[NarrowStep, float]:
        jobs = {step: judges.start(_width, reference, step, trial, parts) for step in steps}
        return {step: x for step, job in jobs.items() if (x := job.result()) is not None}

    short_sums = cache(lambda: list(run(_SHORT_SUM_SETS)))
    error = judges.start(_typical_error, failure).result()
    for group in groups if error > 0 else ():
        # A fault that takes hard inputs to show is no mere loss of precision.
        steps = [x for x in group if x.how == "rounded" or failure.name in _ORDINARY_SETS]
        if not (steps := list(fitting(steps, failure, None))):
            continue
        # A narrow sum does no harm where it is exact, as a wrong divisor does. A product with
        # constant weights may never be exact.
        if all(trial.verdict.mismatches for trial in short_sums()):
            steps = [step for step in steps if step.how != "kept" or step.is_contraction]
        # Bounds that would admit such errors on any inputs are no evidence.
        shown = {step for step in steps if step.how == "rounded"}
        for trial in short_sums():
            steps = list(widths := fitting(steps, trial))
            shown |= {step for step in steps if widths[step] <= _WIDTH_PER_ERROR * error}
        steps = [step for step in steps if step in shown]
        for trial in run([x for x in KERNEL_SETS if x not in _SHORT_SUM_SETS]) if steps else ():
            if not (steps := list(fitting(steps, trial))):
                break
        # Of the formats that fit one step, the first is the most precise.
        if found := {step.position: step for step in reversed(steps)}:
            return [found[at] for at in sorted(found)] if len(found) <= _MAX_SUSPECTS else []
    return []


def _is_truncated(bounds: Bounds, got: Array) -> bool:
    """Whether every result would be legal if the last rounding were toward zero."""
    if not is_float(got.dtype):
        return False
    values, fmt = decode(got), format_of(got.dtype)
    low, high = (rounded(end, fmt, np.trunc) for end in (bounds.low, bounds.high))
    return not ((values < low) | (values > high)).any()


def _typical_error(failure: KernelTrial) -> float:
    """Relative to the results. -1 if they are truncated, or most wrong ones are NaN or Inf."""
    if all(map(_is_truncated, failure.bounds, failure.outputs)):
        return -1.0
    pairs = zip(failure.bounds, failure.outputs, failure.verdict.wrong, strict=True)
    errors = np.concatenate([np.abs(decode(got[m]) / x.exact[m] - 1) for x, got, m in pairs])
    finite = errors[np.isfinite(errors)]
    if 2 * finite.size <= errors.size:
        return -1.0
    # An error below the output's spacing moves that share of the results, each by a whole step.
    return float(np.median(finite)) * errors.size / failure.verdict.checked


def _width(
    reference: Reference, step: NarrowStep, trial: KernelTrial, parts: int | None
) -> float | None:
    """The lower quartile of the bounds' relative widths with that step.

    None if a result lies outside them, in so many parts of the graph.
    """
    assert reference.graph
    inputs, editor = reference.arrays(trial.inputs), Editor(reference.graph)
    step.apply(editor)
    widths = list[float]()
    pieces = bounds_in_blocks(editor.finish(), inputs, reference.profile)
    for at, (block, piece) in enumerate(islice(pieces, parts)):
        places = zip(block.covered, map(as_index, block.output_windows), piece, strict=True)
        for output, index, bounds in places:
            if wrong_elements(bounds, trial.outputs[output][index], reference.profile).any():
                return None
            if at == 0:
                widths.append(_relative_width(bounds, trial.bounds[output].map(itemgetter(index))))
    return max(widths, default=np.inf)


def _relative_width(narrower: Bounds, own: Bounds) -> float:
    judged = own.informative & np.isfinite(own.exact)
    widths = (narrower.high - narrower.low)[judged] / np.abs(2 * own.exact[judged])
    return float(np.quantile(np.fmin(widths, 1e300), 0.25)) if widths.size else np.inf


def where_bounds_fail(reference: Reference, inputs: Mapping[int, Array], output: int) -> str:
    """The first step on the way to an output whose bounds say nothing."""
    if reference.graph is None:
        return f"the rule of {reference.program}"
    graph = Graph(reference.graph.nodes, (reference.graph.outputs[output],)).pruned()
    steps: Sequence[int] = [
        at
        for at, node in enumerate(graph.nodes)
        if node.operands and (is_float(node.type.dtype) or at in graph.outputs)
    ] or graph.outputs
    every = replace(reference, graph=Graph(graph.nodes, tuple(steps))).bounds(inputs, ())
    empty = (at for at, x in zip(steps, every, strict=True) if not says_something(x).any())
    return step_name(graph.nodes[next(empty, steps[-1])])
