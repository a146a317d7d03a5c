"""Operands and steps, packed as machine/wave.h declares them."""

import struct
from functools import cache, lru_cache
from typing import NamedTuple

from hip_standin import machine

# Operand codes, as RDNA has them. Scalar registers come first, then constants, then vector ones.
VCC, NULL, M0, EXEC, SCC, LITERAL, VGPR, AGPR = 106, 124, 125, 126, 253, 255, 256, 512
SPARE_SCALAR, SPARE = 128, 768  # no decoded instruction names these, or the few after them
FORMATS = (
    *("f32", "f16", "bf16", "f64", "xf32", "i32", "u32", "i8", "u8", "i16", "u16"),
    *("fp8", "bf8", "fp6", "bf6", "fp4", "fp8-fnuz", "bf8-fnuz"),
)


class Operand(NamedTuple):
    code: int
    literal: int = 0  # the bits of a constant
    shift: int = 0
    bits: int = 32
    padded: bool = False  # a write clears the rest of the register
    extended: bool = False  # a read repeats the sign bit of the part
    absolute: bool = False
    negated: bool = False

    def __add__(self, registers):
        """A later register of a group."""
        if self.code == LITERAL:
            return Operand(LITERAL, self.literal >> 32 * registers)
        return Operand(self.code + registers)

    def part(self, number, bits):
        return Operand(self.code, self.literal, number * bits, bits, *self[4:])

    def half(self, high):
        return self.part(high & 1, 16)


NONE = Operand(NULL)


def constant(value):
    return Operand(LITERAL, value % (1 << 64))


class Step(NamedTuple):
    """One entry of the machine's table, with its operands."""

    name: str
    target: Operand = NONE
    sources: tuple = ()
    numbers: tuple = ()
    flags: Operand = NONE
    clamp: bool = False

    def pack(self, size):
        operands = self.target, self.flags, *self.sources, *[NONE] * (5 - len(self.sources))
        numbers = struct.pack(f"<{len(self.numbers)}i", *self.numbers).ljust(32, b"\0")
        tail = struct.pack("<ii", self.clamp, size)
        return b"".join([_entry(self.name), *map(_packed, operands), numbers, tail])


@cache
def _entry(name):
    if address := machine.library().find(name.encode()):
        return struct.pack("<Q", address)
    raise NotImplementedError(f"the table has no {name}")


@lru_cache(1 << 14)
def _packed(operand):
    return struct.pack("<QH6B", operand.literal, operand.code, *operand[2:])
