"""The runner's side of a worker: a warm subprocess that is started again after it dies."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import IO, Any, Protocol, Self

from conform._run import guardian, wire
from conform.errors import Unavailable
from conform.expectations import Stage

DEFAULT_TIMEOUT = 300.0
_LEAST_START_TIMEOUT = 120.0
_LOG_BYTES = 4000
# There is a worker for each core, and a result must not depend on how many there are.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


@dataclass
class StackError(Exception):
    """The stack raised, crashed, hung, or returned something that is not the program's outputs."""

    stage: Stage
    message: str
    log: str = ""
    taints: bool = True  # the process, or its device, may be left in a bad state

    def __reduce__(self) -> tuple[Any, ...]:
        return StackError, (self.stage, self.message, self.log, self.taints)


class Asked(Protocol):
    """A `Worker`, or a `Server` in this process."""

    def ask(self, method: str, *args: Any) -> Any: ...


@dataclass(frozen=True)
class WorkerSpec:
    backend: str
    options: Mapping[str, str] = field(default_factory=dict)
    plugins: tuple[str, ...] = ()
    timeout: float = DEFAULT_TIMEOUT
    with_device: bool = True


class Worker:
    """One thread asks at a time. Only `abort` may come from another."""

    def __init__(self, spec: WorkerSpec) -> None:
        self.spec = spec
        self._process: _Process | None = None
        self._aborted = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def ask(self, method: str, *args: Any) -> Any:
        """Call a method of the worker's `Server` or backend.

        Raises `Unsupported` or `StackError`; `Unavailable` if the backend cannot be opened.
        """
        process = self._process or self._start()
        try:
            return process.call((method, *args), self.spec.timeout)
        except StackError as error:
            if error.taints:
                self.close()
            raise

    def close(self) -> None:
        """End the process. The next `ask` starts a fresh one."""
        if process := self._process:
            process.close()
            self._process = None

    def abort(self) -> None:
        self._aborted = True
        if process := self._process:
            process.kill()

    def _start(self) -> "_Process":
        process = self._process = _Process()
        try:
            if self._aborted:
                raise Unavailable("the run was stopped")
            process.call((self.spec,), max(self.spec.timeout, _LEAST_START_TIMEOUT))
        except BaseException as error:
            process.kill()
            self.close()
            if isinstance(error, StackError):
                raise Unavailable(f"{self.spec.backend} did not start: {error.message}") from None
            raise
        return process


class _Process:
    def __init__(self) -> None:
        self._log = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115
        self._worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "conform._run.server"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=_ONE_THREAD | os.environ,
            start_new_session=True,
            pipesize=1 << 18,
        )
        self._guardian = subprocess.Popen(
            [sys.executable, "-I", "-S", guardian.__file__, str(self._worker.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        assert self._worker.stdin and self._worker.stdout
        self._requests: IO[bytes] = self._worker.stdin
        self._replies: IO[bytes] = self._worker.stdout
        self._killed = False

    def call(self, request: tuple[Any, ...], timeout: float) -> Any:
        self._log.truncate(0)
        watchdog = threading.Timer(timeout, self.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            wire.send(self._requests, request)
            reply = wire.receive(self._replies)
        except (EOFError, OSError):
            status = self._worker.wait()
            if self._killed:
                raise StackError("timeout", f"no result in {timeout:g} s", self._tail()) from None
            raise StackError("crash", f"the worker {_ending(status)}", self._tail()) from None
        finally:
            watchdog.cancel()
        if isinstance(reply, StackError):
            reply.log = (self._tail() + reply.log)[-_LOG_BYTES:]
        if isinstance(reply, Exception):
            raise reply
        return reply

    def kill(self) -> None:
        self._killed = True
        guardian.kill_tree(self._worker.pid)

    def close(self) -> None:
        # A worker that ends by itself removes its temporary files.
        with contextlib.suppress(OSError):
            self._requests.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._worker.wait(2)
        self._guardian.communicate()
        self._worker.wait()
        self._replies.close()
        self._log.close()

    def _tail(self) -> str:
        self._log.seek(max(self._log.seek(0, os.SEEK_END) - _LOG_BYTES, 0))
        return self._log.read().decode(errors="replace")


def _ending(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    return f"was killed by signal {-status} ({signal.strsignal(-status)})"
