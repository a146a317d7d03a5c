"""A reproducer, or a folder of them, as a suite."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from conform._plan.registry import Plugins
from conform._plan.reproducers.loading import SuiteCases, load_case
from conform._plan.reproducers.manifest import FILE_NAME, read_manifest
from conform.case import Case, Probe
from conform.errors import UsageError
from conform.journal import SuiteSource

EXPECTATIONS = "expectations.yaml"


def reproducers_in(path: Path) -> list[Path]:
    """The folder itself if it is a reproducer, or else those under it."""
    if (path / FILE_NAME).exists():
        return [path]
    folders = []
    for parent, children, files in os.walk(path, followlinks=True):
        children[:] = [name for name in children if not name.startswith(".")]
        if FILE_NAME in files:
            folders.append(Path(parent))
            children.clear()
        elif "input-0.bin" in files:
            raise UsageError(f"{parent} holds a reproducer's inputs, but no {FILE_NAME}")
    if not folders:
        raise UsageError(f"{path} is not a reproducer and holds none: there is no {FILE_NAME}")
    return sorted(folders, key=Path.as_posix)


def regression_suite(path: Path) -> SuiteSource:
    """One reproducer keeps its id. In a folder, ids are paths, so that none can clash."""
    folders = reproducers_in(path)
    if folders == [path]:
        name, _, rest = read_manifest(path)[0].id.partition("/")
        ids = [rest or name]
    else:
        name = Path(os.path.abspath(path)).name  # noqa: PTH100 (a link keeps its own name)
        ids = [folder.relative_to(path).as_posix().replace("__", "/") for folder in folders]
    groups = [
        {"probe": "reproducer", "with": {"folder": folder.as_posix(), "name": _as_id(case_id)}}
        for folder, case_id in zip(folders, ids, strict=True)
    ]
    return SuiteSource(_as_id(name), yaml.safe_dump({"schema": 1, "cases": groups}), str(path))


def reproducer_probe(plugins: Plugins, suite_cases: SuiteCases) -> Probe:
    def reproducer(folder: str, name: str) -> Iterator[Case]:
        yield load_case(Path(folder), name, plugins, suite_cases)

    return reproducer


def own_expectations(suites: Iterable[SuiteSource]) -> list[Path]:
    """The expectations that lie in the folders among these suites."""
    paths = (Path(suite.origin, EXPECTATIONS) for suite in suites if suite.origin)
    return [path for path in paths if path.is_file()]


def _as_id(text: str) -> str:
    parts = (re.sub(r"[^\w.+=@-]|^\W", "_", part, flags=re.ASCII) for part in text.split("/"))
    return "/".join(part or "_" for part in parts)
