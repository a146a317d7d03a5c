"""Judges tensors of any size where they lie, block by block.

On an accelerator, the bounds are worked out there. That screen may only accept: the host judges
every block in which it suspects an element, and a random sample, since the device is on trial too.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeAlias

import numpy as np

from conform._bounds.allowances import apply_allowances
from conform._bounds.blocks import Block, Window, blocks
from conform._bounds.fit import is_sampled
from conform._screen.parts import find_parts, gather_first
from conform.errors import Unsupported
from conform.formats import Array
from conform.graph import Graph
from conform.judge import find_cause, judge_graph
from conform.profile import Profile
from conform.verdict import Verdict

# These count the elements of a graph's largest node. The host takes about 100 bytes for each.
_HOST_BLOCK, _MAX_HOST_BLOCK = 1 << 21, 1 << 26
_SAMPLE_BLOCK, _MAX_SAMPLE_BLOCK = 1 << 17, 1 << 22
_MIN_SCREENED = 1 << 15
_HOST_SAMPLES, _MIN_SAMPLES_IN_WHOLE = 2, 8
# The bounds of a bare product take a third of the memory of other graphs', or less.
_PRODUCT_PRIMITIVES, _PRODUCT_GAIN = {"input", "cast", "transpose", "reshape", "matmul"}, 3

# An output's index, and an element of that output.
Suspect: TypeAlias = tuple[int, tuple[int, ...]]


@dataclass(frozen=True)
class Screen:
    """The bounds on a device.

    Attributes:
        find_suspects: Takes a graph, its inputs, its outputs and a profile. It returns the number
            of results that the bounds say something of, and an element that lies outside them or
            None. It raises `Unsupported` if it cannot tell.
        block_elements: The largest node for which the device has room.
    """

    find_suspects: Callable[
        [Graph, Sequence[Any], Sequence[Any], Profile], tuple[int, Suspect | None]
    ]
    block_elements: int

    def count_room(self, graph: Graph) -> int:
        """Return the most elements that a node of this graph's blocks may have."""
        bare = {node.primitive for node in graph.nodes} <= _PRODUCT_PRIMITIVES
        return self.block_elements * (_PRODUCT_GAIN if bare else 1)


@dataclass(frozen=True)
class _Piece:
    """A graph with views of its tensors, and where each output lies in the whole graph's."""

    graph: Graph
    inputs: Sequence[Any]
    outputs: Sequence[Any]
    places: Sequence[tuple[int, Window]]

    @property
    def size(self) -> int:
        return max(node.type.size for node in self.graph.nodes)

    def take(self, block: Block) -> "_Piece":
        places = [
            (
                self.places[at][0],
                tuple(
                    run[own.start : own.stop]
                    for run, own in zip(self.places[at][1], window, strict=True)
                ),
            )
            for at, window in zip(block.covered, block.output_windows, strict=True)
        ]
        return _Piece(block.graph, block.inputs(self.inputs), block.outputs(self.outputs), places)

    def cut(self, max_elements: int) -> Iterator["_Piece"]:
        return map(self.take, blocks(self.graph, max_elements))


