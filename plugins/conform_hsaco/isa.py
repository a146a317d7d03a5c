"""Finds the conversion and matrix instructions in a kernel's machine code.

It steps from one instruction to the next by the encodings in AMD's CDNA3, CDNA4 and RDNA4 guides,
so that a constant is never taken for an opcode.
"""

import struct
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from conform import Evidence, Program
from conform.formats import format_of, is_float
from conform_hsaco.code_object import CodeObject

# An instruction's encoding, its opcode and its length in words.
Decoded: TypeAlias = tuple[str, int, int]

_LITERAL = 255
_UNPACKS = ("v_cvt_f32_fp8", "v_cvt_f32_bf8", "v_cvt_pk_f32_fp8", "v_cvt_pk_f32_bf8")
_PACKS = ("v_cvt_pk_fp8_f32", "v_cvt_pk_bf8_f32", "v_cvt_sr_fp8_f32", "v_cvt_sr_bf8_f32")
_HALVES = ("v_cvt_f16_f32", "v_cvt_f32_f16")
_PAIRS = ("fp8_fp8", "fp8_bf8", "bf8_fp8", "bf8_bf8")
# CDNA4's scaled conversions, from VOP3 opcode 565 on.
_SCALED = """
    pk_fp8_f32 pk_bf8_f32 sr_fp8_f32 sr_bf8_f32 pk_f32_fp8 pk_f32_bf8 f32_fp8 f32_bf8 pk_fp4_f32
    sr_pk_fp4_f32 pk_f32_fp4 pk_fp8_f16 pk_bf8_f16 sr_fp8_f16 sr_bf8_f16 pk_fp8_bf16 pk_bf8_bf16
    sr_fp8_bf16 sr_bf8_bf16 pk_f16_fp8 pk_f16_bf8 f16_fp8 f16_bf8 pk_fp4_f16 pk_fp4_bf16
    sr_pk_fp4_f16 sr_pk_fp4_bf16 pk_f16_fp4 pk_bf16_fp4 2xpk16_fp6_f32 2xpk16_bf6_f32
    sr_pk32_fp6_f32 sr_pk32_bf6_f32 pk32_f32_fp6 pk32_f32_bf6 pk32_fp6_f16 pk32_fp6_bf16
    pk32_bf6_f16 pk32_bf6_bf16 sr_pk32_fp6_f16 sr_pk32_fp6_bf16 sr_pk32_bf6_f16 sr_pk32_bf6_bf16
    pk32_f16_fp6 pk32_bf16_fp6 pk32_f16_bf6 pk32_bf16_bf6
"""
# What the instructions call a format, by its width and its mantissa's.
_FORMAT_NAMES = {
    (4, 1): "fp4",
    (6, 3): "fp6",
    (6, 2): "bf6",
    (8, 3): "fp8",
    (8, 2): "bf8",
    (16, 10): "f16",
    (16, 7): "bf16",
}


def _numbered(encoding: str, first: int, names: Sequence[str]) -> dict[tuple[str, int], str]:
    return {(encoding, opcode): name for opcode, name in enumerate(names, first)}


def _short(word: int, escapes: tuple[int, ...], with_constant: tuple[int, ...]) -> Decoded:
    """VOP1, VOP2 or VOPC. Some values of the first source bring a second word."""
    opcode = word >> 25
    length = 1 + (word & 0x1FF in escapes or opcode in with_constant)
    return ("vop1", word >> 9 & 0x7F, length) if opcode == 0x3F else ("vop2", opcode, length)


def _scalar(word: int, setreg_imm32: int, with_constant: tuple[int, ...]) -> Decoded:
    opcode, sources = word >> 23 & 0x7F, (word & 0xFF, word >> 8 & 0xFF)
    if opcode == 0x7D:
        return "sop1", sources[1], 1 + (sources[0] == _LITERAL)
    if opcode >= 0x60 and opcode != 0x7E:  # SOPK and SOPP
        return "other", 0, 1 + (opcode - 0x60 == setreg_imm32)
    return "other", 0, 1 + (_LITERAL in sources or opcode in with_constant)


def _decode_cdna(word: int, following: int) -> Decoded:
    if word >> 31 == 0:
        return _short(word, (249, 250, _LITERAL), (23, 24, 36, 37))
    if word >> 30 == 0b10:
        return _scalar(word, 20, ())
    if word >> 23 == 0b110100111:
        return "vop3p", word >> 16 & 0x7F, 2
    if word >> 26 == 0b110100:
        return "vop3", word >> 16 & 0x3FF, 2
    if word >> 26 in (0b110000, 0b110110, 0b110111, 0b111000, 0b111010):  # memory
        return "other", 0, 2
    raise ValueError(f"unknown encoding {word:#x}")


def _decode_rdna4(word: int, following: int) -> Decoded:
    escapes = (233, 234, 250, _LITERAL)
    if word >> 31 == 0:
        return _short(word, escapes, (44, 45, 55, 56))
    if word >> 30 == 0b10:
        return _scalar(word, 19, (69, 70))
    long = 2 + any(following >> shift & 0x1FF in escapes for shift in (0, 9, 18))
    if word >> 24 == 0b11001100:
        return "vop3p", word >> 16 & 0x7F, long
    if word >> 26 == 0b110101:
        return "vop3", word >> 16 & 0x3FF, long
    if word >> 26 == 0b110010:  # two operations in one
        literal = _LITERAL in (word & 0x1FF, following & 0x1FF)
        return (
            "other",
            0,
            2 + (literal or not {1, 2}.isdisjoint((word >> 22 & 15, word >> 17 & 31))),
        )
    if word >> 26 in (0b110110, 0b111101):  # shared and scalar memory
        return "other", 0, 2
    if word >> 26 in (0b110001, 0b110100, 0b111001, 0b111011):  # vector memory
        return "other", 0, 3
    raise ValueError(f"unknown encoding {word:#x}")


