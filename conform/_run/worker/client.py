"""A worker as its owner sees it: a warm subprocess that is started again after it dies."""

import threading
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol, Self

from conform._run.worker import wire
from conform._run.worker.process import Exchange, StackError, WorkerProcess
from conform.errors import Unavailable, Unsupported, UsageError
from conform.formats import Array

__all__ = ["DEFAULT_TIMEOUT", "Executor", "PartlyRefused", "StackError", "Worker", "WorkerSpec"]

DEFAULT_TIMEOUT = 300.0
_MIN_START_TIMEOUT = 120.0


class PartlyRefused(Unsupported):
    """The backend refused a call of a batch. The earlier calls' outputs must still be judged."""

    def __init__(self, message: str, outputs: tuple[Array, ...]) -> None:
        super().__init__(message, outputs)
        self.outputs = outputs

    def __str__(self) -> str:
        return str(self.args[0])


class Executor(Protocol):
    """Runs a backend's methods: a worker, or a `Server` in this process."""

    timeout: float  # for one call

    def ask(self, method: str, *args: Any) -> Any: ...


@dataclass(frozen=True)
class WorkerSpec:
    backend: str
    options: Mapping[str, str] = field(default_factory=dict)
    plugins: tuple[str, ...] = ()
    timeout: float = DEFAULT_TIMEOUT
    with_device: bool = True
    # After so many seconds, start a spare: it imports the stack, and does not take the device.
    spare_after: float | None = None
    sharers: int = 1  # the number of workers on its device

    @property
    def stack(self) -> "WorkerSpec":
        """The part of it that decides what a worker imports. A stack may choose its device then."""
        return WorkerSpec(self.backend, self.options, self.plugins, with_device=self.with_device)

    def count_share(self, memory: int) -> int:
        """Return the bytes of a shared device that one worker may keep between its calls.

        All the shares are a quarter of it, and the workers' contexts may take as much again.
        """
        return memory // (4 * self.sharers)


class Worker:
    """One thread calls it at a time. Only `abort` may come from another."""

    def __init__(self, spec: WorkerSpec) -> None:
        self.spec, self.timeout = spec, spec.timeout
        self._process: WorkerProcess | None = None
        self._spare: WorkerProcess | None = None
        self._spare_lock, self._spare_delay = threading.Lock(), spec.spare_after
        self._aborted = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def ask(self, method: str, *args: Any) -> Any:
        """Call a method of the worker's `Server` or backend.

        Raises `Unsupported` or `StackError`; `Unavailable` if the backend cannot be opened.
        """
        return self.call(partial(wire.exchange, (method, *args)), self.timeout)

    def call(self, exchange: Exchange, timeout: float) -> Any:
        process = self._process or self._start()
        try:
            return process.call(exchange, timeout)
        except StackError as error:
            if error.stage in ("crash", "timeout"):
                self.restart()
            raise
        except (Unsupported, Unavailable, UsageError):
            raise
        except BaseException:
            # The pipes may hold half a message.
            self.kill()
            raise

    def warm_up(self) -> None:
        """Start to import the stack, ahead of the first call."""
        with self._spare_lock, suppress(OSError):
            self._spare = self._spare or self._spawn()

    def held(self) -> AbstractContextManager[object]:
        """No other judge's call comes between those made in this context."""
        return nullcontext()

    def restart(self) -> None:
        """End the process. The next call goes to a fresh one."""
        if process := self._process:
            process.close()
            self._process = None

    def kill(self) -> None:
        """Like `restart`, but it does not wait for a call that is under way."""
        if self._process:
            self._process.kill()
        self.restart()

    def close(self) -> None:
        self.restart()
        if spare := self._take_spare():
            spare.kill()
            spare.close()

    def abort(self) -> None:
        self._aborted = True
        for process in filter(None, (self._process, self._take_spare())):
            process.kill()

    def _start(self) -> WorkerProcess:
        process = self._process = self._take_spare() or self._spawn()
        timeout = max(self.spec.timeout, _MIN_START_TIMEOUT)
        try:
            if self._aborted:
                raise Unavailable("the run was stopped")
            process.call(lambda _, replies: wire.receive(replies), timeout)
            self._plan_spare()
            if self.spec.with_device:
                process.call(partial(wire.exchange, ("open", self.spec)), timeout)
        except BaseException as error:
            self.kill()
            if isinstance(error, StackError):
                raise Unavailable(f"{self.spec.backend} did not start: {error.message}") from None
            raise
        return process

    def _plan_spare(self) -> None:
        if self._spare_delay is not None:
            timer = threading.Timer(self._spare_delay, self._start_spare)
            self._spare_delay = 0
            timer.daemon = True
            timer.start()

    def _spawn(self) -> WorkerProcess:
        """A process that loads the backend. Its first reply says whether it could."""
        process = WorkerProcess(self.spec.stack)
        with suppress(ConnectionError):
            wire.send(process.requests, self.spec)
        return process

    def _start_spare(self) -> None:
        with self._spare_lock, suppress(OSError):
            if self._process and not (self._spare or self._aborted):
                self._spare = self._spawn()

    def _take_spare(self) -> WorkerProcess | None:
        with self._spare_lock:
            spare, self._spare = self._spare, None
        if spare and not spare.alive:
            spare.close()
            return None
        return spare
