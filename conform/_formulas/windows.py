"""Pooling and resizing, and their gradients. Each reads a window along each of the last axes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

import numpy as np

from conform._data.tensor import Shape
from conform._formulas.common import INEXACT_ONE, Tensor, either, unspecified, wide
from conform._formulas.convolution import pad_last_axes
from conform.formats import Array
from conform.graph._tracer.traced import allow_rounding, with_gradient

_NEAREST: dict[str, Any] = {
    "round_prefer_floor": lambda x: np.ceil(x - 0.5),
    "round_prefer_ceil": lambda x: np.floor(x + 0.5),
    "floor": np.floor,
    "ceil": np.ceil,
}


@dataclass(frozen=True)
class Taps:
    """What each result reads along one axis of length `size`. The arrays are [results, taps]."""

    size: int
    places: Array  # one outside the axis reads nothing
    weights: Array | None = None
    # A weight is as uncertain as a few float32 roundings of this number.
    noise: Array | None = None

    @classmethod
    def sliding(
        cls, size: int, count: int, taps: int, stride: int, padding: int, dilation: int = 1
    ) -> Self:
        return cls(size, np.arange(count)[:, None] * stride - padding + np.arange(taps) * dilation)

    @classmethod
    def adaptive(cls, size: int, count: int) -> Self:
        """`count` windows that cover the axis."""
        window = np.arange(count)[:, None]
        start, stop = window * size // count, -(-(window + 1) * size // count)
        places = start + np.arange((stop - start).max(initial=0))
        return cls(size, np.where(places < stop, places, -1))

    @classmethod
    def padding(cls, mode: Any, size: int, before: int, after: int) -> Self:
        """Copies of elements on both sides, by a mode of `np.pad`. A negative width cuts."""
        places = np.pad(np.arange(size), (max(before, 0), max(after, 0)), mode)
        return cls(size, places[max(-before, 0) : after if after < 0 else None, None])

    def count_within(self, margin: int = 0) -> Array:
        """Return the number of each window's taps that are at most `margin` outside the axis."""
        return np.asarray(((self.places >= -margin) & (self.places < self.size + margin)).sum(1))

    def transposed(self) -> Self:
        """Return the taps of the gradient: for each place, the results that read it."""
        results, taps = np.nonzero((self.places >= 0) & (self.places < self.size))
        order = np.argsort(self.places[results, taps], kind="stable")
        results, taps = results[order], taps[order]
        rows = self.places[results, taps]
        columns = np.arange(len(rows)) - np.searchsorted(rows, rows)

        def arrange(values: Array, fill: float) -> Array:
            table = np.full((self.size, columns.max(initial=0) + 1), fill, values.dtype)
            table[rows, columns] = values
            return table

        weights, noise = (
            None if x is None else arrange(x[results, taps], 0) for x in (self.weights, self.noise)
        )
        return type(self)(len(self.places), arrange(results, -1), weights, noise)


def count_windows(
    size: int, taps: int, stride: int, before: int, after: int, dilation: int, ceil_mode: bool
) -> int:
    """With `ceil_mode` a last window may be short, but it does not begin in the padding."""
    room = size + before + after - dilation * (taps - 1) - 1
    count = (room + (stride - 1) * ceil_mode) // stride + 1
    return count - (ceil_mode and (count - 1) * stride >= size + before)


def _read_windows(x: Tensor, taps: Sequence[Taps], fill: float) -> tuple[Tensor, Shape]:
    """Return [..., results, taps, results, taps], and the axes of the taps."""
    first = x.ndim - len(taps)
    for at, axis in reversed(list(enumerate(taps, first))):
        outside = (axis.places < 0) | (axis.places >= axis.size)
        padded = pad_last_axes(x, [(0, int(outside.any())), *[(0, 0)] * (x.ndim - 1 - at)], fill)
        x = np.take(padded, np.where(outside, axis.size, axis.places), at)
    return x, tuple(range(first + 1, x.ndim, 2))


def sum_windows(x: Tensor, taps: Sequence[Taps], allowance: str = "16-bit-window-sums") -> Tensor:
    """Return the weighted sum of each window. Under `allowance` it is done in x's dtype."""
    values = wide(x)
    if any(axis.noise is not None for axis in taps):
        # Kernels differ in whether they read an element whose weight is zero.
        values = np.where(np.isfinite(values), values, unspecified(values))
    terms, axes = _read_windows(values, taps, 0)
    for at, axis in enumerate(taps):
        if axis.weights is not None:
            weights = x.tape.lift(axis.weights, terms.dtype)
            if axis.noise is not None:
                noise = x.tape.lift(axis.noise.astype(np.float32), terms.dtype)
                # One weight may be 1 less another that was rounded.
                one = x.tape.lift(axis.noise > 0, terms.dtype)
                stored = allow_rounding(one * INEXACT_ONE, x.dtype, allowance)
                weights = weights + (noise * INEXACT_ONE - noise) + (stored - one)
            weights = allow_rounding(weights, x.dtype, allowance)
            terms = terms * weights.reshape(*weights.shape, *[1, 1] * (len(taps) - 1 - at))
    total = allow_rounding(terms.sum(axes), x.dtype, allowance)
    return with_gradient(total, [x], lambda g: [sum_windows_backward(g.astype(x.dtype), taps)])


def sum_windows_backward(grad: Tensor, taps: Sequence[Taps]) -> Tensor:
    return sum_windows(grad, [axis.transposed() for axis in taps])


