import re

import pytest

from conform.expectations import Expectation, read_expectations
from harness import cli
from run.runs import VICTIM, not_passing, run


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("written")
    assert run(folder / "out", "wrong").returncode == 1
    done = cli("expect", folder / "out", "--out", folder / "known.yaml", "--reason", "bug: 1")
    assert "1 added" in done.stdout
    return (folder / "known.yaml").read_text()


def under_any_options(text):
    return re.sub(r"  options: .*\n", "", text)


def rerun(tmp_path, text, trouble, **env):
    (tmp_path / "known.yaml").write_text(text)
    done = run(
        tmp_path / "out",
        trouble,
        "--expect",
        tmp_path / "known.yaml",
        "-k",
        VICTIM,
        "--seed",
        "5",
        **env,
    )
    return done.returncode, not_passing(tmp_path / "out")[VICTIM].outcome


@pytest.mark.parametrize(
    ("trouble", "ending"),
    [
        ("wrong", (0, "xfail")),
        ("", (1, "xpass")),
        ("wronger", (1, "fail")),
        ("shape", (1, "error")),
    ],
)
def test_an_expectation_is_strict_and_bound_to_its_failure(tmp_path, written, trouble, ending):
    for_any_trouble = under_any_options(written)
    assert rerun(tmp_path, for_any_trouble, trouble) == ending


@pytest.mark.parametrize(
    ("trouble", "ending"), [("wronger", (0, "xfail")), ("shape", (1, "error")), ("", (1, "xpass"))]
)
def test_any_signature_is_still_strict_and_bound_to_its_stage(tmp_path, written, trouble, ending):
    typed = re.sub(r"signature: \w+", "signature: any", under_any_options(written))
    assert rerun(tmp_path, typed, trouble) == ending
    cli("expect", tmp_path / "out", "--out", tmp_path / "known.yaml")
    assert ("signature: any" in (tmp_path / "known.yaml").read_text()) is (trouble == "wronger")


def test_another_version_is_not_covered(tmp_path, written):
    assert rerun(tmp_path, written, "wrong", TROUBLED_VERSION="3.1") == (1, "fail")


def test_a_file_as_people_type_it(tmp_path, written):
    typed = "\ufeff" + written.replace("'3.10'", "3.10").replace("gfx942", "GFX942").replace(
        "\n", "\r\n"
    )
    assert "version: 3.10" in typed
    assert rerun(tmp_path, typed, "wrong") == (0, "xfail")


def test_an_error_is_expected_whatever_paths_and_addresses_it_prints(tmp_path):
    run(tmp_path / "first", "compile")
    cli("expect", tmp_path / "first", "--out", tmp_path / "known.yaml")
    assert rerun(tmp_path, (tmp_path / "known.yaml").read_text(), "compile") == (0, "xfail")


def test_updating_drops_what_passes_and_keeps_the_rest(tmp_path, written):
    ours = under_any_options(written)
    theirs = ours.split("expectations:\n")[1].replace("  reason:", "  chip: gfx950\n  reason:")
    rerun(tmp_path, "# ask the driver team\n" + ours + theirs, "")
    done = cli("expect", tmp_path / "out", "--out", tmp_path / "known.yaml")
    assert "0 added, 1 removed" in done.stdout
    assert [entry.chip for entry in read_expectations([tmp_path / "known.yaml"])] == ["gfx950"]
    assert "# ask the driver team" in (tmp_path / "known.yaml").read_text()


def test_a_case_that_is_known_to_hang_is_not_run_until_the_version_changes(tmp_path):
    entry = (
        "expectations:\n- {backend: troubled, version: 'VERSION', reason: hangs, run: false, "
        f"cases: {{{VICTIM}: {{stage: timeout, signature: x}}}}}}\n"
    )
    assert rerun(tmp_path, entry.replace("VERSION", "*"), "hang") == (0, "xfail")
    assert not (tmp_path / "pids").exists()
    assert "not run" in not_passing(tmp_path / "out")[VICTIM].diagnosis
    later = tmp_path / "later"
    later.mkdir()
    assert rerun(later, entry.replace("VERSION", "older"), "wrong") == (1, "fail")


@pytest.mark.parametrize(("isa", "holds"), [("x86-64-v3", True), ("x86-64-v4", False)])
def test_an_entry_may_name_an_instruction_set_for_its_chip(isa, holds):
    entry = Expectation(backend="b", chip="x86-64-v3", reason="r", cases={})
    assert entry.holds_on("b", {"chip": "haswell", "isa": isa}, {}) is holds
