"""`conform expect`: writes a run's failures into a file of expectations."""

from pathlib import Path

import click
import msgspec

from conform._cli.shared import FOLDER
from conform._triage.expecting import Update, write_expectations
from conform.errors import UsageError
from conform.expectations import read_expectation_files
from conform.journal import Run


@click.command("expect")
@click.argument("run_dir", type=FOLDER)
@click.option(
    "--out",
    "--expect",
    "file",
    type=click.Path(dir_okay=False, path_type=Path),
    default="expectations.yaml",
    show_default=True,
    help="The file to write or update.",
)
@click.option("--reason", help="For the new entries.  [default: each failure's diagnosis]")
@click.option("--any-chip", is_flag=True, help="Do not bind the new entries to this run's chip.")
@click.option(
    "--carry-over",
    is_flag=True,
    help="Only move the entries of another version, whose cases fail as before, to this run's.",
)
def expect_command(
    run_dir: Path, file: Path, reason: str | None, any_chip: bool, carry_over: bool
) -> None:
    """Record a run's failures as expected and which cases ran, and drop what now passes.

    Entries for other platforms, and for cases that the run did not reach, are kept.
    """
    run = Run.read(run_dir)
    if run.plan.request.mode == "fuzz":
        raise UsageError("a fuzzed case is not run again: keep its folder in a regression suite")
    contents = read_expectation_files([file] if carry_over or file.exists() else [])
    before = msgspec.to_builtins(contents)
    update = Update(contents, run.plan, (reason or "").strip(), any_chip)
    for result in run.results:
        if result.flaky:
            click.echo(f"{result.id} is flaky, which cannot be expected")
        (update.carry_over if carry_over else update.accept)(result)
    if not file.exists() or msgspec.to_builtins(contents) != before:
        write_expectations(file, contents)
    always = ["carried over"] if carry_over else ["added", "removed"]
    counts = (f"{update.counts[name]} {name}" for name in dict.fromkeys([*always, *update.counts]))
    click.echo(f"{file}: {', '.join(counts)}")
