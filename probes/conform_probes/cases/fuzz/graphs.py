"""Draws a graph: a chain of steps with side inputs, which a compiler will want to fuse.

A step takes a float tensor and gives one. It raises ValueError if the tensor does not suit it.
"""

import math
from contextlib import suppress

import numpy as np

from conform import TensorType
from conform.formats import ARITHMETIC, as_dtype
from conform.graph import Graph
from conform.graph.primitives import COMPARISONS, ROUNDINGS
from conform_probes.cases.fuzz.builder import Builder
from conform_probes.cases.fuzz.chooser import Chooser

_OF_ANY_VALUE = (
    *("negative", "abs", "exp", "exp2", "expm1", "sigmoid", "erf", "tanh"),
    *("sin", "cos", "atan", "asinh", *ROUNDINGS),
)
_OF_POSITIVE_VALUES = ("sqrt", "rsqrt", "log", "log2", "log1p")
_BINARY = ("add", "add", "subtract", "multiply", "multiply", "divide", "maximum", "minimum")


def draw_graph(chooser: Chooser) -> Graph:
    b = Builder(chooser)
    shape = chooser.shape(chooser.pick((1, 2, 2, 2, 3, 3, 4)), 1 << 12)
    b.results.append(b.input(TensorType.of(chooser.pick(("f32", *ARITHMETIC)), shape)))
    steps = [step for step, weight in _STEPS for _ in range(weight)]
    count = chooser.between(2, 7)
    while len(b.results) <= count:
        with suppress(ValueError):
            b.results.append(chooser.pick(steps)(b, b.results[-1]))
    # A second output makes a compiler store a value that it also goes on to use.
    more = [chooser.pick(b.results[1:-1])] if chooser.chance(0.25) else []
    return b.graph([b.results[-1], *more])


def _unary(b: Builder, x: int) -> int:
    if b.chooser.chance(0.7):
        return b.add(b.chooser.pick(_OF_ANY_VALUE), x)
    positive = b.add("add", b.add("abs", x), b.scalar(x, b.chooser.pick((1.0, 0.125))))
    return b.add(b.chooser.pick(_OF_POSITIVE_VALUES), positive)


def _binary(b: Builder, x: int) -> int:
    operands = (x, b.partner(x))[:: b.chooser.pick((1, 1, -1))]
    return b.add(b.chooser.pick(_BINARY), *operands)


def _select(b: Builder, x: int) -> int:
    if b.chooser.chance(0.5):
        condition = b.add(b.chooser.pick(COMPARISONS), x, b.partner(x))
    else:
        condition = b.add(b.chooser.pick(COMPARISONS), _positions(b, x), _positions(b, x))
    return b.add("select", condition, *(x, b.partner(x))[:: b.chooser.pick((1, -1))])


def _positions(b: Builder, x: int) -> int:
    """Integer arithmetic on the indices along one axis of x, shaped to broadcast against it."""
    shape, axis = b.shape(x), b.axis(x)
    indices = b.add("iota", size=shape[axis])
    for _ in range(b.chooser.between(0, 2)):
        primitive = b.chooser.pick(("subtract", "multiply", "floor_divide", "fmod", "and"))
        indices = b.add(primitive, indices, b.scalar(indices, b.chooser.between(1, 7)))
    return b.add("reshape", indices, shape=(shape[axis], *[1] * (len(shape) - axis - 1)))


def _add_positions(b: Builder, x: int) -> int:
    return b.add("add", x, b.cast(b.cast(_positions(b, x), as_dtype("f32")), b.dtype(x)))


def _cast(b: Builder, x: int) -> int:
    others = [dtype for dtype in map(as_dtype, ARITHMETIC) if dtype != b.dtype(x)]
    return b.cast(x, b.chooser.pick(others))


def _cast_and_back(b: Builder, x: int) -> int:
    """Through FP8 or an integer, after a clamp to a range that each of them holds."""
    clamped = b.add("minimum", b.add("maximum", x, b.scalar(x, -100.0)), b.scalar(x, 100.0))
    via = as_dtype(b.chooser.pick(("e4m3fn", "e5m2", "i8", "i32")))
    return b.cast(b.cast(clamped, via), b.dtype(x))


def _transpose(b: Builder, x: int) -> int:
    axes = tuple(b.chooser.rng.permutation(len(b.shape(x))).tolist())
    if axes == tuple(sorted(axes)):
        raise ValueError("nothing moves")
    return b.add("transpose", x, axes=axes)


