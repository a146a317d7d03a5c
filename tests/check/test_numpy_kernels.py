"""References and kernels as people write them in NumPy, and what a trace must not lose."""

import dataclasses
import functools

import ml_dtypes
import numpy as np
import pytest
from numpy import zeros
from scipy.special import logsumexp, softmax

from conform import assert_conforms, check_kernel
from conform.check import Inconclusive, TraceError

BF16 = ml_dtypes.bfloat16
RNG = np.random.default_rng(0)
X, Y = RNG.standard_normal((2, 6, 8), np.float32)


def rope(x, working=np.float64, table=None):
    frequencies = working(10000) ** (-np.arange(0, 8, 2, dtype=working) / 8)
    angles = np.arange(900, 906, dtype=working)[:, None] * frequencies.astype(table or working)
    out = np.zeros(x.shape, working)
    out[:, 0::2] = x[:, 0::2] * np.cos(angles) - x[:, 1::2] * np.sin(angles)
    out[:, 1::2] = x[:, 0::2] * np.sin(angles) + x[:, 1::2] * np.cos(angles)
    return out.astype(x.dtype)


def test_a_table_made_with_arange_is_held_to_float32():
    assert_conforms(lambda x: rope(x, np.float32), rope, X)
    assert "kept in f16" in str(check_kernel(lambda x: rope(x, np.float32, np.float16), rope, X))


def through_views(x):
    out = zeros(x.shape, x.dtype)
    first = out[0]
    for at in np.arange(len(x)):
        row = out[at]
        row += x[at]
    out[1][:4] *= 2
    np.multiply(first, 3, out=out[2])
    return out


def running_total(x):
    total, totals = x[0, 0], []
    for number in x[1]:
        totals.append(total)
        total += number
    return np.array(totals)


def through_an_alias(x):
    y = x * 2
    alias = np.asarray(y).astype(y.dtype, copy=False)
    alias += 1
    np.clip(y, -1, 2, out=y)
    return y


@functools.cache
def cached_table():
    return np.arange(8, dtype=np.float32)


def python_needs_the_values(x):
    out = np.empty(x.shape, x.dtype)
    for at in np.arange(len(x)):
        out[at] = x[at] if at % 2 else -x[at]
    return out


@pytest.mark.parametrize(
    "function",
    [
        through_views,
        running_total,
        through_an_alias,
        python_needs_the_values,
        lambda x: logsumexp(x, axis=-1),
        lambda x: softmax(x, axis=-1),
        lambda x: np.divide(1, x, out=np.ones_like(x), where=x > 0),
    ],
)
def test_the_trace_does_what_numpy_does(function):
    assert_conforms(function, function, X, inputs="normal")
    assert not check_kernel(lambda x: function(x) * 1.02, function, X, inputs="examples")


def test_a_table_that_the_reference_caches_stays_a_plain_array():
    table = np.arange(8, dtype=np.float32)
    assert_conforms(lambda x: x * table, lambda x: x * cached_table(), X, inputs="examples")
    assert type(cached_table()) is np.ndarray and zeros is np.zeros


def test_a_write_into_a_plain_array_is_not_lost():
    def reference(x):
        out = np.eye(8, dtype=x.dtype)
        for row in out:
            row += x[0]
        return out

    with pytest.raises(TraceError, match="plain array"):
        assert_conforms(lambda x: np.eye(8, dtype=x.dtype), reference, X)


def test_arrays_in_containers_vary_and_are_judged():
    @dataclasses.dataclass
    class Pair:
        product: object
        total: object

    def reference(parts, more):
        return {"a": parts[0] * more["y"], "b": parts[0] + parts[1]}

    examples = [X, Y], {"y": Y}
    assert_conforms(lambda p, m: {"b": p[0] + p[1], "a": p[0] * m["y"]}, reference, *examples)
    assert_conforms(lambda p, m: Pair(p[0] * m["y"], p[0] + p[1]), reference, *examples)
    assert not check_kernel(lambda p, m: (p[0] * Y, p[0] + p[1]), reference, *examples)


def test_every_argument_that_the_reference_writes_is_judged():
    def step(x, y):
        x += y
        y *= 3

    def forgetful(x, y):
        x += y

    def with_result(x, y, sign=1):
        x += sign * y
        return y * 3

    assert_conforms(step, step, X, Y)
    assert not check_kernel(forgetful, step, X, Y)
    assert_conforms(with_result, with_result, X, Y, writes="x")
    assert not check_kernel(lambda x, y: with_result(x, y, -1), with_result, X, Y, writes="x")


def test_empty_scalar_and_integer_arrays():
    with pytest.raises(Inconclusive):
        assert_conforms(np.tanh, np.tanh, X[:0])
    assert_conforms(np.tanh, np.tanh, np.array(0.5, np.float32))
    assert not check_kernel(np.sin, np.tanh, np.array(0.5, np.float32))
    counts = np.arange(12, dtype=np.int32)
    assert_conforms(lambda n: n >> 1, lambda n: n // 2, counts)
    assert not check_kernel(lambda n: (n + 1) >> 1, lambda n: n // 2, counts)


def test_a_finite_stand_in_for_minus_infinity_fails():
    verdict = check_kernel(lambda x: x.max(-1, initial=-1e4), lambda x: x.max(-1), X[:2])
    assert not verdict.passed


def layer_norm(x, w, lost=0, store=lambda y: y.astype(BF16)):
    centred = x.astype(np.float32) - x.astype(np.float32).mean(-1, keepdims=True)
    variance = (centred * centred).sum(-1, keepdims=True) / (x.shape[-1] - lost)
    return store(centred / np.sqrt(variance + 1e-5) * w)


@pytest.mark.parametrize(
    "fault", [{"lost": 1}, {"store": lambda y: (y.view("u4") >> 16).astype("u2").view(BF16)}]
)
def test_another_small_fault_is_not_called_a_narrow_sum(fault):
    x, w = (RNG.standard_normal(shape).astype(BF16) for shape in ((16, 200), 200))
    verdict = check_kernel(functools.partial(layer_norm, **fault), layer_norm, x, w)
    assert not verdict.passed and "seem" not in str(verdict)
