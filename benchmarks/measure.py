"""Runs the real command, and measures it and its workers."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

import psutil


@dataclass
class Measured:
    wall: float = 0
    cpu: float = 0
    parent_bytes: int = 0
    worker_bytes: int = 0


def conform(*args: str, **env: str) -> Measured:
    with tempfile.TemporaryDirectory() as out:
        return command("-m", "conform", *args, *["--out", out] * (args[0] == "run"), **env)


def command(*args: str, **env: str) -> Measured:
    measured, before, began = Measured(), os.times(), time.perf_counter()
    runner = psutil.Popen(
        [sys.executable, *args],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=os.environ | env,
    )
    while runner.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            measured.parent_bytes = max(measured.parent_bytes, runner.memory_info().rss)
            sizes = [child.memory_info().rss for child in runner.children()]
            measured.worker_bytes = max([measured.worker_bytes, *sizes])
        time.sleep(min(0.2, (time.perf_counter() - began) / 50))
    if runner.returncode > 1:
        raise SystemExit(f"{' '.join(args)} exited with {runner.returncode}")
    after = os.times()
    measured.wall = time.perf_counter() - began
    measured.cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return measured
