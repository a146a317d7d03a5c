"""A plugin: ops of its own, and a backend that runs any graph and has one fault."""

import numpy as np

from conform import Backend, Op, hookimpl


def blockwise(x, scales, bias, *, block: int = 4, negate: bool = False):
    y = x * np.repeat(scales, block, axis=-1)[..., : x.shape[-1]] + bias
    return -y if negate else y


def lookup(table, rows):
    return table[rows]


def draw_rows(program, rng, inputs):
    table, rows = inputs
    return [table, rng.integers(0, len(table), rows.shape, rows.dtype)]


STEPS = {
    "scalar": lambda *, dtype, value: np.array(value, dtype),
    "constant": lambda *, value: value,
    "cast": lambda x, *, dtype: x.astype(dtype),
    "reshape": lambda x, *, shape: x.reshape(shape),
    "sum": lambda x, *, axes: x.sum(axes),
    "tanh": lambda x: np.where(np.abs(x) > 2, np.inf, np.tanh(x)),  # the fault
}


class Traced(Backend):
    """A graph's tanh is wrong above 2. A whole op's last element is wrong, once it has three."""

    name = "traced"

    def compile(self, program):
        def whole(*inputs):
            y = {"test_blockwise": blockwise, "test_lookup": lookup}[program.op]
            y = np.array(y(*inputs, **program.attrs), order="C")
            y.reshape(-1)[2:][-1:] = np.inf
            return y

        def graph(*inputs):
            values = list(inputs)
            for node in program.graph.nodes[len(inputs) :]:
                step = STEPS.get(node.primitive) or getattr(np, node.primitive)
                values.append(np.asarray(step(*(values[x] for x in node.operands), **node.attrs)))
            return [values[at] for at in program.graph.outputs]

        return graph if program.op == "graph" else whole


OPS = [
    Op("test_blockwise", "x: ... N, scales: ... N/block, bias: ~... N -> ... N", blockwise),
    Op(
        "test_lookup",
        "table: V D, rows: N -> N D",
        lookup,
        dtypes=["f32, i32 -> f32"],
        prepare=draw_rows,
    ),
]


def chain():
    from conform import Case, Program, TensorType
    from conform.graph import Graph

    def function(x, w, unused):
        return np.tanh((x @ w) * 3 + np.arange(70, dtype="f4")) * 2 + 1, x.sum(-1)

    shapes = [(9, 20), (20, 70), (5,)]
    program = Program.of_graph(Graph.trace(function, [TensorType.of("f32", x) for x in shapes]))
    yield Case("chain", program, lambda rng: [rng.standard_normal(x, "f4") for x in shapes])


@hookimpl
def conform_ops():
    return OPS


@hookimpl
def conform_backends():
    return [Traced]


@hookimpl
def conform_probes():
    return [chain]
