"""The numpy backend with some ops replaced."""

import numpy as np

from conform_numpy import NumpyBackend
from harness import results


class Altered(NumpyBackend):
    """A replacement takes the program and its inputs, and its result is cast to the output type."""

    def __init__(self, **replacements):
        self.replacements = replacements

    def compile(self, program):
        if program.op not in self.replacements:
            return super().compile(program)

        @np.errstate(all="ignore")
        def kernel(*inputs):
            result = self.replacements[program.op](program, *inputs)
            if isinstance(result, tuple):
                return result
            return np.asarray(result).astype(program.outputs[0].dtype)

        return kernel


def failures(backend, suite, *patterns, **settings):
    ran = results(backend, suite, *patterns, **settings)
    assert {result.outcome for result in ran} <= {"pass", "fail"}, [r.diagnosis for r in ran]
    return [result for result in ran if result.outcome == "fail"]


def passes(backend, suite, *patterns, **settings):
    """The results, none of which may be a failure."""
    ran = results(backend, suite, *patterns, **settings)
    assert [(result.id, result.diagnosis) for result in ran if result.outcome != "pass"] == []
    return ran
