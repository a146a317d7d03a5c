"""Each elementwise op in float64, and the ULP limit that a profile gives it."""

from collections.abc import Callable

import numpy as np

from conform import Array, DType, Profile, UsageError
from conform.formats import as_dtype

CORRECTLY_ROUNDED = 0.5


def _erf(x: Array, out: Array | None = None) -> Array:
    from scipy.special import erf

    return np.asarray(erf(x, out=out))


def _rsqrt(x: Array, out: Array | None = None) -> Array:
    return np.asarray(np.divide(1, np.sqrt(x, out=out), out=out))


def _sigmoid(x: Array, out: Array | None = None) -> Array:
    falling = np.exp(np.negative(x, out=out), out=out)
    return np.asarray(np.divide(1, np.add(1, falling, out=out), out=out))


# Each takes `out`, with which a sweep spares itself the temporaries.
REFERENCES: dict[str, Callable[..., Array]] = {
    "add": np.add,
    "subtract": np.subtract,
    "multiply": np.multiply,
    "divide": np.divide,
    "fmod": np.fmod,
    "maximum": np.maximum,
    "minimum": np.minimum,
    "sqrt": np.sqrt,
    "rsqrt": _rsqrt,
    "exp": np.exp,
    "log": np.log,
    "sin": np.sin,
    "cos": np.cos,
    "sinh": np.sinh,
    "tanh": np.tanh,
    "sigmoid": _sigmoid,
    "erf": _erf,
}
PERIODIC = ("sin", "cos")


def ulp_limit(profile: Profile, op: str, dtype: DType) -> float:
    limits = {
        name: limit
        for key, table in profile.ulp.items()
        if as_dtype(key) == dtype
        for name, limit in table.items()
    }
    if op in limits:
        return limits[op]
    if op == "sigmoid":
        # 1 / (1 + exp(-x)). An ULP of the denominator is worth up to two of the quotient.
        exp, add, divide = (ulp_limit(profile, step, dtype) for step in ("exp", "add", "divide"))
        return 2 * (exp + add) + divide
    raise UsageError(f"the profile {profile.name!r} has no ULP limit for {op} in {dtype.name}")
