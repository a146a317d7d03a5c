"""The built-in reports, and the commands that read finished runs."""

from pathlib import Path

import click

from conform import hookimpl
from conform.journal import Plan, Result, Run
from conform_reports import commands
from conform_reports.progress import Progress

_progress = Progress()


@hookimpl
def conform_commands() -> list[click.Command]:
    return [commands.report, commands.expect, commands.diff, commands.signoff, commands.verify]


@hookimpl
def conform_run_started(plan: Plan, done: int) -> None:
    _progress.start(plan, done)


@hookimpl
def conform_case_finished(result: Result) -> None:
    _progress.advance(result)


@hookimpl
def conform_report(run: Run, folder: Path) -> None:
    from conform_reports import files, terminal

    _progress.stop()
    # The files come first, since a closed pipe must not cost them; nor a full disk the summary.
    try:
        files.write_reports(run, folder)
    finally:
        terminal.echo(terminal.summary(run, folder))
