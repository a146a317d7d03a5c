"""A product with its epilogue, and convolution with unequal padding."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

import numpy as np

from conform import Array, DType, Op, Program
from conform.op import Attrs
from conform.signature import Sizes
from conform_probes.ops.common import (
    Factor,
    Natural,
    Positive,
    Tensor,
    may_round,
    stored,
    times,
    wide,
    with_attrs,
)
from conform_probes.ops.elementwise import gelu, silu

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


def _linear_signature(attrs: Attrs) -> str:
    return f"x: ... M K, weight: N K, bias?: {'... M ' * attrs['full_bias']}N -> ... M N"


def _unread_bias(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    return inputs if program.attrs["beta"] else inputs[:2] + [stored(np.nan, x) for x in inputs[2:]]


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
    return x.apply("conv", w, groups=groups, **{k: _each_axis(v, rank) for k, v in given.items()})


def _each_axis(values: Sequence[int], rank: int) -> tuple[int, ...]:
    if len(values) not in (1, rank):
        raise ValueError(f"{list(values)} is neither one number nor one for each of {rank} axes")
    return tuple(values) * (rank // len(values))


def _conv_signature(attrs: Attrs) -> str:
    image, window, result = (
        " ".join(prefix + axis for axis in "DHW"[-attrs["rank"] :]) for prefix in ("", "K", "O")
    )
    return f"x: N groups*C {image}, w: groups*O C {window} -> N groups*O {result}"


def _conv_sizes(sizes: Sizes, attrs: Attrs) -> dict[str, int]:
    rank, result = attrs["rank"], {}
    settings = (_each_axis(attrs[name], rank) for name in ("before", "after", "stride", "dilation"))
    for axis, before, after, stride, dilation in zip("DHW"[-rank:], *settings, strict=True):
        room = sizes[axis] + before + after - dilation * (sizes[f"K{axis}"] - 1) - 1
        if room < 0 or not sizes[f"K{axis}"]:
            raise ValueError("the window is empty, or larger than the padded input")
        result[f"O{axis}"] = room // stride + 1
    return result


def _padding_swapped(x: Tensor, w: Tensor, *, before: Any, after: Any, **attrs: Any) -> Tensor:
    return padded_conv(x, w, before=after, after=before, **attrs)


OPS = [
    Op(
        "linear",
        _linear_signature,
        linear,
        dtypes=["arithmetic, =, = -> =|f32"],
        examples=[
            {"batch": (), "M": 5, "N": 6, "K": 16, "operands": 3},
            {"operands": 2},
            {"alpha": 2.0, "beta": 0.5, "full_bias": True},
            {"activation": "relu"},
            {"activation": "gelu-tanh"},
        ],
        prepare=_unread_bias,
        wrong_models={
            "alpha-ignored": with_attrs(linear, alpha=1),
            "beta-ignored": with_attrs(linear, beta=1),
            "bias-ignored": with_attrs(linear, beta=0),
            "activation-ignored": with_attrs(linear, activation="none"),
        },
        description="`activation(alpha * x @ weight.T + beta * bias)`. With `full_bias` the bias "
        "has the result's shape. If `beta` is 0 it is not read",
    ),
    Op(
        "padded_conv",
        _conv_signature,
        padded_conv,
        examples=[
            {"N": 1, "C": 2, "O": 3, "H": 5, "W": 6, "KD": 2, "KH": 2, "KW": 2},
            {"before": (0, 1), "after": (1, 0)},
            {"rank": 1, "before": (3,), "KW": 4, "C": 1, "O": 1, "groups": 4},
            {"rank": 3, "after": (1,), "stride": (2,)},
        ],
        derive=_conv_sizes,
        wrong_models={"padding-swapped": _padding_swapped},
        description="`rank` spatial axes, with zeros `before` and `after`. One number goes for "
        "every axis",
    ),
]
