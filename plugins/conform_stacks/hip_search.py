"""Finds the HIP runtime's library. Every backend and command that loads HIP asks here."""

import ctypes.util
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from conform import Unavailable

_WINDOWS = os.name == "nt"
# Many installations have only the name with a version: libamdhip64.so.7, amdhip64_7.dll.
_NAME = re.compile(r"amdhip64(?:_(\d+))?\.dll" if _WINDOWS else r"libamdhip64\.so(?:\.(\d+))?")


def find_hip(root: Path | None = None) -> str:
    """The first library that exists, whether or not it loads. With `root`, look only there."""
    if root is not None:
        if found := next(_under(root), None):
            return str(found)
        raise Unavailable(f"no HIP runtime in {root}")
    if library := next(_installed(), None) or ctypes.util.find_library("amdhip64"):
        return str(library)
    raise Unavailable("no HIP runtime found: install ROCm, or set ROCM_PATH to its folder")


def _installed() -> Iterator[Path]:
    """The libraries that the user's variables name, and then those in the usual places."""
    for entry in _entries("IREE_HIP_DYLIB_PATH", ";"):
        if entry.startswith("file:"):
            yield from filter(Path.is_file, [Path(entry.removeprefix("file:")).absolute()])
        else:
            yield from _in(Path(entry))
    for variable in ("ROCM_PATH", "HIP_PATH", "ROCM_HOME"):
        if root := os.environ.get(variable):
            yield from _under(Path(root))
    yield from _in_pip_sdk()
    for entry in _entries("PATH" if _WINDOWS else "LD_LIBRARY_PATH", os.pathsep):
        yield from _in(Path(entry))
    yield from _under(Path(sys.prefix))  # a conda environment
    yield from _under(Path("/opt/rocm"))


def _entries(variable: str, separator: str) -> list[str]:
    return [entry for entry in os.environ.get(variable, "").split(separator) if entry]


def _in_pip_sdk() -> list[Path]:
    try:
        import rocm_sdk

        return list(rocm_sdk.find_libraries("amdhip64"))
    except (ImportError, FileNotFoundError):
        return []


def _under(root: Path) -> Iterator[Path]:
    for folder in ("lib", "lib64", "bin", ""):
        yield from _in(root / folder)


def _in(folder: Path) -> list[Path]:
    """The plain name first, and then the newest version."""
    ranked = [
        (float(match[1] or "inf"), path)
        for path in folder.expanduser().absolute().glob("*amdhip64*")
        if (match := _NAME.fullmatch(path.name)) and path.is_file()
    ]
    return [path for _, path in sorted(ranked, reverse=True)]
