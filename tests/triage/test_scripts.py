"""The scripts of real faults show the wrong bits with nothing but the stack."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from triage.commands import conform, failures

WITHOUT_CONFORM = """
import runpy, sys
sys.modules.update(conform=None, conform_torch=None, ml_dtypes=None)
runpy.run_path(sys.argv[1])
"""


def reproducer(out, backend, suite, case):
    run = conform(out, "run", "--backend", backend, "--suite", suite, "-k", case)
    (failure,) = failures(run)
    return out / failure.reproducer


def codes(folder, name, dtype):
    return np.fromfile(folder / f"{name}-0.bin", dtype).tolist()


@pytest.mark.skipif(sys.platform == "win32", reason="repro.sh needs a POSIX shell")
def test_iree_reads_a_nan_as_a_number(tmp_path):
    pytest.importorskip("iree.compiler")
    folder = reproducer(tmp_path, "iree-cpu", "fp8", "e4m3fn-to-f32/all")
    assert "conform" not in (folder / "repro.sh").read_text()
    tools = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    printed = subprocess.check_output(["sh", folder / "repro.sh"], env=os.environ | tools)
    assert codes(folder, "input", "u1") == [0xFF]
    assert np.isnan(codes(folder, "expected", "f4")).all()
    assert codes(folder, "got", "f4") == codes(folder, "actual", "f4") == [-480]
    assert b"c3f00000" in printed
    pasted = (folder / "README.md").read_text().split("```")[1].removeprefix("sh")
    assert printed == subprocess.check_output(
        pasted, shell=True, cwd=tmp_path, env=os.environ | tools
    )
    assert subprocess.run(["sh", folder / "check.sh"], env=os.environ | tools).returncode == 1


def test_torch_rounds_twice(tmp_path):
    pytest.importorskip("torch")
    folder = reproducer(tmp_path, "torch-cpu", "f64", "f64-to-f16/strided")
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT_CONFORM, folder / "repro.py"])
    x, got = np.array(codes(folder, "input", "f8")), codes(folder, "got", "u2")
    with np.errstate(over="ignore"):
        once, twice = (y.astype("f2").view("u2").tolist() for y in (x, x.astype("f4")))
    assert got == codes(folder, "actual", "u2") == twice
    assert got != codes(folder, "expected", "u2") == once
    assert f"{got[0]:#06x}".encode() in printed
