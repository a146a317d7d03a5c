"""Refuses a stack that is older than its backend can drive."""

import re

from conform import Unavailable


def version_numbers(version: str) -> tuple[int, ...]:
    """The major and minor numbers: `3.14.0rc1` gives (3, 14). Empty if there are none."""
    found = re.match(r"(\d+)\.(\d+)", version)
    return tuple(map(int, found.groups())) if found else ()


def require_version(stack: str, found: str, oldest: str, advice: str) -> None:
    """A build from source may have no version number, and is accepted."""
    if () < version_numbers(found) < version_numbers(oldest):
        raise Unavailable(f"{stack} {found} is too old: conform needs {oldest} or later; {advice}")


def describe_isa(has_avx2: bool, has_avx512: bool) -> dict[str, str]:
    """The environment's `isa`, by which an expectation holds on every CPU of an x86-64 level."""
    return {"isa": f"x86-64-v{4 if has_avx512 else 3}"} if has_avx2 else {}
