"""One worker process: its pipes, its time limit, the end of what it prints, and its death."""

import contextlib
import math
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any, TypeAlias

from conform._run.worker import guardian
from conform._run.worker.launch import MARK_LENGTH, start_worker
from conform.expectations import Stage

# A worker prints this before it replies with an error, so that its log is known to be complete.
END_OF_LOG = b"\0end of log\0"
# A worker prints this before each program of a batch. The time limit then starts again.
NEXT_ITEM = b"\0item %d\0"
_NEXT_ITEM = re.compile(rb"\0item (\d+)\0")
_LOG_BYTES = 4000
_BUFFER_BYTES = 1 << 20

# Writes a request to the first pipe, and returns the reply that it reads from the second.
Exchange: TypeAlias = Callable[[IO[bytes], IO[bytes]], Any]


@dataclass
class StackError(Exception):
    """The stack raised, crashed, hung, or returned something that is not the program's outputs."""

    stage: Stage
    message: str
    log: str = ""
    taints: bool = True  # the process, or its device, may be left in a bad state
    detail: str = ""  # an exception's whole message, of which `message` has the first line
    item: int = 0  # in a batch, the place of the program that was running

    def __reduce__(self) -> tuple[Any, ...]:
        return StackError, (self.stage, self.message, self.log, self.taints, self.detail, self.item)


class WorkerProcess:
    def __init__(self, stack: object) -> None:
        """`stack` is the `WorkerSpec.stack` that it will be asked to load."""
        self._mark = os.urandom(MARK_LENGTH // 2).hex()
        (stdin, requests), (replies, stdout), (log, stderr) = _channel(), _channel(), os.pipe()
        self._worker = start_worker(stack, self._mark, (stdin, stdout, stderr))
        self._guardian = subprocess.Popen(
            [sys.executable, "-I", "-S", guardian.__file__, str(self._worker.pid), self._mark],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        for theirs in (stdin, stdout, stderr):
            os.close(theirs)
        self.requests, self._replies = os.fdopen(requests, "wb"), os.fdopen(replies, "rb")
        self._began, self._timeout, self._timed_out = 0.0, math.inf, False
        self._item = 0
        self._log, self._log_complete = b"", threading.Event()
        self._closed = threading.Event()
        threading.Thread(target=self._read_log, args=(log,), daemon=True).start()
        threading.Thread(target=self._watch, daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._worker.poll() is None

    def call(self, exchange: Exchange, timeout: float) -> Any:
        """The reply. One that is an exception is raised."""
        self._log, self._began, self._timeout = b"", time.monotonic(), timeout
        try:
            reply = exchange(self.requests, self._replies)
        except (EOFError, OSError):
            status = self._worker.wait()
            self.kill()
            death = StackError("crash", f"the worker {ending(status)}", self._tail())
            if self._timed_out:
                death.stage, death.message = "timeout", f"no result in {timeout:g} s"
            death.item = self._item
            raise death from None
        finally:
            self._timeout = math.inf
        if isinstance(reply, StackError):
            reply.log = (self._tail() + reply.log)[-_LOG_BYTES:]
        if isinstance(reply, Exception):
            raise reply
        return reply

    def kill(self) -> None:
        guardian.kill_tree(self._worker.pid, self._mark)

    def close(self) -> None:
        # A worker that ends by itself removes its temporary files.
        self._began, self._timeout = time.monotonic(), 2
        with contextlib.suppress(OSError):
            self.requests.close()
        self._worker.wait()
        self._closed.set()
        self._guardian.communicate()
        self._replies.close()

    def _watch(self) -> None:
        """Enforce the deadline. After a crash, kill any child that still holds the pipes open."""
        while not self._closed.wait(0.05):
            self._timed_out = time.monotonic() - self._began > self._timeout
            if self._timed_out or not self.alive:
                self.kill()
                return

    def _read_log(self, stream: int) -> None:
        """Keep only the end of what is printed, so that a flood fills neither disk nor memory."""
        with open(stream, "rb") as log:
            while chunk := os.read(log.fileno(), 1 << 16):
                *earlier, text = _NEXT_ITEM.split(self._log + chunk)
                if earlier:
                    self._item, self._began = int(earlier[-1]), time.monotonic()
                self._log = text.replace(END_OF_LOG, b"")[-_LOG_BYTES:]
                if END_OF_LOG in text:
                    self._log_complete.set()
                elif earlier:
                    time.sleep(0.01)  # or every program of a batch would wake this thread
        self._log_complete.set()

    def _tail(self) -> str:
        self._log_complete.wait(1)
        self._log_complete.clear()
        return self._log.decode(errors="replace")


def ending(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    return f"was killed by signal {-status} ({signal.strsignal(-status)})"


def _channel() -> tuple[int, int]:
    """The ends to read and to write. A socket carries large tensors faster than a pipe does."""
    if sys.platform == "win32":
        return os.pipe()
    reader, writer = socket.socketpair()
    writer.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _BUFFER_BYTES)
    return reader.detach(), writer.detach()
