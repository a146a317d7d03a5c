"""NumPy's reductions, scans, sorts and products, as primitives."""

import math
import string
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from conform.graph._tracer.arithmetic import promoted, result_dtype
from conform.graph._tracer.shapes import sliced
from conform.graph._tracer.traced import FUNCTIONS, refuse, tape_of, traces


def _reduce(
    primitive: str, x: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False
) -> Any:
    axes = sorted(range(x.ndim) if axis is None else normalize_axis_tuple(axis, x.ndim))
    dtype = np.dtype(dtype or result_dtype(getattr(np, primitive), x))
    working = "f8" if primitive == "prod" and dtype.kind in "iu" else dtype
    x = x.astype(np.uint8 if dtype == np.bool_ else np.dtype(working))
    result = (x.apply(primitive, axes=tuple(axes)) if axes else x).astype(dtype)
    return np.expand_dims(result, axes) if keepdims else result


def _extreme(
    primitive: str, x: Any, axis: Any = None, *, keepdims: bool = False, initial: Any = None
) -> Any:
    result = _reduce(primitive, x, axis, keepdims=keepdims)
    return result if initial is None else FUNCTIONS[f"{primitive}imum"](result, initial)


@traces("var")
def _var(
    x: Any,
    axis: Any = None,
    dtype: Any = None,
    *,
    ddof: float = 0,
    keepdims: bool = False,
    correction: float = 0,
) -> Any:
    result = dtype or result_dtype(np.mean, x)
    x = x.astype(np.promote_types(result, np.float32))
    centred = x - x.mean(axis, keepdims=True)
    variance = (centred * centred).mean(axis, keepdims=keepdims)
    if lost := ddof + correction:
        count = x.size // variance.size
        variance = variance * (count / (count - lost) if count > lost else math.nan)
    return variance.astype(result)


