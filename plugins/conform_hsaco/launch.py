"""A kernel launch as plain data: what a kernel map produces and a fixture stores."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

Dim3: TypeAlias = tuple[int, int, int]

POINTER_SIZE = 8
MAX_SHARED_BYTES = 1 << 20


class LaunchFault(Exception):
    """HIP refused a call, or a kernel did what no kernel may."""


@dataclass(frozen=True)
class Pointer:
    offset: int  # in the argument block
    alloc: int
    within: int = 0  # bytes into the alloc

    @property
    def span(self) -> slice:
        return slice(self.offset, self.offset + POINTER_SIZE)


@dataclass(frozen=True)
class Launch:
    kernel: str
    grid: Dim3  # in blocks
    block: Dim3
    shared: int
    args: bytes
    pointers: tuple[Pointer, ...]

    def args_at(self, addresses: Mapping[int, int]) -> bytes:
        """The argument block, given where each alloc lies."""
        args = bytearray(self.args)
        for pointer in self.pointers:
            address = addresses[pointer.alloc] + pointer.within
            args[pointer.span] = address.to_bytes(POINTER_SIZE, "little")
        return bytes(args)


def check_geometry(grid: Dim3, block: Dim3, shared: int) -> None:
    """Raise ValueError for a launch that no AMD GPU takes."""
    if min(block) < 1 or math.prod(block) > 1024:
        raise ValueError(f"a block has 1 to 1024 threads, not {spelled(block)}")
    if not all(
        0 <= blocks * threads < 1 << 32 for blocks, threads in zip(grid, block, strict=True)
    ):
        raise ValueError(f"an axis has fewer than 2^32 threads: the grid is {spelled(grid)}")
    if not 0 <= shared <= MAX_SHARED_BYTES:
        raise ValueError(f"a block has at most {MAX_SHARED_BYTES} shared bytes, not {shared}")


def spelled(sizes: tuple[int, ...]) -> str:
    return "x".join(map(str, sizes))
