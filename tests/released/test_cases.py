"""A released id keeps its program, its inputs and its failure signatures.

Only a sample is run here. `python tests/released/digests.py` checks every case.
"""

import dataclasses

import numpy as np
import pytest

from released import digests


@pytest.fixture(scope="module")
def cases():
    return digests.released_cases(digests.EDITIONS[-1])


def test_every_program(cases):
    stored = digests.stored(digests.EDITIONS[-1])
    kept = {case: program for case, (program, _, _) in stored.items()}
    assert {case.id: digests.program_digest(case) for case in cases.values()} == kept


@pytest.mark.parametrize(
    "suite",
    [
        *("fp8", "half", "f64", "mx", "math", "matmul", "conv", "attention", "llm", "fuzz"),
        *("vision", "training", "determinism"),
    ],
)
def test_inputs_and_signatures(cases, suite):
    small = [
        case
        for case in cases.values()
        if case.id.startswith(f"{suite}/") and (case.sweep or case.program.nbytes < 1 << 17)
    ]
    assert list(digests.changes(small[::13])) == []


def test_a_family_that_loses_a_shape_is_noticed(cases):
    family = cases["llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12/outlier"]
    shorter = dataclasses.replace(family, members=lambda: list(family.members())[:-1])
    assert list(digests.changes([family, shorter])) == [f"{family.id}: inputs"]


def test_other_inputs_are_noticed(cases):
    case = cases["fp8/cast/e5m2-to-f32/all"]
    flipped = dataclasses.replace(case, inputs=lambda rng: [np.flip(*case.inputs(rng)).copy()])
    assert list(digests.changes([flipped])) == [f"{case.id}: inputs, signature"]
