"""The `hsaco` backend: code objects, launched through hip-python."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from conform import (
    Array,
    Backend,
    Evidence,
    Kernel,
    Program,
    Unavailable,
    Unsupported,
    UsageError,
    option,
)
from conform.errors import unknown_name
from conform.sweep import Sweeper
from conform_hsaco import isa
from conform_hsaco.binding import Binding, resized
from conform_hsaco.code_object import CHIPS, INSTALL
from conform_hsaco.compiler import compiler_version
from conform_hsaco.conversions import bind_conversion
from conform_hsaco.device import Device
from conform_hsaco.reproducer import reproducer
from conform_hsaco.sweep import LAUNCH_SIZE, sweep_kernels, sweep_on_device
from conform_stacks.amd import chip_of
from conform_stacks.hip import Library

if TYPE_CHECKING:
    from conform_hsaco.kernel_map import KernelMap


@dataclass(frozen=True)
class Options:
    device: int = option(0, "the HIP device's number")
    target: str = option("", "the chip, such as gfx942; a run finds it by itself")
    kernel_map: str = option("", "a YAML file of your own kernels, to run instead of ours")


class Hsaco(Backend):
    """AMD's FP8 conversion instructions, or the kernels in a kernel map."""

    name = "hsaco"
    accelerator = True
    options: Options = Options()
    _device: Device | None = None

    def open(self) -> None:
        library = Library()
        device = Device(library, self.options.device, _hip_python(library.path))
        if chip_of(self.options.target) not in ("", device.chip):
            raise UsageError(f"target={self.options.target}, but the device is a {device.chip}")
        self._device, self.simulated = device, device.simulated
        self._kernel_map  # noqa: B018 (a fault in the file stops the run before any case)

    def environment(self) -> dict[str, str]:
        described = {"chip": self._chip}
        if self._device:
            device = self._device
            described |= {"version": device.versions["hip"], "device": device.name}
            described |= {"target": device.target, **device.versions}
        if not self._kernel_map:
            described["compiler"] = f"iree-base-compiler {compiler_version()}"
        return described

    def devices(self) -> list[str]:
        return [str(index) for index in range(self._opened.count)]

    def memory(self) -> int:
        return int(self._opened.call("hipMemGetInfo"))

    def compile(self, program: Program) -> Kernel:
        return partial(self._binder(program)(program).run, self._opened)

    def compile_sweep(self, program: Program) -> Sweeper:
        bind = self._binder(program)
        if not self._sweeps_on_device(program):
            return super().compile_sweep(program)
        return partial(sweep_on_device, self._opened, lambda size: bind(resized(program, size)))

    def build(self, program: Program, sweep: bool) -> None:
        self._binder(program)(program)
        if sweep and self._sweeps_on_device(program):
            sweep_kernels(self._chip)

    def evidence(self, program: Program) -> Evidence:
        binding = self._binder(program)(program)
        return isa.evidence(binding.module, binding.launch.kernel, program)

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        return reproducer(self._binder(program)(program), inputs)

    def _binder(self, program: Program) -> Callable[[Program], Binding]:
        """What binds this program, and the same one at another length."""
        if self._kernel_map:
            return self._kernel_map.entry_for(program).bind
        return partial(bind_conversion, self._chip)

    def _sweeps_on_device(self, program: Program) -> bool:
        try:
            self._binder(program)(resized(program, LAUNCH_SIZE))
        except (Unsupported, UsageError):  # a kernel for the program's own length may still do
            return False
        return program.outputs[0].dtype.itemsize <= 4

    @property
    def _opened(self) -> Device:
        assert self._device is not None
        return self._device

    @property
    def _target(self) -> str:
        if self._device:
            return self._device.target
        if not self.options.target:
            raise UsageError("with no device, name the chip: --set target=gfx942")
        if (chip := chip_of(self.options.target)) not in CHIPS.values():
            raise unknown_name("target", chip, CHIPS.values())
        return self.options.target

    @property
    def _chip(self) -> str:
        return chip_of(self._target)

    @cached_property
    def _kernel_map(self) -> "KernelMap | None":
        if not self.options.kernel_map:
            return None
        from conform_hsaco.kernel_map import KernelMap

        return KernelMap(Path(self.options.kernel_map).expanduser(), self._target)


def _hip_python(library: str) -> Any:
    """hip-python's `hip` module, on this library."""
    try:
        from hip import hip
        from rocm.bindings.util import paths
    except ImportError:
        raise Unavailable(f"hip-python is missing or older than 10: {INSTALL}") from None
    # It has no setting for the library, and asks this function at its first call.
    paths.get_library_path = lambda *_: os.fsencode(library)
    return hip
