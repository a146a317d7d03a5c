"""`conform soak`."""

from typing import Any

import click

from conform._cli.shared import Invocation, backend_options, devices_option
from conform._plan.options import parse_settings
from conform._run.pool import Resources
from conform._soak.session import run_soak
from conform.errors import ExitCode, UsageError

_SIZES = [str(2**power) for power in range(7, 15)]


@click.command("soak")
@click.option(
    "--minutes",
    type=click.FloatRange(0, 1e5, min_open=True),
    default=10.0,
    metavar="N",
    show_default=True,
    help="How long each device works, once it is loaded.",
)
@devices_option("The devices to soak.  [default: all]")
@click.option(
    "--size",
    type=click.Choice(_SIZES),
    metavar="N",
    help="The side of the matrices, a power of two.  [default: up to 8192 on a GPU, else 512]",
)
@backend_options
def soak_command(
    minutes: float, devices: tuple[str, ...], size: str | None, **options: Any
) -> ExitCode:
    """Keep every device busy with work whose right bits are known, and check each result."""
    if not minutes > 0:  # click's range admits NaN
        raise UsageError(f"--minutes cannot be {minutes}")
    call = Invocation(**options)
    request = call.request(suites=[], mode="soak", minutes=minutes)
    if not devices and "device" in parse_settings(call.settings):
        devices = (request.options["device"],)
    resources = Resources(call.jobs, call.timeout, devices, exitfirst=call.exitfirst)
    return run_soak(request, resources, int(size) if size else None, call.claim_folder())
