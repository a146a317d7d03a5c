"""Each op as a NumPy user would write it. Reproducers quote these functions: keep conform out.

A function takes the inputs, then by keyword the output dtype `out` and the op's attributes. One
that is not here is NumPy's function of the same name. The last few serve the table of primitives.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from conform import Array, DType
    from conform._data.tensor import Shape


def widen(x: Array, accumulator: str = "float32") -> Array:
    """NumPy sums in the type of its operands, and has no kernels for the narrow types."""
    if np.dtype(accumulator).kind in "iu":
        return x.astype(accumulator)
    return x.astype(np.float64 if np.float64 in (x.dtype, accumulator) else np.float32, copy=False)


def dropout(x: Array, grad: Array, *, p: float, seed: int) -> tuple[Array, ...]:
    first, second = np.random.default_rng(seed).random((2, *x.shape)) >= p
    pairs = (x, first), (grad, first), (x, second)
    return tuple(np.where(kept, widen(y) / (1 - p), 0).astype(y.dtype) for y, kept in pairs)


def cast(x: Array, *, out: DType) -> Array:
    return x.astype(out)


convert = cast


def roundtrip(x: Array, *, out: DType, via: str) -> Array:
    return x.astype(via).astype(out)


def constant_cast(*, out: DType, source: str, codes: tuple[int, ...]) -> Array:
    return np.array(codes, f"u{np.dtype(source).itemsize}").view(source).astype(out)


def pack(x: Array, *, format: str) -> Array:
    codes = x.astype(format).view(np.uint8)
    return np.asarray(codes[..., 0::2] | codes[..., 1::2] << 4)


def unpack(x: Array, *, out: DType, format: str) -> Array:
    codes = np.stack([x & 15, x >> 4], axis=-1).reshape(*x.shape[:-1], 2 * x.shape[-1])
    return codes.view(format).astype(out)


def matmul(
    a: Array, b: Array, *, out: DType, accumulator: str, transpose_a: bool, transpose_b: bool
) -> Array:
    a, b = widen(a, accumulator), widen(b, accumulator)
    return np.asarray((a.mT if transpose_a else a) @ (b.mT if transpose_b else b)).astype(out)


def scaled_matmul(
    a: Array, b: Array, scale_a: Array, scale_b: Array, *, out: DType, accumulator: str
) -> Array:
    product = widen(a, accumulator) @ widen(b, accumulator)
    return np.asarray(product * widen(scale_a) * widen(scale_b)).astype(out)


def conv2d(
    x: Array,
    w: Array,
    *,
    out: DType,
    layout: str,
    stride: tuple[int, int],
    padding: tuple[int, int],
    dilation: tuple[int, int],
    groups: int,
    accumulator: str,
) -> Array:
    x, w = widen(x, accumulator), widen(w, accumulator)
    if layout == "nhwc":
        x, w = x.transpose(0, 3, 1, 2), w.transpose(3, 2, 0, 1)
    y = convolved(x, w, stride, dilation, padding, padding, groups)
    return (y.transpose(0, 2, 3, 1) if layout == "nhwc" else y).astype(out)


def convolved(
    x: Array, w: Array, stride: Shape, dilation: Shape, before: Shape, after: Shape, groups: int
) -> Array:
    x = np.pad(x, [(0, 0), (0, 0), *zip(before, after, strict=True)])
    spatial, taps = tuple(range(2, x.ndim)), range(x.ndim, 2 * x.ndim - 2)
    reach = [step * (size - 1) + 1 for step, size in zip(dilation, w.shape[2:], strict=True)]
    windows = np.lib.stride_tricks.sliding_window_view(x, reach, axis=spatial)
    windows = windows[:, :, *(slice(None, None, step) for step in stride + dilation)]
    pairs = zip(np.split(windows, groups, axis=1), np.split(w, groups), strict=True)
    parts = [np.tensordot(*pair, axes=([1, *taps], [1, *spatial])) for pair in pairs]
    return np.moveaxis(np.concatenate(parts, -1), -1, 1)


def attention(
    q: Array,
    k: Array,
    v: Array,
    mask: Array | None = None,
    *,
    out: DType,
    scale: float,
    causal: bool,
) -> Array:
    k, v = (np.repeat(widen(x), q.shape[1] // x.shape[1], axis=1) for x in (k, v))
    keep = np.tri(q.shape[2], k.shape[2], k=0 if causal else k.shape[2], dtype=bool)
    if mask is not None:
        keep = keep & mask
    scores = np.where(keep, widen(q) @ k.mT * scale, -np.inf)
    weights = np.exp(scores - scores.max(-1, keepdims=True, initial=-np.inf))
    y = weights @ v / weights.sum(-1, keepdims=True)
    return np.where(keep.any(-1, keepdims=True), y, 0).astype(out)


def rsqrt(x: Array, *, out: DType) -> Array:
    return np.asarray(1 / np.sqrt(widen(x))).astype(out)


def sigmoid(x: Array, *, out: DType) -> Array:
    from scipy.special import expit

    return np.asarray(expit(widen(x))).astype(out)


def erf(x: Array, *, out: DType) -> Array:
    from scipy import special

    return np.asarray(special.erf(widen(x))).astype(out)


def erfc(x: Array, *, out: DType) -> Array:
    from scipy import special

    return np.asarray(special.erfc(widen(x))).astype(out)


def sum(x: Array, *, out: DType, axis: int, accumulator: str) -> Array:
    return np.asarray(widen(x, accumulator).sum(axis)).astype(out)


def softmax(x: Array, *, out: DType, axis: int) -> Array:
    weights = np.exp(widen(x) - widen(x).max(axis, keepdims=True, initial=-np.inf))
    return np.asarray(weights / weights.sum(axis, keepdims=True)).astype(out)


def mx_quantize(x: Array, *, out: DType) -> tuple[Array, Array]:
    import ml_dtypes

    blocks = widen(x).reshape(*x.shape[:-1], x.shape[-1] // 32, 32)
    element = ml_dtypes.finfo(out)
    exponent = np.floor(np.log2(np.abs(blocks).max(-1, keepdims=True).astype(np.float64)))
    scales = np.exp2(np.clip(exponent - (element.maxexp - 1), -127, 127))
    elements = np.clip(blocks / scales, -float(element.max), float(element.max))
    return elements.astype(out).reshape(x.shape), scales[..., 0].astype("float8_e8m0fnu")


def mx_dequantize(x: Array, scales: Array, *, out: DType) -> Array:
    return np.asarray(widen(x) * widen(scales).repeat(32, axis=-1)).astype(out)


def mx_matmul(a: Array, b: Array, scale_a: Array, scale_b: Array, *, out: DType) -> Array:
    # A scaled element can lie outside float32's range where the product does not.
    a = a.astype(np.float64) * scale_a.astype(np.float64).repeat(32, axis=1)
    b = b.astype(np.float64) * scale_b.astype(np.float64).repeat(32, axis=0)
    return np.asarray(a @ b).astype(out)


def sorting_order(x: Array, axis: int, *, descending: bool, stable: bool) -> Array:
    if not descending:
        return np.argsort(x, axis, stable=stable)
    from_the_end = np.flip(np.argsort(np.flip(x, axis), axis, stable=stable), axis)
    return np.asarray(x.shape[axis] - 1 - from_the_end)


def padded(x: Array, fill: Array, before: Shape, shape: Shape) -> Array:
    result = np.full(shape, fill, x.dtype)
    result[tuple(slice(at, at + size) for at, size in zip(before, x.shape, strict=True))] = x
    return result


def scattered(x: Array, indices: Array, rows: Array, mode: str) -> Array:
    result = x.copy()
    if mode == "set":
        result[indices] = rows
    else:
        (np.add if mode == "add" else np.maximum).at(result, indices, rows)
    return result
