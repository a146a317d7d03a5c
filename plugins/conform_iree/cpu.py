"""`iree-cpu`: the llvm-cpu target on the local driver."""

from __future__ import annotations

import dataclasses
import platform
import re
from typing import TYPE_CHECKING

from conform import option
from conform_iree.backend import IreeBackend, Options
from conform_iree.mlir import ELEMENTWISE, REDUCING
from conform_stacks.versions import describe_isa

if TYPE_CHECKING:
    from conform_iree.runtime import Device


@dataclasses.dataclass(frozen=True)
class CpuOptions(Options):
    target: str = option("host", "the CPU to compile for: host, generic or one of LLVM's names")
    threaded: bool = option(False, "run on every core, with the local-task driver")


class IreeCpu(IreeBackend):
    """IREE on the CPU."""

    name = "iree-cpu"
    options = CpuOptions()
    dynamic_ops = ELEMENTWISE | REDUCING

    def target_flags(self) -> list[str]:
        return [
            "--iree-hal-target-device=local",
            "--iree-hal-local-target-device-backends=llvm-cpu",
            f"--iree-llvmcpu-target-cpu={self.options.target.lower()}",
        ]

    def device_uri(self) -> str:
        return "local-task" if self.options.threaded else "local-sync"

    def take_device(self) -> Device:
        import iree.runtime as rt

        from conform_iree.runtime import HostDevice

        return HostDevice(rt.get_device(self.device_uri()))

    def environment(self) -> dict[str, str]:
        named = re.search(r'\bcpu = "([^"]+)"', self.compiler.target)
        chip = named[1] if named else self.options.target.lower()
        # IREE chooses its tiles by the widest vectors, and some faults come and go with them.
        isa = describe_isa(*(f"+{name}" in self.compiler.target for name in ("avx2", "avx512f")))
        device = f"{platform.machine()} CPU ({self.device_uri()})"
        return super().environment() | {"chip": chip, "device": device} | isa
