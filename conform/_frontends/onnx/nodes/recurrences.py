"""The recurrent layers."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from scipy.special import expit

from conform._formulas.cells import step_lstm
from conform._formulas.common import Tensor, may_round, wide
from conform._frontends.onnx.rules import Call, require, rule

_ACTIVATIONS: dict[str, Callable[[Tensor], Tensor]] = {
    "Sigmoid": expit,
    "Tanh": np.tanh,
    "Relu": lambda x: np.maximum(x, 0),
}
_USUAL = {"RNN": ["Tanh"], "GRU": ["Sigmoid", "Tanh"], "LSTM": ["Sigmoid", "Tanh", "Tanh"]}


def _step_gru(
    given: Tensor, h: Tensor, r: Tensor, bias: Tensor, functions: Any, linear_first: int
) -> list[Tensor]:
    (f, g), ours, theirs = functions, np.split(given, 3, -1), np.split(h @ r.T + bias, 3, -1)
    update, reset = f(ours[0] + theirs[0]), f(ours[1] + theirs[1])
    last = slice(2 * h.shape[-1], None)
    past = reset * theirs[2] if linear_first else (reset * h) @ r[last].T + bias[last]
    return [(1 - update) * g(ours[2] + past) + update * h]


@rule("RNN GRU LSTM", unread="hidden_size")
def recurrent(
    x: Tensor,
    w: Tensor,
    r: Tensor,
    bias: Tensor = None,
    lengths: Tensor = None,
    initial_h: Tensor = None,
    initial_c: Tensor = None,
    peepholes: Tensor = None,
    *,
    activations: Sequence[str] = (),
    direction: str = "forward",
    layout: int = 0,
    linear_before_reset: int = 0,
    call: Call,
) -> Any:
    """Past a sequence's length its state stays, and its results are zero."""
    x, count = x.swapaxes(0, layout), len(_USUAL[call.op])
    names = list(activations) or _USUAL[call.op] * len(w)
    require(set(names) <= _ACTIVATIONS.keys(), f"the activations {', '.join(names)}")
    zeros = np.zeros_like(wide(x), shape=(len(w), x.shape[1], r.shape[-1]))
    initial = [zeros if s is None else wide(s).swapaxes(0, layout) for s in (initial_h, initial_c)]
    biases = np.zeros_like(zeros, shape=(len(w), 2 * w.shape[1])) if bias is None else wide(bias)
    ends = []
    for side in range(len(w)):
        functions = [_ACTIVATIONS[name] for name in names[side * count :][:count]]
        (first, second), own = np.split(biases[side], 2), wide(r[side])
        given = may_round(wide(x) @ wide(w[side]).T + first, x.dtype)
        state, results = [s[side] for s in initial[: 1 + (call.op == "LSTM")]], {}
        for time in range(len(x))[:: -1 if side or direction == "reverse" else 1]:
            if call.op == "GRU":
                new = _step_gru(given[time], state[0], own, second, functions, linear_before_reset)
            else:
                gates = given[time] + (state[0] @ own.T + second)
                holes = None if peepholes is None else peepholes[side]
                is_plain = call.op == "RNN"
                new = (
                    [functions[0](gates)]
                    if is_plain
                    else step_lstm(np.split(gates, 4, -1), state[1], functions, holes)
                )
            results[time] = (new := [may_round(s, x.dtype) for s in new])[0]
            if lengths is not None:
                live = time < lengths[:, None]
                results[time] = np.where(live, new[0], 0)
                new = [np.where(live, a, b) for a, b in zip(new, state, strict=True)]
            state = new
        ends.append([np.stack([results[time] for time in range(len(x))]), *state])
    steps, *states = zip(*ends, strict=True)
    y = np.stack(steps, 1)
    return np.moveaxis(y, 2, 0) if layout else y, *(np.stack(s, layout) for s in states)
