"""The device that torch runs on, and which narrow matrix products torch offers there."""

import platform
from dataclasses import dataclass
from typing import Literal, TypeAlias

import psutil

from conform import Unavailable

Kind: TypeAlias = Literal["cpu", "cuda", "rocm"]

_OCP, _FNUZ = ("e4m3fn", "e5m2"), ("e4m3fnuz", "e5m2fnuz")
_VENDORS = {"cuda": ("CUDA", "NVIDIA"), "rocm": ("ROCm", "AMD")}


@dataclass(frozen=True)
class Target:
    kind: Kind
    chip: str  # avx2, avx512-amx, sm_90, gfx942
    device: str = "cpu"  # what torch calls it; an AMD GPU is `cuda` too
    name: str = ""
    memory: int = 0

    @property
    def is_gpu(self) -> bool:
        return self.kind != "cpu"

    @property
    def fp8_matmul_types(self) -> tuple[str, ...]:
        """E4M3 comes first."""
        if self.kind == "cpu":
            return _OCP + _FNUZ
        if self.chip == "gfx942":
            return _FNUZ
        return _OCP if self._sm >= 89 or self.chip.startswith(("gfx95", "gfx12")) else ()

    @property
    def has_mx_matmul(self) -> bool:
        return self._sm >= 100 or self.chip == "gfx950"

    @property
    def _sm(self) -> int:
        return int(self.chip.removeprefix("sm_")) if self.kind == "cuda" else 0


def find_cpu() -> Target:
    import torch

    # With AMX, matrix products go to other kernels, which have other faults.
    amx = "-amx" if torch.cpu._is_amx_tile_supported() else ""
    chip = torch.backends.cpu.get_cpu_capability().lower() + amx
    return Target("cpu", chip, name=platform.machine(), memory=psutil.virtual_memory().total)


def find_gpu(kind: Kind, index: int) -> Target:
    """Both vendors' builds answer to `torch.cuda`, so the build is checked first."""
    import torch

    toolkit, vendor = _VENDORS[kind]
    build = "ROCm" if torch.version.hip else "CUDA" if torch.version.cuda else "CPU"
    if build != toolkit:
        raise Unavailable(
            f"torch {torch.__version__} is a {build} build; "
            f"install a {toolkit} build from https://pytorch.org/get-started/locally/"
        )
    if not torch.cuda.is_available():
        raise Unavailable(f"torch finds no {vendor} GPU; check the driver and access to the device")
    if not 0 <= index < (count := torch.cuda.device_count()):
        raise Unavailable(f"there is no device {index}: torch finds {count}, counted from 0")
    gpu = torch.cuda.get_device_properties(index)
    # gcnArchName carries features after the chip: gfx942:sramecc+:xnack-
    chip = gpu.gcnArchName.partition(":")[0] if kind == "rocm" else f"sm_{gpu.major}{gpu.minor}"
    return Target(kind, chip, f"cuda:{index}", gpu.name, gpu.total_memory)
