"""The process behind runtime.c. It answers `load`, `layout` and `launch`."""

import ctypes
import io
import math
import mmap
import os
import select
import struct
import sys
import threading

import msgpack
from elftools.elf.elffile import ELFFile

from hip_standin.dispatch import Kernel, MemoryFault

SUCCESS, INVALID_VALUE, NO_BINARY, NOT_FOUND = 0, 1, 209, 500
ILLEGAL_ADDRESS, LAUNCH_FAILURE = 700, 719
AXES = "xyz"


class DeviceMemory:
    """The arena of runtime.c, which the host has at `base`, and this process at `address`."""

    def __init__(self, arena, base):
        self._arena, self.base = memoryview(arena), base
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(arena))

    def bytes_at(self, address, size):
        return self._arena[address - self.base :][:size]


class Executor:
    def __init__(self, memory):
        self.memory, self.kernels = memory, {}

    def load(self, chip, module, span, size, broken_input):
        elf = ELFFile(io.BytesIO(self.memory.bytes_at(module + span, size)))
        (note,) = elf.get_section_by_name(".note").iter_notes()
        metadata = msgpack.unpackb(note["n_descdata"])
        if not metadata["amdhsa.target"].endswith(chip):
            return [NO_BINARY]
        for record in metadata["amdhsa.kernels"]:
            (symbol,) = elf.get_section_by_name(".dynsym").get_symbol_by_name(record[".symbol"])
            code, descriptor = range(module, module + span), module + symbol["st_value"]
            kernel = Kernel(chip, self.memory, record, code, descriptor, broken_input)
            self.kernels[module, record[".name"]] = kernel
        return [SUCCESS]

    def layout(self, module, name):
        if (module, name) not in self.kernels:
            return [NOT_FOUND]
        args = self.kernels[module, name].metadata.get(".args", [])
        declared = [arg for arg in args if not arg[".value_kind"].startswith("hidden_")]
        return [SUCCESS, *(arg[key] for arg in declared for key in (".offset", ".size"))]

    def launch(self, module, name, args, *geometry):
        kernel, grid, block = self.kernels[module, name], geometry[:3], geometry[3:6]
        if 0 in grid + block or math.prod(block) > kernel.metadata[".max_flat_workgroup_size"]:
            return [INVALID_VALUE]
        self.fill_hidden_arguments(kernel, args, grid, block)
        try:
            kernel.run(args, grid, block, shared=geometry[6])
        except (MemoryFault, NotImplementedError) as error:
            print(f"HIP stand-in: {name}: {error}", file=sys.stderr)
            return [ILLEGAL_ADDRESS if isinstance(error, MemoryFault) else LAUNCH_FAILURE]
        return [SUCCESS]

    def fill_hidden_arguments(self, kernel, args, grid, block):
        values = {f"hidden_block_count_{axis}": n for axis, n in zip(AXES, grid, strict=True)}
        values |= {f"hidden_group_size_{axis}": n for axis, n in zip(AXES, block, strict=True)}
        for arg in kernel.metadata.get(".args", []):
            if arg[".value_kind"].startswith("hidden_"):
                value = struct.pack("<Q", values.get(arg[".value_kind"], 0))[: arg[".size"]]
                self.memory.bytes_at(args + arg[".offset"], len(value))[:] = value


def exit_with_the_host():
    """Even in a kernel that never ends."""
    hang_up = select.poll()
    hang_up.register(sys.stdin, select.POLLRDHUP)
    hang_up.poll()
    os._exit(0)


def main():
    threading.Thread(target=exit_with_the_host, daemon=True).start()
    memory = DeviceMemory(mmap.mmap(3, 0), base=int(input(), 0))
    executor = Executor(memory)
    for line in sys.stdin:
        verb, *words = line.split()
        arguments = [int(word, 0) if word[0].isdigit() else word for word in words]
        status, *numbers = getattr(executor, verb)(*arguments)
        print(status, len(numbers), *numbers, flush=True)


if __name__ == "__main__":
    main()
