"""Where in an array a cast goes wrong, when the same input is right elsewhere."""

import numpy as np

from conform import Array

WIDEST_VECTOR = 64


def faulty_places(wrong: Array) -> tuple[Array, str] | None:
    """A mask along the last axis that holds all the errors, and its description."""
    length = wrong.shape[-1]
    columns, places = np.flatnonzero(wrong.reshape(-1, length).any(axis=0)), np.arange(length)
    tail = length - int(columns[0])
    if tail < WIDEST_VECTOR < length:
        return places >= columns[0], f"only in the last {tail} of {length} elements"
    if found := faulty_lanes(columns):
        width, lanes, text = found
        return np.isin(places % width, lanes), text
    return None


def faulty_lanes(places: Array) -> tuple[int, Array, str] | None:
    """The vector width that confines the places best, if one confines them to half of its lanes."""
    widths = [2**power for power in range(1, WIDEST_VECTOR.bit_length())]
    width = min(widths, key=lambda width: len(np.unique(places % width)) / width)
    lanes = np.unique(places % width)
    if len(lanes) > width // 2 or len(places) < 2 * len(lanes):
        return None
    listed = ", ".join(map(str, lanes))
    return width, lanes, f"only in lane{'s' * (len(lanes) > 1)} {listed} of every {width} elements"