@traces("norm", "vector_norm")
def _norm(x: Any, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Any:
    over_matrices = x.ndim > 1 if axis is None else np.size(axis) > 1
    if over_matrices and ord not in (None, "fro"):
        refuse(f"there is no rule for the matrix norm {ord}")
    return vector_norm(x, 2 if ord in (None, "fro") else ord, axis, keepdims)


def vector_norm(x: Any, order: float, axis: Any, keepdims: bool) -> Any:
    if math.isinf(order):
        return _reduce("max" if order > 0 else "min", abs(x), axis, keepdims=keepdims)
    if order == 0:
        return (x != 0).astype(x.dtype).sum(axis, keepdims=keepdims)
    return ((x if order == 2 else abs(x)) ** order).sum(axis, keepdims=keepdims) ** (1 / order)


@traces("logsumexp")
def logsumexp(x: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    top = x.max(axis, keepdims=True)
    total = np.log(np.exp(x - top).sum(axis, keepdims=True)) + top
    return total if keepdims else total.reshape(x.max(axis).shape)


def _on_axis(x: Any, axis: int | None) -> tuple[Any, int]:
    return (x.ravel(), 0) if axis is None else (x, normalize_axis_index(axis, x.ndim))


def _scan(primitive: str, x: Any, axis: int | None = None, dtype: Any = None) -> Any:
    x, axis = _on_axis(x, axis)
    dtype = dtype or result_dtype(np.max if primitive == "cummax" else np.cumsum, x)
    return x.astype(dtype).apply(primitive, axis=axis)


def _arg_extreme(primitive: str, x: Any, axis: int | None = None, *, keepdims: bool = False) -> Any:
    rows, at = _on_axis(x.astype(np.uint8) if x.dtype == bool else x, axis)
    result = rows.apply(primitive, axis=at)
    return (
        np.expand_dims(result, tuple(range(x.ndim)) if axis is None else at) if keepdims else result
    )


@traces("sort")
def _sort(x: Any, axis: int | None = -1, kind: Any = None, *, stable: Any = None) -> Any:
    x, axis = _on_axis(x, axis)
    return x.apply("sort", axis=axis, descending=False)


@traces("argsort")
def _argsort(x: Any, axis: int | None = -1, kind: Any = None, *, stable: Any = None) -> Any:
    x, axis = _on_axis(x, axis)
    stable = bool(stable) or kind in ("stable", "mergesort")
    return x.apply("argsort", axis=axis, descending=False, stable=stable)


@traces("matmul")
def _matmul(a: Any, b: Any, dtype: Any = None) -> Any:
    a, b = promoted(a, b, like=np.matmul, dtype=dtype)
    product = (a[None] if a.ndim == 1 else a).apply("matmul", b[:, None] if b.ndim == 1 else b)
    return product.squeeze((-2,) * (a.ndim == 1) + (-1,) * (b.ndim == 1))


@traces("tensordot")
def _tensordot(a: Any, b: Any, axes: Any = 2) -> Any:
    if isinstance(axes, int):
        axes = range(-axes, 0), range(axes)
    left, right = list(range(a.ndim)), list(range(a.ndim, a.ndim + b.ndim))
    for at_a, at_b in zip(*map(np.ravel, axes), strict=True):
        right[at_b] = left[at_a]
    kept = [label for label in left + right if (label in left) != (label in right)]
    return _contract(a, left, b, right, kept)[0]


def _contract(
    a: Any, left: Sequence[Any], b: Any, right: Sequence[Any], kept: Sequence[Any]
) -> tuple[Any, list[Any]]:
    """The product of two tensors with labelled axes, summed over the shared labels not kept."""
    a, b = promoted(a, b, like=np.multiply)
    batch = [x for x in left if x in right and x in kept]
    summed = [x for x in left if x in right and x not in kept]
    rows, columns = [x for x in left if x not in right], [x for x in right if x not in left]
    size = dict(zip((*left, *right), a.shape + b.shape, strict=True))

    def matrix(x: Any, labels: Sequence[Any], *groups: list[Any]) -> Any:
        x = x.transpose([labels.index(label) for group in (batch, *groups) for label in group])
        flat = [math.prod(size[label] for label in group) for group in groups]
        return x.reshape((*x.shape[: len(batch)], *flat))

    a, b = matrix(a, left, rows, summed), matrix(b, right, summed, columns)
    product = a.apply("matmul" if summed else "multiply", b)
    shape = (*product.shape[:-2], *(size[label] for label in rows + columns))
    return product.reshape(shape), batch + rows + columns


@traces("einsum")
def _einsum(subscripts: str, *operands: Any, optimize: Any = False, dtype: Any = None) -> Any:
    tensors: list[Any] = [tape_of(*operands).lift(x, dtype and np.dtype(dtype)) for x in operands]
    terms, result = _labels(subscripts, [x.ndim for x in tensors])
    pairs = []
    for at, (x, labels) in enumerate(zip(tensors, terms, strict=True)):
        while repeated := [label for label in labels if labels.count(label) > 1]:
            first = labels.index(repeated[0])
            second = labels.index(repeated[0], first + 1)
            x = np.diagonal(x, 0, first, second)
            labels = labels.replace(repeated[0], "", 2) + repeated[0]
        needed = result + "".join(terms[:at] + terms[at + 1 :])
        x = x.sum([axis for axis, label in enumerate(labels) if label not in needed], x.dtype)
        pairs.append((x, [label for label in labels if label in needed]))
    (total, order), *rest = pairs
    for at, (x, others) in enumerate(rest):
        later = [label for _, names in rest[at + 1 :] for label in names]
        total, order = _contract(total, order, x, others, [*result, *later])
    return total.transpose([order.index(label) for label in result])


def _labels(subscripts: str, ranks: Sequence[int]) -> tuple[list[str], str]:
    """Each operand's labels and the result's, with digits for the axes of `...`."""
    sides, arrow, result = subscripts.replace(" ", "").partition("->")
    spans = [
        rank - len(x.replace("...", "")) for x, rank in zip(sides.split(","), ranks, strict=True)
    ]
    if not arrow:
        result = "..." + "".join(
            sorted(x for x, n in Counter(sides).items() if n == 1 and x.isalpha())
        )
    batch = string.digits[: max(spans)]
    terms = [
        x.replace("...", batch[len(batch) - n :])
        for x, n in zip(sides.split(","), spans, strict=True)
    ]
    return terms, result.replace("...", batch)


@traces("dot")
def _dot(a: Any, b: Any) -> Any:
    if not (np.ndim(a) and np.ndim(b)):
        return a * b
    return _tensordot(a, b, (-1, -2 if b.ndim > 1 else -1))


@traces("diff")
def _diff(x: Any, n: int = 1, axis: int = -1) -> Any:
    for _ in range(n):
        x = sliced(x, axis, slice(1, None)) - sliced(x, axis, slice(-1))
    return x


FUNCTIONS |= {
    **{name: partial(_reduce, name) for name in ("sum", "mean", "prod")},
    **{alias + name: partial(_extreme, name) for name in ("max", "min") for alias in ("", "a")},
    **{name: partial(_scan, name) for name in ("cumsum", "cumprod")},
    **{name: partial(_arg_extreme, name) for name in ("argmax", "argmin")},
    "std": lambda *args, **keywords: np.sqrt(_var(*args, **keywords)),
    "any": lambda x, axis=None, keepdims=False: x.astype(bool).max(axis, keepdims=keepdims),
    "all": lambda x, axis=None, keepdims=False: x.astype(bool).min(axis, keepdims=keepdims),
    "count_nonzero": lambda x, axis=None, keepdims=False: (x != 0).sum(axis, keepdims=keepdims),
    "add.reduce": lambda x, axis=0, **keywords: x.sum(axis, **keywords),
    "maximum.reduce": lambda x, axis=0, **keywords: x.max(axis, **keywords),
    "logaddexp.reduce": lambda x, axis=0, **keywords: logsumexp(x, axis, **keywords),
    "add.accumulate": lambda x, axis=0: _scan("cumsum", x, axis),
    "maximum.accumulate": lambda x, axis=0: _scan("cummax", x, axis),
    "minimum.accumulate": lambda x, axis=0: -_scan("cummax", -x, axis),
    "trace": lambda x, offset=0, axis1=0, axis2=1: x.diagonal(offset, axis1, axis2).sum(-1),
    "outer": lambda a, b: np.ravel(a)[:, None] * np.ravel(b),
    "inner": lambda a, b: _tensordot(a, b, (-1, -1)),
    "vecdot": lambda a, b, axis=-1: (a * b).sum(axis),
}
