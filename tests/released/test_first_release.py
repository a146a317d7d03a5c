"""What users stored with the first release still opens. Never regenerate the files in 1/."""

import json
import shutil
from importlib.resources import files
from pathlib import Path

import click
import jsonschema
import pytest

from conform._cli.main import _conform
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._triage.fuzzing import read_option_sets
from conform.expectations import read_expectations
from conform.journal import Run
from harness import cli, summary

KEPT = Path(__file__).parent / "1"


def lines(name):
    return (KEPT / name).read_text().splitlines()


def listed(suite):
    return set(cli("list", "--suite", suite, "--level", "full").stdout.splitlines())


def test_edition_1_is_the_first_release():
    assert listed("all@1") == set(lines("case-ids.txt"))


@pytest.mark.parametrize("line", lines("flags.txt"), ids=lambda line: line.split()[0])
def test_no_command_or_flag_has_gone(line):
    name, *flags = line.split()
    command = _conform.get_command(click.Context(_conform), name)
    assert set(flags) <= {flag for one in command.params for flag in one.opts + one.secondary_opts}


def test_the_files_that_made_a_run_still_mean_the_same():
    plan = Run.read(KEPT / "run").plan
    assert set(plan.cases) <= listed(KEPT / "ours.yaml")
    assert load_profile(f"{KEPT / 'profile.yaml'}@1", load_plugins()) == plan.request.profile
    assert read_expectations([KEPT / "expectations.yaml"]) == plan.request.expectations


def test_option_sets():
    sets = read_option_sets(KEPT / "option-sets.yaml", load_plugins().backends["iree-cpu"])
    assert sets == [{}, {"flags": "--iree-opt-level=O3", "static-shapes": "true"}]


def test_the_journal_still_gives_all_of_its_summary(tmp_path):
    shutil.copy(KEPT / "run" / "journal.jsonl", tmp_path)
    assert cli("report", tmp_path).returncode == 0
    old, new = summary(KEPT / "run"), summary(tmp_path)
    jsonschema.validate(
        old, json.loads((files("conform_reports") / "summary.schema.json").read_text())
    )
    for before, now in zip(old.pop("cases"), new["cases"], strict=True):
        assert before.items() <= now.items()
    assert old.items() <= new.items()


def test_the_package_verifies():
    done = cli("verify", KEPT / "package.zip", "--key", KEPT / "vendor.pub")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Verdict: conformant with 1 waiver" in done.stdout
    assert "FLAGGED: 1 of 1 waiver runs for over two years" in done.stdout


def test_a_package_of_shipped_suites_verifies_under_the_newest_default():
    key = "--key", KEPT / "shipped.pub"
    done = cli("verify", KEPT / "shipped.zip", *key, "--profile", "default")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "fp8@1, math@1; run under the profile default@1" in done.stdout
    assert "judged again:    770 cases" in done.stdout
    assert "FLAGGED" not in done.stdout


def test_a_package_below_the_least_claim_verifies_with_a_flag():
    done = cli("verify", KEPT / "add-only.zip")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "FLAGGED: a new sign-off would be refused: below the least claim" in done.stdout
