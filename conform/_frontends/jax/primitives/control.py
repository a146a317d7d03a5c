"""Calls, loops of a known length, and branches. Each is followed step by step."""

from typing import Any

import numpy as np

from conform._formulas.common import Tensor
from conform._frontends.jax.primitives.elementwise import select
from conform._frontends.jax.rules import Call, rule


@rule("jit pjit closed_call remat2 checkpoint custom_jvp_call custom_vjp_call", unread=None)
def inline(*operands: Tensor, jaxpr: Any = None, call_jaxpr: Any = None, call: Call) -> Any:
    return call.follow(jaxpr or call_jaxpr, operands)


@rule("cond", unread=None)
def branch(index: Tensor, *operands: Tensor, branches: Any, call: Call) -> Any:
    results = (call.follow(jaxpr, operands) for jaxpr in branches)
    return [select(index, *cases) for cases in zip(*results, strict=True)]


@rule("scan", unread=None)
def scan(
    *operands: Tensor,
    jaxpr: Any,
    length: int,
    num_consts: int,
    num_carry: int,
    reverse: bool,
    call: Call,
) -> Any:
    constants, rest = operands[:num_consts], operands[num_consts:]
    carried, sequences, steps = list(rest[:num_carry]), rest[num_carry:], []
    for at in range(length)[:: -1 if reverse else 1]:
        results = call.follow(jaxpr, [*constants, *carried, *(x[at] for x in sequences)])
        carried = results[:num_carry]
        steps.append(results[num_carry:])
    return [*carried, *map(np.stack, zip(*steps[:: -1 if reverse else 1], strict=True))]
