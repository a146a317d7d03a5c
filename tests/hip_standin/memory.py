"""Device and shared memory, read and written at an array of addresses at once."""

import numpy as np

PAGE = 4096  # as in runtime.c


class MemoryFault(Exception):
    pass


class Memory:
    def __init__(self, buffer):
        # For each size, an element at every byte.
        self.views = {
            size: np.ndarray(len(buffer) - size + 1, f"u{size}", buffer, strides=(1,))
            for size in (1, 2, 4)
        }

    def offsets(self, addresses, size):
        if addresses.size and addresses.max() >= len(self.views[size]):
            raise MemoryFault(f"shared memory has no address {addresses.max():#x}")
        return addresses

    def load(self, addresses, size):
        return self.views[size][self.offsets(addresses, size)]

    def store(self, addresses, size, values):
        self.views[size][self.offsets(addresses, size)] = values


class DeviceMemory(Memory):
    """The arena of runtime.c, which the host has at `base`. It begins with its map of pages."""

    def __init__(self, arena, base):
        super().__init__(arena)
        self.arena, self.base = memoryview(arena), base
        self.allocated = self.views[1][: len(arena) // PAGE]

    def bytes_at(self, address, size):
        return self.arena[address - self.base :][:size]

    def offsets(self, addresses, size):
        offsets = addresses.view(np.int64) - self.base
        # The first and last pages are never allocated.
        mapped = self.allocated.take(offsets // PAGE, mode="clip")
        if not mapped.all():
            raise MemoryFault(f"memory access fault at {addresses[mapped == 0][0]:#x}")
        return offsets
