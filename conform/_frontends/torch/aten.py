"""The core ATen ops, written with NumPy's functions on traced arrays.

A rule takes the shape and the dtype of the call's first result, and then the call's arguments.
Its results are cast and reshaped to those of the call.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform.formats import DType, is_float
from conform.graph._tracer import indexing, reductions
from conform.graph._tracer.shapes import iota, sliced
from conform.graph._tracer.traced import FUNCTIONS, Traced, refuse, tape_of
from conform.graph.primitives import FUNCTIONS as MATH_FUNCTIONS

RULES: dict[str, Callable[..., Any]] = {}


def widened(x: Any) -> Any:
    """torch computes a composite op on 16-bit values in float32."""
    return x if x.dtype == np.float64 else x.astype(np.float32)


def _divide(a: Any, b: Any, rounding_mode: str | None = None) -> Any:
    if rounding_mode == "floor":
        return a // b
    quotient = a / b
    return np.trunc(quotient) if rounding_mode else quotient


def _scaled(x: Any, factor: float) -> Any:
    return x if factor == 1 else x * factor


_NUMPY_NAMES = {
    "mul": "multiply",
    "neg": "negative",
    "abs": "absolute",
    "atan2": "arctan2",
    "bitwise_not": "invert",
    "bitwise_left_shift": "left_shift",
    "bitwise_right_shift": "right_shift",
    "__lshift__": "left_shift",
    "__rshift__": "right_shift",
    "clamp": "clip",
    "clamp_min": "maximum",
    "clamp_max": "minimum",
}
_SAME_NAMES = """floor ceil trunc round pow maximum minimum fmax fmin fmod remainder floor_divide
    copysign reciprocal log10 bitwise_and bitwise_or bitwise_xor logaddexp hypot"""
# Their operands are first cast to the result's dtype.
ELEMENTWISE: dict[str, Callable[..., Any]] = {
    **{name: FUNCTIONS[name] for name in (*MATH_FUNCTIONS, *_SAME_NAMES.split())},
    **{name: FUNCTIONS[numpy] for name, numpy in _NUMPY_NAMES.items()},
    "add": lambda a, b, alpha=1: a + _scaled(b, alpha),
    "sub": lambda a, b, alpha=1: a - _scaled(b, alpha),
    "rsub": lambda a, b, alpha=1: b - _scaled(a, alpha),
    "div": _divide,
    "relu": lambda x: np.maximum(x, 0),
    "sign": lambda x: (x > 0).astype(x.dtype) - (x < 0).astype(x.dtype),
    "sgn": lambda x: ELEMENTWISE["sign"](x),
    "_to_copy": lambda x: x,
    "clone": lambda x: x,
    "copy": lambda x, source, non_blocking=False: source,
    "fill": lambda x, value: value,
    "zero": lambda x: 0,
}


def _elementwise(name: str, shape: Shape, dtype: DType, *args: Any, **keywords: Any) -> Any:
    operands = (x.astype(dtype) if isinstance(x, Traced) else x for x in args)
    return ELEMENTWISE[name](*operands, **keywords)


def _as_in_numpy(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda shape, dtype, *args, **keywords: function(*args, **keywords)


def _axes(x: Any, dim: Any) -> Any:
    return None if dim in (None, []) or not x.ndim else dim


def _reduction(name: str, shape: Shape, dtype: DType, x: Any, dim: Any = None, *_: Any) -> Any:
    return FUNCTIONS[name](x.astype(dtype), _axes(x, dim))


def _extreme(name: str, shape: Shape, dtype: DType, x: Any, other: Any = None, *_: Any) -> Any:
    if isinstance(other, Traced):
        return _elementwise(f"{name}imum", shape, dtype, x, other)
    values = FUNCTIONS[name](x, _axes(x, other))
    return values if other is None else (values, FUNCTIONS[f"arg{name}"](x, _axes(x, other)))


def _var_mean(x: Any, dim: Any = None, *, correction: Any = None, keepdim: bool = False) -> Any:
    x, axes = widened(x), _axes(x, dim)
    return x.var(axes, ddof=1 if correction is None else correction), x.mean(axes)


def _shifted(x: Any, dim: Any) -> Any:
    return widened(x) - widened(x).max(_axes(x, dim), keepdims=True)


def _softmax(x: Any, dim: int, *_: Any) -> Any:
    weights = np.exp(_shifted(x, dim))
    return weights / weights.sum(_axes(x, dim), keepdims=True)


def _logsumexp(x: Any, dim: Any, keepdim: bool = False) -> Any:
    """torch composes it of other ops, and stores each result in the input's dtype."""
    if not is_float(x.dtype) or x.dtype.itemsize > 2:
        return reductions.logsumexp(widened(x), _axes(x, dim))
    top = x.max(_axes(x, dim), keepdims=True)
    total = np.exp(widened(x - top)).astype(x.dtype).sum(_axes(x, dim), keepdims=True)
    return np.log(widened(total)).astype(x.dtype) + top


