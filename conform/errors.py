"""Exit codes, and the exceptions that lead to them."""

import difflib
import re
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path

# The folders of an absolute path: at the start of a word, after a compiler's flag such as `-I`, or
# in a `file:` address. Where another folder follows, a folder's name may have spaces.
_FOLDER = r"[\w.+@~=%-]+(?: [\w.+@~()-]+){0,3}"
_FOLDERS = re.compile(
    rf"(?:file://|(?<![\w.:/)\]>*-])~?|(?<=[ '\"=]-[A-Z])|(?<=^-[A-Z])|(?<=:)(?!//))"
    rf"/(?:{_FOLDER}/)+"
    rf"|(?:(?<!\w)[A-Za-z]:|(?<![\w\\])\\(?=\\\w))[\\/]+(?:{_FOLDER}[\\/]+)+"
)


class ExitCode(IntEnum):
    """How a command ended."""

    OK = 0
    STACK_AT_FAULT = 1
    USAGE = 2
    NO_VERDICT = 3


class Unsupported(Exception):
    """The stack has no way to express this program. The case is neither a pass nor a failure."""


class Unavailable(Exception):
    """A library, driver or device is missing. Say in one line what, and how to get it. Exit 3."""


class UsageError(Exception):
    """The call, or a file that it names, is wrong. Exit 2."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> UsageError:
    """The error for a mistyped name, with the nearest right one."""
    names = sorted(known)
    if nearest := difflib.get_close_matches(name.lower(), names, n=1):
        return UsageError(f"unknown {kind} {name!r}; did you mean {nearest[0]!r}?")
    return UsageError(f"unknown {kind} {name!r}; known: {', '.join(names) or 'none'}")


def one_line(error: BaseException) -> str:
    """An exception's kind and the first line of its message."""
    lines = str(error).strip().splitlines()
    return f"{type(error).__name__}: {lines[0][:500]}" if lines else type(error).__name__


def stable_text(message: str, numbers: bool = True) -> str:
    """An error's message less what changes from run to run: paths and addresses.

    Without `numbers`, it is also the same for one error at different shapes.
    """
    text = re.sub(r"(?<!\S)\S*[/\\]\S*|0x\w+", "", message)
    return text if numbers else " ".join(re.sub(r"[\d\W]+", " ", text).split())


def without_folders(text: str) -> str:
    """The text with each absolute path cut down to its last part, for others to read."""
    home = str(Path.home())
    # The last part of a home folder is the user's name.
    return _FOLDERS.sub(
        "", re.sub(rf"{re.escape(home)}(?![\w.-])", "~", text) if home[3:] else text
    )


def storable(text: str) -> str:
    """The text with lone surrogates escaped: a stack's message may have them, and JSON cannot."""
    return text.encode(errors="backslashreplace").decode()
