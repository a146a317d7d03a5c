"""The derivative of each primitive, against the automatic differentiation of torch."""

import numpy as np
import pytest

from conform import Program
from conform._formulas.derivatives import _DERIVATIVES, differentiate
from conform.formats import is_float
from conform.graph import Graph, TraceError
from conform.inputs import hard_inputs
from conform.judge import judge_graph
from plugins.stacks.every_primitive import FLOAT_GRAPHS
from plugins.stacks.stacks import DEFAULT, opened

NO_DERIVATIVE = ("prod", "cumprod", "cummax")


def steps(dtype):
    """A graph for each float result, with the name of its last primitive."""
    for build in FLOAT_GRAPHS:
        whole = build(dtype).program().graph
        for at in whole.outputs:
            node = whole.nodes[at]
            if is_float(node.type.dtype) and node.attrs.get("mode") != "max":
                yield node.primitive, Graph(whole.nodes, (at,)).pruned()


def backward_of(graph):
    def backward(*inputs):
        values = list(inputs[:-1])
        for node in graph.nodes[len(values) :]:
            operands = (values[at] for at in node.operands)
            values.append(inputs[0].tape.emit(node.primitive, *operands, **node.attrs))
        floats = [x for x in inputs[:-1] if is_float(x.dtype)]
        return differentiate(values[graph.outputs[0]], inputs[-1], floats)

    return Graph.trace(backward, [*graph.input_types, *graph.output_types])


def by_torch(graph, varying, arrays):
    from conform_stacks.torch_tensors import to_array, to_tensor, torch_dtype
    from conform_torch.ops import gradients

    forward = opened("torch-cpu").function(Program.of_graph(graph))
    tensors = [to_tensor(x, torch_dtype(x.dtype), "cpu") for x in arrays]
    leaves = [x.clone().requires_grad_(x.is_floating_point()) for x in tensors[:-1]]
    if not forward(*leaves).requires_grad:
        return [np.zeros_like(arrays[at]) for at in varying]
    return [to_array(x) for x in gradients(forward, varying, *tensors)]


@pytest.mark.parametrize("dtype", ["float32", "float16"])
def test_torch_agrees_and_a_wrong_gradient_does_not(dtype):
    tried = set()
    for primitive, graph in steps(dtype):
        if primitive in NO_DERIVATIVE or (primitive, dtype) == ("conv", "float16"):
            continue
        backward = backward_of(graph)
        inputs = hard_inputs("normal", backward.input_types, np.random.default_rng(2))
        varying = [at for at, x in enumerate(graph.input_types) if is_float(x.dtype)]
        got = by_torch(graph, varying, inputs)
        verdict = judge_graph(backward, inputs, got, DEFAULT)
        assert verdict.checked, primitive
        assert not verdict.mismatches, (primitive, verdict.diagnosis)
        wrong = [x * 1.05 + 0.01 for x in got]
        assert judge_graph(backward, inputs, wrong, DEFAULT).mismatches, primitive
        tried |= {node.primitive for node in graph.nodes}
    assert tried | {"conv"} >= set(_DERIVATIVES)


def test_a_step_with_no_derivative_is_named():
    (graph,) = (graph for primitive, graph in steps("float32") if primitive == "cumprod")
    with pytest.raises(TraceError, match="no derivative of cumprod"):
        backward_of(graph)
