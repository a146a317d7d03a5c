"""`conform run` and `conform compile`."""

import re
from contextlib import nullcontext
from typing import Any

import click

from conform._cli.shared import Invocation, backend_options, devices_option, selection_options
from conform._plan.suites import find_suites
from conform._run.case_source import Cases
from conform._run.pool import Resources, worker_spec
from conform._run.worker.launch import forking_workers
from conform.backend import Backend
from conform.errors import ExitCode, UsageError
from conform.journal import Level


def _parse_shard(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"(\d{1,9})/(\d{1,9})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise click.BadParameter(f"{text!r} is not I/N with I from 1 to N")
    return int(match[1]), int(match[2])


_suite_option = click.option(
    "--suite",
    "suites",
    multiple=True,
    required=True,
    metavar="NAME",
    help="A suite's name, `all`, a YAML file, or a folder of reproducers.",
)
_shard_option = click.option(
    "--shard", metavar="I/N", callback=_parse_shard, help="Only the I-th of N balanced parts."
)


@click.command("run")
@_suite_option
@selection_options
@backend_options
@_shard_option
@click.option("--resume", is_flag=True, help="Go on from the journal in --out.")
@click.option("--validate-on", metavar="BACKEND", help="Run each case on this backend too.")
@devices_option("A worker on each.")
@click.option("--scheduler", metavar="ADDRESS", help="Send the work to a Dask cluster.")
def run_command(
    suites: tuple[str, ...],
    level: Level,
    patterns: tuple[str, ...],
    shard: tuple[int, int] | None,
    resume: bool,
    validate_on: str | None,
    devices: tuple[str, ...],
    scheduler: str | None,
    **options: Any,
) -> ExitCode:
    """Run suites on a backend."""
    call = Invocation(**options)
    if validate_on:
        call.loaded.backends[validate_on]
    if devices and scheduler:
        raise UsageError(
            "--devices does not go with --scheduler: each Dask worker has its own device"
        )
    sources = find_suites(suites, call.loaded)
    request = call.request(
        suites=sources, level=level, patterns=list(patterns), shard=shard, validate_on=validate_on
    )
    with nullcontext() if scheduler else forking_workers(worker_spec(request, Resources()).stack):
        cases = Cases.of(request)
        return call.session(request, resume, devices=devices, scheduler=scheduler).run(cases)


@click.command("compile")
@_suite_option
@selection_options
@backend_options
@_shard_option
def compile_command(
    suites: tuple[str, ...],
    level: Level,
    patterns: tuple[str, ...],
    shard: tuple[int, int] | None,
    **options: Any,
) -> ExitCode:
    """Compile every case into the backend's cache, with no GPU. Nothing is executed."""
    call = Invocation(**options)
    if call.loaded.backends[call.backend].build is Backend.build:
        raise UsageError(f"{call.backend} cannot compile without running")
    sources = find_suites(suites, call.loaded)
    request = call.request(
        suites=sources, level=level, patterns=list(patterns), shard=shard, mode="compile"
    )
    cases = Cases.of(request)
    return call.session(request).run(cases)
