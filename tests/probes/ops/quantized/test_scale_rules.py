"""Quantisers that choose their scales as vendors' do, written here from their rules."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from conform import UsageError
from conform._plan.globs import check_globs
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.formats import as_dtype, format_of
from conform_probes.cases.op import op
from harness import results_of
from probes.ops.stacks import Altered, cases, f32, has

F = np.float32


def in_blocks(x, size):
    return np.pad(f32(x), [(0, 0), (0, -x.shape[1] % size)]).reshape(len(x), -1, size)


def whole(blocks, x):
    return blocks.reshape(len(x), -1)[:, : x.shape[1]]


def fp8(program, right, x, most=224, scale_of=lambda amax, most: np.fmax(amax, 2**-9) / most):
    blocks = in_blocks(x, 128)
    scales = f32(scale_of(np.abs(blocks).max(-1), f32(most)))
    return whole(np.nan_to_num(blocks / scales[..., None]).clip(-240, 240), x), scales


def nvfp4(program, right, x):
    blocks = in_blocks(x, 16)
    factor = F(2688) / max(np.abs(blocks).max(), F(1e-12))
    scales = f32((np.abs(blocks).max(-1) * (factor / 6)).clip(0, 448).astype(as_dtype("e4m3fn")))
    inverse = np.where(scales, factor / scales, 0)
    return whole((blocks * inverse[..., None]).clip(-6, 6), x), scales, 1 / factor


def mx(program, right, x, doubles_from=1.75):
    blocks, fmt = in_blocks(x, 32), format_of(program.outputs[0].dtype)
    fraction, exponent = np.frexp(np.abs(blocks).max(-1))
    exponent = exponent - 1 - fmt.emax + (2 * fraction >= doubles_from)
    scales = np.where(fraction, 2.0**exponent, 2.0**-127)
    return whole((blocks / scales[..., None]).clip(-fmt.max_value, fmt.max_value), x), scales


def chosen(name, element, **attrs):
    own = cases("block_quantize", has(block_format=name, M=lambda m: m < 20, **attrs))
    return [case for case in own if case.program.outputs[0].dtype == as_dtype(element)]


FNUZ = partial(chosen, "1x128", "e4m3fnuz")
MXFP4 = partial(chosen, "mx", "e2m1", round_up=False)


def with_ones(amax, most):
    return np.where(amax, amax / most, 1)


@pytest.mark.parametrize("profile", ["default", "default@2"])
@pytest.mark.parametrize(
    ("kernel", "among", "rule"),
    [
        (fp8, FNUZ, {"largest": "224", "least": "1-in-512"}),
        (partial(fp8, most=240, scale_of=np.divide), FNUZ, {"largest": "240", "least": "none"}),
        (partial(fp8, scale_of=with_ones), FNUZ, {"largest": "224", "least": "one-for-zeros"}),
        (lambda program, right, x: right(x), FNUZ, {"largest": "240", "least": "eps"}),
        (nvfp4, partial(chosen, "nvfp4", "e2m1"), {"least": "none"}),
        (mx, MXFP4, {"exponent": "even"}),
    ],
)
def test_a_usual_rule_passes_and_is_a_trait(kernel, among, rule, profile):
    results = results_of(Altered(kernel), among(), profile)
    assert {result.outcome for result in results} == {"pass"}
    seen = {(name.rpartition("/")[2], x) for one in results for name, x in one.traits.items()}
    assert seen == rule.items()


def by_row(*values):
    return np.resize(values, (12, 1))


def truncating(program, right, x):
    elements, scales = fp8(program, right, x)
    return (elements.view("u4") & 0xFFF00000).view("f4"), scales


@pytest.mark.parametrize(
    ("kernel", "among", "words"),
    [
        (partial(fp8, most=by_row(224, 240)), FNUZ, "each scale fits a rule"),
        (partial(mx, doubles_from=by_row(1.75, 2)), MXFP4, "each scale fits a rule"),
        (partial(mx, doubles_from=1.5001), MXFP4, "scale-rounded-up"),
        (partial(fp8, most=208), FNUZ, ""),
        (partial(fp8, scale_of=lambda amax, most: np.fmax(amax, 2**-4) / most), FNUZ, ""),
        (truncating, FNUZ, ""),
    ],
)
def test_a_mixture_or_any_other_rule_fails(kernel, among, words):
    (result,) = results_of(Altered(kernel), [x for x in among() if x.id.endswith("/blocks")])
    assert result.outcome == "fail"
    assert words in result.diagnosis


def demanding(tmp_path, traits):
    (tmp_path / "ours.yaml").write_text(f"required: []\ntraits: {traits}")
    return tmp_path / "ours.yaml"


def test_a_profile_demands_a_rule(tmp_path):
    profile = demanding(tmp_path, "{block-scale/*/largest: [240], block-scale/*/least: [1-in-512]}")
    right = results_of(Altered(partial(fp8, most=240)), FNUZ(), profile)
    assert {result.outcome for result in right} == {"pass"}
    for kernel in (fp8, partial(fp8, most=240, scale_of=with_ones)):
        wrong = [x for x in results_of(Altered(kernel), FNUZ(), profile) if x.outcome == "fail"]
        assert {result.cause for result in wrong} == {"wrong-trait"}
    assert "least: one-for-zeros, where the profile demands 1-in-512" in wrong[0].diagnosis


def test_a_family_whose_shapes_follow_two_rules_meets_no_demand(tmp_path):
    def kernel(program, right, x):
        return fp8(program, right, x, most=224 if len(x) > 1 else 240)

    members = [next(op("block_quantize", "to e4m3fnuz", {"M": rows})) for rows in (1, 2)]
    family = replace(FNUZ()[0], members=lambda: members)
    profile = demanding(tmp_path, "{block-scale/*/largest: [240]}")
    (result,) = results_of(Altered(kernel), [family], profile)
    assert (result.outcome, "varies: 240, 224" in result.diagnosis) == ("fail", True)


@pytest.mark.parametrize(
    ("traits", "message"),
    [("{mx-scael/*: [floor]}", "matches no trait"), ("{mx-scale/*: [flor]}", "only floor, ceil")],
)
def test_a_demand_that_can_never_apply_is_refused(tmp_path, traits, message, monkeypatch):
    plugins, file = load_plugins(), str(demanding(tmp_path, traits))
    monkeypatch.setattr(plugins, "suites", {"mx": plugins.suites["mx"]})
    with pytest.raises(UsageError, match=message):
        check_globs(load_profile(file, plugins), file, [], plugins)
