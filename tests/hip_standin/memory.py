"""Device and shared memory, read and written at an array of addresses at once."""

import numpy as np

PAGE = 4096  # as in runtime.c


class MemoryFault(Exception):
    pass


class Memory:
    def __init__(self, buffer):
        self.buffer = buffer

    def elements(self, size):
        """An element of this size at every byte."""
        return np.ndarray(len(self.buffer) - size + 1, f"V{size}", self.buffer, strides=(1,))

    def offsets(self, addresses, size):
        if addresses.size and addresses.max() > len(self.buffer) - size:
            raise MemoryFault(f"shared memory has no address {addresses.max():#x}")
        return addresses

    def load(self, addresses, size):
        """Bytes, along one more axis than the addresses have."""
        starts, length = _merged(addresses, size)
        data = self.elements(length)[self.offsets(starts, length)]
        return data.view(np.uint8).reshape(*addresses.shape, size)

    def store(self, addresses, data):
        starts, length = _merged(addresses, data.shape[-1])
        pieces = np.ascontiguousarray(data).reshape(*starts.shape, length).view(f"V{length}")
        self.elements(length)[self.offsets(starts, length)] = pieces[..., 0]


class DeviceMemory(Memory):
    """The arena of runtime.c, which the host has at `base`. It begins with its map of pages."""

    def __init__(self, arena, base):
        super().__init__(arena)
        self.arena, self.base = memoryview(arena), base
        self.allocated = np.frombuffer(arena, np.uint8, len(arena) // PAGE)

    def bytes_at(self, address, size):
        return self.arena[address - self.base :][:size]

    def offsets(self, addresses, size):
        offsets = addresses.view(np.int64) - self.base
        # The first and last pages are never allocated.
        first, last = (
            self.allocated.take(x // PAGE, mode="clip") for x in (offsets, offsets + size - 1)
        )
        mapped = first & last
        if not mapped.all():
            raise MemoryFault(f"memory access fault at {addresses[mapped == 0][0]:#x}")
        return offsets


def _merged(addresses, size):
    """Where each wave's lanes lie side by side, one long access a wave is much faster."""
    if addresses.ndim == 2:
        steps = size * np.arange(addresses.shape[1], dtype=addresses.dtype)
        if (addresses == addresses[:, :1] + steps).all():
            return addresses[:, 0], size * addresses.shape[1]
    return addresses, size
