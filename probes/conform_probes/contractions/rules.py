"""The default rules: every output element against its bounds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

import numpy as np

from conform import Profile, Program, Rule, Trial, Verdict
from conform.bounds import Bounds
from conform.formats import format_of, is_float
from conform.judge import overflow_policies
from conform.oracle import decode
from conform_probes.contractions.attention import Attention
from conform_probes.contractions.attention_causes import attention_causes
from conform_probes.contractions.lowering import IMAGE_AXES, lower
from conform_probes.contractions.problem import Problem
from conform_probes.contractions.sample import Cause, Sample
from conform_probes.contractions.screens import screen_for
from conform_probes.contractions.sum_causes import sum_causes
from conform_probes.contractions.sums import Sums
from conform_probes.contractions.tally import MAX_KEPT, Tally

_P = TypeVar("_P", bound=Problem)
# Causes that the inputs and the results show directly, with no search among models.
_DIRECT = {
    "empty-sum",
    "empty-row",
    "flushed-subnormals",
    "short-fp8-accumulator",
    "wrong-overflow",
}


@dataclass(frozen=True)
class SumRule(Rule):
    """Exact where every order and every legal accumulator agree, and a derived bound elsewhere."""

    name = "sum-of-products"
    ops: ClassVar[tuple[str, ...]] = ("matmul", "scaled_matmul", "mx_matmul", "conv2d")

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        return _judge(trial, profile, lower, sum_causes)

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        return _bounds(trial.program, lower(trial, profile))

    def working_bytes(self, program: Program) -> int:
        elements = sum(tensor.size for tensor in program.inputs)
        if program.op == "conv2d":  # its patches are gathered whole
            w, (y,) = program.inputs[1], program.outputs
            filters = max(y.shape[IMAGE_AXES[program.attrs["layout"]][1]], 1)
            elements += y.size * w.size * program.attrs["groups"] // filters**2
        return 40 * elements + _output_bytes(program)


@dataclass(frozen=True)
class PooledSumRule(SumRule):
    """The same rule, for inputs that come from pools and so are never decoded whole."""

    name = "pooled-sum-of-products"
    ops = ()

    def working_bytes(self, program: Program) -> int:
        return 2 * sum(tensor.nbytes for tensor in program.inputs) + _output_bytes(program)


@dataclass(frozen=True)
class AttentionRule(Rule):
    """The bound for float32 scores and sums, with weights that may be rounded to the input type."""

    name = "attention"
    ops = ("attention",)

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        verdict = _judge(trial, profile, Attention.of, attention_causes)
        if not verdict.mismatches and Attention.of(trial, profile).has_only_masked_specials():
            hidden = not np.isnan(decode(trial.outputs[0])).any()
            verdict.traits["attention/hides-masked-nan"] = hidden
        return verdict

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        return _bounds(trial.program, Attention.of(trial, profile))


def _output_bytes(program: Program) -> int:
    """An output is judged in blocks. A failure keeps two masks and two copies of a small one."""
    (output,) = program.outputs
    kept = 2 * (output.size + output.nbytes) if output.size <= MAX_KEPT else 0
    return kept + 40 * min(output.size, 1 << 22)


def _bounds(program: Program, problem: Problem) -> tuple[Bounds, ...]:
    (output,), (axes, _) = program.outputs, _axes(program)
    if not 0 < output.size <= MAX_KEPT:
        return ()
    shape = [output.shape[axis] for axis in axes]
    bounds = Bounds.joined(list(problem.blocks()))
    if problem.flush and is_float(output.dtype):
        bounds = bounds.or_flushed(format_of(output.dtype))
    return (bounds.map(lambda x: x.reshape(shape).transpose(np.argsort(axes))),)


def _judge(
    trial: Trial,
    profile: Profile,
    make_problem: Callable[[Trial, Profile], _P],
    causes: Callable[[Sample[_P]], Iterable[Cause]],
) -> Verdict:
    (output,) = trial.outputs
    if not output.size:
        return Verdict(checked=0)
    problem = make_problem(trial, profile)
    tallies = [
        Tally(output, *_axes(trial.program), x) for x in overflow_policies(output.dtype, profile)
    ]
    counts = _check_screened(problem, tallies) or _check_all(problem, tallies)
    tally = min(tallies, key=lambda tally: tally.mismatches)
    verdict = tally.verdict(*counts)
    if verdict.mismatches:
        sample = Sample(trial, problem, lambda other: make_problem(other, profile), tally)
        verdict.cause, text = _choose(sample, iter(causes(sample)))
        verdict.diagnosis = f"{text}; {verdict.diagnosis}"
    return verdict


def _choose(sample: Sample[_P], fitting: Iterator[Cause]) -> Cause:
    """The first model that fits. On weak evidence it must be the only cause that does."""
    first = next(fitting, None)
    if not first or not sample.is_weak or first[0] in (*_DIRECT, "unknown"):
        return first or sample.symptom()
    if rival := next((text for cause, text in fitting if cause != first[0]), None):
        return "unknown", f"too few results are wrong to tell: {first[1]}, or {rival}"
    return first


def _check_all(problem: Problem, tallies: Sequence[Tally]) -> tuple[int, int]:
    """Judge every block. The result is the number of pinned elements, and of unjudged ones."""
    start = pinned = unjudged = 0
    for bounds in problem.blocks():
        for tally in tallies:
            tally.check(slice(start, start + bounds.exact.size), bounds, problem.flush)
        start += bounds.exact.size
        pinned += int(np.count_nonzero(bounds.pinned))
        unjudged += int(np.count_nonzero(np.broadcast_to(bounds.unjudged, bounds.exact.shape)))
    return pinned, unjudged


def _check_screened(problem: Problem, tallies: Sequence[Tally]) -> tuple[int, int] | None:
    """The same, for the elements that a screen cannot clear; None if no screen applies."""
    if not isinstance(problem, Sums) or not (screen := screen_for(problem, tallies[0].got.dtype)):
        return None
    for tally in tallies:
        for places, bounds in screen.doubtful(tally.got.reshape(problem.shape), tally.overflow):
            tally.check(places, bounds, problem.flush)
        if not tally.mismatches:
            break
    return screen.pinned, screen.unjudged


def _axes(program: Program) -> tuple[Sequence[int], Sequence[str]]:
    """The order in which the output's axes are judged, and their names."""
    if program.op == "conv2d":
        return IMAGE_AXES[program.attrs["layout"]], ("image", "channel", "row", "column")
    if program.op == "attention":
        return range(4), ("batch", "head", "query", "column")
    rank = len(program.outputs[0].shape)
    return range(rank), ("outer batch",) * (rank - 3) + ("batch", "row", "column")[-rank:]
