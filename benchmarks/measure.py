"""Runs the real command, and measures it and its workers."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from conform.journal import Run

STACKS = str(Path(__file__).with_name("stacks.py"))


@dataclass
class Measured:
    wall: float = 0
    cpu: float = 0
    own_cpu: float = 0  # of the first process alone
    parent_bytes: int = 0
    worker_bytes: int = 0
    run: Run | None = None


def conform(*args: str, **env: str) -> Measured:
    if args[0] != "run":
        return command("-m", "conform", *args, **env)
    with tempfile.TemporaryDirectory() as out:
        measured = command("-m", "conform", *args, "--plugin", STACKS, "--out", out, **env)
        measured.run = Run.read(Path(out))
    return measured


def made_up(backend: str, probe: str, count: int, *args: str) -> Measured:
    """A run of a backend and a probe of stacks.py."""
    with tempfile.TemporaryDirectory() as folder:
        suite = Path(folder, "many.yaml")
        suite.write_text(f"cases: [{{probe: {probe}, with: {{count: {count}}}}}]")
        return conform("run", "--backend", backend, "--suite", str(suite), *args)


def command(*args: str, **env: str) -> Measured:
    measured, before, began = Measured(), os.times(), time.perf_counter()
    runner = psutil.Popen(
        [sys.executable, *args],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=os.environ | env,
    )
    # The process is not yet reaped, so that its own CPU time can still be read.
    while not os.waitid(os.P_PID, runner.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
        with contextlib.suppress(psutil.NoSuchProcess):
            measured.parent_bytes = max(measured.parent_bytes, runner.memory_info().rss)
            sizes = [child.memory_info().rss for child in runner.children(recursive=True)]
            measured.worker_bytes = max([measured.worker_bytes, *sizes])
        time.sleep(min(0.05, (time.perf_counter() - began) / 50))
    measured.own_cpu = sum(runner.cpu_times()[:2])
    if runner.wait() > 1:
        raise SystemExit(f"{' '.join(args)} exited with {runner.returncode}")
    after = os.times()
    measured.wall = time.perf_counter() - began
    measured.cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return measured
