"""The fixture of `conform pack-probe`: every finite E4M3 value, as f16, must pack to its code."""

from pathlib import Path

import numpy as np

from conform import Array
from conform.formats import OCP_FP8, codes_of, format_of
from conform.oracle import decode, encode
from conform_hsaco.launch import Launch, Pointer
from conform_hsaco.manifest import fixture_files
from conform_stacks.amd import fp8_types

FORMATS = ("e4m3fn", "e4m3fnuz")
OUTPUT_ALLOC = 1
_POINTERS = (Pointer(0, 0), Pointer(8, OUTPUT_ALLOC))
_LAUNCH = Launch("fp8_pack_probe", (1, 1, 1), (32, 1, 1), 0, bytes(16), _POINTERS)


def native_format(chip: str) -> str:
    """What the chip's pack instruction gives. Software for a chip with none is taken to be OCP."""
    return (fp8_types(chip) or OCP_FP8)[0]


def write_fixture(folder: Path, fp8: str) -> None:
    codes = _codes(fp8)
    # Every output byte starts wrong, so one that is not written cannot pass.
    contents = {0: encode(_values(fp8), "f16").tobytes(), OUTPUT_ALLOC: (~codes).tobytes()}
    folder.mkdir(exist_ok=True)
    for name, content in fixture_files(_LAUNCH, contents).items():
        (folder / name).write_bytes(content)


def judge(got: Array, fp8: str) -> tuple[int, str]:
    """How many codes differ, and that in words."""
    codes, values = _codes(fp8), _values(fp8)
    differing = np.flatnonzero(got != codes)
    words = f"{differing.size} of 256 {fp8} codes differ"
    if not differing.size:
        return 0, words
    first, other = differing[0], FORMATS[1 - FORMATS.index(fp8)]
    words += f"; {values[first]:g} gives {got[first]:#04x}, not {codes[first]:#04x}"
    if untouched := np.count_nonzero(got == ~codes):
        words += f"; {untouched} bytes are as they were before the launch"
    in_range = np.abs(values) <= format_of(other).max_value
    if (got == codes_of(encode(values, other)))[in_range].all():
        words += f"; the kernel packs {other} (see --format)"
    return differing.size, words


def _codes(fp8: str) -> Array:
    codes = np.arange(256, dtype=np.uint8)
    return np.where(format_of(fp8).is_nan(codes), np.uint8(0), codes)


def _values(fp8: str) -> Array:
    return decode(_codes(fp8).view(format_of(fp8).dtype))
