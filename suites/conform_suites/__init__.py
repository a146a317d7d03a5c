"""The shipped suites and profiles."""

from pathlib import Path

from conform import hookimpl

_HERE = Path(__file__).parent


@hookimpl
def conform_suites() -> list[Path]:
    return sorted(_HERE.glob("*.yaml"))


@hookimpl
def conform_profiles() -> list[Path]:
    return sorted(_HERE.glob("profiles/*.yaml"))
