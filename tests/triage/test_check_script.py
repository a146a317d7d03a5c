"""check.sh, run against a stack that keeps its fault, loses it, or cannot be run."""

import os
import subprocess
import sys

import numpy as np
import pytest

from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._run.cases.whole import Checked
from conform._triage.reproducer.check_script import check_files
from conform._triage.reproducer.legal_codes import legal_codes
from conform.bounds import Bounds
from conform.formats import as_dtype
from conform.journal import Result
from conform.judge import overflow_policies
from conform.oracle import nearest
from conform.verdict import Verdict
from triage.commands import conform, faulty

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="check.sh needs a POSIX shell")


def check(folder, **environment):
    environment = os.environ | {"PYTHON": sys.executable} | environment
    return subprocess.run(["sh", folder / "check.sh"], env=environment).returncode


def stack_gives(folder, values):
    """Replace the stack by one that returns these values."""
    values.tofile(folder / "next.bin")
    (folder / "repro.py").write_text("import shutil; shutil.copy('next.bin', 'got-0.bin')")
    return check(folder)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("a run")
    case = ("case", "exp", "--dtype", "f32", "--shape", 3, *faulty("last_is_wrong"))
    return out / conform(out, *case).results[0].reproducer


def test_a_wrong_result(folder):
    expected, actual = (np.fromfile(folder / f"{x}-0.bin", "f4") for x in ("expected", "actual"))
    assert check(folder) == 0, "the script runs NumPy itself, which has no such fault"
    assert stack_gives(folder, actual) == 1
    assert stack_gives(folder, expected) == 0
    steps = expected.view("u4")
    assert stack_gives(folder, steps + np.uint32([2, 0, 1])) == 0, "exp may be 3 ULP off"
    assert stack_gives(folder, steps + np.uint32([9, 0, 0])) == 1, "the fault has moved"
    assert stack_gives(folder, expected[:-1]) == 125
    assert stack_gives(folder, expected) == 0
    (folder / "repro.py").write_text("import a_stack_that_is_not_installed")
    assert check(folder) == 125, "the result of the run before must not count"


@pytest.mark.parametrize("name", ["f16", "e4m3fn", "e5m2fnuz", "e2m1", "i8"])
def test_the_listed_codes_are_those_that_the_bounds_admit(name):
    dtype, profile = as_dtype(name), load_profile("strict", load_plugins())
    count = {"i8": 4, "e2m1": 6}.get(name, 7)
    exact = np.array([0, 1.3, -2.7, 1e-6, 1e9, -np.inf, np.nan][:count])
    slack = np.where(np.isfinite(exact), 0.4, 0)
    bounds = Bounds(exact, exact - slack, exact + slack)
    right = nearest(exact, dtype)
    verdict = Verdict(1, 1, wrong=(np.ones(exact.shape, bool),), expected=(right,))
    lines = legal_codes(verdict, [right], [bounds], profile).text.splitlines()[1:]
    codes = np.arange(16 if name == "e2m1" else 256**dtype.itemsize, dtype=f"u{dtype.itemsize}")
    policies = overflow_policies(dtype, profile)
    for at, line in enumerate(lines):
        ranges = [[int(end, 16) for end in pair.split("-")] for pair in line.split()[3:]]
        one = bounds.map(lambda x, at=at: np.full(codes.shape, x[at]))
        admitted = np.any([one.admits(codes.view(dtype), policy) for policy in policies], axis=0)
        listed = [code for low, high in ranges for code in range(low, high + 1)]
        assert listed == codes[admitted].tolist(), exact[at]


ILLEGAL = "CompileError: /tmp/a1/x.mlir: failed to legalize 'arith.extf' $(>x) 0x7f00"


@pytest.mark.parametrize(
    ("stage", "message", "script", "status"),
    [
        ("compile", ILLEGAL, "echo \"y.mlir: failed to legalize 'arith.extf'\"; exit 1", 1),
        ("compile", ILLEGAL, "echo 'unknown flag'; exit 1", 125),
        ("compile", ILLEGAL, "no-such-compiler", 125),
        ("compile", ILLEGAL, "true", 0),
        ("crash", "the worker was killed by signal 11", "kill -SEGV $$", 1),
        ("crash", "the worker was killed by signal 11", "exit 1", 125),
        ("crash", "the worker exited with status 9", "exit 9", 1),
        ("timeout", "no result in 5 s", "sleep 9", 1),
        ("timeout", "no result in 5 s", "true", 0),
        ("run", "the kernel changed its inputs", "true", 125),
        ("run", "RuntimeError: no", None, 125),
    ],
)
def test_an_error(stage, message, script, status, tmp_path):
    result = Result(id="a", program={}, outcome="error", stage=stage, diagnosis=message)
    files = {"repro.sh": script.encode()} if script else {}
    for name, content in (files | check_files(Checked(result), None, files, 1)).items():
        (tmp_path / name).write_bytes(content)
    assert check(tmp_path, TIMEOUT="0.3") == status
    assert not (tmp_path / "x").exists()
