"""The shipped expectations and the findings name only cases that exist."""

import fnmatch
import re
from pathlib import Path

import pytest

from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import find_suites
from conform.expectations import read_expectations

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
