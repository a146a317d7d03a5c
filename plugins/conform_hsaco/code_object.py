"""AMD code objects, bare or in an offload bundle: their target, kernels and parameters.

The layouts are those of LLVM's "User Guide for AMDGPU Backend" and "Clang Offload Bundler".
"""

import hashlib
import io
import math
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from conform import Unavailable, UsageError
from conform.errors import unknown_name
from conform_hsaco.launch import Dim3, spelled

MAX_BYTES = 1 << 30
INSTALL = "pip install 'conform-numerics[hsaco]'"

_BUNDLE = b"__CLANG_OFFLOAD_BUNDLE__"
# By the low byte of the ELF flags, which the loader goes by: an assembler writes no other target.
CHIPS = {
    0x30: "gfx908",
    0x3F: "gfx90a",
    0x4C: "gfx942",
    0x4F: "gfx950",
    0x5F: "gfx9-4-generic",
    0x36: "gfx1030",
    0x41: "gfx1100",
    0x46: "gfx1101",
    0x47: "gfx1102",
    0x43: "gfx1150",
    0x4A: "gfx1151",
    0x48: "gfx1200",
    0x4E: "gfx1201",
    0x59: "gfx12-generic",
}
_GENERIC = {"gfx9-4-generic": ("gfx942", "gfx950"), "gfx12-generic": ("gfx1200", "gfx1201")}
_FEATURE_SHIFTS = {"sramecc": 10, "xnack": 8}
_FEATURE_STATES = {2: "-", 3: "+"}  # 0 and 1 run either way


@dataclass(frozen=True)
class Parameter:
    offset: int
    size: int
    is_pointer: bool

    @property
    def end(self) -> int:
        return self.offset + self.size

    def __str__(self) -> str:
        return "a pointer" if self.is_pointer else f"a value of {self.size} bytes"


@dataclass(frozen=True)
class KernelInfo:
    name: str
    parameters: tuple[Parameter, ...]  # without the hidden ones, which HIP fills in
    segment_size: int  # with them
    max_threads: int
    required_block: tuple[int, ...]
    code: bytes  # empty when its symbol has no size

    @property
    def args_size(self) -> int:
        return max((parameter.end for parameter in self.parameters), default=0)

    def check_block(self, block: Dim3) -> None:
        # HIP does not check the required size, yet the compiler has relied on it.
        if any(self.required_block) and block != self.required_block:
            wanted = spelled(self.required_block)
            raise ValueError(f"{self.name} was built for a block of {wanted}, not {spelled(block)}")
        if math.prod(block) > self.max_threads:
            limit = f"at most {self.max_threads} threads"
            raise ValueError(f"{self.name} takes a block of {limit}, not {spelled(block)}")


@dataclass(frozen=True, eq=False)
class CodeObject:
    image: bytes
    chip: str  # empty for one that is not in CHIPS: HIP's loader then judges it
    features: tuple[str, ...]
    kernels: dict[str, KernelInfo]

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.image).hexdigest()

    @property
    def target(self) -> str:
        return ":".join((self.chip or "another chip", *self.features))

    def runs_on(self, target: str) -> bool:
        """`target` is a device's, such as `gfx942:sramecc+:xnack-`, or only a chip."""
        chip, *features = target.split(":")
        if not self.chip:
            return True
        opposed = any(
            ours[:-1] == its[:-1] and ours != its for ours in self.features for its in features
        )
        return chip in _GENERIC.get(self.chip, (self.chip,)) and not opposed

    def kernel(self, name: str) -> KernelInfo:
        if name not in self.kernels:
            # A library can have thousands.
            raise ValueError(str(unknown_name("kernel", name, self.kernels))[:500])
        return self.kernels[name]


