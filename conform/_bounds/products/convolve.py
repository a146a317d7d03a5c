"""Computes the primitive `conv`."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform.formats import Array

# It copies about this many elements of its input's windows at a time.
_MAX_PATCH_ELEMENTS = 1 << 22


def convolve(x: Array, w: Array, shape: Shape, attrs: Mapping[str, Any]) -> Array:
    """Return the result, which has this shape, of a `conv` node with these attributes."""
    stride, dilation, groups = attrs["stride"], attrs["dilation"], attrs["groups"]
    rank = len(stride)
    x = np.pad(x, [(0, 0), (0, 0), *zip(attrs["before"], attrs["after"], strict=True)])
    reach = [step * (taps - 1) + 1 for step, taps in zip(dilation, w.shape[2:], strict=True)]
    windows: Any = np.lib.stride_tricks.sliding_window_view(x, reach, tuple(range(2, 2 + rank)))
    windows = windows[:, :, *(slice(None, None, step) for step in stride + dilation)]
    # [image, channel, *taps, *places]
    windows = np.moveaxis(windows, range(2, 2 + rank), range(-rank, 0))
    filters = w.reshape(groups, len(w) // groups, math.prod(w.shape[1:]))
    result = np.empty(shape, x.dtype, like=x)
    rows = max(_MAX_PATCH_ELEMENTS * shape[2] // max(math.prod(windows.shape[1:]), 1), 1)
    for image in range(shape[0]):
        for start in range(0, shape[2], rows):
            part = result[image, :, start : start + rows]
            patches = windows[image, :, *[slice(None)] * rank, start : start + rows]
            places = math.prod(part.shape[1:])
            part[...] = (filters @ patches.reshape(groups, filters.shape[2], places)).reshape(
                part.shape
            )
    return result
