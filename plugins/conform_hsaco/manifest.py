"""Fixture folders: a captured launch as manifest.txt, args.bin and alloc-N.bin."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from conform import UsageError
from conform._data.files import read_text
from conform.errors import unknown_name
from conform_hsaco.code_object import CodeObject, KernelInfo
from conform_hsaco.launch import POINTER_SIZE, Launch, Pointer, check_geometry

MAX_ALLOCS = 4096
MAX_ARGS_BYTES = 1 << 16
MAX_BYTES = 16 << 30

_FIELDS = {
    "kernel": ("name",),
    "launch": ("grid x", "grid y", "grid z", "block x", "block y", "block z", "shared bytes"),
    "args": ("size of args.bin",),
    "alloc": ("id", "placeholder address", "bytes"),
    "pointer": ("offset in args", "alloc id", "offset in that alloc"),
}
_NUMBER = re.compile(r"[0-9]{1,20}|(0[xX][0-9a-fA-F]{1,16})")


def alloc_name(alloc: int) -> str:
    return f"alloc-{alloc}.bin"


def fixture_files(launch: Launch, contents: Mapping[int, bytes]) -> dict[str, bytes]:
    """The files of a fixture, by name."""
    addresses, address = {}, 0
    lines = [
        f"kernel {launch.kernel}",
        f"launch {' '.join(map(str, (*launch.grid, *launch.block, launch.shared)))}",
        f"args {len(launch.args)}",
    ]
    for alloc, content in contents.items():
        addresses[alloc] = address = address + (1 << 32)
        address += len(content) >> 32 << 32
        lines.append(f"alloc {alloc} {addresses[alloc]:#x} {len(content)}")
        lines += [
            f"pointer {p.offset} {alloc} {p.within}" for p in launch.pointers if p.alloc == alloc
        ]
    return {
        "manifest.txt": "".join(f"{line}\n" for line in lines).encode(),
        "args.bin": launch.args_at(addresses),
        **{alloc_name(alloc): content for alloc, content in contents.items()},
    }


@dataclass(frozen=True)
class _Line:
    path: Path
    number: int
    words: list[str]

    @contextmanager
    def numbers(self) -> Iterator[list[int]]:
        """The line's fields. A ValueError in the block is reported at this line."""
        try:
            fields = self.words[1:] if self.words[0] != "kernel" else []
            yield [_number(word) for word in fields]
        except ValueError as error:
            raise self.error(str(error)) from None

    def error(self, message: object) -> UsageError:
        return UsageError(f"{self.path}:{self.number}: {message}")


