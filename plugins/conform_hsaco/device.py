"""An AMD GPU: guarded buffers, and launches that have finished when they return.

Everything goes through HIP's null stream, which keeps copies, fills and kernels in order.
"""

import ctypes
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

import numpy as np

from conform import Array, Unavailable
from conform_hsaco.code_object import CodeObject
from conform_hsaco.launch import Launch, LaunchFault
from conform_stacks.amd import chip_of, device_name
from conform_stacks.hip import Library

GUARD = 1 << 16  # bytes on each side of a buffer; it keeps hipMalloc's alignment
_BUFFER_POINTER, _BUFFER_SIZE, _END = 1, 2, 3  # HIP_LAUNCH_PARAM_*


class Device:
    """Calls go through `hip`, which is hip-python's module of that name, or else `library`."""

    def __init__(self, library: Library, index: int, hip: Any = None) -> None:
        self._hip = hip or library
        self._modules: dict[CodeObject, Any] = {}
        self.count = library.device_count()
        if not 0 <= index < self.count:
            raise Unavailable(f"HIP finds no device {index}: the last is {self.count - 1}")
        self.index = index
        try:
            self.call("hipSetDevice", index)
            properties = self.call("hipGetDeviceProperties", index)
        except LaunchFault as error:
            raise Unavailable(f"HIP cannot open device {index}: {error}") from None
        self.target: str = properties.gcnArchName  # such as gfx942:sramecc+:xnack-
        self.chip = chip_of(self.target)
        self.name = device_name(properties.name, self.chip)
        self.versions = library.versions()
        self.simulated = library.is_simulated(self.name)

    def call(self, name: str, *arguments: Any) -> Any:
        """The last result of a HIP call that must succeed."""
        status, *results = getattr(self._hip, name)(*arguments)
        if status != 0:
            raise LaunchFault(f"{name} failed with {self._name_of(status)}")
        return results[-1] if results else None

    @contextmanager
    def buffers(self, sizes: Mapping[int, int]) -> Iterator[dict[int, "Buffer"]]:
        with ExitStack() as stack:
            buffers = {}
            for alloc, size in sizes.items():
                base = int(self.call("hipMalloc", size + 2 * GUARD))
                # Not checked: after a fault every call fails, and the first error is the cause.
                stack.callback(self._hip.hipFree, base)
                buffers[alloc] = Buffer(self, alloc, base + GUARD, size)
            yield buffers

    def launch(self, module: CodeObject, launch: Launch, buffers: Mapping[int, "Buffer"]) -> None:
        if module not in self._modules:
            self._modules[module] = self.call("hipModuleLoadData", module.image)
        function = self.call("hipModuleGetFunction", self._modules[module], launch.kernel.encode())
        args = launch.args_at({alloc: buffer.address for alloc, buffer in buffers.items()})
        # HIP reads each declared parameter at its offset, and fills in the hidden ones itself.
        block, size = ctypes.create_string_buffer(args), ctypes.c_size_t(len(args))
        extra = (ctypes.c_void_p * 5)(
            _BUFFER_POINTER, ctypes.addressof(block), _BUFFER_SIZE, ctypes.addressof(size), _END
        )
        geometry = (*launch.grid, *launch.block, launch.shared)
        self.call("hipModuleLaunchKernel", function, *geometry, None, None, ctypes.addressof(extra))
        self.call("hipDeviceSynchronize")

    def _name_of(self, status: Any) -> str:
        return str(self._hip.hipGetErrorName(status)[1])


class Buffer:
    """Device memory between two guards, which no kernel may change."""

    def __init__(self, device: Device, alloc: int, address: int, size: int) -> None:
        self.address, self.size = address, size
        self._device, self._guard = device, _guard(alloc % 64)
        for offset in (-GUARD, size):
            self.write(self._guard, offset)

    def write(self, data: Array, offset: int = 0) -> None:
        dense = np.ascontiguousarray(data)
        if dense.size:
            self._device.call(
                "hipMemcpyHtoD", self.address + offset, dense.ctypes.data, dense.nbytes
            )

    def fill(self, byte: int) -> None:
        if self.size:
            self._device.call("hipMemset", self.address, byte, self.size)

    def read(self, offset: int = 0, size: int | None = None) -> Array:
        data = np.empty(self.size if size is None else size, np.uint8)
        if data.size:
            self._device.call("hipMemcpyDtoH", data.ctypes.data, self.address + offset, data.size)
        return data

    def check_guards(self, name: str) -> None:
        for offset, side in ((self.size, "after"), (-GUARD, "before")):
            changed = np.flatnonzero(self.read(offset, GUARD) != self._guard)
            if changed.size:
                raise LaunchFault(
                    f"the kernel wrote outside {name} ({self.size} bytes): the guard {side} it "
                    f"changed at offsets {offset + changed[0]} to {offset + changed[-1]}"
                )


@cache
def _guard(seed: int) -> Array:
    """Noise, so that no constant matches it; by alloc, so that a copy that runs on does not.

    It holds no 0x00 or 0xff, the likeliest stray bytes.
    """
    return np.random.default_rng(seed).integers(1, 255, GUARD, np.uint8)
