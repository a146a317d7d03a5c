"""Names the step of a graph that a stack keeps narrower, from one set of results."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from conform._bounds.editor import Editor
from conform._bounds.evaluate import graph_bounds
from conform._bounds.legal import admits_all
from conform._bounds.narrowing import NarrowStep, declarable, suspects
from conform.diagnosis.sample import Cause
from conform.errors import UsageError
from conform.formats import Array, format_of
from conform.graph import Graph
from conform.oracle import decode
from conform.profile import Profile
from conform.verdict import Verdict

# Trying a suspect evaluates the graph. The search is left out if it would take more elements.
_MAX_WORK = 1 << 24
# With fewer distinct wrong results, or more steps that fit, the results do not tell.
_MIN_WRONG, _MAX_SUSPECTS = 16, 2
# A narrow step seldom costs more than this share of a result, and the search is slow.
_MAX_ERROR = 1 / 16


@np.errstate(all="ignore")
def find_narrow_step(
    graph: Graph,
    inputs: Sequence[Array],
    outputs: Sequence[Array],
    failure: Verdict,
    profile: Profile,
) -> Cause | None:
    """Return the cause `narrow-step` if one narrower step makes every result legal.

    It tries only roundings that are made exactly. An interval around a step, as for a narrow
    accumulator, admits any small fault, and it takes more input sets to tell them apart.
    """
    # A built-in reference has no line in the user's code.
    graph = Graph(tuple(replace(node, line=0) for node in graph.nodes), graph.outputs)
    steps = [step for group in suspects(graph) for step in group if step.how == "rounded"]
    work = len(steps) * sum(node.type.size for node in graph.nodes)
    if work > _MAX_WORK or (error := _measure_small_error(outputs, failure)) is None:
        return None

    def fits(step: NarrowStep) -> bool:
        step.apply(editor := Editor(graph))
        try:
            bounds = graph_bounds(editor.finish(), inputs, profile)
        except UsageError:  # the profile has no limit for one of the graph's functions
            return False
        if not admits_all(bounds, outputs, profile):
            return False
        width = np.median(_at_errors([x.high - x.low for x in bounds], failure))
        return bool(width <= error)

    # Of the formats that fit one step, the first is the most precise.
    found = {step.position: step for step in reversed(list(filter(fits, steps)))}
    text = ", or ".join(dict.fromkeys(str(found[at]) for at in sorted(found)))
    return ("narrow-step", text) if 0 < len(found) <= _MAX_SUSPECTS else None


@np.errstate(all="ignore")
def find_narrow_sums(
    graph: Graph,
    inputs: Sequence[Array],
    outputs: Sequence[Array],
    failure: Verdict,
    profile: Profile,
) -> Cause | None:
    """Return the cause `narrow-sums` if 16-bit outputs are legal with sums kept in their dtype.

    A backward pass has several sums, which a kernel often adds straight into its outputs.
    """
    if outputs[0].itemsize != 2 or _measure_small_error(outputs, failure) is None:
        return None
    fmt, editor = format_of(outputs[0].dtype), Editor(graph)
    for steps in declarable(graph, fmt).values():
        for step in (step for step in steps if step.accumulates):
            step.apply(editor)
    bounds = graph_bounds(editor.finish(), inputs, profile)
    if not admits_all(bounds, outputs, profile):
        return None
    return "narrow-sums", f"the errors are as small as those of sums that are kept in {fmt.short}"


def _measure_small_error(outputs: Sequence[Array], failure: Verdict) -> float | None:
    """Return the median error of the wrong results, if they are many and it is small."""
    if not failure.wrong:
        return None
    got = _at_errors(outputs, failure)
    error = float(np.median(np.abs(got - _at_errors(failure.expected, failure))))
    tells = len(np.unique(got)) >= _MIN_WRONG and error < _MAX_ERROR * np.median(np.abs(got))
    return error if tells else None


def _at_errors(arrays: Sequence[Array], failure: Verdict) -> Array:
    return np.concatenate([decode(x[m]) for x, m in zip(arrays, failure.wrong, strict=True)])
