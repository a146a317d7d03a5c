"""The same elements, laid out in memory in other ways."""

from typing import Literal, TypeAlias

import numpy as np

from conform import Array
from conform.formats import codes_of, format_of, is_float

View: TypeAlias = Literal[
    "transposed",  # the last two axes change places in memory
    "interleaved",  # the two before the last do, as heads do in [B, L, H, D]
    "channels-last",  # the second axis is innermost
    "offset",  # dense, but one element past an aligned address
    "padded",  # the inside of a larger array
    "pitched",  # rows that start at aligned addresses, with a gap after each
    "stepped",  # every other element of the last axis, and every third of the one before
    "broadcast",  # zero strides: one matrix for the whole batch, or one row for a matrix
    "per-batch",  # zero strides but for the first axis and the last, as in a mask of padded keys
]


def viewed(array: Array, view: View) -> Array:
    """Gaps hold NaN, or a large integer, so that reading one shows even where it meets a zero."""
    shape, axes = array.shape, list(range(array.ndim))
    match view:
        case "transposed":
            return _permuted(array, [*axes[:-2], *axes[-2:][::-1]])
        case "interleaved":
            return _permuted(array, [*axes[:-3], *axes[-3:-1][::-1], *axes[-1:]])
        case "channels-last":
            return _permuted(array, [*axes[:1], *axes[2:], *axes[1:2]])
        case "broadcast":
            return np.broadcast_to(array[(slice(1),) * max(array.ndim - 2, 1)], shape)
        case "per-batch":
            return np.broadcast_to(array[:, *[slice(1)] * (array.ndim - 2)], shape)
        case "offset":
            inside = _poisoned(array, [array.size + 2])[1:-1].reshape(shape)
        case "padded":
            inside = _poisoned(array, [size + 3 for size in shape])[(slice(1, -2),) * array.ndim]
        case "pitched":
            inside = _poisoned(array, [*shape[:-1], shape[-1] // 64 * 64 + 64])[..., : shape[-1]]
        case "stepped":
            inside = _poisoned(array, [*shape[:-2], 3 * shape[-2], 2 * shape[-1]])[..., ::3, ::2]
    inside[...] = array
    return inside


def _permuted(array: Array, axes: list[int]) -> Array:
    return np.ascontiguousarray(array.transpose(axes)).transpose(np.argsort(axes))


def _poisoned(like: Array, shape: list[int]) -> Array:
    filler = (format_of(like.dtype).nan_code or 7) if is_float(like.dtype) else 101
    buffer = np.empty(shape, like.dtype)
    codes_of(buffer)[...] = True if like.dtype == bool else filler
    return buffer
