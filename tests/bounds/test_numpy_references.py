"""What NumPy itself computes lies within the traced bounds, and a result 2% off does not."""

import ml_dtypes
import numpy as np
import pytest
from scipy import special

from conform import Program, TensorType
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.graph import Graph, TraceError
from conform.inputs import INPUT_SETS, hard_inputs
from conform.judge import bounds_of, judge_outputs

DEFAULT = load_profile("default", load_plugins())
BF16 = ml_dtypes.bfloat16
PLACES = np.array([3, 0, -1, 3])


def softmax(x):
    e = np.exp(x - x.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)


def written(x, y):
    out = np.zeros_like(x)
    out[:, ::2] = x[:, 1::2] * 2
    out[1] += y[0]
    out[PLACES[:2], 1] = y[:2, 0]
    out[x > 1] = 5
    np.add.at(out, PLACES, y[:4])
    return out


def accumulated(x, y):
    total = np.zeros((6, 6), np.float32)
    for start in range(0, 8, 4):
        total += x[:, start : start + 4] @ y[:, start : start + 4].T
    return total


def quantised(x, y):
    scale = np.maximum(np.abs(x).max(-1, keepdims=True), 1e-6) / 127
    return scale, np.clip(np.rint(x / scale), -127, 127).astype(np.int8)


REFERENCES = {
    "arithmetic": lambda x, y: (x + y) * (x - 0.1) / (y * y + 1) - x**3,
    "powers": lambda x, y: np.abs(x) ** 1.7 + (y * y + 1) ** -0.5 + 2.0 ** np.tanh(y),
    "functions": lambda x, y: (
        np.log1p(np.exp(-abs(x))) + np.sin(y * 3) * np.arctan(x) + np.cos(x / 3)
    ),
    "more functions": lambda x, y: (
        np.tan(x / 9) + np.cosh(np.tanh(y)) + np.arcsinh(x) + np.arctan2(x, y)
    ),
    "scipy": lambda x, y: special.erf(x) * special.expit(y),
    "select": lambda x, y: np.where((x > y) & ~(y <= -1), x, np.clip(y, -0.5, 0.7)) * np.sign(y),
    "remainders": lambda x, y: np.fmod(x, 1.5) + x % 2 + np.floor(y) + np.copysign(x, y),
    "casts": lambda x, y: (x.astype(BF16) * y.astype(BF16)).astype(np.float16),
    "fp8": lambda x, y: np.clip(x, -448, 448).astype(ml_dtypes.float8_e4m3fn).astype(np.float32),
    "bits": lambda x, y: ((x.view(np.uint32) >> 16) << 16).view(np.float32),
    "converters": lambda x, y: np.asarray(x, dtype=np.float64).sum(0) * np.arange(8, like=x),
    "filled": lambda x, y: x * np.full(8, 3, "f4", like=x) + np.ones(8, like=x) / 2,
    "type-codes": lambda x, y: (x.view("i4").astype("i8") >> 20).astype("f4"),
    "softmax": lambda x, y: softmax(x),
    "norms": lambda x, y: (x - x.mean(0)) / np.sqrt(x.var(0, ddof=1) + 1e-5) * np.linalg.norm(y),
    "scans": lambda x, y: np.cumsum(x, 1) + np.cumprod(y, 0) + np.maximum.accumulate(x, 1),
    "prod": lambda x, y: x.prod(0) + y.min(),
    "matmul": lambda x, y: x @ y.T + np.dot(x, y[0]) + y[:, :1],
    "einsum": lambda x, y: np.einsum("ik,jk,...k->ji", x, y, x[0]) + np.einsum("ii", x[:, :6]),
    "tensordot": lambda x, y: np.tensordot(
        x.reshape(2, 3, 8), y.reshape(3, 2, 8), ([2, 0], [2, 1])
    ),
    "sorting": lambda x, y: (np.sort(x * y, 0), np.argsort(x), (x + y).argmax(1), x.argmin()),
    "gather": lambda x, y: np.take_along_axis(y, np.argsort(-x, kind="stable")[:, :3], 1),
    "indexing": lambda x, y: (
        x[::-2, None, 1:7:2][..., 0, :] + x[PLACES[:3, None], [1, 0, 2]] + y[2, 3]
    ),
    "movement": lambda x, y: np.concatenate([np.roll(x, 3, 1), np.tile(y[:2, :4], (1, 2))]).T,
    "padding": lambda x, y: (
        np.pad(x, 1, constant_values=2) + np.pad(y, ((2, 0), (1, 1)), "reflect")
    ),
    "stacking": lambda x, y: np.stack(np.split(np.tril(x, 1) + np.triu(y), 2, -1), -1).repeat(2, 0),
    "pooling": lambda x, y: np.lib.stride_tricks.sliding_window_view(x, (2, 3)).mean((-2, -1)),
    "written": written,
    "accumulated": accumulated,
    "quantised": quantised,
}
TYPES = [TensorType.of("f32", (6, 8))] * 2


def as_tuple(result):
    return tuple(map(np.asarray, result if isinstance(result, tuple) else (result,)))


@pytest.mark.parametrize("name", REFERENCES)
def test_numpy_passes_and_a_result_that_is_off_fails(name):
    reference = REFERENCES[name]
    graph, caught = Program.of_graph(Graph.trace(reference, TYPES)).graph, False
    for values in INPUT_SETS:
        inputs = hard_inputs(values, TYPES, np.random.default_rng(0))
        with np.errstate(all="ignore"):
            outputs = as_tuple(reference(*inputs))
            off = ((outputs[0] * 1.02).astype(outputs[0].dtype), *outputs[1:])
        assert tuple(map(TensorType.like, outputs)) == graph.output_types
        bounds = bounds_of(graph, inputs, DEFAULT)
        verdict = judge_outputs(bounds, outputs, DEFAULT)
        assert not verdict.mismatches, (values, verdict.diagnosis)
        caught |= judge_outputs(bounds, off, DEFAULT).mismatches > 0
    assert caught


def reads_a_stale_view(x, y):
    row = x.reshape(-1)
    x[0] = y[0]
    return row


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        (lambda x, y: np.fft.fft(x), "no rule for NumPy's fft"),
        (lambda x, y: x if x.sum() > 0 else y, "cannot branch"),
        (lambda x, y: x[x > 0], "depends on an input's values"),
        (lambda x, y: np.zeros((6, 8)).__setitem__(0, x[0]), "plain array"),
        (reads_a_stale_view, "after a write to a view"),
    ],
)
def test_what_cannot_be_traced_is_named(reference, message):
    with pytest.raises(TraceError, match=rf"line \d+ .*{message}"):
        Graph.trace(reference, TYPES)
    assert np.asarray.__module__ == "numpy"


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"schema":2,"nodes":[],"outputs":[]}',
        '{"schema":1,"nodes":[["exp",[0]]],"outputs":[0]}',
        '{"schema":1,"nodes":[["iota",[],{"size":3}],["exp",[0]]],"outputs":[1]}',
        '{"schema":1,"nodes":[["iota",[],{"size":3}]],"outputs":[1]}',
    ],
)
def test_a_stored_graph_is_checked(text):
    with pytest.raises(ValueError, match="not a graph"):
        Graph.from_text(text)
