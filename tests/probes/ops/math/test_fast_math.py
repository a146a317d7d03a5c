"""The profiles for approximate functions admit their published errors, and no more."""

import numpy as np
import pytest

from probes.ops.math.altered import Altered, failures, passes

F32 = np.float32
LOG2E = F32(np.log2(np.e))


def fast_exp(x, log2e=LOG2E):
    return np.exp2((x.astype(F32) * log2e).astype(float)).astype(F32)


def fast_softmax(program, x):
    axis = program.attrs["axis"]
    weights = fast_exp(x - x.max(axis, keepdims=True))
    return weights / weights.sum(axis, keepdims=True)


def test_exp_by_exp2_needs_the_profile():
    fast = Altered(
        exp=lambda _, x: fast_exp(x),
        sigmoid=lambda _, x: 1 / (1 + fast_exp(-x)),
        softmax=fast_softmax,
    )
    cases = "exp/f32/body", "exp/f32/lanes", "sigmoid/f32/body"
    assert len(failures(fast, "math", *cases)) == len(cases)
    passes(fast, "math", *cases, "softmax/f32/45x67@0", profile="fast-exp")


def test_a_worse_exp_still_fails():
    worse = Altered(exp=lambda _, x: fast_exp(x, F32(1.442695 + 2e-7)))
    assert failures(worse, "math", "exp/f32/body", profile="fast-math")


@pytest.mark.parametrize(
    ("error", "reach", "legal"), [(3e-7, 3, True), (8e-7, 3, False), (3e-7, 4, False)]
)
def test_an_absolute_error_holds_only_in_its_range(error, reach, legal):
    def shifted(program, x):
        exact = np.sin(x.astype(float))
        return np.where((abs(x) < reach) & (x != 0), exact + error, exact)

    sine = Altered(sin=shifted)
    assert failures(sine, "math", "sin/f32/body", profile="fast-exp")
    assert (not failures(sine, "math", "sin/f32/body", profile="fast-math")) == legal


def test_vulkan_admits_its_inherited_formulas_and_no_worse():
    def sinh(x):
        return (fast_exp(x) - fast_exp(-x)) / 2

    def stack(error):
        return Altered(
            exp=lambda _, x: fast_exp(x),
            sinh=lambda _, x: np.where((abs(x) < 80) & (x != 0), sinh(x), np.sinh(x.astype(float))),
            sin=lambda _, x: np.sin(x.astype(float)) - error * ((abs(x) < 3) & (x != 0)),
        )

    cases = "exp/f32/body", "sinh/f32/body", "sin/f32/body"
    assert len(failures(stack(4e-4), "math", *cases)) == len(cases)
    passes(stack(4e-4), "math", *cases, profile="vulkan")
    assert failures(stack(6e-4), "math", "sin/f32/body", profile="vulkan")
