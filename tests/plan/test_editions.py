"""An edition never changes, and a later one only adds."""

import pytest

from conform import UsageError
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import find_suites
from conform._run.plans import new_plan, plan_difference
from conform.journal import Request

FIRST = "cases:\n  - {probe: cast, with: {source: e5m2, target: f32}}\n"
GROWN = FIRST + "  - {probe: cast, since: 2, with: {source: e5m2, target: f16}}\n"
BASE = """
required: [fp8/*]
ulp: {float32: {exp: 2}}
added:
  2: {required: [half/*], ulp: {float32: {sigmoid: 5}}}
"""


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"ours": GROWN, "new": "since: 2\n" + FIRST, "old": FIRST, "base": BASE}
    for name, text in files.items():
        (tmp_path / f"{name}.yaml").write_text(text)


def casts(name):
    sources = find_suites([name], load_plugins())
    cases = select_cases(sources, "quick", [], load_plugins())
    return sources[0].edition, {case.id.split("/")[2] for case in cases}


def test_a_suite_has_the_groups_of_its_edition():
    assert casts("ours.yaml@1") == casts("old.yaml@2") == (1, {"e5m2-to-f32"})
    assert casts("ours.yaml") == casts("ours.yaml@2") == (2, {"e5m2-to-f32", "e5m2-to-f16"})


@pytest.mark.parametrize("name", ["new.yaml@1", "fp8@0", "fp8@99", "all@99"])
def test_a_suite_edition_that_does_not_exist(name):
    with pytest.raises(UsageError, match=r"has no edition \d+; known: "):
        casts(name)


@pytest.mark.parametrize(
    ("text", "suffix", "edition"),
    [
        ("extends: base.yaml", "", 3),
        ("extends: base.yaml", "@1", 1),
        ("extends: base.yaml@1", "", 1),
        ("extends: base.yaml\nedition: 1", "", 1),
    ],
)
def test_a_profile_has_the_additions_of_its_edition(tmp_path, text, suffix, edition):
    (tmp_path / "heir.yaml").write_text(text)
    profile = load_profile("heir.yaml" + suffix, load_plugins())
    assert (profile.edition, profile.required) == (edition, ("fp8/*", "half/*")[:edition])
    assert profile.ulp["float32"]["exp"] == 2
    assert profile.ulp["float32"].get("sigmoid") == (5 if edition >= 2 else None)


@pytest.mark.parametrize(
    ("text", "suffix", "message"),
    [
        ("since: 2", "@1", "no edition 1"),
        ("edition: 99", "", "heir.yaml:1: heir has no edition 99"),
        ("extends: default@99", "", "heir.yaml:1: default has no edition 99"),
        ("added:\n  2: {ulp: {float32: {epx: 1}}}", "", "heir.yaml:2: unknown op"),
    ],
)
def test_a_wrong_profile_edition(tmp_path, text, suffix, message):
    (tmp_path / "heir.yaml").write_text(text)
    with pytest.raises(UsageError, match=message):
        load_profile("heir.yaml" + suffix, load_plugins())


def test_a_run_resumes_at_its_edition_after_the_suite_has_grown(tmp_path):
    def plan(suite):
        suites, profile = find_suites([suite], plugins), load_profile("default@1", plugins)
        return new_plan(Request(backend="b", suites=suites, profile=profile), {}, False, cases=[])

    plugins = load_plugins()
    before = plan("old.yaml")
    (tmp_path / "old.yaml").write_text(GROWN)
    assert plan_difference(before, plan("old.yaml@1")) == ""
    assert "edition of the suite old differs" in plan_difference(before, plan("old.yaml"))
