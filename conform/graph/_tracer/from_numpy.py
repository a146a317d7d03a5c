"""Traces a function that is written with NumPy."""

import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np

from conform._data.tensor import TensorType
from conform.graph._tracer import (
    indexing,  # noqa: F401 (they fill the table of functions)
    reductions,  # noqa: F401 (they fill the table of functions)
)
from conform.graph._tracer.traced import CREATORS, Tape, Traced, call_rule, in_library
from conform.graph.node import TraceError

_CONVERTERS = ("array", "asarray", "asanyarray", "ascontiguousarray")
_one_at_a_time = threading.RLock()


def trace(
    function: Callable[..., Any],
    inputs: Sequence[TensorType],
    creators: Sequence[str] = (),
    namespace: dict[str, Any] | None = None,
    others: Mapping[tuple[str, str], Callable[..., Any]] = {},
) -> list[Traced]:
    """Return the function's results as traced arrays.

    The functions named in `creators`, such as np.zeros, give traced arrays too.
    `namespace` holds the function's globals, which may name NumPy's functions without `np.`.
    `others` has rules for functions of other modules, by the module's name and their own.
    """
    tape = Tape()
    arguments = [tape.input(tensor) for tensor in inputs]
    with _one_at_a_time, np.errstate(all="ignore"):
        rules: dict[Any, Callable[..., Any]] = {}
        rules |= {getattr(np, name): partial(_convert, name) for name in _CONVERTERS}
        rules |= {getattr(np, name): partial(_create, tape, name) for name in creators}
        numpy_names = [*_CONVERTERS, *creators]
        namespaces = [namespace or {}]
        for (module, name), rule in {("scipy.special", "logsumexp"): _logsumexp, **others}.items():
            if module in sys.modules:
                rules[getattr(sys.modules[module], name)] = rule
                namespaces.append(vars(sys.modules[module]))
        with _replaced(rules, numpy_names, namespaces):
            returned = function(*arguments)
    results = returned if isinstance(returned, tuple | list) else [returned]
    if not results or any(result is None for result in results):
        raise TraceError("the reference returns no array")
    return [tape.lift(result) for result in results]


@contextmanager
def _replaced(
    rules: Mapping[Any, Callable[..., Any]],
    numpy_names: Sequence[str],
    namespaces: Sequence[dict[str, Any]],
) -> Iterator[None]:
    """NumPy has no hook for these functions, so their names are bound to others for a while.

    The original is called if a rule gives None, from other threads, and once tracing is over.
    """
    tracing = {threading.get_ident()}

    def replacement(original: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any, **keywords: Any) -> Any:
            result = (
                rules[original](*args, **keywords) if threading.get_ident() in tracing else None
            )
            return original(*args, **keywords) if result is None else result

        return call

    known = set(map(id, rules))
    places = [(x, name, f) for x in namespaces for name, f in x.copy().items() if id(f) in known]
    places += [(vars(np), name, getattr(np, name)) for name in numpy_names]
    for names, name, original in places:
        names[name] = replacement(original)
    try:
        yield
    finally:
        tracing.clear()
        for names, name, original in places:
            names[name] = original


def _convert(name: str, value: Any = None, dtype: Any = None, *_: Any, **keywords: Any) -> Any:
    if not _holds_traced(value):
        return None
    if not isinstance(value, Traced):
        value = np.stack([np.asarray(part) for part in value])
    copy = keywords.get("copy", name == "array") is True
    result = value.astype(value.dtype if dtype is None else dtype, copy=copy)
    # Whether this one copies depends on strides, which a traced array does not have.
    return value.view_as(result) if name == "ascontiguousarray" and result is value else result


def _holds_traced(value: Any) -> bool:
    if isinstance(value, tuple | list):
        return any(map(_holds_traced, value))
    return isinstance(value, Traced)


def _create(tape: Tape, name: str, *args: Any, **keywords: Any) -> Any:
    """Libraries, and modules that are being imported, get plain arrays."""
    caller = sys._getframe(2)
    if in_library(caller) or caller.f_code.co_name == "<module>" or "like" in keywords:
        return None
    return CREATORS[name](tape, *args, **keywords)


def _logsumexp(a: Any, *args: Any, **keywords: Any) -> Any:
    return call_rule("logsumexp", a, *args, **keywords) if isinstance(a, Traced) else None
