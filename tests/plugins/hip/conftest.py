"""These tests run on the AMD GPU if there is one with FP8, and otherwise on the stand-in."""

import dataclasses
from contextlib import suppress
from functools import cache
from pathlib import Path

import jinja2
import pytest

import hip_standin
from conform import Unavailable
from conform_hsaco.backend import Hsaco
from conform_hsaco.compiler import KERNELS, compiled
from conform_hsaco.conversions import FP8_FORMATS
from conform_hsaco.device import Device
from conform_stacks.hip import Library


def _real_chip():
    if Path("/dev/kfd").exists():
        with suppress(Unavailable):
            chip = Device(Library(), 0).chip
            return chip if chip in FP8_FORMATS else None
    return None


REAL_CHIP = _real_chip()
CHIPS = (REAL_CHIP,) if REAL_CHIP else hip_standin.CHIPS


@dataclasses.dataclass(frozen=True)
class Gpu:
    chip: str
    simulated: bool

    @property
    def e4m3(self):
        return "e4m3fnuz" if self.chip == "gfx942" else "e4m3fn"

    @property
    def e5m2(self):
        return "e5m2fnuz" if self.chip == "gfx942" else "e5m2"

    @property
    def other_chip(self):
        return "gfx950" if self.chip == "gfx942" else "gfx942"

    def backend(self, **options):
        backend = Hsaco()
        backend.options = dataclasses.replace(backend.options, **options)
        backend.open()
        return backend


@pytest.fixture(scope="session")
def standin_root(tmp_path_factory):
    root = tmp_path_factory.mktemp("rocm")
    hip_standin.install(root)
    return root


@pytest.fixture
def take(standin_root, monkeypatch):
    """Gives this process and its children a GPU."""

    def take(chip):
        if not REAL_CHIP:
            for name, value in hip_standin.environment(standin_root, chip).items():
                monkeypatch.setenv(name, value)
        return Gpu(chip, simulated=not REAL_CHIP)

    return take


@pytest.fixture(params=CHIPS)
def each_gpu(request, take):
    return take(request.param)


@pytest.fixture
def gpu(take):
    return take(CHIPS[-1])


@pytest.fixture(scope="session")
def vendor(tmp_path_factory):
    """Builds vendor.mlir.j2 for a chip, and gives the file."""
    loader = jinja2.FileSystemLoader([Path(__file__).parent, KERNELS])
    template = jinja2.Environment(loader=loader).get_template("vendor.mlir.j2")

    @cache
    def build(chip, rounds=8):
        path = tmp_path_factory.mktemp(chip) / "vendor.hsaco"
        path.write_bytes(compiled(template.render(rounds=rounds), chip))
        return path

    return build