def read_module(path: Path) -> list[CodeObject]:
    """The code object in a file, or all those in a bundle."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UsageError(f"{path}: larger than the limit of {MAX_BYTES >> 30} GiB")
        data = path.read_bytes()
        return [
            parse(image) for image in (_unbundled(data) if data.startswith(_BUNDLE) else [data])
        ]
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except (struct.error, OverflowError):
        raise UsageError(f"{path}: a damaged bundle") from None
    except ValueError as error:
        raise UsageError(f"{path}: {error}") from None


def built_for(target: str, candidates: Sequence[CodeObject], path: Path) -> CodeObject:
    fitting = [candidate for candidate in candidates if candidate.runs_on(target)]
    if not fitting:
        targets = ", ".join(candidate.target for candidate in candidates)
        raise UsageError(f"{path}: built for {targets}, not for {target}")
    return min(fitting, key=lambda fit: (not fit.chip, fit.chip in _GENERIC))


def parse(image: bytes) -> CodeObject:
    if image.startswith(b"CCOB"):
        raise ValueError("a compressed bundle; build it with --no-offload-compress")
    if len(image) < 64 or not image.startswith(b"\x7fELF") or image[18:20] != b"\xe0\0":
        raise ValueError("not an AMD GPU code object")
    if image[16] != 3:
        raise ValueError("an object that is not linked; link it with `ld.lld -shared`")
    if image[8] < 2:
        raise ValueError("a code object older than version 4")
    (flags,) = struct.unpack_from("<I", image, 48)
    features = tuple(
        name + state
        for name, shift in _FEATURE_SHIFTS.items()
        if (state := _FEATURE_STATES.get(flags >> shift & 3))
    )
    try:
        kernels = {kernel.name: kernel for kernel in _kernels(image)}
    except ImportError as error:
        raise Unavailable(f"{error.name} is not installed: {INSTALL}") from None
    except Exception as error:  # pyelftools and msgpack raise many kinds for a damaged file
        raise ValueError(f"a damaged code object: {error!r}") from None
    return CodeObject(image, CHIPS.get(flags & 0xFF, ""), features, kernels)


def _unbundled(bundle: bytes) -> list[bytes]:
    (count,) = struct.unpack_from("<Q", bundle, len(_BUNDLE))
    images, at = [], len(_BUNDLE) + 8
    for _ in range(count):
        offset, size, id_size = struct.unpack_from("<3Q", bundle, at)
        entry_id = bundle[at + 24 : at + 24 + id_size]
        at += 24 + id_size
        if b"-amdhsa-" in entry_id and b"spirv" not in entry_id:
            images.append(bundle[offset : offset + size])
    if not images:
        raise ValueError("a bundle with no code for an AMD GPU")
    return images


def _kernels(image: bytes) -> Iterator[KernelInfo]:
    import msgpack
    from elftools.elf.elffile import ELFFile

    elf = ELFFile(io.BytesIO(image))
    # HIP is not told the image's size: it reads as far as the headers say.
    if elf["e_shoff"] + elf["e_shnum"] * elf["e_shentsize"] > len(image):
        raise EOFError("it is cut short")
    symbols = {symbol.name: symbol for symbol in elf.get_section_by_name(".dynsym").iter_symbols()}

    def code(name: str) -> bytes:
        if name not in symbols:
            return b""
        start = next(elf.address_offsets(symbols[name]["st_value"]))
        return image[start : start + symbols[name]["st_size"]]

    for section in elf.iter_sections("SHT_NOTE"):
        for note in section.iter_notes():
            if note["n_name"] == "AMDGPU":
                for record in msgpack.unpackb(note["n_descdata"])["amdhsa.kernels"]:
                    yield _kernel(record, code(record[".symbol"].removesuffix(".kd")))


def _kernel(record: dict[str, Any], code: bytes) -> KernelInfo:
    parameters = tuple(
        Parameter(arg[".offset"], arg[".size"], arg[".value_kind"] == "global_buffer")
        for arg in record.get(".args", ())
        if not arg[".value_kind"].startswith("hidden_")
    )
    return KernelInfo(
        name=record[".name"],
        parameters=parameters,
        segment_size=record[".kernarg_segment_size"],
        max_threads=record[".max_flat_workgroup_size"],
        required_block=tuple(record.get(".reqd_workgroup_size", ())),
        code=code,
    )
