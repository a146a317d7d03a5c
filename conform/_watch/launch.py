"""Starts a watch: of a command, or of a block of code in this process."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
import psutil

from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._run import folder, host
from conform._run.session import terminating_as_interrupt
from conform._watch import collect, site, spool
from conform._watch.hooks import watch_stacks
from conform.errors import ExitCode, UsageError
from conform.expectations import KNOWN, read_expectation_files
from conform.journal import Request, Run

_VARIABLE = "CONFORM_WATCH"
_SECONDS_TO_EXIT = 10
# A program that ends by one of these was stopped from outside, and no call killed it.
_OUTSIDE_SIGNALS = ("SIGINT", "SIGTERM", "SIGKILL", "SIGHUP")


def make_settings(
    profile: str | os.PathLike[str] | None,
    expect: Sequence[str | os.PathLike[str]],
    patterns: Sequence[str],
    jobs: int | None,
    every_call: bool,
    exitfirst: bool = False,
    plugins: Sequence[str] = (),
) -> spool.Settings:
    known = read_expectation_files([Path(x) for x in expect if x != KNOWN])
    request = Request(
        backend="",
        suites=[],
        mode="watch",
        patterns=list(patterns),
        profile=load_profile(os.fspath(profile or "default"), load_plugins(plugins)),
        expectations=known.expectations,
        coverage=known.coverage,
        plugins=list(plugins),
    )
    return spool.Settings(
        request=request,
        started=time.time(),
        expect_known=KNOWN in expect,
        every_call=every_call,
        exitfirst=exitfirst,
        jobs=jobs or count_threads(),
    )


def count_threads() -> int:
    """Return how many threads judge a large call, by default."""
    return min(host.cores(), 8)


def open_spool(out: Path, settings: spool.Settings) -> dict[str, str]:
    """Return the environment in which a Python process is watched."""
    place = (out / spool.FOLDER).resolve()
    place.mkdir(exist_ok=True)
    for stale in place.iterdir():
        stale.unlink()
    (place / spool.SETTINGS).write_bytes(msgspec.json.encode(settings))
    paths = [*site.__path__, *filter(None, [os.environ.get("PYTHONPATH")])]
    return {_VARIABLE: str(place), "PYTHONPATH": os.pathsep.join(paths)}


def run_watched(
    command: Sequence[str], out: Path, settings: spool.Settings, seconds: float | None
) -> ExitCode:
    """Run the command under watch, and write the run. The caller holds the lock on `out`."""
    environment = os.environ | open_spool(out, settings)
    deadline, stopped = time.monotonic() + (seconds or float("inf")), ""
    with terminating_as_interrupt():
        program = psutil.Popen(command, env=environment)
        try:
            while time.monotonic() < deadline and not (out / spool.FOLDER / spool.STOP).exists():
                with suppress(psutil.TimeoutExpired):
                    status = int(program.wait(0.1))
                    return collect.collect(out, *_explain_exit(status))
        except KeyboardInterrupt:
            stopped = "interrupted"
            # From a terminal, the program has had the signal too, and may be saving its state.
            with suppress(psutil.TimeoutExpired, KeyboardInterrupt):
                program.wait(_SECONDS_TO_EXIT if sys.stdin and sys.stdin.isatty() else 0)
        _terminate(program)
    return collect.collect(out, stopped)


def _explain_exit(status: int) -> tuple[str, bool]:
    """Return why the run is not whole, if it is not, and whether the program crashed."""
    if status >= 0:
        return f"the program exited with status {status}" * bool(status), False
    name = signal.Signals(-status).name
    return f"the program was ended by {name}", name not in _OUTSIDE_SIGNALS


def _terminate(program: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        processes = [program, *program.children(recursive=True)]
        for stop in (psutil.Process.terminate, psutil.Process.kill):
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    stop(process)
            processes = psutil.wait_procs(processes, _SECONDS_TO_EXIT)[1]


@dataclass
class Watch:
    """A watch of a block of code.

    Attributes:
        out: The run's folder.
        exit_code: What `conform watch` would exit with. It is set when the block has ended.
    """

    out: Path
    exit_code: ExitCode = ExitCode.NO_VERDICT

    @property
    def passed(self) -> bool:
        """Whether something was judged, and all of that was as expected."""
        return self.exit_code == ExitCode.OK


@contextmanager
def watch(
    out: str | os.PathLike[str] | None = None,
    *,
    profile: str | os.PathLike[str] | None = None,
    expect: Sequence[str | os.PathLike[str]] | str | os.PathLike[str] = (),
    k: Sequence[str] | str = (),
    jobs: int | None = None,
    every_call: bool = False,
    overwrite: bool = False,
) -> Iterator[Watch]:
    """Judge the calls that a block of code makes, and write a run's folder when it ends.

    It follows the threads and the Python processes that the block starts. A wrong result raises
    nothing: look at `passed`. If the block raises or the process dies, what was judged is kept.

    Args:
        out: The run's folder. By default, a new one in `conform-out`.
        profile: The name or the file of the profile.
        expect: Files of known failures, or "known".
        k: Only the cases whose id matches one of these globs.
        jobs: The number of threads that judge a large call.
        every_call: Judge every call whole.
        overwrite: Replace the run that `out` holds.

    Raises:
        UsageError: A setting is wrong, `out` holds a run, or this process is watched already.
    """
    if _VARIABLE in os.environ:
        raise UsageError("this process is being watched already")
    files = [expect] if isinstance(expect, str | os.PathLike) else expect
    settings = make_settings(profile, files, [k] if isinstance(k, str) else k, jobs, every_call)
    run = Watch(Path(out or folder.new_folder("watch")))
    place = run.out.resolve()
    with folder.locked(place):
        folder.clear(place, overwrite)
        environment, stopped = open_spool(place, settings), ""
        command = [sys.executable, "-P", "-m", collect.__name__, str(place)]
        collector = subprocess.Popen(command, stdin=subprocess.PIPE, text=True)
        try:
            with _environment_with(environment), watch_stacks(place / spool.FOLDER):
                yield run
        except BaseException as error:
            stopped = f"the block raised {type(error).__name__}"  # its message may hold data
            raise
        finally:
            collector.communicate(f"{stopped}\n")
            run.exit_code = Run.read(place).exit_code


@contextmanager
def _environment_with(values: dict[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values:
            os.environ.pop(name, None)
        os.environ.update(before)
