"""Writes the tables of the manual that follow from the code: `python docs/tables.py`."""

import re
from collections.abc import Iterator
from pathlib import Path

from conform._bounds.allowances import ALLOWANCES
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.op import RECORDS

HERE = Path(__file__).parent


def ops() -> Iterator[str]:
    yield "| op | signature | attributes | meaning |\n|---|---|---|---|"
    alike: dict[tuple[str, str, str], list[str]] = {}
    for name, op in RECORDS.items():
        text = op.signature if isinstance(op.signature, str) else op.signature(op.defaults)
        text = re.sub(r"matrix(\w*): M N, filter\1: O C H W, vector\1: V", r"each\1", text).strip()
        attrs = ", ".join(f"`{key}`={value!r}" for key, value in op.defaults.items())
        alike.setdefault((text and f"`{text}`", attrs, op.description), []).append(f"`{name}`")
    for columns, names in alike.items():
        yield f"| {' '.join(names)} | {' | '.join(columns)} |"


def allowances() -> Iterator[str]:
    legal = load_profile("default", load_plugins()).allowances
    yield "| allowance | a kernel may compute so |\n|---|---|"
    for name, allowance in ALLOWANCES.items():
        yield f"| `{name}`{' (not in `default`)' * (name not in legal)} | {allowance.description} |"


TABLES = {"ops": ops, "allowances": allowances}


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