@dataclass(frozen=True)
class InstructionSet:
    decode: Callable[[int, int], Decoded]
    conversions: dict[tuple[str, int], str]
    matrices: dict[tuple[str, int], str]
    calls: tuple[int, ...]  # the SOP1 opcodes that jump to an address in a register

    def opcodes(self, code: bytes) -> Iterator[tuple[str, int]]:
        words, at = (*struct.unpack_from(f"<{len(code) // 4}I", code), 0), 0
        while at < len(words) - 1:
            encoding, opcode, length = self.decode(words[at], words[at + 1])
            yield encoding, opcode
            at += length


CDNA = InstructionSet(
    _decode_cdna,
    conversions={
        **_numbered("vop1", 10, _HALVES),
        **_numbered("vop1", 84, _UNPACKS),
        ("vop1", 91): "v_cvt_f32_bf16",
        **_numbered("vop3", 330, _HALVES),
        **_numbered("vop3", 404, _UNPACKS),
        ("vop3", 411): "v_cvt_f32_bf16",
        **_numbered("vop3", 565, [f"v_cvt_scalef32_{name}" for name in _SCALED.split()]),
        **_numbered("vop3", 615, ("v_cvt_pk_f16_f32", "v_cvt_pk_bf16_f32")),
        **_numbered("vop3", 617, ("v_cvt_scalef32_pk_bf16_fp8", "v_cvt_scalef32_pk_bf16_bf8")),
        ("vop3", 662): "v_cvt_pkrtz_f16_f32",
        **_numbered("vop3", 674, (*_PACKS, "v_cvt_sr_f16_f32", "v_cvt_sr_bf16_f32")),
    },
    matrices={
        **{
            ("vop3p", opcode): f"matrix opcode {opcode}"
            for opcode in range(53, 128)
            if opcode not in (88, 89)  # moves to and from the accumulators
        },
        ("vop3p", 45): "v_mfma_f32_16x16x128_f8f6f4",
        ("vop3p", 46): "v_mfma_f32_32x32x64_f8f6f4",
        **_numbered("vop3p", 112, [f"v_mfma_f32_16x16x32_{pair}" for pair in _PAIRS[::-1]]),
        **_numbered("vop3p", 116, [f"v_mfma_f32_32x32x16_{pair}" for pair in _PAIRS[::-1]]),
    },
    calls=(29, 30),
)
RDNA4 = InstructionSet(
    _decode_rdna4,
    conversions={
        **_numbered("vop1", 10, _HALVES),
        **_numbered("vop1", 108, _UNPACKS),
        ("vop2", 47): "v_cvt_pk_rtz_f16_f32",
        ("vop3", 303): "v_cvt_pk_rtz_f16_f32",
        **_numbered("vop3", 394, _HALVES),
        **_numbered("vop3", 492, _UNPACKS),
        **_numbered("vop3", 873, _PACKS),
        **_numbered("sop1", 104, ("s_cvt_f16_f32", "s_cvt_f32_f16", "s_cvt_hi_f32_f16")),
    },
    matrices={
        **{("vop3p", opcode): f"matrix opcode {opcode}" for opcode in range(64, 91)},
        **_numbered("vop3p", 70, [f"v_wmma_f32_16x16x16_{pair}" for pair in _PAIRS]),
    },
    calls=(72, 73),
)
_SETS = {
    **dict.fromkeys(("gfx942", "gfx950", "gfx9-4-generic"), CDNA),
    **dict.fromkeys(("gfx1200", "gfx1201", "gfx12-generic"), RDNA4),
}


def evidence(module: CodeObject, kernel: str, program: Program) -> Evidence:
    """What the kernel's code holds. Only conversions of the program's narrowest format count."""
    isa, code = _SETS.get(module.chip), module.kernel(kernel).code
    if isa is None or not code:
        reason = f"no decoder for {module.target}" if code else f"{kernel} has no size"
        return Evidence(module.sha256, note=reason)
    try:
        opcodes = set(isa.opcodes(code))
    except ValueError as error:
        return Evidence(module.sha256, note=f"{kernel}: {error}")
    narrow = _narrowest(program)
    converting = {isa.conversions[opcode] for opcode in opcodes & isa.conversions.keys()}
    conversions = {name for name in converting if narrow.intersection(name.split("_"))}
    matrices = {isa.matrices[opcode] for opcode in opcodes & isa.matrices.keys()}
    # What is not in the kernel itself may be in a function that it calls.
    absent = None if any(("sop1", call) in opcodes for call in isa.calls) else False
    return Evidence(
        artefact=module.sha256,
        conversion=(bool(conversions) or absent) if narrow else None,
        matrix=bool(matrices) or absent,
        instructions=tuple(sorted(conversions | matrices)),
    )


def _narrowest(program: Program) -> set[str]:
    dtypes = [tensor.dtype for tensor in program.inputs + program.outputs]
    formats = [format_of(dtype) for dtype in dtypes if is_float(dtype)]
    formats += [format_of(program.attrs[key]) for key in ("via", "format") if key in program.attrs]
    keys = {(fmt.bits, fmt.mantissa_bits) for fmt in formats} & _FORMAT_NAMES.keys()
    return {_FORMAT_NAMES[key] for key in keys if key[0] == min(keys)[0]}
