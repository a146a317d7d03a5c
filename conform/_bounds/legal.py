"""Compares results with their bounds."""

from collections.abc import Sequence
from operator import itemgetter

import numpy as np

from conform.bounds import Bounds
from conform.formats import Array, DType, as_array, format_of, is_float
from conform.oracle import Overflow
from conform.profile import Profile

_RUN_ELEMENTS = 1 << 16


def overflow_policies(dtype: DType, profile: Profile) -> Sequence[Overflow]:
    """The ways in which an output may overflow. One of them must hold for all of it."""
    if not is_float(dtype) or format_of(dtype).bits > 8:
        return ("non-saturating",)
    return profile.plain_overflow if format_of(dtype).is_fp8 else ("saturating",)


@np.errstate(all="ignore")
def wrong_elements(bounds: Bounds, got: Array, profile: Profile) -> Array:
    """Under the overflow policy that admits the most."""
    policies = overflow_policies(got.dtype, profile)
    return as_array(~max((_admitted(bounds, got, x) for x in policies), key=np.count_nonzero))


def admits_all(bounds: Sequence[Bounds], outputs: Sequence[Array], profile: Profile) -> bool:
    """Whether every element of every output is legal."""
    pairs = zip(bounds, outputs, strict=True)
    return not any(wrong_elements(*pair, profile).any() for pair in pairs)


def _admitted(bounds: Bounds, got: Array, policy: Overflow) -> Array:
    """A large output is judged in runs that fit the processor's cache."""
    if got.size <= _RUN_ELEMENTS:
        return bounds.admits(got, policy)
    flat, results = bounds.map(np.ravel), got.ravel()
    runs = (slice(at, at + _RUN_ELEMENTS) for at in range(0, got.size, _RUN_ELEMENTS))
    masks = [flat.map(itemgetter(run)).admits(results[run], policy) for run in runs]
    return np.concatenate(masks).reshape(bounds.exact.shape)


def is_informative(bounds: Bounds) -> Array:
    """Where the bounds exclude zero, or leave only one result."""
    return as_array(bounds.informative | ~(bounds.low < bounds.high))
