"""The `tinygrad` backend."""

from conform import Backend, hookimpl
from conform_tinygrad.backend import Tinygrad


@hookimpl
def conform_backends() -> list[type[Backend]]:
    return [Tinygrad]
