"""`conform fixture` and `conform pack-probe`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from conform import ExitCode, Unavailable, UsageError
from conform_hsaco.job import Job
from conform_hsaco.pack_probe import FORMATS

_SHARED_OPTIONS = (
    click.option("--module", required=True, metavar="FILE", help="The code object or bundle."),
    click.option(
        "--hip-root",
        type=click.Path(exists=True, file_okay=False),
        metavar="DIR",
        help="The ROCm or HIP SDK folder to take the runtime from.",
    ),
    click.option("--device", type=click.IntRange(0), default=0, help="The HIP device's number."),
    click.option(
        "--iterations",
        type=click.IntRange(1, 1_000_000),
        default=3,
        show_default=True,
        help="Launches, which must all agree.",
    ),
    click.option(
        "--timeout",
        type=click.FloatRange(0, 86_400, min_open=True),
        default=90,
        show_default=True,
        metavar="SECONDS",
        help="The limit for all of them together.",
    ),
)
_OUTPUT_HELP = "For the final buffers, the logs and summary.json."


def _shared_options(command: Callable[..., ExitCode]) -> Callable[..., ExitCode]:
    for option in reversed(_SHARED_OPTIONS):
        command = option(command)
    return command


@click.command("fixture")
@_shared_options
@click.option("--fixture-dir", required=True, metavar="DIR", help="Holds manifest.txt.")
@click.option("--output-dir", required=True, metavar="DIR", help=_OUTPUT_HELP)
def fixture_command(timeout: float, **job: Any) -> ExitCode:
    """Replay a captured kernel launch on an AMD GPU."""
    return _report(Job(**job), timeout)


@click.command("pack-probe")
@_shared_options
@click.option(
    "--output-dir",
    default="conform-out/pack-probe",
    show_default=True,
    metavar="DIR",
    help=_OUTPUT_HELP,
)
@click.option(
    "--format",
    "fp8",
    type=click.Choice(FORMATS),
    help="What the kernel packs. By default the chip's own: e4m3fnuz on gfx942, else e4m3fn.",
)
def pack_probe_command(timeout: float, fp8: str | None, **job: Any) -> ExitCode:
    """Check that a module's fp8_pack_probe kernel packs every E4M3 code."""
    fixture_dir = str(Path(job["output_dir"], "fixture"))
    return _report(Job(fixture_dir=fixture_dir, probe=fp8 or "", **job), timeout)


def _report(job: Job, timeout: float) -> ExitCode:
    from conform_hsaco.supervisor import supervise

    summary = supervise(job, timeout)
    if summary.exit_code == ExitCode.USAGE:
        raise UsageError(summary.message)
    if summary.exit_code == ExitCode.NO_VERDICT:
        raise Unavailable(summary.message)
    where = f"{summary.kernel} on {summary.chip}" + " (simulated)" * summary.simulated
    click.echo(f"{'PASS' if summary.passed else 'FAIL'} {where}: {summary.message}")
    return ExitCode(summary.exit_code)
