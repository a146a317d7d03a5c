"""Suites and profiles have editions. An edition never changes, and a later one only adds."""

import re
from collections.abc import Collection
from typing import Annotated, TypeAlias

import msgspec

from conform.errors import UsageError

# The edition in which this release's additions appear.
NEWEST_EDITION = 3

Edition: TypeAlias = Annotated[int, msgspec.Meta(ge=1)]


def split_edition(name: str) -> tuple[str, int | None]:
    """Split `fp8@1` into its name and its edition. A bare name has none."""
    match = re.fullmatch(r"(.+)@([0-9]{1,9})", name)
    return (match[1], int(match[2])) if match else (name, None)


def resolve_edition(name: str, wanted: int | None, editions: Collection[int]) -> int:
    """The last of a file's `editions` that is not later than `wanted`."""
    if wanted is None:
        return max(editions)
    first, last = min(editions), max(NEWEST_EDITION, *editions)
    if not first <= wanted <= last:
        known = ", ".join(f"{name}@{edition}" for edition in sorted(set(editions)))
        raise UsageError(f"{name} has no edition {wanted}; known: {known}")
    return max(edition for edition in editions if edition <= wanted)
