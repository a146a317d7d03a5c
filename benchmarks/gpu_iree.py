"""Each judged 2^32 sweep on a GPU, beside IREE's bare cast of as many inputs.

python benchmarks/gpu_iree.py iree-hip|iree-cuda|iree-vulkan
"""

import statistics
import sys
import time
from functools import partial

import numpy as np

from conform import Program, TensorType, Unsupported
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.sweep import SWEEP_SIZE, Runs
from conform_iree.sweep import ROW, ROWS, sweep_sources
from conform_probes.ops.casts.rule import CastRule

TARGETS = ("e4m3fn", "e5m2", "e4m3fnuz", "e5m2fnuz", "f16", "bf16")
RANGE = 1 << 29  # what the runner asks a GPU for at a time


def bare_cast(backend, program, codes):
    _, source, _ = sweep_sources(program)
    cast = backend.device.load(backend.compiler.compile(source.encode()).module)
    results = backend.device.allocate(ROWS * ROW * program.outputs[0].dtype.itemsize)

    def run():
        for _ in range(SWEEP_SIZE // (ROWS * ROW)):
            cast(codes.view((ROWS, ROW), 4), results.handle)

    return run


def judged_sweep(sweeper, program, profile):
    table = Runs.join([sweeper(start, start + RANGE) for start in range(0, SWEEP_SIZE, RANGE)])
    verdict = CastRule().judge_sweep(program, [table], [], profile)
    assert verdict.checked == SWEEP_SIZE
    return verdict.mismatches


def milliseconds(work):
    """Every call into IREE waits for the device."""
    times = []
    for _ in range(5):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return 1000 * statistics.median(times)


def main(name):
    plugins = load_plugins()
    backend, profile = plugins.backends[name](), load_profile("default", plugins)
    backend.open()
    print(backend.environment())
    # Every 32nd code, so that the bare cast meets the same mix of values as the sweep.
    step = SWEEP_SIZE // (ROWS * ROW)
    codes = backend.device.upload(np.arange(0, SWEEP_SIZE, step, dtype=np.uint32))
    print(f"{'ms for 2^32':12}{'bare cast':>12}{'judged sweep':>14}{'wrong inputs':>14}")
    for target in TARGETS:
        program = Program.of("cast", [TensorType.of("f32", [1 << 18])], target)
        try:
            sweep = partial(judged_sweep, backend.compile_sweep(program), program, profile)
        except Unsupported as reason:
            print(f"{target:12}{reason}")
            continue
        bare = milliseconds(bare_cast(backend, program, codes))
        print(f"{target:12}{bare:12.1f}{milliseconds(sweep):14.1f}{sweep():14,}")


if __name__ == "__main__":
    main(*sys.argv[1:] or ["iree-hip"])
