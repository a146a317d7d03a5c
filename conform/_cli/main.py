"""The `conform` command: finds subcommands, and turns exceptions into exit codes."""

import importlib
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import click

from conform._plan.registry import load_plugins
from conform._run.stopping import stop_reason
from conform.errors import ExitCode, Unavailable, Unsupported, UsageError, unknown_name

# Each is the function of that name in the module given.
_COMMANDS = {
    "run": "conform._cli.run",
    "compile": "conform._cli.run",
    "case": "conform._cli.case",
    "compare": "conform._cli.compare",
    "watch": "conform._cli.watch",
    "fuzz": "conform._cli.fuzz",
    "soak": "conform._cli.soak",
    "replay": "conform._cli.replay",
    "merge": "conform._cli.merge",
    "list": "conform._cli.listing",
    "doctor": "conform._cli.doctor",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS, *(name for name in load_plugins().commands if name not in _COMMANDS)]

    def get_command(self, ctx: click.Context, name: str) -> click.Command:
        if name in _COMMANDS:
            command: click.Command = getattr(
                importlib.import_module(_COMMANDS[name]), f"{name}_command"
            )
            return command
        if name not in load_plugins().commands:
            raise unknown_name("command", name, self.list_commands(ctx))
        return load_plugins().commands[name]


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="conform-numerics", message="conform %(version)s")
def _conform() -> None:
    """Check that a compiler, runtime or GPU computes the right bits.

    \b
    Exit codes: 0 as expected, 1 the stack is at fault, 2 the call is wrong, 3 no verdict.
    """


def main() -> NoReturn:
    code = _exit_code()
    if code == ExitCode.USAGE:
        with suppress(click.ClickException, UsageError, OSError):
            _withdraw_reports.main(standalone_mode=False)
    sys.exit(code)


@click.command(
    context_settings={"ignore_unknown_options": True, "allow_extra_args": True},
    add_help_option=False,
)
@click.option("--out", type=Path)
@click.option("--overwrite", is_flag=True)
def _withdraw_reports(out: Path | None, overwrite: bool) -> None:
    """Remove the reports of the run that a wrong call was to replace, so that CI cannot show them.

    The journal stays, and `conform report` makes them again.
    """
    from conform._run import folder

    if out and overwrite and folder.holds_run(out):
        with folder.locked(out):
            folder.remove_reports(out)


def _exit_code() -> int:
    try:
        return int(_conform.main(prog_name="conform", standalone_mode=False) or ExitCode.OK)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return ExitCode.USAGE
    except click.ClickException as error:
        return _say(error.format_message(), ExitCode.USAGE)
    except UsageError as error:
        return _say(str(error), ExitCode.USAGE)
    except (Unavailable, Unsupported, OSError) as error:
        return _say(str(error), ExitCode.NO_VERDICT)
    except (click.Abort, KeyboardInterrupt):
        return _say("interrupted", ExitCode.NO_VERDICT)
    except SystemExit as error:
        # click exits with 1 when the reader of our output has gone, and 1 would blame the stack.
        return (
            ExitCode.NO_VERDICT if isinstance(error.__context__, OSError) else int(error.code or 0)
        )
    except Exception as error:
        return _say(stop_reason(error), ExitCode.NO_VERDICT)


def _say(message: str, code: ExitCode) -> ExitCode:
    click.echo(f"conform: {message}", err=True)
    return code
