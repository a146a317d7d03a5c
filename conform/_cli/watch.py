"""`conform watch`."""

import shutil
from dataclasses import replace
from typing import Any

import click
from click.core import ParameterSource

from conform._cli.shared import Invocation, backend_options, pattern_option
from conform._watch.launch import make_settings, run_watched
from conform.errors import ExitCode, UsageError

# A program chooses its own backend, settings and inputs.
_NOT_FOR_A_COMMAND = ("backend", "settings", "require", "timeout", "seed")


@click.command("watch")
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@pattern_option
@click.option("--every-call", is_flag=True, help="Judge every call whole. It is much slower.")
@click.option(
    "--seconds",
    type=click.FloatRange(0, 1e9, min_open=True),
    metavar="N",
    help="Stop the program after N seconds, and report.",
)
@backend_options
def watch_command(
    command: tuple[str, ...],
    patterns: tuple[str, ...],
    every_call: bool,
    seconds: float | None,
    **options: Any,
) -> ExitCode:
    """Run a program, and name its first wrong op: conform watch -- python train.py"""
    context = click.get_current_context()
    for option in context.command.params:
        given = context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE
        if given and option.name in _NOT_FOR_A_COMMAND:
            raise UsageError(
                f"{option.opts[0]} does not go with a command, which chooses for itself"
            )
    if not shutil.which(command[0]):
        hint = f"; try: conform watch -- python {command[0]}" * command[0].endswith(".py")
        raise UsageError(f"{command[0]} is not a command that can be run{hint}")
    call = replace(Invocation(**options), backend="watch")
    settings = make_settings(
        call.profile,
        list(call.expect),
        patterns,
        call.jobs,
        every_call,
        call.exitfirst,
        call.plugins,
    )
    return run_watched(command, call.claim_folder(), settings, seconds)


for _option in watch_command.params:
    _option.required &= _option.name != "backend"
