"""A large graph is bounded in blocks, with the same result as whole."""

import math

import numpy as np
import pytest

from bounds.test_numpy_references import DEFAULT, REFERENCES, TYPES, softmax
from conform import TensorType
from conform._bounds.blocks import blocks
from conform.graph import Graph
from conform.inputs import hard_inputs
from conform.judge import bounds_of

TABLE = np.linspace(1, 2, 48, dtype=np.float32).reshape(2, 6, 4)


def trace(reference, *shapes):
    types = [x if isinstance(x, TensorType) else TensorType.of("f32", x) for x in shapes]
    return Graph.trace(reference, types)


def compare(graph, max_elements):
    """Check that the blocks hold each element once, with the whole graph's bounds."""
    inputs = hard_inputs("special", graph.input_types, np.random.default_rng(0))
    whole, found = bounds_of(graph, inputs, DEFAULT), blocks(graph, max_elements)
    seen = [np.zeros(x.shape, int) for x in graph.output_types]
    for index, block in enumerate(found):
        assert Graph.from_text(block.graph.to_text()).output_types == block.graph.output_types
        assert tuple(map(TensorType.like, block.inputs(inputs))) == block.graph.input_types
        ours = bounds_of(block.graph, block.inputs(inputs), DEFAULT)
        for end in ("low", "high"):
            theirs = block.outputs([getattr(x, end) for x in whole])
            for x, y in zip(ours, theirs, strict=True):
                np.testing.assert_allclose(getattr(x, end), y, 1e-4, 1e-5)
        for view in block.outputs(seen):
            view += 1
        for output, window in zip(block.covered, block.output_windows, strict=True):
            assert found.find(output, [run[-1] for run in window]) == index
    assert all((x == 1).all() for x in seen)
    return len(found)


@pytest.mark.parametrize(
    ("reference", "count"),
    [
        (lambda x, w: softmax(x * w), 12),
        (lambda x, w: (x.reshape(12, 4).sum(-1), np.flip(x, 2) * TABLE), 12),
        (lambda x, w: x.reshape(4, 3, 4).mT @ x.reshape(4, 3, 4), 4),
        (lambda x, w: x - x.mean(1, keepdims=True), 8),
        (lambda x, w: x * x[:1], 12),
        (lambda x, w: (x.sum(0), x.sum((1, 2)), w.sum()), 15),
        (lambda x, w: x.cumsum().reshape(x.shape), 1),
    ],
)
def test_only_independent_results_are_cut_apart(reference, count):
    assert compare(trace(reference, (2, 6, 4), (4,)), 4) == count


@pytest.mark.parametrize("name", REFERENCES)
def test_blocks_change_no_bound(name):
    compare(Graph.trace(REFERENCES[name], TYPES), 100)


def attention_and_gradients(q, k, v, gradient, log_sum):
    k, v = (np.repeat(x, 2, 1) for x in (k, v))
    weights = np.tril(np.exp(q @ k.mT - log_sum[..., None]))
    for_scores = weights * (gradient @ v.mT)
    for_k = (for_scores.mT @ q).reshape(len(q), -1, 2, *q.shape[2:]).sum(2)
    return weights @ v, for_scores @ k, for_k


def batch_norm(x, scale):
    mean, variance = x.mean((0, 2)), x.var((0, 2))
    return (x - mean[:, None]) * (scale / np.sqrt(variance + 1))[:, None], mean, variance


def grouped_conv(x, w):
    return x.apply("conv", w, stride=(1,), dilation=(1,), before=(1,), after=(1,), groups=2)


def embedding_and_gradient(table, tokens, gradient):
    total = np.zeros_like(table)
    np.add.at(total, tokens, gradient)
    return table[tokens], total


def shapes_of(n):
    queries, keys = (2, 4, n, 3), (2, 2, n, 3)
    return {
        np.matmul: [(n, 5), (5, n + 2)],
        attention_and_gradients: [queries, keys, keys, queries, queries[:3]],
        batch_norm: [(3, n, 2), (n,)],
        grouped_conv: [(n, 4, 5), (2 * n, 2, 3)],
        embedding_and_gradient: [(9, n), TensorType.of("i64", (4,)), (4, n)],
    }


@pytest.mark.parametrize("reference", shapes_of(3))
def test_the_steps_of_training_are_cut(reference):
    assert compare(trace(reference, *shapes_of(3)[reference]), 12) > 1
    n = 100_003
    found = blocks(trace(reference, *shapes_of(n)[reference]), 1)
    for block in (found[0], found[len(found) // 2], found[-1]):
        assert max(node.type.size for node in block.graph.nodes) <= 6 * n


def test_the_blocks_of_a_large_product_are_nearly_square():
    found = blocks(trace(np.matmul, (4096, 2048), (2048, 128256)), 1 << 22)
    rows, columns = found[0].graph.output_types[0].shape
    assert 1 << 21 < rows * columns <= 1 << 22 and math.isclose(rows, columns, rel_tol=0.5)
    assert len(blocks(trace(np.matmul, (4096, 2048), (2048, 4096)), 1 << 16, repeat=False)) == 1
