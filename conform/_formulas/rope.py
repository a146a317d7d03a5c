"""Rotary position embedding."""

import numpy as np

from conform._formulas.common import Natural, Tensor, wide


def rope(
    x: Tensor,
    positions: Tensor,
    frequencies: Tensor,
    *,
    interleaved: bool = False,
    pairs: Natural = 0,
) -> Tensor:
    """Models keep the sines and cosines in x's dtype, and rotate in it."""
    angles = wide(positions)[:, None, None] * frequencies
    return rotate(x, np.cos(angles).astype(x.dtype), np.sin(angles).astype(x.dtype), interleaved)


def rotate(x: Tensor, cos: Tensor, sin: Tensor, interleaved: bool) -> Tensor:
    """Rotate as many pairs of the last axis as there are angles."""
    count = cos.shape[-1]
    turned, kept = x[..., : 2 * count], x[..., 2 * count :]
    a, b = (turned[..., ::2], turned[..., 1::2]) if interleaved else np.split(turned, 2, axis=-1)
    rotated = np.stack([a * cos - b * sin, b * cos + a * sin], -1 if interleaved else -2)
    rotated = rotated.reshape(turned.shape)
    return np.concatenate([rotated, kept], -1) if kept.size else rotated
