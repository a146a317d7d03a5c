"""YAML to plain data. It reads libyaml's events one by one, so a limit stops it at once."""

from typing import Any

import yaml

from conform.errors import UsageError

MAX_VALUES = 2_000_000
MAX_DEPTH = 40

_TAG = "tag:yaml.org,2002:"
# The words that are not text when they stand without quotes.
_WORDS = {
    spelled: value
    for words, value in (("true yes on", True), ("false no off", False), ("null ~ ", None))
    for word in words.split(" ")
    for spelled in (word, word.title(), word.upper())
}


def parse(text: str, origin: str) -> Any:
    """Lists, dicts, booleans, None and text. A number stays text. `origin` is for messages."""
    try:
        return _Parser(text, origin).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = ", ".join(filter(None, (error.context, error.problem)))
        raise UsageError(f"{origin}:{line}: not valid YAML: {cause}") from None
    except (yaml.YAMLError, UnicodeEncodeError) as error:
        raise UsageError(f"{origin}: not valid YAML: {str(error).splitlines()[0]}") from None


class _Parser:
    def __init__(self, text: str, origin: str) -> None:
        self._next: Any = yaml.CSafeLoader(text).get_event
        self._origin, self._values = origin, 0
        self._anchors: dict[str, tuple[Any, int]] = {}  # each value, and how many values it holds

    def document(self) -> Any:
        self._next()  # the stream's start
        if isinstance(self._next(), yaml.StreamEndEvent):
            raise UsageError(f"{self._origin}:1: the file is empty")
        data = self._value(self._next(), 0)
        self._next()  # the document's end
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            raise self._error(event, "not valid YAML: expected a single document")
        return data

    def _value(self, event: Any, depth: int) -> Any:
        before, value = self._values, None
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(event, f"not valid YAML: found undefined alias {event.anchor!r}")
            value, size = self._anchors[event.anchor]
            self._count(event, size, depth + _depth(value))
            return value
        self._count(event, 1, depth)
        if event.anchor:
            if event.anchor in self._anchors:
                raise self._error(event, f"not valid YAML: duplicate anchor {event.anchor!r}")
            self._anchors[event.anchor] = None, MAX_VALUES  # an alias inside itself has no end
        if isinstance(event, yaml.ScalarEvent):
            typed = event.implicit[0] or event.tag in (_TAG + "bool", _TAG + "null")
            value = _WORDS.get(event.value, event.value) if typed else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := self._next(), yaml.SequenceEndEvent):
                value.append(self._value(item, depth + 1))
        else:
            value = self._mapping(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _mapping(self, start: Any, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            if isinstance(event, yaml.ScalarEvent) and not event.anchor:
                key = event.value
            elif not isinstance(key := self._value(event, depth + 1), str):
                raise self._error(event, "a key must be plain text")
            if key in own:
                raise self._error(event, f"duplicate key {key!r}")
            own[key] = self._value(self._next(), depth + 1)
        merged = own.pop("<<", [])
        for inherited in merged if isinstance(merged, list) else [merged]:
            if not isinstance(inherited, dict):
                raise self._error(start, "`<<` takes a mapping")
            own = inherited | own
        return own

    def _count(self, event: Any, values: int, depth: int) -> None:
        self._values += values
        if self._values > MAX_VALUES or depth > MAX_DEPTH:
            raise self._error(event, f"more than {MAX_VALUES:,} values or {MAX_DEPTH} levels")

    def _error(self, event: Any, message: str) -> UsageError:
        return UsageError(f"{self._origin}:{event.start_mark.line + 1}: {message}")


def _depth(value: Any) -> int:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return max((1 + _depth(item) for item in items), default=0)
