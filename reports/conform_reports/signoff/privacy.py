"""What a package leaves out of a run: the paths of the vendor's machine, and logs."""

from collections.abc import Iterable, Iterator
from pathlib import PureWindowsPath
from typing import Any

import msgspec

from conform.errors import without_folders
from conform.expectations import Expectation

# These hold no prose, and `verify` needs them exactly as they are.
_KEPT = ("id", "program", "arrays")


def shareable_journal(lines: Iterable[bytes]) -> Iterator[bytes]:
    """The lines of a journal that has been read without error."""
    for line in (one for one in lines if one.endswith(b"\n")):
        record = msgspec.json.decode(line)
        if record["record"] == "plan":
            request = record["request"]
            request["plugins"] = [PureWindowsPath(x).name for x in request.get("plugins", ())]
            for suite in request["suites"]:
                suite.pop("origin", None)
        # A package has no folders of failures.
        public = {
            key: value if key in _KEPT else _without_paths(value)
            for key, value in record.items()
            if key not in ("log", "reproducer")
        }
        yield msgspec.json.encode(public) + b"\n"


def shareable_waivers(waivers: list[Expectation]) -> list[Expectation]:
    return msgspec.convert(_without_paths(msgspec.to_builtins(waivers)), list[Expectation])


def _without_paths(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_paths(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_without_paths, value))
    has_folders = isinstance(value, str) and ("/" in value or "\\" in value)
    return without_folders(value) if has_folders else value
