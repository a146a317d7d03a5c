from collections.abc import Iterator
from contextlib import contextmanager

from conform.backend import WrongOutput
from conform.errors import UsageError


def require(condition: object, breach: str) -> None:
    if not condition:
        raise AssertionError(breach)


@contextmanager
def concerning(subject: object) -> Iterator[None]:
    """Name the subject of a breach, and count the runner's own complaints as breaches."""
    try:
        yield
    except (AssertionError, UsageError, WrongOutput) as error:
        raise AssertionError(f"{subject}: {error}") from None
