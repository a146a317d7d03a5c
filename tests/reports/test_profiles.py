"""A profile demands what it seems to, and one that allows more is named as looser."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

import numpy as np
import pytest

from conform import Backend, Program, Rule, Unsupported, UsageError
from conform._plan import globs
from conform._plan.registry import load_plugins
from conform.audit import Auditor
from conform.formats import format_of
from conform_reports.signoff.strictness import looser_judging, requires_less
from harness import results

AUDITOR = Auditor()


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "ours.yaml").write_text(text)
        return str(tmp_path / "ours.yaml")

    return write


def check_globs(path):
    globs.check_globs(AUDITOR.profile(path), path, [], load_plugins())


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("floors: {'accumulator/*/fraction_bits': 20}", r"accumulator/.*/fraction-bits"),
        ("floors: {'accumulator/*/inner-rounding': 1}", "accumulator/"),
        ("instructions: {'fp8/cast/f32-to-e4m3/*': conversion}", "fp8/cast/f32-to-e4m3fn/"),
        ("required: ['pf8/cast/f32-to-e5m2/sweep']", "fp8/cast/f32-to-e5m2/sweep"),
    ],
)
def test_a_glob_that_can_match_nothing(written, text, nearest):
    with pytest.raises(UsageError, match=f"ours.yaml: .* matches no .* nearest is '{nearest}"):
        check_globs(written(text))


def test_globs_for_other_suites_and_levels_are_accepted(written, tmp_path):
    (tmp_path / "layers.yaml").touch()
    check_globs(written("required: ['layers/*', 'fp8/cast/*+saturate/sweep']"))


def test_a_plugins_rule_need_not_declare_its_traits():
    @dataclass(frozen=True)
    class Foreign(Rule):
        name = "foreign"

    assert globs._may_hide_traits(Foreign)
    assert not globs._may_hide_traits(load_plugins().rules["accumulator"])


def test_the_accumulator_declares_its_numeric_traits():
    class Exact(Backend):
        name = "exact"

        def compile(self, program):
            return lambda a, b: a.astype(np.float32) @ b.astype(np.float32).T

    (result,) = results(Exact(), "matmul", "accumulator/f16-to-f32")
    rule = load_plugins().rules["accumulator"]()
    declared = rule.numeric_traits(Program.from_json(result.program))
    numeric = {name for name, value in result.traits.items() if not isinstance(value, str)}
    assert numeric <= set(declared) <= result.traits.keys()


def test_each_glob_of_the_shipped_profiles_matches_cases():
    profiles = [AUDITOR.profile(name) for name in load_plugins().profiles]
    wanted = {glob for one in profiles for glob in (*one.required, *one.instructions)}
    ids = AUDITOR.installed_cases(wanted)
    assert [glob for glob in wanted if not any(fnmatchcase(id, glob) for id in ids)] == []


@pytest.mark.parametrize(
    ("text", "looser"),
    [
        ("ulp: {float32: {sigmoid: 1e9}}", ["ulp"]),
        ("ulp: {float32: {sigmoid: 9.5}}", []),
        ("ulp: {float32: {exp: 1}}", []),
        ("ulp: {float64: {exp: 1e9}}", ["ulp"]),
        ("extends: fast-exp", ["approximate"]),
        ("extends: default@1", []),
        ("allowances: [tf32-products]", ["allowances"]),
        ("allowances: [split-kv]", []),
        ("sampled_rounding: false", ["sampled_rounding"]),
        ("fp8_accumulator_bits: 12", ["fp8_accumulator_bits"]),
    ],
)
def test_what_a_profile_allows_in_effect(written, text, looser):
    profile = AUDITOR.profile(written(text))
    assert looser_judging(profile, AUDITOR.profile("default"), AUDITOR) == looser


@pytest.mark.parametrize(("required", "less"), [("['fp8/*']", True), ("['*']", False)])
def test_what_a_profile_requires_in_effect(written, required, less):
    profile = AUDITOR.profile(written(f"required: {required}"))
    assert requires_less(profile, AUDITOR.profile("default"), AUDITOR) == less


class Rx9070(Backend):
    """A model: only the OCP formats, and saturation that leaves Inf non-finite."""

    name = "rx9070"

    def compile(self, program):
        target = program.outputs[0].dtype
        if "fnuz" in target.name + program.inputs[0].dtype.name:
            raise Unsupported("no FNUZ formats")
        most = format_of(target).max_value if program.attrs["saturate"] else np.inf
        return lambda x: np.where(np.isinf(x), x, np.clip(x, -most, most)).astype(target)


@pytest.mark.parametrize(("name", "fits"), [("default", 0), ("ocp-fp8", 0), ("ocp-formats", 1)])
def test_an_rx_9070_has_a_profile(name, fits):
    required = AUDITOR.profile(name).required
    obstacles = [
        one.id
        for one in results(Rx9070(), "fp8", "*/f32-to-*/boundaries", profile=name)
        if one.stage
        or (one.outcome == "unsupported" and any(fnmatchcase(one.id, glob) for glob in required))
    ]
    assert bool(obstacles) != fits
