"""RDNA4's matrix unit passes. RDNA3's fails for one reason, which a profile can allow."""

import numpy as np
import pytest

from harness import results
from probes.ops.products.rdna import matmul_on, rdna3, rdna4
from probes.ops.products.variants import Variant

CASES = "matmul/plain/f16-in-f32-to-f32/*-k75/*", "matmul/plain/bf16-in-f32-to-bf16/*-k75/*"


def on(unit, *patterns, **settings):
    return results(Variant("matmul", matmul_on(unit)), "matmul", *patterns, **settings)


@pytest.mark.parametrize(
    ("unit", "first", "total"), [(rdna3, -1, 55 + 2**-18), (rdna3, 1, 57), (rdna4, -1, 55)]
)
def test_the_models_give_the_published_results(unit, first, total):
    a, b = np.array([[first, 0, 3, 8]], "f2"), np.array([[1], [0], [8], [4]], "f2")
    assert unit(a, b).item() == total


@pytest.mark.parametrize(
    ("unit", "profile", "causes"),
    [(rdna4, "default", {""}), (rdna3, "default", {"", "inexact-sums"}), (rdna3, "rdna3", {""})],
)
def test_the_verdicts(unit, profile, causes):
    assert {result.cause for result in on(unit, *CASES, profile=profile)} == causes


def test_the_probe_measures_rdna3():
    (result,) = on(rdna3, "matmul/accumulator/f16-to-f32")
    traits = {name.rpartition("/")[2]: value for name, value in result.traits.items()}
    assert (traits["inexact-at-bit"], traits["fraction-bits"], traits["input-bits"]) == (24, 23, 10)


def test_other_faults_are_still_caught_under_its_profile():
    def short(a, b, **attrs):
        return matmul_on(rdna3)(a[:, :72], b[:72], **attrs)

    pattern = "matmul/plain/f16-in-f32-to-f32/*-k75/exact"
    (result,) = results(Variant("matmul", short), "matmul", pattern, profile="rdna3")
    assert result.cause == "k-tail"
