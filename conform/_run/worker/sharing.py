"""Several judges share one worker. The runner owns it, and lends its pipes to one at a time.

Tensors go straight from the judge to the worker. Only turns and errors pass through the runner.
"""

import contextlib
import socket
import threading
from collections.abc import Iterator
from functools import partial
from typing import IO, Any

from conform._run.worker import wire
from conform._run.worker.client import StackError, Worker, WorkerSpec
from conform.errors import Unavailable, Unsupported, UsageError


class _JudgeGone(Exception):
    """The judge died or broke off in the middle of a call."""


class SharedWorker:
    """The runner's side. A thread serves each judge."""

    def __init__(self, spec: WorkerSpec) -> None:
        self.worker = Worker(spec)
        self._turn = threading.Lock()

    def serve(self, channel: socket.socket) -> None:
        threading.Thread(target=self._serve, args=(channel,), daemon=True).start()

    def close(self) -> None:
        with self._turn:
            self.worker.close()

    def _serve(self, channel: socket.socket) -> None:
        with contextlib.suppress(EOFError, OSError, _JudgeGone), channel, _stream(channel) as judge:
            while True:
                request = wire.receive(judge)
                with self._turn:
                    try:
                        while request != "release":
                            self._answer(request, channel, judge)
                            request = wire.receive(judge)
                    except (EOFError, OSError):
                        # The judge died in its turn, perhaps before a health check.
                        self.worker.restart()
                        raise

    def _answer(self, request: str | float, channel: socket.socket, judge: IO[bytes]) -> None:
        """A request is "restart", or the timeout of a call."""
        if isinstance(request, str):
            self.worker.restart()
            return
        try:
            self.worker.call(partial(_lend, channel, judge), request)
        except (StackError, Unavailable, Unsupported, UsageError, OSError) as error:
            channel.sendall(b"!")
            wire.send(judge, error)


def _lend(channel: socket.socket, judge: IO[bytes], *pipes: IO[bytes]) -> StackError | None:
    """Let the judge make one call on the pipes. It reports only how the call ended."""
    try:
        socket.send_fds(channel, [b"+"], [pipe.fileno() for pipe in pipes])
        outcome: StackError | EOFError | str | None = wire.receive(judge)
    except (EOFError, OSError):
        raise _JudgeGone from None
    if isinstance(outcome, EOFError):
        raise outcome
    if isinstance(outcome, str):
        raise _JudgeGone
    return outcome


class BorrowedWorker:
    """A judge's side. It is used like a `Worker`."""

    def __init__(self, spec: WorkerSpec, channel: socket.socket) -> None:
        self.spec, self.timeout = spec, spec.timeout
        self._channel, self._runner = channel, _stream(channel)
        self._depth, self._has_turn = 0, False

    def ask(self, method: str, *args: Any) -> Any:
        request = wire.encode((method, *args))  # before the turn, so the worker does not wait
        with self.held():
            self._request(self.timeout)
            _, pipes, _, _ = socket.recv_fds(self._channel, 1, 2)
            if pipes:
                reply = _exchange(request, *pipes)
                failed = isinstance(reply, StackError | EOFError)
                wire.send(self._runner, reply if failed else None)
                if not failed:
                    if isinstance(reply, Exception):
                        raise reply
                    return reply
                # The runner adds the worker's log, or says how the worker died.
                self._channel.recv(1)
            raise wire.receive(self._runner)

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """The turn is taken at the first call, and kept until the outermost context ends."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if self._has_turn and not self._depth:
                wire.send(self._runner, "release")
                self._has_turn = False

    def restart(self) -> None:
        with self.held():
            self._request("restart")

    def close(self) -> None:
        """The runner closes the worker."""

    def _request(self, request: str | float) -> None:
        self._has_turn = True
        wire.send(self._runner, request)


def _exchange(request: wire.Encoded, requests: int, replies: int) -> Any:
    with open(replies, "rb", wire.BUFFER_BYTES) as reader:
        try:
            with open(requests, "wb", wire.BUFFER_BYTES) as writer:
                wire.write(writer, request)
            return wire.receive(reader)
        except (EOFError, OSError):
            return EOFError()


def _stream(channel: socket.socket) -> Any:
    return channel.makefile("rwb")
