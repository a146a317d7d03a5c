"""Says why a run ends early."""

import traceback

from conform.errors import Unavailable, UsageError, one_line, storable
from conform.journal import EXIT_FIRST


class FirstFailure(Exception):
    """Ends a run that has `--exitfirst`."""


def stop_reason(error: BaseException) -> str:
    """Why a run ends, in one line. Only a fault of conform's or a plugin's gets a traceback."""
    if isinstance(error, KeyboardInterrupt):
        return "interrupted"
    if isinstance(error, FirstFailure):
        return EXIT_FIRST
    if isinstance(error, Unavailable | UsageError):
        return storable(str(error))
    if isinstance(error, MemoryError):
        return f"the host is out of memory: {one_line(error)}"
    if not isinstance(error, OSError):
        traceback.print_exception(error)
    return f"the runner broke: {storable(one_line(error))}"
