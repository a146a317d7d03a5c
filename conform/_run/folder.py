"""Writes a run's folder: the journal, and a folder for each failure."""

import contextlib
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec

from conform.errors import UsageError
from conform.journal import FILE_NAME, Record

if sys.platform == "win32":
    import msvcrt

FAILURES = "failures"
_LOCK = ".lock"
_REPORTS = ("summary.json", "junit.xml", "report.html")
_PLAN_START = b'{"record":"plan"'


def new_folder(name: str) -> Path:
    """Shards that start together on one host must not meet."""
    return Path("conform-out", f"{name}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}")


def holds_run(folder: Path) -> bool:
    """Whether the folder has a journal with at least its plan in it."""
    if not (folder / FILE_NAME).is_file():
        return False
    with (folder / FILE_NAME).open("rb") as journal:
        return journal.readline().endswith(b"\n")


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other runs out of the folder. The system lifts the lock if this process dies."""
    if any(path.is_file() for path in (folder, *folder.parents)):
        raise UsageError(f"{folder} cannot be a folder: a file is in the way")
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / _LOCK).open("ab") as lock:
        if not _try_lock(lock.fileno(), folder / _LOCK):
            raise UsageError(f"another run is writing to {folder}: wait, or give another --out")
        try:
            yield
        finally:
            with contextlib.suppress(OSError):
                (folder / _LOCK).unlink()
                # A run that never started leaves no empty folder.
                if is_new:
                    folder.rmdir()


def clear(folder: Path, overwrite: bool) -> None:
    """Make way for a new run, so that no report of an old one can be taken for its own."""
    if holds_run(folder) and not overwrite:
        raise UsageError(
            f"{folder} holds a run already: give another --out, --resume or --overwrite"
        )
    taken = [name for name in (*_REPORTS, FAILURES) if os.path.lexists(folder / name)]
    if (folder / FILE_NAME).is_file() and not _is_torn_plan(folder / FILE_NAME):
        taken.append(FILE_NAME)
    if taken and not overwrite:
        raise UsageError(
            f"{folder / taken[0]} would be replaced: give another --out, or --overwrite"
        )
    if holds_run(folder):
        shutil.rmtree(folder / FAILURES, ignore_errors=True)
    remove_reports(folder)
    if (folder / FILE_NAME).is_file():
        (folder / FILE_NAME).unlink()


def _is_torn_plan(journal: Path) -> bool:
    """Whether it is all that a run wrote before it was killed, or the disk was full."""
    with journal.open("rb") as file:
        return _PLAN_START.startswith(file.read(len(_PLAN_START)))


def remove_reports(folder: Path) -> None:
    for name in _REPORTS:
        (folder / name).unlink(missing_ok=True)


def _try_lock(descriptor: int, path: Path) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            # Unlike `flock`, this lock is not inherited by forked judges.
            os.lockf(descriptor, os.F_TLOCK, 0)
        # The last holder may have removed the file between our opening and locking it.
        return os.path.samestat(os.fstat(descriptor), path.stat())
    except (BlockingIOError, PermissionError, FileNotFoundError):
        return False


def write_reproducer(folder: Path, case_id: str, files: Mapping[str, bytes]) -> str:
    place = f"{FAILURES}/{case_id.replace('/', '__')}"
    for name, content in files.items():
        path = folder / place / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        if content.startswith(b"#!"):
            path.chmod(path.stat().st_mode | 0o111)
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
