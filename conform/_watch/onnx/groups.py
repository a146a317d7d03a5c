"""Runs groups of a model's nodes together, on the inputs that they get when each runs alone."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from conform._frontends.onnx.parts import Part, is_plain
from conform._frontends.onnx.protos import list_reads
from conform._watch.narrowing import narrow
from conform._watch.onnx.attempts import Attempt
from conform._watch.onnx.walk import Walk
from conform.formats import Array

_PRODUCTS = ("MatMul", "Gemm", "Conv", "Einsum", "Attention")


class Groups:
    """It walks the model once more, and keeps every value: large ones in files in `folder`."""

    def __init__(self, first: Walk, inputs: Sequence[Array], folder: Path) -> None:
        self._walk = walk = Walk(first.model, inputs, first.bench)
        self._values = dict(walk.values)
        for node in walk.model.nodes:
            for name, value in walk.step(node, judged=False).items():
                self._values[name] = _spill(value, folder / str(len(self._values)))
        self.nodes = _order_by_use(walk.model.nodes, walk.constant)
        self._reads = [set(list_reads([node])) for node in self.nodes]

    def list_around_products(self) -> Iterator[list[int]]:
        """Yield, for each product, the places of all the nodes between the products beside it.

        Stacks fuse a product with those, and bounds stay tight over one product.
        """
        products = [at for at, x in enumerate(self.nodes) if any(y in x.op_type for y in _PRODUCTS)]
        ends = [-1, *products, len(self.nodes)]
        for before, after in zip(ends, ends[2:], strict=False):
            backwards = range(after - 1, before, -1)
            yield sorted(
                itertools.dropwhile(lambda at: self._reads[at] <= self._walk.constant, backwards)
            )

    def to_part(self, places: Sequence[int]) -> Part | None:
        """Return these nodes with their weights as constants. None if they cannot run."""
        model, nodes = self._walk.model, [self.nodes[at] for at in places]
        inside = set().union(*(self._reads[at] for at in places))
        # A value that the group reads itself stays inside, so that it can be fused away.
        wanted = set().union(*self._reads) - inside | {*model.outputs}
        outputs = [name for node in nodes for name in node.output if name in wanted]
        if not (outputs and all(x in self._values or x in model.weights for x in inside)):
            return None
        return Part.of(model, nodes, self._read, self._walk.constant, outputs)

    def _read(self, name: str) -> Any:
        return self._values[name] if name in self._values else self._walk.model.read(name)

    def narrow(self, places: Sequence[int], failed: Attempt) -> Attempt | None:
        """Return the fewest of these nodes that fail in the same way. None if not even all do."""
        bench = self._walk.bench

        def show(kept: Sequence[int]) -> Attempt | None:
            if not (part := self.to_part([places[at] for at in kept])):
                return None
            attempt = bench.judge(bench.run(part)) if failed.stage == "result" else bench.run(part)
            return attempt if attempt.fails_like(failed) else None

        whole = show(range(len(places)))
        return whole and (narrow(len(places), show) or whole)


def _spill(value: Any, file: Path) -> Any:
    """Return a large tensor as a view of a file, so that a deep model's need not fit in memory."""
    if not is_plain(value) or value.nbytes < 1 << 20:
        return value
    value.tofile(file)
    return np.asarray(np.memmap(file, value.dtype, "r", shape=value.shape))


def _order_by_use(nodes: Sequence[Any], constant: set[str]) -> list[Any]:
    """Move each node that reads only constants, such as a weight's dequantising, to its reader."""
    waiting: dict[str, Any] = {}
    ordered = []

    def place(node: Any) -> None:
        for name in list_reads([node]):
            if name in waiting:
                place(waiting.pop(name))
        ordered.append(node)

    for node in nodes:
        if constant.issuperset(list_reads([node])) and len(node.output) == 1:
            waiting[node.output[0]] = node
        else:
            place(node)
    return [*ordered, *waiting.values()]
