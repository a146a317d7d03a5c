"""How much the bounds of an output say."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from conform.bounds import Bounds
from conform.formats import Array, format_of, is_float
from conform.oracle import ulp

_SAMPLE = 4096


class Tightness(NamedTuple):
    informative: (
        float  # the share of results that the bounds tell from zero and from their negation
    )
    ulps: float  # their median width there, in ULPs of the output


def tells_from_zero(bounds: Bounds, got: Array) -> Array:
    """After the rounding to the output's dtype."""
    tiny = format_of(got.dtype).min_subnormal / 2 if is_float(got.dtype) else 0
    return np.asarray(
        ((bounds.low > tiny) | (bounds.high < -tiny)) & ~(bounds.unjudged | bounds.zero)
    )


def tightness_of(bounds: Sequence[Bounds], outputs: Sequence[Array]) -> Tightness:
    """From a sample of each output."""
    widths = np.concatenate([np.zeros(0), *map(_sampled_widths, bounds, outputs)])
    said = widths[~np.isnan(widths)]
    return Tightness(
        said.size / max(widths.size, 1), float(np.median(said)) if said.size else np.inf
    )


def _sampled_widths(bounds: Bounds, got: Array) -> Array:
    """NaN where the bounds admit zero."""
    places = np.linspace(0, got.size - 1, min(got.size, _SAMPLE)).astype(np.intp)
    sample = bounds.map(lambda array: np.asarray(array.flat[places]))
    unit = ulp(sample.exact, got.dtype) if is_float(got.dtype) else 1
    widths = np.where(sample.low == sample.high, 0, (sample.high - sample.low) / unit)
    return np.where(tells_from_zero(sample, got), widths, np.nan)
