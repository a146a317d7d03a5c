"""Running results along an axis, beyond those that are primitives."""

import numpy as np

from conform._formulas.common import Tensor, wide


def logcumsumexp(x: Tensor, axis: int) -> Tensor:
    """Return the logarithm of the running sum of exp(x). Each step merges one more element."""
    first, *rest = np.moveaxis(wide(x), axis, 0)
    totals = [first]
    for element in rest:
        totals.append(np.logaddexp(totals[-1], element))
    return np.stack(totals, axis)


def running_maximum(x: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    """Return the running maximum, and the last place so far at which it stands."""
    values = np.maximum.accumulate(x, axis)
    places = np.arange(x.shape[axis], like=x).reshape(-1, *[1] * (x.ndim - 1 - axis % x.ndim))
    return values, np.maximum.accumulate(np.where((x == values) | np.isnan(x), places, 0), axis)
