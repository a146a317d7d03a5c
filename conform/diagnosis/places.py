"""Says where in a tensor the errors lie, from their counts along each axis."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from conform.formats import Array

_VECTOR_WIDTHS = (2, 4, 8, 16, 32, 64)
# A part of a vector loop is named only if scattered errors would fall in it less often than this.
_BY_CHANCE = 1e-6


def axis_counts(wrong: Array) -> list[Array]:
    """For each axis, the number of wrong elements at each index."""
    axes = range(wrong.ndim)
    return [np.asarray(wrong.sum(tuple(x for x in axes if x != axis))) for axis in axes]


def axis_names(rank: int) -> tuple[str, ...]:
    if rank == 1:
        return ("element",)
    return (("outer batch",) * rank + ("batch", "row", "column"))[3:]


def locate(counts: Sequence[Array], names: Sequence[str]) -> str:
    """A clause such as "the errors lie in the last row (256)". An axis named "" is left out."""
    if not counts or counts[0].sum() == math.prod(map(len, counts)):
        return "every element is wrong"
    parts = [
        name and _describe(name, along, axis == len(counts) - 1)
        for axis, (name, along) in enumerate(zip(names, counts, strict=True))
    ]
    hits = [np.flatnonzero(along) for along in counts[-2:]]
    tile = len(hits) == 2 and all(parts[-2:]) and all(len(x) > 1 and _is_run(x) for x in hits)
    where = ", ".join(filter(None, parts)) or "all parts of the output"
    return f"the errors lie in {'one tile: ' * tile}{where}"


def vector_part(counts: Array, name: str = "element") -> tuple[Array, str] | None:
    """The smallest part of a vector loop that holds every error: its mask, and words for it."""
    total = int(counts.sum())
    parts = [
        (mask, text)
        for mask, text, choices in _vector_parts(np.flatnonzero(counts), len(counts), _plural(name))
        if choices * mask.mean() ** total < _BY_CHANCE
    ]
    return min(parts, key=lambda part: np.count_nonzero(part[0]), default=None)


def _vector_parts(hit: Array, length: int, items: str) -> Iterator[tuple[Array, str, int]]:
    """The tail, some lanes, and all but the tail; each with the number of parts like it."""
    places, widths = np.arange(length), [width for width in _VECTOR_WIDTHS if width < length]
    tails = sorted({length % width for width in widths} - {0})
    for tail in tails:
        if hit[0] >= length - tail:
            yield places >= length - tail, f"the last {tail} of {length} {items}, a tail", 1
    for width in widths:
        lanes = np.flatnonzero(np.bincount(hit % width))
        if len(lanes) <= width // 2 and len(hit) >= max(2 * len(lanes), 3):
            text = f"lane{'s' * (len(lanes) > 1)} {', '.join(map(str, lanes))}"
            mask = np.isin(places % width, lanes)
            yield mask, f"{text} of every {width} {items}", math.comb(width, len(lanes))
    for tail in tails:
        if length - 2 * tail <= hit[-1] < length - tail:
            yield places < length - tail, f"all but the last {tail} of {length} {items}", 1


def _describe(name: str, counts: Array, innermost: bool) -> str:
    """Which indices of one axis hold the errors; nothing if they have no pattern."""
    hit, size = np.flatnonzero(counts), len(counts)
    if len(hit) == size:
        heavy = np.flatnonzero(counts > 4 * np.median(counts))
        return f"mostly {_run(name, heavy, size)}" if len(heavy) and _is_run(heavy) else ""
    if _is_run(hit):
        return _run(name, hit, size)
    if innermost and (part := vector_part(counts, name)):
        return part[1]
    if len(hit) > 2 and np.ptp(steps := np.diff(hit)) == 0:
        return f"{_plural(name)} {hit[0]} to {hit[-1]} in steps of {steps[0]}"
    return f"{len(hit):,} of {size:,} {_plural(name)}" if 2 * len(hit) <= size else ""


def _is_run(indices: Array) -> bool:
    return bool(indices[-1] - indices[0] == len(indices) - 1)


def _run(name: str, run: Array, size: int) -> str:
    last, rest = run[-1] == size - 1, size - len(run)
    if len(run) == 1:
        return f"the last {name} ({run[0]})" if last else f"{name} {run[0]}"
    if last and len(run) <= rest:
        return f"the last {len(run)} {_plural(name)} ({run[0]} to {run[-1]})"
    if run[0] == 0 and rest < len(run):
        return f"all but the last {rest} of {size} {_plural(name)}"
    return f"{_plural(name)} {run[0]} to {run[-1]}"


def _plural(name: str) -> str:
    return name.removesuffix("y") + ("ies" if name[-1] == "y" else "es" if name[-1] == "h" else "s")
