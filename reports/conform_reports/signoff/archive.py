"""The zip file of a package. A stranger's is only ever read, as streams, and within limits."""

import hashlib
import io
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from conform import UsageError

MAX_BYTES = 1 << 30  # of the zip file, and of all that it holds once unpacked
MAX_FILES = 2000
MAX_AT_ONCE = 64 << 20  # a line of the journal, or any other file
_MAX_DIRECTORY_BYTES = 1 << 20


class Refused(Exception):
    """The package is not what it says it is."""


class PastLimit(UsageError):
    """The package is too large to check."""


class Archive:
    def __init__(self, file: zipfile.ZipFile, path: Path) -> None:
        self._file, self._path = file, path
        entries = file.infolist()
        if len(entries) > MAX_FILES:
            raise PastLimit(f"{path}: more than the limit of {MAX_FILES:,} files")
        _check_size(path, sum(entry.file_size for entry in entries))
        self.names = {entry.filename for entry in entries if not entry.is_dir()}
        if len({entry.filename.casefold() for entry in entries}) < len(entries):
            raise Refused("two of its files have the same name")
        for entry in entries:
            # zipfile bounds the output of deflate as it reads, but not that of bzip2 or LZMA.
            plain = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            if not plain or entry.flag_bits & 1:
                raise Refused(f"{entry.filename} is encrypted, or compressed in an unusual way")

    def sha256(self, name: str) -> str:
        hasher = hashlib.sha256()
        with self._open(name) as stream:
            while block := stream.read(1 << 16):
                hasher.update(block)
        return hasher.hexdigest()

    def read(self, name: str) -> bytes:
        with self._open(name) as stream:
            if self._file.getinfo(name).file_size > MAX_AT_ONCE:
                raise self._too_long(name)
            return b"".join(iter(lambda: stream.read(1 << 16), b""))

    def lines(self, name: str) -> Iterator[bytes]:
        with self._open(name) as stream:
            while line := stream.readline(MAX_AT_ONCE + 1):
                if len(line) > MAX_AT_ONCE:
                    raise self._too_long(f"a line of {name}")
                yield line

    def _open(self, name: str) -> io.BufferedReader:
        if name not in self.names:
            raise Refused(f"{name} is missing")
        return io.BufferedReader(self._file.open(name), 1 << 16)  # type: ignore[arg-type]

    def _too_long(self, what: str) -> PastLimit:
        return PastLimit(f"{self._path}: {what} is past the limit of {MAX_AT_ONCE >> 20} MiB")


class _ShortReads(io.FileIO):
    """zipfile reads the whole list of files at once, before anything can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _MAX_DIRECTORY_BYTES:
            raise PastLimit(f"{self.name}: more than the limit of {MAX_FILES:,} files")
        return super().read(size)


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    _check_size(path, path.stat().st_size)
    with _ShortReads(path) as raw:
        try:
            file = zipfile.ZipFile(raw)
        except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError):
            raise UsageError(f"{path}: not a zip file, or only a part of one") from None
        yield Archive(file, path)


def add_file(file: zipfile.ZipFile, name: str, pieces: Iterable[bytes]) -> str:
    """Add a file, and give its SHA-256."""
    hasher = hashlib.sha256()
    entry = zipfile.ZipInfo(name)
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
    with file.open(entry, "w") as stream:
        for piece in pieces:
            hasher.update(piece)
            stream.write(piece)
    return hasher.hexdigest()


def _check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise PastLimit(f"{path}: larger than the limit of {MAX_BYTES >> 30} GiB, once unpacked")
