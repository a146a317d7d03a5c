"""The rule for any program that has a graph: every element against its traced bounds."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

import numpy as np

from conform.bounds import Bounds
from conform.case import Rule, Trial
from conform.diagnosis import diagnose, nearest
from conform.formats import Array, DType, format_of, is_float
from conform.graph import Graph
from conform.op import RECORDS
from conform.oracle import Overflow, decode
from conform.profile import Profile
from conform.program import Program
from conform.verdict import Verdict

# A wrong model can fit fewer wrong elements than this by chance.
_MIN_WRONG_FOR_A_CAUSE = 4
_RUN_ELEMENTS = 1 << 16
# The most memory measured, for each element of a graph's largest node.
_BYTES_PER_ELEMENT = 140
# Planning the memory of a smaller program is not worth a trace.
_MAX_UNTRACED_BYTES = 1 << 18


@dataclass(frozen=True)
class BoundsRule(Rule):
    name = "bounds"

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        return bounds_of(trial.program.graph, trial.inputs, profile)

    def working_bytes(self, program: Program) -> int:
        """The values between inputs and outputs may be far larger than either."""
        plain = super().working_bytes(program)
        if program.nbytes > _MAX_UNTRACED_BYTES:
            with suppress(Exception):  # the case itself reports a reference that fails
                return plain + _BYTES_PER_ELEMENT * max(x.type.size for x in program.graph.nodes)
        return plain

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        verdict = judge_outputs(self.bounds(trial, profile), trial.outputs, profile)
        if verdict.mismatches >= _MIN_WRONG_FOR_A_CAUSE:
            models = RECORDS[trial.program.op].wrong_models
            fitting = [cause for cause, model in models.items() if _fits(model, trial, profile)]
            if len(fitting) == 1:
                verdict.cause = fitting[0]
                verdict.diagnosis = f"the results fit the fault {fitting[0]}; {verdict.diagnosis}"
        return verdict


def bounds_of(graph: Graph, inputs: Sequence[Array], profile: Profile) -> tuple[Bounds, ...]:
    """The legal results of each output of a graph."""
    from conform._bounds.evaluate import graph_bounds  # not needed to list or plan cases

    return graph_bounds(graph, inputs, profile)


def overflow_policies(dtype: DType, profile: Profile) -> Sequence[Overflow]:
    """The ways in which an output may overflow. One of them must hold for all of it."""
    if not is_float(dtype) or format_of(dtype).bits > 8:
        return ("non-saturating",)
    return profile.plain_overflow if format_of(dtype).is_fp8 else ("saturating",)


@np.errstate(all="ignore")
def wrong_elements(bounds: Bounds, got: Array, profile: Profile) -> Array:
    """Under the overflow policy that admits the most."""
    policies = overflow_policies(got.dtype, profile)
    return np.asarray(~max((_admitted(bounds, got, x) for x in policies), key=np.count_nonzero))


def _admitted(bounds: Bounds, got: Array, policy: Overflow) -> Array:
    """A large output is judged in runs that fit the processor's cache."""
    if got.size <= _RUN_ELEMENTS:
        return bounds.admits(got, policy)
    flat, results = bounds.map(np.ravel), got.ravel()
    runs = (slice(at, at + _RUN_ELEMENTS) for at in range(0, got.size, _RUN_ELEMENTS))
    masks = [flat.map(itemgetter(run)).admits(results[run], policy) for run in runs]
    return np.concatenate(masks).reshape(bounds.exact.shape)


def says_something(bounds: Bounds) -> Array:
    """Where the bounds exclude zero, or leave only one result."""
    return np.asarray(bounds.informative | ~(bounds.low < bounds.high))


@np.errstate(all="ignore")
def judge_outputs(bounds: Sequence[Bounds], outputs: Sequence[Array], profile: Profile) -> Verdict:
    """The verdict on all the outputs. It describes the one with the most harm."""
    masks = [wrong_elements(*pair, profile) for pair in zip(bounds, outputs, strict=True)]
    checked = sum(
        np.count_nonzero(says_something(x) | m) for x, m in zip(bounds, masks, strict=True)
    )
    if not any(mask.any() for mask in masks):
        return Verdict(int(checked))
    verdicts = [
        diagnose(mask, x.exact, got, checked=int(checked), sums=True)
        for x, got, mask in zip(bounds, outputs, masks, strict=True)
    ]
    worst = max(range(len(verdicts)), key=lambda at: verdicts[at].harm)
    verdict, place = verdicts[worst], np.unravel_index(masks[worst].argmax(), masks[worst].shape)
    verdict.diagnosis = (
        f"{f'in output {worst}, ' * (len(outputs) > 1)}{verdict.diagnosis}; "
        f"{list(map(int, place))} is {decode(outputs[worst])[place]:.9g}, "
        f"and {legal_range(bounds[worst], place, outputs[worst])} is legal"
    )
    verdict.mismatches, verdict.wrong = sum(x.mismatches for x in verdicts), tuple(masks)
    verdict.expected = tuple(
        nearest(x.exact, got.dtype) for x, got in zip(bounds, outputs, strict=True)
    )
    return verdict


def legal_range(bounds: Bounds, place: tuple[Any, ...], got: Array) -> str:
    low, high = decode(nearest(np.array([bounds.low[place], bounds.high[place]]), got.dtype))
    return f"{low:.9g} to {high:.9g}" if low < high else f"only {low:.9g}"


def _fits(model: Callable[..., Any], trial: Trial, profile: Profile) -> bool:
    """The model's bounds must admit every result, and say something of most."""
    bounds = bounds_of(trial.program.traced(model), trial.inputs, profile)
    return all(
        not wrong_elements(x, got, profile).any() and 2 * says_something(x).sum() >= got.size
        for x, got in zip(bounds, trial.outputs, strict=True)
    )
