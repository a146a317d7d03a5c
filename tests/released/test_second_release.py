"""What users stored with the second release still opens. Never regenerate the files in 2/."""

import json
import shutil
from pathlib import Path

from conform.expectations import read_expectation_files
from conform.journal import Run
from harness import summary
from triage.commands import call, conform

KEPT = Path(__file__).parent / "2"
ACME = "--backend", "acme", "--plugin", KEPT / "acme.py", "--profile", "default@2"


def test_the_journal_still_gives_all_of_its_summary(tmp_path):
    shutil.copy(KEPT / "run" / "journal.jsonl", tmp_path)
    assert call("report", tmp_path) == 0
    old, new = summary(KEPT / "run"), summary(tmp_path)
    for before, now in zip(old.pop("cases"), new["cases"], strict=True):
        assert before.items() <= now.items()
    assert [one["cases"] for one in old.pop("findings")] == [x["cases"] for x in new["findings"]]
    assert old.items() <= new.items()


def test_the_same_runs_give_the_same_diff(tmp_path):
    assert call("diff", KEPT / "right", KEPT / "run", "--out", tmp_path) == 1
    old, new = (json.loads((folder / "diff.json").read_text()) for folder in (KEPT, tmp_path))
    assert old.keys() == new.keys()
    before, now = (one["changes"]["newly-broken"] for one in (old, new))
    assert before.keys() == now.keys() and before["cases"].keys() == now["cases"].keys()
    assert [*new["changes"]["no-longer-run"]["cases"].values()] == [
        "12 shapes no longer run",
        "11 shapes no longer run",
    ]


def test_the_expectations_hold_and_are_completed_in_place(tmp_path):
    known = tmp_path / "known.yaml"
    text = (KEPT / "expectations.yaml").read_text()
    known.write_text(text.replace("x86_64", "'*'").replace("0.7.0", "'*'"))
    run = conform(tmp_path / "new", "run", *ACME, "--suite", KEPT / "ours.yaml", "--expect", known)
    assert (run.exit_code, run.counts["xfail"]) == (0, 2)
    assert call("diff", KEPT / "run", tmp_path / "new") == 0
    call("expect", tmp_path / "new", "--out", known)
    updated = read_expectation_files([known])
    assert [entry.reason for entry in updated.expectations] == ["A known fault."] * 2
    assert len(updated.coverage[0].shapes) == 2


def test_the_reproducers_replay(tmp_path):
    run = conform(tmp_path, "replay", KEPT / "reproducers", *ACME)
    assert {one.program["op"]: one.outcome for one in run.results} == {
        "gelu": "fail",
        "graph": "pass",
    }


def test_the_package_verifies_with_the_claims_that_hold(capsys):
    assert call("verify", KEPT / "package.zip", "--key", KEPT / "vendor.pub") == 0
    text = capsys.readouterr().out
    assert "valid, by the key 11b8472cb876f680" in text and "conformant with 2 waivers" in text
    assert "FLAGGED: a new sign-off would be refused: it claims shapes that did not run" in text
    assert "softmax: f32 to f32 [tested on a sample of 4 of its 16 shapes]" in text
    assert "matmul: f32 to f32 [only where K is at most 5; 1 of its 5 cases failed]" in text


def test_its_journal_can_be_signed_off_anew(tmp_path, capsys):
    assert Run.read(KEPT / "run").results[-2].shapes is None
    waivers = "--waivers", KEPT / "expectations.yaml"
    assert call("signoff", KEPT / "run", *waivers, "--out", tmp_path / "new.zip") == 0
    assert call("verify", tmp_path / "new.zip") == 0
    assert "would be refused" not in capsys.readouterr().out
