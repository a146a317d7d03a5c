"""The ops that pool, resize or pad the `rank` axes after the batch and the channels."""

import math
from functools import partial
from typing import Annotated, Literal, TypeAlias

import msgspec
import numpy as np

from conform._data.tensor import Shape
from conform._formulas import windows
from conform._formulas.common import Natural, Positive, Tensor
from conform._formulas.products import each_axis
from conform._formulas.windows import Taps

Rank: TypeAlias = Literal[1, 2, 3]
Scale: TypeAlias = Annotated[float, msgspec.Meta(gt=0, le=1024)]


def pooled_plane(
    plane: Shape, window: Shape, stride: Shape, padding: Shape, dilation: Shape, ceil_mode: bool
) -> Shape:
    """Return the number of windows along each axis."""
    each = (each_axis(x, len(plane)) for x in (window, stride, padding, padding, dilation))
    return tuple(map(partial(windows.count_windows, ceil_mode=ceil_mode), plane, *each))


def pooling_taps(
    plane: Shape, window: Shape, stride: Shape, padding: Shape, dilation: Shape, ceil_mode: bool
) -> list[Taps]:
    counts = pooled_plane(plane, window, stride, padding, dilation, ceil_mode)
    each = (each_axis(x, len(plane)) for x in (window, stride, padding, dilation))
    return list(map(Taps.sliding, plane, counts, *each))


def max_pool(
    x: Tensor,
    *,
    rank: Rank = 2,
    window: tuple[Positive, ...] = (2,),
    stride: tuple[Positive, ...] = (2,),
    padding: tuple[Natural, ...] = (0,),
    dilation: tuple[Positive, ...] = (1,),
    ceil_mode: bool = False,
) -> Tensor:
    taps = pooling_taps(x.shape[2:], window, stride, padding, dilation, ceil_mode)
    return windows.max_pool(x, taps)[0]


def avg_pool(
    x: Tensor,
    *,
    rank: Rank = 2,
    window: tuple[Positive, ...] = (2,),
    stride: tuple[Positive, ...] = (2,),
    padding: tuple[Natural, ...] = (0,),
    ceil_mode: bool = False,
    count_padding: bool = True,
) -> Tensor:
    taps = pooling_taps(x.shape[2:], window, stride, padding, (1,), ceil_mode)
    margins = each_axis(padding if count_padding else (0,), rank)
    return windows.sum_windows(x, windows.averaged(taps, margins))


def adaptive_pool(
    x: Tensor,
    *,
    rank: Rank = 2,
    function: Literal["avg", "max"] = "avg",
    size: tuple[Positive, ...] = (1,),
) -> Tensor:
    taps = list(map(Taps.adaptive, x.shape[2:], each_axis(size, rank)))
    if function == "max":
        return windows.max_pool(x, taps)[0]
    return windows.sum_windows(x, windows.averaged(taps, (0,) * rank))


def resized_plane(plane: Shape, scale: tuple[float, ...]) -> Shape:
    """Return each size times its scale, rounded down, and at least 1."""
    scales = each_axis(scale, len(plane))
    return tuple(max(math.floor(n * factor), 1) for n, factor in zip(plane, scales, strict=True))


def find_scales(plane: Shape, resized: Shape) -> tuple[float, ...]:
    """Return scales of few digits for which `resized_plane` gives these sizes."""

    def find_scale(size: int, count: int) -> float:
        tries = (math.ceil(count / size * 10**digits) / 10**digits for digits in range(12))
        return next((x for x in tries if math.floor(size * x) == count), (count + 0.5) / size)

    return tuple(map(find_scale, plane, resized))


def resize(
    x: Tensor,
    *,
    rank: Rank = 2,
    mode: Literal["nearest", "nearest-exact", "linear", "cubic"] = "nearest",
    scale: tuple[Scale, ...] = (2.0,),
    align_corners: bool = False,
) -> Tensor:
    axes = list(zip(x.shape[2:], resized_plane(x.shape[2:], scale), strict=True))
    if mode in ("linear", "cubic"):
        taps = [
            windows.resizing_taps(n, count, n / count, mode, align_corners) for n, count in axes
        ]
        return windows.sum_windows(x, taps)
    for axis, (size, count) in enumerate(axes, 2):
        places = (np.arange(count) + 0.5 * (mode == "nearest-exact")) * size / count
        # Float32 holds every place if the step is a power of two.
        exact = math.frexp(size / count)[0] == 0.5 and count < 2**23
        taken = windows.take_nearest(np.moveaxis(x, axis, -1), places, "floor", exact)
        x = np.moveaxis(taken, -1, axis)
    return x


def pad(
    x: Tensor,
    *,
    rank: Rank = 2,
    mode: Literal["reflect", "edge", "wrap"] = "reflect",
    before: tuple[Natural, ...] = (1,),
    after: tuple[Natural, ...] = (1,),
) -> Tensor:
    widths = each_axis(before, rank), each_axis(after, rank)
    return windows.copy_places(x, list(map(partial(Taps.padding, mode), x.shape[2:], *widths)))
