import re
import subprocess
import sys
from pathlib import Path

from conform.graph.primitives import PRIMITIVES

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


def test_every_link_between_pages_leads_to_a_file_and_a_heading():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
        return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}

    broken = []
    for page in (*DOCS.glob("*.md"), *DOCS.parent.glob("*.md")):
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []
