"""The fp8 suite on a GPU, and each judged 2^32 sweep beside torch's bare cast.

python benchmarks/gpu_torch.py
"""

import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import torch

from conform import Program, TensorType
from conform.journal import Run
from conform.sweep import SWEEP_SIZE, Runs
from conform_probes.ops.casts.rule import CastRule
from conform_torch import TorchCuda, TorchRocm

TARGETS = ("e4m3fn", "e5m2", "e4m3fnuz", "e5m2fnuz", "f16", "bf16")
RANGE = 1 << 30  # what the runner asks a GPU for at a time


def whole_suite(backend):
    with tempfile.TemporaryDirectory() as folder:
        command = ["conform", "run", "--backend", backend.name, "--suite", "fp8", "--out", folder]
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", *command], check=True, stdout=subprocess.DEVNULL)
        print(f"{' '.join(command[:-2])}: {time.perf_counter() - began:.1f} s in all")
        return Run.read(Path(folder))


def bare_cast(dtype, inputs):
    for _ in range(SWEEP_SIZE // RANGE):
        inputs.to(dtype)


def judged_sweep(sweeper, program, profile):
    table = Runs.join([sweeper(start, start + RANGE) for start in range(0, SWEEP_SIZE, RANGE)])
    verdict = CastRule().judge_sweep(program, [table], [], profile)
    assert (verdict.checked, verdict.mismatches) == (SWEEP_SIZE, 0)


def milliseconds(work):
    times = []
    for _ in range(7):
        torch.cuda.synchronize()
        began = time.perf_counter()
        work()
        torch.cuda.synchronize()
        times.append(time.perf_counter() - began)
    return 1000 * statistics.median(times)


def main():
    backend = TorchRocm() if torch.version.hip else TorchCuda()
    backend.open()
    print(backend.environment())
    run = whole_suite(backend)
    seconds = {result.id: result.seconds for result in run.results}
    # Every 4th code, so that the bare cast meets the same mix of values as the sweep.
    codes = torch.arange(0, SWEEP_SIZE, SWEEP_SIZE // RANGE, device="cuda").to(torch.int32)
    print(f"{'ms for 2^32':12}{'bare cast':>12}{'judged sweep':>14}{'in that run':>13}")
    for target in TARGETS:
        program = Program.of("cast", [TensorType.of("f32", [1 << 18])], target)
        dtype = getattr(torch, program.outputs[0].dtype.name)
        bare = milliseconds(partial(bare_cast, dtype, codes.view(torch.float32)))
        sweeper = backend.compile_sweep(program)
        judged = milliseconds(partial(judged_sweep, sweeper, program, run.plan.request.profile))
        in_run = seconds.get(f"fp8/cast/f32-to-{target}/sweep")
        print(f"{target:12}{bare:12.1f}{judged:14.1f}", f"{1000 * in_run:12.1f}" if in_run else "")


if __name__ == "__main__":
    main()
