"""Judges whose workers share a device take turns at it.

The locks are files, which the system releases when a judge dies. Windows has no such locks.
"""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

if sys.platform != "win32":
    import fcntl


class Turns:
    """One judge's locks. A turn that is taken within another changes nothing."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self._large, self._gate, self._device = (
            (folder / name).open("ab", buffering=0) for name in ("large", "gate", "device")
        )
        self._has_turn = False

    @contextmanager
    def take(self, large: bool = False, alone: bool = False) -> Iterator[None]:
        """Use the device beside other judges.

        Args:
            large: Wait for the others' large turns to end, so that one runs at a time.
            alone: Wait for all the others' turns to end, and let none begin.
        """
        with ExitStack() as held:
            if not self._has_turn:
                if large:
                    held.enter_context(_locked(self._large))
                # A judge that waits to be alone keeps the gate shut, so it is not overtaken.
                with _locked(self._gate):
                    held.enter_context(_locked(self._device, shared=not alone))
                self._has_turn = True
                held.callback(setattr, self, "_has_turn", False)
            yield


@contextmanager
def _locked(file: IO[bytes], shared: bool = False) -> Iterator[None]:
    fcntl.flock(file, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)
    try:
        yield
    finally:
        fcntl.flock(file, fcntl.LOCK_UN)
