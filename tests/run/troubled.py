"""A plugin whose backend goes wrong, in the way that its option says, on one case of small.yaml."""

import ctypes
import ctypes.util
import os
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil

from conform import Backend, Evidence, Unavailable, hookimpl, option
from conform.formats import codes_of, format_of
from conform.oracle import decode, encode
from conform.sweep import Runs
from conform_probes.ops.casts.conversion import breakpoints

STATE = Path(os.environ.get("TROUBLED_STATE", "/nonexistent"))


@dataclass(frozen=True)
class Options:
    trouble: str = option("", "What goes wrong.")
    device: str = option("0", "Which device.")
    verbose: bool = option(False, "Nothing.")


def first_time():
    first = not (STATE / "happened").exists()
    (STATE / "happened").touch()
    return first


def leave_a_child():
    """It leaves the process group, and holds the worker's pipes open."""
    if not (child := os.fork()):
        os.setsid()
        time.sleep(300)
        os._exit(0)
    (STATE / "draft").write_text(f"{os.getpid()} {child}")
    (STATE / "draft").replace(STATE / "pids")


class Troubled(Backend):
    name = "troubled"
    options = Options()
    poisoned = corrupted = False

    def open(self):
        with suppress(FileNotFoundError), (STATE / "opened").open("a") as opened:
            print(os.getpid(), file=opened)
        if self.options.trouble == "absent":
            raise Unavailable("no such device")
        if self.options.trouble == "flush":
            import torch

            torch.set_flush_denormal(True)

    def environment(self):
        chip = "odd" if self.options.device == "odd" else "gfx942"
        return {"version": os.environ.get("TROUBLED_VERSION", "3.10"), "chip": chip}

    def devices(self):
        return ["0", "1"]

    def memory(self):
        return 1 << 26

    def evidence(self, program):
        return Evidence(conversion=program.outputs[0].dtype.name == "float8_e5m2")

    def compile(self, program):
        dtype = program.outputs[0].dtype
        victim = dtype.name == "float8_e5m2" and program.inputs[0].size > 100_000
        if victim and self.options.trouble == "compile":
            raise RuntimeError(f"no code for /tmp/{os.getpid()}/x.mlir at {id(self):#x}")

        def kernel(x):
            if self.poisoned or (STATE / "dead").exists():
                raise RuntimeError("device error")
            y = np.zeros(x.shape, dtype) if self.corrupted else x.astype(dtype)
            return self.spoil(y) if victim else y

        return kernel

    def compile_sweep(self, program):
        fmt = format_of(program.outputs[0].dtype)
        steps = breakpoints(fmt)

        def sweeper(start, stop):
            starts = np.append(start, steps[(steps > start) & (steps < stop)])
            values = decode(starts.astype("u4").view("f4"))
            return Runs(
                starts,
                encode(values, fmt.dtype, "nearest-away" if fmt.bias == 7 else "nearest-even"),
                stop,
            )

        return sweeper

    def spoil(self, y):
        trouble = self.options.trouble
        if trouble == "crash" or (trouble == "crash-once" and first_time()):
            ctypes.string_at(0)
        elif trouble == "exit":
            sys.exit(0)
        elif trouble == "crash-beside-child":
            leave_a_child()
            ctypes.string_at(0)
        elif trouble == "hang" or (trouble == "hang-once" and first_time()):
            leave_a_child()
            ctypes.PyDLL(None).sleep(300)  # holds the GIL, as a hung driver may
        elif trouble == "flood":
            for _ in range(64):
                os.write(1, bytes(1 << 20))
            assert os.fstat(1).st_size < 1 << 20
            os.write(2, b"last words")
            raise RuntimeError("flooded")
        elif trouble == "raise" or (trouble == "die-once" and first_time()):
            print("noise on stdout \x00")
            self.poisoned = True
            if trouble == "die-once":
                (STATE / "dead").touch()
            raise RuntimeError("bad \ud800 <text>")
        elif trouble in ("wrong", "wronger", "corrupt"):
            self.corrupted = trouble == "corrupt"
            codes_of(y)[
                (codes_of(y) == 0x3C) | ((codes_of(y) == 0x40) & (trouble == "wronger"))
            ] = 0
        return {"shape": y[1:], "dtype": codes_of(y), "none": None}.get(trouble, y)


class TroubledGpu(Troubled):
    name = "troubled-gpu"
    accelerator = True


# Beside each, a neighbour gives one wrong result. Only a reset breaks the neighbour's worker too.
CRASHES = ("reset", "harmless-crash")


class SharedGpu(TroubledGpu):
    """Its workers disturb each other, as those of one GPU can."""

    name = "shared-gpu"
    is_crowded = False

    def open(self):
        super().open()
        self.resets = count_resets()

    def memory(self):
        return int(os.environ.get("TROUBLED_GIB", "80")) << 30

    def release_memory(self, keep):
        return 0

    def compile(self, program):
        kernel = super().compile(program)

        def disturbed(x):
            if (
                self.options.trouble in CRASHES
                and x.ndim == 1
                and x.size < 100_000
                and first_time()
            ):
                while not count_resets():
                    time.sleep(0.01)
                return np.zeros(x.shape, program.outputs[0].dtype)
            if count_resets() > self.resets and self.options.trouble == "reset":
                raise RuntimeError("the device was reset")
            return kernel(x)

        return disturbed

    def spoil(self, y):
        trouble = self.options.trouble
        if trouble in CRASHES:
            while not (STATE / "happened").exists():
                time.sleep(0.01)
            (STATE / f"reset-{os.getpid()}").touch()
            os._exit(1)
        workers = map(int, (STATE / "opened").read_text().split())
        if trouble == "crowded" and (first_time() or sum(map(psutil.pid_exists, workers)) > 1):
            raise RuntimeError("CUDA out of memory")
        if self.is_crowded:
            self.is_crowded = False
            raise RuntimeError("CUDA out of memory")
        if trouble == "wrong-then-crowded" and first_time():
            self.is_crowded = True
            return np.zeros_like(y)
        if trouble == "wrong-once" and first_time():
            return np.zeros_like(y)
        return super().spoil(y)


def count_resets():
    return len(list(STATE.glob("reset-*")))


@hookimpl
def conform_backends():
    return [Troubled, TroubledGpu, SharedGpu]
