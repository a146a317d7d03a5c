"""The rule for any program that has a graph: every element against its traced bounds."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec
import numpy as np

from conform._bounds.legal import admits_all, is_informative, overflow_policies, wrong_elements
from conform.bounds import Bounds
from conform.case import Rule, Trial
from conform.diagnosis import KINDS, diagnose
from conform.formats import Array
from conform.graph import Graph
from conform.op import RECORDS
from conform.oracle import decode, nearest
from conform.profile import Profile
from conform.program import Program
from conform.verdict import Verdict

if TYPE_CHECKING:
    from conform._bounds.fit import Fit, Problem

__all__ = [
    "BoundsRule",
    "FusedRule",
    "bounds_of",
    "find_cause",
    "find_fit",
    "is_informative",
    "judge_fit",
    "judge_graph",
    "judge_outputs",
    "legal_range",
    "overflow_policies",
    "wrong_elements",
]

# A wrong model can fit fewer wrong elements than this by chance.
_MIN_WRONG_FOR_A_CAUSE = 4
# The most memory measured, for each element of a graph's largest node.
_BYTES_PER_ELEMENT = 140
# Planning the memory of a smaller program is not worth a trace.
_MAX_UNTRACED_BYTES = 1 << 18


@dataclass(frozen=True)
class BoundsRule(Rule):
    name = "bounds"
    resolution: ClassVar[float] = 1.0  # as for `judge_graph`

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        return tuple(
            map(self.refine, bounds_of(trial.program.reference_graph, trial.inputs, profile))
        )

    def refine(self, bounds: Bounds) -> Bounds:
        """Return an output's bounds with what the rule knows beyond the graph."""
        return bounds

    def working_bytes(self, program: Program) -> int:
        """The values between inputs and outputs may be far larger than either."""
        plain = super().working_bytes(program)
        if program.nbytes > _MAX_UNTRACED_BYTES:
            with suppress(Exception):  # the case itself reports a reference that fails
                return plain + _BYTES_PER_ELEMENT * max(x.type.size for x in program.graph.nodes)
        return plain

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        graph, inputs, outputs = trial.program.reference_graph, trial.inputs, trial.outputs
        verdict = judge_graph(
            graph, inputs, outputs, profile, refine=self.refine, resolution=self.resolution
        )
        # A loss is one number, so it is all the evidence that there can be.
        is_loss = "reduction" in trial.program.attrs and not outputs[0].ndim
        if verdict.mismatches >= (1 if is_loss else _MIN_WRONG_FOR_A_CAUSE):
            models = RECORDS[trial.program.op].wrong_models
            fitting = [cause for cause, model in models.items() if _fits(model, trial, profile)]
            if len(fitting) == 1:
                verdict.name_cause(fitting[0], f"the results fit the fault {fitting[0]}")
            find_cause(verdict, graph, inputs, outputs, profile, trial.program.is_backward)
        return verdict


class FusedRule(BoundsRule):
    """Over several fused steps, bounds wider than this share of a result could hide a fault."""

    name = "fused-bounds"
    resolution = 2.0**-10


def find_cause(
    failure: Verdict,
    graph: Graph,
    inputs: Sequence[Array],
    outputs: Sequence[Array],
    profile: Profile,
    backward: bool = False,
) -> None:
    """Name the cause of a failure that has only a symptom, if a wrong model of the graph fits.

    It tries the faults of a sum of products, and then each step in a narrower format. In a
    `backward` pass it then tries all the sums together.
    """
    # These are not needed to list or plan cases.
    from conform.diagnosis.narrow_step import find_narrow_step, find_narrow_sums
    from conform.diagnosis.products import find_product_cause

    if failure.cause in (*KINDS, "unknown") and not failure.estimated:
        cause = find_product_cause(graph, inputs, outputs[0], profile)
        cause = cause or find_narrow_step(graph, inputs, outputs, failure, profile)
        if backward:
            cause = cause or find_narrow_sums(graph, inputs, outputs, failure, profile)
        if cause:
            failure.name_cause(*cause)


