"""Text from a backend or a stranger, made safe to print, and a few ways of wording things."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import islice, zip_longest

_UNUSUAL = re.compile(r"[^\n -~]")


def printable(text: str, limit: int | None = None) -> str:
    """Control characters, bidirectional marks and non-characters become visible escapes."""
    shown = text[: None if limit is None else limit + 1].replace("\r\n", "\n").expandtabs(4)
    shown = _UNUSUAL.sub(lambda c: c[0] if c[0].isprintable() else ascii(c[0])[1:-1], shown)
    return shown if limit is None or len(shown) <= limit else shown[: limit - 3] + "..."


def one_line(text: object, limit: int = 400) -> str:
    return printable(" ".join(str(text)[: 4 * limit].split()), limit)


def last_lines(text: str, count: int) -> list[str]:
    return [printable(line, 200) for line in text.strip().splitlines()[-count:] if count]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def some(names: Collection[str], most: int = 3) -> str:
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(islice(names, most)) + rest


def capped(lines: Sequence[str], most: int) -> list[str]:
    if len(lines) <= most + 1:
        return list(lines)
    return [*lines[:most], f"... and {len(lines) - most:,} more"]


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
