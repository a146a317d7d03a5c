"""Backends for the llm suite that run a function of the test's, and the cases to give them."""

from functools import cache

import numpy as np

from conform.op import RECORDS
from conform_numpy.backend import NumpyBackend
from harness import cases_of, results_of


class Altered(NumpyBackend):
    """It runs `kernel(program, right, *inputs)`, where `right` is NumPy's own kernel."""

    def __init__(self, kernel):
        super().__init__()
        self.kernel = kernel

    def compile(self, program):
        right = super().compile(program)

        @np.errstate(all="ignore")
        def run(*inputs):
            results = self.kernel(program, right, *(np.array(x) for x in inputs))
            results = results if isinstance(results, tuple | list) else [results]
            return [
                np.asarray(x).astype(to.dtype)
                for x, to in zip(results, program.outputs, strict=False)
            ]

        return run


@cache
def _suite(level):
    return [case for case in cases_of("llm", level=level) if not case.members]


def cases(op, where=lambda program: True, level="standard"):
    """The op's cases that are not families of shapes, the smallest first."""
    chosen = [x for x in _suite(level) if x.program.op == op and where(x.program)]
    assert chosen, "the suite has no such case"
    return sorted(chosen, key=lambda case: case.program.nbytes)


def failures(backend, chosen):
    for case in chosen:
        (result,) = results_of(backend, [case])
        assert result.outcome in ("pass", "fail"), (result.id, result.diagnosis)
        if result.outcome == "fail":
            yield result


def first_failure(kernel, op, where=lambda program: True):
    """Of a fault that only the programs `where` picks have."""
    failure = next(failures(Altered(kernel), cases(op, where)), None)
    assert failure, "the fault is not caught"
    return failure


def assert_legal(kernel, chosen):
    alarms = [f"{x.id}: {x.diagnosis}" for x in failures(Altered(kernel), chosen)]
    assert not alarms, "\n".join(alarms)


def f32(x):
    return np.asarray(x).astype(np.float32)


def named(program, inputs):
    """The inputs by their names in the signature."""
    operands = RECORDS[program.op].signature_for(program.attrs).inputs
    return {operand.name: x for operand, x in zip(operands, inputs, strict=False)}


def has(**wanted):
    """Picks programs by their attributes and sizes. A value may be a test of one."""

    def where(program):
        known = program.attrs | program.sizes
        known |= {"dtype": program.inputs[0].dtype.name, "cache": program.inputs[:2][-1].dtype.name}
        return all(x(known[k]) if callable(x) else known[k] == x for k, x in wanted.items())

    return where
