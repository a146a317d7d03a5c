"""Finds the fewest steps of a wrong program that still show its fault."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

_Found = TypeVar("_Found")
_SECONDS = 300
_MAX_OPS_IN_A_NAME, _MAX_LISTED = 3, 12


def narrow(count: int, show: Callable[[list[int]], _Found | None]) -> _Found | None:
    """Return what `show` gave for the fewest steps, or None if it needs all `count` of them.

    `show` runs the steps at these places, and returns None unless they are wrong.
    """
    best, kept, deadline = None, list(range(count)), time.monotonic() + _SECONDS

    def shows(steps: list[int]) -> bool:
        nonlocal best, kept
        found = show(steps) if steps and time.monotonic() < deadline else None
        if found:
            best, kept = found, steps
        return bool(found)

    for from_end in (True, False):
        # The most steps that can go from this end, by bisection.
        steps, can_go, cannot = kept, 0, len(kept)
        while cannot - can_go > 1:
            middle = (can_go + cannot) // 2
            if shows(steps[:-middle] if from_end else steps[middle:]):
                can_go = middle
            else:
                cannot = middle
    size = len(kept)
    while size := size // 2:
        steps = kept
        for start in range(0, len(steps), size):
            shows([at for at in kept if at not in steps[start : start + size]])
    return best


def name_group(ops: Sequence[str], otherwise: str) -> str:
    """Return a name such as `Conv+Add` for steps that are wrong together, if of few ops."""
    distinct = dict.fromkeys(ops)
    return "+".join(distinct) if len(distinct) <= _MAX_OPS_IN_A_NAME else otherwise


def list_steps(names: Sequence[str]) -> str:
    more = len(names) - _MAX_LISTED
    return ", ".join(names[:_MAX_LISTED]) + f" and {more} more" * (more > 0)
