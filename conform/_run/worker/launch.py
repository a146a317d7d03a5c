"""Starts a worker's process: on Linux as a fork of the run's prototype, or else anew.

The prototype imports the stack once, while the command plans its cases. So a run does not wait for
both in turn, and a worker that breaks is replaced at once. This module imports nothing slow.
"""

import os
import pickle
import signal
import socket
import struct
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from conform._run.worker.guardian import MARK

# A process id, or an exit status.
NUMBER = struct.Struct("<q")
MARK_LENGTH = 32
# Collecting garbage during the imports would add a tenth to a worker's start-up.
_PROGRAM = "import gc; gc.disable(); from conform._run.worker.{} import main; main()"
# There is a worker for each core, and a result must not depend on how many there are.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_IMPORT_TIMEOUT = 120


class Process(Protocol):
    pid: int

    def poll(self) -> int | None: ...
    def wait(self) -> int: ...


class _Forked:
    """A worker that is another process's child. That one reports its id, and later its status."""

    def __init__(self, reports: socket.socket) -> None:
        self._reports = reports
        reports.settimeout(_IMPORT_TIMEOUT)
        (self.pid,) = NUMBER.unpack(reports.recv(NUMBER.size))
        reports.settimeout(None)

    def poll(self) -> int | None:
        with suppress(BlockingIOError):
            return self._peek(socket.MSG_DONTWAIT)
        return None

    def wait(self) -> int:
        return self._peek(0)

    def __del__(self) -> None:
        self._reports.close()

    def _peek(self, flags: int) -> int:
        status = self._reports.recv(NUMBER.size, socket.MSG_PEEK | flags)
        return int(NUMBER.unpack(status)[0]) if status else -9


class _Prototype:
    def __init__(self) -> None:
        self.stack: object = None
        self.channel, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            quiet = subprocess.DEVNULL
            self.process = _spawn("prototype", "0" * MARK_LENGTH, theirs.fileno(), quiet, quiet)

    def fork(self, mark: str, streams: tuple[int, int, int]) -> Process | None:
        """None if the prototype has gone, as it does if it is not safe to fork."""
        ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        try:
            with theirs:
                socket.send_fds(self.channel, [mark.encode()], [*streams, theirs.fileno()])
            return _Forked(ours)
        except (OSError, struct.error):
            self.stack = None
            with suppress(OSError):
                os.kill(self.process.pid, signal.SIGKILL)  # or it could still serve this request
            return None


_prototype: _Prototype | None = None


def start_prototype() -> None:
    """Let it import conform. A preloaded library, such as an emulator, may not survive a fork."""
    global _prototype
    if sys.platform == "linux" and not (_prototype or os.environ.get("LD_PRELOAD")):
        with suppress(OSError):
            _prototype = _Prototype()


@contextmanager
def forking_workers(stack: object) -> Iterator[None]:
    """Have the prototype import this stack, a `WorkerSpec.stack`, and fork its workers."""
    global _prototype
    start_prototype()
    if not (prototype := _prototype):
        yield
        return
    with suppress(OSError):
        prototype.channel.send(pickle.dumps(stack))
        prototype.stack = stack
    try:
        yield
    finally:
        _prototype = None
        with prototype.channel, suppress(OSError, subprocess.TimeoutExpired):
            prototype.channel.shutdown(socket.SHUT_RDWR)
            prototype.process.wait(0.05)
        prototype.process.kill()
        prototype.process.wait()


def start_worker(stack: object, mark: str, streams: tuple[int, int, int]) -> Process:
    """Return a worker in a session of its own, with this mark and these standard streams."""
    forked = _prototype and _prototype.stack == stack and _prototype.fork(mark, streams)
    return forked or _spawn("server", mark, *streams)


def _spawn(module: str, mark: str, stdin: int, stdout: int, log: int) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _PROGRAM.format(module)],
        stdin=stdin,
        stdout=stdout,
        stderr=log,
        env=_ONE_THREAD | os.environ | {MARK: mark},
        start_new_session=True,
    )
