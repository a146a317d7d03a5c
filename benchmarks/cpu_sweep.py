"""A judged 2^32 sweep on torch-cpu, beside torch's bare cast and the usual ml_dtypes script.

The bare cast and the script run on every 16th block, and their times are scaled up. Each
run of conform is the quickest of three, and its start-up is that of a run of two tiny cases.
"""

import time

import ml_dtypes
import numpy as np
import torch
from measure import Measured, conform

BLOCK, EVERY = 1 << 18, 16
TARGETS = {
    "e4m3fn": torch.float8_e4m3fn,
    "e5m2": torch.float8_e5m2,
    "e4m3fnuz": torch.float8_e4m3fnuz,
    "e5m2fnuz": torch.float8_e5m2fnuz,
}


def baselines(name: str) -> tuple[float, float]:
    """CPU seconds for the casts alone, and for generating, casting and comparing with ml_dtypes."""
    bare = script = 0.0
    for first in range(0, 1 << 32, BLOCK * EVERY):
        began = time.process_time()
        x = np.arange(first, first + BLOCK, dtype=np.uint32).view(np.float32)
        generated = time.process_time()
        got = torch.from_numpy(x).to(TARGETS[name])
        bare += time.process_time() - generated
        with np.errstate(all="ignore"):
            expected = x.astype(getattr(ml_dtypes, f"float8_{name}"))
        np.count_nonzero(got.view(torch.uint8).numpy() != expected.view(np.uint8))
        script += time.process_time() - began
    return bare * EVERY, script * EVERY


def quickest(pattern: str, jobs: str) -> Measured:
    call = ["run", "--backend", "torch-cpu", "--suite", "fp8", "-k", pattern, "--jobs", jobs]
    return min((conform(*call) for _ in range(3)), key=lambda run: run.wall)


def main() -> None:
    torch.set_num_threads(1)
    bare, script = np.sum([baselines(name) for name in TARGETS], axis=0)
    start_up, start_up_of_two = (quickest("*/f32-to-e4m3fn/s[it]*", jobs) for jobs in "12")
    one, two = (quickest("sweep", jobs) for jobs in "12")
    print(f"four FP8 sweeps, CPU time over the bare cast's ({bare:.1f} s):")
    print(f"  conform, judged          {(one.cpu - start_up.cpu) / bare:.2f}")
    print(f"  conform, with start-up   {one.cpu / bare:.2f}")
    print(f"  script with ml_dtypes    {script / bare:.2f}")
    speed_up = (one.wall - start_up.wall) / (two.wall - start_up_of_two.wall)
    print(f"two workers against one:   {speed_up:.2f} times as fast")
    print(f"  with start-up            {one.wall / two.wall:.2f}")
    print(f"cores busy with two:       {two.cpu / two.wall:.2f}")
    print(f"largest worker:            {two.worker_bytes / 2**20:.0f} MiB")


if __name__ == "__main__":
    main()
