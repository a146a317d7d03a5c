"""The stack that made these files with release 0.2: NumPy, with three faults."""

import os

from conform import hookimpl
from conform_numpy import NumpyBackend


class Acme(NumpyBackend):
    name = "acme"

    def compile(self, program):
        right = super().compile(program)
        if program.op == "matmul" and program.sizes["K"] == 5:
            return lambda *_: os._exit(9)
        return (lambda x: right(-x)) if program.op == "gelu" else right

    def compiles_each_shape(self, program):
        return program.op == "softmax"


@hookimpl
def conform_backends():
    return [Acme]
