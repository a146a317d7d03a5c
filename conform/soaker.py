"""What a backend offers a soak: one program, called again and again, and checked where it runs."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from conform.formats import Array, codes_of


class Soaked(NamedTuple):
    right: int  # how many calls gave the expected bits
    suspect: Array | None = None  # the output of the call after those, if it gave other bits


# Makes up to so many calls, and stops at an output that has other bits than the expected ones. If
# it is given a flat index too, it first inverts the lowest bit of that element of each output.
# That decoy shows whether the check works.
Soaker: TypeAlias = Callable[[int, int | None], Soaked]


def soak_on_host(
    call: Callable[[], Array], expected: Array, calls: int, decoy: int | None
) -> Soaked:
    """A `Soaker`, once it has its first two arguments, that brings every output to the host."""
    for right in range(calls):
        output = call() if decoy is None else invert_bit(call(), decoy)
        if not np.array_equal(codes_of(output), codes_of(expected)):
            return Soaked(right, output)
    return Soaked(calls)


def invert_bit(array: Array, index: int) -> Array:
    """Return a copy in which the lowest bit of the element at this flat index is inverted."""
    copy = array.copy()
    codes_of(copy).reshape(-1)[index] ^= 1
    return copy
