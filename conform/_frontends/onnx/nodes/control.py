"""Branches and loops. Each is followed step by step."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np

from conform._formulas.common import Tensor
from conform._frontends.onnx.rules import Call, Known, require, rule

_MAX_STEPS = 4096


@rule("If", typed=True)
def branch(condition: Tensor, *, then_branch: Any, else_branch: Any, call: Call) -> Any:
    if condition.known is not None:
        return call.follow(then_branch if condition.known.item() else else_branch, [])
    pairs = list(zip(call.follow(then_branch, []), call.follow(else_branch, []), strict=True))
    require(all(a.shape == b.shape for a, b in pairs), "an If whose shapes depend on its data")
    return [np.where(condition.reshape(()), a, b) for a, b in pairs]


@rule("Loop", typed=True)
def loop(count: Known = None, going: Tensor = None, *carried: Tensor, body: Any, call: Call) -> Any:
    """Once its condition depends on data, each further step changes the state only if it holds."""
    state, steps, live = list(carried), [], going
    for step in itertools.count() if count is None else range(max(count.item(), 0)):
        certain = live is None or live.known is not None
        if live is not None and certain and not live.known.item():
            break
        require(certain or count is not None, "a Loop with no count whose end depends on its data")
        require(step < _MAX_STEPS, f"a Loop of over {_MAX_STEPS} steps")
        again, *results = call.follow(
            body, [np.int64(step), True if live is None else live, *state]
        )
        new, stacked = results[: len(state)], results[len(state) :]
        if not certain:
            require(not stacked, "a Loop whose shapes depend on its data")
            new = [np.where(live.reshape(()), a, b) for a, b in zip(new, state, strict=True)]
        state, live = new, None if going is None else again if certain else live & again
        steps.append(stacked)
    return [*state, *map(np.stack, zip(*steps, strict=True))]


@rule("Scan", typed=True)
def scan(
    *operands: Tensor,
    body: Any,
    num_scan_inputs: int,
    scan_input_axes: Sequence[int] = (),
    scan_input_directions: Sequence[int] = (),
    scan_output_axes: Sequence[int] = (),
    scan_output_directions: Sequence[int] = (),
    call: Call,
) -> Any:
    require(call.version > 8, "Scan before opset 9")
    state, steps = list(operands[:-num_scan_inputs]), list[list[Tensor]]()
    inputs = itertools.zip_longest(operands[len(state) :], scan_input_axes, scan_input_directions)
    sequences = [np.moveaxis(x, axis or 0, 0)[:: -1 if back else 1] for x, axis, back in inputs]
    require(len(sequences[0]) <= _MAX_STEPS, f"a Scan of over {_MAX_STEPS} steps")
    for elements in zip(*sequences, strict=True):
        results = call.follow(body, [*state, *elements])
        state, steps = results[: len(state)], [*steps, results[len(state) :]]
    outputs = itertools.zip_longest(
        zip(*steps, strict=True), scan_output_axes, scan_output_directions
    )
    return [*state, *(np.stack(x[:: -1 if back else 1], axis or 0) for x, axis, back in outputs)]
