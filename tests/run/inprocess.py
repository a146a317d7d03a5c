"""Checks a case in this process, on a backend made from a function."""

from dataclasses import dataclass

import numpy as np

from conform import Backend, Case, Program, Rule, TensorType, Verdict
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._run.cases.whole import check
from conform._run.worker.server import Server
from conform.journal import Request


class Calling(Backend):
    name = "calling"

    def __init__(self, kernel):
        self.kernel = kernel

    def compile(self, program):
        return self.kernel


@dataclass(frozen=True)
class Exact(Rule):
    name = "exact-sqrt"

    def judge(self, trial, profile):
        wrong = trial.outputs[0] != np.sqrt(trial.inputs[0])
        return Verdict(wrong.size, int(wrong.sum()), "off", "it is off")


def sqrt_case(size, calls=(), **fields):
    program = Program.of("sqrt", [TensorType.of("f32", [size])], "f32")

    def inputs(rng):
        return [rng.random((*calls, size), np.float32) + 2]

    return Case(f"n{size}", program, inputs, **{"rule": Exact(), "batched": bool(calls)} | fields)


def request(**fields):
    profile = load_profile("default", load_plugins())
    return Request(backend="calling", suites=[], profile=profile, **fields)


def checked(backend, case, **fields):
    backend = backend if isinstance(backend, Backend) else Calling(backend)
    return check(Server(backend), case, request(**fields))
