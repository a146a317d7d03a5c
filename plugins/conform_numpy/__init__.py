"""The `numpy` backend: NumPy, ml_dtypes for the narrow types, and SciPy for erf and sigmoid."""

from conform import Backend, hookimpl
from conform_numpy.backend import NumpyBackend

__all__ = ["NumpyBackend"]


@hookimpl
def conform_backends() -> list[type[Backend]]:
    return [NumpyBackend]
