"""Matrix products, alone and with an epilogue, and convolution."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypeVar

import numpy as np

from conform._data.blocks import MX
from conform._formulas.activations import gelu, relu, silu
from conform._formulas.common import (
    Factor,
    Natural,
    Positive,
    Tensor,
    may_round,
    times,
    wide,
    widen_for,
)
from conform._formulas.quantized import dequantized
from conform.formats import DType, DTypeName
from conform.graph._tracer.traced import allow_rounding

_Number = TypeVar("_Number", int, float)
# The axes that turn NHWC into NCHW, and HWIO into OIHW.
IMAGE_AXES = {"nchw": (0, 1, 2, 3), "nhwc": (0, 3, 1, 2)}
KERNEL_AXES = {"nchw": (0, 1, 2, 3), "nhwc": (3, 2, 0, 1)}
_ACTIVATIONS: dict[str, Callable[[Tensor], Tensor]] = {
    "none": lambda x: x,
    "relu": relu,
    "gelu": gelu,
    "gelu-tanh": lambda x: gelu(x, approximate="tanh"),
    "silu": silu,
}


def matmul(
    a: Tensor,
    b: Tensor,
    *,
    accumulator: DTypeName = "float32",
    transpose_a: bool = False,
    transpose_b: bool = False,
) -> Tensor:
    a, b = widen_for(accumulator, a, b)
    a, b = a.mT if transpose_a else a, b.mT if transpose_b else b
    return a.apply("matmul", b, accumulator=accumulator)


def scaled_matmul(
    a: Tensor, b: Tensor, scale_a: Tensor, scale_b: Tensor, *, accumulator: DTypeName = "float32"
) -> Tensor:
    y, scale_a, scale_b = widen_for(
        "float32", matmul(a, b, accumulator=accumulator), scale_a, scale_b
    )
    return y * scale_a * scale_b


def mx_matmul(
    a: Tensor, b: Tensor, scale_a: Tensor, scale_b: Tensor, *, accumulator: DTypeName = "float32"
) -> Tensor:
    a, b = dequantized(MX, a, [scale_a]), dequantized(MX, b.T, [scale_b.T])
    return matmul(a, b, accumulator=accumulator, transpose_b=True)


def add_bias(product: Tensor, bias: Tensor, alpha: Any, beta: Any) -> Tensor:
    """If `beta` is 0 the bias is not read."""
    product = times(product, alpha)
    if not beta:
        return product
    stored = allow_rounding(product, bias.dtype, "bias-after-rounding")
    added = times(bias.astype(product.dtype), beta)
    return stored + allow_rounding(added, bias.dtype, "bias-after-rounding")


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
    steps = {"before": before, "after": after, "stride": stride, "dilation": dilation}
    return _convolve(x, w, steps, groups=groups)


def conv2d(
    x: Tensor,
    w: Tensor,
    *,
    layout: Literal["nchw", "nhwc"] = "nchw",
    stride: tuple[Positive, Positive] = (1, 1),
    padding: tuple[Natural, Natural] = (0, 0),
    dilation: tuple[Positive, Positive] = (1, 1),
    groups: Positive = 1,
    accumulator: DTypeName = "float32",
) -> Tensor:
    x, w = widen_for(accumulator, x.transpose(IMAGE_AXES[layout]), w.transpose(KERNEL_AXES[layout]))
    steps = {"before": padding, "after": padding, "stride": stride, "dilation": dilation}
    y = _convolve(x, w, steps, groups=groups, accumulator=accumulator)
    return y.transpose(np.argsort(IMAGE_AXES[layout]).tolist())


def _convolve(x: Tensor, w: Tensor, steps: Mapping[str, Sequence[int]], **attrs: Any) -> Tensor:
    """NumPy has no such function, so this names the primitive."""
    return x.apply("conv", w, **attrs, **{k: each_axis(v, x.ndim - 2) for k, v in steps.items()})


def each_axis(values: Sequence[_Number], rank: int) -> tuple[_Number, ...]:
    if len(values) not in (1, rank):
        raise ValueError(f"{list(values)} is neither one number nor one for each of {rank} axes")
    return tuple(values) * (rank // len(values))
