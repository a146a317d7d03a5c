"""ATen's convolutions and poolings, over 1 to 3 spatial axes."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform._frontends.torch.aten import RULES, constant_pad, widened
from conform.formats import Array, DType
from conform.graph._tracer.shapes import iota


def _each_axis(values: Any, rank: int) -> Shape:
    return tuple(np.broadcast_to(values, rank).tolist())


def _convolve(x: Any, w: Any, stride: Shape, dilation: Shape, padding: Shape, groups: int) -> Any:
    return x.apply(
        "conv", w, stride=stride, dilation=dilation, before=padding, after=padding, groups=groups
    )


def _transposed(
    x: Any, w: Any, plane: Shape, stride: Shape, dilation: Shape, padding: Shape, groups: int
) -> Any:
    """A plain convolution of the input, with zeros between its elements, by the flipped filters."""
    rank, taps = len(plane), w.shape[2:]
    for axis, step in enumerate(stride, 2):
        spaced = constant_pad(
            np.expand_dims(x, axis + 1), [(0, step - 1), *[(0, 0)] * (rank + 1 - axis)]
        )
        x = spaced.reshape(*x.shape[:axis], x.shape[axis] * step, *x.shape[axis + 1 :])
    widths = [
        (d * (k - 1) - p, size + p - spread)
        for size, spread, k, d, p in zip(plane, x.shape[2:], taps, dilation, padding, strict=True)
    ]
    w = w.reshape(groups, -1, *w.shape[1:]).swapaxes(1, 2)
    w = np.flip(w.reshape(-1, w.shape[2], *taps), tuple(range(2, 2 + rank)))
    return _convolve(constant_pad(x, widths), w, (1,) * rank, dilation, (0,) * rank, groups)


def _convolution(shape: Shape, dtype: DType, x: Any, w: Any, bias: Any, *options: Any) -> Any:
    rank, (transposed, _, groups) = len(shape) - 2, options[3:6]
    stride, padding, dilation = (_each_axis(values, rank) for values in options[:3])
    if transposed:
        y = _transposed(widened(x), widened(w), shape[2:], stride, dilation, padding, groups)
    else:
        y = _convolve(widened(x), widened(w), stride, dilation, padding, groups)
    # With cuDNN and MIOpen, torch adds the bias to a result that is already stored.
    return y if bias is None else y.astype(dtype) + bias.reshape(-1, *[1] * rank)


def _convolution_backward(
    shape: Shape, dtype: DType, gradient: Any, x: Any, w: Any, bias_shape: Any, *options: Any
) -> list[Any]:
    rank, (transposed, _, groups, wanted) = x.ndim - 2, options[3:]
    stride, padding, dilation = (_each_axis(values, rank) for values in options[:3])
    gradient, x, w = map(widened, (gradient, x, w))
    if transposed:
        for_x = _convolve(gradient, w, stride, dilation, padding, groups)
    else:
        for_x = _transposed(gradient, w, x.shape[2:], stride, dilation, padding, groups)
    # The filters' gradient is a convolution in which the batch is the channels.
    image, filters = (gradient, x) if transposed else (x, gradient)
    image = np.moveaxis(image.reshape(len(x), groups, -1, *image.shape[2:]), (2, 1), (0, 1))
    image = image.reshape(len(image), groups * len(x), *image.shape[3:])
    for_w = _convolve(image, filters.swapaxes(0, 1), dilation, stride, padding, groups)
    results = (
        for_x[tuple(map(slice, x.shape))],
        for_w.swapaxes(0, 1)[tuple(map(slice, w.shape))],
        gradient.sum((0, *range(2, 2 + rank))),
    )
    return [result for result, needed in zip(results, wanted, strict=True) if needed]


def _windows(x: Any, places: Sequence[Array], fill: float) -> tuple[Any, Shape]:
    """Each window's elements, and the axes that they lie along.

    `places` holds an array [windows, taps] for each spatial axis. One outside it reads `fill`.
    """
    first = x.ndim - len(places)
    for at, index in reversed(list(enumerate(places, first))):
        outside = (index < 0) | (index >= x.shape[at])
        padded = constant_pad(x, [(0, int(outside.any())), *[(0, 0)] * (x.ndim - 1 - at)], fill)
        x = np.take(padded, np.where(outside, x.shape[at], index), at)
    return x, tuple(range(first + 1, x.ndim, 2))


def _sliding(plane: Shape, kernel: Any, stride: Any, padding: Any, dilation: Any) -> list[Array]:
    options = (_each_axis(x, len(plane)) for x in (kernel, stride or kernel, padding, dilation))
    return [
        np.arange(size)[:, None] * step - margin + np.arange(taps) * spread
        for size, taps, step, margin, spread in zip(plane, *options, strict=True)
    ]


def _adaptive(sizes: Shape, plane: Shape) -> list[Array]:
    places = []
    for size, count in zip(sizes, plane, strict=True):
        window = np.arange(count)[:, None]
        start, stop = window * size // count, -(-(window + 1) * size // count)
        index = start + np.arange((stop - start).max())
        places.append(np.where(index < stop, index, -1))
    return places


def _maximum(x: Any, places: Sequence[Array]) -> tuple[Any, Any]:
    """The maxima, and their indices in the flattened spatial axes."""
    windows, axes = _windows(x, places, -math.inf)
    plane, rank = x.shape[-len(places) :], len(places)

    def flattened(taps: Any) -> Any:
        last = np.moveaxis(taps, [axis - windows.ndim for axis in axes], range(-rank, 0))
        return last.reshape(*last.shape[:-rank], -1)

    numbers = flattened(_windows(iota(x.tape, math.prod(plane)).reshape(plane), places, 0)[0])
    best = flattened(windows).argmax(-1, keepdims=True)
    return windows.max(axes), np.take_along_axis(numbers[(None,) * (x.ndim - rank)], best, -1)


def _average(x: Any, places: Sequence[Array], margins: Shape, divisor: int | None) -> Any:
    """Taps count towards the divisor as far as `margins` outside the input."""
    counts = [
        ((index >= -margin) & (index < size + margin)).sum(1)
        for index, size, margin in zip(places, x.shape[-len(places) :], margins, strict=True)
    ]
    windows, axes = _windows(widened(x), places, 0)
    return windows.sum(axes) / np.float32(divisor or math.prod(np.ix_(*counts)))


def _max_pool(
    rank: int,
    shape: Shape,
    dtype: DType,
    x: Any,
    kernel: Any,
    stride: Any = (),
    padding: Any = 0,
    dilation: Any = 1,
    ceil_mode: bool = False,
) -> Any:
    return _maximum(x, _sliding(shape[-rank:], kernel, stride, padding, dilation))


def _avg_pool(
    rank: int,
    shape: Shape,
    dtype: DType,
    x: Any,
    kernel: Any,
    stride: Any = (),
    padding: Any = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor: int | None = None,
) -> Any:
    places = _sliding(shape[-rank:], kernel, stride, padding, 1)
    return _average(x, places, _each_axis(padding if count_include_pad else 0, rank), divisor)


def _adaptive_max_pool(rank: int, shape: Shape, dtype: DType, x: Any, size: Any) -> Any:
    return _maximum(x, _adaptive(x.shape[-rank:], shape[-rank:]))


def _adaptive_avg_pool(rank: int, shape: Shape, dtype: DType, x: Any, size: Any) -> Any:
    return _average(x, _adaptive(x.shape[-rank:], shape[-rank:]), (0,) * rank, None)


_POOLS: dict[str, Callable[..., Any]] = {
    "max_pool{}d_with_indices": _max_pool,
    "avg_pool{}d": _avg_pool,
    "adaptive_max_pool{}d": _adaptive_max_pool,
    "_adaptive_avg_pool{}d": _adaptive_avg_pool,
}
RULES |= {
    "convolution": _convolution,
    "convolution_backward": _convolution_backward,
    **{name.format(rank): partial(rule, rank) for rank in (2, 3) for name, rule in _POOLS.items()},
}
