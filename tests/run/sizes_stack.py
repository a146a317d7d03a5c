"""One family of 40 sums, and stacks whose behaviour at each size K the environment sets.

Each variable, such as SIZES_CRASH, is a Python condition on K.
"""

import os
import time
from pathlib import Path

import numpy as np

from conform import Backend, Case, Program, TensorType, Unsupported, hookimpl


def holds(name, k):
    return eval(os.environ.get(f"SIZES_{name}", "False"), {"K": k})


def program(k):
    return Program.of("add", [TensorType.of("f32", [k])] * 2, "f32")


def member(k):
    return Case(f"k{k}", program(k), lambda rng: rng.random((2, k), np.float32) + 1)


def single():
    yield member(1)


def sizes():
    yield Case("add", program(40), members=lambda: map(member, range(1, 41)), sample_size=4)


def add(a, b):
    once = Path(os.environ["SIZES_STATE"], "crashed")
    if holds("CRASH", len(a)):
        os._exit(9)
    if holds("CRASH_ONCE", len(a)) and not once.exists():
        once.touch()
        os._exit(9)
    if holds("RAISE", len(a)):
        raise RuntimeError(f"cannot open {__file__}")
    time.sleep(holds("SLEEP", len(a)))
    return np.zeros_like(a) if holds("ZEROS", len(a)) else a + b


class Sized(Backend):
    name = "sized"

    def compile(self, program):
        if holds("REFUSE", program.inputs[0].size):
            raise Unsupported("not this size")
        return add

    def compiles_each_shape(self, program):
        return holds("SAMPLE", 0)

    def environment(self):
        return {"version": "1", "chip": os.environ.get("SIZES_CHIP", "Xeon 8480"), "at": __file__}


@hookimpl
def conform_backends():
    return [Sized]


@hookimpl
def conform_probes():
    return [sizes, single]
