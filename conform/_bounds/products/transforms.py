"""The error of a convolution that transforms its operands first, by Winograd's method or an FFT.

Such a kernel mixes the inputs of a whole tile, so an output's error does not follow from its own
products. It is a sum of many independent roundings, each at most u times a transformed value. By
Hoeffding's inequality, it exceeds 6 times their root sum of squares with a chance of 3e-8.

For one output, that root is at most `gain * u * sqrt(steps) * S`, where S^2 sums w^2 * X^2 over
the output's taps. X is the largest input near the tap or, for an FFT, the root mean square of the
channel. `gain` is the norm of the transforms: for each axis, the root of the sum over i of
(A[i] * |G[i]|_2 * |B[i]|_1)^2, for the output's row of A.
"""

import math
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from conform._bounds.products.convolve import convolve
from conform._bounds.products.terms import Accumulator, align
from conform._bounds.value import unit_roundoff
from conform.bounds import Bounds
from conform.formats import Array, Format, format_of
from conform.graph import Node
from conform.oracle import decode

_DEVIATIONS = 6
# Of F(4x4, 3x3) and of F(2x2, 3x3). An FFT's is about 1.
_LARGE_TILE_GAIN, _SMALL_TILE_GAIN = 282, 10
# The roundings of the three transforms. Each input channel adds one.
_TRANSFORM_STEPS = 20
# A tile of up to 8 inputs reaches so far from any one of them.
_REACH = 7
_FLOAT16 = format_of("f16")


@dataclass(frozen=True)
class TransformError:
    """What a transform adds to the error of each output, and where it may spread Inf or NaN."""

    slack: Array
    spoilt: Array

    @classmethod
    def of_stored(cls, x: Array, w: Array, node: Node, accumulator: Accumulator) -> Self:
        stored = format_of(x.dtype)
        return cls.of(np.abs(decode(x)), np.abs(decode(w)), node, stored, accumulator)

    @classmethod
    def of(cls, x: Array, w: Array, node: Node, stored: Format | None, unit: Accumulator) -> Self:
        """Work it out from the operands' magnitudes. `stored` is the format of the images."""
        from scipy.ndimage import maximum_filter  # slow to import

        attrs, working, plane = node.attrs, format_of(unit.dtype), tuple(range(2, x.ndim))
        # Only float16's matrix units are known to be given transformed operands in 16 bits.
        held_in = _FLOAT16 if stored == _FLOAT16 else working
        relative = _LARGE_TILE_GAIN * math.sqrt(w.shape[1] + _TRANSFORM_STEPS)
        relative *= unit_roundoff(format_of("f64" if working.bits == 64 else "f32"))
        if held_in != working:
            relative += _SMALL_TILE_GAIN * math.sqrt(2) * unit_roundoff(held_in)

        # The largest input, or weight, that meets an output through any transform.
        groups, filters = attrs["groups"], (1, len(w), *[1] * len(plane))
        top_x = x.reshape(len(x), groups, -1).max(-1, initial=0).repeat(len(w) // groups, 1)
        top_x = top_x.reshape(len(x), *filters[1:])
        top_w = w.reshape(len(w), -1).sum(-1).reshape(filters)
        growth = 4 if held_in != working else _LARGE_TILE_GAIN * math.prod(x.shape[2:])
        spoilt = ~(np.maximum(top_x, top_w) * growth <= held_in.max_value)
        spoilt |= ~(top_x * top_w * _LARGE_TILE_GAIN * math.prod(x.shape[2:]) <= working.max_value)

        # A transformed value that is subnormal may be lost, which is as if it were this large.
        flushes = unit.flush and held_in == working
        floor = held_in.min_normal / (unit_roundoff(held_in) if flushes else 1)
        x, w = (align(np.where(np.isfinite(y), y, 0.0), floor) ** 2 for y in (x, w))
        mean = x.mean(plane, keepdims=True) if x.size else 0.0
        x = np.pad(x, [(0, 0), (0, 0), *zip(attrs["before"], attrs["after"], strict=True)])
        sizes = [1, 1, *(2 * _REACH * step + 1 for step in attrs["dilation"])]
        near = np.maximum(maximum_filter(x, sizes, mode="constant"), mean)
        unpadded: dict[str, Any] = dict.fromkeys(("before", "after"), (0,) * len(plane))
        root = np.sqrt(convolve(near, w, node.type.shape, {**attrs, **unpadded}))
        underflow = (root > 0) * _LARGE_TILE_GAIN * w[0].size * working.min_normal
        return cls(_DEVIATIONS * relative * root + underflow, np.broadcast_to(spoilt, root.shape))

    def widen(self, bounds: Bounds) -> Bounds:
        """Return the bounds of a direct convolution, with this error added."""
        special = self.spoilt & ~np.isnan(bounds.exact)
        return replace(
            bounds,
            low=bounds.low - self.slack,
            high=bounds.high + self.slack,
            allows_pos_inf=bounds.allows_pos_inf | special,
            allows_neg_inf=bounds.allows_neg_inf | special,
            nan=bounds.nan | special,
        )
