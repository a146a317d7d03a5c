"""A plugin for the benchmarks: backends and cases whose own cost is known."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from conform import Backend, Case, Program, Rule, TensorType, Verdict, hookimpl, option
from conform_numpy import NumpyBackend

SLEEP = 0.02


class Idle(Backend):
    name = "idle"

    def compile(self, program):
        return np.sqrt


@dataclass(frozen=True)
class Devices:
    device: str = option("0", "Any name.")


class Sleeping(Backend):
    """A GPU that takes `SLEEP` seconds for each call, and no CPU time."""

    name = "sleeping"
    accelerator = True
    options = Devices()

    def compile(self, program):
        return lambda x: time.sleep(SLEEP) or np.sqrt(x)


class Raising(Backend):
    """It imports torch, and raises on every square root."""

    name = "raising"

    def preload(self):
        import torch  # noqa: F401

    def compile(self, program):
        def kernel(x):
            if program.op == "sqrt":
                raise RuntimeError("no square roots")
            return x.astype(program.outputs[0].dtype)

        return kernel


class Wrong(NumpyBackend):
    """NumPy, with an exponent bit flipped in the first element of every result."""

    name = "wrong"

    def compile(self, program):
        right = super().compile(program)

        def kernel(*inputs):
            output = right(*inputs).copy()
            output.reshape(-1).view(np.uint8)[output.itemsize - 1 : output.itemsize] ^= 0x40
            return output

        return kernel


@dataclass(frozen=True)
class AllOnes(Rule):
    name = "all-ones"

    def judge(self, trial, profile):
        return Verdict(trial.outputs[0].size, np.count_nonzero(trial.outputs[0] != 1))


def _case(name: str, size: int) -> Case:
    program = Program.of("sqrt", [TensorType.of("f32", [size])], "f32")
    return Case(name, program, lambda _: [np.ones(size, np.float32)], AllOnes())


def trivial(count: int) -> Iterator[Case]:
    return (_case(f"trivial/{number}", 8) for number in range(count))


def trivial_families(count: int) -> Iterator[Case]:
    """`count` members in all."""
    for number in range(count // 500):
        yield Case(
            f"family/{number}",
            _case("", 500).program,
            rule=AllOnes(),
            members=lambda: (_case(f"n{size}", size) for size in range(1, 501)),
        )


@hookimpl
def conform_backends():
    return [Idle, Sleeping, Raising, Wrong]


@hookimpl
def conform_probes():
    return [trivial, trivial_families]
