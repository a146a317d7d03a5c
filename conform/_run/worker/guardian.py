"""Kills a worker and its descendants when its owner's end of a pipe closes, however the owner died.

It is a process of its own, because a hung driver call can keep a worker's threads from running.
"""

import os
import sys

# Set to a unique value in each worker's environment. A descendant that has left the worker's
# process group, as a daemon does, still has it.
MARK = "CONFORM_WORKER"


def kill_tree(pid: int, mark: str) -> None:
    if sys.platform == "win32":
        os.system(f"taskkill /T /F /PID {pid} >NUL 2>&1")
        return
    _kill(-pid)
    killed: set[int] = set()
    while sys.platform == "linux" and (found := _marked(mark) - killed):
        for descendant in found:
            _kill(descendant)
        killed |= found


def _kill(pid: int) -> None:
    try:  # noqa: SIM105 (contextlib would double this process's start-up time)
        os.kill(pid, 9)
    except OSError:
        pass


def _marked(mark: str) -> set[int]:
    found, entry = set(), f"{MARK}={mark}\0".encode()
    for pid in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
        try:
            with open(f"/proc/{pid}/environ", "rb", buffering=0) as environment:  # noqa: PTH123
                if entry in environment.read():
                    found.add(int(pid))
        except OSError:
            continue
    return found


if __name__ == "__main__":
    sys.stdin.buffer.read()
    kill_tree(int(sys.argv[1]), sys.argv[2])
