"""Counts wrong elements block by block, in bounded memory, and says where they lie."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from conform import Array, Example, Verdict
from conform.charts import HeatMap
from conform.formats import folded_codes
from conform.oracle import Overflow
from conform.verdict import MOST_EXAMPLES, digest
from conform_probes.contractions.window import Window, stored

# A larger output gets no mask of wrong elements and no expected result.
MOST_KEPT = 1 << 26
_CELLS = 32
_SAMPLE = 64


class Tally:
    """Judges `output.transpose(axes)`, whose axes have these `names`, under one overflow policy."""

    def __init__(
        self, output: Array, axes: Sequence[int], names: Sequence[str], overflow: Overflow
    ) -> None:
        self.output, self.names, self.overflow = output.transpose(axes), names, overflow
        self.got = self.output.reshape(-1)
        self.seen = self.unjudged = self.exact = self.mismatches = 0
        self._restore = np.argsort(axes)
        self._grid = math.prod(self.output.shape[:-1]), self.output.shape[-1]
        self._along = [np.zeros(size, np.int64) for size in self.output.shape]
        self._heat = np.zeros([min(size, _CELLS) for size in self._grid], np.int64)
        self._examples: list[Example] = []
        self._sample: list[Array] = []

    def add(self, window: Window, flush: bool) -> None:
        """Judge the next elements."""
        start, self.seen = self.seen, self.seen + window.exact.size
        legal = window.accepts(self.got[start : self.seen], self.overflow, flush)
        unjudged = np.broadcast_to(window.unjudged, legal.shape)
        self.unjudged += int(np.count_nonzero(unjudged))
        self.exact += int(np.count_nonzero(~((window.low < window.high) | unjudged)))
        if not legal.all():
            wrong = np.flatnonzero(~legal)
            right = stored(window.exact.reshape(-1)[wrong], self.got.dtype, self.overflow)
            self._record(start + wrong, right)

    def sample(self, most: int = _SAMPLE) -> Array:
        """The flat indices of a few wrong elements, from all over the output."""
        return _spread(np.concatenate(self._sample), min(most, _SAMPLE))

    def bystanders(self, most: int) -> Array:
        """The flat indices of a few elements, right or wrong, from all over the output."""
        return _evenly(self.got.size, min(most, _SAMPLE))

    def verdict(self) -> Verdict:
        """All but the cause."""
        verdict = Verdict(self.seen - self.unjudged, self.mismatches)
        verdict.measures["held to exact bits"] = self.exact
        if self.unjudged:
            verdict.measures["with no defined result"] = self.unjudged
        if not self.mismatches:
            return verdict
        verdict.diagnosis, verdict.examples = self._place(), self._examples
        cells = np.outer(*(np.bincount(_cell(np.arange(size), size)) for size in self._grid))
        verdict.charts = [HeatMap(*self._grid, (self._heat / cells).tolist())]
        if self.got.size <= MOST_KEPT:
            verdict.wrong, verdict.expected = (
                (x.reshape(self.output.shape).transpose(self._restore).copy(),) for x in self._kept
            )
        else:
            sample = self.sample()
            verdict.signature = digest(*self._along, sample, folded_codes(self.got[sample]))
        return verdict

    @cached_property
    def _kept(self) -> tuple[Array, Array]:
        """The mask of wrong elements, and the output with those put right."""
        return np.zeros(self.got.size, bool), self.got.copy()

    def _record(self, places: Array, right: Array) -> None:
        self.mismatches += len(places)
        self._sample.append(_spread(places, _SAMPLE))
        indices = np.unravel_index(places, self.output.shape)
        for counts, index in zip(self._along, indices, strict=True):
            np.add.at(counts, index, 1)
        rows, columns = np.divmod(places, self._grid[1])
        np.add.at(self._heat, (_cell(rows, self._grid[0]), _cell(columns, self._grid[1])), 1)
        for at in range(min(len(places), MOST_EXAMPLES - len(self._examples))):
            place = [int(indices[axis][at]) for axis in self._restore]
            output = self.output.transpose(self._restore)
            expected = np.broadcast_to(right[at : at + 1], output.shape)
            self._examples.append(Example.at(place, [], expected, output))
        if self.got.size <= MOST_KEPT:
            wrong, expected = self._kept
            wrong[places], expected[places] = True, right

    def _place(self) -> str:
        if self.mismatches == self.got.size:
            return "every element is wrong"
        parts = [_describe(*axis) for axis in zip(self.names, self._along, strict=True)]
        hit = [np.flatnonzero(counts) for counts in self._along[-2:]]
        tile = all(parts[-2:]) and all(len(at) > 1 and _is_run(at) for at in hit)
        where = ", ".join(filter(None, parts)) or "all parts of the output"
        return f"the errors lie in {'one tile: ' * tile}{where}"


def _cell(index: Array, size: int) -> Array:
    return np.asarray(index * min(size, _CELLS) // size)


def _spread(places: Array, most: int) -> Array:
    return places[_evenly(len(places), most)]


def _evenly(size: int, most: int) -> Array:
    return np.linspace(0, size - 1, min(most, size)).astype(np.int64)


def _is_run(indices: Array) -> bool:
    return bool(indices[-1] - indices[0] == len(indices) - 1)


def _describe(name: str, counts: Array) -> str:
    """Which indices of one axis hold the errors; nothing if they have no pattern."""
    hit = np.flatnonzero(counts)
    if len(hit) == len(counts):
        heavy = np.flatnonzero(counts > 4 * np.median(counts))
        return f"mostly {_run(name, heavy, len(counts))}" if len(heavy) and _is_run(heavy) else ""
    if _is_run(hit):
        return _run(name, hit, len(counts))
    if len(hit) > 2 and len(steps := np.unique(np.diff(hit))) == 1:
        return f"{_plural(name)} {hit[0]} to {hit[-1]} in steps of {steps[0]}"
    return f"{len(hit)} of {len(counts)} {_plural(name)}" if 2 * len(hit) <= len(counts) else ""


def _run(name: str, run: Array, size: int) -> str:
    last = run[-1] == size - 1
    if len(run) == 1:
        return f"the last {name} ({run[0]})" if last else f"{name} {run[0]}"
    if last and 2 * len(run) <= size:
        return f"the last {len(run)} {_plural(name)} ({run[0]} to {run[-1]})"
    return f"{_plural(name)} {run[0]} to {run[-1]}"


def _plural(name: str) -> str:
    return {"batch": "batches", "query": "queries"}.get(name, f"{name}s")
