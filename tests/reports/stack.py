"""A stack that sweeps in milliseconds, and has whichever fault `--set fault` names."""

from dataclasses import dataclass

import ml_dtypes
import numpy as np

from conform import Backend, Evidence, Unsupported, hookimpl, option
from conform.sweep import Runs


@dataclass(frozen=True)
class Options:
    fault: str = option("", "flush, saturate, refuse or explode")


class Stack(Backend):
    name = "stack"
    options = Options()

    def compile(self, program):
        dtype, fault = program.outputs[0].dtype, self.options.fault
        if program.op == "add":
            return np.add
        if fault == "refuse" and dtype.itemsize == 1:
            raise Unsupported("no encoding")
        if fault == "explode" and dtype.itemsize == 4:
            raise RuntimeError("no decoding today")

        def cast(x):
            limits = ml_dtypes.finfo(dtype)
            if fault == "flush" and dtype.itemsize == 1:
                x = np.where(abs(x) < float(limits.smallest_normal), x * 0, x)
            if fault == "saturate" and dtype.itemsize == 1:
                x = np.clip(x, float(limits.min), float(limits.max))
            return x.astype(dtype)

        return cast

    def compile_sweep(self, program):
        cast = self.compile(program)

        def sweep(start, stop):
            # A cast to FP8 steps only at, or just after, a multiple of 2^19.
            starts = (np.arange(start, stop, 1 << 19)[:, None] + [0, 1]).ravel()
            outputs = cast(starts.astype(np.uint32).view(np.float32))
            return Runs.join([Runs(starts, outputs, stop)])

        return sweep

    def evidence(self, program):
        return Evidence(artefact="ab" * 32)


@hookimpl
def conform_backends():
    return [Stack]
