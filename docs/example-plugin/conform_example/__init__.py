"""An example plugin: the backend `struct`, the probe `powers-of-two` and the suite `powers`."""

from pathlib import Path

from conform import Backend, hookimpl
from conform.case import Probe
from conform_example.backend import Struct
from conform_example.probe import powers_of_two


@hookimpl
def conform_backends() -> list[type[Backend]]:
    return [Struct]


@hookimpl
def conform_probes() -> list[Probe]:
    return [powers_of_two]


@hookimpl
def conform_suites() -> list[Path]:
    return [Path(__file__).with_name("powers.yaml")]
