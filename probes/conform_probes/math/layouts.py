"""Views that hold the same elements as a dense array, with other strides."""

import numpy as np

from conform import Array
from conform.formats import codes_of


def sliced(dense: Array, step: int) -> Array:
    """Every `step`th element of a buffer, from its second on. The gaps hold NaNs."""
    room = np.empty((*dense.shape[:-1], 1 + step * dense.shape[-1]), dense.dtype)
    codes_of(room)[...] = np.iinfo(codes_of(room).dtype).max
    room[..., 1::step] = dense
    return room[..., 1::step]


def channels_last(dense: Array) -> Array:
    """The second axis is innermost in memory."""
    return np.moveaxis(np.ascontiguousarray(np.moveaxis(dense, 1, -1)), -1, 1)


def transposed(dense: Array) -> Array:
    """The last two axes are swapped in memory."""
    return np.ascontiguousarray(dense.mT).mT
