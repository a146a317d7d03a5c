import subprocess
import sys
from pathlib import Path

from conform.primitives import PRIMITIVES

DOCS = Path(__file__).parents[2] / "docs"
# In a process of its own, since other tests add ops.
STALE = """
import tables
print(*(p.name for p in tables.HERE.glob("*.md") if tables.filled(p.read_text()) != p.read_text()))
"""


def test_the_generated_tables_are_current():
    stale = subprocess.check_output([sys.executable, "-c", STALE], cwd=DOCS, text=True)
    assert not stale.split(), "run python docs/tables.py"


def test_the_manual_defines_every_primitive():
    assert [name for name in PRIMITIVES if f"`{name}`" not in (DOCS / "ops.md").read_text()] == []
