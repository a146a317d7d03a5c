"""Progress on standard error: a live bar on a terminal, and a plain line now and then in a log."""

import atexit
import sys
import time
from typing import TYPE_CHECKING

import click

from conform.journal import Plan, Result
from conform_reports.text import one_line

if TYPE_CHECKING:
    import rich.progress

SECONDS_BETWEEN_LINES = 30


class Progress:
    def __init__(self) -> None:
        self._bar: rich.progress.Progress | None = None
        self._total: int | None = None
        self._done = self._failed = 0
        self._last_line = time.monotonic()

    def start(self, plan: Plan, done: int) -> None:
        self._total = None if plan.request.mode == "fuzz" else len(plan.cases)
        self._done, self._failed, self._last_line = done, 0, time.monotonic()
        if sys.stderr.isatty():
            self._bar = _live_bar()
            self._bar.add_task(one_line(plan.request.backend), total=self._total, state=str(self))
            self._bar.start()
            atexit.register(self.stop)  # a runner that breaks must not leave the cursor hidden

    def advance(self, result: Result) -> None:
        self._done += 1
        self._failed += result.is_unexpected
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=self._done, state=str(self))
        elif time.monotonic() - self._last_line >= SECONDS_BETWEEN_LINES:
            self._last_line = time.monotonic()
            click.echo(str(self), err=True)

    def stop(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None

    def __str__(self) -> str:
        total = "" if self._total is None else f" of {self._total:,}"
        return f"{self._done:,}{total} cases, {self._failed:,} failed"


def _live_bar() -> "rich.progress.Progress":
    from rich import console, progress

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TextColumn("{task.fields[state]}", markup=False),
        progress.TimeElapsedColumn(),
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    )
