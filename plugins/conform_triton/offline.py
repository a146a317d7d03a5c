"""Lets Triton compile for a chip that is not there. Reproducers quote this file."""

from dataclasses import dataclass

import triton
from triton.backends.compiler import GPUTarget
from triton.runtime.driver import driver


@dataclass(frozen=True)
class _Driver:
    """All that a kernel's warm-up asks of a driver."""

    chip: str

    def get_current_device(self) -> str:
        return self.chip  # Triton keeps compiled kernels by device

    def get_current_stream(self, device: str) -> int:
        return 0

    def get_current_target(self) -> GPUTarget:
        if self.chip.startswith("sm_"):
            return GPUTarget("cuda", int(self.chip.removeprefix("sm_")), 32)
        return GPUTarget("hip", self.chip, 64 if self.chip.startswith("gfx9") else 32)


def compile_for(chip: str) -> None:
    driver.set_active(_Driver(chip))


@triton.jit
def empty():  # type: ignore[no-untyped-def]
    pass
