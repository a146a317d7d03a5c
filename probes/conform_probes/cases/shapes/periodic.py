"""Large `linear`, `block_scaled_matmul` and `grouped_matmul` programs, judged by one corner.

Rows repeat along M, and weights along N, so the legal results repeat too. Bounds are traced only
for one period, and every element is checked against them. The failure signatures of edition 2
depend on that. New cases use a `Pattern`, which brings no large tensor to the host.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from conform import Array, Profile, Program, TensorType, Trial, Verdict
from conform._bounds.products.pools import repeated, repeats
from conform.bounds import Bounds
from conform.formats import codes_of, is_float
from conform.inputs import program_inputs
from conform.judge import BoundsRule, is_informative, judge_outputs
from conform_probes.cases.shapes.patterns import choose_periods

# The axes along which each result depends on one index only. A row's group depends on its place.
PERIODIC_AXES = {"linear": "MN", "block_scaled_matmul": "MN", "grouped_matmul": "N"}
# About so many terms have an exact sum in the short accumulators of FP8 products.
_NARROW_TERMS = 500


def periodic_inputs(program: Program, rng: np.random.Generator) -> list[Array]:
    """Small integers. Narrow weights are mostly zero, at places that differ from row to row."""
    corners = program_inputs(_one_period(program), "integers", rng)
    weights = corners[1]
    if is_float(weights.dtype) and weights.itemsize == 1:
        codes_of(weights)[rng.random(weights.shape) * weights.shape[-1] > _NARROW_TERMS] = 0
    return [repeated(x, full.shape) for x, full in zip(corners, program.inputs, strict=True)]


@dataclass(frozen=True)
class PeriodicRule(BoundsRule):
    """The same verdict as the plain rule gives, at about one pass over the tensors."""

    name = "periodic-bounds"

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        if not (corner := _corner(trial)):
            return super().bounds(trial, profile)
        (bounds,), (output,) = super().bounds(corner, profile), trial.outputs
        return (bounds.map(partial(repeated, shape=output.shape)),)

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        if not (corner := _corner(trial)):
            return super().judge(trial, profile)
        (bounds,), (output,) = super().bounds(corner, profile), trial.outputs
        corner_fails = judge_outputs([bounds], corner.outputs, profile).mismatches
        if not corner_fails and repeats(output, corner.outputs[0].shape):
            return Verdict(int(np.count_nonzero(repeated(is_informative(bounds), output.shape))))
        verdict = judge_outputs(self.bounds(trial, profile), trial.outputs, profile)
        if corner_fails:
            of_corner = BoundsRule().judge(corner, profile)
            if not of_corner.mismatches:  # with an allowance
                return super().judge(trial, profile)
            if repeats(output, corner.outputs[0].shape):
                verdict.cause = of_corner.cause
        return verdict

    def working_bytes(self, program: Program) -> int:
        tiled = 2 * program.nbytes + 80 * program.outputs[0].size
        return super().working_bytes(_one_period(program)) + tiled


def _one_period(program: Program) -> Program:
    """The same op, with the periodic axes cut to one period."""
    if program.op not in PERIODIC_AXES:
        return program
    periods = choose_periods(program, "MN")
    return program.resized(
        **{name: min(program.sizes[name], periods[name]) for name in PERIODIC_AXES[program.op]}
    )


def _corner(trial: Trial) -> Trial | None:
    """The trial's first period; None unless its inputs repeat that."""
    if trial.program.op not in PERIODIC_AXES or not trial.outputs[0].size:
        return None
    small = _one_period(trial.program)
    if not all(repeats(x, part.shape) for x, part in zip(trial.inputs, small.inputs, strict=True)):
        return None
    inputs, outputs = (
        tuple(map(_first, arrays, types))
        for arrays, types in ((trial.inputs, small.inputs), (trial.outputs, small.outputs))
    )
    return Trial(small, inputs, outputs)


def _first(array: Array, part: TensorType) -> Array:
    return np.asarray(array[tuple(map(slice, part.shape))])
