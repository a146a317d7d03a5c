"""Machine code to instructions. tinygrad's tables, made from AMD's ISA files, split the fields."""

import re
from dataclasses import dataclass, field

from tinygrad.renderer.amd import decode_inst
from tinygrad.runtime.autogen.amd.rdna4.ins import VBUFFER

# Operand codes. Scalar registers come first, and vector registers last.
VCC, NULL, EXEC, LITERAL, VGPR = 106, 124, 126, 255, 256

_MODIFIERS = ("abs", "neg", "omod", "clmp", "acc", "acc_cd", "idxen", "lds", "gds", "tfe", "fi")
_SDWA_MODIFIERS = ("src0_neg", "src0_abs", "src0_sext", "src1_neg", "src1_abs", "src1_sext")
_SATURATING = "v_(pk_sub_u16|sub_nc_u16|subrev_nc_u32|sub_u32)"  # `clmp` stops these at zero
# The shift and width of BYTE_0 to BYTE_3, WORD_0, WORD_1 and DWORD.
_SDWA_PARTS = ((0, 8), (8, 8), (16, 8), (24, 8), (0, 16), (16, 16), (0, 32))


@dataclass(frozen=True)
class Operand:
    code: int
    literal: int = 0
    shift: int = 0
    bits: int = 32
    padded: bool = False  # a write clears the rest of the register

    def __add__(self, registers):
        return Operand(self.code + registers)


@dataclass
class Instruction:
    name: str
    raw: object  # tinygrad's
    target: Operand | None = None
    sources: list[Operand] = field(default_factory=list)
    _numbers: dict = field(default_factory=dict)

    def number(self, *names):
        """The first of these fields that the encoding has, or 0."""
        if names not in self._numbers:  # tinygrad's fields are slow to read
            found = (getattr(self.raw, name) for name in names if hasattr(self.raw, name))
            self._numbers[names] = next(found, 0)
        return self._numbers[names]

    def operand(self, *names):
        value = self.number(*names)
        return Operand(getattr(value, "offset", value), self.number("literal"))


def decode(code, cdna):
    """The size of the instruction at the start of `code`, and its one or two operations."""
    try:
        raw = _fields(code, cdna)
    except ValueError as error:
        raise NotImplementedError(f"unknown instruction: {error}") from None
    if hasattr(raw, "opx"):
        return raw.size(), [_half_of_pair(raw, half) for half in "xy"]
    instruction = Instruction(re.sub("_e32|_e64", "", raw.op.name.lower()), raw)
    instruction.name += "_dpp" * hasattr(raw, "dpp")
    reuses_fields = instruction.name.endswith(("bitop3_b32", "bitop3_b16", "f8f6f4"))
    modifiers = ("acc", "acc_cd") if reuses_fields else _MODIFIERS + _SDWA_MODIFIERS
    if instruction.number("clmp") and re.fullmatch(_SATURATING, instruction.name):
        instruction.name += "_clamp"
    elif any(instruction.number(name) for name in modifiers):
        raise NotImplementedError(f"unknown modifier: {raw}")
    instruction.target = instruction.operand("vdst", "sdst")
    choices = (("ssrc0", "vsrc0", "src0"), ("ssrc1", "vsrc1", "src1"), ("src2",))
    instruction.sources = [
        instruction.operand(*names) for names in choices if any(hasattr(raw, n) for n in names)
    ]
    if hasattr(raw, "src0_sel"):
        _select_sdwa_parts(instruction)
    elif instruction.name.startswith("v_"):
        _select_halves(instruction, cdna)
    return raw.size(), [instruction]


def _fields(code, cdna):
    if cdna:
        # Given more, tinygrad takes whatever precedes an F8F6F4 MFMA for that one's scale prefix.
        return decode_inst(code[:8], "cdna")
    is_buffer = code[3] >> 2 == 0b110001  # missing from tinygrad's list of formats
    return VBUFFER.from_bytes(code) if is_buffer else decode_inst(code, "rdna4")


def _half_of_pair(raw, half):
    instruction = Instruction(getattr(raw, f"op{half}").name.lower().replace("_dual", ""), raw)
    instruction.target = instruction.operand(f"vdst{half}")
    instruction.sources = [instruction.operand(f"src{half}0"), instruction.operand(f"vsrc{half}1")]
    return instruction


def _select_sdwa_parts(instruction):
    """CDNA's SDWA form reads a byte or a half of each source, and may write one."""
    whole_target = instruction.number("dst_sel") == 6 or "8" in instruction.name
    if not whole_target and not instruction.name.startswith("v_cmp"):
        if instruction.number("dst_unused"):
            raise NotImplementedError(f"unknown SDWA target: {instruction.raw}")
        shift, bits = _SDWA_PARTS[instruction.number("dst_sel")]
        instruction.target = Operand(instruction.target.code, 0, shift, bits, padded=True)
    for n, source in enumerate(instruction.sources):
        code = source.code - VGPR * instruction.number(f"s{n}")
        instruction.sources[n] = Operand(code, 0, *_SDWA_PARTS[instruction.number(f"src{n}_sel")])


def _select_halves(instruction, cdna):
    """An operand of 16 bits or fewer is part of a register. `opsel` says which."""
    if instruction.name.startswith("v_pk_"):
        return  # it reads `opsel` itself
    opsel = 0 if hasattr(instruction.raw, "cbsz") else instruction.number("opsel")
    if re.fullmatch("v_cvt_f32_(fp8|bf8)", instruction.name):
        byte = (opsel & 1) << 1 | opsel >> 1 & 1  # the two bits are reversed
        instruction.sources[0] = Operand(instruction.sources[0].code, 0, 8 * byte, 8)
        return
    widths = instruction.raw.canonical_op_bits
    in_code = not cdna and not hasattr(instruction.raw, "opsel")

    def part(operand, role, high):
        if widths[role] != 16:
            return operand
        # RDNA4's short encodings have no opsel: the top bit of a register's number stands for it.
        if in_code and operand.code >= VGPR + 128:
            return Operand(operand.code - 128, 0, 16, 16)
        return Operand(operand.code, operand.literal, 16 * (high & 1), 16)

    instruction.target = part(instruction.target, "d", opsel >> 3)
    instruction.sources = [part(x, f"s{n}", opsel >> n) for n, x in enumerate(instruction.sources)]
