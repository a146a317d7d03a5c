"""The sizes that a family tries. Released cases depend on these: they never change."""

import hashlib
import itertools
from collections.abc import Iterator, Sequence

from conform.program import Shape

# Sizes for which libraries tend to pick the same kernel.
CLASSES = {
    "one": (1,),
    "few": (2, 3, 4, 5, 6, 7, 12),
    "multiple of 8": (8, 16, 24, 40, 48, 72, 80),
    "multiple of 32": (32, 96, 160),
    "ragged": (9, 17, 20, 31, 33, 50, 63, 65, 100, 129),
    "aligned": (64, 128, 192, 256),
    "long and ragged": (515, 769, 1031),
    "long": (520, 528, 544, 768, 1024, 1032),
}


def ladder(each: int, powers: int, past: int) -> list[int]:
    """In order, the sizes that these three parameters of the probe `shapes` ask for."""
    sizes = set(range(1, each + 1))
    sizes |= {2**e + step for e in range(1, powers + 1) for step in (-1, 0, 1)}
    sizes |= {n for e in range(powers) for odd in (3, 5, 7) if (n := odd << e) < 2**powers}
    sizes |= {n for e in range(1, past + 1) for n in (2**e + 1, 2**past)}
    return sorted(sizes)


def classes_up_to(limit: int) -> list[Shape]:
    return [kept for sizes in CLASSES.values() if (kept := tuple(n for n in sizes if n <= limit))]


def extremes(axes: Sequence[Sequence[Shape]]) -> list[Shape]:
    """Every combination of each axis's least and greatest size."""
    return list(itertools.product(*((1, max(map(max, classes))) for classes in axes)))


def combinations(axes: Sequence[Sequence[Shape]], salt: str) -> Iterator[Shape]:
    """Sizes for every combination of the axes' classes. The salt picks within each class."""
    for row, classes in enumerate(itertools.product(*axes)):
        picks = hashlib.shake_128(f"{salt}/{row}".encode()).digest(len(classes))
        yield tuple(sizes[pick % len(sizes)] for sizes, pick in zip(classes, picks, strict=True))


def batch_shapes(rank: int) -> list[Shape]:
    """Unequal sizes; equal ones, which hide a wrong axis from every check; and ones among them."""
    patterns = (3, 2, 5, 4, 2, 3), (2,) * 6, (1, 2, 1, 3, 1, 2), (2, 1, 1, 1, 3, 1), (1,) * 6
    return list(dict.fromkeys(pattern[:rank] for pattern in patterns))
