"""How fast whole runs are, beside their targets. The rows for torch need a GPU.

python benchmarks/speed.py [ROW...]
"""

import os
import subprocess
import sys
from pathlib import Path

from measure import conform, made_up

GPU = "torch-rocm" if Path("/dev/kfd").exists() else "torch-cuda"


def show(work: str, figure: str, target: str) -> None:
    print(f"| {work} | {figure} | {target} |", flush=True)


def numpy_quick(jobs: int):
    call = ["--suite", "all@1", "--level", "quick", "--jobs", str(jobs)]
    return conform("run", "--backend", "numpy", *call)


def on_gpu(suite: str, level: str, *more: str):
    return conform("run", "--backend", GPU, "--suite", suite, "--level", level, *more)


def workers() -> None:
    walls = [numpy_quick(jobs).wall for jobs in (1, 4, 16)]
    figure = ", ".join(f"{wall:.1f}" for wall in walls) + f" s: {walls[0] / walls[2]:.1f} times"
    show("`numpy`, all suites at `quick`, with 1, 4 and 16 workers", figure, "5 times")


def share() -> None:
    run = numpy_quick(2)
    show("The runner's share of the CPU time, two workers", f"{run.own_cpu / run.cpu:.0%}", "12%")


def standard() -> None:
    show(f"`{GPU}`, all suites at `standard`", f"{on_gpu('all@1', 'standard').wall:.0f} s", "25 s")


def math_sweep() -> None:
    """The difference between all ten functions and one leaves the start-up out."""
    one, every = (on_gpu("math@1", "full", "-k", k) for k in ("math/exp/*/sweep", "*/sweep"))
    each = (every.wall - one.wall) / (len(every.run.results) - 1)
    show("All 2^32 inputs of one math function", f"{each:.1f} s", "1 s")


def product() -> None:
    (result,) = on_gpu("matmul@1", "full", "-k", "*/f16-*/m32769-n65536-k16/*").run.results
    show("A product with 2^31 outputs", f"{result.seconds:.1f} s", "10 s")


def full() -> None:
    show(f"`{GPU}`, all suites at `full`", f"{on_gpu('all@1', 'full').wall:.0f} s", "120 s")


def cast_sweeps() -> None:
    script = Path(__file__).with_name("gpu_torch.py")
    lines = subprocess.check_output([sys.executable, script], text=True).splitlines()
    ratios = [float(judged) / float(bare) for _, bare, judged, *_ in map(str.split, lines[-6:])]
    figure = f"{max(ratios[:4]):.1f}; {max(ratios[4:]):.1f}"
    show("A judged cast sweep over the bare cast: FP8; f16 and bf16", figure, "1.6; 2.5")


def exception() -> None:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(cores)[:2])
    few, many = (made_up("raising", "trivial", count, "--jobs", "1") for count in (1, 201))
    os.sched_setaffinity(0, cores)
    each = (many.run.seconds - few.run.seconds) / 200
    show("A case that raises, on a stack that imports torch", f"{each:.3f} s", "0.3 s")


if __name__ == "__main__":
    print("| work | figure | target |\n|---|---|---|")
    for row in (workers, share, standard, math_sweep, product, full, cast_sweeps, exception):
        if row.__name__ in sys.argv or not sys.argv[1:]:
            row()
