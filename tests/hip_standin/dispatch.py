"""Hands a launch to the machine, and decodes each instruction when a wave first reaches it."""

import ctypes
import struct
from ctypes import c_uint32, c_uint64, c_void_p

from hip_standin import machine, products, transfers  # noqa: F401 (they add forms)
from hip_standin.decode import decode
from hip_standin.forms import steps_of

_PACKET_AT = 2 * 4096 - 64  # the end of the room that runtime.c makes for the arguments
_Decoder = ctypes.CFUNCTYPE(c_void_p, c_uint64)
_translated = {}  # by chip and machine code; the machine keeps pointers into the values


class MemoryFault(Exception):
    pass


class _Launch(ctypes.Structure):
    _fields_ = (
        *((name, c_uint64) for name in ("arena", "host_arena", "module", "entry")),
        ("decoded", c_void_p),
        ("decode", _Decoder),
        ("grid", c_uint32 * 3),
        ("block", c_uint32 * 3),
        *((name, c_uint32) for name in ("shared_size", "private_size", "mode", "rsrc2")),
        *((name, c_uint32) for name in ("lanes", "vector_registers")),
        *((name, c_uint32) for name in ("is_cdna", "broken_input")),
        ("user_registers", c_uint32 * 16),
    )


def translate(code, chip):
    """The packed steps of the instruction at the start of `code`."""
    for size in (4, 8, 12, 16):
        if packed := _translated.get((chip, code[:size])):
            return packed
    instruction = decode(code, chip)
    try:
        *steps, last = steps_of(instruction)
        packed = b"".join([*(step.pack(0) for step in steps), last.pack(instruction.size)])
    except NotImplementedError as error:
        raise NotImplementedError(f"unknown instruction {instruction.name}: {error}") from None
    return _translated.setdefault((chip, code[: instruction.size]), packed)


class Kernel:
    """Its descriptor's layout is in LLVM's "User Guide for AMDGPU Backend"."""

    def __init__(self, chip, memory, metadata, module, descriptor, broken_input):
        """`module` is the range of the addresses of its code."""
        self.chip, self.memory, self.metadata = chip, memory, metadata
        fields = struct.unpack("<II8xq24xIIH6x", memory.bytes_at(descriptor, 64))
        self._shared_size, private_size, entry, rsrc1, rsrc2, self._properties = fields
        self._words, self._decoded, self._error = len(module) // 4, None, None
        self._launch = _Launch(
            arena=memory.address,
            host_arena=memory.base,
            module=module.start,
            entry=descriptor + entry,
            decode=_Decoder(self._decode),
            private_size=private_size,
            mode=rsrc1 >> 12 & 0xFF,
            rsrc2=rsrc2,
            lanes=metadata[".wavefront_size"],
            vector_registers=metadata[".vgpr_count"],
            is_cdna=chip.startswith("gfx9"),
            broken_input=broken_input,
        )

    def run(self, arguments, grid, block, shared):
        self._decoded = self._decoded or (c_void_p * self._words)()
        launch, message = self._launch, ctypes.c_char_p()
        launch.grid, launch.block = grid, block
        launch.user_registers = self._user_registers(arguments, grid, block)
        launch.shared_size, launch.decoded = (
            self._shared_size + shared,
            ctypes.addressof(self._decoded),
        )
        status = machine.library().run(ctypes.byref(launch), ctypes.byref(message))
        if status and not message.value:
            raise self._error
        if status:
            raise (NotImplementedError, MemoryFault)[status - 1](message.value.decode())

    def _user_registers(self, arguments, grid, block):
        """What the kernel asks for in its first scalar registers.

        Arguments are never preloaded, so a kernel starts in the prologue that loads them.
        """
        threads = [count * size for count, size in zip(grid, block, strict=True)]
        packet = struct.pack("<4x3H2x3I", *block, *threads)
        self.memory.bytes_at(arguments + _PACKET_AT, len(packet))[:] = packet
        # A buffer of private memory, the dispatch packet, the queue, the arguments, the launch's id
        # and the base of private memory. Those left at zero fault if the kernel follows them.
        offers = [(0, 16), (arguments + _PACKET_AT, 8), (0, 8), (arguments, 8), (0, 8), (0, 8)]
        wanted = (x for bit, x in enumerate(offers) if self._properties >> bit & 1)
        words = b"".join(value.to_bytes(size, "little") for value, size in wanted)
        return struct.unpack("<16I", words.ljust(64, b"\xcd"))

    def _decode(self, address):
        try:
            packed = translate(bytes(self.memory.bytes_at(address, 16)), self.chip)
        except Exception as error:  # it cannot pass through the machine's frames
            self._error = error
            return None
        return ctypes.cast(packed, c_void_p).value
