"""Passes that cut a failure's shape."""

from collections.abc import Callable, Iterable
from itertools import combinations

import numpy as np

from conform._triage.shrink.candidate import is_elementwise
from conform._triage.shrink.graphs import GraphCandidate
from conform._triage.shrink.search import Search
from conform.formats import Array

# A multiple of every usual vector width: cutting whole ones keeps lanes and tails as they were.
_TILE = 64
_MAX_WRONG_KEPT = 32
_EVERY_LENGTH_BELOW = 300


def keep_what_is_wrong(search: Search) -> None:
    """Only what one wrong element depends on; or else a few, where the cause takes several."""
    best, places = search.best, search.places
    if not places:
        return
    count = len(next(iter(places.values())))
    few = np.linspace(0, count - 1, min(count, _MAX_WRONG_KEPT)).astype(np.intp)
    for chosen in (few[:1], few):
        kept = {name: np.unique(index[chosen]) for name, index in places.items()}
        if search.offer(best.cut(kept).squeezed()):
            return


def drop_whole_tiles(search: Search) -> None:
    kept, places = {}, search.places
    for name, size in search.best.sizes.items():
        if (length := _TILE + size % _TILE) < size:
            start = places[name][0] // _TILE * _TILE if name in places else size
            kept[name] = np.arange(length) + min(start, size - length)
    if kept:
        search.offer(search.best.cut(kept))


def drop_nodes(search: Search) -> None:
    """Make a graph smaller for as long as it fails in the same way."""
    while isinstance(best := search.best, GraphCandidate):
        if not any(map(search.offer, best.with_fewer_nodes(search.right_result))):
            return


def drop_axes(search: Search) -> None:
    best = search.best
    if not (
        is_elementwise(best.program)
        and search.offer(best.with_operands([x.flatten() for x in best.operands]))
    ):
        search.offer(best.squeezed())


def try_round_lengths(search: Search) -> None:
    """Powers of two, and the lengths that leave the same remainder by one."""

    def lengths(size: int) -> list[int]:
        powers = [1 << bit for bit in range(size.bit_length())]
        return sorted({n for p in powers for n in (p, size % p, p + size % p) if 0 < n < size})

    _shorten_each(search, lengths)


def try_every_length(search: Search) -> None:
    """A fault may need one ragged length, which no halving would find."""
    _shorten_each(search, lambda size: range(1, min(size, _EVERY_LENGTH_BELOW)))


def drop_pieces(search: Search) -> None:
    """Remove stretches from the middle, for elements that matter and lie far apart."""
    for name in search.best.sizes:
        for pieces in (2, 4, 8, 16, 32, 64):
            width = -(-search.best.sizes.get(name, 0) // pieces)
            for start in reversed(range(0, search.best.sizes.get(name, 0), width or 1)):
                rest = np.arange(search.best.sizes.get(name, 0))
                rest = rest[(rest < start) | (rest >= start + width)]
                if rest.size:
                    search.offer(search.best.cut({name: rest}))


def _shorten_each(search: Search, lengths: Callable[[int], Iterable[int]]) -> None:
    """Each dimension alone, then pairs of equal ones, since a fault may need them equal."""
    names = list(search.best.sizes)
    for group in [*combinations(names, 1), *combinations(names, 2)]:
        best, places = search.best, search.places
        size = best.sizes.get(group[0])  # a graph's names change with its sizes
        if size and size == best.sizes.get(group[-1]):
            candidates = (
                best.cut({name: _window(size, length, places.get(name), late) for name in group})
                for length in lengths(size)
                for late in (False, True)
            )
            any(map(search.offer, candidates))


def _window(size: int, length: int, wrong: Array | None, late: bool) -> Array:
    """The first or last indices; or those that hold a wrong element in its lane, or at the end."""
    if wrong is None:
        start = size if late else 0
    else:
        start = wrong[0] + 1 - length if late else wrong[0] // length * length
    return np.arange(length) + min(max(int(start), 0), size - length)
