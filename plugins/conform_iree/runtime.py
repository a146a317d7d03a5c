"""One IREE device: its buffers, and calls into compiled modules."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import iree.runtime as rt
import numpy as np

from conform import Array, TensorType
from conform.backend import check_unchanged
from conform.program import Shape
from conform_iree.mlir.values import POISON

_ALIGNMENT = 64  # what IREE's generated code assumes of a buffer
_STAGING_BYTES = 16 << 20
# A memory type and a usage each.
_DEVICE_MEMORY = rt.MemoryType.DEVICE_LOCAL, rt.BufferUsage.DEFAULT
_HOST_MEMORY = (
    rt.MemoryType.DEVICE_LOCAL | rt.MemoryType.HOST_VISIBLE,
    rt.BufferUsage.DEFAULT | rt.BufferUsage.MAPPING,
)
_STAGING_MEMORY = (
    rt.MemoryType.HOST_LOCAL | rt.MemoryType.DEVICE_VISIBLE,
    rt.BufferUsage.TRANSFER | rt.BufferUsage.MAPPING_SCOPED,
)


@dataclass(frozen=True)
class Buffer:
    """Device memory. On the CPU, `host` is the same bytes, and keeps them alive."""

    handle: Any
    host: Array | None = None

    def view(self, shape: Shape, itemsize: int) -> Any:
        """As a tensor argument. An opaque element type passes for any type of its size."""
        opaque = getattr(rt.HalElementType, f"OPAQUE_{8 * itemsize}")
        return rt.HalBufferView(self.handle, shape, opaque)


class Device:
    """A device with memory of its own."""

    def __init__(self, hal_device: Any) -> None:
        self._device = hal_device
        self._instance = rt.VmInstance()
        self._hal = rt.create_hal_module(self._instance, hal_device)
        self._timeline, self._submitted = hal_device.create_semaphore(0), 0
        # Many cases share a module, and a GPU's driver compiles it again each time it is loaded.
        self.load = lru_cache(64)(self._load)
        self._scratch: list[Buffer] = []
        self._scratch_sizes: Sequence[int] = ()

    def _load(self, module: bytes, function: str = "main") -> Callable[..., list[Any]]:
        """A callable that takes buffers, buffer views and numbers, and waits for the results."""
        loaded = rt.VmModule.copy_buffer(self._instance, module)
        context = rt.VmContext(self._instance, modules=[self._hal, loaded])
        entry = loaded.lookup_function(function)

        def call(*arguments: Any) -> list[Any]:
            inputs, outputs = rt.VmVariantList(len(arguments)), rt.VmVariantList(1)
            for argument in arguments:
                if isinstance(argument, float):
                    inputs.push_float(argument)
                elif isinstance(argument, int):
                    inputs.push_int(argument)
                else:
                    inputs.push_ref(argument)
            context.invoke(entry, inputs, outputs)
            return [outputs.get_variant(index) for index in range(len(outputs))]

        return call

    def allocate(self, size: int) -> Buffer:
        return Buffer(self._device.allocator.allocate_buffer(*_DEVICE_MEMORY, _padded(size)))

    def scratch(self, sizes: Sequence[int]) -> list[Buffer]:
        """Buffers for one call. Allocation is slow, so the next call of equal sizes shares them."""
        if sizes != self._scratch_sizes:
            self._scratch, self._scratch_sizes = [], ()
            self._scratch, self._scratch_sizes = [self.allocate(size) for size in sizes], sizes
        return self._scratch

    def poison(self, buffer: Buffer) -> None:
        commands = rt.HalCommandBuffer(self._device)
        commands.fill(buffer.handle, bytes([POISON] * 4), end=True)
        self._execute(commands)

    def write(self, buffer: Buffer, array: Array) -> Buffer:
        """Into the start of a buffer. IREE's tensors are dense, so the strides are lost."""
        for offset, part in _parts(_bytes_of(array)):
            self._staging.map().asarray(part.shape, part.dtype)[:] = part
            self._copy(self._staging, 0, buffer.handle, offset, part.size)
        return buffer

    def upload(self, array: Array) -> Buffer:
        return self.write(self.allocate(array.nbytes), array)

    def download(self, buffer: Buffer, tensor: TensorType) -> Array:
        """Not by `DeviceArray.to_host`, which fails on Vulkan devices that can import memory."""
        raw = np.empty(tensor.nbytes, np.uint8)
        for offset, part in _parts(raw):
            self._copy(buffer.handle, offset, self._staging, 0, part.size)
            part[:] = self._staging.map().asarray(part.shape, part.dtype)
        return raw.view(tensor.dtype).reshape(tensor.shape)

    def result(self, returned: Any, tensor: TensorType) -> Array:
        """A result whose buffer and shape the module chose."""
        if not isinstance(returned, rt.VmRef):
            return np.array(returned).astype(tensor.dtype)
        view = returned.deref(rt.HalBufferView)
        return self.download(Buffer(view.get_buffer()), TensorType.of(tensor.dtype, view.shape))

    def kernel(
        self, call: Callable[..., list[Any]], shapes: Sequence[Shape], outputs: Sequence[TensorType]
    ) -> Callable[..., tuple[Array, ...]]:
        """For a function that takes its inputs in `shapes`, and then a buffer for each output."""

        def run(*arrays: Array) -> tuple[Array, ...]:
            inputs, storage = self._operands(arrays, [tensor.nbytes for tensor in outputs])
            for buffer in storage:
                self.poison(buffer)
            views = map(Buffer.view, inputs, shapes, (array.itemsize for array in arrays))
            call(*views, *(buffer.handle for buffer in storage))
            self.check_inputs(arrays, inputs)
            return tuple(map(self.download, storage, outputs))

        return run

    def check_inputs(self, arrays: Sequence[Array], buffers: Sequence[Buffer]) -> None:
        """Raise `ChangedInput` if a call has written to one of the buffers."""
        for position, (array, buffer) in enumerate(zip(arrays, buffers, strict=True)):
            if buffer.host is None or not np.may_share_memory(array, buffer.host):
                check_unchanged(position, array, self.download(buffer, TensorType.like(array)))

    @cached_property
    def _staging(self) -> Any:
        return self._device.allocator.allocate_buffer(*_STAGING_MEMORY, _STAGING_BYTES)

    def _operands(
        self, arrays: Sequence[Array], output_sizes: list[int]
    ) -> tuple[list[Buffer], list[Buffer]]:
        buffers = self.scratch([array.nbytes for array in arrays] + output_sizes)
        return list(map(self.write, buffers, arrays)), buffers[len(arrays) :]

    def _copy(self, source: Any, start: int, target: Any, offset: int, length: int) -> None:
        commands = rt.HalCommandBuffer(self._device)
        commands.copy(source, target, start, offset, length, end=True)
        self._execute(commands)

    def _execute(self, commands: Any) -> None:
        self._submitted += 1
        self._device.queue_execute(commands, [], [(self._timeline, self._submitted)])
        self._timeline.wait(self._submitted)