@dataclass
class Fixture:
    """A folder whose manifest agrees with its files."""

    folder: Path
    sizes: dict[int, int] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self._lines = _read_lines(self.folder / "manifest.txt")
        with self._lines["launch"][0].numbers() as (gx, gy, gz, bx, by, bz, shared):
            if not (gx and gy and gz):
                raise ValueError("the grid is empty")
            check_geometry((gx, gy, gz), (bx, by, bz), shared)
        with self._lines["args"][0].numbers() as (size,):
            if size > MAX_ARGS_BYTES:
                raise ValueError(f"more than the limit of {MAX_ARGS_BYTES} bytes of arguments")
            args = self._file("args.bin", size).read_bytes()
        pointers = self._read_pointers(args, self._read_allocs())
        name = self._lines["kernel"][0].words[1]
        self.launch = Launch(name, (gx, gy, gz), (bx, by, bz), shared, args, pointers)

    def check_against(self, module: CodeObject) -> None:
        with self._lines["kernel"][0].numbers():
            kernel = module.kernel(self.launch.kernel)
        with self._lines["launch"][0].numbers():
            kernel.check_block(self.launch.block)
        with self._lines["args"][0].numbers():
            _check_size(kernel, self.launch)
        for line, pointer in zip(self._lines["pointer"], self.launch.pointers, strict=True):
            with line.numbers():
                _check_declared(kernel, pointer)
        with self._lines["args"][0].numbers():
            _check_no_stale_address(kernel, self.launch)

    def _file(self, name: str, size: int) -> Path:
        path = self.folder / name
        try:
            with path.open("rb") as file:
                actual = file.seek(0, 2)
        except OSError as error:
            raise ValueError(f"{name}: {error.strerror}") from None
        if actual != size:
            raise ValueError(f"{name} has {actual} bytes, not {size}")
        return path

    def _read_allocs(self) -> dict[int, int]:
        """Each alloc's placeholder address."""
        addresses = {}
        for line in self._lines["alloc"]:
            with line.numbers() as (alloc, address, size):
                if alloc in addresses:
                    raise ValueError(f"a second alloc {alloc}")
                addresses[alloc], self.sizes[alloc] = address, size
                if len(self.sizes) > MAX_ALLOCS or sum(self.sizes.values()) > MAX_BYTES:
                    limit = f"{MAX_ALLOCS} allocs or {MAX_BYTES >> 30} GiB"
                    raise ValueError(f"more than the limit of {limit}")
                self._file(alloc_name(alloc), size)
        return addresses

    def _read_pointers(self, args: bytes, addresses: dict[int, int]) -> tuple[Pointer, ...]:
        pointers, taken = [], set[int]()
        for line in self._lines["pointer"]:
            with line.numbers() as (offset, alloc, within):
                pointers.append(Pointer(offset, alloc, within))
                if offset + POINTER_SIZE > len(args):
                    raise ValueError(
                        f"a pointer at {offset} ends past the {len(args)} bytes of args"
                    )
                if not taken.isdisjoint(span := range(offset, offset + POINTER_SIZE)):
                    raise ValueError(f"the pointer at {offset} overlaps an earlier one")
                taken.update(span)
                if alloc not in addresses:
                    raise ValueError(f"there is no alloc {alloc}")
                if within > self.sizes[alloc]:
                    raise ValueError(
                        f"{within} is outside the {self.sizes[alloc]} bytes of alloc {alloc}"
                    )
                held = int.from_bytes(args[pointers[-1].span], "little")
                if held != (placeholder := addresses[alloc] + within):
                    raise ValueError(f"args.bin holds {held:#x} at {offset}, not {placeholder:#x}")
        return tuple(pointers)


def _read_lines(path: Path) -> dict[str, list[_Line]]:
    lines: dict[str, list[_Line]] = {keyword: [] for keyword in _FIELDS}
    rows = read_text(path).rstrip().split("\n")
    for number, row in enumerate(rows, 1):
        if not (words := row.partition("#")[0].split()):
            continue
        line, keyword = _Line(path, number, words), words[0]
        if keyword not in _FIELDS:
            raise line.error(unknown_name("keyword", keyword[:40], _FIELDS))
        if len(words) != len(_FIELDS[keyword]) + 1:
            hint = "; start a comment with #" if len(words) > len(_FIELDS[keyword]) else ""
            raise line.error(f"`{keyword}` takes: {', '.join(_FIELDS[keyword])}{hint}")
        if lines[keyword] and keyword not in ("alloc", "pointer"):
            raise line.error(
                f"a second `{keyword}`; the first is at line {lines[keyword][0].number}"
            )
        lines[keyword].append(line)
    for keyword in ("kernel", "launch", "args", "alloc"):
        if not lines[keyword]:
            raise UsageError(f"{path}:{len(rows)}: the manifest ends with no `{keyword}` line")
    return lines


def _number(word: str) -> int:
    if not (match := _NUMBER.fullmatch(word)):
        raise ValueError(f"{word[:40]!r} is not an unsigned decimal or 0x number of 64 bits")
    return int(word, 16 if match[1] else 10)


def _check_size(kernel: KernelInfo, launch: Launch) -> None:
    # A capture may hold the hidden arguments too, and padding to the segment's alignment.
    if not kernel.args_size <= len(launch.args) <= kernel.segment_size + -kernel.segment_size % 16:
        raise ValueError(f"{kernel.name} takes {kernel.args_size} bytes, not {len(launch.args)}")


def _check_declared(kernel: KernelInfo, pointer: Pointer) -> None:
    """A pointer is a parameter, or lies in a struct that is passed by value."""
    span = pointer.span
    if not any(p.offset <= span.start and span.stop <= p.end for p in kernel.parameters):
        raise ValueError(f"{kernel.name} takes no pointer at {pointer.offset}")


def _check_no_stale_address(kernel: KernelInfo, launch: Launch) -> None:
    patched = {pointer.offset for pointer in launch.pointers}
    for p in kernel.parameters:
        if p.is_pointer and p.offset not in patched and any(launch.args[p.offset : p.end]):
            raise ValueError(
                f"{kernel.name} takes a pointer at {p.offset}: it has no `pointer` line"
            )
