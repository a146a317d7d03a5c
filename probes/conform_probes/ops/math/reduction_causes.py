"""Wrong models of a reduction. One is named only if it accounts for the wrong results."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from conform import Array, Profile, Program, TensorType, Trial
from conform.bounds import Bounds
from conform.diagnosis import KINDS
from conform.judge import judge_graph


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
        rows = np.moveaxis(x, axis - len(shape), -1)
        flat = rows_program(program, rows)
        inputs, outputs = [rows.reshape(flat.inputs[0].shape)], [output.reshape(-1)]
        verdict = judge_graph(flat.reference_graph, inputs, outputs, profile)
        if verdict.mismatches and verdict.cause not in (*KINDS, "unknown"):
            yield verdict.cause, verdict.diagnosis.partition(";")[0]


def rows_program(program: Program, rows: Array) -> Program:
    """Return the same reduction of a matrix, for these rows of any number of calls."""
    matrix = TensorType(rows.dtype, (math.prod(rows.shape[:-1]), rows.shape[-1]))
    attrs = program.attrs | {"axis": 1}
    return Program.of(program.op, [matrix], program.outputs[0].dtype, **attrs)
