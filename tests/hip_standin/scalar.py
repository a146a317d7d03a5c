"""Scalar arithmetic. SCC is its condition bit."""

import numpy as np

from hip_standin.decode import EXEC, Operand
from hip_standin.semantics import (
    BITWISE,
    COMPARISONS,
    any_of,
    executes,
    put,
    reversed_bits,
    signed,
    typed,
)

_FP16_OVFL = 1 | 23 << 6  # one bit, 23, of hardware register 1


def _sources(waves, instruction, kind):
    return [typed(waves, source, kind) for source in instruction.sources]


def _set_scc(waves, condition):
    waves.scc = np.broadcast_to(condition, (waves.count, 1))


@executes("s_(?:wait.*|nop|delay_alu|clause|sendmsg|barrier_signal|setprio)|global_(?:inv|wb)")
def hint(waves, instruction):
    """Here every instruction has finished before the next begins."""


@executes("s_mov_(b32|b64)")
def move(waves, instruction, kind):
    put(waves, instruction.target, *_sources(waves, instruction, kind))


@executes("s_brev_b32")
def reverse(waves, instruction):
    waves.write(instruction.target, reversed_bits(waves.read(instruction.sources[0])))


@executes("s_bitset1_b32")
def set_bit(waves, instruction):
    bit = 1 << (waves.read(instruction.sources[0]) & 31)
    waves.write(instruction.target, waves.read(instruction.target) | bit)


@executes("s_movk_i32")
def move_constant(waves, instruction):
    waves.write(instruction.target, signed(instruction.number("simm16"), 16))


@executes("s_addk(?:_co)?_i32")
def add_constant(waves, instruction):
    before = typed(waves, instruction.target, "i32")
    _put_sum(waves, instruction, before, np.int64(signed(instruction.number("simm16"), 16)))


@executes("s_getpc_b64")
def get_pc(waves, instruction):
    waves.write64(instruction.target, np.uint64(waves.pc))


@executes("s_sext_i32_i16")
def extend_sign(waves, instruction):
    waves.write(instruction.target, waves.read(instruction.sources[0]).astype(np.int16))


@executes("s_cselect_(b32|b64)")
def select(waves, instruction, kind):
    put(waves, instruction.target, np.where(waves.scc, *_sources(waves, instruction, kind)))


@executes(f"s_{any_of(BITWISE)}_(b32|b64)")
def bitwise(waves, instruction, operation, kind):
    result = BITWISE[operation](*_sources(waves, instruction, kind))
    put(waves, instruction.target, result)
    _set_scc(waves, result != 0)


@executes("s_(and|or)_saveexec_(b32|b64)")
def save_exec(waves, instruction, operation, kind):
    before = typed(waves, Operand(EXEC), kind)
    after = BITWISE[operation](*_sources(waves, instruction, kind), before)
    put(waves, instruction.target, before)
    put(waves, Operand(EXEC), after)
    _set_scc(waves, after != 0)


@executes("s_(lshl|lshr|ashr)_([bi](?:32|64))")
def shift(waves, instruction, direction, kind):
    value = typed(waves, instruction.sources[0], kind)
    places = (waves.read(instruction.sources[1]) % int(kind[1:])).astype(value.dtype)
    result = value << places if direction == "lshl" else value >> places
    put(waves, instruction.target, result)
    _set_scc(waves, result != 0)


@executes("s_bfe_u32")
def extract_field(waves, instruction):
    value, field = _sources(waves, instruction, "u32")
    result = value >> (field & 31) & (1 << (field >> 16 & 127)) - 1
    waves.write(instruction.target, result)
    _set_scc(waves, result != 0)


@executes("s_(add|sub)(c|b|_co_ci|_co|)_([ui]32)")
def add(waves, instruction, operation, carry, kind):
    a, b = _sources(waves, instruction, kind)
    wide = b.astype(np.int64) + (waves.scc if carry in ("c", "b", "_co_ci") else 0)
    _put_sum(waves, instruction, a, wide if operation == "add" else -wide)


def _put_sum(waves, instruction, a, wide):
    """SCC becomes the carry, or for a signed type the overflow."""
    exact = a + wide
    waves.write(instruction.target, exact)
    _set_scc(waves, exact != exact.astype(a.dtype))


@executes("s_(add|sub)_nc_u64")
def add64(waves, instruction, operation):
    a, b = _sources(waves, instruction, "u64")
    waves.write64(instruction.target, a + b if operation == "add" else a - b)


@executes("s_(min|max)_([ui]32)")
def extreme(waves, instruction, which, kind):
    a, b = _sources(waves, instruction, kind)
    _set_scc(waves, a < b if which == "min" else a >= b)
    waves.write(instruction.target, np.where(waves.scc, a, b))


@executes("s_mul_(i32|hi_u32)")
def multiply(waves, instruction, part):
    a, b = _sources(waves, instruction, "u32")
    waves.write(instruction.target, a.astype(np.uint64) * b >> (0 if part == "i32" else 32))


@executes(f"s_cmp_{any_of(COMPARISONS)}_([ui](?:32|64))")
def compare(waves, instruction, relation, kind):
    _set_scc(waves, COMPARISONS[relation](*_sources(waves, instruction, kind)))


@executes(f"s_cmpk_{any_of(COMPARISONS)}_u32")
def compare_with_constant(waves, instruction, relation):
    value = waves.read(instruction.target)
    _set_scc(waves, COMPARISONS[relation](value, instruction.number("simm16")))


@executes("s_setreg_imm32_b32")
def set_mode(waves, instruction):
    if instruction.number("simm16") != _FP16_OVFL:
        raise NotImplementedError(f"unknown hardware register: {instruction.raw}")
    waves.fp16_ovfl = bool(instruction.number("literal") & 1)
