"""Vector arithmetic and matrix products."""

import numpy as np

from hip_standin.conversions import fp8_dtype
from hip_standin.decode import EXEC, VCC, VGPR, Operand
from hip_standin.semantics import COMPARISONS, any_of, executes, put, reversed_bits, typed

_LOW24 = 0xFFFFFF


def _permute(a, b, selectors):
    """Each selector picks a byte of `a:b`, or with 12 and 13 gives 0x00 and 0xff."""
    pool, result = a.astype(np.uint64) << 32 | b, 0
    for place in (0, 8, 16, 24):
        pick = selectors >> place & 0xFF
        if ((pick >= 8) & (pick < 12)).any():
            raise NotImplementedError("unknown selector in v_perm_b32")
        byte = np.where(pick < 8, pool >> 8 * (pick & 7) & 0xFF, np.uint64(0xFF) * (pick > 12))
        result = result | byte << place
    return result


_INTEGER = {
    "mov_b16": lambda a: a,
    "mov_b32": lambda a: a,
    "and_b32": lambda a, b: a & b,
    "or_b32": lambda a, b: a | b,
    "xor_b32": lambda a, b: a ^ b,
    "add_u32": lambda a, b: a + b,
    "add_nc_u32": lambda a, b: a + b,
    "sub_u32": lambda a, b: a - b,
    "sub_nc_u32": lambda a, b: a - b,
    "min_u32": lambda a, b: np.minimum(a, b),
    "min_i32": lambda a, b: np.minimum(a.view(np.int32), b.view(np.int32)),
    "min3_i32": lambda a, b, c: _INTEGER["min_i32"](_INTEGER["min_i32"](a, b), c),
    "bfrev_b32": reversed_bits,
    "max_u32": lambda a, b: np.maximum(a, b),
    "sub_u32_clamp": lambda a, b: a - np.minimum(a, b),
    "subrev_nc_u32_clamp": lambda a, b: b - np.minimum(a, b),
    "alignbit_b32": lambda a, b, c: (a.astype(np.uint64) << 32 | b) >> (c & 31),
    "xad_u32": lambda a, b, c: (a ^ b) + c,
    "bfe_i32": lambda a, b, c: (a >> (b & 31) << 32 - (c & 31)).view(np.int32) >> 32 - (c & 31),
    "mul_lo_u32": lambda a, b: a * b,
    "mul_u32_u24": lambda a, b: (a & _LOW24) * (b & _LOW24),
    "lshlrev_b32": lambda a, b: b << (a & 31),
    "lshrrev_b32": lambda a, b: b >> (a & 31),
    "ashrrev_i32": lambda a, b: b.view(np.int32) >> (a & 31),
    "add3_u32": lambda a, b, c: a + b + c,
    "or3_b32": lambda a, b, c: a | b | c,
    "and_or_b32": lambda a, b, c: a & b | c,
    "lshl_or_b32": lambda a, b, c: a << (b & 31) | c,
    "lshl_add_u32": lambda a, b, c: (a << (b & 31)) + c,
    "mad_u32_u24": lambda a, b, c: (a & _LOW24) * (b & _LOW24) + c,
    "bfe_u32": lambda a, b, c: a >> (b & 31) & (1 << (c & 31)) - 1,
    "perm_b32": _permute,
}


@executes(f"v_{any_of(_INTEGER)}")
def integer(waves, instruction, name):
    sources = instruction.sources[: _INTEGER[name].__code__.co_argcount]
    waves.write(instruction.target, _INTEGER[name](*map(waves.read, sources)))


@executes("v_bitop3_b(?:32|16)")
def truth_table(waves, instruction):
    """The table lies in the fields of three modifiers. Bit 4a + 2b + c gives the result."""
    table = sum(
        instruction.number(name) << at for name, at in (("neg", 0), ("abs", 3), ("omod", 6))
    )
    a, b, c = map(waves.read, instruction.sources)
    rows = [(a if n & 4 else ~a) & (b if n & 2 else ~b) & (c if n & 1 else ~c) for n in range(8)]
    waves.write(instruction.target, sum(row for n, row in enumerate(rows) if table >> n & 1))


@executes("v_mov_b64")
def move64(waves, instruction):
    waves.write64(instruction.target, waves.read64(instruction.sources[0]))


