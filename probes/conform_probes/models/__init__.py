"""The layers of public models, and `conform suite`, which reads those of a user's model."""

import click

from conform import hookimpl
from conform.case import Probe
from conform_probes.models.command import suite_command
from conform_probes.models.formulas import formula
from conform_probes.models.graphs import node_graph
from conform_probes.models.kernel_ladder import kernel_ladder
from conform_probes.models.probes import linear_ladder, model, resnet
from conform_probes.models.readers.run import watched_call


@hookimpl
def conform_commands() -> list[click.Command]:
    return [suite_command]


@hookimpl
def conform_probes() -> list[Probe]:
    return [formula, model, resnet, linear_ladder, kernel_ladder, watched_call, node_graph]
