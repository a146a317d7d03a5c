"""The time and memory of `assert_conforms` at real sizes, for a right kernel and a wrong one.

With a CUDA GPU it checks a product and attention there; without one, smaller attention.
"""

import resource
import time

import torch
import torch.nn.functional as F

from conform import check_kernel


def measure(name, function, *shapes, device):
    examples = [torch.randn(shape, device=device).bfloat16() for shape in shapes]

    def narrow(first, *others):
        return function((first.float() * 1.004).bfloat16(), *others)

    def overflowing(first, *others):
        return function(first.clamp(-100, 100), *others)

    for kind, kernel in {
        "right": function,
        "wrong on the examples": narrow,
        "wrong on hard inputs": overflowing,
    }.items():
        own = 0.0

        def timed(*inputs, kernel=kernel):
            nonlocal own
            began = time.perf_counter()
            result = kernel(*inputs)
            own += time.perf_counter() - began
            return result

        began, before = time.perf_counter(), time.process_time()
        verdict = check_kernel(timed, function, *examples)
        seconds, busy = time.perf_counter() - began, time.process_time() - before
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
        figures = " | ".join(f"{x:.1f}" for x in (seconds - own, busy, own, peak))
        print(f"| {name}, {kind} | {'passes' if verdict else 'fails'} | {figures} |", flush=True)


if __name__ == "__main__":
    torch.manual_seed(0)
    print("| kernel | verdict | seconds beyond its own | CPU seconds | its own | peak GB so far |")
    attention = F.scaled_dot_product_attention
    if torch.cuda.is_available():
        measure("product, 4096^3", torch.matmul, *[(4096, 4096)] * 2, device="cuda")
        measure("attention, 32 x 4096 x 128", attention, *[(1, 32, 4096, 128)] * 3, device="cuda")
    else:
        measure("attention, 8 x 1024 x 128", attention, *[(1, 8, 1024, 128)] * 3, device="cpu")
