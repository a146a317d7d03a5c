"""Each elementwise op in float64."""

from collections.abc import Callable

import numpy as np

from conform import Array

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
