"""Writes a run's folder: the journal, and a folder for each failure."""

import contextlib
import os
import secrets
import shutil
import time
from collections.abc import Mapping
from pathlib import Path

import msgspec

from conform.errors import UsageError
from conform.journal import FILE_NAME, Record

FAILURES = "failures"
_REPORTS = ("summary.json", "junit.xml", "report.html")


def new_folder(name: str) -> Path:
    """Shards that start together on one host must not meet."""
    return Path("conform-out", f"{name}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}")


def holds_run(folder: Path) -> bool:
    """Whether the folder has a journal with at least its plan in it."""
    if not (folder / FILE_NAME).is_file():
        return False
    with (folder / FILE_NAME).open("rb") as journal:
        return journal.readline().endswith(b"\n")


def claim(folder: Path, overwrite: bool) -> None:
    """Make way for a new run, so that no report of an old one can be taken for its own."""
    if any(path.is_file() for path in (folder, *folder.parents)):
        raise UsageError(f"{folder} cannot be a folder: a file is in the way")
    if holds_run(folder) and not overwrite:
        raise UsageError(
            f"{folder} holds a run already: give another --out, --resume or --overwrite"
        )
    if holds_run(folder):
        shutil.rmtree(folder / FAILURES, ignore_errors=True)
        for name in _REPORTS:
            (folder / name).unlink(missing_ok=True)
    if (folder / FILE_NAME).is_file():
        (folder / FILE_NAME).unlink()


def write_reproducer(folder: Path, case_id: str, files: Mapping[str, bytes]) -> str:
    place = f"{FAILURES}/{case_id.replace('/', '__')}"
    for name, content in files.items():
        path = folder / place / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return place


class JournalWriter:
    """Appends whole lines only: what a failed write left, or a kill tore, is cut off."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._file = (folder / FILE_NAME).open("a+b", buffering=0)
        with (folder / FILE_NAME).open("rb") as lines:
            size = os.fstat(lines.fileno()).st_size
            self._size = sum(len(line) for line in lines if line.endswith(b"\n")) if size else 0
        if self._size < size:
            self._file.truncate(self._size)
        self._encoder = msgspec.json.Encoder(enc_hook=lambda scalar: scalar.item())
        self._synced = time.monotonic()

    def write(self, *records: Record) -> None:
        lines = rest = self._encoder.encode_lines(records)
        try:
            while rest:
                rest = rest[self._file.write(rest) :]
        except BaseException:
            with contextlib.suppress(OSError):
                self._file.truncate(self._size)
            raise
        self._size += len(lines)
        if time.monotonic() - self._synced > 2:
            os.fsync(self._file.fileno())
            self._synced = time.monotonic()

    def close(self) -> None:
        with self._file, contextlib.suppress(OSError):
            os.fsync(self._file.fileno())
