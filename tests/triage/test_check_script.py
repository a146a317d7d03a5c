"""check.sh, run against a stack that keeps its fault, loses it, or cannot be run."""

import os
import subprocess
import sys

import numpy as np
import pytest

from conform._run.check import Checked
from conform._triage.check_script import check_files
from conform.journal import Result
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
    case = ("case", "sqrt", "--dtype", "f32", "--shape", 3, *faulty("last_is_wrong"))
    return out / conform(out, *case).results[0].reproducer


def test_a_wrong_result(folder):
    expected, actual = (np.fromfile(folder / f"{x}-0.bin", "f4") for x in ("expected", "actual"))
    assert check(folder) == 0, "the script runs NumPy itself, which has no such fault"
    assert stack_gives(folder, actual) == 1
    assert stack_gives(folder, expected) == 0
    assert stack_gives(folder, expected[:-1]) == 125
    assert stack_gives(folder, expected) == 0
    (folder / "repro.py").write_text("import a_stack_that_is_not_installed")
    assert check(folder) == 125, "the result of the run before must not count"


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
