"""Linear attention: a state that decays, gains `outer(k, v)` at each step, and is read by q."""

from typing import Any

import numpy as np

from conform import Array, DType, Op, Program
from conform._formulas.common import Factor, Tensor, may_round, times, wide
from conform_probes.ops.common import edited, not_empty, stored

# Float32 rounds this to 1. A product with it may be rounded even if the other factor is exact.
_INEXACT_ONE = 1 + 2.0**-40


def linear_attention(
    q: Tensor, k: Tensor, v: Tensor, state: Tensor, log_decay: Tensor = None, *, scale: Factor = 1.0
) -> Any:
    """All steps at once. Kernels work in chunks, and round the scores within a chunk and the
    state between chunks to the input type. Three roundings of each term allow for any chunks."""
    narrow, steps = q.dtype, np.arange(q.shape[2], like=q)
    q, k, v = (_inexact(x, narrow) for x in (times(wide(q), scale), k, v))
    total = np.cumsum(np.zeros_like(q[..., 0]) if log_decay is None else wide(log_decay), -1)
    earlier = steps <= steps[:, None]
    decay = np.exp(np.where(earlier, total[..., :, None] - total[..., None, :], 0))
    carried = np.exp(total)[..., None]
    result = np.where(earlier, (q @ k.mT) * decay, 0) @ v
    result = result + (_inexact(q, narrow) * carried) @ _inexact(state, narrow)
    final = (k * decay[..., -1, :, None]).mT @ v + carried[..., -1:, :] * _inexact(
        state, np.float32
    )
    return result, final


def _inexact(x: Tensor, dtype: DType | type) -> Tensor:
    return may_round(wide(x) * _INEXACT_ONE, np.dtype(dtype))


def _decays(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    """Each head has a rate of its own, from 1/64 to 1 a step."""
    for x in inputs[4:]:
        rates = 2.0 ** rng.uniform(-6, 0, (*x.shape[:2], 1))
        inputs[4] = stored(-rates * rng.exponential(size=x.shape), x)
    return inputs


def _strong_decay(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """The reciprocal of the decay over a few steps overflows."""
    for x in inputs[4:]:
        inputs[4] = stored(-rng.choice([0, 0.1, 50], x.shape), x)


def _state_alone(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    inputs[2] = np.zeros_like(inputs[2])


def _state_transposed(
    q: Tensor, k: Tensor, v: Tensor, state: Tensor, *decay: Any, **attrs: Any
) -> Any:
    return linear_attention(q, k, v, state.mT.reshape(state.shape), *decay, **attrs)


def _state_ignored(
    q: Tensor, k: Tensor, v: Tensor, state: Tensor, *decay: Any, **attrs: Any
) -> Any:
    return linear_attention(q, k, v, np.zeros_like(state), *decay, **attrs)


OPS = [
    Op(
        "linear_attention",
        "q: B H L D, k: B H L D, v: B H L E, state: B H D E, log_decay?: B H L"
        " -> B H L E, state: B H D E",
        linear_attention,
        # Not float16, in which a kernel's rounded state would underflow or overflow.
        dtypes=["f32|bf16, =, =, f32, f32 -> =, f32"],
        examples=[
            {"B": 2, "H": 2, "L": 5, "D": 8, "E": 8, "operands": 5},
            {"operands": 4, "scale": 0.25, "E": 4},
            {"L": 1},
        ],
        derive=not_empty("L"),
        prepare=_decays,
        recipes={"strong-decay": edited(_strong_decay), "state-alone": edited(_state_alone)},
        wrong_models={"state-transposed": _state_transposed, "state-ignored": _state_ignored},
        description="At each step the state is multiplied by `exp(log_decay)` and gains "
        "`outer(k, v)`; the result is `scale * q @ state`",
    ),
]
