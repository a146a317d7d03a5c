"""The cost of judging a square matmul, in float64 BLAS products of its size, and in memory.

Usage: python benchmarks/matmul_judge.py [SIZE [THREADS]]

BLAS has one thread by default, as it has in a run with a worker on each core.
"""

import sys
import time
import tracemalloc

import numpy as np
from threadpoolctl import threadpool_limits

from conform import Profile, Program, TensorType, Trial
from conform.inputs import program_inputs
from conform_numpy import NumpyBackend
from conform_probes.ops.products.rules import SumRule

MAX_PRODUCTS, MAX_BYTES = 3, 2e9
CASES = [("f32", "f32", "real"), ("f16", "f16", "exact"), ("e4m3fn", "f32", "real")]
PROFILE = Profile(
    name="benchmark",
    plain_overflow=("non-saturating",),
    saturating_overflow=(),
    e8m0_rounding=(),
    flush_to_zero=True,
    fp8_accumulator_bits=13,
)


def timed(function, *arguments):
    """The result, and the seconds of wall clock and of CPU."""
    began = np.array([time.perf_counter(), time.process_time()])
    return function(*arguments), np.array([time.perf_counter(), time.process_time()]) - began


def main(size=4096, threads=1):
    threadpool_limits(threads)
    rng = np.random.default_rng(0)
    square = rng.random((size, size))
    product = np.min([timed(np.matmul, square, square.copy())[1] for _ in range(2)], axis=0)
    print(f"one float64 product of {size}^3: {product[0]:.2f} s, {product[1]:.2f} s of CPU")
    within = True
    for dtype, output, values in CASES:
        program = Program.of("matmul", [TensorType.of(dtype, (size, size))] * 2, output)
        inputs = tuple(program_inputs(program, values, rng))
        trial = Trial(program, inputs, (NumpyBackend().compile(program)(*inputs),))
        with np.errstate(all="ignore"):
            verdict, seconds = timed(SumRule().judge, trial, PROFILE)
            tracemalloc.start()
            SumRule().judge(trial, PROFILE)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert (verdict.checked, verdict.mismatches) == (size**2, 0)
        wall, cpu = seconds / product
        print(f"{dtype} {values}: {wall:.2f} products, {cpu:.2f} by CPU time; {peak / 1e9:.2f} GB")
        within &= wall <= MAX_PRODUCTS and peak <= MAX_BYTES
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
