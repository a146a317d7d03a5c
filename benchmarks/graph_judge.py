"""The time and memory to judge a traced graph, beside its reference's own in NumPy float64."""

import time
import tracemalloc

import numpy as np

from conform import TensorType, assert_conforms
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.graph import Graph
from conform.inputs import hard_inputs
from conform.judge import bounds_of, judge_outputs

ROWS, HEADS = (256, 4096), (8, 512, 64)


def softmax(x):
    weights = np.exp(x - x.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True)


def layer_norm(x, w, b):
    centred = x - x.mean(-1, keepdims=True)
    return centred / np.sqrt((centred * centred).mean(-1, keepdims=True) + 1e-5) * w + b


def chain(x):
    for _ in range(8):
        x = np.tanh(x) * 0.9 + 0.1
    return x


REFERENCES = {
    "rms_norm": (
        lambda x, w: x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-6) * w,
        ROWS,
        ROWS[1:],
    ),
    "layer_norm": (layer_norm, ROWS, ROWS[1:], ROWS[1:]),
    "softmax": (softmax, ROWS),
    "swiglu": (lambda a, b: a / (1 + np.exp(-a)) * b, ROWS, ROWS),
    "linear": (lambda x, w, b: x @ w.T + b, (1024, 1024), (1024, 1024), (1024,)),
    "attention": (lambda q, k, v: softmax(q @ k.mT * 0.125) @ v, HEADS, HEADS, HEADS),
    "24 steps": (chain, ROWS),
}


def cpu_seconds(work):
    times = []
    for _ in range(3):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def measure(reference, *shapes):
    profile, types = (
        load_profile("default", load_plugins()),
        [TensorType.of("f32", x) for x in shapes],
    )
    graph, inputs = (
        Graph.trace(reference, types),
        hard_inputs("normal", types, np.random.default_rng(0)),
    )
    doubles, got = [x.astype(np.float64) for x in inputs], reference(*inputs)

    def judge():
        assert not judge_outputs(bounds_of(graph, inputs, profile), [got], profile).mismatches

    own = cpu_seconds(lambda: reference(*doubles))
    ratio = cpu_seconds(judge) / own
    tracemalloc.start()
    judge()
    tensors = tracemalloc.get_traced_memory()[1] / (8 * max(node.type.size for node in graph.nodes))
    tracemalloc.stop()
    began = time.process_time()
    assert_conforms(reference, reference, *inputs)
    whole = time.process_time() - began
    return f"{ratio:.1f} | {tensors:.1f} | {whole / own:.0f} ({whole:.1f} s of CPU)"


if __name__ == "__main__":
    print(
        "| reference | judging, over it | peak, in its largest tensors | assert_conforms, over it |"
    )
    for name, arguments in REFERENCES.items():
        print(f"| {name} | {measure(*arguments)} |", flush=True)
