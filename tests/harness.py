"""Two ways to run suites from a test: in this process, or through the real command."""

import json
import os
import subprocess
import sys
from pathlib import Path

import forked
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import find_suites
from conform._run.cases.whole import check
from conform._run.worker.server import Server
from conform.journal import Request

COMMAND = [sys.executable, "-m", "conform"]
FAMILIES = {"shapes", "model", "ladder"}


def results(backend, suite, *patterns, level="quick", profile="default", seed=0):
    """Run and judge a suite's cases on a backend instance, in this process."""
    return results_of(backend, cases_of(suite, *patterns, level=level), profile, seed, level)


def cases_of(suite, *patterns, level="quick"):
    """The shipped families of shapes are dear, so they are left out unless a pattern names them."""
    plugins = load_plugins()
    cases = select_cases(find_suites([str(suite)], plugins), level, patterns, plugins)
    unnamed = FAMILIES - {part for pattern in patterns for part in pattern.split("/")}
    return [case for case in cases if case.id.split("/")[1] not in unnamed]


def results_of(backend, cases, profile="default", seed=0, level="quick"):
    loaded = load_profile(str(profile), load_plugins())
    request = Request(backend=backend.name, suites=[], level=level, seed=seed, profile=loaded)
    backend.open()
    server = Server(backend)
    return [check(server, case, request).result for case in cases]


def cli(*args, env=None, cwd=None):
    """Run `conform`, with `env` added to the environment. Its PYTHONPATH goes before the usual."""
    added = {key: str(value) for key, value in (env or {}).items()}
    if "PYTHONPATH" in added:
        added["PYTHONPATH"] += os.pathsep + os.environ["PYTHONPATH"]
    args, env = list(map(str, args)), os.environ | added
    if not hasattr(os, "fork"):
        return subprocess.run(
            [*COMMAND, *args], capture_output=True, text=True, env=env, cwd=cwd, check=False
        )
    return forked.run(args, env, cwd or Path.cwd())


def summary(folder):
    return json.loads(Path(folder, "summary.json").read_text(encoding="utf-8"))
