"""Starts the waves of a launch, and follows their branches and barriers."""

import math
import struct

import numpy as np

from hip_standin import halves, lanes, scalar, transfers, vector  # noqa: F401 (for the table)
from hip_standin.decode import EXEC, VCC, VGPR, Operand, decode
from hip_standin.memory import Memory
from hip_standin.semantics import meaning, signed
from hip_standin.waves import Waves

_BATCH = 1 << 18  # threads at a time: their registers stay in the CPU's cache
_TTMP7, _TTMP9 = Operand(115), Operand(117)
# What a kernel may ask for in its first scalar registers. gfx90a always asks for both.
_SCRATCH_DESCRIPTOR, _KERNARG_POINTER = 0b0001, 0b1000
_BRANCHES = {
    "s_branch": lambda waves: np.ones(waves.count, bool),
    "s_cbranch_scc0": lambda waves: ~waves.scc[:, 0],
    "s_cbranch_scc1": lambda waves: waves.scc[:, 0],
    "s_cbranch_execz": lambda waves: ~waves.active.any(axis=1),
    "s_cbranch_execnz": lambda waves: waves.active.any(axis=1),
    "s_cbranch_vccz": lambda waves: ~waves.read_mask(Operand(VCC)).any(axis=1),
    "s_cbranch_vccnz": lambda waves: waves.read_mask(Operand(VCC)).any(axis=1),
}


class Kernel:
    """Its descriptor's layout is in LLVM's "User Guide for AMDGPU Backend"."""

    def __init__(self, chip, memory, metadata, descriptor, broken_input):
        self.chip, self.memory, self.metadata = chip, memory, metadata
        self.broken_input = broken_input
        self.cdna = chip.startswith("gfx9")
        fields = struct.unpack("<II8xq28xIH6x", memory.bytes_at(descriptor, 64))
        self.shared_size, self.private_size, entry, self.rsrc2, self.properties = fields
        self.entry = descriptor + entry
        self._decoded = {}

    def at(self, pc):
        if pc not in self._decoded:
            self._decoded[pc] = decode(bytes(self.memory.bytes_at(pc, 16)), self.cdna)
        return self._decoded[pc]


def dispatch(kernel, args, grid, block, shared):
    if kernel.properties & 0x7F & ~_SCRATCH_DESCRIPTOR != _KERNARG_POINTER or kernel.private_size:
        raise NotImplementedError("unknown start: it needs scratch, or more than its arguments")
    blocks, step = math.prod(grid), max(_BATCH // math.prod(block), 1)
    for first in range(0, blocks, step):
        ids = np.unravel_index(np.arange(first, min(first + step, blocks)), grid, order="F")
        waiting = [_started(kernel, args, ids, block, kernel.shared_size + shared)]
        # No group passes a barrier until every other has reached one, or ended.
        while waiting:
            waiting = [stopped for waves in waiting for stopped in _until_barrier(waves)]


def _started(kernel, args, block_ids, block, shared_size):
    width, blocks = kernel.metadata[".wavefront_size"], len(block_ids[0])
    waves_a_block = -(-math.prod(block) // width)

    def by_wave(values):
        return np.repeat(values, waves_a_block)[:, None]

    shared = Memory(np.full(blocks * shared_size + 4, 0xCD, np.uint8))
    waves = Waves(kernel, shared, by_wave(np.arange(blocks) * shared_size))
    thread = np.arange(waves_a_block * width, dtype=np.uint32).reshape(-1, width)
    thread = np.tile(thread, (blocks, 1)) if waves_a_block > 1 else thread
    waves.write_mask(Operand(EXEC), thread < math.prod(block))
    x, y, z = thread % block[0], thread // block[0] % block[1], thread // (block[0] * block[1])
    waves.write(Operand(VGPR), z << 20 | y << 10 | x)
    # Arguments are never preloaded, so a kernel starts in the prologue that loads them.
    waves.write64(Operand(4 if kernel.properties & _SCRATCH_DESCRIPTOR else 0), np.uint64(args))
    x, y, z = map(by_wave, block_ids)
    if kernel.cdna:
        wanted = [ids for axis, ids in enumerate((x, y, z)) if kernel.rsrc2 >> 7 + axis & 1]
        for code, ids in enumerate(wanted, start=kernel.rsrc2 >> 1 & 31):
            waves.write(Operand(code), ids)
    else:
        waves.write(_TTMP9, x)
        waves.write(_TTMP7 + 1, thread[:, :1] // width << 25)  # the wave's number in its block
        waves.write(_TTMP7, z << 16 | y)
    return waves


def _until_barrier(waves):
    """Yields the groups of waves that reach a barrier. A group splits where its waves part ways."""
    running = [waves]
    while running:
        waves = running[-1]
        size, operations = waves.kernel.at(waves.pc)
        waves.pc += size
        name = operations[0].name
        if name == "s_endpgm":
            running.pop()
        elif name in ("s_barrier", "s_barrier_wait"):
            yield running.pop()
        elif name in _BRANCHES:
            taken = _BRANCHES[name](waves)
            if taken.any() and not taken.all():
                running[-1:] = waves.only(~taken), waves.only(taken)
            if taken.any():
                running[-1].pc += 4 * signed(operations[0].number("simm16"), 16)
        else:
            _execute(waves, operations)


def _execute(waves, operations):
    """Both halves of a dual instruction read the registers as they were before it."""
    before, results = waves.registers, {}
    for operation in operations[:-1]:
        waves.registers = dict(before)
        meaning(operation.name)(waves, operation)
        results[operation.target.code] = waves.registers[operation.target.code]
    waves.registers = before
    meaning(operations[-1].name)(waves, operations[-1])
    waves.registers.update(results)
