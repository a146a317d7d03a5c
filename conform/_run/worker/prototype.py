"""The process of which a run's workers are forks. It imports the stack, and never takes a device.

If anything goes wrong it ends. Each worker then starts anew, and reports the fault itself.
"""

import ctypes
import gc
import os
import pickle
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

from conform._plan.registry import load_plugins
from conform._run.worker import server
from conform._run.worker.guardian import MARK
from conform._run.worker.launch import MARK_LENGTH, NUMBER

_PR_SET_PDEATHSIG = 1
_MAX_STACK_BYTES = 1 << 18


def main() -> None:
    libc = ctypes.CDLL(None)
    libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    load_plugins()
    with socket.socket(fileno=os.dup(0)) as channel:
        backend = server.load_backend(pickle.loads(channel.recv(_MAX_STACK_BYTES)))
        if not _is_safe_to_fork():
            os._exit(0)
        sys.stdout.flush()
        sys.stderr.flush()
        gc.freeze()
        mark, streams = _wait_for_fork(channel)
    os.setsid()
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    # In place, since the guardian reads the environment that the process began with.
    libc.getenv.restype = ctypes.c_void_p
    ctypes.memmove(libc.getenv(MARK.encode()), mark, MARK_LENGTH)
    os.environ[MARK] = mark.decode()
    server.main(backend)


def _is_safe_to_fork() -> bool:
    """Neither a thread nor an open GPU survives a fork."""
    files = (str(link.resolve()) for link in Path("/proc/self/fd").iterdir())
    has_device = any(file.startswith("/dev/") and file != os.devnull for file in files)
    return len(list(Path("/proc/self/task").iterdir())) == 1 and not has_device


def _wait_for_fork(channel: socket.socket) -> tuple[bytes, list[int]]:
    """Return only in a worker, with its mark and its standard streams."""
    while True:
        mark, passed, _, _ = socket.recv_fds(channel, MARK_LENGTH, 4)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        if not mark:
            os._exit(0)
        if not os.fork():
            *streams, reports = passed
            if worker := os.fork():
                _report(worker, reports, [0, channel.detach(), *streams])
            os.close(reports)
            return mark, streams
        for number in passed:
            os.close(number)


def _report(worker: int, reports: int, inherited: list[int]) -> None:
    """Tell the worker's owner its id and then its exit status, and exit."""
    for number in inherited:
        os.close(number)
    with suppress(OSError):
        os.write(reports, NUMBER.pack(worker))
        os.write(reports, NUMBER.pack(os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])))
    os._exit(0)
