"""A few graphs that together hold every primitive. Each output is few steps long."""

import numpy as np

from conform import Program
from conform.graph import Graph, Node
from conform.graph.primitives import BITWISE, COMPARISONS, FUNCTIONS, REDUCTIONS, ROUNDINGS, SCANS
from conform.inputs import hard_inputs


class Steps:
    """Builds a graph. `out` adds a node and makes it an output."""

    def __init__(self, *inputs):
        self.nodes, self.outputs = [], []
        self.inputs = [self.add("input", dtype=dtype, shape=shape) for dtype, shape in inputs]

    def add(self, primitive, *operands, **attrs):
        self.nodes.append(Node.of(self.nodes, primitive, operands, **attrs))
        return len(self.nodes) - 1

    def out(self, primitive, *operands, **attrs):
        self.outputs.append(self.add(primitive, *operands, **attrs))
        return self.outputs[-1]

    def program(self):
        return Program.of_graph(Graph(tuple(self.nodes), tuple(self.outputs)))


def functions(dtype):
    g = Steps((dtype, (3, 8)), (dtype, (8,)))
    x, y = g.inputs
    above_one = g.add("add", g.add("abs", x), g.add("scalar", dtype=dtype, value=1.1))
    for name in FUNCTIONS:
        g.out(name, above_one if name == "acosh" else x)
    for name in ("pow", "atan2"):
        g.out(name, x, y)
    return g


def arithmetic(dtype):
    g = Steps((dtype, (3, 8)), (dtype, (8,)))
    x, y = g.inputs
    for name in ("negative", "abs", "isnan"):
        g.out(name, x)
    for name in ROUNDINGS:
        g.out(name, g.add("multiply", x, g.add("scalar", dtype=dtype, value=0.5)))
    for name in ("add", "subtract", "multiply", "divide", "fmod", "copysign", *COMPARISONS):
        g.out(name, x, y)
    g.out("maximum", x, y)
    g.out("minimum", y, x)
    g.out("select", g.add("less", x, y), g.add("scalar", dtype=dtype, value=-np.inf), y)
    g.out("cast", x, dtype="float16" if dtype == "float32" else "float32")
    g.out("cast", g.add("less", x, y), dtype=dtype)
    g.out("cast", y, dtype="int32")
    g.out("bitcast", y, dtype="int32" if dtype == "float32" else "int16")
    return g


def integers(dtype):
    g = Steps((dtype, (3, 8)), (dtype, (8,)))
    x, y = g.inputs
    # With a signed dtype, some are negative; with an unsigned one, some have the top bit set.
    middle = 3 if dtype.startswith("int") else -(np.iinfo(dtype).max // 2 - 3)
    shift = g.add("scalar", dtype=dtype, value=abs(middle))
    x = g.out("subtract" if middle > 0 else "add", x, shift)
    count = g.add("and", y, g.add("scalar", dtype=dtype, value=3))
    divisor = g.add("add", count, g.add("scalar", dtype=dtype, value=1))
    for name in ("floor_divide", "fmod", "maximum", "minimum", *BITWISE, *COMPARISONS):
        g.out(name, x, divisor)
    for name in ("multiply", "left_shift"):
        g.out(name, y, count)
    g.out("right_shift", x, count)
    g.out("abs", x)
    g.out("cast", x, dtype="float32")
    g.out("cast", x, dtype="int64")
    g.out("max", x, axes=(1,))
    g.out("argmin", x, axis=1)
    g.out("sum", y, axes=(0,))
    g.out("cumsum", y, axis=0)
    for name in BITWISE:
        g.out(name, g.add("less", x, divisor), g.add("less", count, y))
    return g


def reductions(dtype):
    g = Steps((dtype, (2, 3, 5)))
    (x,) = g.inputs
    for name in REDUCTIONS:
        g.out(name, x, axes=(0, 2) if name in ("mean", "prod", "min") else (1,))
    g.out("sum", x, axes=())
    g.out("sum", x, axes=(0, 1, 2))
    for name in (*SCANS, "argmax", "argmin"):
        g.out(name, x, axis=1)
    g.out("sort", x, axis=1, descending=False)
    g.out("sort", x, axis=2, descending=True)
    g.out("argsort", x, axis=1, descending=False, stable=False)
    g.out("argsort", x, axis=2, descending=True, stable=True)
    return g


def products(dtype):
    g = Steps((dtype, (2, 4, 6)), (dtype, (6, 2, 3)))
    x, w = g.inputs
    g.out("matmul", x, g.add("reshape", w, shape=(6, 6)))
    g.out("matmul", g.add("reshape", x, shape=(2, 1, 12, 2)), w)
    g.out("conv", x, w, stride=(2,), dilation=(2,), before=(1,), after=(2,), groups=2)
    for shapes in [((1, 2, 4, 6), (3, 2, 2, 3)), ((1, 2, 2, 3, 4), (3, 2, 1, 2, 3))]:
        ones = (1,) * (len(shapes[0]) - 2)
        operands = [g.add("reshape", at, shape=s) for at, s in zip((x, w), shapes, strict=True)]
        g.out("conv", *operands, stride=ones, dilation=ones, before=ones, after=ones, groups=1)
    return g


def movement(dtype):
    g = Steps((dtype, (8, 3, 2)), ("int32", (2, 2)), (dtype, (4, 3, 2)))
    x, indices, rows = g.inputs
    g.out("reshape", g.add("transpose", x, axes=(2, 0, 1)), shape=(4, 12))
    g.out("slice", x, axis=0, start=1, stop=8, step=2)
    column = g.add("slice", x, axis=1, start=2, stop=3, step=1)
    g.out("broadcast", column, shape=(2, 8, 4, 2))
    g.out("flip", x, axis=1)
    g.out("pad", x, g.add("scalar", dtype=dtype, value=2.5), before=(0, 2, 1), after=(1, 0, 3))
    table = g.add("constant", value=np.linspace(-2, 2, 16).reshape(8, 1, 2).astype(dtype))
    g.out("concatenate", column, x, table, axis=1)
    g.out("take", g.add("transpose", x, axes=(1, 0, 2)), indices, axis=1)
    g.out("scatter", x, g.add("flip", g.out("iota", size=4), axis=0), rows, mode="set")
    for mode in ("add", "max"):
        g.out("scatter", x, g.add("constant", value=np.array([5, 0, 5, 7])), rows, mode=mode)
    return g


FLOAT_GRAPHS = (functions, arithmetic, reductions, products, movement)


def input_sets(program):
    for name in ("normal", "integers", "special"):
        yield hard_inputs(name, program.inputs, np.random.default_rng(1))