def averaged(taps: Sequence[Taps], margins: Shape, divisor: int | None = None) -> list[Taps]:
    """Return taps whose sum is the mean. Those within `margins` of the input count as zeros."""
    counts = [axis.count_within(margin) for axis, margin in zip(taps, margins, strict=True)]
    if divisor:
        counts = [np.full(len(x), 1 if at else divisor) for at, x in enumerate(counts)]
    return [
        replace(axis, weights=np.broadcast_to(INEXACT_ONE / count[:, None], axis.places.shape))
        for axis, count in zip(taps, counts, strict=True)
    ]


def max_pool(x: Tensor, taps: Sequence[Taps]) -> tuple[Tensor, Tensor]:
    """Return the maxima, and their indices in the flattened pooled axes.

    An index is that of the first of equal elements, or of the last NaN.
    """
    least = np.iinfo(x.dtype).min if x.dtype.kind in "iu" else -math.inf
    windows, axes = _read_windows(x, taps, least)
    top = windows.max(axes, keepdims=True)
    count = math.prod(axis.size for axis in taps)
    numbers, _ = _read_windows(_number_places(x, taps), taps, count)
    first = np.where(windows == top, numbers, count).min(axes)
    last_nan = np.where(np.isnan(windows), numbers, -1).max(axes)
    maxima, indices = top.squeeze(axes), np.where(last_nan < 0, first, last_nan)
    return with_gradient(maxima, [x], lambda g: [max_pool_backward(g, indices, taps)]), indices


def max_pool_backward(grad: Tensor, indices: Tensor, taps: Sequence[Taps]) -> Tensor:
    """`indices` are those that `max_pool` gave."""
    readers = [axis.transposed() for axis in taps]
    (terms, axes), (chosen, _) = (_read_windows(x, readers, 0) for x in (wide(grad), indices))
    own = _number_places(grad, taps).reshape([size for x in taps for size in (x.size, 1)])
    total = np.where(chosen == own, terms, 0).sum(axes)
    return allow_rounding(total, grad.dtype, "16-bit-window-sums")


def _number_places(like: Tensor, taps: Sequence[Taps]) -> Tensor:
    plane = [axis.size for axis in taps]
    return np.arange(math.prod(plane), like=like).reshape(plane)


def nearest_taps(size: int, count: int, step: float, centred: bool) -> Taps:
    """Result i reads the element at `i * step`, or with `centred` at `(i + 0.5) * step`.

    Stacks work that place out in float32.
    """
    places = (np.arange(count, dtype=np.float32) + np.float32(0.5 * centred)) * np.float32(step)
    return Taps(size, np.minimum(places.astype(np.int64), size - 1)[:, None])


def copy_places(x: Tensor, taps: Sequence[Taps]) -> Tensor:
    """For taps that read one element for each result."""
    y = x
    for at, axis in enumerate(taps, x.ndim - len(taps)):
        y = np.take(y, axis.places[:, 0], at)
    return with_gradient(y, [x], lambda g: [sum_windows_backward(g, taps)])


def take_nearest(x: Tensor, places: Array, mode: str, exact: bool) -> Tensor:
    """Stacks work out the places in float32, so one at a boundary may fall on either side."""
    slack = 0 if exact else (abs(places) + 1) * 2.0**-22
    low, high = (np.clip(_NEAREST[mode](places + d), 0, x.shape[-1] - 1) for d in (-slack, slack))
    first, second = (np.take(x, one.astype(int), -1) for one in (low, high))
    return first if (low == high).all() else either(first, second)


def resizing_taps(size: int, count: int, step: float, mode: str, align_corners: bool) -> Taps:
    """For the mode "linear" or "cubic". Results are `step` apart, unless the corners align."""
    if align_corners:
        positions = np.arange(count) * ((size - 1) / max(count - 1, 1))
    else:
        positions = (np.arange(count) + 0.5) * step - 0.5
    if mode == "cubic":
        return interpolating_taps(size, positions, "cubic")
    return interpolating_taps(size, np.maximum(positions, 0), "linear")


def interpolating_taps(
    size: int,
    positions: Array,
    kernel: Literal["linear", "cubic"],
    cubic_slope: float = -0.75,
    stretch: float = 1.0,
    exclude_outside: bool = False,
) -> Taps:
    """Each result is interpolated at its position. The edges repeat, unless they are excluded.

    The kernel is `stretch` times as wide as usual, which prevents aliasing.
    Stacks work out positions and weights in float32, so each weight is uncertain by a few
    roundings of its position, and an element just outside the kernel's reach may count.
    """
    reach = stretch * (1 if kernel == "linear" else 2)
    weigh: Callable[[Array], Array] = (
        (lambda d: np.maximum(1 - d, 0)) if kernel == "linear" else lambda d: _cubic(d, cubic_slope)
    )
    # The cubic's terms are up to 32 times its value.
    scale = 4 * abs(positions[:, None]) + (4 if kernel == "linear" else 64)
    places = np.rint(positions).astype(np.int64)[:, None] + np.arange(
        -math.ceil(reach), math.ceil(reach) + 1
    )
    distance = abs(places - positions[:, None])
    counts = distance <= reach + scale * 2.0**-23
    weights = weigh(distance / stretch)
    if exclude_outside or stretch != 1:
        counts &= (places >= 0) & (places < size) | (not exclude_outside)
        weights = weights * counts / (weights * counts).sum(1, keepdims=True)
    return Taps(size, np.where(counts, np.clip(places, 0, size - 1), -1), weights, scale * counts)


def _cubic(d: Array, a: float) -> Array:
    near, far = ((a + 2) * d - (a + 3)) * d * d + 1, ((a * d - 5 * a) * d + 8 * a) * d - 4 * a
    return np.where(d <= 1, near, np.where(d < 2, far, 0))
