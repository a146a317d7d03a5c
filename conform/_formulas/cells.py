"""One step of a recurrent layer. Gates are given before their activations."""

from collections.abc import Callable, Sequence

import numpy as np

from conform._formulas.common import Tensor, wide
from conform._formulas.products import add_bias
from conform.graph._tracer.traced import allow_rounding

_Function = Callable[[Tensor], Tensor]


def step_lstm(
    gates: Sequence[Tensor],
    cell: Tensor,
    functions: Sequence[_Function],
    peepholes: Tensor = None,
    store: _Function = wide,
) -> list[Tensor]:
    """Return the hidden state and the cell. `store` gives a step as the next one reads it.

    The gates are in ONNX's order: input, output, forget, candidate.
    """
    (f, g, h), (entry, exit_, forget, new) = functions, gates
    if peepholes is not None:
        peepholes = np.split(wide(peepholes), 3)
        entry, forget = entry + peepholes[0] * cell, forget + peepholes[2] * cell
    cell = store(store(f(forget) * cell) + store(f(entry) * g(new)))
    return [f(exit_ if peepholes is None else exit_ + peepholes[1] * cell) * h(cell), cell]


def lstm_cell(
    x: Tensor, h: Tensor, c: Tensor, w_x: Tensor, w_h: Tensor, b_x: Tensor, b_h: Tensor
) -> list[Tensor]:
    store, sigmoid, tanh = _steps_in(x)
    gates = store(_project(x, w_x, b_x) + _project(h, w_h, b_h))
    entry, forget, new, exit_ = np.split(gates, 4, -1)
    return step_lstm((entry, exit_, forget, new), wide(c), (sigmoid, tanh, tanh), store=store)


def gru_cell(x: Tensor, h: Tensor, w_x: Tensor, w_h: Tensor, b_x: Tensor, b_h: Tensor) -> Tensor:
    store, sigmoid, tanh = _steps_in(x)
    ours, theirs = (np.split(_project(*each), 3, -1) for each in ((x, w_x, b_x), (h, w_h, b_h)))
    reset, update = (sigmoid(store(ours[at] + theirs[at])) for at in (0, 1))
    new = tanh(store(ours[2] + store(reset * theirs[2])))
    return new + store(update * store(wide(h) - new))


def _project(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    return allow_rounding(add_bias(wide(x) @ wide(weight).T, bias, 1, 1), x.dtype, "16-bit-steps")


def _steps_in(x: Tensor) -> tuple[_Function, _Function, _Function]:
    """Return the identity, the sigmoid and tanh, as steps that may be stored in x's dtype."""
    from scipy.special import expit

    def store(step: Tensor) -> Tensor:
        return allow_rounding(step, x.dtype, "16-bit-steps")

    return store, lambda y: store(expit(y)), lambda y: store(np.tanh(y))
