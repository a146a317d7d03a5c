"""Every legal way to evaluate a random graph lies within its bounds, and little else does."""

import ml_dtypes
import numpy as np
import pytest

from conform import TensorType
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.bounds import rounded
from conform.formats import codes_of, format_of, is_float
from conform.graph import Graph
from conform.inputs import INPUT_SETS, hard_inputs
from conform.judge import bounds_of, wrong_elements
from conform.oracle import decode, encode, ulp

DEFAULT = load_profile("default", load_plugins())
F32, SIDE = format_of("f32"), 6
DTYPES = [np.float32, np.float32, np.float16, ml_dtypes.bfloat16]
# Each takes two square matrices, and gives something that broadcasts to one.
STEPS = [
    *(np.add, np.subtract, np.multiply, np.divide, np.maximum, np.minimum, np.matmul),
    *(np.add, np.multiply, np.copysign, np.arctan2, np.fmod),
    *(lambda a, b, f=f: f(a) for f in (np.exp, np.tanh, np.sin, np.cos, np.tan, np.cosh, np.log1p)),
    *(lambda a, b, f=f: f(a) for f in (np.floor, np.rint, np.abs, np.negative, np.square)),
    *(lambda a, b, f=f: f(a, -1, keepdims=True) for f in (np.sum, np.mean, np.max, np.prod)),
    lambda a, b: np.sqrt(abs(a)),
    lambda a, b: np.log(a),
    lambda a, b: abs(a) ** b,
    lambda a, b: a * 0.1 + 3,
    lambda a, b: np.where(a < b, a, -b),
    lambda a, b: np.where(a == b, 1, a),
    lambda a, b: np.cumsum(a, 0),
    lambda a, b: np.sort(a, 1),
    lambda a, b: a.argmax(0).astype(a.dtype),
    lambda a, b: np.concatenate([a[:2], b.T[2:]]),
    lambda a, b: a.astype(np.int8).astype(a.dtype),
]
EXACT = {
    **{
        name: getattr(np, name)
        for name in ("maximum", "minimum", "copysign", "fmod", "floor", "rint")
    },
    **{
        name: getattr(np, name)
        for name in ("abs", "negative", "less", "equal", "transpose", "argmax")
    },
    "select": np.where,
    "max": lambda x, axes: x.max(axes),
    "sort": lambda x, axis, descending: np.sort(x, axis),
    "reshape": lambda x, shape: x.reshape(shape),
    "broadcast": np.broadcast_to,
    "slice": lambda x, axis, start, stop, step: x.take(range(start, stop, step), axis),
    "concatenate": lambda *parts, axis: np.concatenate(parts, axis),
}


def random_graph(rng, types):
    def function(*inputs):
        values = list(inputs)
        for _ in range(rng.integers(2, 8)):
            dtype = DTYPES[rng.integers(4)] if rng.random() < 0.3 else values[-1].dtype
            a, b = values[-1].astype(dtype), values[rng.integers(len(values))].astype(dtype)
            result = STEPS[rng.integers(len(STEPS))](*((a, b) if rng.random() < 0.8 else (b, a)))
            values.append(np.broadcast_to(result.astype(dtype), (SIDE, SIDE)))
        return values[-1]

    return Graph.trace(function, types)


class LegalKernel:
    """Evaluates a graph in random orders and precisions, with each function at its limit."""

    def __init__(self, rng):
        self.rng = rng

    def __call__(self, graph, inputs):
        values = [decode(x) for x in inputs]
        for node in graph.nodes[len(inputs) :]:
            values.append(self.step(node, [values[at] for at in node.operands]))
        return encode(values[graph.outputs[0]], graph.output_types[0].dtype)

    def store(self, x, fmt, flushes=True):
        """Round to the format or to float32, or not at all. Subnormals may be flushed."""
        x, choice = np.asarray(x, np.float64), self.rng.integers(4)
        if choice == 3:
            return x
        fmt = fmt if choice else F32
        x = rounded(x, fmt)
        x = np.where(np.abs(x) > fmt.max_value, x * np.inf, x)
        return x * (np.abs(x) >= fmt.min_normal) if flushes and self.rng.random() < 0.3 else x

    def total(self, terms, combine=np.add):
        """Of the first axis, as a random tree."""
        terms = list(terms)
        while len(terms) > 1:
            a, b = (terms.pop(self.rng.integers(len(terms))) for _ in range(2))
            terms.append(self.store(combine(a, b), F32))
        return terms[0]

    def step(self, node, operands):
        name, attrs, dtype = node.primitive, node.attrs, node.type.dtype
        if name in EXACT:
            return np.asarray(EXACT[name](*operands, **attrs), np.float64)
        if not is_float(dtype):
            return np.trunc(operands[0])
        fmt = format_of(dtype)
        if name in ("cast", "scalar"):
            return self.store(operands[0] if operands else attrs["value"], fmt, flushes=False)
        return self.store(self.arithmetic(name, operands, attrs, dtype), fmt)

    def arithmetic(self, name, operands, attrs, dtype):
        x = operands[0]
        if name in ("add", "subtract", "multiply"):
            return getattr(np, name)(*operands)
        if name == "divide":
            return x * self.store(1 / operands[1], F32)
        if name == "matmul":
            return self.total(self.store(x.T[:, :, None] * operands[1][:, None], F32))
        if name == "cumsum":
            return np.stack([self.total(x[: at + 1]) for at in range(SIDE)])
        if name in ("sum", "mean", "prod"):
            total = self.total(x.T, np.multiply if name == "prod" else np.add)
            return total / SIDE if name == "mean" else total
        exact = getattr(np, name)(*operands)
        spare = DEFAULT.error_limit(name, dtype).ulps - 0.51
        error = self.rng.choice([-spare, spare], exact.shape) * ulp(exact, dtype)
        return np.where(np.abs(exact) >= format_of(dtype).min_normal, exact + error, exact)


