"""Cuts a large graph into small blocks that are judged alone. Only types decide the cuts."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, TypeAlias, overload

from conform._bounds.cuts import Cut, cut_graph, find_cuts, keep_outputs
from conform.graph import Graph

# The indices that a block holds on each axis of a tensor.
Window: TypeAlias = tuple[range, ...]


@dataclass(frozen=True)
class Block:
    """A part of some of a graph's outputs, and the graph that computes it.

    That graph has each node at the same position as the whole one. Its inputs are the same in
    number, and those that it does not read are empty.
    """

    graph: Graph
    covered: tuple[int, ...]  # for each output of `graph`, its index among the whole graph's
    input_windows: tuple[Window, ...]
    output_windows: tuple[Window, ...]

    @classmethod
    def whole(cls, graph: Graph) -> "Block":
        """Return the block that holds all of a graph."""
        inputs, outputs = (
            tuple(tuple(map(range, tensor.shape)) for tensor in tensors)
            for tensors in (graph.input_types, graph.output_types)
        )
        return cls(graph, tuple(range(len(outputs))), inputs, outputs)

    def inputs(self, arrays: Sequence[Any]) -> list[Any]:
        """Return views of the whole graph's inputs, as the inputs of `graph`."""
        return [x[as_index(at)] for x, at in zip(arrays, self.input_windows, strict=True)]

    def outputs(self, arrays: Sequence[Any]) -> list[Any]:
        """Return views of the whole graph's outputs, one for each output of `graph`."""
        pairs = zip(self.covered, self.output_windows, strict=True)
        return [arrays[index][as_index(window)] for index, window in pairs]

    def _keep(self, outputs: tuple[int, ...]) -> "Block":
        if len(outputs) == len(self.covered):
            return self
        covered = tuple(self.covered[index] for index in outputs)
        windows = tuple(self.output_windows[index] for index in outputs)
        return replace(self, covered=covered, output_windows=windows)._with_graph(
            keep_outputs(self.graph, outputs)
        )

    def _cut(self, cut: Cut, run: range) -> "Block":
        def narrow(at: int, window: Window) -> Window:
            if (place := cut.places.get(at)) is None:
                return window
            step = len(window[place.axis]) // cut.length
            part = window[place.axis][run.start * step : run.stop * step]
            return (*window[: place.axis], part, *window[place.axis + 1 :])

        inputs = tuple(narrow(*pair) for pair in enumerate(self.input_windows))
        outputs = tuple(map(narrow, self.graph.outputs, self.output_windows))
        narrowed = replace(self, input_windows=inputs, output_windows=outputs)
        return narrowed._with_graph(cut_graph(self.graph, cut, run))

    def _with_graph(self, graph: Graph) -> "Block":
        windows = tuple(
            tuple(run[:size] for run, size in zip(window, tensor.shape, strict=True))
            for window, tensor in zip(self.input_windows, graph.input_types, strict=True)
        )
        return replace(self, graph=graph, input_windows=windows)


def as_index(window: Window) -> tuple[Any, ...]:
    """Return the index that takes a view of this window from an array."""
    return (*(slice(run.start, run.stop) for run in window), ...)


@dataclass(frozen=True)
class _Plan:
    """How a graph is cut. None stands for a graph that is one block.

    The outputs that the cut holds are divided into runs of `step`. Each run is cut further by
    `each`, and a shorter last one by `last`. The other outputs, if any, are cut by `rest`.
    """

    cut: Cut
    step: int
    each: "_Plan | None"
    last: "_Plan | None"
    rest: "tuple[_Plan | None] | None"

    @cached_property
    def own_count(self) -> int:
        """The number of blocks of the outputs that the cut holds."""
        runs, left = divmod(self.cut.length, self.step)
        return runs * _count(self.each) + bool(left) * _count(self.last)


def _count(plan: _Plan | None) -> int:
    return 1 if plan is None else plan.own_count + sum(map(_count, plan.rest or ()))


