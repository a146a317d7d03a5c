"""The CPU time to make and to judge large products, in passes over their tensors.

Usage: python benchmarks/large_products.py

A pass is one copy of the inputs and the output. The last row is a 1/32 slice of the product with
2^31 outputs, which has no pool.
"""

import time

import numpy as np
from threadpoolctl import threadpool_limits

from conform import Trial
from conform.audit import Auditor
from conform.formats import as_dtype
from conform_numpy import NumpyBackend
from conform_probes.ops.products import probes
from conform_probes.ops.products.rules import SumRule

CASES = [
    (probes.matmul, "f16 f16 f32 f16", (1, 14336, 4096), {"transpose": "b", "pooled": True}),
    (probes.matmul, "bf16 bf16 f32 bf16", (16, 14336, 4096), {"pooled": True}),
    (probes.matmul, "f16 f16 f32 f16", (4096, 8192, 256), {"pooled": True, "values": "real"}),
    (probes.matmul, "f16 f16 f32 f16", (512, 256, 256, 64), {"pooled": True}),
    (probes.mx_matmul, "e2m1 e2m1 f32 f32", (64, 8192, 4096), {"pooled": True}),
    (probes.matmul, "f16 f16 f32 f16", (1024, 65536, 16), {}),
    (probes.matmul, "i8 i8 i32 i32", (1024, 65536, 16), {}),
]


def timed(function, *arguments):
    began = time.process_time()
    return function(*arguments), time.process_time() - began


def main():
    threadpool_limits(1)
    profile = Auditor().profile("default")
    for probe, types, shape, parameters in CASES:
        (case,) = probe(tuple(map(as_dtype, types.split())), shape, **parameters)
        inputs, making = timed(case.inputs, np.random.default_rng(0))
        output = NumpyBackend().compile(case.program)(*inputs)
        _, one_pass = timed(list, map(np.copy, [*inputs, output]))
        trial = Trial(case.program, tuple(inputs), (output,))
        with np.errstate(all="ignore"):
            verdict, judging = timed(SumRule().judge, trial, profile)
        assert (verdict.checked, verdict.mismatches) == (output.size, 0)
        print(
            f"{case.id}: made in {making / one_pass:.1f} passes, judged in "
            f"{judging / one_pass:.1f} ({making:.2f} s and {judging:.2f} s)"
        )


if __name__ == "__main__":
    main()
