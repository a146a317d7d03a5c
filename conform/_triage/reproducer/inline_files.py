"""Files as shell commands that write them, so that a bug report needs no attachment."""

import base64
import re
import shlex
from collections.abc import Mapping
from pathlib import PurePosixPath

# GitHub takes 65,536 characters in an issue.
_MAX_CHARACTERS = 50_000
_MAX_BINARY_BYTES = 3000


def paste_block(files: Mapping[str, bytes], command: str) -> tuple[str, list[str]]:
    """A Markdown block that writes the files and runs the command, and the files left out of it."""
    text, left_out = "", []
    for name, content in files.items():
        writing = _writing(name, content)
        if writing and len(text) + len(writing) <= _MAX_CHARACTERS:
            text += writing
        else:
            left_out.append(name)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}sh\n{text}{command}\n{fence}", left_out


def _writing(name: str, content: bytes) -> str:
    """The commands that write one file; none for a large one."""
    if content and content.count(0) == len(content) and "/" not in name:
        return f"head -c {len(content)} /dev/zero > {shlex.quote(name)}\n"
    if len(content) > _MAX_CHARACTERS:
        return ""
    folder = PurePosixPath(name).parent
    start = f"mkdir -p -- {shlex.quote(str(folder))}\n" if folder.parts else ""
    text, target = content.decode(errors="replace"), shlex.quote(name)
    is_text = "\ufffd" not in text and text.replace("\n", "").isprintable()
    if is_text and text and not name.endswith(".bin"):
        end = "EOF"
        while end in text.split("\n"):
            end += "_"
        lines = text.removesuffix("\n")
        return f"{start}cat > {target} <<'{end}'\n{lines}\n{end}\n"
    if len(content) > _MAX_BINARY_BYTES:
        return ""
    return f"{start}echo {base64.b64encode(content).decode()} | base64 -d > {target}\n"
