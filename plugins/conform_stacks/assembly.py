"""Reads an ISA listing (AMDGPU assembly or PTX) for conversion and matrix instructions."""

import hashlib
import re
from collections.abc import Sequence

import numpy as np

from conform import Evidence, Program
from conform.backend import is_onnx
from conform.formats import Format, format_of, is_float

# Inline assembly may have no indent, or follow a brace on the same line.
_INSTRUCTION = re.compile(r"^[ \t{]*(?:@!?%\w+\s+)?([a-z][\w.]*)(?=[\s;]|$)", re.MULTILINE)
_MATRIX = re.compile(r"v_(mfma|smfmac|wmma|swmmac)_|(wmma\.|wg)?mma[._]")
_CONVERSION = re.compile(r"v_cvt_|v_(fma|mad)_mix|cvt\.")
# How AMD's and NVIDIA's mnemonics spell each format.
_SPELLINGS = {
    "e4m3fn": "fp8|e4m3",
    "e4m3fnuz": "fp8",
    "e5m2": "bf8|e5m2",
    "e5m2fnuz": "bf8",
    "e2m3": "fp6|e2m3",
    "e3m2": "bf6|e3m2",
    "e2m1": "fp4|e2m1",
    "e8m0": "ue8m0",
    "f16": "f16|mix",
    "bf16": "bf16",
    "f64": "f64",
}


def mnemonics_in(listing: str) -> tuple[str, ...]:
    return tuple(sorted(set(_INSTRUCTION.findall(listing))))


def evidence_of(program: Program, code: bytes, mnemonics: Sequence[str] | None) -> Evidence:
    """`mnemonics` is None for code that has no listing."""
    digest = hashlib.sha256(code).hexdigest()
    if mnemonics is None:
        return Evidence(artefact=digest)
    matrix = [name for name in mnemonics if _MATRIX.match(name)]
    # An emulated f16-to-FP8 cast still widens f16 in hardware: only the narrowest format counts.
    conversions = [
        [
            name
            for name in mnemonics
            if _CONVERSION.match(name) and re.search(f"[._]({_SPELLINGS[fmt.short]})", name)
        ]
        for fmt in _narrowest(program)
    ]
    return Evidence(
        artefact=digest,
        conversion=all(conversions) if conversions else None,
        matrix=bool(matrix),
        instructions=tuple(sorted({*matrix, *(name for names in conversions for name in names)})),
    )


def formats_in(program: Program) -> list[Format]:
    """Every float format that the program reads, writes or computes in."""
    dtypes = [tensor.dtype for tensor in program.inputs + program.outputs]
    if program.is_composite and not is_onnx(program):
        dtypes += [node.type.dtype for node in program.graph.nodes]
    else:
        keys = ("via", "source", "format", "accumulator")
        dtypes += [np.dtype(program.attrs[key]) for key in keys if key in program.attrs]
    return [format_of(dtype) for dtype in dict.fromkeys(dtypes) if is_float(dtype)]


def _narrowest(program: Program) -> list[Format]:
    formats = [fmt for fmt in formats_in(program) if fmt.short in _SPELLINGS]
    if program.op.startswith("mx_"):
        formats = [fmt for fmt in formats if fmt.signed]
    return [fmt for fmt in formats if fmt.bits == min(other.bits for other in formats)]
