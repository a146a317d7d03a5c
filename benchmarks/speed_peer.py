"""conform beside PyTorch's own way to test an op: float64 on the CPU, then `assert_close`.

Both check the same programs in this one process, on one thread: one in 200 of the cases and
shapes of `all@2` at `standard`, less those that torch cannot run both ways.

python benchmarks/speed_peer.py BACKEND
"""

import sys
import time
import zlib
from contextlib import suppress
from dataclasses import replace

import torch

from conform import TensorType
from conform._plan.inputs import make_inputs, members_of
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import find_suites
from conform._run.cases.single import check_single
from conform._run.worker.server import Server
from conform.formats import is_float
from conform.journal import Request
from conform_stacks.torch_tensors import input_dtype, to_tensor
from conform_torch import TorchCpu

ONE_IN, MAX_BYTES = 200, 64 << 20


def draw_sample(plugins):
    for case in select_cases(find_suites(["all@2"], plugins), "standard", [], plugins):
        for one in members_of(case) if case.members else [case]:
            is_plain = not (one.sweep or one.batched) and one.program.nbytes < MAX_BYTES
            if is_plain and zlib.crc32(one.id.encode()) % ONE_IN == 0:
                yield replace(one, repeats=1)


def widen(program):
    inputs, outputs = (
        tuple(TensorType.of("f64", x.shape) if is_float(x.dtype) else x for x in side)
        for side in (program.inputs, program.outputs)
    )
    attrs = {"accumulator": "float64"} if "accumulator" in program.attrs else {}
    return replace(program, inputs=inputs, outputs=outputs, attrs=program.attrs | attrs)


def check_as_torch(stack, cpu, case, given):
    """Floats come from `make_tensor`. Indices must be valid, so they are the case's own."""
    device = stack.target.device
    inputs = [
        torch.testing.make_tensor(x.shape, dtype=x.dtype, device=device)
        if x.is_floating_point()
        else x.to(device)
        for x in given
    ]
    got = stack.function(case.program)(*inputs)
    wide = (x.cpu().double() if x.is_floating_point() else x.cpu() for x in inputs)
    expected = cpu.function(widen(case.program))(*wide)
    pairs = zip(*(x if isinstance(x, tuple) else (x,) for x in (got, expected)), strict=True)
    try:
        for ours, theirs in pairs:
            torch.testing.assert_close(ours.cpu(), theirs.to(ours.dtype), equal_nan=True)
    except AssertionError:
        return False
    return True


def main():
    torch.set_num_threads(1)
    plugins = load_plugins()
    stack, cpu = plugins.backends[sys.argv[1]](), TorchCpu()
    cpu.open()
    stack.open()
    server = Server(stack)
    request = Request(backend=stack.name, suites=[], profile=load_profile("default", plugins))
    count = theirs = ours = alarms = 0
    for case in draw_sample(plugins):
        with suppress(Exception):
            given = [to_tensor(x.copy(), input_dtype(x.dtype), "cpu") for x in make_inputs(case, 0)]
            check_as_torch(stack, cpu, case, given)  # so that neither way pays to load a kernel
            began = time.perf_counter()
            is_close = check_as_torch(stack, cpu, case, given)
            between = time.perf_counter()
            result = check_single(server, case, request).result
            count, theirs, ours = count + 1, theirs + between - began, ours + result.seconds
            alarms += result.outcome == "pass" and not is_close
    print(
        f"{count} programs: conform {ours:.2f} s, the peer {theirs:.2f} s, {ours / theirs:.1f} "
        f"times; `assert_close` fails {alarms} of the programs that conform passes"
    )


if __name__ == "__main__":
    main()
