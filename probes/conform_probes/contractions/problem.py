"""What the rules need of a contraction: its bounds, block by block, and those of a few elements."""

from collections.abc import Iterator, Sequence
from typing import Protocol, Self

from conform import Array
from conform.bounds import Bounds

# Elementwise work is done this many elements at a time, so that it stays in the cache.
BLOCK = 1 << 15


class Problem(Protocol):
    """A trial's inputs, in the form from which legal outputs are worked out."""

    @property
    def flush(self) -> bool:
        """Whether subnormals may be taken for zero."""

    @property
    def depth(self) -> int:
        """About how many input elements one output element depends on."""

    def blocks(self) -> Iterator[Bounds]:
        """Bounds that cover the output, in C order."""

    def pick(self, places: Array) -> Self:
        """The problem whose outputs are the elements at these flat indices."""


def spans(shape: Sequence[int], most: int) -> Iterator[tuple[slice, slice]]:
    """Cut [groups, rows, width] into runs of whole rows, of about `most` elements, in C order."""
    groups, rows, width = shape
    height = max(most // max(width, 1), 1)
    together = max(height // max(rows, 1), 1)
    for group in range(0, groups, together):
        for row in range(0, rows, height):
            yield slice(group, group + together), slice(row, row + height)
