"""Writes a file of expectations. Each comment of the old file stays with the key that it is at."""

import bisect
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import msgspec
import yaml

from conform._data.files import read_text
from conform.expectations import ExpectationFile

# The keys that lead to a value. An entry stands in it by what it is about, and not by its place.
_Path: TypeAlias = tuple[str, ...]
_IDENTITY = ("backend", "reason", "compile_only")


class _Key(NamedTuple):
    path: _Path
    first_line: int
    last_line: int  # of its value, unless that is a block of more keys


class _Dumper(yaml.SafeDumper):
    def represent_dict(self, data: Any) -> yaml.MappingNode:
        """A mapping by case has one case a line."""
        by_case = any("/" in key for key in data)
        return self.represent_mapping("tag:yaml.org,2002:map", data, False if by_case else None)


_Dumper.add_representer(dict, _Dumper.represent_dict)


def write_expectations(path: Path, file: ExpectationFile) -> None:
    """Replace the file in one step. A symbolic link to it stays, and so do its permissions."""
    data = msgspec.to_builtins(file)
    data["expectations"] = [entry for entry in data["expectations"] if entry["cases"]]
    for record in data["coverage"]:
        record["ran"] = {group: names for group, names in record["ran"].items() if names}
    text = yaml.dump(
        data, None, _Dumper, sort_keys=False, default_flow_style=None, width=200, allow_unicode=True
    )
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.conform-draft")
    if target.exists():
        draft.write_text(_copy_comments(read_text(path), text), encoding="utf-8")
        shutil.copymode(target, draft)
    else:
        draft.write_text(text, encoding="utf-8")
    draft.replace(target)


def _copy_comments(old: str, new: str) -> str:
    """A comment whose key has gone moves to the top of the file, with the name of that key."""
    old_keys, lines = list(_keys(old)), new.split("\n")
    new_keys = {key.path: key for key in _keys(new)}
    # A case that moves to another entry takes its comment along.
    cases = {key.path[-1]: key for key in new_keys.values() if key.path[-2:-1] == ("cases",)}
    starts = [key.first_line for key in old_keys]
    above: dict[int, list[str]] = defaultdict(list)
    for line, comment, is_alone in _comments(old):
        if line < starts[0]:
            above[0].append(comment)
            continue
        at = bisect.bisect(starts, line) - (not is_alone)
        if at == len(starts):
            lines.insert(-1, comment)
            continue
        path = old_keys[at].path
        key = new_keys.get(path) or cases.get(path[-1])
        if not key:
            above[0].append(f"{comment}  [was at {' '.join(path[-1].split())}]")
        elif is_alone:
            text = lines[key.first_line]
            above[key.first_line].append(text[: -len(text.lstrip())] + comment)
        else:
            lines[key.last_line] += f"  {comment}"
    return "\n".join(text for at, line in enumerate(lines) for text in (*above[at], line))


def _comments(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each comment's line and text, and whether it has the line to itself."""
    blanked = list(text)
    for token in yaml.scan(text, yaml.CSafeLoader):
        if isinstance(token, yaml.ScalarToken):
            start, stop = token.start_mark.index, token.end_mark.index
            if token.style in ("|", ">"):  # a comment may follow these marks
                start = text.find("\n", start) % (len(text) + 1)
            blanked[start:stop] = text[start:stop].replace("#", "_")
    for number, line in enumerate("".join(blanked).split("\n")):
        before, mark, comment = line.partition("#")
        if mark:
            yield number, f"#{comment.rstrip()}", not before.strip()


def _keys(text: str) -> Iterator[_Key]:
    """The keys of the block mappings, in the order of their lines."""
    seen: Counter[_Path] = Counter()

    def walk(node: Any, path: _Path) -> Iterator[_Key]:
        if isinstance(node, yaml.SequenceNode):
            for item in (one for one in node.value if isinstance(one, yaml.MappingNode)):
                fields = {key.value: str(value.value).strip() for key, value in item.value}
                entry = (*path, *(fields.get(name, "") for name in _IDENTITY))
                seen[entry] += 1
                yield from walk(item, (*entry, str(seen[entry])))
            return
        for key, value in node.value:
            first = key.start_mark.line
            is_block = isinstance(value, yaml.CollectionNode) and not value.flow_style
            yield _Key((*path, key.value), first, first if is_block else value.end_mark.line)
            if is_block:
                yield from walk(value, (*path, key.value))

    root = yaml.compose(text, yaml.CSafeLoader)
    return iter(sorted(walk(root, ()), key=lambda key: key.first_line))
