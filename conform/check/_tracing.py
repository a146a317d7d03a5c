"""Traces a user's reference, which may be written with NumPy, torch or JAX."""

import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from conform._data.tensor import TensorType
from conform._formulas.solves import solve_triangular
from conform.check._arrays import is_torch, leaves, to_torch
from conform.check._call import Call
from conform.check._dropout import Dropout
from conform.check._parameters import buffers_kept, is_module
from conform.errors import one_line
from conform.formats import Array, is_float
from conform.graph import Graph, TraceError
from conform.graph._tracer import from_numpy
from conform.graph._tracer.traced import INTO_A_PLAIN_ARRAY, Traced, tape_of

_ALLOCATORS = ("zeros", "ones", "empty", "full")


class Trace(NamedTuple):
    """A graph, and the positions of its inputs among the arguments."""

    graph: Graph
    positions: Sequence[int]
    eager: Callable[[Mapping[int, Array]], object] | None = None
    dropout: Dropout | None = None


def trace_reference(call: Call) -> Trace:
    """A function does not say what it is written with, so each framework is tried in turn.

    Integers, and arrays made of no input, are traced unless Python needs their values.
    """
    examples, original = call.subject.examples, call.subject.original
    tracers: dict[str, list[Callable[[Call, Sequence[int]], Trace]]] = {
        "torch": [_with_torch] * ("torch" in sys.modules),
        "NumPy": [partial(_with_numpy, x) for x in ((*_ALLOCATORS, "arange"), _ALLOCATORS, ())],
        "JAX": [_with_jax] * ("jax" in sys.modules),
    }
    own = "torch" if any(map(is_torch, examples)) else "NumPy"
    names = ["torch"] if is_module(inspect.unwrap(original)) else [own, *tracers]
    floats = [at for at in call.read if is_float(call.examples[at].dtype) or at in call.ranged]
    errors: dict[str, Exception] = {}
    for name in dict.fromkeys(names):
        for tracer in tracers[name]:
            if name == "JAX" and isinstance(errors.get("NumPy"), TraceError):
                break  # JAX would lose a write into a plain array, which NumPy's tracer refuses
            for positions in dict.fromkeys(map(tuple, (call.read, floats))):
                try:
                    return tracer(call, positions)
                except Exception as error:
                    if name not in errors or INTO_A_PLAIN_ARRAY not in str(error):
                        errors[name] = error
    named = [error for error in errors.values() if isinstance(error, TraceError)]
    named = [error for error in named if INTO_A_PLAIN_ARRAY not in str(error)] or named
    if len(named) == 1 or (named and named[0] is errors.get(own)):
        raise named[0]
    reasons = "; ".join(f"with {name}, {one_line(error)}" for name, error in errors.items())
    raise TraceError(f"the reference cannot be traced: {reasons}") from next(iter(errors.values()))


def _of_arrays(
    call: Call, positions: Sequence[int], others: Mapping[int, Any]
) -> Callable[..., list[Any]]:
    """The reference as a function of the arrays at these positions. It may write in place too."""

    def results(*arrays: Any) -> list[Any]:
        arguments = dict(enumerate(call.subject.examples)) | dict(others)
        arguments |= dict(zip(positions, arrays, strict=True))
        before = {at: _version(arguments[at]) for at in call.read}
        returned = leaves(call.subject.reference(*arguments.values()))
        changed = [at for at in call.read if _version(arguments[at]) != before[at]]
        if positions:
            call.agree_on_writes(changed, len(returned))
        written = [arguments[at] for at in call.writes if at in call.read]
        if not returned:
            return written + [arguments[at] for at in changed if at not in call.writes]
        return written + returned if len(written + returned) == call.results else returned

    return results


def _version(array: Any) -> object:
    """It changes when the array is written to."""
    if is_torch(array):
        return None if array.is_inference() else array._version
    return getattr(array, "writes", None)


def _copies(call: Call) -> dict[int, Array]:
    return {at: values.copy() for at, values in call.examples.items()}


def _with_numpy(creators: Sequence[str], call: Call, positions: Sequence[int]) -> Trace:
    if "arange" in creators:
        # A table that the reference caches must be made of plain arrays, so it runs on those first.
        with suppress(Exception), np.errstate(all="ignore"):
            _of_arrays(call, (), _copies(call))()
    types = [TensorType.like(call.examples[at]) for at in positions]
    function = call.subject.original
    names = getattr(inspect.unwrap(getattr(function, "func", function)), "__globals__", None)
    others = {("scipy.linalg", "solve_triangular"): _solve_triangular}
    function = _of_arrays(call, positions, _copies(call))
    return Trace(Graph.of(from_numpy.trace(function, types, creators, names, others)), positions)


def _solve_triangular(
    a: Any, b: Any, trans: Any = 0, lower: bool = False, unit_diagonal: bool = False, **_: Any
) -> Any:
    if not any(isinstance(x, Traced) for x in (a, b)):
        return None
    a, b, dtype = *map(tape_of(a, b).lift, (a, b)), np.result_type(a.dtype, b.dtype, np.float32)
    a, lower = (a, lower) if trans in (0, "N") else (a.mT, not lower)
    columns = b[:, None] if b.ndim == 1 else b
    x = solve_triangular(
        a.astype(dtype), columns.astype(dtype), lower=lower, unit_diagonal=unit_diagonal
    )
    return x[:, 0] if b.ndim == 1 else x


def _with_jax(call: Call, positions: Sequence[int]) -> Trace:
    from conform._frontends.jax.tracing import trace  # it imports JAX

    types = [TensorType.like(call.examples[at]) for at in positions]
    return Trace(trace(_of_arrays(call, positions, _copies(call)), types), positions)


def _with_torch(call: Call, positions: Sequence[int]) -> Trace:
    from conform._frontends.torch.dropout import trace_with_masks  # it imports torch

    examples, module = call.subject.examples, inspect.unwrap(call.subject.original)

    def tensors(inputs: Mapping[int, Array]) -> dict[int, Any]:
        places = {at: x.device if is_torch(x) else "cpu" for at, x in enumerate(examples)}
        return {at: to_torch(values).to(places[at]) for at, values in inputs.items()}

    def eager(inputs: Mapping[int, Array]) -> object:
        with buffers_kept(module):
            return _of_arrays(call, (), tensors(inputs))()

    given = tensors(call.examples)
    with buffers_kept(module):
        function = _of_arrays(call, positions, given)
        graph, masks = trace_with_masks(function, [given[at] for at in positions])
    return Trace(graph, positions, eager, Dropout.of(graph, masks) if masks else None)
