"""Kernels that compute an op in another legal way pass its cases."""

import os
from functools import partial

import numpy as np
import pytest

from harness import results_of
from probes.ops import kernels
from probes.ops.stacks import Altered, assert_legal, cases, f32, has


def sample(op, where=lambda program: True, count=8):
    """Spread over the smaller half of the cases. With CONFORM_ALL_CASES set, every case."""
    chosen = cases(op, where)
    if "CONFORM_ALL_CASES" in os.environ:
        return chosen
    half = chosen[: len(chosen) // 2 + 1]
    return half[:: len(half) // count | 1]


def test_welford():
    assert_legal(kernels.welford_layer_norm, sample("layer_norm", count=30))


def test_rms_norm_that_rounds_before_its_weight():
    def kernel(program, right, x, weight):
        inverse = (
            (f32(x) ** 2).sum(-1, keepdims=True) / x.shape[-1] + program.attrs["eps"]
        ) ** -0.5
        return (f32(x) * inverse).astype(x.dtype) * weight

    assert_legal(kernel, sample("rms_norm"))


@pytest.mark.parametrize("by_tail", [False, True])
def test_each_formula_of_gelu(by_tail):
    def kernel(program, right, x):
        return kernels.gelu(f32(x), program.attrs["approximate"], by_tail)

    assert_legal(kernel, cases("gelu"))


def test_an_approximate_tanh_in_gelu_needs_the_fast_math_profile():
    def kernel(program, right, x):
        tanh = np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3))
        return x * (1 + tanh * (1 - 2.0**-12)) / 2

    chosen = [x for x in cases("gelu", has(dtype="float32", approximate="tanh")) if "ramp" in x.id]
    for profile, outcome in ("default", "fail"), ("fast-math", "pass"):
        assert [x.outcome for x in results_of(Altered(kernel), chosen, profile)] == [outcome]


def test_split_k():
    assert_legal(kernels.split_k_linear, sample("linear", count=30))


def test_rope_in_complex_numbers():
    assert_legal(kernels.complex_rope, sample("rope"))


def test_reciprocal_scales():
    where = has(block_format=lambda name: name in ("tensor", "row", "1x128", "128x128"))
    assert_legal(kernels.reciprocal_quantize, sample("block_quantize", where, 40))


@pytest.mark.parametrize("op", ["block_scaled_matmul", "grouped_matmul"])
def test_scales_after_each_block(op):
    assert_legal(kernels.scaled_after_each_block, sample(op, count=12))


@pytest.mark.parametrize("op", ["general_attention", "paged_attention"])
@pytest.mark.parametrize("way", [{"block": 16}, {"block": 64, "splits": 3}], ids=str)
def test_online_softmax(op, way):
    assert_legal(partial(kernels.flash_attention, **way), sample(op))


@pytest.mark.parametrize("op", ["general_attention", "paged_attention"])
def test_a_sum_of_the_rounded_weights(op):
    """FlashInfer takes this sum on the matrix unit."""
    kernel = partial(kernels.flash_attention, sums_rounded=True, splits=2)
    assert_legal(kernel, sample(op, lambda program: program.attrs["lse"], count=4))


@pytest.mark.parametrize("chunk", [1, 16, 64])
def test_chunked_linear_attention(chunk):
    assert_legal(partial(kernels.chunked_linear_attention, chunk=chunk), sample("linear_attention"))


@pytest.mark.parametrize("op", ["sort", "top_k"])
def test_equal_elements_in_another_order(op):
    def kernel(program, right, x):
        axis = program.attrs["axis"]
        values, indices = right(np.flip(x, axis))
        return values, x.shape[axis] - 1 - indices

    assert_legal(kernel, sample(op, lambda program: not program.attrs.get("stable")))
