"""What the GPU backends share, and `iree-cuda` and `iree-vulkan`. hip.py has `iree-hip`."""

from __future__ import annotations

import ctypes
import dataclasses
import math
import os
import re
from typing import TYPE_CHECKING, ClassVar

from conform import Program, Unavailable, UsageError, option
from conform.formats import FNUZ_FP8, OCP_FP8, Format
from conform.sweep import Sweeper
from conform_iree.backend import IreeBackend, Options
from conform_iree.sweep import DeviceSweeper, sweep_sources
from conform_stacks.amd import device_name

if TYPE_CHECKING:
    from conform_iree.runtime import Device


@dataclasses.dataclass(frozen=True)
class GpuOptions(Options):
    device: str = option("0", "the device's number")


class IreeGpu(IreeBackend):
    accelerator = True
    options = GpuOptions()
    driver: ClassVar[str]
    needs: ClassVar[str]
    target_flag: ClassVar[str]
    example: ClassVar[str]

    def __init__(self) -> None:
        super().__init__()
        # Empty until a device is taken, and so throughout `conform compile`.
        self._name, self._description, self._count = "", "", 0
        self._encoder_works: dict[int, bool] = {}

    def chip(self) -> str:
        """The chip of the device that was taken."""
        raise NotImplementedError

    def default_target(self) -> str:
        return self.chip()

    @property
    def has_device(self) -> bool:
        return self._count > 0

    def described(self, key: str) -> str:
        """A line of the driver's description of the device."""
        found = re.search(rf"^(?:- )?{key}: (.*)$", self._description, re.MULTILINE)
        return found[1].strip() if found else ""

    @property
    def target(self) -> str:
        if not self.options.target and not self.has_device:
            raise UsageError(f"with no device, name the chip: --set target={self.example}")
        return str(self.options.target.strip().lower() or self.default_target())

    def target_flags(self) -> list[str]:
        return [f"--iree-hal-target-device={self.driver}", f"{self.target_flag}={self.target}"]

    def device_uri(self) -> str:
        return f"{self.driver}://{self.options.device}"

    def take_device(self) -> Device:
        import iree.runtime as rt

        from conform_iree.runtime import Device, status_line

        if not re.fullmatch("[0-9]+", self.options.device):
            raise UsageError(f"device: {self.options.device!r} is not a device's number")
        number = int(self.options.device)
        try:
            driver = rt.get_driver(self.driver)
            found = driver.query_available_devices()
            if number >= len(found):
                raise Unavailable(f"no device {number}: {self.name} found {len(found)}")
            self._description = driver.dump_device_info(found[number]["device_id"])
            device = Device(driver.create_device(found[number]))
        except (RuntimeError, ValueError) as error:
            raise Unavailable(f"{self.name} needs {self.needs}: {status_line(error)}") from None
        self._name, self._count = found[number]["name"], len(found)
        self.simulated = self.described("type") == "cpu"
        return device

    def devices(self) -> list[str]:
        return [str(number) for number in range(self._count)]

    def environment(self) -> dict[str, str]:
        chip = self.chip() if self.has_device else self.target
        name = device_name(self._name, chip) if self.has_device else "none"
        device = {"chip": chip, "target": self.target, "device": name}
        return super().environment() | device

    def compile_sweep(self, program: Program) -> Sweeper:
        sweeper = DeviceSweeper(self.device, self._sweep_modules(program), program.outputs[0].dtype)
        width = program.outputs[0].dtype.itemsize
        if width not in self._encoder_works:
            self._encoder_works[width] = sweeper.sees_every_column()
        return sweeper if self._encoder_works[width] else super().compile_sweep(program)

    def build(self, program: Program, sweep: bool) -> None:
        # A range that gives noise is run again in ordinary blocks, so a sweep needs both.
        super().build(program, sweep)
        if sweep:
            self._sweep_modules(program)

    def _sweep_modules(self, program: Program) -> list[bytes]:
        self.check_formats(program)
        generate, cast, encode = (text.encode() for text in sweep_sources(program))
        tested = self.artefact(program, cast).module
        return [
            self.compiler.compile(generate).module,
            tested,
            self.compiler.compile(encode).module,
        ]


class IreeCuda(IreeGpu):
    """IREE on an NVIDIA GPU, through CUDA."""

    name, driver, needs = "iree-cuda", "cuda", "the CUDA driver and an NVIDIA GPU"
    target_flag, example, listing = "--iree-cuda-target", "sm_80", ".ptx"

    def chip(self) -> str:
        return "sm_" + self.described("gpu-compute-capability").replace(".", "")

    def default_target(self) -> str:
        # IREE cannot compile for every later chip, and the driver translates PTX for sm_80 to all.
        return f"sm_{min(int(self.chip()[3:]), 80)}"

    def lacks(self, fmt: Format) -> str:
        number = re.fullmatch(r"sm_(\d+)\w?", self.target)
        first = 89 if fmt.short in OCP_FP8 else math.inf if fmt.short in FNUZ_FP8 else 100
        if fmt.bits <= 8 and number and int(number[1]) < first:
            return f"{self.target} has no {fmt.short}, and IREE emulates none for CUDA"
        return ""

    def memory(self) -> int:
        """IREE does not pass it on, so the driver that IREE has loaded is asked."""
        cuda = ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
        device, size = ctypes.c_int(), ctypes.c_size_t()
        status = cuda.cuDeviceGet(ctypes.byref(device), int(self.options.device))
        if status := status or cuda.cuDeviceTotalMem_v2(ctypes.byref(size), device):
            raise Unavailable(f"CUDA error {status} when asked for the device's memory")
        return size.value


class IreeVulkan(IreeGpu):
    """IREE on a GPU, through Vulkan."""

    name, driver, needs = "iree-vulkan", "vulkan", "a Vulkan loader, driver and device"
    target_flag, example = "--iree-vulkan-target", "ampere"

    @classmethod
    def default_profile(cls, options: GpuOptions) -> str:
        return "vulkan"

    def chip(self) -> str:
        return self._name or self.described("vendor_id")

    def default_target(self) -> str:
        """Vulkan names no architecture, so the vendor decides."""
        vendors = {"0x10de": "ampere", "0x1002": "rdna2"}
        return vendors.get(self.described("vendor_id"), "vp_android_baseline_2022")

    def memory(self) -> int:
        heaps = re.findall(r"size=(\d+) flags=(0x\w+)", self._description)
        device_local = 1
        return max(int(size) for size, flags in heaps if int(flags, 16) & device_local)
