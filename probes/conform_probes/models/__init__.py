"""`conform suite`: a suite of a model's own ops, dtypes and shapes."""

import click

from conform import hookimpl
from conform.case import Probe
from conform_probes.models.command import suite_command
from conform_probes.models.formulas import formula


@hookimpl
def conform_commands() -> list[click.Command]:
    return [suite_command]


@hookimpl
def conform_probes() -> list[Probe]:
    return [formula]
