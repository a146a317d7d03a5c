"""A suite as a pytest test. Nothing here is loaded unless a test module asks for it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import yaml

from conform._plan.options import every_option, parse_settings, typed_options
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import find_suites
from conform._run.cases.whole import check
from conform._run.plans import new_plan
from conform._run.worker.client import Executor, Worker, WorkerSpec
from conform._run.worker.server import Server
from conform.backend import Backend
from conform.case import Case
from conform.errors import Unavailable, UsageError
from conform.expectations import find_expectation_files, read_expectation_files
from conform.journal import Level, Request, Result
from conform.known_failures import KnownFailures
from conform.testing._function import function_backend


def suite_test(
    suite: str | Path,
    target: str | type[Backend] | Callable[..., Any],
    *,
    op: str | None = None,
    k: str | Sequence[str] = (),
    level: Level = "quick",
    expect: str | Path | None = None,
    options: Mapping[str, object] | None = None,
    profile: str | Path | None = None,
    like: Any = None,
    seed: int = 0,
    plugins: Sequence[str | Path] = (),
) -> Callable[..., None]:
    """A test with one parameter for each case of a suite. Assign it to a name `test_...`.

    `target` is a backend's name, which runs in a worker process; or a backend's class or a
    function, which runs in this one. A function stands for one `op`, and gets NumPy arrays unless
    `like` is a torch or JAX array. The rest is as for `conform run`. docs/kernels.md says more.
    """
    import pytest

    loaded, patterns = load_plugins(plugins), [k] if isinstance(k, str) else list(k)
    suites = find_suites([str(suite)], loaded)
    cases = _of_op(select_cases(suites, level, patterns, loaded), op)
    if isinstance(target, str):
        backend = loaded.backends[target]
    elif isinstance(target, type) and issubclass(target, Backend):
        backend = target
    else:
        backend = function_backend(target, {case.program.op for case in cases}, like)
    settings = parse_settings(f"{key}={value}" for key, value in (options or {}).items())
    known = read_expectation_files(find_expectation_files([expect] if expect else [], backend.name))
    usual = backend.default_profile(typed_options(backend, settings))
    request = Request(
        backend=backend.name,
        options=every_option(backend, settings),
        suites=suites,
        level=level,
        patterns=patterns,
        seed=seed,
        profile=load_profile(str(profile or usual), loaded),
        expectations=known.expectations,
        coverage=known.coverage,
        plugins=[str(Path(file).resolve()) for file in plugins],
    )
    runner = _Runner(request, None if isinstance(target, str) else backend)

    def test(case: Case, request: pytest.FixtureRequest) -> None:
        request.node.parent.addfinalizer(runner.close)
        try:
            result = runner.run(case)
        except Unavailable as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if result.outcome == "unsupported":
            pytest.skip(result.diagnosis)
        if result.outcome == "xfail":
            pytest.xfail(result.reason)
        if result.outcome != "pass":
            pytest.fail(_explained(result, backend.name), pytrace=False)

    return pytest.mark.parametrize("case", cases, ids=[case.id for case in cases])(test)


def _of_op(cases: list[Case], op: str | None) -> list[Case]:
    chosen = [case for case in cases if op in (None, case.program.op)]
    if not chosen:
        ops = ", ".join(sorted({case.program.op for case in cases}))
        raise UsageError(f"no case has the op {op}; there are {ops}")
    return chosen


class _Runner:
    """It opens the backend when a case first needs it. `backend` is None for one in a worker."""

    def __init__(self, request: Request, backend: type[Backend] | None) -> None:
        self._request, self._backend = request, backend
        self._workers, self._executors = ExitStack(), dict[frozenset[object], Executor]()
        self._unavailable: Unavailable | None = None

    def run(self, case: Case) -> Result:
        if self._unavailable:
            raise self._unavailable
        options = dict(case.options.get(self._request.backend, {}))
        try:
            known, executor = self._known, self._executor(options)
        except Unavailable as error:
            self._unavailable = error
            raise
        result = check(executor, case, self._request).result
        result.options = options
        known.settle(result)
        return result

    def close(self) -> None:
        self._executors.clear()
        self._workers.close()

    @cached_property
    def _known(self) -> KnownFailures:
        return KnownFailures(new_plan(self._request, *self._executor({}).ask("describe"), cases=[]))

    def _executor(self, options: dict[str, str]) -> Executor:
        key, request = frozenset(options.items()), self._request
        if key in self._executors:
            return self._executors[key]
        if self._backend:
            backend = self._backend()
            backend.options = typed_options(self._backend, request.options | options)
            backend.open()
            self._executors[key] = Server(backend)
        else:
            spec = WorkerSpec(request.backend, request.options | options, tuple(request.plugins))
            self._executors[key] = self._workers.enter_context(Worker(spec))
        return self._executors[key]


def _explained(result: Result, backend: str) -> str:
    if result.outcome == "xpass":
        return f"{result.id} passes, and is expected to fail: {result.reason}"
    what = result.cause if result.outcome == "fail" else f"error at the stage {result.stage}"
    lines = [f"{result.id}: {what}: {result.diagnosis}"]
    for example in result.examples[:5]:
        fields = msgspec.structs.asdict(example).items()
        lines.append("  " + ", ".join(f"{name} {value}" for name, value in fields if value))
    failure = msgspec.to_builtins(result.failure)
    entry = {"backend": backend, "reason": "...", "cases": {result.id: failure}}
    listing = yaml.safe_dump({"expectations": [entry]}, sort_keys=False, default_flow_style=None)
    return "\n".join(filter(None, [*lines, result.log, "To expect this failure:", listing]))
