"""The graph of a JAX function admits what JAX computes, and refuses what is a little off."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from conform import TensorType, assert_conforms, check_kernel
from conform._frontends.jax.tracing import trace
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.check import TraceError
from conform.judge import judge_graph

DEFAULT = load_profile("default", load_plugins())
RNG = np.random.default_rng(0)
X, Y = RNG.standard_normal((2, 6, 8), np.float32)
ROWS = np.array([4, 0, 4, -1], np.int32)


def elementwise(x, y):
    steps = jnp.round(x * 4), lax.round(jnp.round(x * 8) / 2), jnp.clip(x, -0.5, 0.5), x**-2
    integers = (x * 9).astype(jnp.int32)
    bits = lax.shift_right_logical(integers, 20), lax.div(integers, 4), integers % 3
    return *steps, *bits, jax.nn.gelu(x) * jax.nn.silu(y), jax.nn.softplus(x), jnp.arctan2(x, y)


def moves(x, y):
    padded = lax.pad(x, 0.5, [(1, -1, 1), (0, 2, 0)])
    parts = jnp.split(jnp.stack([x, y])[:, ::-2, 1:], [3], -1)
    return padded, *parts, jnp.tile(jnp.tril(x).T, (2, 1)), jnp.roll(x, 3, 1)


def indices(x, y, rows=ROWS):
    window = lax.dynamic_slice(x, (jnp.argmax(y[0]), 2), (3, 4))
    along = jnp.take_along_axis(x, jnp.argsort(y)[:, :3], 1)
    written = x.at[rows].add(y[:4]), x.at[np.array([1, 9]), 2].set(3.0), x.at[rows].max(y[:4])
    updated = lax.dynamic_update_slice(x, y[:2, :3], (5, 1))
    return x[rows], jnp.take(x, rows + 2, 0), window, along, *written, updated


def reductions(x, y):
    scans = lax.cumsum(x, 1, reverse=True), lax.cummin(x, 0), lax.cumlogsumexp(x, 1)
    pooled = lax.reduce_window(x, -jnp.inf, lax.max, (2, 3), (2, 2), "SAME")
    return *scans, pooled, jax.nn.logsumexp(x, 1), jnp.var(y, 0), *lax.top_k(x, 2)


def products(x, y):
    image, filters = x.reshape(1, 6, 4, 2), y.reshape(3, 2, 2, 4)
    layout = ("NHWC", "HWIO", "NHWC")
    conv = lax.conv_general_dilated(image, filters, (2, 1), [(1, 0), (0, 2)], (1, 2), None, layout)
    solved = jax.scipy.linalg.solve_triangular(x[:, :6] / 4 + 2 * jnp.eye(6), y, trans=1)
    attended = jax.nn.dot_product_attention(*[x.reshape(6, 2, 4)] * 3, is_causal=True)
    return (
        jnp.einsum("iab,jab->bji", x.reshape(6, 2, 4), y.reshape(6, 2, 4)),
        conv,
        solved,
        attended,
    )


def control(x, y):
    last, steps = lax.scan(lambda h, row: (h * 0.9 + row, h), y[0], x, reverse=True)
    looped = lax.fori_loop(0, 3, lambda at, total: total + x[at], y[1])
    chosen = lax.cond(x[0, 0] > 0, jnp.sin, jnp.cos, y)
    return (
        last,
        steps,
        looped,
        chosen,
        lax.associative_scan(jnp.add, x),
        jax.checkpoint(jnp.tanh)(x),
    )


@pytest.mark.parametrize("function", [elementwise, moves, indices, reductions, products, control])
def test_each_family_of_primitives(function):
    graph = trace(function, [TensorType.like(X)] * 2)
    outputs = [np.asarray(x) for x in jax.jit(function)(X, Y)]
    verdict = judge_graph(graph, [X, Y], outputs, DEFAULT)
    assert not verdict.mismatches, verdict.diagnosis
    off = [x * np.float32(1.001) if x.dtype == np.float32 else x + 1 for x in outputs]
    assert all(mask.any() for mask in judge_graph(graph, [X, Y], off, DEFAULT).wrong)


def test_a_jax_reference_with_gradients():
    def reference(x, w):
        return x * lax.rsqrt(jnp.mean(x * x, -1, keepdims=True) + 1e-6) * w

    def detached(x, w):
        return x * lax.stop_gradient(lax.rsqrt(jnp.mean(x * x, -1, keepdims=True) + 1e-6)) * w

    examples = jnp.array(X), jnp.array(Y[0])
    assert_conforms(jax.jit(reference), reference, *examples, gradients=True)
    assert "in output 1" in str(check_kernel(detached, reference, *examples, gradients=True))


def test_a_primitive_with_no_rule_is_named_with_its_line():
    def reference(x):
        return jax.scipy.special.gammaln(x)

    line = reference.__code__.co_firstlineno + 1
    with pytest.raises(TraceError, match=f"line {line} .* no rule for JAX's lgamma"):
        assert_conforms(reference, reference, jnp.array(X))
