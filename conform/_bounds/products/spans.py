"""Cuts an output into runs of whole rows, which are bounded one after the other."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

Span: TypeAlias = tuple[slice, slice]

# Elementwise work is done this many elements at a time, so that it stays in the cache.
CACHED_ELEMENTS = 1 << 15


def spans(shape: Sequence[int], most: int) -> Iterator[Span]:
    """Cut [groups, rows, width] into runs of whole rows, of about `most` elements, in C order."""
    groups, rows, width = shape
    height = max(most // max(width, 1), 1)
    together = max(height // max(rows, 1), 1)
    for group in range(0, groups, together):
        for row in range(0, rows, height):
            yield slice(group, group + together), slice(row, row + height)
