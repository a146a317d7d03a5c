"""The device that torch runs on, and which narrow matrix products torch offers there."""

import platform
from dataclasses import dataclass
from typing import Literal, TypeAlias

import psutil

from conform import Unavailable
from conform.errors import one_line
from conform.formats import FP8, OCP_FP8
from conform_stacks import amd
from conform_stacks.hip import no_gpu_advice
from conform_stacks.versions import version_numbers

Kind: TypeAlias = Literal["cpu", "cuda", "rocm"]

_VENDORS = {"cuda": ("CUDA", "NVIDIA"), "rocm": ("ROCm", "AMD")}


@dataclass(frozen=True)
class Target:
    kind: Kind
    chip: str  # avx2, avx512-amx, sm_90, gfx942
    device: str = "cpu"  # what torch calls it; an AMD GPU is `cuda` too
    name: str = ""
    memory: int = 0
    rocm: tuple[int, ...] = ()  # the major and minor version that torch was built for

    @property
    def is_gpu(self) -> bool:
        return self.kind != "cpu"

    @property
    def fp8_matmul_types(self) -> tuple[str, ...]:
        """E4M3 comes first."""
        if self.kind == "cpu":
            return FP8
        if self.kind == "rocm":
            return amd.fp8_types(self.chip)
        return OCP_FP8 if self._sm >= 89 else ()

    @property
    def has_mx_matmul(self) -> bool:
        return self._sm >= 100 or amd.has_mx(self.chip)

    def heeds(self, switch: str) -> bool:
        """Whether a setting of `torch.backends` changes anything on this device."""
        if self.kind != "rocm":
            return True
        # torch passes hipBLASLt and MIOpen none of the others.
        return switch == "cuda.matmul.allow_tf32" and self.chip.startswith(("gfx94", "gfx95"))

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
    advice = no_gpu_advice() if kind == "rocm" else "check the driver and access to the device"
    try:
        if not torch.cuda.is_available():
            raise Unavailable(f"torch finds no {vendor} GPU; {advice}")
        # This starts the runtime. Until then torch counts with amdsmi or NVML, which can differ.
        torch.cuda.get_device_properties(0)
    except RuntimeError as error:
        raise Unavailable(f"torch cannot use the GPU ({one_line(error)}); {advice}") from None
    if not 0 <= index < (count := torch.cuda.device_count()):
        raise Unavailable(f"there is no device {index}: torch finds {count}, counted from 0")
    gpu = torch.cuda.get_device_properties(index)
    chip = amd.chip_of(gpu.gcnArchName) if kind == "rocm" else f"sm_{gpu.major}{gpu.minor}"
    name, rocm = amd.device_name(gpu.name, chip), version_numbers(torch.version.hip or "")
    return Target(kind, chip, f"cuda:{index}", name, gpu.total_memory, rocm)
