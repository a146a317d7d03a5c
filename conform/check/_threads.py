"""The threads that draw inputs and judge results while the caller's thread runs the kernel."""

import ctypes
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

import psutil

from conform._plan.inputs import sound_arithmetic

_MIN_THREADS, _MAX_THREADS = 2, 12
_MANY_ELEMENTS = 1 << 19
_QUIET_SECONDS = 1.0
_P = ParamSpec("_P")
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Judges(ThreadPoolExecutor):
    """Threads with the default floating-point mode, whatever the caller has set for its own."""

    def __init__(self) -> None:
        process = psutil.Process()
        cores = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else _MIN_THREADS
        self.count = self._most = min(max(cores, _MIN_THREADS), _MAX_THREADS)
        super().__init__(self.count, initializer=_reset_floating_point_mode)
        self._began, self._shown = time.monotonic(), False

    def fit_to(self, elements: int) -> None:
        """On small arrays, more threads would only wait for each other's turn in Python."""
        self.count = self._most if elements >= _MANY_ELEMENTS else _MIN_THREADS

    def start(
        self, work: Callable[_P, _Result], *args: _P.args, **kwargs: _P.kwargs
    ) -> Future[_Result]:
        return self.submit(sound_arithmetic()(work), *args, **kwargs)

    def ahead(self, work: Callable[[_Item], _Result], items: Iterable[_Item]) -> Iterator[_Result]:
        """Yield each item's result in order, with only as many under way as there are threads."""
        pending: deque[Future[_Result]] = deque()
        try:
            for item in items:
                pending.append(self.start(work, item))
                if len(pending) >= self.count:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()

    def show_progress(self, text: str) -> None:
        """Rewrite one line of a terminal, once the check has taken a while."""
        seconds = time.monotonic() - self._began
        if seconds > _QUIET_SECONDS and sys.stderr and sys.stderr.isatty():
            print(f"\r\033[Kconform, {seconds:.0f} s: {text}", end="", file=sys.stderr, flush=True)
            self._shown = True

    def __exit__(self, *error: Any) -> None:
        self.shutdown(cancel_futures=True)
        if self._shown:
            print("\r\033[K", end="", file=sys.stderr, flush=True)


def _reset_floating_point_mode() -> None:
    if sys.platform == "linux":
        ctypes.CDLL("libm.so.6").fesetenv(ctypes.c_void_p(-1))  # FE_DFL_ENV
    elif "torch" in sys.modules:
        sys.modules["torch"].set_flush_denormal(False)
