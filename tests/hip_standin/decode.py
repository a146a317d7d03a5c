"""Machine code to fields and operands. The layouts are tinygrad's, made from AMD's ISA files."""

import math
import re
from dataclasses import dataclass
from functools import cache

import ml_dtypes
import numpy as np
from tinygrad.renderer.amd import detect_format
from tinygrad.renderer.amd.dsl import AlignedSGPRField, VGPRField
from tinygrad.runtime.autogen.amd.rdna4.ins import VBUFFER

from hip_standin.operands import AGPR, LITERAL, M0, NULL, SCC, VGPR, Operand, constant

_SCALAR_FIELDS = ("sdst", "ssrc0", "ssrc1", "src0", "src1", "src2", "soffset", "sdata")
_SOURCE_FIELDS = (("ssrc0", "vsrc0", "src0"), ("ssrc1", "vsrc1", "src1"), ("src2",))
# The shift and width of BYTE_0 to BYTE_3, WORD_0, WORD_1 and DWORD.
_SDWA_PARTS = ((0, 8), (8, 8), (16, 8), (24, 8), (0, 16), (16, 16), (0, 32))
_FLOATS = dict(enumerate((0.5, -0.5, 1, -1, 2, -2, 4, -4, 0.5 / math.pi), start=240))
_FIRST_ONLY_LONG = 0x1C0  # CDNA's opcodes from here on have no short encoding
_SCALE_PREFIX = b"\xac\xd3"
_descriptions = {}


@dataclass
class Instruction:
    name: str
    size: int
    fields: dict
    chip: str
    types: dict  # AMD's name and the width of each operand's type, by `d`, `s0`, `s1` and `s2`

    @property
    def cdna(self):
        return self.chip.startswith("gfx9")

    def number(self, *names):
        """The first of these fields that the encoding has, or 0."""
        for name in names:
            if name in self.fields:
                return self.fields[name]
        return 0

    def bit(self, name, place):
        return self.fields.get(name, 0) >> place & 1

    def register(self, *names):
        """A vector register. On CDNA a bit of a transfer chooses the second file of them."""
        in_second_file = names[0] not in ("addr", "vaddr") and self.number("acc")
        return Operand(self.number(*names) + (AGPR - VGPR) * in_second_file)

    def operand(self, *names, kind=""):
        return self._operand(self.number(*names), kind)

    def _operand(self, code, kind):
        """A constant has the bits that it has in the operand's type."""
        if code == LITERAL:
            bits = self.fields["literal"]
            if kind.endswith("I64"):
                return constant(signed(bits, 32))
            return constant(bits << 32 if kind.endswith("F64") else bits)
        if code in _FLOATS:
            half = ml_dtypes.bfloat16 if kind.endswith("BF16") else np.float16
            dtype = float if kind.endswith("64") else half if kind.endswith("F16") else np.float32
            return constant(int.from_bytes(np.array(_FLOATS[code], dtype).tobytes(), "little"))
        if code == NULL or 128 <= code <= 208:
            return constant(0 if code == NULL else code - 128 if code <= 192 else 192 - code)
        if 208 < code < VGPR and code != SCC:
            raise NotImplementedError(f"unknown operand {code}")
        return Operand(code)

    def whole_sources(self):
        return [
            self.operand(*names, kind=self.types[f"s{n}"][0])
            for n, names in enumerate(_SOURCE_FIELDS)
            if f"s{n}" in self.types and not self.fields.keys().isdisjoint(names)
        ]

    def sources(self):
        """With the part of the register that each is, and with `abs` and `neg`."""
        sources = []
        for n, source in enumerate(self.whole_sources()):
            if "src0_sel" in self.fields:
                source = self._sdwa_source(source, n)
            else:
                source = self._half(source, f"s{n}", self.bit("opsel", n))
            signs = [self.bit(x, n) or self.number(f"src{n}_{x}") for x in ("abs", "neg")]
            sources.append(Operand(*source[:6], *signs) if any(signs) else source)
        return sources

    def target(self):
        target = Operand(self.number("vdst", "sdst"))
        if "dst_sel" in self.fields and not self.name.endswith(("fp8", "bf8")):
            clears, extends, _ = (self.number("dst_unused") == n for n in range(3))
            if extends:
                raise NotImplementedError("unknown SDWA target")
            return Operand(target.code, 0, *_SDWA_PARTS[self.number("dst_sel")], clears)
        if "_s_" in self.name or "lane_" in self.name:
            target = Operand(target.code % VGPR) if "write" not in self.name else target
        if (half := self._half(target, "d", self.bit("opsel", 3))) is target:
            return target
        # Scalar results, and those of CDNA's older instructions, clear the other half.
        is_older = "opsel" not in self.fields or self.number("op") < _FIRST_ONLY_LONG
        return half._replace(padded=(self.cdna and is_older) or target.code < VGPR)

    def _half(self, operand, role, high):
        if self.types.get(role, ("", 32))[1] != 16:
            return operand
        # RDNA4's short encodings have no opsel: the top bit of a register's number stands for it.
        if not self.cdna and "opsel" not in self.fields and operand.code >= VGPR + 128:
            return (operand + -128).half(1)
        return operand.half(high)

    def _sdwa_source(self, source, n):
        if self.number(f"s{n}"):  # it is scalar
            code = source.code - VGPR
            source = self._operand(M0 if code == NULL else code, self.types[f"s{n}"][0])
        shift, bits = _SDWA_PARTS[self.number(f"src{n}_sel")]
        return Operand(*source[:2], shift, bits, False, self.number(f"src{n}_sext"))


def decode(code, chip):
    """The instruction at the start of `code`."""
    cdna = chip.startswith("gfx9")
    try:
        raw = _format(code[:16] if cdna and code[2:4] == _SCALE_PREFIX else code[:4], cdna)
        raw = raw.from_bytes(code)
    except ValueError as error:
        raise NotImplementedError(f"unknown instruction: {error}") from None
    bits = int.from_bytes(code, "little")
    fields = {
        name: (bits >> at & mask) * step + base for name, at, mask, step, base in _layout(type(raw))
    }
    if cdna:
        fields |= {name: M0 for name in _SCALAR_FIELDS if fields.get(name) == NULL}
    if "opx" in fields:
        fields["vdsty"] = raw.vdsty.offset
        name = f"{raw.opx.name} {raw.opy.name}".lower().replace("_dual", "")
        return Instruction(name, raw.size(), fields, chip, {})
    if (key := (type(raw), fields["op"])) not in _descriptions:
        types = {
            role: (fmt.name if fmt else "", n)
            for role, (fmt, n, _) in raw.canonical_operands.items()
        }
        _descriptions[key] = re.sub("_e32|_e64", "", raw.op.name.lower()), types
    name, types = _descriptions[key]
    return Instruction(name, raw.size(), fields, chip, types)


@cache
def _format(start, cdna):
    if not cdna and start[3] >> 2 == 0b110001:  # missing from tinygrad's list of formats
        return VBUFFER
    return detect_format(start.ljust(8 if cdna else 12, b"\0"), "cdna" if cdna else "rdna4")


@cache
def _layout(encoding):
    """Each field's place and mask, and how it gives an operand's code."""
    return [
        (
            name,
            field.lo,
            field.mask,
            field._align if isinstance(field, AlignedSGPRField) else 1,
            VGPR * isinstance(field, VGPRField),
        )
        for name, field in encoding._fields
    ]


def signed(value, bits):
    return value - (value >> (bits - 1) << bits)
