"""The steps that graphs are made of, and the type of each one's result.

docs/ops.md defines them. Stored graphs hold them, so one may only gain an attribute with a default.
"""

import math
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from conform._data.tensor import Shape, TensorType
from conform.formats import Array, as_dtype, is_float

# Of one float tensor. A profile gives each a limit in ULPs.
FUNCTIONS = (
    *("sqrt", "rsqrt", "exp", "exp2", "expm1", "log", "log2", "log1p", "sigmoid", "erf", "erfc"),
    *("sin", "cos", "tan", "asin", "acos", "atan"),
    *("sinh", "cosh", "tanh", "asinh", "acosh", "atanh"),
)
ROUNDINGS = ("floor", "ceil", "trunc", "rint")
COMPARISONS = ("equal", "not_equal", "less", "less_equal")
BITWISE = ("and", "or", "xor")
REDUCTIONS = ("sum", "mean", "prod", "max", "min")
SCANS = ("cumsum", "cumprod", "cummax")

_Rule: TypeAlias = Callable[..., TensorType]
_BOOL, _INDEX = np.dtype(bool), np.dtype(np.int64)


def _require(condition: object, message: str) -> None:
    if not condition:
        raise ValueError(message)


def _check(kinds: str, *operands: TensorType) -> None:
    """The operands have one dtype: a float (f), an integer (i) or bool (b)."""
    dtype = operands[0].dtype
    _require(all(x.dtype == dtype for x in operands), "the operands differ in dtype")
    kind = "f" if is_float(dtype) else "b" if dtype == _BOOL else "i"
    _require(kind in kinds, f"it does not take {dtype}")


def _check_axes(x: TensorType, *axes: int) -> None:
    valid = len(set(axes)) == len(axes) and set(axes) <= set(range(len(x.shape)))
    _require(valid, f"{x} has no axes {list(axes)}")


def _elementwise(count: int, kinds: str, compares: bool = False) -> _Rule:
    def rule(*operands: TensorType) -> TensorType:
        _require(len(operands) == count, f"it takes {count} operands")
        _check(kinds, *operands)
        shape = np.broadcast_shapes(*(x.shape for x in operands))
        return TensorType(_BOOL if compares else operands[0].dtype, shape)

    return rule


def _select(condition: TensorType, a: TensorType, b: TensorType) -> TensorType:
    _check("b", condition)
    _check("fib", a, b)
    return TensorType(a.dtype, np.broadcast_shapes(condition.shape, a.shape, b.shape))


def _bitcast(x: TensorType, *, dtype: str) -> TensorType:
    _require(as_dtype(dtype).itemsize == x.dtype.itemsize, "the dtypes differ in size")
    return TensorType.of(dtype, x.shape)


def _constant(*, value: Array) -> TensorType:
    return TensorType.like(value)


def _resized(x: TensorType, axis: int, *sizes: int) -> TensorType:
    _check_axes(x, axis)
    return TensorType(x.dtype, (*x.shape[:axis], *sizes, *x.shape[axis + 1 :]))


def _reduction(kinds: str, takes_empty: bool) -> _Rule:
    def rule(x: TensorType, *, axes: Shape) -> TensorType:
        _check(kinds, x)
        _check_axes(x, *axes)
        _require(takes_empty or all(x.shape[axis] for axis in axes), "an axis is empty")
        return TensorType(x.dtype, tuple(n for at, n in enumerate(x.shape) if at not in axes))

    return rule


def _along(x: TensorType, *, axis: int) -> TensorType:
    _check_axes(x, axis)
    return x


def _arg_reduction(x: TensorType, *, axis: int) -> TensorType:
    return TensorType(_INDEX, _reduction("fi", takes_empty=False)(x, axes=(axis,)).shape)


def _sort(x: TensorType, *, axis: int, descending: bool) -> TensorType:
    _check("fi", x)
    return _along(x, axis=axis)


def _argsort(x: TensorType, *, axis: int, descending: bool, stable: bool) -> TensorType:
    return TensorType(_INDEX, _sort(x, axis=axis, descending=descending).shape)


def _accumulating(rule: _Rule) -> _Rule:
    """The primitive may name the narrowest dtype in which its partial sums are held."""

    def checked(*operands: TensorType, accumulator: str = "float32", **attrs: Any) -> TensorType:
        as_dtype(accumulator)
        return rule(*operands, **attrs)

    return checked


def _matmul(a: TensorType, b: TensorType) -> TensorType:
    _check("fi", a, b)
    fits = min(len(a.shape), len(b.shape)) >= 2 and a.shape[-1] == b.shape[-2]
    _require(fits, f"{a} cannot be multiplied by {b}")
    batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    return TensorType(a.dtype, (*batch, a.shape[-2], b.shape[-1]))


