"""The state of many waves that are at the same instruction.

A vector register is an array [waves, lanes], and a scalar one [waves, 1], so the two mix by
broadcasting. A value on which all waves agree may be one row, which saves most of the work of a
sweep. No register's array is ever changed in place.
"""

import copy

import numpy as np

from hip_standin.decode import EXEC, LITERAL, NULL, VGPR, Operand

U32, U64 = np.uint32, np.uint64
_FLOATS = np.array([0.5, -0.5, 1, -1, 2, -2, 4, -4], np.float32).view(U32)
_UNDEFINED = 0xBAD0BAD0


class Waves:
    def __init__(self, kernel, shared, shared_base):
        self.kernel, self.pc, self.lanes = kernel, kernel.entry, kernel.metadata[".wavefront_size"]
        self.shared, self.shared_base = shared, shared_base  # where each wave's block has its part
        self.count = len(shared_base)
        self.registers = {}
        self.scc = np.zeros((self.count, 1), bool)
        self.fp16_ovfl = False
        self._active = None

    def only(self, chosen):
        """Some of the waves, to go their own way."""
        part = copy.copy(self)
        part.registers = {
            code: value[chosen] if len(value) > 1 else value
            for code, value in self.registers.items()
        }
        part.scc, part.shared_base, part._active = self.scc[chosen], self.shared_base[chosen], None
        part.count = len(part.scc)
        return part

    def read(self, operand):
        code = operand.code
        if code >= VGPR or (code < 128 and code != NULL):
            value = self.registers.get(code)
        else:
            value = np.full((1, 1), _constant(operand) & 0xFFFFFFFF, U32)
        if value is None:
            value = np.full((1, 1), _UNDEFINED, U32)
        return value if operand.bits == 32 else value >> operand.shift & (1 << operand.bits) - 1

    def read64(self, operand):
        if 128 <= operand.code < VGPR:
            return np.full((1, 1), _constant(operand) % (1 << 64), U64)
        return self.read(operand) | self.read(operand + 1).astype(U64) << 32

    def read_bytes(self, operand, size):
        """[waves, lanes, size], from consecutive registers."""
        words = [
            self.per_lane(self.read(operand + n if n else operand)) for n in range(-(-size // 4))
        ]
        return np.stack(words, axis=-1).view(np.uint8)[..., :size]

    def read_mask(self, operand):
        """A bit for each lane, from one scalar register or two."""
        word = self.read64(operand) if self.lanes == 64 else self.read(operand)
        whole = np.ascontiguousarray(word)
        return np.unpackbits(whole.view(np.uint8), axis=1, bitorder="little").view(bool)

    def write(self, operand, value):
        """Inactive lanes, and the rest of a register that is written in part, keep their bits."""
        code, value = operand.code, np.atleast_2d(value).astype(U32, copy=False)
        if operand.bits < 32:
            mask = ((1 << operand.bits) - 1) << operand.shift
            rest = 0 if operand.padded else self.read(Operand(code)) & ~U32(mask)
            value = rest | value << operand.shift & mask
        if code < VGPR:
            self.registers[code] = collapsed(value)
            self._active = None if code in (EXEC, EXEC + 1) else self._active
        elif self.all_active:
            self.registers[code] = value
        else:
            self.registers[code] = np.where(self.active, value, self.read(Operand(code)))

    def write64(self, operand, value):
        self.write(operand, value)
        self.write(operand + 1, value >> 32)

    def write_bytes(self, operand, data):
        words = np.ascontiguousarray(data).view(U32)
        for n in range(words.shape[-1]):
            self.write(operand + n, words[..., n])

    def write_mask(self, operand, mask):
        mask = np.broadcast_to(mask, (len(mask), self.lanes))
        words = np.packbits(mask, axis=1, bitorder="little").view(U32)
        for n in range(self.lanes // 32):
            self.write(operand + n, words[:, n : n + 1])

    def per_lane(self, value):
        return np.broadcast_to(value, (self.count, self.lanes))

    @property
    def active(self):
        if self._active is None:
            self._active = self.read_mask(Operand(EXEC))
        return self._active

    @property
    def all_active(self):
        return self.active.all()


def collapsed(value):
    """One row, if all the waves agree."""
    if len(value) == 1 or (value[-1] != value[0]).any():
        return value
    return value[:1] if (value == value[:1]).all() else value


def _constant(operand):
    code = operand.code
    if code == LITERAL:
        return operand.literal
    if code == NULL or 128 <= code <= 208:
        return 0 if code == NULL else code - 128 if code <= 192 else 192 - code
    if 240 <= code < 248 and operand.bits == 32:
        return int(_FLOATS[code - 240])
    raise NotImplementedError(f"unknown operand {code}")