@dataclass
class BlockJudge:
    """Judges one graph's outputs.

    Attributes:
        to_host: Turns a view of a tensor into a NumPy array.
        allowances: Those that the blocks have needed so far. A caller may start it with some.
        resolution: Rounding is sampled where bounds are wider than this share of a result.
    """

    profile: Profile
    to_host: Callable[[Any], Array] = np.asarray
    screen: Screen | None = None
    threads: int = 1
    rng: np.random.Generator = field(default_factory=lambda: np.random.default_rng(0))
    allowances: tuple[str, ...] = ()
    resolution: float = 1.0
    _whole: Sequence[tuple[int, ...]] = field(default=(), init=False)  # the shapes of the outputs

    def judge(self, graph: Graph, inputs: Sequence[Any], outputs: Sequence[Any]) -> Verdict:
        """Judge every element. A failure describes the first wrong block only.

        Raises `Unsupported` if a sum is too long to be cut into blocks that fit in memory.
        """
        parts, screen = self._take_apart(graph, inputs, outputs), self.screen
        large = [part for part in parts if screen and part.size > _MIN_SCREENED]
        small = [part for part in parts if not (screen and part.size > _MIN_SCREENED)]

        def verdicts() -> Iterator[Verdict]:
            yield from self._on_host(x for part in small for x in part.cut(_HOST_BLOCK))
            if screen and large:
                pieces = (x for part in large for x in part.cut(screen.count_room(part.graph)))
                yield from (self._screened(screen, piece) for piece in pieces)
                sample = self._on_host(self._draw(large, _HOST_SAMPLES))
                yield from (verdict for verdict in sample if verdict.mismatches)

        return self._combine(verdicts())

    def judge_sample(
        self, graph: Graph, inputs: Sequence[Any], outputs: Sequence[Any], count: int = 1
    ) -> Verdict:
        """Judge so many small blocks, drawn at random."""
        parts = self._take_apart(graph, inputs, outputs)
        return self._combine(self._on_host(self._draw(parts, count)))

    def _take_apart(
        self, graph: Graph, inputs: Sequence[Any], outputs: Sequence[Any]
    ) -> list[_Piece]:
        graph, inputs = gather_first(graph, inputs, self.profile, self.to_host)
        self._whole = [tuple(x.shape) for x in outputs]
        return [
            _Piece(
                part.graph,
                [inputs[at] for at in part.reads],
                [outputs[at] for at in part.covered],
                [(at, tuple(map(range, outputs[at].shape))) for at in part.covered],
            )
            for part in find_parts(graph)
        ]

    def _draw(self, parts: Sequence[_Piece], count: int) -> Iterator[_Piece]:
        """A block that cannot be cut small is left out, as it would take long."""
        for at in self.rng.integers(len(parts), size=count):
            own = blocks(parts[at].graph, _SAMPLE_BLOCK)
            piece = parts[at].take(own[int(self.rng.integers(len(own)))])
            if piece.size <= _MAX_SAMPLE_BLOCK:
                yield piece

    def _on_host(self, pieces: Iterable[_Piece]) -> Iterator[Verdict]:
        """The first piece is judged alone, since it finds the allowances for the others."""
        fetched = map(self._fetch, pieces)
        yield from map(self._judge_fetched, islice(fetched, 1 if self.threads > 1 else None))
        while batch := list(islice(fetched, self.threads)):
            with ThreadPoolExecutor(self.threads) as pool:
                yield from list(pool.map(self._judge_fetched, batch))

    def _fetch(self, piece: _Piece) -> _Piece:
        if piece.size > _MAX_HOST_BLOCK:
            raise Unsupported(f"a result depends on {piece.size:,} elements, which is too many")
        inputs, outputs = (list(map(self.to_host, x)) for x in (piece.inputs, piece.outputs))
        return _Piece(piece.graph, inputs, outputs, piece.places)

    def _judge_fetched(self, piece: _Piece) -> Verdict:
        arguments = piece.graph, piece.inputs, piece.outputs, self.profile
        verdict = judge_graph(*arguments, assumed=self.allowances, resolution=self.resolution)
        if verdict.mismatches:
            find_cause(verdict, *arguments)
            verdict.diagnosis = locate_in_whole(verdict.diagnosis, piece.places, self._whole)
        return verdict

    def _screened(self, screen: Screen, piece: _Piece) -> Verdict:
        """The host takes over unless the screen accepts all, or its suspect needs an allowance."""
        with suppress(Unsupported):
            before = None
            while before != self.allowances and piece.size <= 4 * screen.count_room(piece.graph):
                graph = apply_allowances(piece.graph, before := self.allowances)
                checked, suspect = screen.find_suspects(
                    graph, piece.inputs, piece.outputs, self.profile
                )
                if suspect is None and checked:
                    return Verdict(checked, allowances=before)
                if suspect:
                    small = blocks(piece.graph, _SAMPLE_BLOCK)
                    verdict = self._combine(
                        self._on_host([piece.take(small[small.find(*suspect)])])
                    )
                    if verdict.mismatches:
                        return verdict
        return self._combine(self._on_host(piece.cut(_HOST_BLOCK)))

    def _combine(self, verdicts: Iterable[Verdict]) -> Verdict:
        """Return the first failure, or else the sum of the passes."""
        total = Verdict(0)
        for verdict in verdicts:
            if verdict.mismatches:
                return verdict
            self.allowances = tuple(dict.fromkeys((*self.allowances, *verdict.allowances)))
            total.checked += verdict.checked
            total.estimated |= verdict.estimated
        total.allowances = self.allowances
        return total


def is_worth_screening(graph: Graph) -> bool:
    """Whether the host's sample is a small part of the graph, and no quicker test fits it."""
    has_own = any("accumulator" in node.attrs for node in graph.nodes)
    return not has_own and len(blocks(graph, _SAMPLE_BLOCK)) >= _MIN_SAMPLES_IN_WHOLE


def count_accepted(
    screen: Screen, graph: Graph, inputs: Sequence[Any], outputs: Sequence[Any], profile: Profile
) -> int:
    """Return how many results the plain bounds say something of, if they admit every one.

    It is 0 if the screen has a suspect, or if the host would go on to sample the rounding.
    """
    total = 0
    for block in blocks(graph, screen.count_room(graph)):
        arrays = block.inputs(inputs), block.outputs(outputs)
        checked, suspect = screen.find_suspects(block.graph, *arrays, profile)
        if suspect:
            return 0
        total += checked
    sizes = [tensor.size for tensor in graph.output_types]
    return 0 if is_sampled(graph, profile, sum(sizes) - total, min(sizes)) else total


def locate_in_whole(
    diagnosis: str, pieces: Sequence[tuple[int, Window]], shapes: Sequence[tuple[int, ...]]
) -> str:
    """Return a piece's diagnosis with the block and the output of the whole that it describes."""
    named = re.search(r"in output (\d+), ", diagnosis)
    index, window = pieces[int(named[1]) if named else 0]
    places = [f"output {index}"] * (len(shapes) > 1)
    if math.prod(map(len, window)) < math.prod(shapes[index]):
        places.insert(0, f"the block [{', '.join(f'{run.start}:{run.stop}' for run in window)}]")
    rest = diagnosis.replace(named[0], "", 1) if named else diagnosis
    return f"in {' of '.join(places)}, {rest}" if places else rest
