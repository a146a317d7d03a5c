"""One step of an LSTM or a GRU."""

from collections.abc import Callable
from typing import Any

import numpy as np

from conform import Array, Op, Program
from conform._formulas.cells import gru_cell, lstm_cell
from conform._formulas.common import Tensor
from conform.oracle import decode
from conform_probes.ops.common import not_empty, stored


def _scale_weights(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    """So that long sums do not saturate the gates."""
    weights = [stored(decode(w) / np.sqrt(w.shape[1]), w) for w in inputs[-4:-2]]
    return [*inputs[:-4], *weights, *inputs[-2:]]


def _in_order(cell: Callable[..., Any], *order: int) -> Callable[..., Any]:
    """A wrong model that reads the gates' weights and biases in this order."""

    def reorder(x: Tensor) -> Tensor:
        return np.concatenate([np.split(x, len(order))[at] for at in order])

    return lambda *inputs: cell(*inputs[:-4], *map(reorder, inputs[-4:]))


def _parameters(gates: int) -> str:
    return f"w_x: {gates}*H K, w_h: {gates}*H H, b_x: {gates}*H, b_h: {gates}*H"


_EXAMPLES = [{"B": 3, "K": 6, "H": 5}]

OPS = [
    Op(
        "lstm_cell",
        f"x: B K, h: B H, c: B H, {_parameters(4)} -> h: B H, c: B H",
        lstm_cell,
        examples=_EXAMPLES,
        derive=not_empty("K", "H"),
        prepare=_scale_weights,
        wrong_models={"gate-order": _in_order(lstm_cell, 0, 2, 3, 1)},
        description="The gates are in torch's order: input, forget, candidate, output",
    ),
    Op(
        "gru_cell",
        f"x: B K, h: B H, {_parameters(3)} -> B H",
        gru_cell,
        examples=_EXAMPLES,
        derive=not_empty("K", "H"),
        prepare=_scale_weights,
        wrong_models={"gate-order": _in_order(gru_cell, 1, 0, 2)},
        description="The gates are reset, update, candidate. The reset follows the product",
    ),
]
