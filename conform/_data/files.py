"""YAML files that users write, read into typed records. Every error names file, line and cause."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol, TypeVar

import msgspec
import numpy as np
import yaml

from conform._data.yaml_events import parse
from conform.errors import UsageError
from conform.formats import as_dtype

MAX_BYTES = 16 << 20

_Record = TypeVar("_Record")


class _Named(Protocol):
    def __getitem__(self, name: str, /) -> Path: ...


def named_file(name: str, shipped: _Named, folder: Path = Path()) -> Path:
    """A path if `name` has a folder or an extension, or else the shipped file of that name."""
    if Path(name).name == name and "." not in name:
        return shipped[name]
    if not (folder / name).is_file():
        raise UsageError(f"{folder / name}: no such file")
    return folder / name


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UsageError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UsageError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def read_yaml(path: Path, record: type[_Record]) -> _Record:
    return Document(read_text(path), str(path)).convert(record)


class Document:
    """Parsed YAML that remembers its lines.

    A scalar stays text until a record gives it a type, so `3.10` can be a version and `1e-3` a
    number. A `schema` key, where there is one, must be 1.
    """

    def __init__(self, text: str, origin: str) -> None:
        self.origin, self._text = origin, text
        self.data = parse(text, origin)
        if isinstance(self.data, dict) and (schema := self.data.get("schema", "1")) != "1":
            raise self.error(f"schema {schema} is unknown: this conform reads schema 1", "schema")

    def convert(self, record: type[_Record], *path: str | int) -> _Record:
        """The part of the document at `path`, as a record or any other annotation."""
        data = self.data
        for step in path:
            data = data[step]
        try:
            return _typed(data, record)
        except msgspec.ValidationError as error:
            cause, _, where = str(error).partition(" - at `")
            inner = tuple(_steps_to_fault(self.data, record, path, str(error), where))
            place = f" (at {'.'.join(map(str, path + inner))})" if path + inner else ""
            raise self.error(cause + place, *path, *inner) from None

    def error(self, message: str, *path: str | int) -> UsageError:
        """An error at the line of the key or item at `path`."""
        node: Any = yaml.compose(self._text, Loader=yaml.CSafeLoader)
        line = node.start_mark.line
        for step in path:
            if isinstance(node, yaml.MappingNode):
                marked = {key.value: (key, value) for key, value in node.value}
            else:
                marked = {index: (item, item) for index, item in enumerate(node.value)}
            if step not in marked:
                break
            mark, node = marked[step]
            line = mark.start_mark.line
        return UsageError(f"{self.origin}:{line + 1}: {message}")

    @contextmanager
    def blaming(self, *path: str | int) -> Iterator[None]:
        """Give a UsageError from the block the line at `path`."""
        try:
            yield
        except UsageError as error:
            raise self.error(str(error), *path) from None


def _typed(data: Any, record: type[_Record]) -> _Record:
    return msgspec.convert(data, record, strict=False, dec_hook=_decode_dtype)


def _decode_dtype(annotation: type, value: Any) -> Any:
    if getattr(annotation, "__origin__", annotation) is not np.dtype:
        raise NotImplementedError(f"{annotation} cannot be read from YAML")
    try:
        return as_dtype(str(value))
    except UsageError as error:
        raise ValueError(str(error)) from None


def _steps_to_fault(
    root: Any, record: type, path: tuple[str | int, ...], message: str, where: str
) -> Iterator[str | int]:
    """The keys and indices in msgspec's `$.a[0][...]`, and then any unknown field that it names."""
    data = root
    for step in path:
        data = data[step]
    top = data

    def still_fails() -> bool:
        try:
            _typed(top, record)
        except msgspec.ValidationError as error:
            return str(error) == message
        return False

    for name, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", where):
        step = name or (_faulty_key(data, still_fails) if index == "..." else int(index))
        yield step
        data = data[step]
    if unknown := re.match(r"Object contains unknown field `(.*?)`", message):
        yield unknown[1]


def _faulty_key(mapping: dict[str, Any], still_fails: Callable[[], bool]) -> str:
    """msgspec does not name a mapping's faulty key, so bisect for the shortest failing prefix."""
    items = list(mapping.items())
    low, high = 0, len(items) - 1
    while low < high:
        middle = (low + high) // 2
        mapping.clear()
        mapping.update(items[: middle + 1])
        low, high = (low, middle) if still_fails() else (middle + 1, high)
    mapping.update(items)
    return items[low][0]
