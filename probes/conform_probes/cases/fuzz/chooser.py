"""Seeded choices, weighted toward what breaks kernels."""

import math
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

_Item = TypeVar("_Item")


class Chooser:
    def __init__(self, *entropy: int) -> None:
        self.rng = np.random.default_rng(entropy)

    def chance(self, probability: float) -> bool:
        return bool(self.rng.random() < probability)

    def between(self, low: int, high: int) -> int:
        return int(self.rng.integers(low, high, endpoint=True))

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[self.between(0, len(items) - 1)]

    def size(self, limit: int) -> int:
        """Tiny, any up to 40, at or beside the edge of a tile, or of any magnitude."""
        kind = self.between(0, 9)
        if kind < 2:
            size = self.between(1, 4)
        elif kind < 6:
            size = self.between(1, 40)
        elif kind < 9:
            size = self.pick((8, 16, 32, 64)) * self.between(1, 4) + self.pick((-1, 0, 0, 1))
        else:
            size = round(limit ** self.rng.random())
        return size if size <= limit else self.between(1, limit)

    def shape(self, rank: int, max_elements: int) -> tuple[int, ...]:
        """The last axis is drawn first, so it has the most room."""
        sizes: list[int] = []
        for _ in range(rank):
            sizes.insert(0, self.size(max_elements // math.prod(sizes)))
        return tuple(sizes)
