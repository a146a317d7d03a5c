"""Integer arithmetic on 16 bits, alone and in packed pairs."""

from dataclasses import replace

import numpy as np

from hip_standin.decode import Operand
from hip_standin.semantics import any_of, executes, typed

_OPERATIONS = {
    "and_b16": lambda a, b: a & b,
    "or_b16": lambda a, b: a | b,
    "lshlrev_b16": lambda a, b: b << (a & 15),
    "lshrrev_b16": lambda a, b: b >> (a & 15),
    "add_u16": lambda a, b: a + b,
    "sub_u16": lambda a, b: a - b,
    "subrev_u16": lambda a, b: b - a,
    "sub_u16_clamp": lambda a, b: a - np.minimum(a, b),
    "max_u16": np.maximum,
    "min_u16": np.minimum,
}


@executes(f"v_{any_of([*_OPERATIONS, 'add_nc_u16', 'sub_nc_u16', 'sub_nc_u16_clamp'])}")
def single(waves, instruction, name):
    a, b = (typed(waves, source, "u16") for source in instruction.sources[:2])
    # CDNA clears the other half of the register; RDNA4 keeps it.
    target = replace(instruction.target, padded=waves.kernel.cdna)
    waves.write(target, _OPERATIONS[name.replace("_nc", "")](a, b))


@executes(f"v_pk_{any_of(_OPERATIONS)}")
def packed(waves, instruction, name):
    """`opsel` picks each source's half for the low result, and `opsel_hi` for the high one."""
    low, high = (
        _OPERATIONS[name](
            *(
                typed(waves, Operand(x.code, x.literal, 16 * (picks >> n & 1), 16), "u16")
                for n, x in enumerate(instruction.sources[:2])
            )
        )
        for picks in (instruction.number("opsel"), instruction.number("opsel_hi"))
    )
    waves.write(Operand(instruction.target.code), high.astype(np.uint32) << 16 | low)


@executes("v_pack_b32_f16")
def pack(waves, instruction):
    low, high = map(waves.read, instruction.sources[:2])
    waves.write(instruction.target, high << 16 | low)


@executes("v_cvt_u32_u16")
def widen(waves, instruction):
    waves.write(instruction.target, waves.read(instruction.sources[0]))
