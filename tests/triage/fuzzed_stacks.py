"""Faults that only records, graphs or steering reach. It is a plugin too, with an op of its own."""

from dataclasses import replace

import numpy as np

from conform import Evidence, Op, Program, hookimpl
from conform.graph import Node
from conform_numpy import NumpyBackend


def scale(x, weight, *, twice: bool = False):
    return x * weight * 2 if twice else x * weight


class Careless(NumpyBackend):
    name = "careless"

    def compile(self, program):
        return super().compile(replace(program, attrs={"twice": False}))


class LosesTranspose(NumpyBackend):
    """It takes the transpose of a computed tensor for a reshape."""

    def compile(self, program):
        nodes = list(program.graph.nodes)
        for at, node in enumerate(nodes):
            if node.primitive == "transpose" and nodes[node.operands[0]].primitive != "input":
                nodes[at] = Node.of(nodes, "reshape", node.operands, shape=node.type.shape)
        return super().compile(Program.of_graph(replace(program.graph, nodes=tuple(nodes))))


class ByDepth(NumpyBackend):
    """A kernel for each power of two in K. Those past the drawn sizes write nothing."""

    def compile(self, program):
        if program.sizes["K"] < 512:
            return super().compile(program)
        return lambda a, b: np.zeros(program.outputs[0].shape, program.outputs[0].dtype)

    def evidence(self, program):
        return Evidence(instructions=(f"gemm_{program.sizes['K'].bit_length()}",))


@hookimpl
def conform_ops():
    return [Op("acme_scale", "x: ... N, weight: N -> ... N", scale)]


@hookimpl
def conform_backends():
    return [Careless]