def _log_softmax(x: Any, dim: int, half_to_float: bool = False) -> Any:
    """On a CPU, torch keeps the sum and its logarithm in the result's dtype."""
    shifted = _shifted(x, dim)
    total = np.exp(shifted).sum(_axes(x, dim), keepdims=True)
    kept = shifted.dtype if half_to_float else x.dtype
    return shifted - widened(np.log(widened(total.astype(kept))).astype(kept))


def _normal_cdf(x: Any) -> Any:
    """Near zero, libraries take erf from an approximation of erfc, so it has that one's limit."""
    z = x * math.sqrt(0.5)
    return 0.5 * np.where(x < 1, 2 - z.apply("erfc"), 1 + z.apply("erf"))


def _gelu_backward(gradient: Any, x: Any, approximate: str = "none") -> Any:
    x = widened(x)
    if approximate == "tanh":
        scale, square = math.sqrt(2 / math.pi), 0.044715 * x * x
        tanh = np.tanh(scale * x * (1 + square))
        return (
            widened(gradient) * 0.5 * (1 + tanh + x * (1 - tanh * tanh) * scale * (1 + 3 * square))
        )
    return widened(gradient) * (_normal_cdf(x) + x * np.exp(-0.5 * x * x) / math.sqrt(2 * math.pi))


def _gelu(x: Any, approximate: str = "none") -> Any:
    x = widened(x)
    if approximate == "tanh":
        return 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))
    return x * _normal_cdf(x)


def _sort(x: Any, dim: int = -1, descending: bool = False, *, stable: Any = False) -> Any:
    order = {"axis": dim % x.ndim, "descending": descending}
    return x.apply("sort", **order), x.apply("argsort", stable=bool(stable), **order)


def _topk(x: Any, k: int, dim: int = -1, largest: bool = True, sorted: bool = True) -> Any:
    if not sorted:
        refuse("topk with sorted=False has no one order to compare with")
    return [sliced(part, dim, slice(k)) for part in _sort(x, dim, largest)]


def _product(a: Any, b: Any) -> Any:
    return a @ b if is_float(a.dtype) else a.astype(np.int64) @ b.astype(np.int64)


def _added_product(bias: Any, a: Any, b: Any, *, beta: float = 1, alpha: float = 1) -> Any:
    product = _scaled(widened(a) @ widened(b), alpha)
    return product + _scaled(widened(bias), beta) if beta else product


