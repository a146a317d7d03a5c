"""Turns a function that is written with JAX, or its jaxpr, into a graph. Nothing is computed."""

from collections.abc import Callable, Sequence
from contextvars import copy_context
from functools import partial
from typing import Any

import jax
import numpy as np
from jax.extend.core import Literal

from conform._data.tensor import TensorType
from conform._formulas.common import INEXACT_ONE
from conform._frontends.jax.primitives import RULES
from conform._frontends.jax.rules import Call
from conform.errors import UsageError, one_line
from conform.formats import is_float
from conform.graph import Graph, TraceError
from conform.graph._tracer.traced import RECORDED_LINE, Tape, Traced, refuse


def trace(function: Callable[..., Any], inputs: Sequence[TensorType]) -> Graph:
    """Return the graph of a function of arrays of these types.

    Raises:
        TraceError: Python branches on a value, or a primitive has no rule.
    """
    try:
        jaxpr = jax.make_jaxpr(function)(*(jax.ShapeDtypeStruct(x.shape, x.dtype) for x in inputs))
    except jax.errors.ConcretizationTypeError as error:
        raise TraceError(f"the reference cannot be traced: {one_line(error)}") from None
    return graph_of(jaxpr)


def graph_of(jaxpr: Any) -> Graph:
    """Return the graph of a closed jaxpr. Raises `TraceError` for a primitive with no rule."""
    tape = Tape()
    inputs = [tape.input(_type_of(x)) for x in jaxpr.in_avals]
    results = copy_context().run(_follow, tape, jaxpr, inputs)
    if not results:
        raise TraceError("the reference returns no array")
    return Graph.of(results)


def _type_of(aval: Any) -> TensorType:
    try:
        return TensorType.of(str(aval.dtype), aval.shape)
    except (AttributeError, UsageError):
        refuse(f"there are no rules for values of the type {aval}")


def _follow(tape: Tape, closed: Any, operands: Sequence[Traced]) -> list[Traced]:
    jaxpr, constants = getattr(closed, "jaxpr", closed), getattr(closed, "consts", ())
    values: dict[Any, Any] = dict(zip(jaxpr.invars, operands, strict=True))
    values |= {x: _lift(tape, y, x.aval) for x, y in zip(jaxpr.constvars, constants, strict=True)}

    def read(atom: Any) -> Traced:
        return _lift(tape, atom.val, atom.aval) if isinstance(atom, Literal) else values[atom]

    for step in jaxpr.eqns:
        RECORDED_LINE.set(_find_line(step) or RECORDED_LINE.get())
        name, types = step.primitive.name, [_type_of(x.aval) for x in step.outvars]
        if name not in RULES:
            refuse(f"there is no rule for JAX's {name}")
        call = Call(tape, types[0] if types else None, partial(_follow, tape))
        results = RULES[name].apply(name, list(map(read, step.invars)), step.params, call)
        results = results if step.primitive.multiple_results else [results]
        for variable, tensor, result in zip(step.outvars, types, results, strict=True):
            values[variable] = np.broadcast_to(tape.lift(result, tensor.dtype), tensor.shape)
    return list(map(read, jaxpr.outvars))


def _lift(tape: Tape, value: Any, aval: Any) -> Traced:
    """JAX has already rounded a number of the text, such as 0.1. A kernel may hold it wider."""
    dtype = _type_of(aval).dtype
    array = np.asarray(value).astype(dtype)
    if not array.ndim and is_float(dtype) and float(array) * 16 % 1:
        return tape.lift(float(array) * INEXACT_ONE, dtype)
    return tape.lift(array)


def _find_line(step: Any) -> int:
    """The line of the user's code, which is the innermost frame outside JAX."""
    frames = step.source_info.traceback.frames if step.source_info.traceback else ()
    libraries = tuple(jax.__path__)
    return next((x.line_num for x in frames if not x.file_name.startswith(libraries)), 0)
