"""Two ways to run suites from a test: in this process, or through the real command."""

import json
import os
import subprocess
import sys
from pathlib import Path

from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import find_suites
from conform._run.check import check
from conform._run.server import Server
from conform.journal import Request

COMMAND = [sys.executable, "-m", "conform"]


def results(backend, suite, *patterns, level="quick", profile="default", seed=0):
    """Run and judge a suite's cases on a backend instance, in this process."""
    plugins = load_plugins()
    suites = find_suites([str(suite)], plugins)
    request = Request(
        backend=backend.name,
        suites=suites,
        level=level,
        seed=seed,
        profile=load_profile(str(profile), plugins),
    )
    backend.open()
    server = Server(backend)
    cases = select_cases(suites, level, patterns, plugins)
    return [check(server, case, request).result for case in cases]


def cli(*args, env=None, cwd=None):
    """Run `conform`, with `env` added to the environment."""
    return subprocess.run(
        [*COMMAND, *map(str, args)],
        capture_output=True,
        text=True,
        env=os.environ | {key: str(value) for key, value in (env or {}).items()},
        cwd=cwd,
        check=False,
    )


def summary(folder):
    return json.loads(Path(folder, "summary.json").read_text(encoding="utf-8"))