@pytest.mark.parametrize("seed", range(8))
@np.errstate(all="ignore")
def test_every_legal_evaluation_lies_within_the_bounds(seed, graphs=40):
    rng, informative = np.random.default_rng(seed), []
    for _ in range(graphs):
        types = [TensorType.of(np.dtype(DTYPES[rng.integers(4)]), (SIDE, SIDE))] * 2
        graph = random_graph(rng, types)
        for name in rng.choice(INPUT_SETS, 3, replace=False):
            inputs = hard_inputs(name, types, rng)
            (bounds,) = bounds_of(graph, inputs, DEFAULT)
            informative.append(bounds.informative.mean())
            for _ in range(3):
                got = LegalKernel(rng)(graph, inputs)
                wrong = wrong_elements(bounds, got, DEFAULT)
                ends = bounds.low[wrong][:3], bounds.high[wrong][:3]
                assert not wrong.any(), f"{name}: {got[wrong][:3]} outside {ends}\n{graph}"
    assert np.mean(informative) > 0.5


@pytest.mark.parametrize("seed", range(4))
@np.errstate(all="ignore")
def test_a_result_just_outside_the_bounds_is_refused(seed):
    rng, types = np.random.default_rng(seed), [TensorType.of("f32", (SIDE, SIDE))] * 2
    for _ in range(40):
        graph = random_graph(rng, types)
        (bounds,) = bounds_of(graph, hard_inputs("normal", types, rng), DEFAULT)
        for end, outward in ((bounds.low, -1), (bounds.high, 1)):
            edge = encode(end, graph.output_types[0].dtype)
            judged = bounds.informative & np.isfinite(decode(edge)) & (decode(edge) != 0)
            step = np.nan_to_num(outward * np.sign(decode(edge))).astype(codes_of(edge).dtype)
            beyond = (codes_of(edge) + step).view(edge.dtype)
            assert not wrong_elements(bounds, edge, DEFAULT)[judged].any()
            assert wrong_elements(bounds, beyond, DEFAULT)[judged].all()


@pytest.mark.parametrize("dtype", DTYPES[2:])
@pytest.mark.parametrize(
    "steps",
    [
        lambda x, y: x * y + 0.1,
        lambda x, y: x / (1 + np.exp(-x)) * y,
        lambda x, y: np.tanh(x - y) / np.sqrt(y * y + 1),
    ],
)
def test_a_few_float32_steps_leave_one_or_two_codes_of_a_16_bit_output(steps, dtype):
    types = [TensorType.of("f32", (20_000,))] * 2
    graph = Graph.trace(lambda x, y: steps(x, y).astype(dtype), types)
    (bounds,) = bounds_of(graph, hard_inputs("normal", types, np.random.default_rng(0)), DEFAULT)
    low, high = (
        codes_of(encode(end, np.dtype(dtype))).astype(int) for end in (bounds.low, bounds.high)
    )
    codes = np.abs(high - low) + 1
    assert (codes <= 2).mean() > 0.999 and (codes == 1).mean() > 0.98


@pytest.mark.parametrize(
    ("reference", "first"),
    [(np.sort, [2e-39, -2e-39]), (np.min, 2e-39), (lambda x: np.maximum(x[1], x[0]), -2e-39)],
)
def test_subnormals_tie_where_a_comparison_may_flush_them(reference, first):
    x, got = np.array([2e-39, -2e-39], np.float32), np.array(first, np.float32)
    graph, strict = (
        Graph.trace(reference, [TensorType.like(x)]),
        load_profile("strict", load_plugins()),
    )
    assert not wrong_elements(*bounds_of(graph, [x], DEFAULT), got, DEFAULT).any()
    assert wrong_elements(*bounds_of(graph, [x], DEFAULT), got * 2, DEFAULT).all()
    assert wrong_elements(*bounds_of(graph, [x], strict), got, strict).all()


def test_a_remainder_by_what_may_be_zero_is_not_judged():
    x = np.array([1e-12, 0.7], np.float32)
    graph = Graph.trace(lambda x: np.fmod(x[0], x[1] * 0.1 * 10 - x[1]), [TensorType.like(x)])
    assert bounds_of(graph, [x], DEFAULT)[0].unjudged.all()
