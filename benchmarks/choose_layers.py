"""Finds a cheap linear layer for each matrix kernel that a GPU's library picks.

python benchmarks/choose_layers.py bf16|f16|bf16-bias|fp8 OUT.json

The probe `kernel-ladder` runs such a table. A released table never changes: add another.
"""

import itertools
import json
import random
import sys
from pathlib import Path

import torch

from conform_torch.evidence import from_names

DRAWS, SHAPES_A_TRACE = 60_000, 2000
# A kernel is left out if its cheapest layer costs more.
MAX_COST = {"bf16": 3e8, "f16": 1e8, "bf16-bias": 1e8, "fp8": 1e8}


def cost(m, n, k):
    """Bytes, and arithmetic at the rate of a CPU."""
    return 2 * (m * n + m * k + n * k) + m * n * k / 50


def candidates(max_cost):
    """Sizes are even on a log scale. Half of the depths are short, and the rest may be split."""
    rng = random.Random(0)
    while True:
        m = round(2 ** rng.uniform(0, 13.1))
        m = rng.choice([m, -(-m // 8) * 8, -(-m // 8) * 8, 1 << m.bit_length() - 1])
        step = rng.choice([16, 64, 128, 256, 512])
        n = -(-round(2 ** rng.uniform(7, 18)) // step) * step
        k = rng.choice([128] * 5 + [512, 1024, 2048, 3072, 4096, 6144, 8192, 14336])
        if cost(m, n, k) < max_cost:
            yield m, n, k


def kernels(shapes, kind, memory):
    """For each shape, the kernels that it launches. A marker kernel separates them."""
    one = torch.ones((), device="cuda")
    with torch.autograd.profiler.profile(use_device="cuda", use_kineto=True, use_cpu=False) as run:
        for m, n, k in shapes:
            x, weight = memory[: m * k].view(m, k), memory[: n * k].view(n, k)
            torch.cuda._sleep(1)
            if kind == "fp8":
                torch._scaled_mm(x, weight.T, one, one, out_dtype=torch.bfloat16)
            else:
                torch.nn.functional.linear(x, weight, memory[:n] if "bias" in kind else None)
    on_device = torch.autograd.DeviceType.CUDA
    events = [x for x in run.kineto_results.events() if x.device_type() == on_device]
    names = [x.name() for x in sorted(events, key=lambda x: x.start_ns())]
    groups = itertools.groupby(names, lambda name: "spin_kernel" in name)
    return [from_names(list(group)).instructions for is_marker, group in groups if not is_marker]


def main(kind, out):
    dtype = {"f16": torch.float16, "fp8": torch.float8_e4m3fn}.get(kind, torch.bfloat16)
    memory = torch.zeros(int(MAX_COST[kind]), dtype=dtype, device="cuda")
    drawn = set(itertools.islice(candidates(MAX_COST[kind]), DRAWS))
    shapes, cheapest = sorted(drawn, key=lambda shape: (cost(*shape), shape)), {}
    for start in range(0, len(shapes), SHAPES_A_TRACE):
        some = shapes[start : start + SHAPES_A_TRACE]
        for shape, names in zip(some, kernels(some, kind, memory), strict=True):
            cheapest = dict.fromkeys(names, shape) | cheapest
    Path(out).write_text(json.dumps(cheapest))
    print(f"{kind}: {len(cheapest)} kernels in {len(shapes)} shapes")


if __name__ == "__main__":
    main(*sys.argv[1:])
