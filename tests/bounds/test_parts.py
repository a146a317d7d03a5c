"""A large graph is bounded in parts, with the same result as whole."""

import numpy as np
import pytest

from bounds.test_numpy_references import DEFAULT, REFERENCES, TYPES, softmax
from conform import TensorType
from conform._bounds import parts
from conform.graph import Graph
from conform.inputs import hard_inputs
from conform.judge import bounds_of

TABLE = np.linspace(1, 2, 48, dtype=np.float32).reshape(2, 6, 4)


def compare(graph, monkeypatch, elements):
    """The number of parts."""
    inputs = hard_inputs("special", graph.input_types, np.random.default_rng(0))
    whole = bounds_of(graph, inputs, DEFAULT)
    monkeypatch.setattr(parts, "_PART_ELEMENTS", elements)
    for ours, theirs in zip(bounds_of(graph, inputs, DEFAULT), whole, strict=True):
        np.testing.assert_allclose((ours.low, ours.high), (theirs.low, theirs.high), 1e-4, 1e-5)
    return len(list(parts.parts(graph, inputs)))


@pytest.mark.parametrize(
    ("reference", "count"),
    [
        (lambda x, w: softmax(x * w), 12),
        (lambda x, w: (x.reshape(12, 4).sum(-1), np.flip(x, 2) * TABLE), 12),
        (lambda x, w: x.reshape(4, 3, 4).mT @ x.reshape(4, 3, 4), 4),
        (lambda x, w: x - x.mean(1, keepdims=True), 1),
        (lambda x, w: x * x[:1], 1),
        (lambda x, w: x.swapaxes(0, 1), 1),
    ],
)
def test_only_independent_rows_are_split(reference, count, monkeypatch):
    graph = Graph.trace(reference, [TensorType.of("f32", (2, 6, 4)), TensorType.of("f32", (4,))])
    assert compare(graph, monkeypatch, 4) == count


@pytest.mark.parametrize("name", REFERENCES)
def test_parts_change_no_bound(name, monkeypatch):
    compare(Graph.trace(REFERENCES[name], TYPES), monkeypatch, 8)
