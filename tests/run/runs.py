"""Runs of small.yaml on the troubled backend."""

import os
import subprocess
import time
from pathlib import Path

import psutil

from conform.journal import Outputs, Run, folder_records
from harness import COMMAND, cli

HERE = Path(__file__).parent
VICTIM = "small/cast/f32-to-e5m2/shuffled"
CASES = 18


def arguments(out, trouble="", *more):
    fixed = [
        "--backend",
        "troubled",
        "--plugin",
        HERE / "troubled.py",
        "--suite",
        HERE / "small.yaml",
    ]
    return ["run", *fixed, "--set", f"trouble={trouble}", "--out", out, *more]


def run(out, trouble="", *more, **env):
    jobs = [] if {"--jobs", "--devices", "--scheduler"} & set(more) else ["--jobs", "1"]
    return cli(*arguments(out, trouble, *more, *jobs), env={"TROUBLED_STATE": out.parent, **env})


def start(out, trouble, *more, **popen):
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments(out, trouble, *more))],
        env=os.environ | {"TROUBLED_STATE": str(out.parent)},
        stdout=subprocess.DEVNULL,
        **popen,
    )


def workers_opened(out):
    return len((out.parent / "opened").read_text().split())


def not_passing(out):
    return {one.id: one for one in Run.read(out).results if one.outcome != "pass"}


def verdicts(out):
    """Everything of a run that may not depend on how it was spread."""
    run = Run.read(out)
    assert run.complete
    recorded = {one.id: one.arrays for one in folder_records(out) if isinstance(one, Outputs)}
    return [
        (one.id, one.outcome, one.mismatches, one.signature, one.digest, recorded.get(one.id))
        for one in run.results
    ]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def hung_processes(state):
    wait_for((state / "pids").exists)
    return [psutil.Process(int(pid)) for pid in (state / "pids").read_text().split()]


def judges_of(runner):
    parent = psutil.Process(runner.pid)
    return [child for child in parent.children() if child.cmdline() == parent.cmdline()]


def wait_until_gone(processes):
    def alive(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    wait_for(lambda: not any(map(alive, processes)))
