"""Transposed convolution and the gradients of a convolution, each as a plain convolution."""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np

from conform._data.tensor import Shape
from conform._formulas.common import Natural, Positive, Tensor, wide
from conform._formulas.products import add_bias, each_axis, padded_conv
from conform.formats import DType
from conform.graph._tracer.traced import allow_rounding, with_gradient


def pad_last_axes(x: Tensor, widths: Sequence[tuple[int, int]], value: Any = 0) -> Tensor:
    """Add `value` before and after each of the last axes. A negative width cuts."""
    widths = [(0, 0)] * (x.ndim - len(widths)) + list(widths)
    x = np.pad(x, np.maximum(widths, 0), constant_values=value)
    return x[tuple(slice(max(-low, 0), high if high < 0 else None) for low, high in widths)]


def space(x: Tensor, axis: int, step: int) -> Tensor:
    """Put `step` - 1 zeros after each element of an axis."""
    widths = [(0, step - 1), *[(0, 0)] * (x.ndim - 1 - axis)]
    spaced = pad_last_axes(np.expand_dims(x, axis + 1), widths)
    return spaced.reshape(*x.shape[:axis], x.shape[axis] * step, *x.shape[axis + 1 :])


def convolve(
    x: Tensor, w: Tensor, *, stride: Shape, dilation: Shape, padding: Shape, groups: int
) -> Tensor:
    rank: Any = x.ndim - 2
    return padded_conv(
        x,
        w,
        rank=rank,
        before=padding,
        after=padding,
        stride=stride,
        dilation=dilation,
        groups=groups,
    )


def convolve_transposed(
    x: Tensor,
    w: Tensor,
    plane: Shape,
    *,
    stride: Shape,
    dilation: Shape,
    padding: Shape,
    groups: int,
) -> Tensor:
    """The gradient of `convolve`'s input, whose spatial axes have the sizes `plane`.

    It convolves x, with zeros between its elements, by the flipped filters.
    """
    rank, taps = len(plane), w.shape[2:]
    tiles = stride == taps and plane == tuple(np.multiply(x.shape[2:], taps))
    if tiles and groups == max(dilation) == 1 and not any(padding):
        return _place_patches(x, w, plane)
    for axis, step in enumerate(stride, 2):
        x = space(x, axis, step)
    widths = [
        (d * (k - 1) - p, size + p - spread)
        for size, spread, k, d, p in zip(plane, x.shape[2:], taps, dilation, padding, strict=True)
    ]
    w = w.reshape(groups, -1, *w.shape[1:]).swapaxes(1, 2)
    w = np.flip(w.reshape(-1, w.shape[2], *taps), tuple(range(2, 2 + rank)))
    x = pad_last_axes(x, widths)
    return convolve(x, w, stride=(1,), dilation=dilation, padding=(0,), groups=groups)


def conv_transpose(
    x: Tensor,
    w: Tensor,
    bias: Tensor = None,
    *,
    rank: Literal[1, 2, 3] = 2,
    stride: tuple[Positive, ...] = (1,),
    padding: tuple[Natural, ...] = (0,),
    output_padding: tuple[Natural, ...] = (0,),
    dilation: tuple[Positive, ...] = (1,),
    groups: Positive = 1,
) -> Tensor:
    plane = transposed_plane(x.shape[2:], w.shape[2:], stride, padding, output_padding, dilation)
    geometry = conv_geometry(rank, stride, padding, dilation, groups)
    y = convolve_transposed(wide(x), wide(w), plane, **geometry)
    y = with_gradient(
        allow_rounding(y, x.dtype, "16-bit-gradient-sums"),
        [x, w],
        lambda g: transposed_gradients(g, wide(x), wide(w), x.dtype, **geometry),
    )
    return y if bias is None else add_bias(y, bias.reshape(len(bias), *[1] * rank), 1, 1)


def conv_geometry(rank: int, stride: Shape, padding: Shape, dilation: Shape, groups: int) -> Any:
    """Return the keywords of `convolve`, with one number for each axis."""
    sizes = {"stride": stride, "padding": padding, "dilation": dilation}
    return {name: each_axis(values, rank) for name, values in sizes.items()} | {"groups": groups}


def transposed_gradients(
    grad: Tensor, x: Tensor, w: Tensor, summed_in: DType | None, **geometry: Any
) -> tuple[Tensor, Tensor]:
    """Return the gradients of a transposed convolution's input and filters."""
    for_x = convolve(grad, w, **geometry)[tuple(map(slice, x.shape))]
    return for_x, filter_gradient(grad, x, w.shape[2:], summed_in, **geometry)


def transposed_plane(
    plane: Shape, taps: Shape, stride: Shape, padding: Shape, output_padding: Shape, dilation: Shape
) -> Shape:
    """Return the sizes of the spatial axes of a transposed convolution's result."""
    steps = (each_axis(each, len(plane)) for each in (stride, padding, output_padding, dilation))
    return tuple(
        (n - 1) * s - 2 * p + d * (k - 1) + more + 1
        for n, k, s, p, more, d in zip(plane, taps, *steps, strict=True)
    )


def _place_patches(x: Tensor, w: Tensor, plane: Shape) -> Tensor:
    """Windows that tile the image need no zeros, which would multiply the work by their size."""
    rank = len(plane)
    patches = np.tensordot(x, w, ([1], [0]))  # [image, *places, channel, *taps]
    pairs = (axis for at in range(rank) for axis in (1 + at, 2 + rank + at))
    return patches.transpose(0, 1 + rank, *pairs).reshape(len(x), w.shape[1], *plane)


def filter_gradient(
    x: Tensor,
    grad: Tensor,
    taps: Shape,
    summed_in: DType | None = None,
    *,
    stride: Shape,
    dilation: Shape,
    padding: Shape,
    groups: int,
) -> Tensor:
    """The gradient of `convolve`'s filters: a convolution in which the batch is the channels.

    Under an allowance, the images' parts may be `summed_in` a narrower dtype.
    """
    images = np.moveaxis(x.reshape(len(x), groups, -1, *x.shape[2:]), (2, 1), (0, 1))
    images = images.reshape(len(images), groups * len(x), *x.shape[2:])
    result = convolve(
        images,
        grad.swapaxes(0, 1),
        stride=dilation,
        dilation=stride,
        padding=padding,
        groups=groups,
    )
    if summed_in is not None:
        allow_rounding(result, summed_in, "16-bit-image-sums")
    return result.swapaxes(0, 1)[:, :, *map(slice, taps)]
