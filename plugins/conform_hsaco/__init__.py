"""Raw AMD code objects: the `hsaco` backend, `conform fixture` and `conform pack-probe`."""

import click

from conform import Backend, hookimpl
from conform_hsaco.backend import Hsaco
from conform_hsaco.commands import fixture, pack_probe


@hookimpl
def conform_backends() -> list[type[Backend]]:
    return [Hsaco]


@hookimpl
def conform_commands() -> list[click.Command]:
    return [fixture, pack_probe]
