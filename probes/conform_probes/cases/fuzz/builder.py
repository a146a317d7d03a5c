"""A graph under construction, with the operands that a step may draw for itself."""

from dataclasses import replace
from typing import Any

from conform import DType, TensorType
from conform.graph import Graph, Node
from conform.oracle import encode
from conform.program import Shape
from conform_probes.cases.fuzz.chooser import Chooser

_MAX_ELEMENTS = 1 << 15
_MAX_RANK = 5
# Compilers simplify around the first few. The last ones are not exact in any format.
_SCALARS = (0.0, 1.0, -1.0, 2.0, 0.5, -0.25, 3.0, 7.0, 100.0, 0.1, -1.7, 1e-3)


class Builder:
    """A tensor is the position of its node."""

    def __init__(self, chooser: Chooser) -> None:
        self.chooser = chooser
        self.nodes: list[Node] = []
        self.results: list[int] = []  # of whole steps, which later steps may use again

    def add(self, primitive: str, *operands: int, **attrs: Any) -> int:
        """ValueError if the node does not fit, or is empty or too large."""
        node = Node.of(self.nodes, primitive, operands, **attrs)
        if not 0 < node.type.size <= _MAX_ELEMENTS or len(node.type.shape) > _MAX_RANK:
            raise ValueError(f"{node.type} is empty or too large")
        self.nodes.append(node)
        return len(self.nodes) - 1

    def shape(self, x: int) -> Shape:
        return self.nodes[x].type.shape

    def dtype(self, x: int) -> DType:
        return self.nodes[x].type.dtype

    def axis(self, x: int) -> int:
        if not self.shape(x):
            raise ValueError("a scalar has no axis")
        return self.chooser.between(0, len(self.shape(x)) - 1)

    def cast(self, x: int, dtype: DType) -> int:
        return x if self.dtype(x) == dtype else self.add("cast", x, dtype=dtype.name)

    def input(self, tensor: TensorType) -> int:
        return self.add("input", dtype=tensor.dtype.name, shape=tensor.shape)

    def scalar(self, like: int, value: float | None = None) -> int:
        value = self.chooser.pick(_SCALARS) if value is None else value
        return self.add("scalar", dtype=self.dtype(like).name, value=value)

    def leaf(self, dtype: DType, shape: Shape) -> int:
        """An input, or if it is small perhaps a constant."""
        tensor = TensorType(dtype, shape)
        if not shape or tensor.size > 256 or self.chooser.chance(0.6):
            return self.input(tensor)
        values = self.chooser.rng.integers(-12, 13, shape) / self.chooser.pick((1, 4, 7))
        return self.add("constant", value=encode(values, dtype))

    def partner(self, x: int) -> int:
        """A tensor of x's dtype that broadcasts to its shape."""
        chooser, shape = self.chooser, self.shape(x)
        earlier = [at for at in self.results if at != x and _broadcasts(self.shape(at), shape)]
        if earlier and chooser.chance(0.4):
            return self.cast(chooser.pick(earlier), self.dtype(x))
        if chooser.chance(0.3):
            return self.scalar(x)
        if chooser.chance(0.6):
            last = shape[chooser.between(0, max(len(shape) - 1, 0)) :]
            shape = tuple(1 if chooser.chance(0.3) else size for size in last)
        return self.leaf(self.dtype(x), shape)

    def graph(self, outputs: list[int]) -> Graph:
        """With the inputs first, and only the nodes that the outputs need."""
        needed = set(outputs)
        for at in reversed(range(len(self.nodes))):
            needed.update(self.nodes[at].operands if at in needed else ())
        order = sorted(needed, key=lambda at: (self.nodes[at].primitive != "input", at))
        nodes = (self.nodes[at] for at in order)
        return Graph(
            tuple(replace(x, operands=tuple(map(order.index, x.operands))) for x in nodes),
            tuple(map(order.index, outputs)),
        )


def _broadcasts(shape: Shape, to: Shape) -> bool:
    pairs = zip(reversed(shape), reversed(to), strict=False)
    return len(shape) <= len(to) and all(size in (1, full) for size, full in pairs)
