"""Dropout's rule admits independent masks, and names what is wrong with others."""

import numpy as np
import pytest
from scipy import stats

from conform._bounds.chance import is_unlikely
from harness import cases_of
from probes.ops.stacks import Altered, f32, failures

CASES = cases_of("training", "*/dropout/f32/*")[:1]


def causes(draw=lambda uniform: uniform, scale=lambda p: 1 / (1 - p), of_gradient=0, seed=0):
    """`draw` changes the random numbers of two calls, which have the shape [2, rows, columns]."""

    def kernel(program, right, x, grad):
        p = program.attrs["p"]
        kept = draw(np.random.default_rng(seed).random((2, *x.shape))) >= p
        return [f32(y) * kept[at] * scale(p) for y, at in ((x, 0), (grad, of_gradient), (x, 1))]

    return [failure.cause for failure in failures(Altered(kernel), CASES)]


@pytest.mark.parametrize("seed", range(3))
def test_independent_masks_pass(seed):
    assert not causes(seed=seed)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"scale": lambda p: 1}, "inaccurate"),
        ({"of_gradient": 1}, "another-mask"),
        ({"draw": lambda u: u * 0.85}, "wrong-rate"),
        ({"draw": lambda u: np.where(np.arange(259) == 258, 0, u)}, "uneven-mask"),
        ({"draw": lambda u: np.stack([u[0], u[0]])}, "repeating-mask"),
        ({"draw": lambda u: np.resize(u.ravel()[:8191], u.shape)}, "repeating-mask"),
        ({"draw": lambda u: u.ravel()[: u.size // 2].repeat(2).reshape(u.shape)}, "repeating-mask"),
    ],
)
def test_a_fault_is_named(fault, cause):
    assert causes(**fault) == [cause]


@pytest.mark.parametrize(("trials", "rate"), [(40, 0.5), (262, 0.1), (70_000, 0.02)])
def test_the_chance_of_a_false_alarm_is_as_stated(trials, rate):
    counts = np.arange(trials + 1)
    assert stats.binom.pmf(counts, trials, rate)[is_unlikely(counts, trials, rate)].sum() < 1.5e-9
