"""The CPU time of a 2^32 sweep of each math function on torch-cpu, from a sample of its blocks.

The baseline is torch's function plus a vectorised float64 reference. The sweep also makes the
inputs, copies the outputs as a worker does, and judges them. The target ratio is at most 1.5.
"""

import time
from collections import Counter
from pathlib import Path

import msgspec
import numpy as np
import torch
import yaml

import conform_suites
from conform import Profile
from conform.program import UNARY_OPS
from conform.sweep import SWEEP_SIZE
from conform_probes.ops.math.elementwise import elementwise_sweep
from conform_probes.ops.math.elementwise_rule import UlpRule
from conform_probes.ops.math.reference import REFERENCES

EVERY = 61  # odd, so that the sample takes in every part of a binade


def default_profile():
    path = Path(conform_suites.__file__).parent / "profiles" / "default.yaml"
    fields = yaml.safe_load(path.read_text())
    del fields["schema"]
    return msgspec.convert(fields | {"name": "default"}, Profile)


def seconds_by_step(op, profile):
    (case,) = elementwise_sweep(op)
    size = case.program.inputs[0].size
    ramp = np.arange(size, dtype=np.uint32)
    codes, shared = np.empty(size, np.uint32), np.empty(size, np.float32)
    x, seconds = codes.view(np.float32), Counter()

    def timed(step, function, *arguments):
        began = time.process_time()
        result = function(*arguments)
        seconds[step] += (time.process_time() - began) * EVERY
        return result

    REFERENCES[op](np.ones(1))  # imports SciPy for erf
    for start in range(EVERY // 2 * size, SWEEP_SIZE, EVERY * size):
        timed("transport", np.add, ramp, np.uint32(start), codes)
        output = timed("stack", getattr(torch, op), torch.from_numpy(x))
        timed("transport", np.copyto, shared, output.numpy())
        timed("judge", UlpRule().judge_block, case.program, start, shared, profile)
        for chunk in x.reshape(-1, 1 << 15):  # it is quickest on pieces that fit the cache
            timed("reference", lambda x: REFERENCES[op](x.astype(np.float64)), chunk)
    return seconds


def main():
    torch.set_num_threads(1)
    np.seterr(all="ignore")
    profile = default_profile()
    steps = ("stack", "reference", "transport", "judge")
    print(f"{'CPU seconds':12}" + "".join(f"{step:>11}" for step in (*steps, "ratio")))
    for op in UNARY_OPS:
        seconds = seconds_by_step(op, profile)
        sweep = seconds["stack"] + seconds["transport"] + seconds["judge"]
        ratio = sweep / (seconds["stack"] + seconds["reference"])
        print(f"{op:12}" + "".join(f"{seconds[step]:11.1f}" for step in steps) + f"{ratio:11.2f}")


if __name__ == "__main__":
    main()
