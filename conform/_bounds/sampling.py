"""Sampled rounding: how far legal results stray, where worst-case bounds have grown useless.

The graph runs once in float64. Beside it go runs in which each step's result is moved at random
within the error that its rule allows. Their root mean square distance from the first is the spread.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from conform._bounds.evaluate import ACCUMULATING, apply_rule, walk, with_leeway
from conform._bounds.functions import IN_FLOAT64
from conform._bounds.movement import MOVE_FUNCTIONS
from conform._bounds.step import RULES, Step
from conform._bounds.value import Value
from conform.bounds import rounded
from conform.formats import Array, Format
from conform.graph import Graph
from conform.graph.primitives import FUNCTIONS, ROUNDINGS
from conform.profile import Profile

RUNS = 8
# A legal error is a sum of many small ones, so over a spread from n runs it follows Student's t
# with n degrees of freedom. A result is wrong only if it is 8 spreads off with 8, 16, 24 and 32
# runs. That has a chance of 4e-9 if a kernel errs as much as the runs do. One that makes every
# rounding errs 0.74 times as much, since few values lie just above a power of two: 3e-12.
SPREADS = 8
BATCHES = 4
# A decision may fall the other way in none of the runs. Each run gets this many spreads' share of
# the jump, so that a sum over several such decisions is covered too.
_JUMP = 3
# If open decisions can move more than this share of a tensor, they are ties, which may all fall
# the same way. A bias then says nothing.
_TIED = 0.1

_PLAIN: dict[str, Callable[..., Any]] = {
    **{name: getattr(np, name) for name in ("add", "subtract", "multiply", "divide", "matmul")},
    **{name: getattr(np, name) for name in ("negative", "abs", "maximum", "minimum", "cumsum")},
    **{
        name: lambda x, axes, name=name: getattr(np, name)(x, axes)
        for name in ("sum", "mean", "max", "min")
    },
    **IN_FLOAT64,
    **MOVE_FUNCTIONS,
    "cast": lambda x, dtype: x,
    "select": np.where,
    "concatenate": lambda *parts, axis: np.concatenate(parts, axis),
}
# The slope of these may be far steeper a few spreads away than where the runs are.
_CURVED = (*FUNCTIONS, "pow", "abs", "maximum", "minimum", "max", "min", "cummax", "sort")
_JUMPING = (*ROUNDINGS, "bitcast", "fmod", "copysign", "atan2")


class Estimate(NamedTuple):
    """A legal result is very likely within `reach` of `exact`. NaN stands for no estimate."""

    exact: Array
    reach: Array
    # The same for the bias of all the results that have an estimate.
    bias_reach: float


def measure_bias(errors: Array, exact: Array, where: Array) -> float:
    """Return by what share results with these errors are too large in size, on average."""
    size = np.sum(np.abs(exact), where=where)
    return float(np.sum(errors * np.sign(exact), where=where) / size) if size else 0.0


@dataclass(frozen=True, eq=False)
class _Sample:
    """A node's exact result, and its result in each run; no runs if it has no error yet.

    The first run has no random error, and really makes every rounding to 16 bits or fewer. It
    shows the errors that do not average out, as when a small term is lost from each of many sums.
    """

    value: Value
    runs: Sequence[Array] = ()
    has_ties: bool = False  # in this node, or in one that it depends on

    @cached_property
    def exact(self) -> Array:
        return _middle(self.value)

    def run(self, index: int) -> Array:
        return self.runs[index] if self.runs else self.exact

    def distance(self, index: int) -> Array:
        apart = np.asarray(self.run(index) - self.exact)
        return apart if self.value.finite else np.where(self.run(index) == self.exact, 0, apart)

    @cached_property
    def variance(self) -> Any:
        return sum(np.square(self.distance(index)) for index in range(1, RUNS + 1)) / RUNS

    def reach(self, variance: Any) -> Array:
        return np.asarray(SPREADS * np.sqrt(variance) + 2 * np.abs(self.distance(0)))

    def likely(self, fmt: Format | None) -> Value:
        """The interval that a kernel's value very likely lies in. Integers have no format."""
        if not self.runs:
            return self.value
        reach = self.reach(self.variance)
        lost = ~np.isfinite(reach) & ~self.value.is_nan
        value = self.value.widen(np.where(lost, 0, reach))
        if fmt is None:
            value = replace(value, low=np.ceil(value.low), high=np.floor(value.high))
        return value.unknown_where(lost)


