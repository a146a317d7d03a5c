"""Loads and stores: scalar, global, buffer and shared (`ds`)."""

import numpy as np

from hip_standin.decode import NULL, Operand
from hip_standin.semantics import any_of, executes, signed
from hip_standin.waves import collapsed

_SIZES = {
    **dict.fromkeys(("ubyte", "byte", "u8", "b8"), 1),
    **dict.fromkeys(("ushort", "short", "u16", "b16"), 2),
    **{f"b{32 * words}": 4 * words for words in (1, 2, 3, 4, 8)},
    **{f"dwordx{words}": 4 * words for words in (2, 3, 4, 8)},
    "dword": 4,
}
_SIZE = any_of(_SIZES)
# A d16 transfer is of one half of a register. The two families put the word in different places.
_DATA = f"(d16_|d16_hi_|){_SIZE}(_d16|_d16_hi|)"
_OFF = 127  # CDNA's code for no scalar base


def _load(waves, memory, addresses, lanes, register, size):
    """The other active lanes get zeros."""
    if lanes.all():
        data = memory.load(collapsed(addresses), size)
    else:
        lanes = waves.per_lane(lanes)
        data = np.zeros((*lanes.shape, size), np.uint8)
        data[lanes] = memory.load(waves.per_lane(addresses)[lanes], size)
    words = collapsed(data.view(f"u{min(size, 4)}"))
    for n in range(words.shape[-1]):
        waves.write(register + n if n else register, words[..., n])


def _store(waves, memory, addresses, lanes, register, size):
    addresses, data = waves.per_lane(addresses), waves.read_bytes(register, size)
    if lanes.all():
        memory.store(addresses, data)
    else:
        lanes = waves.per_lane(lanes)
        memory.store(addresses[lanes], data[lanes])


_TRANSFERS = {"load": _load, "read": _load, "store": _store, "write": _store}


def _half(register, d16):
    return Operand(register.code, 0, 16 * ("hi" in d16), 16) if d16 else register


@executes(f"s_load_{_SIZE}")
def scalar_load(waves, instruction, size):
    has_register = instruction.number("soffset_en") or not instruction.number("imm")
    register = instruction.operand("soffset") if has_register else Operand(NULL)
    address = waves.read64(instruction.operand("sbase")) + waves.read(register)
    address = address + instruction.number("ioffset", "offset")
    waves.write_bytes(instruction.operand("sdata"), waves.kernel.memory.load(address, _SIZES[size]))


@executes(f"global_(load|store)_{_DATA}")
def global_transfer(waves, instruction, direction, before, size, after):
    base, vector = instruction.operand("saddr"), instruction.operand("vaddr", "addr")
    if base.code in (NULL, _OFF):
        addresses = waves.read64(vector)
    else:
        addresses = waves.read64(base) + waves.read(vector)
    offset = signed(instruction.number("ioffset", "offset"), 13 if waves.kernel.cdna else 24)
    data = (
        instruction.operand("vdst") if direction == "load" else instruction.operand("vsrc", "data")
    )
    _TRANSFERS[direction](
        waves,
        waves.kernel.memory,
        addresses + offset % (1 << 64),
        waves.active,
        _half(data, before + after),
        _SIZES[size],
    )


@executes(f"buffer_(load|store)_{_DATA}")
def buffer_transfer(waves, instruction, direction, before, size, after):
    """Four scalar registers describe the buffer. Lanes past its end load zero and store nothing."""
    resource = instruction.operand("rsrc", "srsrc")
    base, length = waves.read64(resource), waves.read(resource + 2)
    if (base >> 48).any():
        raise NotImplementedError("unknown buffer: it has a stride")
    vector = instruction.operand("vaddr") if instruction.number("offen") else Operand(NULL)
    offsets, constant = waves.read(vector), instruction.number("ioffset", "offset")
    last = length.astype(np.int64) - constant - _SIZES[size]
    _TRANSFERS[direction](
        waves,
        waves.kernel.memory,
        base + waves.read(instruction.operand("soffset")) + constant + offsets,
        waves.active if offsets.max() <= last.min() else waves.active & (offsets <= last),
        _half(instruction.operand("vdata"), before + after),
        _SIZES[size],
    )


@executes(f"ds_{any_of(_TRANSFERS)}(2|_2addr|_2addr_stride64|)_{_SIZE}(_tr_b8|)")
def shared_transfer(waves, instruction, direction, twice, name, transposed):
    size, transfer, target = _SIZES[name], _TRANSFERS[direction], instruction.target
    low, high = instruction.number("offset0"), instruction.number("offset1")
    step = size * (64 if "stride64" in twice else 1)
    offsets = (low * step, high * step) if twice else (high << 8 | low,)
    addresses = waves.shared_base + waves.read(instruction.operand("addr"))
    for n, offset in enumerate(offsets):
        register = target + n * size // 4 if transfer is _load else instruction.operand(f"data{n}")
        transfer(waves, waves.shared, addresses + offset, waves.active, register, size)
    if transposed:
        # What 16 lanes have read is 8 rows of 16 bytes, and each lane keeps a column.
        rows = waves.read_bytes(target, 8).reshape(waves.count, -1, 8, 16)
        waves.write_bytes(target, rows.swapaxes(2, 3).reshape(waves.count, waves.lanes, 8))
