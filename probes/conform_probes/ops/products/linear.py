"""A product with its epilogue, and convolution with unequal padding."""

from typing import Any

import numpy as np

from conform import Array, Op, Program
from conform._formulas.common import Tensor
from conform._formulas.products import each_axis, linear, padded_conv
from conform.op import Attrs
from conform.signature import Sizes
from conform_probes.ops.common import stored, with_attrs


def _linear_signature(attrs: Attrs) -> str:
    return f"x: ... M K, weight: N K, bias?: {'... M ' * attrs['full_bias']}N -> ... M N"


def _unread_bias(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    return inputs if program.attrs["beta"] else inputs[:2] + [stored(np.nan, x) for x in inputs[2:]]


def _conv_signature(attrs: Attrs) -> str:
    image, window, result = (
        " ".join(prefix + axis for axis in "DHW"[-attrs["rank"] :]) for prefix in ("", "K", "O")
    )
    return f"x: N groups*C {image}, w: groups*O C {window} -> N groups*O {result}"


def _conv_sizes(sizes: Sizes, attrs: Attrs) -> dict[str, int]:
    rank, result = attrs["rank"], {}
    settings = (each_axis(attrs[name], rank) for name in ("before", "after", "stride", "dilation"))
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
