"""Pooling, and the geometry that it shares with convolution."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from conform._data.tensor import Shape
from conform._formulas import windows
from conform._formulas.common import INEXACT_ONE, Tensor, wide
from conform._formulas.windows import Taps
from conform._frontends.onnx.rules import Call, Known, require, rule


@dataclass(frozen=True)
class Sliding:
    """How a window moves along each spatial axis."""

    before: Shape
    after: Shape
    stride: Shape
    dilation: Shape

    @classmethod
    def of(
        cls,
        plane: Shape,
        kernel: Sequence[int],
        auto_pad: str,
        dilations: Sequence[int],
        pads: Sequence[int],
        strides: Sequence[int],
    ) -> Self:
        rank = len(plane)
        stride, dilation = (tuple(x or [1] * rank) for x in (strides, dilations))
        if auto_pad.startswith("SAME"):
            axes = zip(plane, kernel, stride, dilation, strict=True)
            totals = [max((-(-n // s) - 1) * s + d * (k - 1) + 1 - n, 0) for n, k, s, d in axes]
            before = [(total + (auto_pad == "SAME_LOWER")) // 2 for total in totals]
            pads = [*before, *(total - low for total, low in zip(totals, before, strict=True))]
        pads = pads if pads and auto_pad != "VALID" else [0] * 2 * rank
        return cls(tuple(pads[:rank]), tuple(pads[rank:]), stride, dilation)

    def to_taps(self, plane: Shape, kernel: Sequence[int], ceil_mode: bool) -> list[Taps]:
        taps = []
        for n, k, low, high, s, d in zip(plane, kernel, *vars(self).values(), strict=True):
            count = windows.count_windows(n, k, s, low, high, d, ceil_mode)
            taps.append(Taps.sliding(n, count, k, s, low, d))
        return taps


@rule("MaxPool AveragePool LpPool", typed=True)
def pool(
    x: Tensor,
    *,
    kernel_shape: Sequence[int],
    auto_pad: str = "NOTSET",
    ceil_mode: int = 0,
    count_include_pad: int = 0,
    dilations: Sequence[int] = (),
    p: int = 2,
    pads: Sequence[int] = (),
    storage_order: int = 0,
    strides: Sequence[int] = (),
    call: Call,
) -> Any:
    steps = Sliding.of(x.shape[2:], kernel_shape, auto_pad, dilations, pads, strides)
    taps = steps.to_taps(x.shape[2:], kernel_shape, bool(ceil_mode) and auto_pad == "NOTSET")
    if call.op == "MaxPool":
        top, places = windows.max_pool(x, taps)
        return top, _number_in_tensor(places, x.shape, storage_order) if call.outputs > 1 else None
    if call.op == "LpPool":
        return (windows.sum_windows(abs(wide(x)) ** p, taps) ** (1 / p)).astype(x.dtype)
    for at, (axis, low, high) in enumerate(zip(taps, steps.before, steps.after, strict=True)):
        low, high = (low, high) if count_include_pad else (0, 0)
        count = ((axis.places >= -low) & (axis.places < axis.size + high)).sum(1, keepdims=True)
        taps[at] = replace(axis, weights=np.broadcast_to(INEXACT_ONE / count, axis.places.shape))
    return windows.sum_windows(x, taps).astype(x.dtype)


def _number_in_tensor(places: Tensor, shape: Shape, by_columns: int) -> Tensor:
    """Turn indices within each plane into indices within the whole tensor."""
    size = math.prod(shape[2:])
    if by_columns:
        places = np.arange(size, like=places).reshape(shape[:1:-1]).T.ravel()[places]
    return places + size * np.arange(shape[0] * shape[1]).reshape(shape[:2] + (1,) * len(shape[2:]))


@rule("GlobalAveragePool GlobalMaxPool GlobalLpPool")
def global_pool(x: Tensor, *, p: int = 2, call: Call) -> Tensor:
    axes = tuple(range(2, x.ndim))
    if call.op == "GlobalLpPool":
        return (abs(wide(x)) ** p).sum(axes, keepdims=True) ** (1 / p)
    return (np.max if call.op == "GlobalMaxPool" else np.mean)(wide(x), axes, keepdims=True)


@rule("MaxUnpool")
def max_unpool(
    x: Tensor,
    indices: Tensor,
    shape: Known = None,
    *,
    kernel_shape: Sequence[int],
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Tensor:
    steps = Sliding.of(x.shape[2:], kernel_shape, "NOTSET", (), pads, strides)
    plane = (np.array(x.shape[2:]) - 1) * steps.stride + kernel_shape - steps.before - steps.after
    own = (*x.shape[:2], *plane.tolist())
    require(shape is None or tuple(shape) == own, "MaxUnpool into a larger tensor")
    flat = np.zeros_like(x, shape=math.prod(own))
    flat[indices.ravel()] = x.ravel()
    return flat.reshape(own)


@rule("Col2Im")
def columns_to_image(
    x: Tensor,
    image_shape: Known,
    block_shape: Known,
    *,
    dilations: Sequence[int] = (),
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Tensor:
    plane, kernel = tuple(image_shape.tolist()), block_shape.tolist()
    taps = Sliding.of(plane, kernel, "NOTSET", dilations, pads, strides).to_taps(
        plane, kernel, False
    )
    rank = len(plane)
    x = x.reshape(len(x), -1, *kernel, *(len(axis.places) for axis in taps))
    x = x.transpose(0, 1, *(2 + at + side for at in range(rank) for side in (rank, 0)))
    x = x.reshape(*x.shape[:2], *(axis.places.size for axis in taps))
    return windows.sum_windows_backward(x, [Taps(t.size, t.places.reshape(-1, 1)) for t in taps])
