"""Starts `conform` and its workers as forks of a server that has made their imports.

That saves half a second for each, and two more for a worker that needs torch. Each still has its
own process, environment, folder, streams and exit status. A test of how processes start or end
runs `harness.COMMAND`, which forks nothing from here.
"""

import atexit
import ctypes
import gc
import importlib
import json
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path

from conform._run.worker import launch
from conform._run.worker.guardian import MARK

# Python, the loader and BLAS read these only at the start. Each setting gets its own servers.
_READ_AT_START = ("PYTHON", "LD_", "LC_", "LANG", "OMP_", "OPENBLAS_", "MKL_")
# Not ml_dtypes, which a command must import by itself.
_MODULES = ("conform._cli.main", "conform._cli.run", "conform_reports.terminal", "scipy.special")
# The workers of a command with such a word start with torch imported.
_TORCH_WORDS = ("torch-", "triton-", "doctor")

# By setting, the folder of its servers' sockets.
_folders = {}


def run(args, env, cwd):
    """Like `subprocess.run` of `python -m conform`, with its output captured as text."""
    address = start_servers(env) / "conform"
    with tempfile.TemporaryFile("w+") as stdout, tempfile.TemporaryFile("w+") as stderr:
        streams = subprocess.DEVNULL, stdout.fileno(), stderr.fileno()
        status = _Fork(address, ["conform", *args], env, cwd, streams).wait()
        stdout.seek(0)
        stderr.seek(0)
        return subprocess.CompletedProcess(args, status, stdout.read(), stderr.read())


def start_servers(env):
    """Return the folder with the sockets of the servers for this environment."""
    if (setting := _setting_of(env)) not in _folders:
        folder = tempfile.TemporaryDirectory()  # also for what a test's sitecustomize writes
        atexit.register(folder.cleanup)
        for library in ("conform", "torch"):
            with socket.create_server(f"{folder.name}/{library}", family=socket.AF_UNIX) as door:
                server = subprocess.Popen(
                    [sys.executable, "-P", __file__, str(door.fileno()), library],
                    stdin=subprocess.PIPE,
                    pass_fds=[door.fileno()],
                    env=env | {MARK: "0" * launch.MARK_LENGTH},
                    cwd=folder.name,
                )
            atexit.register(server.communicate)
        _folders[setting] = Path(folder.name)
    return _folders[setting]


def fork_workers():
    """From now on this process forks a worker, if there are servers for its environment."""
    spawn = launch._spawn

    def fork(module, mark, *streams):
        env = launch._ONE_THREAD | os.environ | {MARK: mark}
        if not (folder := _folders.get(_setting_of(env))):
            return spawn(module, mark, *streams)
        needs_torch = any(word.startswith(_TORCH_WORDS) for word in sys.argv[1:])
        argv = ["-c", launch._PROGRAM.format(module)]
        return _Fork(folder / ("torch" if needs_torch else "conform"), argv, env, ".", streams)

    launch._spawn = fork


def _setting_of(env):
    return frozenset(x for x in env.items() if x[0].startswith(_READ_AT_START))


class _Fork(launch._Forked):
    def __init__(self, address, argv, env, cwd, streams):
        server = socket.socket(socket.AF_UNIX)
        server.connect(str(address))
        with open(os.devnull, "r+") as null:  # noqa: PTH123
            numbers = [null.fileno() if x == subprocess.DEVNULL else x for x in streams]
            socket.send_fds(server, [b" "], numbers)
        server.sendall(json.dumps([argv, dict(env), str(Path(cwd).absolute())]).encode() + b"\n")
        super().__init__(server)

    def wait(self, timeout=None):
        if not select.select([self._reports], [], [], timeout)[0]:
            raise subprocess.TimeoutExpired("conform", timeout)
        return super().wait()

    def kill(self):
        if self.poll() is None:
            os.kill(self.pid, signal.SIGKILL)


def _accept(door):
    """Wait for a call. The server ends when the tests do, which closes its stdin."""
    if sys.stdin in select.select([door, sys.stdin], [], [])[0]:
        sys.exit()
    return door.accept()[0]


def _import_ahead(library):
    from conform._plan.index import _digest_code
    from conform_reports.page.render import templates

    gc.disable()
    plugins = distribution("conform-numerics").entry_points.select(group="conform")
    for name in (*_MODULES, library, *(plugin.module for plugin in plugins)):
        importlib.import_module(name)
    _digest_code()
    for name in templates().list_templates(["j2"]):
        templates().get_template(name)
    gc.freeze()
    gc.enable()


def _fork_for(caller):
    """Returns only in a fork, with its call. This process tells the caller its id and status."""
    streams = socket.recv_fds(caller, 1, 3)[1]
    with caller.makefile() as lines:
        call = json.loads(lines.readline())
    if not (pid := os.fork()):
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
    for stream in streams:
        os.close(stream)
    if not pid:
        caller.close()
        return call
    with suppress(OSError):
        caller.sendall(launch.NUMBER.pack(pid))
        caller.sendall(launch.NUMBER.pack(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])))
    os._exit(0)


def _set_environment(env):
    """A guardian reads the mark that a process began with, so that is changed in place."""
    if MARK in env:
        libc = ctypes.CDLL(None)
        libc.getenv.restype = ctypes.c_void_p
        ctypes.memmove(libc.getenv(MARK.encode()), env[MARK].encode(), launch.MARK_LENGTH)
    for name in os.environ.keys() - env.keys():
        del os.environ[name]
    os.environ.update(env.items() - os.environ.items())


def _serve(door, library):
    _folders[_setting_of(os.environ)] = Path.cwd()
    caller = _accept(door)
    _import_ahead(library)
    fork_workers()
    while os.fork():
        caller.close()
        caller = _accept(door)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
    door.close()
    sys.argv, env, cwd = _fork_for(caller)
    _set_environment(env)
    os.chdir(cwd)
    if sys.argv[0] == "-c":
        os.setsid()
        exec(sys.argv[1], {})
    else:
        sys.path.insert(0, cwd)
        importlib.import_module("conform.__main__").main()


if __name__ == "__main__":
    _serve(socket.socket(fileno=int(sys.argv[1])), sys.argv[2])
