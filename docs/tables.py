"""Writes the tables of the manual that follow from the code: `python docs/tables.py`."""

import re
from collections.abc import Iterator
from pathlib import Path

from conform._plan.options import every_option, option_fields
from conform._plan.registry import load_plugins
from conform.op import RECORDS

HERE = Path(__file__).parent


def ops() -> Iterator[str]:
    yield "| op | signature | attributes | meaning |\n|---|---|---|---|"
    alike: dict[tuple[str, str, str], list[str]] = {}
    for name, op in RECORDS.items():
        text = op.signature if isinstance(op.signature, str) else op.signature(op.defaults)
        attrs = ", ".join(f"`{key}`={value!r}" for key, value in op.defaults.items())
        alike.setdefault((text and f"`{text}`", attrs, op.description), []).append(f"`{name}`")
    for columns, names in alike.items():
        yield f"| {' '.join(names)} | {' | '.join(columns)} |"


def options(stack: str) -> Iterator[str]:
    yield "| `--set` | default | meaning |\n|---|---|---|"
    backends = {name: x for name, x in load_plugins().backends.items() if name.startswith(stack)}
    rows: dict[tuple[str, str, str], list[str]] = {}
    for name, backend in backends.items():
        defaults = every_option(backend, {})
        for key, field in option_fields(backend).items():
            rows.setdefault((key, defaults[key], field.metadata["help"]), []).append(name)
    for (key, default, text), names in sorted(rows.items()):
        only = f" ({', '.join(names)})" * (len(names) < len(backends))
        yield f"| `{key}` | {default} | {text}{only} |"


TABLES = {"ops": ops, "options": options}


def filled(text: str) -> str:
    """The page with each table between its marks, `<!-- NAME ARGUMENTS -->` and `<!-- end -->`."""
    return re.sub(
        r"(<!-- (\w+)(.*?) -->).*?<!-- end -->",
        lambda mark: "\n".join([mark[1], *TABLES[mark[2]](*mark[3].split()), "<!-- end -->"]),
        text,
        flags=re.S,
    )


if __name__ == "__main__":
    for page in HERE.glob("*.md"):
        page.write_text(filled(page.read_text()))
