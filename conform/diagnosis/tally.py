"""Counts wrong elements block by block, in bounded memory, and says where they lie."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from conform._bounds.legal import overflow_policies
from conform.bounds import Bounds
from conform.charts import HeatMap
from conform.diagnosis.kinds import Symptoms, classify, relative_errors
from conform.diagnosis.places import locate
from conform.formats import Array, folded_codes
from conform.oracle import Overflow, decode, nearest
from conform.profile import Profile
from conform.verdict import MAX_EXAMPLES, Example, Verdict, digest

# A larger output gets no mask of wrong elements and no expected result.
MAX_KEPT = 1 << 26
_CELLS = 32
_SAMPLE = 64


class Tally:
    """Judges `output.transpose(axes)`, whose axes have these `names`, under one overflow policy."""

    def __init__(
        self, output: Array, axes: Sequence[int], names: Sequence[str], overflow: Overflow
    ) -> None:
        self.output, self.names, self.overflow = output.transpose(axes), names, overflow
        self.got = self.output.reshape(-1)
        # The elements that are wrong, those with one legal value, and those with no rule.
        self.mismatches = self.pinned = self.unjudged = 0
        self._restore = np.argsort(axes)
        self._grid = math.prod(self.output.shape[:-1]), self.output.shape[-1]
        self._along = [np.zeros(size, np.int64) for size in self.output.shape]
        self._heat = np.zeros([min(size, _CELLS) for size in self._grid], np.int64)
        self._symptoms = Symptoms()
        self._examples: list[Example] = []
        self.worst, self._largest_error = 0, -1.0  # the worst element's flat index, and its error
        self._sample: list[Array] = []

    def check(self, where: slice | Array, bounds: Bounds, flush: bool) -> None:
        """Judge the elements at these flat indices, which follow those of the last call."""
        legal = bounds.admits(self.got[where], self.overflow, flush)
        if not legal.all():
            wrong = np.flatnonzero(~legal)
            places = where.start + wrong if isinstance(where, slice) else where[wrong]
            self._record(places, bounds.exact.reshape(-1)[wrong])

    @property
    def symptoms(self) -> Symptoms:
        return self._symptoms.of_sums()

    @property
    def is_partial(self) -> bool:
        """Whether the errors are many, and leave out the start or the end of some axis."""
        return self.mismatches > 3 and any(not along[[0, -1]].all() for along in self._along)

    def sample(self, most: int = _SAMPLE) -> Array:
        """The flat indices of a few wrong elements, from all over the output."""
        return _spread(np.concatenate(self._sample), min(most, _SAMPLE))

    def neighbours(self, most: int, anywhere: bool) -> Array:
        """The flat indices of a few elements, right or wrong, in the box that holds the errors."""
        rng, count = np.random.default_rng(0), min(most, _SAMPLE)
        if anywhere and self.got.size <= count:
            return np.arange(self.got.size)
        spans = (np.flatnonzero(along + anywhere)[[0, -1]] for along in self._along)
        indices = [rng.integers(first, last + 1, count) for first, last in spans]
        return np.asarray(np.ravel_multi_index(indices, self.output.shape))

    def verdict(self) -> Verdict:
        """Return all of the verdict but its cause."""
        verdict = Verdict(self.got.size - self.unjudged, self.mismatches)
        verdict.measures["held to exact bits"] = self.pinned
        if self.unjudged:
            verdict.measures["with no defined result"] = self.unjudged
        if not self.mismatches:
            return verdict
        verdict.diagnosis, verdict.examples = locate(self._along, self.names), self._examples
        verdict.harm = self.symptoms.harm(verdict.checked)
        cells = np.outer(*(np.bincount(_cell(np.arange(size), size)) for size in self._grid))
        verdict.charts = [HeatMap(*self._grid, (self._heat / cells).tolist())]
        if self.got.size <= MAX_KEPT:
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

    def _record(self, places: Array, exact: Array) -> None:
        right = nearest(exact, self.got.dtype, self.overflow)
        values = exact, decode(self.got[places]), self.got.dtype
        kinds, errors = classify(*values), relative_errors(*values, sums=True)
        self._symptoms += Symptoms.of(kinds, errors)
        self.mismatches += len(places)
        self._sample.append(_spread(places, _SAMPLE))
        indices = np.unravel_index(places, self.output.shape)
        for counts, index in zip(self._along, indices, strict=True):
            np.add.at(counts, index, 1)
        rows, columns = np.divmod(places, self._grid[1])
        np.add.at(self._heat, (_cell(rows, self._grid[0]), _cell(columns, self._grid[1])), 1)
        errors = errors + ~np.isfinite(exact + values[1])
        worst = int(np.argmax(errors))
        for at in [worst, *range(min(len(places), MAX_EXAMPLES - len(self._examples)))]:
            output = self.output.transpose(self._restore)
            expected = np.broadcast_to(right[at : at + 1], output.shape)
            example = Example.at(
                [indices[axis][at] for axis in self._restore], [], expected, output
            )
            if at == worst and errors[at] > self._largest_error:
                self.worst, self._largest_error = int(places[at]), errors[at]
                self._examples = [example, *self._examples[: MAX_EXAMPLES - 1]]
            elif at != worst and len(self._examples) < MAX_EXAMPLES:
                self._examples.append(example)
        if self.got.size <= MAX_KEPT:
            wrong, expected = self._kept
            wrong[places], expected[places] = True, right


def make_tallies(
    output: Array, axes: Sequence[int], names: Sequence[str], profile: Profile
) -> list[Tally]:
    """Return an empty tally for each legal overflow policy."""
    return [Tally(output, axes, names, x) for x in overflow_policies(output.dtype, profile)]


def count_blocks(blocks: Iterable[Bounds], tallies: Sequence[Tally], flush: bool) -> Tally:
    """Judge blocks that cover the output in C order. Return the tally with the fewest errors."""
    start = 0
    for bounds in blocks:
        pinned = int(np.count_nonzero(bounds.pinned))
        unjudged = int(np.count_nonzero(np.broadcast_to(bounds.unjudged, bounds.exact.shape)))
        for tally in tallies:
            tally.check(slice(start, start + bounds.exact.size), bounds, flush)
            tally.pinned, tally.unjudged = tally.pinned + pinned, tally.unjudged + unjudged
        start += bounds.exact.size
    return min(tallies, key=lambda tally: tally.mismatches)


def _cell(index: Array, size: int) -> Array:
    return np.asarray(index * min(size, _CELLS) // size)


def _spread(places: Array, most: int) -> Array:
    return places[_evenly(len(places), most)]


def _evenly(size: int, most: int) -> Array:
    return np.linspace(0, size - 1, min(most, size)).astype(np.int64)
