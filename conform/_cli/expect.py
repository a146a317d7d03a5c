"""`conform expect`: writes a run's failures into a file of expectations."""

import glob
from pathlib import Path

import click
import msgspec
import yaml

from conform._cli.shared import FOLDER
from conform._plan.options import every_option
from conform._plan.registry import load_plugins
from conform.errors import UsageError
from conform.expectations import Expectation, ExpectationFile, KnownFailure, read_expectations
from conform.files import read_text
from conform.journal import Result, Run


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
def expect_command(run_dir: Path, file: Path, reason: str | None, any_chip: bool) -> None:
    """Record a run's failures as expected, and drop the expectations that now pass.

    Entries for other platforms, and for cases that the run did not reach, are kept.
    """
    run = Run.read(run_dir)
    if run.plan.request.mode == "fuzz":
        raise UsageError("a fuzzed case is not run again: keep its folder in a regression suite")
    entries = read_expectations([file]) if file.exists() else []
    before = msgspec.to_builtins(entries)
    added = removed = 0
    for result in run.results:
        if result.flaky:
            click.echo(f"{result.id} is flaky, which cannot be expected")
        elif result.outcome != "unsupported":
            known, dropped = _drop_outdated(entries, run, result)
            removed += dropped
            if result.stage and not known:
                _add(entries, _new_entry(run, result, reason, any_chip))
                added += 1
    entries = [entry for entry in entries if entry.cases]
    if not file.exists() or msgspec.to_builtins(entries) != before:
        _write(file, entries)
    click.echo(f"{file}: {added} added, {removed} removed")


def _drop_outdated(entries: list[Expectation], run: Run, result: Result) -> tuple[bool, int]:
    """Whether an entry already expects this very result, and how many expected another."""
    request = run.plan.request
    options = request.options | result.options
    holding = [
        entry
        for entry in entries
        if result.id in entry.cases
        and entry.cases[result.id].shows_in(request.mode)
        and entry.holds_on(request.backend, run.plan.environment, options)
    ]
    if any(entry.cases[result.id].covers(result.stage, result.signature) for entry in holding):
        return True, 0
    for entry in holding:
        del entry.cases[result.id]
    return False, len(holding)


def _new_entry(run: Run, result: Result, reason: str | None, any_chip: bool) -> Expectation:
    assert result.stage
    request, environment = run.plan.request, run.plan.environment
    backends = load_plugins().backends
    defaults = every_option(backends[request.backend], {}) if request.backend in backends else {}
    chosen = (request.options | result.options).items() - defaults.items()
    return Expectation(
        backend=request.backend,
        chip="*" if any_chip else glob.escape(environment.get("chip", "")) or "*",
        version=glob.escape(environment.get("version", "")) or "*",
        options={key: value for key, value in sorted(chosen) if key != "device"},
        reason=(reason or "").strip()
        or result.reason
        or result.diagnosis.split("; ")[0]
        or result.cause,
        cases={result.id: KnownFailure(result.stage, result.signature)},
    )


def _add(entries: list[Expectation], new: Expectation) -> None:
    for entry in entries:
        if msgspec.structs.replace(entry, cases=new.cases) == new:
            entry.cases.update(new.cases)
            return
    entries.append(new)


def _write(file: Path, entries: list[Expectation]) -> None:
    data = msgspec.to_builtins(ExpectationFile(expectations=entries))
    text = yaml.safe_dump(
        data, sort_keys=False, default_flow_style=None, width=200, allow_unicode=True
    )
    # PyYAML drops comments, so those of the old file move to the top and are not lost.
    old = read_text(file).splitlines() if file.exists() else []
    comments = "".join(f"{line.strip()}\n" for line in old if line.lstrip().startswith("#"))
    draft = file.with_name(file.name + ".new")
    draft.parent.mkdir(parents=True, exist_ok=True)
    draft.write_text(comments + text, encoding="utf-8")
    draft.replace(file)
