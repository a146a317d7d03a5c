"""A small program of every op, and inputs on which sums are exact in any order."""

from collections.abc import Iterator

import numpy as np

from conform._data.layouts import sliced
from conform.formats import Array, is_float
from conform.inputs import program_inputs
from conform.op import RECORDS
from conform.oracle import encode
from conform.program import UNARY_OPS, Program

_INEXACT_OPS = (*UNARY_OPS, "divide", "softmax", "attention", "graph", "dropout")


def sample_programs() -> Iterator[Program]:
    for name, op in RECORDS.items():
        yield from Program.samples(name)[: 1 if op.is_composite else None]


def is_exact(program: Program) -> bool:
    """Whether every legal kernel gives the same bits. A vector loop and a scalar one may differ."""
    record = RECORDS.get(program.op)
    return program.op not in _INEXACT_OPS and not (record and record.is_composite)


def sample_inputs(program: Program, seed: int) -> list[Array]:
    rng = np.random.default_rng(seed)
    if program.op in RECORDS and RECORDS[program.op].reference:
        return list(program_inputs(program, "integers", rng))
    drawn = [(rng.choice([1.0, 2.0, 4.0], x.shape), x.dtype) for x in program.inputs]
    return [
        np.array(encode(values, dtype) if is_float(dtype) else values, dtype)
        for values, dtype in drawn
    ]


def as_view(array: Array) -> Array:
    """The same elements, sliced out of a permuted array."""
    return sliced(array.T[..., None], 2)[..., 0].T
