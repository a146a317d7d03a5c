"""Threads that never hold up Ctrl-C or the end of the process, as an executor's would."""

import queue
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


def in_parallel(calls: Sequence[Callable[[], _Item]]) -> list[_Item]:
    """Each call's result, in order. The first exception is raised at once; other calls go on."""
    results: dict[int, _Item] = {}
    endings: queue.SimpleQueue[BaseException | None] = queue.SimpleQueue()

    def run(index: int) -> None:
        try:
            results[index] = calls[index]()
            endings.put(None)
        except BaseException as error:
            endings.put(error)

    for index in range(len(calls)):
        threading.Thread(target=run, args=(index,), daemon=True).start()
    left = len(calls)
    while left:
        try:
            # Windows does not interrupt an endless wait.
            error = endings.get(timeout=0.2)
        except queue.Empty:
            continue
        if error:
            raise error
        left -= 1
    return [results[index] for index in range(len(calls))]


def stretches(items: Sequence[_Item], count: int) -> list[Sequence[_Item]]:
    return [items[len(items) * at // count : len(items) * (at + 1) // count] for at in range(count)]
