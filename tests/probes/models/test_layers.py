"""A model's configuration gives its layers' shapes, and large layers are judged in full."""

from dataclasses import replace

import numpy as np
import pytest

from conform import Trial, UsageError
from conform.formats import codes_of
from conform.judge import BoundsRule
from conform.testing import check_probe
from conform_numpy import NumpyBackend
from conform_probes.models.config import Projection
from conform_probes.models.kernel_ladder import kernel_ladder
from conform_probes.models.patterned import list_resnet_layers
from conform_probes.models.probes import linear_case, linear_ladder, model, resnet
from conform_probes.models.published import PUBLISHED
from harness import cases_of, results, results_of
from probes.cases.shapes.faulty import Faulty
from run.inprocess import request

TINY = "{hidden_size: 256, intermediate_size: 512, vocab_size: 99, num_attention_heads: 4, "
TINY += "num_key_value_heads: 2, num_experts: 4, attention_bias: true, rope_theta: 1.0e6}"


def weights(layers):
    """`kv` and `up` each stand for two layers."""
    return sum(x.outputs * x.inputs * (1 + x.name.endswith(("kv", "up"))) for x in layers)


@pytest.mark.parametrize(
    ("name", "layers", "billions"),
    [("llama-3-8b", 32, 8.03), ("llama-3-70b", 80, 70.6), ("mixtral-8x7b", 32, 46.7)],
)
def test_the_layers_add_up_to_the_published_size(name, layers, billions):
    config = PUBLISHED[name]
    layer = weights(config.projections()) + config.experts * weights(config.expert_projections())
    total = layers * layer + 2 * weights([config.output_head()])
    assert total / 1e9 == pytest.approx(billions, rel=1e-3)


def test_tensor_parallelism_splits_heads_and_repeats_kv_heads():
    config = PUBLISHED["llama-3-70b"]
    assert [x[:3] for x in config.projections(ranks=16, fused=True)] == [
        ("qkv", 768, 8192),
        ("out", 8192, 512),
        ("gate-up", 3584, 8192),
        ("down", 8192, 1792),
    ]
    with pytest.raises(UsageError, match="64 attention heads cannot be split into 3"):
        config.projections(ranks=3)


def test_latent_attention():
    config = PUBLISHED["deepseek-v3"]
    shapes = {x.name: x[1:3] for x in config.projections()}
    assert (shapes["q"], shapes["kv-down"]) == ((24576, 1536), (576, 7168))
    assert (shapes["kv-up"], shapes["out"]) == ((32768, 512), (7168, 16384))
    assert (config.heads(8), config.absorbed_heads(8)) == ((16, 16, 192, 128), (16, 1, 576, 512))


def test_a_suite_may_give_a_configuration(tmp_path):
    (tmp_path / "ours.yaml").write_text(
        f"""
        cases:
          - probe: model
            with: &tiny {{name: tiny, config: {TINY}, decode: [2], prefill: [33], context: 9}}
            grid: {{part: [attention, head]}}
          - probe: model
            with: *tiny
            grid: {{part: [projections, experts], precision: [bf16, fp8-block, mxfp4, nvfp4]}}
        """
    )

    def fault(program, right, *inputs):
        result = right(*inputs)
        result[..., -1] += 3
        return result

    right = results(NumpyBackend(), tmp_path / "ours.yaml", "model")
    assert [(x.outcome, x.refused_shapes) for x in right] == [("pass", [])] * 11
    wrong = results(Faulty(lambda program: True, fault), tmp_path / "ours.yaml", "model")
    assert {x.outcome for x in wrong} == {"fail"}


@pytest.mark.parametrize("precision", ["bf16", "fp8-block"])
def test_a_periodic_layer_gets_the_plain_rules_verdict(precision):
    case = linear_case(Projection("", 500, 256, bias=True), 45, precision)
    inputs, profile = tuple(case.inputs(np.random.default_rng(0))), request().profile
    right = NumpyBackend().compile(case.program)(*inputs)
    for place in (), (0, 0), (44, 499), (slice(None), 400):
        got = right.copy()
        if place:
            codes_of(got)[place] ^= 0x40
        trial = Trial(case.program, inputs, (got,))
        ours, plain = (rule.judge(trial, profile) for rule in (case.rule, BoundsRule()))
        assert (ours.checked, ours.mismatches) == (plain.checked, plain.mismatches)
        assert bool(ours.mismatches) == bool(place)


def test_a_lost_bias_is_named():
    cases = list(linear_ladder(m=(40,), n=(64,), k=(32,), bias=True))
    backend = Faulty(bool, lambda program, right, x, w, bias: right(x, w, np.zeros_like(bias)))
    assert results_of(backend, cases)[0].cause == "bias-ignored"


def test_the_probes_pass_the_plugin_kit():
    check_probe(model, name="qwen3-30b-a3b", ranks=32, decode=(1,))
    for table in "bf16", "bf16-bias", "f16", "fp8":
        for family in *kernel_ladder(table), *kernel_ladder(table, large=True):
            assert max(x.program.nbytes for x in family.members()) == family.program.nbytes


def test_the_layers_of_resnet_50():
    layers = list_resnet_layers(224)
    assert len(set(layers)) == 23
    assert (layers[0], layers[-1]) == ((3, 64, 224, 7, 2), (512, 512, 7, 3, 1))
    (family,) = resnet(32, backward=True)
    assert {x.program.op for x in family.members()} == {"conv2d_backward"}


def test_the_gradients_of_a_projection_sum_over_its_outputs_and_over_the_tokens():
    (family,) = model("llama-3-8b", "head", prefill=(300,), backward=True)
    assert {tuple(map(x.program.sizes.get, "MNK")) for x in family.members()} == {
        (300, 4096, 128256),
        (128256, 4096, 300),
    }
    with pytest.raises(UsageError, match="backward is for"):
        list(model("llama-3-8b", decode=(1,), backward=True))


@pytest.mark.parametrize(
    "form", ["forward-bias", "input-gradient", "nchw", "nhwc-backward", "attention-backward"]
)
def test_a_ladder_shows_one_wrong_result_at_the_end(form):
    def fault(program, right, *inputs):
        results = right(*inputs)
        first, *others = results if isinstance(results, tuple) else (results,)
        first = first.copy()
        first.flat[-1] = 2 * first.flat[-1] + 8
        return first, *others

    suite = {"forward-bias": "matmul", "nchw": "conv"}.get(form, "training")
    (family,) = cases_of(suite, f"{suite}/ladder/*-bf16/{form}/h100-1/exact", level="standard")
    members = list(family.members())
    assert max(x.program.nbytes for x in members) <= max(family.program.nbytes, 64 << 20)
    first = replace(family, members=lambda: members[:1])
    assert results_of(NumpyBackend(), [first])[0].outcome == "pass"
    assert results_of(Faulty(bool, fault), [first])[0].outcome == "fail"
