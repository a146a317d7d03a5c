import pytest


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("", "", 0, "NO CHANGE"),
        ("flush", "flush", 0, "NO CHANGE"),
        ("", "flush", 1, "New failures (7)"),
        ("", "explode", 1, "no decoding today"),
        ("flush", "", 0, "Fixed (7)"),
        ("", "refuse", 1, "No longer run (7)"),
        ("flush", "refuse", 1, "No longer run (7)"),
        ("refuse", "", 0, "Newly run (7)"),
        ("refuse", "flush", 1, "New failures (7)"),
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
