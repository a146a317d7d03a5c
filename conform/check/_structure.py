"""Properties that examples often have, that hard inputs lack, and that a kernel may count on."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from conform.formats import Array
from conform.oracle import decode

# Fewer elements have a property by chance. Of a large array, only the first rows are looked at.
_MIN_ELEMENTS, _MAX_ELEMENTS = 4, 1 << 20
# It covers rounding each element to bfloat16.
_NEAR_ONE = 2.0**-6


class Property(NamedTuple):
    """`ends` is the range that gives inputs the property, if a range can."""

    text: str
    holds: Callable[[Array], object]
    ends: tuple[float, float] | None = None


def _within(text: str, low: float, high: float) -> Property:
    return Property(text, lambda x: not ((x < low) | (x > high)).any(), (low, high))


def _are_ones(x: Array) -> object:
    return (np.abs(x - 1) < _NEAR_ONE).all()


def _equal_parts(x: Array, axis: int) -> object:
    if x.shape[-1] % 2:
        return False
    parts = x.reshape(-1, *((2, x.shape[-1] // 2) if axis == 1 else (x.shape[-1] // 2, 2)))
    return np.array_equal(parts.take(0, axis), parts.take(1, axis))


def _is_square(x: Array) -> bool:
    return x.ndim > 1 and x.shape[-1] == x.shape[-2] > 1


# The widest ranges come first, since they take the least from the hard inputs.
PROPERTIES = (
    _within("no negative value", 0, math.inf),
    _within("no positive value", -math.inf, 0),
    _within("no value beyond -1 and 1", -1, 1),
    _within("only values from 0 to 1", 0, 1),
    _within("only values from -1 to 0", -1, 0),
    Property("rows of unit length", lambda x: _are_ones(np.linalg.norm(x, axis=-1))),
    Property("rows that sum to 1", lambda x: _are_ones(x.sum(-1))),
    Property("rows whose exponentials sum to 1", lambda x: _are_ones(np.exp(x).sum(-1))),
    Property("rows with two equal halves", lambda x: _equal_parts(x, 1)),
    Property("rows of equal pairs", lambda x: _equal_parts(x, 2)),
    Property("sorted rows", lambda x: x.shape[-1] > 2 and (np.diff(x) >= 0).all()),
    Property("rows in descending order", lambda x: x.shape[-1] > 2 and (np.diff(x) <= 0).all()),
    Property("no repeated value", lambda x: (x % 1 == 0).all() and len(np.unique(x)) == x.size),
    Property(
        "triangular matrices",
        lambda x: _is_square(x) and not (np.triu(x, 1).any() and np.tril(x, -1).any()),
    ),
    Property("symmetric matrices", lambda x: _is_square(x) and np.array_equal(x, x.mT)),
)


@np.errstate(all="ignore")
def find_lost(example: Array, drawn: Array) -> list[Property]:
    """Return the properties that the example has and the drawn input lacks."""
    if example.size < _MIN_ELEMENTS:
        return []
    ours, theirs = _head(example), _head(drawn)
    return [x for x in PROPERTIES if x.holds(ours) and not x.holds(theirs)]


@np.errstate(all="ignore")
def describe_lost(example: Array, drawn: Array) -> list[str]:
    """Return those properties in words. If there are none, compare the sizes of the values."""
    if lost := find_lost(example, drawn):
        ranges = [x.text for x in lost if x.ends][-1:]
        return [x.text for x in lost if not x.ends] + ranges
    ours, theirs = np.abs(_head(example)), np.abs(_head(drawn))
    if np.isfinite(ours).all() and not np.isfinite(theirs).all():
        return ["no NaN or Inf"]
    if (most := ours.max(initial=0)) * 2 < theirs.max(initial=0):
        return [f"no value beyond {most:.3g} in size"]
    least, other = (x.max(-1, initial=0).min(initial=np.inf) for x in (ours, theirs))
    return [f"no row that stays below {least:.3g} in size"] if 8 * other < least else []


def _head(array: Array) -> Array:
    while array.size > _MAX_ELEMENTS and array.ndim > 2:
        array = array[0]
    if array.size > _MAX_ELEMENTS and array.ndim == 2:
        array = array[: max(_MAX_ELEMENTS // array.shape[-1], 1)]
    return np.atleast_1d(decode(array))
