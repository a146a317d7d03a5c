"""Reverse-mode differentiation of a formula, and the derivative of each primitive.

A formula that kernels differentiate in one step gives its own gradient with `with_gradient`.
A gradient has the dtype of its value, so it may be rounded wherever that value may be.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from conform._formulas.activations import sigmoid_backward, stored_step, tanh_backward
from conform._formulas.common import Tensor, either, may_round, unspecified, wide
from conform._formulas.convolution import convolve_transposed, filter_gradient, pad_last_axes, space
from conform._formulas.indexing import allow_atomic_adds
from conform.formats import is_float
from conform.graph._tracer.traced import Traced, refuse

# From the result's gradient, the result, the operands and the attributes, to a gradient for each
# of the first operands. One that is None is zero. One that is broadcast is summed.
_Derivative: TypeAlias = Callable[..., Sequence[Tensor]]


def differentiate(result: Tensor, gradient: Tensor, inputs: Sequence[Tensor]) -> list[Tensor]:
    """Return the gradient of each input, given that of a result that was traced from them.

    Raises:
        TraceError: The result depends on an input through a step that has no derivative.
    """
    tape = result.tape
    nodes, varying = tape.nodes[: result.position + 1], {x.position for x in inputs}
    for at, node in enumerate(nodes):
        if is_float(node.type.dtype) and varying.intersection(node.operands):
            varying.add(at)
    totals = {result.position: gradient}
    for at, node in reversed(list(enumerate(nodes))):
        if at not in totals or at not in varying or node.primitive == "input":
            continue
        if at in tape.gradients:
            operands, backward = tape.gradients[at]
            parts = backward(totals[at])
        elif node.primitive in _DERIVATIVES:
            operands = node.operands
            values = (Traced(tape, position) for position in (at, *operands))
            parts = _DERIVATIVES[node.primitive](totals[at], *values, **node.attrs)
        else:
            refuse(f"conform has no derivative of {node.primitive}")
        for operand, part in zip(operands, parts, strict=False):
            if part is not None and operand in varying:
                part = _sum_to(part, Traced(tape, operand))
                totals[operand] = totals[operand] + part if operand in totals else part
    return [totals[x.position] if x.position in totals else np.zeros_like(x) for x in inputs]


def _sum_to(gradient: Tensor, x: Tensor) -> Tensor:
    """Undo the broadcasting of x, and return the gradient in its dtype."""
    extra = gradient.ndim - x.ndim
    axes = [at for at, n in enumerate(gradient.shape) if at < extra or n != x.shape[at - extra]]
    return (wide(gradient).sum(tuple(axes)).reshape(x.shape) if axes else gradient).astype(x.dtype)


def _zeros_for(g: Tensor) -> Tensor:
    """Where a gradient does not go. Some stacks multiply it by a mask, which keeps NaN."""
    return np.where(np.isfinite(g), 0, unspecified(g))


def _scale(x: Tensor, factor: float) -> Tensor:
    """A kernel may hold the factor in float32, or in the dtype of x."""
    return (wide(x) * may_round(x.tape.lift(factor, wide(x).dtype), x.dtype)).astype(x.dtype)


def _tanh(g: Tensor, y: Tensor, x: Tensor) -> Tensor:
    """JAX has (g + g y) (1 - y), which rounds in other places than g (1 - y^2)."""
    first = stored_step(wide(g) + stored_step(wide(g) * wide(y), y), y)
    return either(first * stored_step(1 - wide(y), y), tanh_backward(g, y))


def _pow(g: Tensor, y: Tensor, x: Tensor, power: Tensor) -> Sequence[Tensor]:
    for_power = np.where((x == 0) & (power >= 0), _zeros_for(g), g * (y * np.log(x)))
    return np.where(power == 0, _zeros_for(g), g * (power * x ** (power - 1))), for_power


def _choose_greater(g: Tensor, a: Tensor, b: Tensor) -> Sequence[Tensor]:
    """At a tie or a NaN, the operands may divide the gradient in any way."""
    zero = _zeros_for(g)
    for_a = np.where(b < a, g, np.where(a < b, zero, either(g, zero)))
    return for_a, np.where(a < b, g, np.where(b < a, zero, either(zero, g)))


def _extreme(g: Tensor, y: Tensor, x: Tensor, *, axes: Any) -> Sequence[Tensor]:
    """Equal elements share the gradient equally."""
    chosen = x == np.expand_dims(y, axes)
    share = np.expand_dims(g, axes) / chosen.sum(axes, keepdims=True).astype(g.dtype)
    return [np.where(chosen, share, _zeros_for(share))]


def _sum(g: Tensor, y: Tensor, x: Tensor, *, axes: Any, **_: Any) -> Sequence[Tensor]:
    return [np.broadcast_to(np.expand_dims(g, axes), x.shape)]


def _mean(g: Tensor, y: Tensor, x: Tensor, *, axes: Any) -> Sequence[Tensor]:
    return _sum(wide(g) / max(math.prod(x.shape[at] for at in axes), 1), y, x, axes=axes)


def _matmul(g: Tensor, y: Tensor, a: Tensor, b: Tensor, **attrs: Any) -> Sequence[Tensor]:
    for_a = g.apply("matmul", b.mT, **attrs)
    if b.ndim == 2:  # one product sums over the batch too
        a, g = (x.reshape(math.prod(x.shape[:-1]), x.shape[-1]) for x in (a, g))
    return for_a, a.mT.apply("matmul", g, **attrs)


def _conv(
    g: Tensor, y: Tensor, x: Tensor, w: Tensor, *, before: Any, after: Any, **attrs: Any
) -> Sequence[Tensor]:
    geometry = {name: attrs[name] for name in ("stride", "dilation", "groups")}
    longer = pad_last_axes(x, [(0, n) for n in np.maximum(np.subtract(after, before), 0)])
    return (
        convolve_transposed(g, w, x.shape[2:], padding=before, **geometry),
        filter_gradient(longer, g, w.shape[2:], padding=before, **geometry),
    )


def _slice(
    g: Tensor, y: Tensor, x: Tensor, *, axis: int, start: int, stop: int, step: int
) -> Sequence[Tensor]:
    g = space(g, axis, step)
    widths = (start, x.shape[axis] - start - g.shape[axis]), *[(0, 0)] * (x.ndim - 1 - axis)
    return [pad_last_axes(g, widths)]


def _pad(g: Tensor, y: Tensor, x: Tensor, fill: Tensor, *, before: Any, after: Any) -> Any:
    inside = pad_last_axes(np.ones_like(x), list(zip(before, after, strict=True))) == 1
    kept = tuple(slice(low, low + size) for low, size in zip(before, x.shape, strict=True))
    return g[kept], np.where(inside, 0, g)


def _take(g: Tensor, y: Tensor, x: Tensor, indices: Tensor, *, axis: int) -> Sequence[Tensor]:
    rows = wide(g).reshape(*x.shape[:axis], indices.size, *x.shape[axis + 1 :])
    zeros = np.zeros_like(np.moveaxis(wide(x), axis, 0))
    total = zeros.apply("scatter", indices.ravel(), np.moveaxis(rows, axis, 0), mode="add")
    return [np.moveaxis(allow_atomic_adds(total, x.dtype), 0, axis)]


def _scatter(
    g: Tensor, y: Tensor, x: Tensor, indices: Tensor, rows: Tensor, *, mode: str
) -> Sequence[Tensor]:
    if mode == "max":
        refuse("conform has no derivative of a scatter that keeps the maximum")
    kept = g if mode == "add" else g.apply("scatter", indices, np.zeros_like(rows), mode=mode)
    return kept, None, g.apply("take", indices, axis=0)


def _sort(g: Tensor, y: Tensor, x: Tensor, **attrs: Any) -> Sequence[Tensor]:
    """Equal elements may come in any order, so their gradients are left open."""
    axis, order = attrs["axis"], x.apply("argsort", stable=True, **attrs)
    tied = (y == np.roll(y, 1, axis)) | (y == np.roll(y, -1, axis))
    g = np.where(tied, unspecified(g), g) if x.shape[axis] > 1 else g
    return [np.take_along_axis(g, np.argsort(order, axis), axis)]


def _concatenate(g: Tensor, y: Tensor, *parts: Tensor, axis: int) -> Any:
    return np.split(g, np.cumsum([x.shape[axis] for x in parts[:-1]]).tolist(), axis)


# Where torch and JAX differ, a formula is the one with more roundings.
_OF_ONE_OPERAND: dict[str, Callable[[Tensor, Tensor, Tensor], Tensor]] = {
    "negative": lambda g, y, x: -g,
    "abs": lambda g, y, x: _choose_greater(g, x, -x)[0] - _choose_greater(g, x, -x)[1],
    **dict.fromkeys(("floor", "ceil", "trunc", "rint"), lambda g, y, x: None),
    "sqrt": lambda g, y, x: g * (0.5 / y),
    "rsqrt": lambda g, y, x: -0.5 * g * (y * y * y),
    "exp": lambda g, y, x: g * y,
    "exp2": lambda g, y, x: _scale(g * y, math.log(2)),
    "expm1": lambda g, y, x: g * (y + 1),
    "log": lambda g, y, x: g / x,
    "log2": lambda g, y, x: g / _scale(x, math.log(2)),
    "log1p": lambda g, y, x: g / (x + 1),
    "sigmoid": lambda g, y, x: sigmoid_backward(g, y),
    "erf": lambda g, y, x: _scale(np.exp(-x * x), 2 / math.sqrt(math.pi)) * g,
    "erfc": lambda g, y, x: _scale(np.exp(-x * x), -2 / math.sqrt(math.pi)) * g,
    "sin": lambda g, y, x: g * np.cos(x),
    "cos": lambda g, y, x: -g * np.sin(x),
    "tan": lambda g, y, x: g * (1 + y * y),
    "asin": lambda g, y, x: g * (1 / np.sqrt(1 - x * x)),
    "acos": lambda g, y, x: -g * (1 / np.sqrt(1 - x * x)),
    "atan": lambda g, y, x: g / (1 + x * x),
    "sinh": lambda g, y, x: g * np.cosh(x),
    "cosh": lambda g, y, x: g * np.sinh(x),
    "tanh": _tanh,
    "asinh": lambda g, y, x: g * (1 / np.sqrt(x * x + 1)),
    "acosh": lambda g, y, x: g * (1 / np.sqrt(x * x - 1)),
    "atanh": lambda g, y, x: g * (1 / (1 - x * x)),
}


def _as_derivative(formula: Callable[[Tensor, Tensor, Tensor], Tensor]) -> _Derivative:
    return lambda g, y, x: [formula(g, y, x)]


_DERIVATIVES: dict[str, _Derivative] = {
    **{name: _as_derivative(formula) for name, formula in _OF_ONE_OPERAND.items()},
    "add": lambda g, y, a, b: (g, g),
    "subtract": lambda g, y, a, b: (g, -g),
    "multiply": lambda g, y, a, b: (g * b, g * a),
    "divide": lambda g, y, a, b: (g / b, -g * (y / b)),
    "fmod": lambda g, y, a, b: (g, -g * np.trunc(a / b)),
    "pow": _pow,
    "atan2": lambda g, y, a, b: (g * b * (1 / (a * a + b * b)), -g * a * (1 / (a * a + b * b))),
    "copysign": lambda g, y, x, sign: [np.where(x == 0, either(g, -g), g * (y / x))],
    "maximum": lambda g, y, a, b: _choose_greater(g, a, b),
    "minimum": lambda g, y, a, b: _choose_greater(g, b, a),
    "select": lambda g, y, keep, a, b: (None, np.where(keep, g, 0), np.where(keep, 0, g)),
    "cast": lambda g, y, x, dtype: [g],
    "sum": _sum,
    "mean": _mean,
    "max": _extreme,
    "min": _extreme,
    "cumsum": lambda g, y, x, axis: [np.flip(np.flip(g, axis).apply("cumsum", axis=axis), axis)],
    "sort": _sort,
    "matmul": _matmul,
    "conv": _conv,
    "reshape": lambda g, y, x, shape: [g.reshape(x.shape)],
    "transpose": lambda g, y, x, axes: [g.transpose(np.argsort(axes).tolist())],
    "broadcast": lambda g, y, x, shape: [g],
    "slice": _slice,
    "flip": lambda g, y, x, axis: [np.flip(g, axis)],
    "pad": _pad,
    "concatenate": _concatenate,
    "take": _take,
    "scatter": _scatter,
}
