"""The `conform` command's entry point. It handles Ctrl-C before it imports anything slow."""

import gc
import os
import signal
import sys
from typing import NoReturn


def main() -> NoReturn:
    handler = signal.getsignal(signal.SIGINT)
    if handler is signal.default_int_handler:
        # An import can turn KeyboardInterrupt into another error.
        signal.signal(signal.SIGINT, _interrupted)
    # Idle BLAS threads spin on the workers' cores. A judge starts them for a large case.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and plans make many objects and little garbage.
    gc.set_threshold(50_000)
    if sys.argv[1:2] == ["run"]:
        from conform._run.worker.launch import start_prototype

        start_prototype()
    from conform._cli.main import main as command

    signal.signal(signal.SIGINT, handler)
    try:
        command()
    finally:
        # The interpreter exits faster if it does not collect them.
        gc.freeze()


def _interrupted(*_: object) -> NoReturn:
    os.write(2, b"conform: interrupted\n")
    os._exit(3)


if __name__ == "__main__":
    main()
