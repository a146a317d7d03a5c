"""Recognises the parts of a graph that kernels usually compute in their own way."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from conform.formats import Format, format_of, is_float
from conform.graph import Graph

MOVES = ("reshape", "transpose", "broadcast", "slice", "flip", "pad", "take")
CONTRACTIONS = ("matmul", "conv")
EXPONENTIALS = ("exp", "exp2")
_MIN_RECURRENCE = 8
_SOURCES = ("input", "constant", "scalar", "iota")


class Patterns:
    """Questions about the nodes of one graph, which are named by their positions."""

    def __init__(self, graph: Graph) -> None:
        self.nodes, self.outputs = graph.nodes, graph.outputs

    def find(self, *primitives: str) -> list[int]:
        """Return the float nodes of these primitives."""
        return [
            at
            for at, node in enumerate(self.nodes)
            if node.primitive in primitives and is_float(node.type.dtype)
        ]

    def bits(self, at: int) -> int:
        return 8 * self.nodes[at].type.dtype.itemsize

    @cached_property
    def half_formats(self) -> list[Format | None]:
        """For each node, the least precise 16-bit format of anything that it is computed from."""
        found: list[Format | None] = []
        for at, node in enumerate(self.nodes):
            formats = [fmt for x in node.operands if (fmt := found[x])]
            if self.bits(at) == 16 and is_float(node.type.dtype):
                formats.append(format_of(node.type.dtype))
            found.append(min(formats, key=lambda fmt: fmt.mantissa_bits, default=None))
        return found

    @cached_property
    def readers(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.nodes]
        for at, node in enumerate(self.nodes):
            for operand in set(node.operands):
                found[operand].append(at)
        return found

    def path_to_source(self, at: int) -> list[int]:
        """Return the nodes from here back to the first that is neither a move nor a cast."""
        path = [at]
        while self.nodes[path[-1]].primitive in (*MOVES, "cast"):
            path.append(self.nodes[path[-1]].operands[0])
        return path

    def source(self, at: int) -> int:
        return self.path_to_source(at)[-1]

    def is_wide_result(self, at: int) -> bool:
        """Whether it is the result of arithmetic, and has been in 32 bits or more since."""
        path = self.path_to_source(at)
        source = self.nodes[path[-1]]
        wide = all(self.bits(x) >= 32 for x in path) and is_float(source.type.dtype)
        return wide and source.primitive not in _SOURCES

    def number(self, at: int) -> float | None:
        """Return the node's value if it is one finite, nonzero number of the graph's own."""
        node = self.nodes[self.source(at)]
        if node.primitive not in ("scalar", "constant") or node.type.size != 1:
            return None
        value = float(np.asarray(node.attrs["value"]).item())
        return value if value and math.isfinite(value) else None

    def split_factor(self, at: int) -> tuple[int, float] | None:
        """For a tensor times or over a number, return the tensor and the factor."""
        node = self.nodes[at]
        if node.primitive == "divide" and (number := self.number(node.operands[1])):
            return node.operands[0], 1 / number
        if node.primitive == "multiply":
            for tensor, other in (node.operands, node.operands[::-1]):
                if number := self.number(other):
                    return tensor, number
        return None

    def factor_before(self, at: int) -> float:
        """Return the number that the node's source has been multiplied by."""
        return (self.split_factor(self.source(at)) or (at, 1.0))[1]

    def factor_after(self, at: int) -> float:
        """Return the number that the node's result is multiplied by next."""
        while len(readers := self.readers[at]) == 1:
            if self.nodes[at := readers[0]].primitive not in (*MOVES, "cast"):
                return (self.split_factor(at) or (at, 1.0))[1]
        return 1.0

    @cached_property
    def score_products(self) -> list[int]:
        """The matrix products whose results reach an exponential before any other product."""
        reaches = [False] * len(self.nodes)
        for at, node in reversed(list(enumerate(self.nodes))):
            if node.primitive in EXPONENTIALS or (reaches[at] and node.primitive != "matmul"):
                for operand in node.operands:
                    reaches[operand] = True
        return [at for at in self.find("matmul") if reaches[at]]

    @cached_property
    def weights(self) -> dict[int, int]:
        """The exponentials of scores, and those times or over anything.

        Each comes with the number of times that the graph has rounded it to 16 bits.
        """
        scored, found = set(self.score_products), dict[int, int]()
        for at, node in enumerate(self.nodes):
            if node.primitive != "matmul" and scored.intersection(node.operands):
                scored.add(at)
            factors = node.operands[:1] if node.primitive == "divide" else node.operands
            counts = [found[x] for x in factors if x in found]
            if node.primitive in EXPONENTIALS and at in scored:
                found[at] = int(self.bits(at) == 16)
            elif counts and node.primitive in (*MOVES, "cast", "select", "multiply", "divide"):
                found[at] = max(counts) + (self.bits(at) == 16 and node.primitive not in MOVES)
        return found

    def path_to_difference(self, at: int) -> list[int]:
        """Return the nodes from a function's operand back to the difference that it limits."""
        path = self.path_to_source(self.nodes[at].operands[0])
        if self.nodes[path[-1]].primitive == "minimum":
            path += self.path_to_source(self.nodes[path[-1]].operands[0])
        return path if self.nodes[path[-1]].primitive == "subtract" else path[:1]

    def softmaxes(self) -> Iterator[tuple[int, int, int]]:
        """Yield each quotient of exp(x - top) and its sum, with that exponential and the top."""
        for at in self.find("divide"):
            numerator, divisor = map(self.source, self.nodes[at].operands)
            if self.nodes[divisor].primitive == "maximum":
                divisor = self.source(self.nodes[divisor].operands[0])
            total, exponential = self.nodes[divisor], self.nodes[numerator]
            if exponential.primitive in EXPONENTIALS and total.primitive == "sum":
                difference = self.nodes[self.path_to_difference(numerator)[-1]]
                fits = difference.type.shape == self.nodes[at].type.shape
                if difference.primitive == "subtract" and fits:
                    yield at, numerator, difference.operands[1]

    def log_softmaxes(self) -> Iterator[tuple[int, int]]:
        """Yield each x - top - log(...) in float32 or wider, with the top."""
        for at in self.find("subtract"):
            shifted, logarithm = (self.nodes[x] for x in self.nodes[at].operands)
            if (shifted.primitive, logarithm.primitive) == ("subtract", "log") and self.bits(
                at
            ) >= 32:
                top = shifted.operands[1]
                if self.nodes[self.source(top)].primitive == "max":
                    yield at, top

    def state_updates(self) -> list[int]:
        """Return the outer products that are added to something, if a recurrence has made many."""
        found = []
        for total in self.find("add"):
            for at in map(self.source, self.nodes[total].operands):
                node = self.nodes[at]
                shapes = [self.nodes[x].type.shape for x in node.operands]
                spreads = all(1 < math.prod(x) < node.type.size for x in shapes)
                if node.primitive in ("multiply", "matmul") and spreads:
                    found += [at] * (node.primitive == "multiply" or shapes[0][-1] == 1)
        return list(dict.fromkeys(found)) if len(found) >= _MIN_RECURRENCE else []

    def product_operands(self) -> Iterator[tuple[int, int, int]]:
        """Yield each product, the index of an operand, and that operand.

        A matrix times a vector counts when it is written as a sum of elementwise products too.
        """
        products = self.find(*CONTRACTIONS)
        for at in self.find("sum"):
            terms = self.nodes[product := self.nodes[at].operands[0]]
            if terms.primitive == "multiply" and self._has_vector(product, at):
                products.append(product)
        for at in dict.fromkeys(products):
            yield from ((at, *pair) for pair in enumerate(self.nodes[at].operands))

    def _has_vector(self, product: int, total: int) -> bool:
        """Whether both factors run along the sum, and one is repeated for several results."""
        shape, axes = self.nodes[product].type.shape, self.nodes[total].attrs["axes"]
        factors = [self.nodes[x].type.shape for x in self.nodes[product].operands]
        factors = [(1,) * (len(shape) - len(x)) + x for x in factors]
        along = all(x[axis] == shape[axis] for x in factors for axis in axes)
        return along and any(x != shape for x in factors)

    def weighted_gradient_sums(self) -> Iterator[tuple[int, list[int]]]:
        """Yield each sum of softmax weights times their gradients, where those are a product.

        With it comes the path from its terms back to that product.
        """
        for at in self.find("sum"):
            path = self.path_to_source(self.nodes[at].operands[0])
            terms = self.nodes[path[-1]]
            if terms.primitive == "multiply" and path[-1] in self.weights:
                for factor in terms.operands:
                    if factor not in self.weights and (rest := self._path_to_product(factor)):
                        yield at, path + rest

    def _path_to_product(self, at: int, masks: int = 2) -> list[int]:
        """It passes through the mask and the scale of dropout."""
        path = self.path_to_source(at)
        node = self.nodes[path[-1]]
        if node.primitive == "matmul":
            return path
        for operand in node.operands if masks and node.primitive == "multiply" else ():
            if rest := self._path_to_product(operand, masks - 1):
                return path + rest
        return []
