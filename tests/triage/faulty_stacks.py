"""A plugin: the numpy backend with one fault, chosen by an option."""

import os
from dataclasses import dataclass

import numpy as np

from conform import Unsupported, hookimpl, option
from conform_numpy import NumpyBackend


def matmul_sizes(program):
    a = program.inputs[0].shape
    return *program.outputs[0].shape[-2:], a[-2 if program.attrs["transpose_a"] else -1]


def ragged(program, kernel, *inputs):
    """The corner of the last tile is never written, for one remainder of N and of K."""
    result = np.array(kernel(*inputs))
    if program.op == "matmul":
        _, n, k = matmul_sizes(program)
        if n % 8 == 5 and k % 4 == 3 and k > 16:
            result[..., -1, -1] = 0
    return result


def square(program, kernel, *inputs):
    result = np.array(kernel(*inputs))
    if program.op == "matmul" and matmul_sizes(program)[0] == matmul_sizes(program)[1] > 2:
        result[..., -1, -1] = np.nan
    return result


def last_is_wrong(program, kernel, *inputs):
    """Any op, once its first output has three elements."""
    results = kernel(*inputs)
    first, *others = results if isinstance(results, tuple) else [results]
    if first.size >= 3:
        first = first.copy()
        first.reshape(-1).view(np.uint8)[-first.itemsize :] ^= 5
    return first, *others


def lane(program, kernel, x, *others):
    """Large values, in lane 5 of whole vectors of 8."""
    result = np.array(kernel(x, *others), order="C")
    at = np.arange(x.size).reshape(x.shape)
    result[(at % 8 == 5) & (at < x.size // 8 * 8) & (x > 100) & np.isfinite(x)] = 0
    return result


def mild_and_severe(program, kernel, x):
    """Slightly off for every input, by a third above 10, and infinite above 1000."""
    return np.where(x > 1000, np.inf, kernel(x) * np.where(x > 10, 1.3, 1.001)).astype(x.dtype)


def strides(program, kernel, *inputs):
    def as_dense(x):
        codes = x.view(f"u{x.itemsize}")
        dense = np.lib.stride_tricks.as_strided(codes, (x.size,), (x.itemsize,))
        return dense.view(x.dtype).reshape(x.shape)

    return kernel(*map(as_dense, inputs))


def whole_only(program, kernel, x, *others):
    """Wrong on a large input. A small one, such as shrinking offers, ends the worker."""
    if x.size < 200:
        os._exit(9)
    return np.zeros_like(kernel(x, *others))


def large_only(program, kernel, x, *others):
    result = np.array(kernel(x, *others))
    if x.size > 1 << 18:
        result.flat[-1] = np.nan
    return result


@dataclass(frozen=True)
class Options:
    fault: str = option("", "The name of a function of this module.")
    fixed: bool = option(False, "Leave the fault out after all.")
    script_name: str = option("", "The name of its script's only file.")


class Faulty(NumpyBackend):
    name = "faulty"
    options = Options()

    def compile(self, program):
        kernel, fault = super().compile(program), self.options.fault
        if not fault or self.options.fixed or "FAULTS_ARE_FIXED" in os.environ:
            return kernel
        if fault == "no_compile":
            if program.inputs[0].size > 2:
                raise RuntimeError(f"cannot tile {program.inputs[0].size}\n```\n# <b>\x1b[2J")
            return kernel
        return lambda *inputs: globals()[fault](program, kernel, *inputs)

    def script(self, program, inputs):
        name = self.options.script_name
        return {name: b"text"} if name else super().script(program, inputs)


class NoFp8(NumpyBackend):
    name = "no-fp8"

    def compile(self, program):
        if any(x.dtype.itemsize == 1 for x in program.inputs + program.outputs):
            raise Unsupported("no FP8")
        return super().compile(program)


@hookimpl
def conform_backends():
    return [Faulty, NoFp8]
