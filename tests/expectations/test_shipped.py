"""The shipped expectations and the findings name only cases that exist."""

import fnmatch
import re
from pathlib import Path

import pytest

from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import find_suites
from conform.expectations import read_expectations
from harness import cli

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def ids():
    plugins = load_plugins()
    return {case.id for case in select_cases(find_suites(["all"], plugins), "full", [], plugins)}


def test_the_expectations(ids):
    entries = read_expectations((ROOT / "expectations").glob("*.yaml"))
    named = {case for entry in entries for case in entry.cases}
    assert named and not named - ids
    assert all(case.signature != "any" for entry in entries for case in entry.cases.values())


def test_the_findings(ids):
    text = (ROOT / "docs" / "findings.md").read_text(encoding="utf-8")
    suites = "|".join({case.partition("/")[0] for case in ids})
    globs = re.findall(rf"`((?:{suites})/[^`]+)`", text)
    assert globs and not [glob for glob in globs if not fnmatch.filter(ids, glob)]


def test_a_known_fault_says_so_and_fails_unless_it_is_expected(tmp_path):
    call = ("run", "--backend", "iree-cpu", "--suite", "fp8", "-k", "e4m3fn-to-f32/all")
    plain = cli(*call, "--out", tmp_path / "plain")
    assert plain.returncode == 1 and "known fault: The NaN code 0xff" in plain.stdout
    assert cli(*call, "--expect", "known", "--out", tmp_path / "expected").returncode == 0


def test_a_backend_that_refuses_what_it_ran_before_fails(tmp_path):
    plugin = tmp_path / "refusing.py"
    plugin.write_text(
        "from conform import Unsupported\nfrom conform_numpy import NumpyBackend\n"
        "def refuse(self, program):\n    raise Unsupported('no')\nNumpyBackend.compile = refuse\n"
    )
    call = ("run", "--backend", "numpy", "--suite", "fp8", "-k", "e4m3fn-to-f32/all")
    done = cli(*call, "--plugin", plugin, "--expect", "known", "--out", tmp_path / "out")
    assert done.returncode == 1 and "it ran before" in done.stdout
