"""Reproducers run again: alone, on another backend, and as a regression suite."""

import shutil

import pytest

from conform import UsageError
from triage.commands import PLUGIN, STORED, call, conform, failures, faulty, manifest


def outcomes(run):
    return {one.id: one.outcome for one in run.results}


def test_format_1_still_fails_in_the_recorded_way(tmp_path):
    (result,) = conform(tmp_path, "replay", STORED, *PLUGIN).results
    assert (result.id, result.outcome) == ("fp8/cast/f32-to-e4m3fn/strided", "fail")
    for name in ("input-0.bin", "expected-0.bin", "actual-0.bin"):
        assert (tmp_path / result.reproducer / name).read_bytes() == (STORED / name).read_bytes()
    assert result.signature == manifest(STORED)["failure"]["signature"]


def test_another_backend_runs_it_without_the_options_of_the_first(tmp_path):
    run = conform(tmp_path, "replay", STORED, "--backend", "numpy")
    assert (run.exit_code, [one.outcome for one in run.results]) == (0, ["pass"])


def test_a_plugin_is_named_and_never_loaded_from_the_folder():
    with pytest.raises(UsageError, match=r"give --plugin; the run had faulty_stacks\.py"):
        call("replay", STORED)


def test_a_replay_does_not_overwrite_its_own_source(tmp_path):
    folder = shutil.copytree(STORED, tmp_path / "failures" / "one")
    with pytest.raises(UsageError, match="would replace"):
        call("replay", folder, *PLUGIN, "--out", tmp_path, "--overwrite")


def test_a_folder_is_a_regression_suite(tmp_path, monkeypatch):
    kept = tmp_path / "kept"
    shutil.copytree(STORED, kept / "fp8 bugs" / "strides")
    found = tmp_path / "found"
    run = conform(found, "case", "sqrt", "--dtype", "f32", "--shape", 9, *faulty("last_is_wrong"))
    shutil.copytree(found / failures(run)[0].reproducer, kept / "sqrt")
    fp8, sqrt = "kept/fp8_bugs/strides", "kept/sqrt"

    def suite(out, backend):
        return conform(tmp_path / out, "run", "--suite", kept, "--backend", backend, *PLUGIN)

    # Each needs its own option to fail.
    assert outcomes(suite("first", "faulty")) == {fp8: "fail", sqrt: "fail"}
    call("expect", tmp_path / "first", "--out", kept / "expectations.yaml")
    known = suite("known", "faulty")
    assert (known.exit_code, outcomes(known)) == (0, {fp8: "xfail", sqrt: "xfail"})
    other = suite("other", "no-fp8")
    assert (other.exit_code, outcomes(other)) == (0, {fp8: "unsupported", sqrt: "pass"})
    monkeypatch.setenv("FAULTS_ARE_FIXED", "1")
    fixed = suite("fixed", "faulty")
    assert (fixed.exit_code, outcomes(fixed)) == (1, {fp8: "xpass", sqrt: "xpass"})


def test_the_seed_stands_in_for_large_inputs(tmp_path):
    first, again = tmp_path / "first", tmp_path / "again"
    case = ("case", "maximum", "--dtype", "f32", "--shape", 2**18 + 70, "--seed", 5)
    (found,) = conform(first, *case, *faulty("large_only")).results
    folder = first / found.reproducer
    assert sorted(path.name for path in folder.iterdir()) == [
        "README.md",
        "check.sh",
        "reproducer.json",
    ]
    assert manifest(folder)["seed"]["seed"] == 5

    (same,) = conform(again, "replay", folder, *PLUGIN).results
    assert (same.outcome, same.digest) == ("fail", found.digest)
    assert manifest(again / same.reproducer)["seed"] == manifest(folder)["seed"]
