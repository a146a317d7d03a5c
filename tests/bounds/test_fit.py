"""`judge_graph`: allowances that a caller adds, marks of formulas, and sampled rounding."""

import ml_dtypes
import numpy as np
import pytest

from conform import TensorType, UsageError
from conform._bounds.fit import Problem
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.graph import Graph
from conform.graph._tracer.traced import allow_rounding
from conform.judge import judge_graph

BF16, F32 = ml_dtypes.bfloat16, np.float32
DEFAULT, STRICT, SECOND = (
    load_profile(x, load_plugins()) for x in ("default", "strict", "default@2")
)
RNG = np.random.default_rng(0)


def traced(function, *inputs):
    return Graph.trace(function, list(map(TensorType.like, inputs)))


def truncated(x, bits):
    return (x.view(np.uint32) >> (23 - bits) << (23 - bits)).view(F32)


def test_tf32_products_are_legal_only_if_the_caller_says_so():
    a, b = RNG.random((2, 32, 32), F32)
    graph, extra = traced(np.matmul, a, b), {"extra_allowances": ["tf32-products"]}
    tf32, bf16 = ([truncated(a, bits) @ truncated(b, bits)] for bits in (10, 7))
    assert judge_graph(graph, [a, b], tf32, DEFAULT).mismatches
    verdict = judge_graph(graph, [a, b], tf32, DEFAULT, **extra)
    assert (verdict.mismatches, verdict.allowances) == (0, ("tf32-products",))
    assert judge_graph(graph, [a, b], [a @ b], DEFAULT, **extra).allowances == ()
    assert judge_graph(graph, [a, b], bf16, DEFAULT, **extra).mismatches
    with pytest.raises(UsageError, match="did you mean 'tf32-products'"):
        judge_graph(graph, [a, b], tf32, DEFAULT, extra_allowances=["tf32-product"])


def test_partial_sums_in_16_bits_hide_no_16_bit_accumulator():
    def split(count):
        total = BF16(0)
        for left, right in zip(np.split(a, count, 1), np.split(b, count), strict=True):
            total = total + (left.astype(F32) @ right.astype(F32)).astype(BF16)
        return [total]

    a, b = RNG.random((16, 2048)).astype(BF16), RNG.random((2048, 16)).astype(BF16)
    graph = traced(lambda a, b: (a.astype(F32) @ b.astype(F32)).astype(BF16), a, b)
    extra = {"extra_allowances": ["16-bit-partial-sums"]}
    assert judge_graph(graph, [a, b], split(8), DEFAULT).mismatches
    assert not judge_graph(graph, [a, b], split(8), DEFAULT, **extra).mismatches
    assert judge_graph(graph, [a, b], split(128), DEFAULT, **extra).mismatches


def test_a_mark_survives_the_graphs_text_and_needs_its_allowance():
    x = RNG.random(50, F32)
    graph = traced(lambda x: allow_rounding(x * 3, BF16, "bias-after-rounding") + 1, x)
    graph, got = Graph.from_text(graph.to_text()), [(x * 3).astype(BF16).astype(F32) + 1]
    assert judge_graph(graph, [x], got, DEFAULT).allowances == ("bias-after-rounding",)
    assert all(judge_graph(graph, [x], got, profile).mismatches for profile in (STRICT, SECOND))


def test_a_profile_that_names_an_unknown_allowance_is_refused(tmp_path):
    (tmp_path / "ours.yaml").write_text("allowances: [split-k]")
    with pytest.raises(UsageError, match=r"ours\.yaml.*did you mean 'split-kv'"):
        load_profile(str(tmp_path / "ours.yaml"), load_plugins())


def layers(x, w, dtype=None):
    for _ in range(12):
        x = (x.astype(F32) @ w.astype(F32)).astype(dtype or x.dtype)
    return x


# Each ends in a step at which a few runs would understate how far a legal result strays.
ENDINGS = {
    "none": lambda y: y,
    "a kink": lambda y: np.maximum(y, 0),
    "a choice": lambda y: np.where(y > 0, y + 5, y),
    "a rounding": lambda y: np.rint(y * 2).astype(F32).cumsum(-1),
    "an index": lambda y: np.take_along_axis(y[::-1], y.argmax(-1)[:, None], -1),
    "a steep function": lambda y: np.exp(y.astype(F32) * 12),
    "a lost term": lambda y: ((y + y.dtype.type(0.003)).astype(F32) - y.astype(F32)).sum(),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_sampled_rounding_admits_a_kernel_that_makes_every_rounding(ending):
    x = RNG.standard_normal((256, 32)).astype(BF16)
    w = np.linalg.qr(RNG.standard_normal((32, 32)))[0].astype(BF16)

    def function(x, w):
        return ENDINGS[ending](layers(x, w))

    fit = Problem(traced(function, x, w), [x, w], [np.asarray(function(x, w))], DEFAULT).fit()
    assert fit.estimated and not fit.mismatches


def test_a_bias_shows_that_is_within_each_results_own_reach():
    x = RNG.standard_normal((64, 64)).astype(BF16)
    w = np.linalg.qr(RNG.standard_normal((64, 64)))[0].astype(BF16)
    verdict = judge_graph(traced(layers, x, w), [x, w], [layers(x, w) * BF16(1.016)], DEFAULT)
    assert verdict.cause == "bias" and "1.5" in verdict.diagnosis[:40]


def test_sampled_rounding_finds_what_bounds_cannot():
    x = RNG.standard_normal((64, 64)).astype(F32)
    w = np.linalg.qr(RNG.standard_normal((64, 64)))[0].astype(F32)
    graph, right = traced(layers, x, w), layers(x, w)
    wrong = right.copy()
    wrong[5, 7] += 0.01
    assert judge_graph(graph, [x, w], [wrong], SECOND).checked == 0
    passed, failed = (judge_graph(graph, [x, w], [y], DEFAULT) for y in (right, wrong))
    assert passed.estimated and not passed.mismatches and passed.checked > 0.99 * x.size
    assert failed.estimated and failed.mismatches == 1 and "[5, 7]" in failed.diagnosis
    assert judge_graph(graph, [x, w], [right * np.nan], DEFAULT).mismatches == x.size
