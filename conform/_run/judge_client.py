"""A lane takes one task at a time to a judge's process, and replaces the process if it dies."""

import contextlib
import gc
import os
import socket
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import IO, Any, Protocol

from conform._run import judge_main
from conform._run.cases.whole import Checked
from conform._run.host import MemoryBudget, case_bytes
from conform._run.judge import JudgeSpec
from conform._run.worker import wire
from conform._run.worker.process import ending
from conform._run.worker.sharing import SharedWorker
from conform.case import Case
from conform.errors import Unavailable
from conform.journal import Plan

_TRIES = 3
# A larger case may be made on the device, and only a judge can tell.
_ASKED_CASE_BYTES = 128 << 20


class Lane(Protocol):
    """One thread calls a lane at a time. Only `abort` may come from another."""

    device: str | None  # one of `--devices`

    def call(self, method: str, *args: Any, nbytes: int = 0) -> Any:
        """Call a method of `Judge`, once the host has `nbytes` of memory to spare."""

    def alone(self) -> contextlib.AbstractContextManager[None]:
        """Make calls as the device's only worker. Every lane must have been closed."""

    def close(self) -> None:
        """End its processes. A later call starts new ones."""

    def begin(self, plan: Plan) -> None: ...
    def abort(self) -> None: ...


def check_on(lane: Lane, case: Case) -> Checked:
    """Run a whole case, once the host has room for it."""
    is_large = case.program.nbytes > _ASKED_CASE_BYTES
    nbytes = lane.call("count_host_bytes", case.id) if is_large else case_bytes(case)
    checked: Checked = lane.call("check", case.id, nbytes=nbytes)
    return checked


@dataclass
class _Process:
    tasks: IO[bytes]
    replies: IO[bytes]
    wait: Callable[[], int]
    channel: socket.socket | None  # the runner's end, for a judge that shares a worker
    served: bool = False
    begun: bool = False


class LocalLane:
    def __init__(
        self, spec: JudgeSpec, budget: MemoryBudget, shared: SharedWorker | None = None
    ) -> None:
        self._spec, self._budget, self._shared = spec, budget, shared
        self.device = spec.device
        self._process: _Process | None = None
        self._plan: Plan | None = None
        self._aborted = False

    def begin(self, plan: Plan) -> None:
        self._plan = plan

    def call(self, method: str, *args: Any, nbytes: int = 0) -> Any:
        with self._budget.reserve(nbytes):
            for _ in range(_TRIES):
                process = self._process = self._process or self._spawn()
                try:
                    return self._call(process, (method, *args))
                except (EOFError, OSError):
                    status = self._end(process)
        where = f" in {args[0]}" if args else ""
        raise Unavailable(f"{_TRIES} judges died{where}; the last {ending(status)}")

    def abort(self) -> None:
        self._aborted = True
        if self._shared:
            self._shared.worker.abort()
        if process := self._process:
            # The judge exits when it reads the end of the pipe, and its workers die with it.
            _close(process.tasks)

    def close(self) -> None:
        if (process := self._process) and not self._aborted:
            with contextlib.suppress(EOFError, OSError):
                wire.exchange(("close",), process.tasks, process.replies)
            self._end(process)
        if self._shared and not self._aborted:
            self._shared.close()

    @contextlib.contextmanager
    def alone(self) -> Iterator[None]:
        spec, shared = self._spec, self._shared
        self._spec, self._shared = spec.unshared(), None
        yield
        self.close()
        self._spec, self._shared = spec, shared

    def fork(self, earlier: Sequence["LocalLane"]) -> None:
        """Start the judge as a copy of this process, which must not yet have started threads.

        The copy has the modules and the cases already, so it is ready in milliseconds.
        """
        (their_tasks, tasks), (replies, their_replies) = _pipe(), _pipe()
        channel, their_channel = socket.socketpair() if self._shared else (None, None)
        sys.stdout.flush()
        sys.stderr.flush()
        pid = os.fork()
        self._process = _Process(
            tasks, replies, lambda: os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), channel
        )
        if pid:
            _close(their_tasks, their_replies, their_channel)
            return
        try:
            os.setsid()
            gc.freeze()
            gc.set_threshold(700)  # Python's default, which the command has raised
            for process in filter(None, (lane._process for lane in (*earlier, self))):
                _close(process.tasks, process.replies, process.channel)
            judge_main.serve(self._spec, their_tasks, their_replies, their_channel)
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(1)

    def _spawn(self) -> _Process:
        if self._aborted:
            raise Unavailable("the run was stopped")
        channel, theirs = socket.socketpair() if self._shared else (None, None)
        passed = [theirs.fileno()] if theirs else []
        judge = subprocess.Popen(
            [sys.executable, "-P", "-m", judge_main.__name__, *map(str, passed)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=passed,
            start_new_session=True,
        )
        _close(theirs)
        assert judge.stdin and judge.stdout
        with contextlib.suppress(BrokenPipeError):
            wire.send(judge.stdin, self._spec)
        return _Process(judge.stdin, judge.stdout, judge.wait, channel)

    def _call(self, process: _Process, task: tuple[Any, ...]) -> Any:
        if self._aborted:
            raise Unavailable("the run was stopped")
        if self._shared and process.channel and not process.served:
            self._shared.serve(process.channel)
            process.served = True
        if self._plan and not process.begun:
            _ask(process, ("begin", self._plan))
            process.begun = True
        return _ask(process, task)

    def _end(self, process: _Process) -> int:
        _close(process.tasks, process.replies)
        self._process = None
        return process.wait()


def _ask(process: _Process, task: tuple[Any, ...]) -> Any:
    reply = wire.exchange(task, process.tasks, process.replies)
    if isinstance(reply, Exception):
        raise reply
    return reply


def _pipe() -> tuple[IO[bytes], IO[bytes]]:
    reader, writer = os.pipe()
    return os.fdopen(reader, "rb"), os.fdopen(writer, "wb")


def _close(*files: IO[bytes] | socket.socket | None) -> None:
    for file in filter(None, files):
        with contextlib.suppress(OSError):
            file.close()
