"""The false alarms of sampled rounding on deep programs, what it catches, and what it costs.

Each program runs in torch on a CPU, in its own dtype and in a wider one, which are both legal. Then
one layer's weights are made 10% larger. Give the number of seeds.
"""

import copy
import sys
import time

import numpy as np
import torch
from torch import nn

from conform._bounds.fit import Problem
from conform._frontends.torch.memory import to_numpy
from conform._frontends.torch.tracing import trace
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.inputs import hard_inputs
from conform.judge import bounds_of, is_informative
from conform.oracle import decode

SETS = ("normal", "positive", "integers", "opposite", "zero-rows", "outlier")


class Residual(nn.Sequential):
    def forward(self, x):
        return x + super().forward(x)


class First(nn.Sequential):
    def forward(self, x):
        return self[0](x)[0]


class Experts(nn.Module):
    """Its choice of experts, and its rounding of their input, are jumps."""

    def __init__(self):
        super().__init__()
        self.router, self.experts = nn.Linear(64, 4), nn.Linear(64, 256)

    def forward(self, x):
        weights = self.router(x).softmax(-1)
        weights = weights * (weights >= weights.topk(2).values[..., 1:])
        results = self.experts((x * 16).round() / 16).unflatten(-1, (4, 64))
        return x + (weights[..., None] * results).sum(-2)


def stack(count, layer):
    return nn.Sequential(*(layer() for _ in range(count)))


def encoder():
    return nn.TransformerEncoderLayer(64, 2, 128, 0, batch_first=True, norm_first=True)


PROGRAMS = {
    "8 residual layers": lambda: stack(
        8, lambda: Residual(nn.RMSNorm(64), nn.Linear(64, 128), nn.SiLU(), nn.Linear(128, 64))
    ),
    "4 encoder layers": lambda: stack(4, encoder),
    "6 convolutions": lambda: stack(
        6, lambda: Residual(nn.Conv1d(48, 48, 3, padding=1), nn.ReLU())
    ),
    "GRU of 48 steps": lambda: First(nn.GRU(64, 64, batch_first=True)),
    "3 layers of experts": lambda: stack(3, Experts),
}


def as_torch(array, dtype):
    return torch.from_numpy(decode(array)).to(dtype)


@torch.no_grad()
def measure(name, dtype, seeds, profile):
    torch.manual_seed(0)
    module = PROGRAMS[name]().to(dtype)
    wide, faulty = copy.deepcopy(module).double(), copy.deepcopy(module)
    matrices = [x for x in faulty.parameters() if x.ndim > 1]
    matrices[len(matrices) // 2].mul_(1.1)
    graph = trace(module, [torch.zeros(2, 48, 64, dtype=dtype)])
    results = alarms = caught = bounded = runs = plain_seconds = seconds = 0
    for seed in range(seeds):
        for inputs_name in SETS:
            (x,) = inputs = hard_inputs(inputs_name, graph.input_types, np.random.default_rng(seed))
            began = time.process_time()
            bounded += np.count_nonzero(is_informative(bounds_of(graph, inputs, profile)[0]))
            plain_seconds += time.process_time() - began
            for legal in (module(as_torch(x, dtype)), wide(as_torch(x, torch.float64)).to(dtype)):
                began = time.process_time()
                fit = Problem(graph, inputs, [to_numpy(legal)], profile, 1 / 64).fit()
                seconds += (time.process_time() - began) / 2
                results, alarms = results + fit.checked, alarms + fit.mismatches
            wrong = [to_numpy(faulty(as_torch(x, dtype)))]
            caught += Problem(graph, inputs, wrong, profile, 1 / 64).fit().mismatches > 0
            runs += 1
    total = runs * graph.output_types[0].size
    print(
        f"| {name}, {dtype} | {bounded / total:.0%} | {results / total / 2:.0%} "
        f"| {alarms} of {results:,} | {caught} of {runs} | {seconds / plain_seconds:.1f} |",
        flush=True,
    )


if __name__ == "__main__":
    print("| program | judged by bounds | with sampling | false alarms | faults caught | time |")
    for name in PROGRAMS:
        for dtype in (torch.float32, torch.bfloat16):
            seeds = int(sys.argv[1]) if sys.argv[1:] else 3
            measure(name, dtype, seeds, load_profile("default", load_plugins()))
