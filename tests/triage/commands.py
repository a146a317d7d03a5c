"""Runs `conform` commands in this process, which saves seconds each. Workers are real."""

import json
from pathlib import Path

from conform._cli.main import _conform
from conform.journal import Run

HERE = Path(__file__).parent
PLUGIN = ("--plugin", HERE / "faulty_stacks.py")
STORED = HERE.parent / "released" / "1" / "reproducer"


def faulty(fault):
    return "--backend", "faulty", *PLUGIN, "--set", f"fault={fault}"


def call(*args):
    return _conform.main(list(map(str, args)), standalone_mode=False)


def conform(out, *args):
    """The run that a command leaves in `out`."""
    code = call(*args, "--jobs", 1, "--out", out)
    run = Run.read(out)
    assert run.complete and code == run.exit_code
    return run


def failures(run):
    return [one for one in run.results if one.outcome in ("fail", "error")]


def manifest(folder):
    return json.loads((folder / "reproducer.json").read_text(encoding="utf-8"))


def shapes(folder):
    return [tensor["shape"] for tensor in manifest(folder)["program"]["inputs"]]
