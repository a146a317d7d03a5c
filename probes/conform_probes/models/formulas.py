"""The probe for layers that are no op: each is a short formula, which runs as a graph."""

import functools
import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from conform import Case, DType, Program, TensorType, UsageError
from conform._formulas.activations import leaky_relu, relu, silu, softplus
from conform._formulas.common import Tensor
from conform._formulas.images import pooling_taps
from conform._formulas.norms import batch_norm
from conform._formulas.windows import max_pool
from conform.errors import unknown_name
from conform.formats import short_name
from conform.graph import Graph, TraceError
from conform.inputs import INPUT_SETS, program_inputs
from conform.program import Shape
from conform_probes.cases.op import spelled

_MAX_WINDOW = 1024


def _max_pool(x: Tensor, *, window: Shape, stride: Shape, padding: Shape) -> Tensor:
    if math.prod(window) > _MAX_WINDOW:
        raise ValueError(f"a window may have {_MAX_WINDOW} elements")
    return max_pool(x, pooling_taps(x.shape[-len(window) :], window, stride, padding, (1,), False))[
        0
    ]


FORMULAS: dict[str, Callable[..., Any]] = {
    **{
        name: getattr(np, name)
        for name in (
            *("add", "subtract", "multiply", "divide", "maximum", "minimum", "fmod", "pow"),
            *("negative", "abs", "reciprocal", "floor", "ceil", "rint", "atan", "clip"),
        )
    },
    "sum": lambda x, axes: np.sum(x, axes),
    "mean": lambda x, axes: np.mean(x, axes),
    "max": lambda x, axes: np.max(x, axes),
    # These are ops now. Stored suites name them as formulas.
    "relu": relu,
    "leaky_relu": leaky_relu,
    "silu": silu,
    "softplus": softplus,
    "batch_norm": lambda x, w, b, mean, var, eps: batch_norm(x, w, b, mean, abs(var), eps=eps),
    "max_pool": _max_pool,
}


def formula(
    name: str,
    dtype: DType,
    operands: list[tuple[int, ...] | float],
    attrs: dict[str, tuple[int, ...] | float] | None = None,
    values: str = "normal",
) -> Iterator[Case]:
    """One case of a formula. An operand is the shape of an input, or a constant."""
    if name not in FORMULAS:
        raise unknown_name("formula", name, FORMULAS)
    if values not in INPUT_SETS:
        raise unknown_name("input set", values, INPUT_SETS)
    inputs = [TensorType.of(dtype, x) for x in operands if isinstance(x, tuple)]

    def reference(*tensors: Tensor) -> Tensor:
        given = iter(tensors)
        arguments = [next(given) if isinstance(x, tuple) else x for x in operands]
        return FORMULAS[name](*arguments, **attrs or {}).astype(dtype)

    try:
        program = Program.of_graph(Graph.trace(reference, inputs))
    except (TraceError, TypeError, ValueError) as error:
        raise UsageError(f"{name} cannot take these operands: {error}") from None
    shown = "+".join(spelled({"x" if isinstance(x, tuple) else "c": x}) for x in operands)
    parts = "formula", name, short_name(dtype), shown, spelled(attrs or {}), values
    yield Case(
        "/".join(filter(None, parts)), program, functools.partial(program_inputs, program, values)
    )
