"""Conversions between float formats. All round to nearest even and keep subnormals.

They follow the FP16_OVFL table in AMD's MI300 instruction set manual, and for gfx1201 the
measurements recorded in AMD's emulator, rocjitsu (`conversion.h`).
"""

from functools import cache

import ml_dtypes
import numpy as np

from hip_standin.decode import Operand
from hip_standin.semantics import executes, typed
from hip_standin.waves import collapsed

_OCP = {"fp8": ml_dtypes.float8_e4m3fn, "bf8": ml_dtypes.float8_e5m2}
_FNUZ = {"fp8": ml_dtypes.float8_e4m3fnuz, "bf8": ml_dtypes.float8_e5m2fnuz}
# gfx1201 gives one NaN, whatever the sign and payload that went in.
_RDNA4_NANS = {"fp8": 0xFF, "bf8": 0xFE, "f32": 0xFFC00000}
_WIDE = {"f32": np.float32, "f16": np.float16, "bf16": ml_dtypes.bfloat16}
_QUIET = {"f16": 0x200, "f32": 0x400000}


def fp8_dtype(chip, name):
    return (_FNUZ if chip == "gfx942" else _OCP)[name]


def _narrowed(values, dtype, fp16_ovfl, clamps_infinity=False):
    """The codes. With FP16_OVFL set, a finite value that overflows gives the largest one."""
    if fp16_ovfl:
        largest = np.float32(ml_dtypes.finfo(dtype).max)
        clamped = np.clip(values, -largest, largest)
        values = clamped if clamps_infinity else np.where(np.isinf(values), values, clamped)
    return values.astype(dtype).view(f"u{np.dtype(dtype).itemsize}")


def _quieted(codes, name):
    return np.where(np.isnan(codes.view(f"f{codes.itemsize}")), codes | _QUIET[name], codes)


@executes("v_cvt_f32_f16")
def widen_half(waves, instruction):
    wide = typed(waves, instruction.sources[0], "f16").astype(np.float32)
    waves.write(instruction.target, _quieted(wide.view(np.uint32), "f32"))


@executes("v_cvt_f32_ubyte0")
def widen_byte(waves, instruction):
    byte = waves.read(instruction.sources[0]) & 0xFF
    waves.write(instruction.target, byte.astype(np.float32).view(np.uint32))


@executes("v_cvt_f16_f32")
def narrow_to_half(waves, instruction):
    wide = typed(waves, instruction.sources[0], "f32")
    half = _quieted(_narrowed(wide, np.float16, waves.fp16_ovfl), "f16")
    # CDNA clears the other half of the register; RDNA4 keeps it.
    waves.write(Operand(instruction.target.code) if waves.kernel.cdna else instruction.target, half)


@executes("v_cvt_pk_bf16_f32")
def pack_bfloat(waves, instruction):
    if waves.fp16_ovfl:
        raise NotImplementedError("unknown mode: v_cvt_pk_bf16_f32 with FP16_OVFL")
    low, high = (
        _narrowed(typed(waves, x, "f32"), ml_dtypes.bfloat16, False)
        for x in instruction.sources[:2]
    )
    waves.write(instruction.target, high.astype(np.uint32) << 16 | low)


@executes("v_cvt_pk_(fp8|bf8)_f32")
def pack_fp8(waves, instruction, name):
    low, high = (_fp8_codes(waves, waves.read(x), name) for x in instruction.sources[:2])
    waves.write(instruction.target, high << 8 | low)


def _fp8_codes(waves, bits, name):
    # The upper half of a float32 decides its FP8 code, with one bit for "the lower is not zero".
    upper = collapsed((bits | (bits & 0xFFFF) + 0xFFFF & 0x10000) >> 16)
    codes = _fp8_table(waves.kernel.chip, name, waves.fp16_ovfl).take(upper)
    if waves.kernel.broken_input:
        return codes ^ (bits == waves.kernel.broken_input)
    return codes


@cache
def _fp8_table(chip, name, fp16_ovfl):
    """CDNA's FP16_OVFL clamps an infinity too. That of gfx1201 does not."""
    values = (np.arange(1 << 16, dtype=np.uint32) << 16).view(np.float32)
    cdna = chip.startswith("gfx9")
    codes = _narrowed(values, fp8_dtype(chip, name), fp16_ovfl, clamps_infinity=cdna)
    if not cdna:
        codes[np.isnan(values)] = _RDNA4_NANS[name]
    return codes.astype(np.uint32)


@executes("v_cvt_(pk_|)f32_(fp8|bf8)")
def unpack_fp8(waves, instruction, pair, name):
    values = (
        np.arange(256, dtype=np.uint8).view(fp8_dtype(waves.kernel.chip, name)).astype(np.float32)
    )
    table = values.view(np.uint32)
    if not waves.kernel.cdna:
        table[np.isnan(values)] = _RDNA4_NANS["f32"]
    codes = waves.read(instruction.sources[0])
    for n in range(2 if pair else 1):
        waves.write(instruction.target + n, table.take(codes >> 8 * n & 0xFF))


@executes("v_cvt_scalef32_pk_(fp8|bf8)_(f32|f16|bf16)")
def pack_scaled_fp8(waves, instruction, name, source):
    if source == "f32":
        *pair, scale = map(waves.read, instruction.sources)
    else:
        both, scale = map(waves.read, instruction.sources[:2])
        halves = [half.astype(np.uint16).view(_WIDE[source]) for half in (both, both >> 16)]
        pair = [half.astype(np.float32).view(np.uint32) for half in halves]
    _check_unit(scale)
    low, high = (_fp8_codes(waves, bits, name) for bits in pair)
    waves.write(instruction.target, high << 8 | low)


@executes("v_cvt_scalef32_pk_(f32|f16|bf16)_(fp8|bf8)")
def unpack_scaled_fp8(waves, instruction, target, name):
    both, scale = map(waves.read, instruction.sources[:2])
    _check_unit(scale)
    low, high = (
        code.astype(np.uint8).view(_OCP[name]).astype(np.float32).astype(_WIDE[target])
        for code in (both, both >> 8)
    )
    if target == "f32":
        waves.write(instruction.target, low.view(np.uint32))
        waves.write(instruction.target + 1, high.view(np.uint32))
    else:
        pair = high.view(np.uint16).astype(np.uint32) << 16 | low.view(np.uint16)
        waves.write(instruction.target, pair)


def _check_unit(scale):
    """Only a scale's exponent counts."""
    if (scale >> 23 & 0xFF != 127).any():
        raise NotImplementedError("unknown scale: only 1 is modelled")