@executes("v_lsh([lr])rev_b64")
def shift64(waves, instruction, direction):
    places, value = waves.read(instruction.sources[0]) & 63, waves.read64(instruction.sources[1])
    waves.write64(instruction.target, value << places if direction == "l" else value >> places)


@executes("v_lshl_add_u64")
def shift_and_add64(waves, instruction):
    a, places, b = instruction.sources
    put(waves, instruction.target, (waves.read64(a) << (waves.read(places) & 7)) + waves.read64(b))


@executes("v_pk_mov_b32")
def move_pair(waves, instruction):
    """`opsel` picks one register of each source's pair."""
    picks = [instruction.number("opsel") >> n & 1 for n in range(2)]
    sources = zip(instruction.sources[:2], picks, strict=True)
    for n, value in enumerate([waves.read(x + 1 if high else x) for x, high in sources]):
        waves.write(instruction.target + n, value)


@executes("v_mul_f32")
def multiply(waves, instruction):
    a, b = (typed(waves, source, "f32") for source in instruction.sources[:2])
    waves.write(instruction.target, (a * b).view(np.uint32))


@executes("v_(add_co|add_co_ci|addc_co|subbrev_co)_u32")
def add_with_carry(waves, instruction, name):
    a, b = (waves.read(source).astype(np.int64) for source in instruction.sources[:2])
    carry = 0 if name == "add_co" else _third_mask(waves, instruction)
    total = b - a - carry if name == "subbrev_co" else a + b + carry
    carry_out = instruction.operand("sdst") if len(instruction.sources) == 3 else Operand(VCC)
    waves.write(instruction.target, total)
    waves.write_mask(carry_out, waves.active & (total >> 32 != 0))


@executes(f"v_cmp(x?)_{any_of(COMPARISONS)}_([uif]32|[ui]64|[uif]16)")
def compare(waves, instruction, to_exec, relation, kind):
    a, b = (typed(waves, source, kind) for source in instruction.sources[:2])
    target = instruction.target if len(instruction.sources) == 3 else Operand(VCC)
    if instruction.number("sd"):  # the SDWA form may name its target
        target = instruction.operand("sdst")
    waves.write_mask(
        Operand(EXEC) if to_exec else target, waves.active & COMPARISONS[relation](a, b)
    )


@executes("v_cndmask_b(?:32|16)")
def select(waves, instruction):
    a, b = map(waves.read, instruction.sources[:2])
    waves.write(instruction.target, np.where(_third_mask(waves, instruction), b, a))


def _third_mask(waves, instruction):
    """The short encodings have no third source, and use VCC."""
    return waves.read_mask([*instruction.sources, Operand(VCC)][2])


@executes(r"v_(?:mfma|wmma)_f32_16x16x(\d+)_(?:(fp8|bf8)_(fp8|bf8)|f8f6f4)")
def matrix_product(waves, instruction, depth, a_name, b_name):
    """Lane 16g + i holds part g of row i of A, of column i of B, and of column i of the result.

    The sum is exact, and rounded once. Real matrix units keep fewer bits.
    """
    if a_name is None:
        names = [instruction.number(field) for field in ("cbsz", "blgp")]
        if max(names) > 1:
            raise NotImplementedError(f"unknown matrix format: {instruction.raw}")
        a_name, b_name = (("fp8", "bf8")[name] for name in names)
    parts, (*factors, c) = waves.lanes // 16, instruction.sources
    a, b = (
        waves.read_bytes(operand, int(depth) // parts)
        .view(fp8_dtype(waves.kernel.chip, name))
        .astype(np.float64)
        .reshape(waves.count, parts, 16, -1)
        for operand, name in zip(factors, (a_name, b_name), strict=True)
    )
    product = np.einsum("wgik,wgjk->wij", a, b).reshape(waves.count, parts, 16 // parts, 16)
    addends = [typed(waves, c + n if c.code >= VGPR else c, "f32") for n in range(16 // parts)]
    for n, addend in enumerate(addends):
        total = product[:, :, n].reshape(waves.count, waves.lanes) + addend
        waves.write(instruction.target + n, total.astype(np.float32).view(np.uint32))
