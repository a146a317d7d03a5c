"""Runs the suites against the expectations that ship with conform, or brings those up to date.

    python tests/known_faults.py [--update] [NAME...] [-- more options of `conform run`]

A NAME is part of a run's name in `RUNS`, such as `iree-hip` or `gfx942`. With none, it makes every
run that needs no GPU. After `--update`, write a reason for each entry that it lists.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from msgspec.structs import replace

import hip_standin
from conform.expectations import read_expectation_files
from conform_reports.expecting.reasons import DRAFT
from conform_reports.expecting.writing import write_expectations

ROOT = Path(__file__).resolve().parents[1]
CPU_BACKENDS = ("numpy", "torch-cpu", "iree-cpu", "jax-cpu", "onnxruntime", "tinygrad")
ALL = "run --suite all --level quick"
# Triton takes seconds to compile a kernel, so it gets each op and dtype at a few shapes.
IN_TRITON = (
    *("fp8/cast/*/all", "fp8/cast/*/boundaries", "half/cast/*/all", "half/cast/*/boundaries"),
    *("math/*/*/body", "matmul/*/*/m37-n29-k75*", "mx/matmul/*/m32-n96-k384/*"),
    *(
        "attention/causal/*-l37-*",
        "attention/masked/*-l19-*/empty-rows",
        "attention/plain/*-l39-*/exact",
    ),
)
ON_THE_STAND_IN = {
    "iree-hip": ALL,
    "triton-rocm": f"{ALL} --plugin hip_standin/triton_plugin.py -k {' -k '.join(IN_TRITON)}",
    "hsaco": "run --suite fp8 --level quick",
}
ON_A_GPU = {
    "torch-cuda": "run --suite all --jobs 6",
    "triton-cuda": ALL,
    "jax-cuda": ALL,
    "iree-cuda": "run --suite half",
    "iree-vulkan": "run --suite fp8",
}
# The backend, the chip of the stand-in if it is used, and the command's other arguments.
RUNS = {
    **{name: (name, "", ALL) for name in CPU_BACKENDS},
    **{name: (name, "", arguments) for name, arguments in ON_A_GPU.items()},
    **{
        f"{backend}-{chip}": (backend, chip, arguments)
        for backend, arguments in ON_THE_STAND_IN.items()
        for chip in hip_standin.CHIPS
    },
    "iree-hip-compile": ("iree-hip", "", "compile --suite all --set target=gfx942"),
}


def run(name, more, update):
    backend, chip, arguments = RUNS[name]
    out, conform = ROOT / "conform-out" / f"known-{name}", [sys.executable, "-m", "conform"]
    command = [*conform, *arguments.split(), "--backend", backend, "--expect", "known"]
    command += ["--out", out, *([] if "--resume" in more else ["--overwrite"])]
    if chip:
        command = [sys.executable, "-m", "hip_standin", chip, *command]
    status = subprocess.run([*command, *more], cwd=ROOT / "tests").returncode
    if not update or status > 1:
        return status
    file = ROOT / "conform" / "_known" / f"{backend}.yaml"
    subprocess.run([*conform, "expect", out, "--out", file], check=True)
    return tidy(file)


def tidy(path):
    """Give new errors the reasons of old ones with their messages, and keep hangs from running."""
    file = read_expectation_files([path])
    reasons = {
        known.signature: entry.reason
        for entry in file.expectations
        for known in entry.cases.values()
        if known.stage in ("compile", "run") and not entry.reason.startswith(DRAFT)
    }
    entries = {}
    for entry in file.expectations:
        for case, known in entry.cases.items():
            is_draft = entry.reason.startswith(DRAFT)
            reason = reasons.get(known.signature, entry.reason) if is_draft else entry.reason
            new = replace(
                entry, reason=reason, run=entry.run and known.stage != "timeout", cases={}
            )
            entries.setdefault(repr(new), new).cases[case] = known
    file.expectations = list(entries.values())
    write_expectations(path, file)
    drafts = [entry.reason for entry in file.expectations if entry.reason.startswith(DRAFT)]
    for reason in drafts:
        print(f"{path.name}: {reason}")
    return int(bool(drafts))


def main():
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--update", action="store_true")
    parser.add_argument("names", nargs="*")
    given = parser.parse_args(sys.argv[1:split])
    named = [
        name
        for name in RUNS
        if any(name == x or (x not in RUNS and x in name) for x in given.names)
    ]
    if given.names and not named:
        parser.error(f"no run has such a name: {', '.join(RUNS)}")
    chosen = named or [name for name in RUNS if name not in ON_A_GPU]
    statuses = {name: run(name, sys.argv[split + 1 :], given.update) for name in chosen}
    for name, status in statuses.items():
        print(f"{name}: exit {status}")
    return max(statuses.values())


if __name__ == "__main__":
    sys.exit(main())
