"""`iree-hip`: IREE on an AMD GPU."""

from __future__ import annotations

import dataclasses
import re
from typing import TYPE_CHECKING

from conform import Program, Unavailable, Unsupported, UsageError, option
from conform.formats import Format
from conform_iree.compiler import Artefact, CompileError
from conform_iree.gpu import GpuOptions, IreeGpu
from conform_stacks import amd
from conform_stacks.assembly import formats_in
from conform_stacks.hip import Library

if TYPE_CHECKING:
    from conform_iree.runtime import Device

_EMULATE = "--iree-llvmgpu-enable-small-float-emulation"
_ONLY_F32 = "IREE emulates FP8 only to and from f32"


@dataclasses.dataclass(frozen=True)
class HipOptions(GpuOptions):
    emulate_fp8: bool = option(False, "emulate the FP8 types that the chip lacks, to and from f32")


class IreeHip(IreeGpu):
    """IREE on an AMD GPU, through HIP."""

    name, driver, needs = "iree-hip", "hip", "ROCm and an AMD GPU"
    target_flag, example, listing = "--iree-rocm-target", "gfx942", ".rocmasm"
    options = HipOptions()
    _library: Library | None = None

    def take_device(self) -> Device:
        import iree.runtime as rt

        try:
            self._library = library = Library()
            library.device_count()
        except Unavailable as error:
            raise Unavailable(f"{self.name} needs {self.needs}: {error}") from None
        # Left alone, IREE opens only `libamdhip64.so`, and only where the system's loader looks.
        rt.flags.parse_flags(_library_flag(library.path))
        device = super().take_device()
        self.simulated = library.is_simulated(self._name)
        return device

    def device_flags(self) -> list[str]:
        if not self._library:
            return super().device_flags()
        # The second is for a machine that has the runtime elsewhere.
        paths = self._library.path, "libamdhip64.so"
        return [*super().device_flags(), *map(_library_flag, paths)]

    def environment(self) -> dict[str, str]:
        return super().environment() | (self._library.versions() if self._library else {})

    def memory(self) -> int:
        return int(self.described("memory-total-global-memory-size").split()[0]) << 20

    def chip(self) -> str:
        return amd.chip_of(self.described("gpu-arch-name"))

    @property
    def target(self) -> str:
        # Code that names no feature, such as xnack, runs with any.
        target = amd.chip_of(super().target)
        if not re.fullmatch("gfx[0-9]{1,2}[0-9a-f]{2}", target):
            raise UsageError(f"target: {target!r} is not a chip's name, such as {self.example}")
        if self.has_device and target != self.chip():
            raise UsageError(f"target: code for {target} cannot run on this {self.chip()}")
        return target

    def target_flags(self) -> list[str]:
        return super().target_flags() + [_EMULATE] * self.options.emulate_fp8

    def lacks(self, fmt: Format) -> str:
        """FP4 and E8M0 are always there: IREE compiles software for them."""
        if fmt.bits == 6 and not amd.has_mx(self.target):
            return f"{self.target} has no FP6"
        if self._emulates or not (lack := self._lacks_in_hardware(fmt)):
            return ""
        return f"{lack}; --set emulate-fp8=true converts it to and from f32 in software"

    def artefact(self, program: Program, source: bytes) -> Artefact:
        try:
            return super().artefact(program, source)
        except CompileError as error:
            lack = next(filter(None, map(self._lacks_in_hardware, formats_in(program))), "")
            # IREE refuses what it cannot emulate by recommending the flag that is already set.
            if lack and self._emulates and _EMULATE in str(error).splitlines()[0]:
                raise Unsupported(f"{lack}, and {_ONLY_F32}") from None
            raise

    @property
    def _emulates(self) -> bool:
        return bool({_EMULATE, f"{_EMULATE}=true"} & set(self.compiler.flags))

    def _lacks_in_hardware(self, fmt: Format) -> str:
        native = amd.fp8_types(self.target)
        if not fmt.is_fp8 or fmt.short in native:
            return ""
        if not native:
            return f"{self.target} has no FP8"
        return f"{self.target} has no {fmt.short}: its FP8 types are {' and '.join(native)}"


def _library_flag(path: str) -> str:
    return f"--hip_dylib_path=file:{path}"
