"""Pooling, resizing and padding by copies over 1 to 3 axes, and their gradients."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform._formulas import windows
from conform._formulas.common import Tensor
from conform._formulas.products import each_axis
from conform._formulas.windows import Taps
from conform._frontends.torch.rules import Call, rule
from conform.formats import is_float
from conform.graph._tracer.traced import refuse


def _sliding(
    before: Shape,
    after: Shape,
    kernel_size: Shape,
    stride: Shape,
    padding: Shape,
    dilation: Shape = (1,),
) -> list[Taps]:
    """`before` and `after` are the sizes of the pooled axes."""
    options = kernel_size, stride or kernel_size, padding, dilation
    each = (each_axis(np.ravel(x).tolist(), len(before)) for x in options)
    return list(map(Taps.sliding, before, after, *each))


def _adaptive(rank: int, before: Shape, after: Shape) -> list[Taps]:
    return list(map(Taps.adaptive, before[-rank:], after[-rank:]))


def max_pool(
    rank: int,
    self: Tensor,
    kernel_size: Shape,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    call: Call,
) -> Any:
    taps = _sliding(self.shape[-rank:], call.shape[-rank:], kernel_size, stride, padding, dilation)
    return windows.max_pool(self, taps)


def max_pool_backward(
    rank: int,
    grad_output: Tensor,
    self: Tensor,
    kernel_size: Shape,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    indices: Tensor,
) -> Tensor:
    sizes = self.shape[-rank:], grad_output.shape[-rank:]
    taps = _sliding(*sizes, kernel_size, stride, padding, dilation)
    return windows.max_pool_backward(grad_output, indices, taps)


def avg_pool(
    rank: int,
    self: Tensor,
    kernel_size: Shape,
    stride: Shape,
    padding: Shape,
    count_include_pad: bool,
    divisor_override: int | None,
    call: Call,
    grad_output: Tensor = None,
) -> Tensor:
    """With `grad_output`, its gradient."""
    pooled = call.shape if grad_output is None else grad_output.shape
    taps = _sliding(self.shape[-rank:], pooled[-rank:], kernel_size, stride, padding)
    margins = each_axis(np.ravel(padding if count_include_pad else 0).tolist(), rank)
    return _apply(windows.averaged(taps, margins, divisor_override), self, grad_output)


def _apply(taps: Sequence[Taps], x: Tensor, grad_output: Tensor) -> Tensor:
    if grad_output is None:
        return windows.sum_windows(x, taps)
    return windows.sum_windows_backward(grad_output, taps)


def adaptive_max_pool(rank: int, self: Tensor, call: Call) -> Any:
    return windows.max_pool(self, _adaptive(rank, self.shape, call.shape))


def adaptive_max_pool_backward(
    rank: int, grad_output: Tensor, self: Tensor, indices: Tensor
) -> Tensor:
    return windows.max_pool_backward(
        grad_output, indices, _adaptive(rank, self.shape, indices.shape)
    )


def adaptive_avg_pool(rank: int, self: Tensor, call: Call, grad_output: Tensor = None) -> Tensor:
    """With `grad_output`, its gradient."""
    taps = _adaptive(rank, self.shape, call.shape if grad_output is None else grad_output.shape)
    return _apply(windows.averaged(taps, (0,) * rank), self, grad_output)


def resize(
    mode: str,
    output_size: Shape,
    call: Call,
    self: Tensor = None,
    grad_output: Tensor = None,
    align_corners: bool = False,
    scales: float | None = None,
    scales_d: float | None = None,
    scales_h: float | None = None,
    scales_w: float | None = None,
) -> Tensor:
    """With `grad_output`, its gradient."""
    sizes = (call.shape if self is None else self.shape)[2:]
    factors = (scales_d, scales_h, scales_w or scales)[-len(sizes) :]
    axes = zip(sizes, output_size, factors, strict=True)
    taps = [_resizing_taps(mode, *axis, align_corners) for axis in axes]
    if self is not None and mode.startswith("nearest"):
        return windows.copy_places(self, taps)
    if not is_float(call.dtype):
        refuse("there is no rule for interpolating integers")
    return _apply(taps, self, grad_output)


def _resizing_taps(
    mode: str, size: int, count: int, factor: float | None, align_corners: bool
) -> Taps:
    step = 1 / factor if factor else np.float32(size) / np.float32(count)
    if factor and count != size * factor and count in (size, 2 * size):
        refuse("torch's kernels disagree on whether this scale or the output's size counts")
    if mode.startswith("nearest"):
        return windows.nearest_taps(size, count, float(step), centred=mode == "nearest-exact")
    exact_step = 1 / factor if factor else size / count
    return windows.resizing_taps(size, count, exact_step, mode, align_corners)


def pad(mode: Any, self: Tensor, padding: Shape, grad_output: Tensor = None) -> Tensor:
    """With `grad_output`, its gradient. A negative width cuts."""
    before, after = padding[-2::-2], padding[::-2]
    taps = list(map(partial(Taps.padding, mode), self.shape[-len(before) :], before, after))
    return (
        windows.copy_places(self, taps) if grad_output is None else _apply(taps, self, grad_output)
    )


for _rank in (2, 3):
    for _names, _function in (
        ("max_pool#_with_indices", max_pool),
        ("max_pool#_with_indices_backward", max_pool_backward),
        ("avg_pool# avg_pool#_backward", avg_pool),
        ("adaptive_max_pool#", adaptive_max_pool),
        ("adaptive_max_pool#_backward", adaptive_max_pool_backward),
        ("_adaptive_avg_pool# _adaptive_avg_pool#_backward", adaptive_avg_pool),
    ):
        _register = rule(
            _names.replace("#", f"{_rank}d"), defines_nan=False, unread="ceil_mode output_size"
        )
        _register(partial(_function, _rank))
for _mode, _names in {
    "nearest": "upsample_nearest1d upsample_nearest2d upsample_nearest3d",
    "nearest-exact": " ".join(f"_upsample_nearest_exact{rank}d" for rank in (1, 2, 3)),
    "linear": "upsample_linear1d upsample_bilinear2d upsample_trilinear3d",
    "cubic": "upsample_bicubic2d",
}.items():
    for _name in _names.split():
        rule(f"{_name} {_name}_backward", defines_nan=False, unread="input_size")(
            partial(resize, _mode)
        )
for _name, _mode in (("reflection", "reflect"), ("replication", "edge")):
    for _rank in (1, 2, 3):
        rule(f"{_name}_pad{_rank}d {_name}_pad{_rank}d_backward")(partial(pad, _mode))