def _reshape(b: Builder, x: int) -> int:
    """Merges an axis with the next, splits one, or both."""
    shape, axis = b.shape(x), b.axis(x)
    end = axis + b.chooser.between(1, 2)
    size = math.prod(shape[axis:end])
    factor = b.chooser.pick([n for n in range(1, min(size, 64) + 1) if size % n == 0])
    parts = (size // factor, factor) if b.chooser.chance(0.6) else (size,)
    return b.add("reshape", x, shape=(*shape[:axis], *parts, *shape[end:]))


def _slice(b: Builder, x: int) -> int:
    axis = b.axis(x)
    size = b.shape(x)[axis]
    start, cut = (b.chooser.between(0, size // 3) for _ in range(2))
    step = b.chooser.pick((1, 1, 2, 3))
    return b.add("slice", x, axis=axis, start=start, stop=size - cut, step=step)


def _flip(b: Builder, x: int) -> int:
    return b.add("flip", x, axis=b.axis(x))


def _pad(b: Builder, x: int) -> int:
    before, after = (tuple(b.chooser.pick((0, 0, 1, 3)) for _ in b.shape(x)) for _ in range(2))
    if not any(before + after):
        raise ValueError("nothing is added")
    return b.add("pad", x, b.scalar(x), before=before, after=after)


def _broadcast(b: Builder, x: int) -> int:
    shape = b.shape(x)
    axis, size = b.chooser.between(0, len(shape)), b.chooser.size(20)
    column = b.add("reshape", x, shape=(*shape[:axis], 1, *shape[axis:]))
    return b.add("broadcast", column, shape=(*shape[:axis], size, *shape[axis:]))


def _concatenate(b: Builder, x: int) -> int:
    shape, axis = b.shape(x), b.axis(x)
    if b.chooser.chance(0.5):
        other = _unary(b, x)
    else:
        other = b.leaf(b.dtype(x), (*shape[:axis], b.chooser.size(20), *shape[axis + 1 :]))
    return b.add("concatenate", *(x, other)[:: b.chooser.pick((1, -1))], axis=axis)


def _take(b: Builder, x: int) -> int:
    axis = b.axis(x)
    indices = b.chooser.rng.integers(b.shape(x)[axis], size=b.chooser.size(40), dtype=np.int64)
    return b.add("take", x, b.add("constant", value=indices), axis=axis)


def _reduce(b: Builder, x: int) -> int:
    """Half of the time the result goes back onto x, as in a norm."""
    axes = tuple(sorted({b.axis(x) for _ in range(b.chooser.pick((1, 1, 2)))}))
    reduced = b.add(b.chooser.pick(("sum", "sum", "mean", "max", "min")), x, axes=axes)
    if b.chooser.chance(0.5):
        return reduced
    kept = tuple(1 if axis in axes else size for axis, size in enumerate(b.shape(x)))
    return b.add(b.chooser.pick(_BINARY), x, b.add("reshape", reduced, shape=kept))


def _scan(b: Builder, x: int) -> int:
    return b.add(b.chooser.pick(("cumsum", "cumsum", "cummax")), x, axis=b.axis(x))


def _sort(b: Builder, x: int) -> int:
    return b.add("sort", x, axis=b.axis(x), descending=b.chooser.chance(0.5))


def _matmul(b: Builder, x: int) -> int:
    *batch, m, k = b.shape(x)
    batch, size = batch * b.chooser.chance(0.4), b.chooser.size(70)
    if b.chooser.chance(0.3):
        return b.add("matmul", b.leaf(b.dtype(x), (*batch, size, m)), x)
    return b.add("matmul", x, b.leaf(b.dtype(x), (*batch, k, size)))


def _conv(b: Builder, x: int) -> int:
    _, channels, *plane = b.shape(x)
    groups = b.chooser.pick((1, 1, channels))
    window, stride, dilation, before, after = (
        tuple(b.chooser.pick(choices) for _ in plane)
        for choices in ((1, 2, 3, 3), (1, 1, 2), (1, 1, 2), (0, 1, 2), (0, 1, 2))
    )
    w = b.leaf(b.dtype(x), (groups * b.chooser.size(8), channels // groups, *window))
    return b.add(
        "conv", x, w, stride=stride, dilation=dilation, before=before, after=after, groups=groups
    )


_STEPS = (
    *((_unary, 5), (_binary, 8), (_select, 3), (_add_positions, 1)),
    *((_cast, 4), (_cast_and_back, 1)),
    *((_transpose, 4), (_reshape, 3), (_slice, 3), (_flip, 1), (_pad, 2), (_broadcast, 2)),
    *((_concatenate, 2), (_take, 1)),
    *((_reduce, 5), (_scan, 1), (_sort, 1), (_matmul, 4), (_conv, 2)),
)
