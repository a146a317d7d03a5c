"""No file of another tool's is replaced, and nothing that is shared holds a local path."""

import zipfile
from pathlib import Path

import pytest

from conform import UsageError
from conform.errors import without_folders
from run.project import PLUGIN
from triage.commands import call


@pytest.mark.parametrize("name", ["junit.xml", "summary.json", "report.html", "journal.jsonl"])
def test_a_run_replaces_no_file_of_another_tool(project, name):
    theirs = project.folder / "out" / name
    theirs.parent.mkdir()
    theirs.write_text("theirs")
    for flags in ([], ["--resume"]):
        with pytest.raises(UsageError, match=f"{name} would be replaced"):
            project.run("out", *flags)
    assert theirs.read_text() == "theirs"


def test_diff_replaces_only_its_own_files(project):
    project.run("a")
    diff = "diff", project.folder / "a", project.folder / "a", "--out", project.folder
    assert call(*diff) == call(*diff) == 0
    (project.folder / "diff.json").write_text("{}")
    with pytest.raises(UsageError, match="not written by conform"):
        call(*diff)


def test_a_package_and_a_reproducer_hold_no_path(project):
    (project.folder / "s.yaml").write_text("cases: [{probe: sizes}, {probe: single}]")
    project.run("a", crash="K == 5", **{"raise": "K == 7"})
    assert "cannot open /" in project.result.diagnosis
    assert project.sign_off("a") == 0 == project.conform("verify", project.package, *PLUGIN)
    with zipfile.ZipFile(project.package) as package:
        texts = {name: package.read(name).decode() for name in package.namelist()}
    assert "conform replay" not in texts["report.html"].partition("<script>")[0]
    project.run("b", **{"raise": "K == 7"})
    texts |= {x.name: x.read_text("latin-1") for x in project.folder.glob("b/failures/*/*")}
    private = str(Path(__file__).parents[2]), str(project.folder), "Traceback"
    assert [name for name, text in texts.items() if any(x in text for x in private)] == []


@pytest.mark.parametrize(
    ("text", "shared"),
    [
        ('File "/opt/acme/lib/k.py", line 3', 'File "k.py", line 3'),
        ("map=/srv/My Builds/x/map.yaml and more", "map=map.yaml and more"),
        ("cc -I/usr/secret/include -c", "cc -Iinclude -c"),
        ("/a/b/one:/c/d/two", "one:two"),
        ("at file:///opt/x/y.so", "at y.so"),
        ("C:\\Users\\Ann Lee\\k.py failed", "k.py failed"),
        ("~/work/k.py", "k.py"),
        (f"HOME={Path.home()}", "HOME=~"),
        *[
            (text, text)
            for text in ("fp8/cast/f32-to-e5m2/tail", "*/cast/*", "https://x.org/a/b", "1 / 2")
        ],
    ],
)
def test_without_folders(text, shared):
    assert without_folders(text) == shared
