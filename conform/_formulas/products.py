"""A product with its epilogue, and convolution."""

from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np

from conform._formulas.activations import gelu, silu
from conform._formulas.common import Factor, Natural, Positive, Tensor, may_round, times, wide
from conform.formats import DType

_ACTIVATIONS: dict[str, Callable[[Tensor], Tensor]] = {
    "none": lambda x: x,
    "relu": lambda x: np.maximum(x, 0),
    "gelu": gelu,
    "gelu-tanh": lambda x: gelu(x, approximate="tanh"),
    "silu": silu,
}


def linear(
    x: Tensor,
    weight: Tensor,
    bias: Tensor = None,
    *,
    alpha: Factor = 1.0,
    beta: Factor = 1.0,
    activation: Literal["none", "relu", "gelu", "gelu-tanh", "silu"] = "none",
    full_bias: bool = False,
    out: DType,
) -> Tensor:
    """Each step may be a kernel of its own, which stores its result in the output's dtype."""
    y = np.matmul(x, weight.T, dtype=out)
    y = y if alpha == 1 else (wide(y) * alpha).astype(out)
    if bias is not None and beta:
        y = (wide(y) + may_round(times(wide(bias), beta), out)).astype(out)
    return _ACTIVATIONS[activation](y)


def padded_conv(
    x: Tensor,
    w: Tensor,
    *,
    rank: Literal[1, 2, 3] = 2,
    before: tuple[Natural, ...] = (0,),
    after: tuple[Natural, ...] = (0,),
    stride: tuple[Positive, ...] = (1,),
    dilation: tuple[Positive, ...] = (1,),
    groups: Positive = 1,
) -> Tensor:
    """NumPy has no such function, so this names the primitive."""
    given = {"before": before, "after": after, "stride": stride, "dilation": dilation}
    return x.apply("conv", w, groups=groups, **{k: each_axis(v, rank) for k, v in given.items()})


def each_axis(values: Sequence[int], rank: int) -> tuple[int, ...]:
    if len(values) not in (1, rank):
        raise ValueError(f"{list(values)} is neither one number nor one for each of {rank} axes")
    return tuple(values) * (rank // len(values))