def _index_of(indices: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(slice(None) if x is None else x if x.known is None else x.known for x in indices)


def _gather_index(index: Any, dim: int) -> tuple[Any, ...]:
    return tuple(
        index if axis == dim % index.ndim else iota(index.tape, size, index.ndim - 1 - axis)
        for axis, size in enumerate(index.shape)
    )


def _scatter(x: Any, dim: int, index: Any, source: Any, reduce: str = "set", **options: Any) -> Any:
    modes = {"set": "set", "add": "add", "sum": "add", "amax": "max"}
    if reduce not in modes or not options.get("include_self", True):
        refuse(f"there is no rule for this scatter with {reduce}")
    values = source[tuple(map(slice, index.shape))] if isinstance(source, Traced) else source
    return indexing.with_items(x, _gather_index(index, dim), values, modes[reduce])


def _index_put(
    x: Any, indices: Sequence[Any], values: Any, accumulate: bool = False, *_: Any
) -> Any:
    index = _index_of(indices)
    return indexing.with_items(
        x, index[0] if len(index) == 1 else index, values, "add" if accumulate else "set"
    )


def _on_axis(x: Any, dim: int, entry: Any) -> tuple[Any, ...]:
    return (*[slice(None)] * (dim % x.ndim), entry)


def constant_pad(x: Any, widths: Sequence[tuple[int, int]], value: Any = 0) -> Any:
    """Of the last axes. A negative width cuts."""
    widths = [(0, 0)] * (x.ndim - len(widths)) + list(widths)
    x = np.pad(x, np.maximum(widths, 0), constant_values=value)
    return x[tuple(slice(max(-low, 0), high if high < 0 else None) for low, high in widths)]


def _concatenate(shape: Shape, dtype: DType, parts: Sequence[Any], dim: int = 0) -> Any:
    return np.concatenate([x.astype(dtype) for x in parts if x.ndim == len(shape)], dim)


def _where(shape: Shape, dtype: DType, condition: Any, a: Any, b: Any) -> Any:
    return np.where(condition, *(tape_of(condition).lift(x, dtype) for x in (a, b)))


def _compare(function: np.ufunc, a: Any, b: Any) -> Any:
    if isinstance(b, Traced) and a.dtype != b.dtype and (is_float(a.dtype) or is_float(b.dtype)):
        a, b = widened(a), widened(b)
    return function(a, b)


def _view(shape: Shape, dtype: DType, x: Any, *_: Any) -> Any:
    if x.dtype.itemsize != dtype.itemsize:
        refuse("there is no rule for a view with elements of another size")
    return x if x.dtype == dtype else x.view(dtype)


_COMPARISONS = {"eq": np.equal, "ne": np.not_equal, "lt": np.less, "le": np.less_equal}
_COMPARISONS |= {"gt": np.greater, "ge": np.greater_equal}
_PREDICATES = "isnan isinf logical_and logical_or logical_xor logical_not signbit"
_RESHAPES = "view _unsafe_view _reshape_alias squeeze unsqueeze alias detach lift_fresh expand"
_PLAIN: dict[str, Callable[..., Any]] = {
    **{name: partial(_compare, function) for name, function in _COMPARISONS.items()},
    **{name: FUNCTIONS[name] for name in (*_PREDICATES.split(), "flip", "tril", "triu")},
    "masked_fill": lambda x, mask, value: np.where(mask, x.tape.lift(value, x.dtype), x),
    "argmax": lambda x, dim=None, keepdim=False: x.argmax(_axes(x, dim)),
    "argmin": lambda x, dim=None, keepdim=False: x.argmin(_axes(x, dim)),
    "var_mean": _var_mean,
    "var": lambda *args, **keywords: _var_mean(*args, **keywords)[0],
    "std": lambda *args, **keywords: np.sqrt(_var_mean(*args, **keywords)[0]),
    "linalg_vector_norm": lambda x, order=2, dim=None, keepdim=False: reductions.vector_norm(
        widened(x), order, _axes(x, dim), keepdim
    ),
    "_softmax": _softmax,
    "_safe_softmax": _softmax,
    "_log_softmax": _log_softmax,
    "logsumexp": _logsumexp,
    "gelu": _gelu,
    "gelu_backward": _gelu_backward,
    "sort": _sort,
    "topk": _topk,
    **dict.fromkeys(("mm", "bmm", "mv", "dot", "_int_mm"), _product),
    **dict.fromkeys(("addmm", "baddbmm", "addmv"), _added_product),
    "permute": lambda x, dims: x.transpose(dims),
    "transpose": lambda x, first, second: x.swapaxes(first, second) if x.ndim else x,
    "t": lambda x: x.T,
    "slice": lambda x, dim=0, start=None, end=None, step=1: sliced(x, dim, slice(start, end, step)),
    "select": lambda x, dim, index: x[_on_axis(x, dim, index)],
    "split": lambda x, size, dim=0: np.split(x, range(size, x.shape[dim], size), dim),
    "split_with_sizes": lambda x, sizes, dim=0: np.split(x, np.cumsum(sizes[:-1], dtype=int), dim),
    "unbind": lambda x, dim=0: list(np.moveaxis(x, dim, 0)),
    "repeat": np.tile,
    "constant_pad_nd": lambda x, pad, value=0: constant_pad(
        x, list(zip(pad[-2::-2], pad[::-2], strict=True)), value
    ),
    **dict.fromkeys(("index", "_unsafe_index"), lambda x, indices: x[_index_of(indices)]),
    "index_select": lambda x, dim, index: np.take(x, index, dim),
    "embedding": lambda weight, index, *_: np.take(weight, index, 0),
    "gather": lambda x, dim, index, sparse_grad=False: x[_gather_index(index, dim)],
    **dict.fromkeys(("index_put", "_index_put_impl", "_unsafe_index_put"), _index_put),
    **dict.fromkeys(("scatter", "scatter_reduce"), _scatter),
    "scatter_add": partial(_scatter, reduce="add"),
    "slice_scatter": lambda x, source, dim=0, start=None, end=None, step=1: indexing.with_items(
        x, _on_axis(x, dim, slice(start, end, step)), source
    ),
    "select_scatter": lambda x, source, dim, index: indexing.with_items(
        x, _on_axis(x, dim, index), source
    ),
}
RULES |= {
    **{name: partial(_elementwise, name) for name in ELEMENTWISE},
    **{name: _as_in_numpy(function) for name, function in _PLAIN.items()},
    **{name: partial(_reduction, name) for name in ("sum", "mean", "prod", "cumsum", "cumprod")},
    **{name: partial(_reduction, name) for name in ("amax", "amin", "any", "all")},
    **{name: partial(_extreme, name) for name in ("max", "min")},
    **dict.fromkeys(_RESHAPES.split(), lambda shape, dtype, x, *_, **__: _view(shape, dtype, x)),
    "cat": _concatenate,
    "where": _where,
}
