"""What is slow to make, on disk. The folder can be copied to another machine, or deleted."""

import hashlib
import os
import tempfile
from pathlib import Path

import msgspec
import platformdirs

from conform.errors import Unavailable

_DIGEST_BYTES = hashlib.sha256().digest_size


def cache_key(*parts: object) -> str:
    """A file name for everything that decides an entry's content."""
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()


class Cache:
    """Each entry is one file: a checksum of the key and the content, then the content."""

    def __init__(self, name: str) -> None:
        root = os.environ.get("CONFORM_CACHE") or platformdirs.user_cache_dir("conform")
        self.folder = Path(root, name)

    def get(self, key: str) -> bytes | None:
        """None for an entry that is missing, damaged or stored under another key."""
        try:
            data = (self.folder / key).read_bytes()
        except OSError:
            return None
        checksum, content = data[:_DIGEST_BYTES], data[_DIGEST_BYTES:]
        return content if checksum == _checksum(key, content) else None

    def put(self, key: str, content: bytes) -> None:
        """Another worker may be reading, so the file appears whole or not at all."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder, prefix="new-") as scratch:
                draft = Path(scratch, key)
                draft.write_bytes(_checksum(key, content) + content)
                draft.replace(self.folder / key)
        except OSError as error:
            raise Unavailable(
                f"cannot write the cache in {self.folder}: {error.strerror}; "
                "set CONFORM_CACHE to another folder"
            ) from None


def _checksum(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest()