def judge_graph(
    graph: Graph,
    inputs: Sequence[Array],
    outputs: Sequence[Array],
    profile: Profile,
    *,
    extra_allowances: Sequence[str] = (),
    assumed: Sequence[str] = (),
    refine: Callable[[Bounds], Bounds] = lambda bounds: bounds,
    resolution: float = 1.0,
) -> Verdict:
    """Judge outputs by a graph: by its plain bounds, and if those refuse them, with allowances.

    Where bounds admit the outputs but say nothing, sampled rounding judges, if the profile has it.

    Args:
        graph: The reference.
        inputs: One array for each of its inputs.
        outputs: What a stack computed, in the graph's output types.
        profile: What is legal.
        extra_allowances: Legal as well, such as "tf32-products" for a program that turns it on.
        assumed: Allowances to start with, such as those that an earlier block needed.
        refine: Changes each output's bounds, for a rule that knows more than the graph.
        resolution: Rounding is sampled where bounds are wider than this share of a result.

    Returns:
        A verdict whose `allowances` are those that were needed or assumed. It is `estimated` if
        rounding was sampled. `checked` is 0 if nothing could be judged, and that is no pass.

    Raises:
        UsageError: An allowance is unknown, or the profile has no limit for a function.
    """
    # These are not needed to list or plan cases.
    from conform._bounds.fit import Problem
    from conform.diagnosis.products import judge_final_product, note_transform

    profile = msgspec.structs.replace(profile, allowances=(*profile.allowances, *extra_allowances))
    if verdict := judge_final_product(graph, inputs, outputs[0], profile):
        return verdict
    problem = Problem(graph, inputs, outputs, profile, resolution, refine)
    verdict = judge_fit(find_fit(problem, tuple(assumed)), outputs)
    note_transform(verdict, problem)
    return verdict


def find_fit(problem: "Problem", assumed: tuple[str, ...] = ()) -> "Fit":
    """Return the bounds behind the verdict of `judge_graph`, for a caller that needs them."""
    from conform.diagnosis.products import doubt_transform, judge_final_product

    fit = doubt_transform(problem, problem.fit(assumed), assumed)
    if fit.allowances and not fit.mismatches:
        own = judge_final_product(
            problem.graph, problem.inputs, problem.outputs[0], problem.profile
        )
        return problem.attempt(()) if own and own.mismatches else fit
    return fit


def judge_fit(fit: "Fit", outputs: Sequence[Array]) -> Verdict:
    """Return the verdict on the outputs for which this fit was found."""
    verdict = _describe(fit.bounds, outputs, fit.wrong)
    verdict.allowances, verdict.estimated = fit.allowances, fit.estimated
    if verdict.mismatches and fit.estimated:
        verdict.diagnosis += ", as estimated by sampled rounding"
    if verdict.mismatches and fit.bias:
        bias, limit = fit.bias
        size = f"{abs(bias):.2%} too {'large' if bias > 0 else 'small'}"
        text = f"on average the results are {size}, and roundings explain only {limit:.2%}"
        verdict.name_cause("bias", text)
    return verdict


def bounds_of(graph: Graph, inputs: Sequence[Array], profile: Profile) -> tuple[Bounds, ...]:
    """The legal results of each output of a graph."""
    from conform._bounds.evaluate import graph_bounds  # not needed to list or plan cases

    return graph_bounds(graph, inputs, profile)


def judge_outputs(bounds: Sequence[Bounds], outputs: Sequence[Array], profile: Profile) -> Verdict:
    """The verdict on all the outputs. It describes the one with the most harm."""
    masks = [wrong_elements(*pair, profile) for pair in zip(bounds, outputs, strict=True)]
    return _describe(bounds, outputs, masks)


@np.errstate(all="ignore")
def _describe(
    bounds: Sequence[Bounds], outputs: Sequence[Array], masks: Sequence[Array]
) -> Verdict:
    checked = sum(
        np.count_nonzero(is_informative(x) | m) for x, m in zip(bounds, masks, strict=True)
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
    return admits_all(bounds, trial.outputs, profile) and all(
        2 * is_informative(x).sum() >= x.exact.size for x in bounds
    )
