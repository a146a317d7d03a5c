"""A judge's process: it does the tasks that come down a pipe. `python -m` uses stdin and stdout."""

import os
import queue
import socket
import sys
import threading
from typing import IO, Any, NoReturn

from threadpoolctl import threadpool_limits

from conform._run.heap import keep_freed_memory
from conform._run.judge import Judge, JudgeSpec
from conform._run.stopping import stop_reason
from conform._run.worker import wire
from conform._run.worker.client import StackError
from conform.errors import Unavailable, UsageError


def serve(
    spec: JudgeSpec, tasks: IO[bytes], replies: IO[bytes], shared_worker: socket.socket | None
) -> NoReturn:
    pending: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(tasks, pending), daemon=True).start()
    threadpool_limits(1)
    keep_freed_memory()
    judge = Judge(spec, shared_worker)
    while True:
        method, *args = pending.get()
        try:
            reply = getattr(judge, method)(*args)
        except (Unavailable, UsageError, StackError) as error:
            reply = error
        except Exception as error:
            where = f" (in {args[0]})" if args and isinstance(args[0], str) else ""
            reply = Unavailable(stop_reason(error) + where)
        sys.stdout.flush()
        try:
            wire.send(replies, reply)
        except BrokenPipeError:
            os._exit(0)
        del reply


def _read(tasks: IO[bytes], pending: "queue.SimpleQueue[Any]") -> NoReturn:
    """End the process as soon as the runner has gone, even in the middle of a task."""
    try:
        while True:
            pending.put(wire.receive(tasks))
    finally:
        os._exit(0)


def _main() -> NoReturn:
    tasks, replies = wire.take_standard_streams()
    spec = wire.receive(tasks)
    serve(spec, tasks, replies, socket.socket(fileno=int(sys.argv[1])) if sys.argv[1:] else None)


if __name__ == "__main__":
    _main()
