"""Activations and other elementwise functions.

SciPy is imported where it is used, since listing the ops must not wait for it.
"""

import math
from typing import Literal

import numpy as np

from conform._formulas.common import (
    Tensor,
    may_round,
    wide,
)


def gelu(x: Tensor, *, approximate: Literal["none", "tanh"] = "none") -> Tensor:
    """x times a probability. Kernels get that from erf or erfc, or from tanh or sigmoid. Its error
    is largest if it comes from the one that is near 1, as here, so the bounds allow for all."""
    from scipy.special import erfc

    x = wide(x)
    if approximate == "tanh":
        tanh = np.tanh(math.sqrt(2 / math.pi) * abs(x + 0.044715 * x**3))
        upper = 1 / (1 + (1 - tanh) / (1 + tanh))  # with the steps of a sigmoid as well
    else:
        upper = 0.5 * erfc(abs(x) * -math.sqrt(0.5))
    return x * np.where(x < 0, 1 - upper, upper)


def silu(x: Tensor) -> Tensor:
    from scipy.special import expit

    return wide(x) * expit(wide(x))


def silu_and_mul(x: Tensor) -> Tensor:
    gate, up = np.split(x, 2, axis=-1)
    return may_round(silu(gate), x.dtype) * wide(up)


def log1p(x: Tensor) -> Tensor:
    return np.log1p(x)


def expm1(x: Tensor) -> Tensor:
    return np.expm1(x)


def power(x: Tensor, y: Tensor) -> Tensor:
    return np.power(x, y)


def copysign(x: Tensor, sign: Tensor) -> Tensor:
    return np.copysign(x, sign)
