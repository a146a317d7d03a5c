"""A released id keeps its program, its inputs and its failure signatures.

Only a sample is run here. `python tests/released/digests.py` checks every case.
"""

import dataclasses

import numpy as np
import pytest

from released import digests


@pytest.fixture(scope="module")
def cases():
    return digests.released_cases()


def test_every_program(cases):
    kept = {case: program for case, (program, _, _) in digests.stored().items()}
    assert {case.id: digests.program_digest(case) for case in cases.values()} == kept


@pytest.mark.parametrize(
    "suite", ["fp8", "half", "f64", "mx", "math", "matmul", "conv", "attention", "fuzz"]
)
def test_inputs_and_signatures(cases, suite):
    small = [
        case
        for case in cases.values()
        if case.id.startswith(f"{suite}/") and (case.sweep or case.program.nbytes < 1 << 17)
    ]
    assert list(digests.changes(small[::13])) == []


def test_other_inputs_are_noticed(cases):
    case = cases["fp8/cast/e5m2-to-f32/all"]
    flipped = dataclasses.replace(case, inputs=lambda rng: [np.flip(*case.inputs(rng)).copy()])
    assert list(digests.changes([flipped])) == [f"{case.id}: inputs, signature"]
