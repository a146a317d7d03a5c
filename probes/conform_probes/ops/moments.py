"""Means, variances and weighted sums."""

import numpy as np

from conform import Array, DType, Op, Program
from conform._formulas.common import Tensor, must_round, wide
from conform._formulas.reductions import expert_sum, mean, variance
from conform.op import Attrs
from conform.signature import Sizes
from conform_probes.ops.common import edited, not_empty, stored


def _check_count(sizes: Sizes, attrs: Attrs) -> None:
    if sizes["K"] <= attrs["correction"]:
        raise ValueError("its axis is no longer than the correction")


def _cancelling_parts(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Weighted parts such as 257 and -256, whose small sum is lost if each is rounded first."""
    parts, weights = inputs
    signs = np.resize([1.0, -1.0], parts.shape[1])
    signs[parts.shape[1] // 2 * 2 :] = 0
    size = rng.integers(128, 256, (len(parts), 1, parts.shape[2]))
    if parts.itemsize > 2:
        inputs[:] = (
            stored(signs[:, None] * size * 2 + (signs[:, None] > 0), parts),
            stored(1, weights),
        )
    else:
        inputs[:] = stored(signs[:, None] * size, parts), stored(1 + (signs > 0) / 128, weights)


def _parts_rounded(parts: Tensor, weights: Tensor, *, out: DType) -> Tensor:
    return must_round(wide(parts) * wide(weights)[..., None], out).sum(1)


OPS = [
    Op(
        "mean",
        "x: ... K -> ...",
        mean,
        dtypes=["arithmetic -> =|f32"],
        examples=[{"K": 40}, {"axis": 0}],
        derive=not_empty("K"),
    ),
    Op(
        "variance",
        "x: ... K -> ...",
        variance,
        examples=[{"K": 40}, {"axis": 0, "correction": 0}],
        derive=_check_count,
        wrong_models={
            "wrong-correction": lambda x, axis, correction: variance(
                x, axis=axis, correction=int(not correction and x.shape[axis] > 1)
            )
        },
        description="It divides by K - `correction`",
    ),
    Op(
        "expert_sum",
        "parts: T K D, weights: T K -> T D",
        expert_sum,
        dtypes=["arithmetic, =|f32 -> =|f32", "f32, f32 -> f16|bf16"],
        examples=[{"T": 3, "K": 2, "D": 16}, {"K": 8}],
        recipes={"cancel": edited(_cancelling_parts)},
        wrong_models={"parts-rounded": _parts_rounded},
        description="For each token, the sum of its K experts' parts times their weights",
    ),
]
