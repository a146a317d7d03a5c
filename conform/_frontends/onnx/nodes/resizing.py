"""Resizing, and sampling at given coordinates."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conform._formulas import windows
from conform._formulas.common import Tensor, either, wide
from conform._frontends.onnx.rules import Call, Known, require, rule
from conform.formats import Array


def _locate(mode: str, size: int, count: int, scale: float, crop: Sequence[float]) -> list[Array]:
    """Return where each result lies along the input's axis, in each reading of the specification.

    Where `size * scale` is not whole, ONNX's reference divides by it, and runtimes by `count`.
    """
    at, (start, end) = np.arange(count, dtype=float), crop
    centred = (at + 0.5) / scale - 0.5
    shares = [at / (n - 1) if n > 1 else at * 0 for n in (count, size * scale)]
    places = {
        "half_pixel": [centred],
        "half_pixel_symmetric": [centred + size / 2 * (1 - count / (size * scale))],
        "pytorch_half_pixel": [centred if count > 1 else at],
        "asymmetric": [at / scale],
        "tf_half_pixel_for_nn": [centred + 0.5],
        "align_corners": [share * (size - 1) for share in shares],
        "tf_crop_and_resize": [
            (start + (share if count > 1 else at + 0.5) * (end - start)) * (size - 1)
            for share in shares
        ],
    }[mode]
    return places[:1] if np.allclose(places[0], places[-1], rtol=1e-9, atol=0) else places


@rule("Resize")
def resize(
    x: Tensor,
    roi: Known = None,
    scales: Known = None,
    sizes: Known = None,
    *,
    antialias: int = 0,
    axes: Sequence[int] = (),
    coordinate_transformation_mode: str = "half_pixel",
    cubic_coeff_a: float = -0.75,
    exclude_outside: int = 0,
    extrapolation_value: float = 0.0,
    keep_aspect_ratio_policy: str = "stretch",
    mode: Any = "nearest",
    nearest_mode: str = "round_prefer_floor",
    call: Call,
) -> Tensor:
    if call.version < 11:
        return upsample(x, roi, mode=mode, call=call)
    axes, mapping = axes or range(x.ndim), coordinate_transformation_mode
    old = np.array([x.shape[axis] for axis in axes])
    if sizes is None or not sizes.size:
        scales, sizes = scales.astype(float), (old.astype("f4") * scales).astype(int)
    elif keep_aspect_ratio_policy == "stretch":
        scales = sizes / old
    else:
        scales = np.full(
            len(old), (min if keep_aspect_ratio_policy == "not_larger" else max)(sizes / old)
        )
        sizes = (scales * old + 0.5).astype(int)
    cropped = mapping == "tf_crop_and_resize"
    crops = roi.astype(float).reshape(2, -1).T if cropped else [(0, 1)] * len(old)
    y, outside = x, np.zeros((1,) * x.ndim, bool)
    for axis, count, scale, crop in zip(axes, sizes.tolist(), scales, crops, strict=True):
        size = x.shape[axis]
        if scale == 1 and tuple(crop) == (0, 1) and mapping != "tf_half_pixel_for_nn":
            continue
        y, results = np.moveaxis(y, axis, -1), []
        for places in _locate(mapping, size, count, scale, crop):
            if mode == "nearest":
                exact = math.frexp(scale)[0] == 0.5 and mapping != "align_corners" and not cropped
                results.append(windows.take_nearest(y, places, nearest_mode, exact))
            else:
                stretch = max(1 / scale, 1) if antialias else 1
                taps = windows.interpolating_taps(
                    size, places, mode, cubic_coeff_a, stretch, bool(exclude_outside)
                )
                results.append(windows.sum_windows(y, [taps]).astype(x.dtype))
        y = np.moveaxis(results[0] if len(results) == 1 else either(*results), -1, axis)
        beyond = cropped & ((places < -1e-6) | (places > size - 1 + 1e-6))
        outside = outside | beyond.reshape(-1, *[1] * (x.ndim - 1 - axis % x.ndim))
    require(mode == "nearest" or x.dtype.kind not in "iu", "interpolating integers")
    return np.where(outside, extrapolation_value, y) if outside.any() else y


@rule("Upsample")
def upsample(x: Tensor, scales: Known, *, mode: str = "nearest", call: Call) -> Tensor:
    require(mode != "nearest" or min(scales) >= 1, "shrinking before opset 11")
    return resize(
        x,
        scales=np.asarray(scales, "f4"),
        mode=mode,
        coordinate_transformation_mode="asymmetric",
        nearest_mode="floor",
        call=replace(call, version=11),
    )


@rule("GridSample")
def grid_sample(
    x: Tensor,
    grid: Tensor,
    *,
    align_corners: int = 0,
    mode: str = "linear",
    padding_mode: str = "zeros",
) -> Tensor:
    require("cubic" not in mode, "GridSample in cubic mode")
    neighbours = []  # for each axis, pairs of places and their weights
    for size, coordinate in zip(x.shape[2:], np.moveaxis(wide(grid), -1, 0)[::-1], strict=True):
        start, span = (0, size - 1) if align_corners else (-0.5, size)
        place = (coordinate + 1) * (span / 2)
        if padding_mode == "reflection":
            place = span - abs(np.fmod(abs(place), 2 * span) - span) if span else place * 0
        place = place + start if padding_mode == "zeros" else np.clip(place + start, 0, size - 1)
        near = np.rint(place)
        taps = [near] if mode == "nearest" else [near - 1, near, near + 1]
        weights = [1.0] if mode == "nearest" else [np.maximum(1 - abs(place - t), 0) for t in taps]
        neighbours.append(
            [
                (np.clip(t, 0, size - 1).astype(np.int64), np.where((t >= 0) & (t < size), w, 0))
                for t, w in zip(taps, weights, strict=True)
            ]
        )
    images = np.arange(len(x)).reshape(-1, *[1] * (x.ndim - 2))
    values = np.moveaxis(wide(x), 1, -1)
    terms = [
        values[images, *(at for at, _ in corner)] * wide(math.prod(w for _, w in corner))[..., None]
        for corner in itertools.product(*neighbours)
    ]
    return np.moveaxis(np.stack(terms).sum(0), -1, 1)