class HostDevice(Device):
    """The CPU: the module reads and writes NumPy's memory in place."""

    def allocate(self, size: int) -> Buffer:
        room = np.empty(_padded(size) + _ALIGNMENT, np.uint8)
        return self._imported(room[-room.ctypes.data % _ALIGNMENT :][: _padded(size)])

    def poison(self, buffer: Buffer) -> None:
        np.asarray(buffer.host).fill(POISON)

    def upload(self, array: Array) -> Buffer:
        raw = _bytes_of(array)
        if raw.size and raw.flags.writeable and raw.ctypes.data % _ALIGNMENT == 0:
            return self._imported(raw)
        return super().upload(raw)

    def write(self, buffer: Buffer, array: Array) -> Buffer:
        np.asarray(buffer.host)[: array.nbytes] = _bytes_of(array)
        return buffer

    def download(self, buffer: Buffer, tensor: TensorType) -> Array:
        if buffer.host is None:
            return super().download(buffer, tensor)
        return buffer.host[: tensor.nbytes].view(tensor.dtype).reshape(tensor.shape)

    def _operands(
        self, arrays: Sequence[Array], output_sizes: list[int]
    ) -> tuple[list[Buffer], list[Buffer]]:
        return list(map(self.upload, arrays)), list(map(self.allocate, output_sizes))

    def _imported(self, raw: Array) -> Buffer:
        return Buffer(self._device.allocator.import_host_allocation(raw, *_HOST_MEMORY), raw)


def status_line(error: Exception) -> str:
    """The first line of one of IREE's statuses, without its place in IREE's source."""
    return re.sub(r"^.*?: [A-Z_]+; ", "", str(error).splitlines()[0]).rstrip(": ")


def _bytes_of(array: Array) -> Array:
    return np.ascontiguousarray(array).reshape(-1).view(np.uint8)


def _parts(raw: Array) -> Iterator[tuple[int, Array]]:
    for offset in range(0, raw.size, _STAGING_BYTES):
        yield offset, raw[offset : offset + _STAGING_BYTES]


def _padded(size: int) -> int:
    """Whole words, and at least one: drivers fill by the word and refuse an empty buffer."""
    return max(size + -size % 4, 4)