class Blocks(Sequence[Block]):
    """The blocks of a graph. Each is made when it is asked for, so there may be millions."""

    def __init__(self, graph: Graph, plan: _Plan | None) -> None:
        self._whole, self._plan = Block.whole(graph), plan

    def __len__(self) -> int:
        return _count(self._plan)

    def __iter__(self) -> Iterator[Block]:
        return map(self.__getitem__, range(len(self)))

    @overload
    def __getitem__(self, index: int) -> Block: ...
    @overload
    def __getitem__(self, index: slice) -> list[Block]: ...
    def __getitem__(self, index: int | slice) -> Block | list[Block]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        block, plan, index = self._whole, self._plan, range(len(self))[index]
        while plan:
            if plan.rest and index >= plan.own_count:
                index -= plan.own_count
                block, plan = _leave_out(block, plan.cut), plan.rest[0]
            else:
                number = min(index // _count(plan.each), (plan.cut.length - 1) // plan.step)
                index -= number * _count(plan.each)
                block, plan = _enter(block, plan, number)
        return block

    def find(self, output: int, element: Sequence[int]) -> int:
        """Return the index of the block that holds this element of this output."""
        block, plan, index = self._whole, self._plan, 0
        while plan:
            own = block.covered.index(output)
            if plan.rest and own not in plan.cut.outputs:
                index += plan.own_count
                block, plan = _leave_out(block, plan.cut), plan.rest[0]
                continue
            place = plan.cut.places[block.graph.outputs[own]]
            assert place is not None
            run = block.output_windows[own][place.axis]
            number = run.index(int(element[place.axis])) * plan.cut.length // len(run) // plan.step
            index += number * _count(plan.each)
            block, plan = _enter(block, plan, number)
        return index


def _enter(block: Block, plan: _Plan, number: int) -> tuple[Block, _Plan | None]:
    """One of the plan's runs, and the plan that cuts it further."""
    run = range(plan.cut.length)[number * plan.step : (number + 1) * plan.step]
    further = plan.last if len(run) < plan.step else plan.each
    return block._keep(plan.cut.outputs)._cut(plan.cut, run), further


def _leave_out(block: Block, cut: Cut) -> Block:
    return block._keep(tuple(x for x in range(len(block.covered)) if x not in cut.outputs))


@lru_cache(maxsize=256)
def blocks(graph: Graph, max_elements: int, *, repeat: bool = True) -> Blocks:
    """Return blocks that hold each element of each output once.

    No node of a block has more than `max_elements`, unless its results depend on each other, as
    along a sum. With `max_elements=1` the blocks are as small as they can be. With `repeat=False`
    there is no cut for which several blocks would each compute the same large node.
    """
    return Blocks(graph, _make_plan(Block.whole(graph), max_elements, repeat))


def _make_plan(block: Block, max_elements: int, repeat: bool) -> _Plan | None:
    sizes = [node.type.size for node in block.graph.nodes]
    if max(sizes) <= max_elements:
        return None
    cuts = [
        cut
        for cut in find_cuts(block.graph)
        if repeat or all(place or sizes[at] <= max_elements for at, place in cut.places.items())
    ]
    if not (steps := _choose_steps(cuts, sizes, max_elements)):
        return None
    cut, step = steps[0]

    def plan_run(length: int) -> _Plan | None:
        return _make_plan(block._keep(cut.outputs)._cut(cut, range(length)), max_elements, repeat)

    last = plan_run(cut.length % step) if cut.length % step else None
    partial = len(cut.outputs) < len(block.covered)
    rest = (_make_plan(_leave_out(block, cut), max_elements, repeat),) if partial else None
    return _Plan(cut, step, plan_run(step), last, rest)


def _choose_steps(cuts: list[Cut], sizes: list[int], max_elements: int) -> list[tuple[Cut, int]]:
    """Halve the cut that repeats the least work, until no cut shrinks a node that is too large.

    It returns the cuts that were halved, the first one first, each with the length of its runs.
    """
    left = list(map(float, sizes))
    steps: dict[int, int] = {}

    def repeated_share(index: int) -> float:
        places = cuts[index].places
        whole = sum(left[at] for at, place in places.items() if place is None)
        return whole / sum(left[at] for at in places)

    while useful := [
        index
        for index, cut in enumerate(cuts)
        if steps.get(index) != 1
        and any(place and left[at] > max_elements for at, place in cut.places.items())
    ]:
        index = min(useful, key=repeated_share)
        before = steps.get(index, cuts[index].length)
        steps[index] = math.ceil(before / 2)
        for at, place in cuts[index].places.items():
            left[at] *= steps[index] / before if place else 1
    return [(cuts[index], step) for index, step in steps.items()]
