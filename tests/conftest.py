import copy
import gc
import os
import sys
from functools import cache, wraps
from pathlib import Path

import pytest

SHIPPED_SUITES = Path(__file__).parents[1] / "suites"

# There is a pytest worker for each core, and idle threads of BLAS and torch would spin on them all.
# NumPy reads these when it is imported, so this file does not import it at the top.
for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ.setdefault(name, "1")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """The stacks' imports make a million lasting objects, which the collector need not visit."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that no core waits for it at the end."""
    items.sort(key=lambda item: item.name != "test_a_clean_install")


@pytest.fixture(scope="session", autouse=True)
def older_ml_dtypes_in_subprocesses():
    """The tests start hundreds of processes, and ml_dtypes 0.7 takes over half a second to import.

    So those get 0.6, which conform also supports, if `make test` has installed it. Tests that run
    cases in their own process, and the test of a clean install, use the pinned version.
    """
    older = Path(sys.prefix, "older-ml-dtypes")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(older), prepend=os.pathsep)
        yield


@pytest.fixture(scope="session", autouse=True)
def forked_workers(older_ml_dtypes_in_subprocesses):
    import forked

    if hasattr(os, "fork"):
        forked.start_servers(os.environ)
        forked.fork_workers()


@pytest.fixture(scope="session", autouse=True)
def shipped_suites_planned_once():
    """Hundreds of tests pick a few cases from a shipped suite, whose plan takes up to a second.

    The levels and the editions of a suite share most of its grids, so each point is built once.
    """
    from conform._plan import index, selection, suites

    suite_points = suites.suite_points

    @cache
    def plan(source, level, plugins, only):
        remembering = copy.copy(plugins)
        remembering.probes = {name: _remember(probe) for name, probe in plugins.probes.items()}
        return list(suite_points(source, level, remembering, only))

    def points(source, level, plugins, only=None):
        if not Path(source.origin).is_relative_to(SHIPPED_SUITES):
            return suite_points(source, level, plugins, only)
        return iter(plan(source, level, plugins, None if only is None else frozenset(only)))

    with pytest.MonkeyPatch.context() as patch:
        for module in (index, selection, suites):
            patch.setattr(module, "suite_points", points)
        yield


@cache
def _remember(probe):
    made = {}

    @wraps(probe)
    def remembered(**parameters):
        if (key := repr(parameters)) not in made:
            made[key] = list(probe(**parameters))
        return made[key]

    return remembered
