"""Compiled modules and compile failures on disk. A folder can be copied to another machine."""

import hashlib
import os
import tempfile
from pathlib import Path

import msgspec
import platformdirs

from conform import Unavailable

_DIGEST_BYTES = hashlib.sha256().digest_size


class Artefact(msgspec.Struct, frozen=True, kw_only=True):
    """What the compiler gave: a module, or else the message of its failure."""

    schema: int = 1
    module: bytes = b""
    failure: str = ""
    # The distinct instructions in the ISA listing. None where the target has no listing.
    mnemonics: tuple[str, ...] | None = None


def default_folder() -> Path:
    return Path(os.environ.get("CONFORM_CACHE") or platformdirs.user_cache_dir("conform")) / "iree"


class Cache:
    """One file an entry: a checksum of the key and the record, then the record."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, key: str) -> Artefact | None:
        """None for an entry that is missing, torn, corrupt or another key's."""
        try:
            data = (self.folder / key).read_bytes()
        except OSError:
            return None
        checksum, record = data[:_DIGEST_BYTES], data[_DIGEST_BYTES:]
        if checksum != _checksum(key, record):
            return None
        return msgspec.msgpack.decode(record, type=Artefact)

    def put(self, key: str, artefact: Artefact) -> None:
        record = msgspec.msgpack.encode(artefact)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder, prefix="new-") as scratch:
                draft = Path(scratch, key)
                draft.write_bytes(_checksum(key, record) + record)
                draft.replace(self.folder / key)
        except OSError as error:
            raise Unavailable(
                f"cannot write the cache in {self.folder}: {error.strerror}; "
                "set CONFORM_CACHE to another folder"
            ) from None


def _checksum(key: str, record: bytes) -> bytes:
    return hashlib.sha256(key.encode() + record).digest()
