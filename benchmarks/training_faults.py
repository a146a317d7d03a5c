"""Plants faults beneath torch's CPU kernels, and counts those that `training` catches at `quick`.

    python benchmarks/training_faults.py [SUITE] [--kernels GLOB]

The kernels are those of backward passes, losses and optimizers that the suite reaches. Each result
of each gets every fault of a fixed list. A fault is caught if a case that passed then fails.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

import torch
from torch.utils._python_dispatch import TorchDispatchMode

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from conform_torch.backend import TorchCpu
from harness import cases_of, results_of

KERNELS = re.compile(r"backward|loss|entropy|_foreach_|_fused_|addc|lerp")


def at_one_place(x, place, change):
    index = tuple(place % size for size in x.shape)
    x[index] = change(x[index])


def lose_tail(x):
    """What a vectorised loop leaves at the end of each row."""
    x = torch.atleast_1d(x)
    x[..., x.shape[-1] // 8 * 8 :] = 0


# Each changes a result in place. `dense` says whether all the arguments were contiguous.
FAULTS = {
    "zeros": lambda x, dense: x.zero_(),
    "added to uncleared memory": lambda x, dense: x.add_(torch.empty_like(x)),
    "0.1% too large": lambda x, dense: x.mul_(1.001),
    "rounded to bf16": lambda x, dense: x.copy_(x.bfloat16()),
    "3% too large in 16 bits": lambda x, dense: x.mul_(1.03 if x.itemsize == 2 else 1),
    "the largest element lost": lambda x, dense: x.masked_fill_(x.abs() == x.abs().max(), 0),
    "the last element off by 0.01": lambda x, dense: at_one_place(x, -1, lambda y: y + 0.01),
    "the tails of rows lost": lambda x, dense: lose_tail(x),
    "moved by one row": lambda x, dense: x.ndim and x.copy_(x.roll(1, 0)),
    "wrong for strided arguments": lambda x, dense: dense or x.copy_(x.flip(-1) if x.ndim else -x),
}


class Beneath(TorchDispatchMode):
    """Calls `visit(name, position, result, dense)` for each float result of each such kernel."""

    def __init__(self, visit):
        super().__init__()
        self.visit = visit

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        returned = func(*args, **kwargs or {})
        if KERNELS.search(name := func.overloadpacket.__name__):
            given = [x for x in torch.utils._pytree.tree_leaves(args) if torch.is_tensor(x)]
            dense = all(x.is_contiguous() for x in given)
            results = args[0] if returned is None else returned
            is_list = isinstance(results, list) or returned is None
            for at, x in enumerate(results if isinstance(results, list | tuple) else [results]):
                if x is not None and x.is_floating_point() and x.numel():
                    self.visit(name, 0 if is_list else at, x, dense)
        return returned


class Planted(TorchCpu):
    def __init__(self, visit):
        self.visit = visit

    def launch(self, program, run):
        with Beneath(self.visit):
            return run()


def is_caught(kernel, position, fault, cases):
    """None if the fault changes no result of a case that passes."""
    changes = []

    def visit(name, at, x, dense):
        if (name, at) == (kernel, position):
            before = x.clone()
            fault(x.detach(), dense)
            changes.append(not torch.equal(before.nan_to_num(), x.nan_to_num()))

    for case in cases:
        if results_of(Planted(visit), [case])[0].outcome != "pass":
            return True
    return False if any(changes) else None


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("suite", nargs="?", default="training")
    parser.add_argument("--kernels", default="*")
    given = parser.parse_args()
    reached = defaultdict(list)
    for case in cases_of(given.suite):
        seen = {}
        note = partial(lambda seen, name, at, *_: seen.setdefault((name, at)), seen)
        if results_of(Planted(note), [case])[0].outcome == "pass":
            for key in seen:
                reached[key].append(case)
    counts = Counter()
    for (kernel, position), cases in sorted(reached.items()):
        if fnmatch(kernel, given.kernels):
            found = {name: is_caught(kernel, position, f, cases) for name, f in FAULTS.items()}
            counts.update(found.values())
            missed, unmet = ([x for x in found if found[x] is kind] for kind in (False, None))
            print(f"{kernel}[{position}]: {len(cases)} cases; missed {missed}; unmet {unmet}")
    print(
        f"{len(reached)} results of kernels: {counts[True]} faults caught, {counts[False]} missed, "
        f"and {counts[None]} that change no result of a case that passes"
    )


if __name__ == "__main__":
    main()
