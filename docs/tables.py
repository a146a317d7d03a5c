"""Writes the tables of the manual that follow from the code: `python docs/tables.py`."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from conform._bounds.allowances import ALLOWANCES
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.op import RECORDS

HERE = Path(__file__).parent


def ops() -> Iterator[str]:
    yield from textwrap.wrap(" ".join(f"`{name}`" for name in RECORDS), 150)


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
