"""Which results some input set has judged. A region that none has judged leaves no verdict."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from conform._bounds.blocks import Window
from conform.bounds import Bounds
from conform.check._tightness import tells_from_zero
from conform.formats import Array

# A smaller slice can lie near zero by chance.
_MIN_REGION = 8
_SAMPLE = 4096


class Judged(NamedTuple):
    """What the bounds say of a window of one output."""

    output: int
    window: Window
    informative: Array  # they tell the result from zero and from its negation
    negligible: Array  # they hold it near zero, on the scale of the other results


def find_judged(
    covered: Sequence[int],
    windows: Sequence[Window],
    bounds: Sequence[Bounds],
    outputs: Sequence[Array],
) -> list[Judged]:
    """Some results are zero by algebra, as the gradient of a bias before a norm is."""
    masks = list(map(tells_from_zero, bounds, outputs))
    scales = list(map(_typical_size, bounds, masks))
    found, places = [], zip(covered, windows, strict=True)
    for place, x, informative, scale in zip(places, bounds, masks, scales, strict=True):
        negligible = informative
        if not informative.all():
            width = (x.high - x.low) / 2
            zero = (np.abs(x.exact) <= width * 2.0**-10) & (width < max(scales))
            negligible = np.asarray((~(width > scale) | zero) & ~x.unjudged)
        found.append(Judged(*place, informative, negligible))
    return found


def _typical_size(bounds: Bounds, informative: Array) -> float:
    """The median size of the results that may be other than zero; 0 unless most are informative."""
    step = max(informative.size // _SAMPLE, 1) | 1
    exact, low, high, said = (
        x.flat[::step] for x in (bounds.exact, bounds.low, bounds.high, informative)
    )
    sizes = np.where(said, np.abs(exact), 0)[(low < high) | said]
    return float(np.median(sizes)) if sizes.size else 0.0


class Coverage:
    """Of a large output, the windows that every set judges stand for the whole."""

    def __init__(self) -> None:
        self._informative: dict[tuple[int, Window], Array] = {}
        self._negligible: dict[tuple[int, Window], Array] = {}

    def add(self, judged: Sequence[Judged], ordinary: bool) -> None:
        """Only ordinary inputs show what is negligible: a row of zeros makes anything so."""
        for part in judged:
            key = part.output, part.window
            if ordinary:
                self._negligible[key] = part.negligible
            self._informative[key] = part.informative | self._informative.get(key, False)

    def find_gap(self) -> tuple[int, str] | None:
        """Return an output with an unjudged region, and that region in words."""
        if not any(mask.any() for mask in self._informative.values()):
            return 0, "output 0"
        for (output, window), negligible in self._negligible.items():
            judged = np.asarray(self._informative[output, window] | negligible)
            if judged.all():
                continue
            for axis, size in enumerate(judged.shape):
                empty = np.flatnonzero(~np.moveaxis(judged, axis, 0).reshape(size, -1).any(1))
                if 0 < empty.size < size and judged.size >= size * _MIN_REGION:
                    first, last = window[axis][empty[0]], window[axis][empty[-1]]
                    places = f"{empty.size:,} places on axis {axis} of output {output}"
                    return output, f"{places}, from {first} to {last},"
            if 2 * np.count_nonzero(judged) < judged.size:
                return output, f"{1 - judged.mean():.0%} of output {output}"
        return None
