"""Runs `conform` in a fork of a process that has made its imports, which saves half a second.

Each call still has its own process, environment, folder, output and exit. Workers are real.
"""

import atexit
import gc
import importlib
import json
import os
import subprocess
import sys
import tempfile
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

# Python, the loader and BLAS read these only at the start. Each setting gets its own server.
_READ_AT_START = ("PYTHON", "LD_", "LC_", "LANG", "OMP_", "OPENBLAS_")
# Not ml_dtypes or a stack, which a command must import by itself.
_MODULES = ("conform._cli.main", "conform._cli.run", "conform_reports.files")


def run(args, env, cwd):
    """Like `subprocess.run` of `python -m conform`, with its output captured as text."""
    server = _server(frozenset(x for x in env.items() if x[0].startswith(_READ_AT_START)))
    with tempfile.TemporaryDirectory() as folder:
        outputs = [f"{folder}/stdout", f"{folder}/stderr"]
        print(json.dumps([args, env, str(cwd), outputs]), file=server.stdin, flush=True)
        status = int(server.stdout.readline())
        return subprocess.CompletedProcess(args, status, *(Path(x).read_text() for x in outputs))


@cache
def _server(variables):
    others = {key: x for key, x in os.environ.items() if not key.startswith(_READ_AT_START)}
    folder = tempfile.TemporaryDirectory()  # for whatever a test's sitecustomize writes
    atexit.register(folder.cleanup)
    server = subprocess.Popen(
        [sys.executable, "-P", __file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=others | dict(variables),
        cwd=folder.name,
        text=True,
    )
    atexit.register(server.communicate)
    return server


def _wait_for_call():
    """Returns only in a fork, with what that is to run."""
    for line in sys.stdin:
        if not (pid := os.fork()):
            return json.loads(line)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
    sys.exit()


def _serve():
    from conform.__main__ import main

    for name in (*_MODULES, *(plugin.module for plugin in entry_points(group="conform"))):
        importlib.import_module(name)
    gc.freeze()
    args, env, cwd, outputs = _wait_for_call()
    for number, path in enumerate([os.devnull, *outputs]):
        opened = os.open(path, os.O_RDWR | os.O_CREAT)
        os.dup2(opened, number)
        os.close(opened)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.path.insert(0, str(Path.cwd()))
    sys.argv = ["conform", *args]
    main()


if __name__ == "__main__":
    _serve()
