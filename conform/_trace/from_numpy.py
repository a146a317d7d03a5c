"""Traces a function that is written with NumPy."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from conform._trace import indexing, reductions  # noqa: F401 (they fill the table of functions)
from conform._trace.traced import Tape, Traced
from conform.graph import Graph, TraceError
from conform.tensor import TensorType

_CONVERTERS = ("array", "asarray", "asanyarray", "ascontiguousarray")
_one_at_a_time = threading.RLock()


def trace(function: Callable[..., Any], inputs: Sequence[TensorType]) -> Graph:
    tape = Tape()
    arguments = [tape.input(tensor) for tensor in inputs]
    with _one_at_a_time, _conversions_traced(), np.errstate(all="ignore"):
        returned = function(*arguments)
    results = returned if isinstance(returned, tuple | list) else [returned]
    if not results or any(result is None for result in results):
        raise TraceError("the reference returns no array")
    return tape.graph([tape.lift(result) for result in results])


@contextmanager
def _conversions_traced() -> Iterator[None]:
    """NumPy has no hook for np.asarray(x), which most references call. Other calls pass through."""
    originals = {name: getattr(np, name) for name in _CONVERTERS}

    def wrapped(original: Callable[..., Any]) -> Callable[..., Any]:
        def convert(value: Any, *args: Any, **keywords: Any) -> Any:
            if not isinstance(value, Traced):
                return original(value, *args, **keywords)
            dtype = args[0] if args else keywords.get("dtype")
            return value.astype(value.dtype if dtype is None else dtype)

        return convert

    vars(np).update({name: wrapped(original) for name, original in originals.items()})
    try:
        yield
    finally:
        vars(np).update(originals)
