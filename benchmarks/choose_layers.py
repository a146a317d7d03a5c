"""Finds a cheap linear layer for each matrix kernel that a GPU's library picks.

python benchmarks/choose_layers.py bf16|f16|bf16-bias|fp8 OUT.json

The probe `kernel-ladder` runs such a table. A released table never changes: add another.
"""

import itertools
import json
import random
import sys
from functools import partial
from pathlib import Path

import torch

from conform_torch.evidence import traced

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


def call(shape, kind, memory):
    (m, n, k), one = shape, torch.ones((), device="cuda") if kind == "fp8" else None
    x, weight = memory[: m * k].view(m, k), memory[: n * k].view(n, k)
    if kind == "fp8":
        return torch._scaled_mm(x, weight.T, one, one, out_dtype=torch.bfloat16)
    return torch.nn.functional.linear(x, weight, memory[:n] if "bias" in kind else None)


def main(kind, out):
    dtype = {"f16": torch.float16, "fp8": torch.float8_e4m3fn}.get(kind, torch.bfloat16)
    memory = torch.zeros(int(MAX_COST[kind]), dtype=dtype, device="cuda")
    drawn = set(itertools.islice(candidates(MAX_COST[kind]), DRAWS))
    shapes, cheapest = sorted(drawn, key=lambda shape: (cost(*shape), shape)), {}
    for start in range(0, len(shapes), SHAPES_A_TRACE):
        some = shapes[start : start + SHAPES_A_TRACE]
        found = traced([partial(call, shape, kind, memory) for shape in some])
        for shape, evidence in zip(some, found, strict=True):
            cheapest = dict.fromkeys(evidence.instructions, shape) | cheapest
    Path(out).write_text(json.dumps(cheapest))
    print(f"{kind}: {len(cheapest)} kernels in {len(shapes)} shapes")


if __name__ == "__main__":
    main(*sys.argv[1:])
