"""The hooks. A plugin is a module with any of these functions, each marked `@hookimpl`.

It loads with `--plugin FILE.py` or from the entry point group `conform`. Built-in backends, probes,
suites and reports register in the same way. Every command imports every plugin: keep that quick.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    import click

    from conform.backend import Backend
    from conform.case import Probe, Rule
    from conform.journal import Plan, Result, Run
    from conform.op import Op

_hookspec = pluggy.HookspecMarker("conform")


@_hookspec
def conform_backends() -> Iterable[type[Backend]]:
    """Backend classes. `--backend` takes their `name`."""
    return ()


@_hookspec
def conform_ops() -> Iterable[Op]:
    """Op records. One with a reference runs on every backend that lowers the primitives."""
    return ()


@_hookspec
def conform_probes() -> Iterable[Probe]:
    """Functions that yield cases. A suite names one by its `__name__`, with `-` for `_`."""
    return ()


@_hookspec
def conform_rules() -> Iterable[type[Rule]]:
    """Rule classes: the default for their `ops`, and found by `name` when a failure is replayed."""
    return ()


@_hookspec
def conform_suites() -> Iterable[Path | str]:
    """Paths of YAML suites. `--suite` takes the file's name without `.yaml`."""
    return ()


@_hookspec
def conform_profiles() -> Iterable[Path | str]:
    """Paths of YAML profiles. `--profile` takes the file's name without `.yaml`."""
    return ()


@_hookspec
def conform_commands() -> Iterable[click.Command]:
    """Subcommands. One returns an `ExitCode`, or raises `UsageError` or `Unavailable`."""
    return ()


@_hookspec
def conform_run_started(plan: Plan, done: int) -> None:
    """The backend is open. `done` cases have results already, in a run that is resumed."""


@_hookspec
def conform_case_finished(result: Result) -> None:
    """A result is in the journal. Results come in no fixed order, one call at a time."""


@_hookspec
def conform_report(run: Run, folder: Path) -> None:
    """Write reports of a run, whole or not, into its folder. Use nothing but `run`."""
