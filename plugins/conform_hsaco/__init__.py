"""Raw AMD code objects: the `hsaco` backend, `conform fixture` and `conform pack-probe`."""

import click

from conform import Backend, hookimpl
from conform_hsaco.backend import Hsaco
from conform_hsaco.commands import fixture_command, pack_probe_command


@hookimpl
def conform_backends() -> list[type[Backend]]:
    return [Hsaco]


@hookimpl
def conform_commands() -> list[click.Command]:
    return [fixture_command, pack_probe_command]