def _conv(
    x: TensorType,
    w: TensorType,
    *,
    stride: Shape,
    dilation: Shape,
    before: Shape,
    after: Shape,
    groups: int,
) -> TensorType:
    _check("fi", x, w)
    _require(3 <= len(x.shape) == len(w.shape) <= 5, "it takes 1 to 3 spatial axes")
    _require(min(*stride, *dilation, groups) > 0 <= min(*before, *after), "a size is too small")
    fits = x.shape[1] == w.shape[1] * groups and w.shape[0] % groups == 0
    _require(fits, f"{x} cannot be convolved with {w} in {groups} groups")
    sizes = zip(x.shape[2:], w.shape[2:], stride, dilation, before, after, strict=True)
    plane = [(n + low + high - d * (k - 1) - 1) // s + 1 for n, k, s, d, low, high in sizes]
    _require(min(plane) > 0, "the window is larger than the input")
    return TensorType(x.dtype, (x.shape[0], w.shape[0], *plane))


def _reshape(x: TensorType, *, shape: Shape) -> TensorType:
    _require(math.prod(shape) == x.size and min(shape, default=0) >= 0, f"{x} is not {shape}")
    return TensorType(x.dtype, shape)


def _transpose(x: TensorType, *, axes: Shape) -> TensorType:
    _require(sorted(axes) == list(range(len(x.shape))), f"{x} has no order of axes {axes}")
    return TensorType(x.dtype, tuple(x.shape[axis] for axis in axes))


def _broadcast(x: TensorType, *, shape: Shape) -> TensorType:
    _require(np.broadcast_shapes(x.shape, shape) == shape, f"{x} does not broadcast to {shape}")
    return TensorType(x.dtype, shape)


def _slice(x: TensorType, *, axis: int, start: int, stop: int, step: int) -> TensorType:
    _check_axes(x, axis)
    _require(0 <= start <= stop <= x.shape[axis] and step > 0, f"the slice is outside {x}")
    return _resized(x, axis, len(range(start, stop, step)))


def _pad(x: TensorType, fill: TensorType, *, before: Shape, after: Shape) -> TensorType:
    _check("fib", x, fill)
    _require(not fill.shape and min((0, *before, *after)) == 0, "it adds copies of a scalar")
    return TensorType(x.dtype, tuple(map(sum, zip(x.shape, before, after, strict=True))))


def _concatenate(*parts: TensorType, axis: int) -> TensorType:
    _require(len({_resized(x, axis, 0) for x in parts}) == 1, "the parts do not fit together")
    return _resized(parts[0], axis, sum(x.shape[axis] for x in parts))


def _take(x: TensorType, indices: TensorType, *, axis: int) -> TensorType:
    _check("i", indices)
    return _resized(x, axis, *indices.shape)


def _scatter(x: TensorType, indices: TensorType, updates: TensorType, *, mode: str) -> TensorType:
    _require(mode in ("set", "add", "max"), f"there is no mode {mode!r}")
    fits = len(indices.shape) == 1 and updates == _take(x, indices, axis=0)
    _require(fits, f"{updates} cannot be put into {x} at {indices}")
    return x


# Each takes the operands' types, and the attributes by keyword. It raises ValueError for a misfit.
PRIMITIVES: dict[str, _Rule] = {
    "input": lambda *, dtype, shape: TensorType.of(dtype, shape),
    "constant": _constant,
    "scalar": lambda *, dtype, value: TensorType.of(dtype, ()),
    "iota": lambda *, size: TensorType(_INDEX, (size,)),
    **dict.fromkeys(FUNCTIONS + ROUNDINGS, _elementwise(1, "f")),
    **dict.fromkeys(("negative", "abs"), _elementwise(1, "fi")),
    **dict.fromkeys(("add", "subtract", "multiply", "fmod"), _elementwise(2, "fi")),
    **dict.fromkeys(("maximum", "minimum"), _elementwise(2, "fi")),
    **dict.fromkeys(("divide", "pow", "atan2", "copysign"), _elementwise(2, "f")),
    **dict.fromkeys(("floor_divide", "left_shift", "right_shift"), _elementwise(2, "i")),
    **dict.fromkeys(BITWISE, _elementwise(2, "ib")),
    **dict.fromkeys(COMPARISONS, _elementwise(2, "fi", compares=True)),
    "isnan": _elementwise(1, "f", compares=True),
    "select": _select,
    "cast": lambda x, *, dtype: TensorType.of(dtype, x.shape),
    "bitcast": _bitcast,
    "sum": _accumulating(_reduction("fi", takes_empty=True)),
    **dict.fromkeys(("mean", "prod"), _reduction("f", takes_empty=True)),
    **dict.fromkeys(("max", "min"), _reduction("fi", takes_empty=False)),
    **dict.fromkeys(SCANS, _along),
    "argmax": _arg_reduction,
    "argmin": _arg_reduction,
    "sort": _sort,
    "argsort": _argsort,
    "matmul": _accumulating(_matmul),
    "conv": _accumulating(_conv),
    "reshape": _reshape,
    "transpose": _transpose,
    "broadcast": _broadcast,
    "slice": _slice,
    "flip": _along,
    "pad": _pad,
    "concatenate": _concatenate,
    "take": _take,
    "scatter": _scatter,
}
