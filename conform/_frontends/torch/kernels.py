"""The names of the kernels that calls run, from torch's profiler."""

import os
from collections.abc import Callable, Sequence
from typing import Any

import torch

from conform._frontends.torch.calls import Calls

_MAX_NAMES, _MAX_NAME_LENGTH = 8, 160
_TRIVIAL = (
    "empty",
    "as_strided",
    "view",
    "resolve_",
    "resize_",
    "select",
    "slice",
    "detach",
    "lift_fresh",
)


def profile_kernels(run: Callable[[], object], on_gpu: bool = True) -> list[str]:
    """Return the GPU's kernels in the order in which they began; or the ATen ops of a CPU."""
    os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # or it prints each start and stop
    device = "cuda" if on_gpu else None
    with torch.autograd.profiler.profile(use_device=device, use_kineto=True) as profile:
        run()
    kind = torch.autograd.DeviceType.CUDA if on_gpu else torch.autograd.DeviceType.CPU
    events = [x for x in profile.kineto_results.events() if x.device_type() == kind]
    return [x.name() for x in sorted(events, key=lambda x: x.start_ns())]


def name_kernels(calls: Calls, inputs: Sequence[Any]) -> list[str]:
    """Run the calls once more. It gives nothing if they are random, or a profiler is on."""
    draws = any(
        torch.Tag.nondeterministic_seeded in x.func.tags and "attention" not in x.op
        for x in calls.steps
    )
    if draws or torch.autograd._profiler_enabled():
        return []
    on_gpu, run = any(x.device == "cuda" for x in calls.specs if x), calls.to_function()
    if calls.compiler:
        run(*[x.clone() for x in inputs])
    names = profile_kernels(lambda: run(*inputs), on_gpu)
    kept = [x for x in names if on_gpu or ("::" in x and not any(word in x for word in _TRIVIAL))]
    return [name[:_MAX_NAME_LENGTH] for name in dict.fromkeys(kept)][:_MAX_NAMES]
