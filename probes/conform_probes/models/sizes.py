"""The sizes that a model leaves open, as `--size` gives them."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from conform import UsageError
from conform.errors import unknown_name
from conform_probes.models.draft import Draft

Sizes: TypeAlias = dict[str, tuple[int, ...]]


def parse_sizes(settings: Iterable[str]) -> Sizes:
    """A name that comes twice gets the values of both."""
    sizes: Sizes = {}
    for setting in settings:
        match = re.fullmatch(r"\s*(.+?)\s*=\s*(\d{1,9}(?:\s*,\s*\d{1,9})*)\s*", setting)
        if not match:
            raise UsageError(f"--size takes NAME=N or NAME=N,N,..., not {setting!r}")
        sizes[match[1]] = tuple(sorted({*sizes.get(match[1], ()), *map(int, match[2].split(","))}))
    return sizes


def chosen_sizes(defaults: Sizes, given: Sizes, draft: Draft, least: int = 1) -> Sizes:
    """The draft notes them, so that no default goes unseen."""
    for name, values in given.items():
        if min(values) < least:
            raise UsageError(f"--size {name}: it must be at least {least}")
    for name in given.keys() - defaults.keys():
        if not defaults:
            raise UsageError(f"--size {name}: this model leaves no size open")
        raise unknown_name("size", name, defaults)
    sizes = defaults | given
    for name, values in sizes.items():
        shown = ",".join(map(str, values))
        if len(values) > 8:
            shown = f"{len(values)} sizes from {min(values)} to {max(values)}"
        draft.notes.append(f"{name}={shown}" + " (a default: see --size)" * (name not in given))
    return sizes
