"""Activations, and their gradients."""

from typing import Any

import numpy as np

from conform._formulas import activations
from conform._formulas.common import Tensor, times, wide
from conform._frontends.torch.rules import rule


@rule("relu")
def relu(self: Tensor) -> Tensor:
    return activations.relu(self)


@rule("threshold_backward")
def threshold_backward(grad_output: Tensor, self: Tensor, threshold: float) -> Tensor:
    return activations.threshold_backward(grad_output, self, threshold)


@rule("gelu")
def gelu(self: Tensor, approximate: Any) -> Tensor:
    return activations.gelu(self, approximate=approximate)


@rule("gelu_backward")
def gelu_backward(grad_output: Tensor, self: Tensor, approximate: Any) -> Tensor:
    return activations.gelu_backward(grad_output, self, approximate=approximate)


@rule("silu")
def silu(self: Tensor) -> Tensor:
    return activations.silu(self)


@rule("silu_backward")
def silu_backward(grad_output: Tensor, self: Tensor) -> Tensor:
    return activations.silu_backward(grad_output, self)


@rule("tanh_backward")
def tanh_backward(grad_output: Tensor, output: Tensor) -> Tensor:
    return activations.tanh_backward(grad_output, output)


@rule("sigmoid_backward")
def sigmoid_backward(grad_output: Tensor, output: Tensor) -> Tensor:
    return activations.sigmoid_backward(grad_output, output)


@rule("softplus")
def softplus(self: Tensor, beta: float, threshold: float) -> Tensor:
    scaled = times(wide(self), beta)
    return np.where(scaled > threshold, wide(self), np.log1p(np.exp(scaled)) / beta)


@rule("log_sigmoid_forward")
def log_sigmoid_forward(self: Tensor) -> Any:
    return activations.log_sigmoid(self), None


@rule("log_sigmoid_backward", unread="buffer")
def log_sigmoid_backward(grad_output: Tensor, self: Tensor) -> Tensor:
    return activations.log_sigmoid_backward(grad_output, self)


@rule("softshrink_backward hardshrink_backward", defines_nan=False)
def shrink_backward(grad_output: Tensor, self: Tensor, lambd: float) -> Tensor:
    return np.where(abs(self) <= self.tape.lift(lambd, self.dtype), 0, wide(grad_output))
