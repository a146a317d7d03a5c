"""A stranger's suite chooses the shapes that are judged, and a stranger's journal is only JSON."""

from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from conform import Unavailable, UsageError
from conform.errors import one_line
from conform_reports.signoff.archive import PastLimit, Refused

MAX_MEMORY = 4 << 30


@contextmanager
def confined() -> Iterator[None]:
    """Whatever a package makes go wrong is the package's fault, running out of memory included."""
    try:
        with _memory_limit():
            yield
    except MemoryError:
        raise PastLimit(
            f"the package needs more than the limit of {MAX_MEMORY >> 30} GiB of memory"
        ) from None
    except (Refused, PastLimit, Unavailable):
        raise
    except UsageError as error:
        raise Refused(str(error)) from None
    except Exception as error:
        raise Refused(f"it is damaged or malformed: {one_line(error)}") from None


@contextmanager
def _memory_limit() -> Iterator[None]:
    if not psutil.LINUX:
        yield
        return
    process = psutil.Process()
    soft, hard = process.rlimit(psutil.RLIMIT_DATA)
    limit = process.memory_info().data + MAX_MEMORY
    process.rlimit(psutil.RLIMIT_DATA, (limit if soft < 0 else min(soft, limit), hard))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_DATA, (soft, hard))