def estimates(graph: Graph, inputs: Sequence[Array], profile: Profile) -> Iterator[list[Estimate]]:
    """Yield an estimate of each output, and then ones from more and more runs.

    The runs are seeded, so the same graph and inputs always give the same estimates.
    """
    totals: list[Any] = [0.0] * len(graph.outputs)
    reaches, bias_totals, bias_reaches = list(totals), list(totals), list(totals)
    for batch in count(1):
        with np.errstate(all="ignore"):
            samples = _run_graph(graph, inputs, profile, np.random.default_rng(batch))
            for at, sample in enumerate(samples):
                totals[at] = totals[at] + sample.variance
                reaches[at] = np.maximum(reaches[at], sample.reach(totals[at] / batch))
                known, errors = (
                    np.isfinite(reaches[at] + sample.exact),
                    map(sample.distance, range(RUNS + 1)),
                )
                real, *biases = (measure_bias(x, sample.exact, known) for x in errors)
                bias_totals[at] += np.mean(np.square(biases))
                reach = SPREADS * np.sqrt(bias_totals[at] / batch) + 2 * abs(real)
                bias_reaches[at] = max(bias_reaches[at], np.inf if sample.has_ties else reach)
        yield list(map(Estimate, (x.exact for x in samples), reaches, bias_reaches))


def _run_graph(
    graph: Graph, inputs: Sequence[Array], profile: Profile, rng: np.random.Generator
) -> list[_Sample]:
    def run(at: int, step: Step, operands: list[_Sample]) -> _Sample:
        value = apply_rule(step, [x.value for x in operands], inputs, at)
        sample = _run_step(step, value, operands, rng)
        return replace(sample, has_ties=True) if any(x.has_ties for x in operands) else sample

    return walk(graph, profile, run)


def _run_step(
    step: Step, value: Value, operands: Sequence[_Sample], rng: np.random.Generator
) -> _Sample:
    """`value` is what the step's rule gives for the exact operands."""
    node, moved = step.node, any(x.runs for x in operands)
    loose = with_leeway(value, node.leeway)
    sums = node.primitive in ("add", "subtract")  # whose terms may be grouped in another way
    legal = loose.with_rounding_merged.before_last_rounding if sums else loose.maybe_rounded
    sample = _Sample(_without_error(loose, legal))
    if not moved and legal.is_point:
        return sample
    jumps = _jumps(step)
    # Indices and conditions choose among the other operands.
    chooses = [fmt is None and node.primitive != "cast" for fmt in step.operand_formats]
    sure = [_Sample(x.value) if choice else x for x, choice in zip(operands, chooses, strict=True)]
    if moved and not jumps:
        runs = [_compute(step, [x.run(index) for x in sure]) for index in range(RUNS + 1)]
        if not sample.value.finite:
            runs = [np.where(np.isfinite(sample.exact), run, sample.exact) for run in runs]
    else:
        runs = [sample.exact] * (RUNS + 1)
    if not legal.is_point:
        runs = _add_error(step, value, legal, sample.exact, runs, rng)
    if node.primitive == "divide" and operands[1].runs:
        divisor = operands[1].likely(step.format)
        steep = ~(divisor.high - divisor.low <= np.abs(operands[1].exact))
        runs = [np.where(steep, np.nan, run) for run in runs] if steep.any() else runs
    sample = replace(sample, runs=runs)
    squares = node.primitive == "multiply" and operands[0] is operands[1]
    if moved and (jumps or squares or node.primitive in _CURVED):
        likely = [x.likely(fmt) for x, fmt in zip(operands, step.operand_formats, strict=True)]
        sample = _cover_range(step, sample, likely, _JUMP if jumps else 1, rng)
    elif any(x.runs and choice for x, choice in zip(operands, chooses, strict=True)):
        pairs = zip(operands, chooses, strict=True)
        likely = [x.likely(None) if choice else x.value for x, choice in pairs]
        covered = _cover_range(step, sample, likely, _JUMP, rng)
        jumped = np.nansum(np.abs(covered.run(1) - sample.run(1))) * SPREADS / _JUMP
        sample = replace(covered, has_ties=bool(jumped > _TIED * np.nansum(np.abs(sample.exact))))
    return sample if step.format or np.any(sample.variance != 0) else _Sample(sample.value)


