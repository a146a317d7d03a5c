"""Wrong models of a reduction. One is named only if it accounts for the wrong results."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from conform import Array, Profile, Program, TensorType, Trial
from conform.bounds import Bounds
from conform.diagnosis import KINDS
from conform.oracle import encode
from conform_probes.contractions import SumRule

# These say nothing, or say something about matrices only.
_NOT_OF_SUMS = {*KINDS, "unknown", "inexact-sums", "operand-transposed"}


def reduction_causes(
    trial: Trial, profile: Profile, bounds_of: Callable[[Trial], Bounds]
) -> Iterator[tuple[str, str]]:
    """Causes, each with a sentence."""
    program, (x,), (output,) = trial.program, trial.inputs, trial.outputs
    shape = program.inputs[0].shape
    axis = program.attrs["axis"] % len(shape)
    for other in range(len(shape)):
        fits = program.op == "softmax" or shape[other] == shape[axis]
        if other != axis and fits and output.size > 3:
            bounds = bounds_of(
                replace(trial, program=replace(program, attrs=program.attrs | {"axis": other}))
            )
            if bounds.admits(output).all():
                yield "wrong-axis", f"axis {other} is reduced, not axis {axis}"
    if program.op == "sum":
        rows = np.moveaxis(x, axis - len(shape), -1).reshape(output.size, shape[axis])
        yield from _as_product(program, rows, output.reshape(-1, 1), profile)


def _as_product(
    program: Program, rows: Array, output: Array, profile: Profile
) -> Iterator[tuple[str, str]]:
    """A sum is a product with a column of ones, and has the same faults."""
    inputs = rows, encode(np.ones((rows.shape[1], 1)), rows.dtype)
    types = [TensorType.like(x) for x in inputs]
    product = Program.of("matmul", types, output.dtype, accumulator=program.attrs["accumulator"])
    verdict = SumRule().judge(Trial(product, inputs, (output,)), profile)
    if verdict.mismatches and verdict.cause not in _NOT_OF_SUMS:
        yield verdict.cause, verdict.diagnosis.partition(";")[0].replace("products", "terms")
