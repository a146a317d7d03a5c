"""Instructions that move values between the lanes of a wave. A row is 16 lanes."""

import dataclasses

import numpy as np

from hip_standin.decode import VGPR, Operand
from hip_standin.semantics import executes, meaning

_SPARE = Operand(VGPR + 512)  # no instruction can name it


@executes("v_readlane_b32")
def read_lane(waves, instruction):
    values, lane = map(waves.read, instruction.sources[:2])
    picked = np.take_along_axis(waves.per_lane(values), waves.per_lane(lane)[:, :1], axis=1)
    waves.write(Operand(instruction.target.code % VGPR), picked)


@executes("v_permlanex16_b32")
def permute_across_rows(waves, instruction):
    """Each lane reads from the other row of its pair, at the place that its selector gives."""
    if not waves.all_active:
        raise NotImplementedError("unknown use of v_permlanex16_b32: some lanes are off")
    values, low, high = map(waves.read, instruction.sources)
    lane = np.arange(waves.lanes)
    place = np.where(lane & 8, high, low) >> 4 * (lane & 7) & 15
    source = waves.per_lane((lane & ~15 ^ 16) + place)
    waves.write(instruction.target, np.take_along_axis(waves.per_lane(values), source, axis=1))


@executes("(v_.*)_dpp")
def data_parallel(waves, instruction, name):
    """An ordinary instruction whose first source comes from another lane."""
    lane, first = np.arange(waves.lanes), instruction.sources[0]
    source = _source_lanes(instruction.number("dpp"), lane)
    readable = (source >= 0) & waves.active[:, source]
    # A lane with no source reads zero if `bound_ctrl` is set, and is otherwise not written.
    rows, banks = instruction.number("row_mask"), instruction.number("bank_mask")
    enabled = (rows >> lane // 16) & (banks >> lane // 4 % 4) & 1 == 1
    written = enabled & (readable | bool(instruction.number("bc")))
    values = waves.read(first)
    values = np.broadcast_to(values, (len(values), waves.lanes))
    waves.registers[_SPARE.code] = np.where(readable, values[:, source], 0)
    before = waves.read(instruction.target)
    meaning(name)(
        waves, dataclasses.replace(instruction, sources=[_SPARE, *instruction.sources[1:]])
    )
    waves.write(instruction.target, np.where(written, waves.read(instruction.target), before))


def _source_lanes(control, lane):
    """The lane that each lane reads, or a negative number for none."""
    if control <= 0xFF:  # quad_perm
        return lane & ~3 | control >> 2 * (lane & 3) & 3
    sources = {
        0x140: lane ^ 15,  # row_mirror
        0x141: lane ^ 7,  # row_half_mirror
        0x142: (lane & ~15) - 1,  # row_bcast:15
        0x143: (lane & ~31) - 1,  # row_bcast:31
    }
    if control not in sources:
        raise NotImplementedError(f"unknown DPP control {control:#x}")
    return sources[control]


@executes("v_readfirstlane_b32")
def read_first_lane(waves, instruction):
    values = waves.per_lane(waves.read(instruction.sources[0]))
    first = waves.active.argmax(axis=1)[:, None]
    waves.write(Operand(instruction.target.code % VGPR), np.take_along_axis(values, first, 1))
