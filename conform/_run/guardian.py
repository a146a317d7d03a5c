"""Kills a worker and its children when the runner's end of a pipe closes, however it died.

It is a process of its own, because a hung driver call can keep a worker's threads from running.
"""

import contextlib
import os
import signal
import sys


def kill_tree(pid: int) -> None:
    if sys.platform == "win32":
        os.system(f"taskkill /T /F /PID {pid} >NUL 2>&1")
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


if __name__ == "__main__":
    sys.stdin.buffer.read()
    kill_tree(int(sys.argv[1]))
