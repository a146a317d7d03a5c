"""What a backend does or says while its reproducer is made cannot spoil the folder."""

import subprocess
import sys

import pytest

from conform._plan.reproducers.manifest import read_manifest
from conform._triage.reproducer.bug_report import bug_report
from conform._triage.reproducer.inline_files import paste_block
from triage.commands import HERE, STORED, conform, faulty, manifest, shapes

SQRT = ("case", "sqrt", "--dtype", "f32", "--shape", 300)


def test_a_crash_while_shrinking_leaves_the_verdict_and_the_whole_case(tmp_path):
    (result,) = conform(tmp_path, *SQRT, *faulty("whole_only")).results
    assert (result.outcome, result.stage) == ("fail", "result")
    assert shapes(tmp_path / result.reproducer) == [[300]]
    assert (tmp_path / result.reproducer / "repro.py").exists()


def test_a_backends_words_stay_text_and_its_files_stay_inside(tmp_path):
    out = tmp_path / "out"
    (result,) = conform(out, *SQRT, *faulty("no_compile"), "--set", "script-name=../x").results
    folder = out / result.reproducer
    assert list((out / "failures").iterdir()) == [folder]
    assert manifest(folder)["failure"]["stage"] == "compile"
    text = (folder / "README.md").read_text(encoding="utf-8")
    assert "The backend gave no script" in text
    assert "\x1b" not in text
    assert not [word for word in ("Traceback", "line ", str(HERE), "site-packages") if word in text]
    assert "    ```\n    # <b>\\x1b[2J\n" in text
    assert not [line for line in text.splitlines() if line.startswith(("```", "# <"))]


@pytest.mark.parametrize("line_break", ["\n", "\r", "\x85", "\u2028"])
def test_no_line_break_leaves_a_literal_block(line_break):
    stored, words = read_manifest(STORED)[0], f"one{line_break}# two"
    stored.environment["chip"] = words
    lines = [line for line in bug_report(stored, {}, words, [words]).splitlines() if "two" in line]
    assert len(lines) == 3 and all(line.startswith("    ") for line in lines)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
def test_pasted_commands_write_the_very_files(tmp_path):
    files = {
        "a b/$x.mlir": b"```\nEOF\n$(exit) `x` \\\n",
        "input-0.bin": b"text",
        "input-2.bin": bytes(99_999),
        "module": bytes(range(256)),
    }
    block, left_out = paste_block(files | {"input-1.bin": b"\1" * 9999}, "echo ran")
    fence, *commands, end = block.split("\n")
    assert (fence, end, left_out) == ("````sh", "````", ["input-1.bin"])
    assert subprocess.check_output(["sh", "-c", "\n".join(commands)], cwd=tmp_path) == b"ran\n"
    assert {name: (tmp_path / name).read_bytes() for name in files} == files
