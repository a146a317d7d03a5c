"""Workers are forks of one process that has imported the stack, if it is safe to fork."""

import pytest

from harness import cli
from run.runs import HERE

PLUGIN = """
import os, threading, time
from conform import hookimpl
from conform_numpy.backend import NumpyBackend

class Stack(NumpyBackend):
    name, imported_by = "stack", None

    def preload(self):
        if not self.imported_by:
            self.imported_by = os.getpid()
            {then}

    def environment(self):
        return {{"forked": self.imported_by != os.getpid()}}

@hookimpl
def conform_backends():
    return [Stack]
"""
THREAD = "threading.Thread(target=time.sleep, args=(60,), daemon=True).start()"


@pytest.mark.parametrize(("then", "forked"), [("pass", True), (THREAD, False)])
def test_a_stack_that_starts_a_thread_is_not_forked(tmp_path, then, forked):
    (tmp_path / "stack.py").write_text(PLUGIN.format(then=then))
    call = ["--backend", "stack", "--plugin", tmp_path / "stack.py", "--out", tmp_path / "out"]
    done = cli("run", *call, "--suite", HERE / "small.yaml", "-k", "single", "--jobs", "1")
    assert done.returncode == 0, done.stdout + done.stderr
    assert f'"forked":"{forked}"' in (tmp_path / "out" / "journal.jsonl").read_text()