def _middle(value: Value) -> Array:
    """NaN where the value may be anything."""
    return value.low if value.is_point else np.asarray(value.low * 0.5 + value.high * 0.5)


def _without_error(value: Value, legal: Value) -> Value:
    middle = _middle(value)
    point = Value(middle, middle, value.quantum, finite=value.finite)
    return point if legal.finite else replace(point, finite=False).unknown_where(legal.is_unknown)


def _jumps(step: Step) -> bool:
    """Whether a small change of an operand can change the result by much."""
    node, fmt = step.node, step.format
    rounds = fmt is None or fmt.bits <= 8 or node.leeway.must_round is not None
    return rounds or node.primitive in _JUMPING


def _compute(step: Step, operands: Sequence[Array]) -> Array:
    if function := _PLAIN.get(step.node.primitive):
        return np.asarray(function(*operands, **step.node.attrs))
    points = (Value(x, x, finite=bool(np.isfinite(x).all())) for x in operands)
    return _middle(RULES[step.node.primitive](step, *points, **step.node.attrs))


def _radius(value: Value, exact: Array) -> Array:
    """The farthest legal distance from `exact`, with its sign."""
    radius = np.maximum(value.high - exact, exact - value.low)
    return np.asarray(np.copysign(radius if value.finite else np.fmax(radius, 0), exact))


def _add_error(
    step: Step,
    value: Value,
    legal: Value,
    exact: Array,
    runs: Sequence[Array],
    rng: np.random.Generator,
) -> list[Array]:
    """A rounding error is a sawtooth function of the value, so close values err alike.

    Each run has its own sawtooth. The errors of a sum, of a wide function and of underflow may
    also lean one way in every element, as when a matrix unit truncates.
    """
    formats: list[Format] = [*step.node.leeway.may_round, *filter(None, [value.rounding])]
    bits = min((fmt.mantissa_bits for fmt in formats), default=23)
    radius = _radius(legal, exact)
    leans = step.node.primitive in ACCUMULATING or (step.format and step.format.bits >= 32)
    lean: Any = (
        _radius(value.before_last_rounding, exact)
        if leans and not value.before_last_rounding.is_point
        else None
    )
    if (coarse := 16 * np.abs(radius) > np.abs(exact)).any():
        lean = np.where(coarse, radius, 0 if lean is None else lean)
    first = runs[0]
    for fmt in formats:
        first = rounded(first, fmt) if fmt.bits < 32 else first
    results, radius = [first], radius * 2.0**-63
    for run, (period, phase, share) in zip(runs[1:], rng.uniform(-1, 1, (RUNS, 3)), strict=True):
        # The product wraps around once for every step of the format.
        turns = 2 * int((1.5 + period / 3) * 2 ** min(11 + bits, 60))
        teeth = np.asarray(run.view(np.int64) * turns)
        teeth += int(phase * 2.0**63)
        error = teeth * radius
        error += run
        results.append(np.asarray(error if lean is None else error + share * lean))
    return results


def _cover_range(
    step: Step, sample: _Sample, likely: Sequence[Value], share: int, rng: np.random.Generator
) -> _Sample:
    """Add noise until the result's reach holds the step's result for all likely operands."""
    node = step.node
    value = RULES[node.primitive](step, *likely, **node.attrs)
    value = with_leeway(value, node.leeway).maybe_rounded
    wanted = _radius(value, sample.exact) * (share / SPREADS)
    lacking = np.sqrt(np.maximum(np.square(wanted) - sample.variance, 0))
    if not sample.value.finite:
        lacking = np.where(np.isinf(sample.exact) & (value.low == value.high), 0, lacking)
    if not lacking.any():
        return sample
    signs = rng.integers(0, 1 << RUNS, lacking.shape, np.uint8)
    runs = [
        np.asarray(run + np.where(signs & (1 << index), lacking, -lacking))
        for index, run in enumerate(sample.runs[1:])
    ]
    return _Sample(sample.value, [sample.runs[0], *runs])
