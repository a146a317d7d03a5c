"""Activations and other elementwise functions.

SciPy is imported where it is used, since listing the ops must not wait for it.
"""

import math
from collections.abc import Callable
from typing import Literal, TypeAlias

import numpy as np

from conform._formulas.common import (
    INEXACT_ONE,
    Factor,
    Tensor,
    either,
    may_round,
    unspecified,
    wide,
)
from conform.formats import DType
from conform.graph._tracer.traced import allow_rounding, with_gradient

Activation: TypeAlias = Literal[
    "relu",
    "relu6",
    "leaky_relu",
    "elu",
    "selu",
    "silu",
    "hardsigmoid",
    "hardswish",
    "softplus",
    "log_sigmoid",
    "mish",
]
_SELU_ALPHA, _SELU_SCALE = 1.6732632423543772, 1.0507009873554805


def gelu(x: Tensor, *, approximate: Literal["none", "tanh"] = "none") -> Tensor:
    result = wide(x) * _gelu_gate(wide(x), approximate)
    return with_gradient(result, [x], lambda g: [gelu_backward(g, x, approximate=approximate)])


def _gelu_gate(x: Tensor, approximate: str) -> Tensor:
    """The probability by which GELU multiplies x.

    Kernels get it from erf or erfc, or from tanh or sigmoid. Its error
    is largest if it comes from the one that is near 1, as here, so the bounds allow for all."""
    from scipy.special import erfc

    if approximate == "tanh":
        tanh = np.tanh(math.sqrt(2 / math.pi) * abs(x + 0.044715 * x**3))
        upper = 1 / (1 + (1 - tanh) / (1 + tanh))  # with the steps of a sigmoid as well
    else:
        upper = 0.5 * erfc(abs(x) * -math.sqrt(0.5))
    return np.where(x < 0, 1 - upper, upper)


def silu(x: Tensor) -> Tensor:
    from scipy.special import expit

    return with_gradient(wide(x) * expit(wide(x)), [x], lambda g: [silu_backward(g, x)])


def relu(x: Tensor) -> Tensor:
    result = np.maximum(x, x.tape.lift(0, x.dtype))
    return with_gradient(result, [x], lambda g: [threshold_backward(g, x, 0)])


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


def gelu_backward(
    grad: Tensor, x: Tensor, *, approximate: Literal["none", "tanh"] = "none"
) -> Tensor:
    x = wide(x)
    if approximate == "tanh":
        scale, square = math.sqrt(2 / math.pi), 0.044715 * x * x
        tanh = np.tanh(scale * x * (1 + square))
        density = 0.5 * (1 - tanh * tanh) * scale * (1 + 3 * square)
    else:
        density = np.exp(-0.5 * x * x) / math.sqrt(2 * math.pi)
    return wide(grad) * (_gelu_gate(x, approximate) + x * density)


def silu_backward(grad: Tensor, x: Tensor) -> Tensor:
    from scipy.special import expit

    gate = expit(wide(x))
    return wide(grad) * gate * (1 + wide(x) * (1 - gate))


def threshold_backward(grad: Tensor, x: Tensor, threshold: float) -> Tensor:
    return np.where(x <= x.tape.lift(threshold, x.dtype), 0, wide(grad))


def tanh_backward(grad: Tensor, y: Tensor) -> Tensor:
    """`y` is the result of tanh."""
    return wide(grad) * stored_step(1 - stored_step(wide(y) * wide(y), y), y)


def sigmoid_backward(grad: Tensor, y: Tensor) -> Tensor:
    """`y` is the sigmoid's result."""
    return stored_step(wide(grad) * stored_step(1 - wide(y), y), y) * wide(y)


def stored_step(step: Tensor, x: Tensor) -> Tensor:
    """Mark a step that a kernel may store in the dtype of x."""
    return allow_rounding(step, x.dtype, "16-bit-steps")


def softplus(x: Tensor) -> Tensor:
    return np.maximum(x, 0) + np.log1p(np.exp(-abs(x)))


def log_sigmoid(x: Tensor) -> Tensor:
    return with_gradient(-softplus(-wide(x)), [x], lambda g: [log_sigmoid_backward(g, x)])


def log_sigmoid_backward(grad: Tensor, x: Tensor) -> Tensor:
    small = stored_step(np.exp(-abs(wide(x))), x)
    return wide(grad) * np.where(x < 0, 1 / (1 + small), small / (1 + small))


def leaky_relu(x: Tensor, slope: Tensor) -> Tensor:
    """At 0, the gradient is that of either side."""

    def backward(grad: Tensor) -> list[Tensor]:
        below = grad * slope
        return [np.where(x > 0, grad, np.where(x < 0, below, either(below, grad)))]

    return with_gradient(np.where(x < 0, x * slope, x), [x], backward)


def elu(x: Tensor, alpha: float) -> Tensor:
    return np.where(x > 0, x, np.expm1(np.minimum(x, 0)) * alpha)


def hard_sigmoid(x: Tensor, alpha: float = 1 / 6, beta: float = 0.5) -> Tensor:
    return np.clip(x * alpha + beta, 0, 1)


def _hard_swish(x: Tensor) -> Tensor:
    """The gradient is either one at a corner. At NaN, stacks differ."""

    def backward(grad: Tensor) -> list[Tensor]:
        inner = grad * (x / 3 + 0.5) * INEXACT_ONE
        outer = np.where(np.isnan(x), unspecified(grad), np.where(x < 0, 0, grad))
        return [np.where(abs(x) < 3, inner, np.where(abs(x) == 3, either(inner, outer), outer))]

    return with_gradient(x * (hard_sigmoid(x) / INEXACT_ONE), [x], backward)


def activation(
    x: Tensor, *, function: Activation = "relu", slope: Factor = 0.01, alpha: Factor = 1.0
) -> Tensor:
    """Kernels may get the hard sigmoid as `clip(x + 3, 0, 6) / 6`, so it has a division's error."""
    functions: dict[str, Callable[[Tensor], Tensor]] = {
        "relu": relu,
        "relu6": lambda x: np.clip(x, 0, 6),
        "leaky_relu": lambda x: leaky_relu(x, slope),
        "elu": lambda x: elu(x, alpha),
        "selu": lambda x: elu(x, _SELU_ALPHA) * _SELU_SCALE,
        "silu": silu,
        "hardsigmoid": lambda x: hard_sigmoid(x) / INEXACT_ONE,
        "hardswish": _hard_swish,
        "softplus": softplus,
        "log_sigmoid": lambda _: log_sigmoid(x),
        "mish": lambda x: x * np.tanh(softplus(x)),
    }
    return functions[function](wide(x))


def prelu(x: Tensor, slopes: Tensor, *, rank: Literal[0, 1, 2, 3] = 2) -> Tensor:
    slopes = wide(slopes).reshape(len(slopes), *[1] * rank)

    def backward(grad: Tensor) -> list[Tensor]:
        return [
            np.where(x > 0, grad, grad * slopes),
            np.where(x > 0, 0, stored_step(grad * wide(x), x)),
        ]

    return with_gradient(leaky_relu(wide(x), slopes), [x, slopes], backward)


def glu(x: Tensor) -> Tensor:
    value, gate = np.split(x, 2, axis=-1)
    return wide(value) * stored_sigmoid(gate, x.dtype)


def stored_sigmoid(x: Tensor, dtype: DType) -> Tensor:
    """A sigmoid that may be stored in `dtype`, from where its gradient then reads it."""
    from scipy.special import expit

    y = expit(wide(x)).astype(dtype)
    return wide(with_gradient(y, [x], lambda g: [sigmoid_backward(g, y)]))
