import json

import msgspec
import pytest

from conform.journal import End
from conform.verdict import Harm


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("", "", 0, "NO CHANGE"),
        ("flush", "flush", 0, "NO CHANGE"),
        ("", "flush", 1, "Newly broken (7)"),
        ("", "explode", 1, "no decoding today"),
        ("flush", "", 0, "Fixed (7)"),
        ("", "refuse", 1, "No longer run (7)"),
        ("flush", "refuse", 1, "No longer run (7)"),
        ("refuse", "", 0, "Newly run, and passing (7)"),
        ("refuse", "flush", 1, "Newly run, and failing (7)"),
        ("", "saturate", 1, "overflow/f32-to-e5m2: non-saturating -> saturating"),
        # From 61440, which rounds up to infinity, to infinity itself, with both signs.
        ("", "saturate", 1, f"{2 * (0x7F800001 - 0x47700000):,} inputs"),
        ("", "saturate", 1, "0x47700000..0x7f800000 gave 0x7c, now 0x7b"),
    ],
)
def test_changes(conform, real_run, old, new, code, words):
    done = conform(
        "diff", *(real_run(*["--set", f"fault={one}"] * bool(one)) for one in (old, new))
    )
    assert words in done.text
    assert done.code == code


def test_another_fault_in_a_failing_case(conform, real_run, edit_journal):
    old, new = (real_run("--set", "fault=flush") for _ in range(2))
    edit_journal(new, lambda all: next(r for r in all if "signature" in r).update(signature="0"))
    done = conform("diff", old, new)
    assert (done.code, "Failures that changed (1)" in done.text) == (1, True)


def test_a_renamed_cause_is_no_change(conform, real_run, edit_journal):
    old, new = (real_run("--set", "fault=flush") for _ in range(2))
    edit_journal(old, lambda all: next(r for r in all if "cause" in r).update(cause="unknown"))
    assert conform("diff", old, new).code == 0


@pytest.mark.parametrize(("release", "code"), [({}, 1), ({"conform": "0.2.0"}, 0)])
def test_a_trait_that_an_earlier_release_lacked_is_no_change(
    conform, real_run, edit_journal, release, code
):
    def edit(records):
        records[0]["environment"] |= release
        next(one for one in records if "traits" in one).pop("traits")

    old, new = real_run(), real_run()
    edit_journal(old, edit)
    assert conform("diff", old, new).code == code


@pytest.fixture
def stored(tmp_path):
    def store(name, run):
        (folder := tmp_path / name).mkdir()
        records = [run.plan, *run.results, End(1)]
        (folder / "journal.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(records))
        return folder

    return store


def test_every_case_is_named_and_the_worst_fault_comes_first(
    conform, stored, made_up_run, result, tmp_path
):
    mild = [result(f"a/mild-{n}", "fail", harm=Harm(2, 0.001, 1)) for n in range(200)]
    grave = [result(f"z/nan-{n}", "fail", cause="lost-nan", harm=Harm(3, 2, 1)) for n in range(13)]
    old = stored("old", made_up_run([result(one.id) for one in mild + grave]))
    new = stored("new", made_up_run([*mild, *grave, result("z/added", "fail")]))
    done = conform("diff", old, new, "--out", tmp_path / "out")
    assert done.code == 1
    for text in (done.text, (tmp_path / "out/diff.html").read_text(encoding="utf-8")):
        assert text.index("cast: lost-nan") < text.index("cast: lost-carry")
        assert all(f"{one.id}:" in text or f"{one.id}<" in text for one in mild + grave)
    written = json.loads((tmp_path / "out/diff.json").read_text())["changes"]
    assert {
        kind: [(one["cause"], len(one["cases"])) for one in section["findings"]]
        for kind, section in written.items()
    } == {
        "newly-broken": [("lost-nan", 13), ("lost-carry", 200)],
        "newly-run-failing": [("lost-carry", 1)],
    }


def test_a_backends_text_stays_text(conform, stored, made_up_run, result, hostile_run, tmp_path):
    old = stored("old", made_up_run([result(one.id) for one in hostile_run.results]))
    done = conform("diff", old, stored("new", hostile_run), "--out", tmp_path)
    assert done.text.replace("\n", "").isprintable()
    page = (tmp_path / "diff.html").read_text(encoding="utf-8")
    assert "&lt;img id=injected" in page and "<img" not in page


def test_an_incomplete_run_gives_no_verdict(conform, real_run, edit_journal):
    old, new = real_run(), real_run()
    edit_journal(new, list.pop)
    assert conform("diff", old, new).code == 3


def test_matrix(conform, real_run):
    faults = [real_run("--set", f"fault={fault}") for fault in ("flush", "refuse", "saturate")]
    done = conform("diff", real_run(), *faults)
    rows = [" ".join(line.split()) for line in done.text.splitlines()]
    assert "cast to e5m2 pass FAIL unsupported pass" in rows
    assert "overflow/f32-to-e5m2 non-saturating - - saturating" in rows
    assert done.code == 0


def test_a_screened_sweep_is_named_and_its_bits_are_compared_only_with_another(
    conform, real_run, edit_journal
):
    def swept(digest, **measures):
        folder = real_run()
        changed = {"digest": digest, "measures": measures}
        edit_journal(folder, lambda all: next(r for r in all if "digest" in r).update(changed))
        return folder

    host = swept("a", screened=False, **{"screen-fault": "no float64"})
    screened = swept("b", screened=True)
    done = conform("diff", host, screened)
    assert "1 on the host (no float64) -> 1 screened on the device" in done.text
    assert "the outputs differ" not in done.text
    assert "the outputs differ" in conform("diff", swept("a", screened=True), screened).text


@pytest.mark.parametrize("change", [{"elements": 65}, {"message": "other"}])
def test_a_fault_that_changes_under_one_signature(conform, stored, made_up_run, result, change):
    known = {"signature": "same", "elements": 1, "message": "first"}
    runs = (made_up_run([result("a/b", "fail", **known | one)]) for one in ({}, change))
    done = conform("diff", *map(stored, ("old", "new"), runs))
    assert (done.code, "Failures that changed (1)" in done.text) == (1, True)


def test_the_page_counts_what_it_folds_and_marks_what_is_fixed(
    conform, stored, made_up_run, result, tmp_path
):
    old, new = ([result(f"a/{n}", outcome) for n in range(168)] for outcome in ("fail", "pass"))
    conform(
        "diff", stored("old", made_up_run(old)), stored("new", made_up_run(new)), "--out", tmp_path
    )
    page = (tmp_path / "diff.html").read_text(encoding="utf-8")
    assert "<summary>and 158 more</summary>" in page
    assert 'class="outcome pass">fixed' in page and 'class="examples"' not in page
