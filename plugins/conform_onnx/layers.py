"""ONNX's operators for the layers of vision and speech models, and for losses."""

from typing import Any

import numpy as np

from conform import Program
from conform_onnx.builder import Builder
from conform_onnx.native import NativeCall, plain
from conform_stacks.native_calls import each_setting, has_one_dtype, is_filled

_ACTIVATIONS = {
    "relu": "Relu",
    "selu": "Selu",
    "hardswish": "HardSwish",
    "softplus": "Softplus",
    "mish": "Mish",
}


def _steps(b: Builder, *names: str) -> dict[str, Any]:
    """Return a window's attributes by ONNX's names."""
    own = each_setting(b.program, "stride", "padding", *names)
    renamed = {"stride": "strides", "dilation": "dilations", "window": "kernel_shape"}
    pads = own.pop("padding") * 2
    return {renamed.get(name, name): value for name, value in own.items()} | {"pads": pads}


def _conv_transpose(b: Builder, *inputs: str) -> str:
    steps = _steps(b, "dilation", "output_padding")
    return b.node("ConvTranspose", *inputs, group=b.attrs["groups"], **steps)


def _pool(b: Builder, x: str) -> str:
    steps = _steps(b, "window") | {"ceil_mode": int(b.attrs["ceil_mode"])}
    if b.op == "max_pool":
        return b.node("MaxPool", x, **steps | _steps(b, "dilation"))
    return b.node("AveragePool", x, count_include_pad=int(b.attrs["count_padding"]), **steps)


def _resize(b: Builder, x: str) -> str:
    mode = b.attrs["mode"]
    mapping = "asymmetric" if mode == "nearest" else "half_pixel"
    return b.node(
        "Resize",
        *(x, "", "", b.integers(b.program.outputs[0].shape)),
        mode=mode.removesuffix("-exact"),
        nearest_mode="floor" if mode == "nearest" else "round_prefer_ceil",
        coordinate_transformation_mode="align_corners" if b.attrs["align_corners"] else mapping,
    )


def _pad(b: Builder, x: str) -> str:
    before, after = each_setting(b.program, "before", "after").values()
    return b.node("Pad", x, b.integers([0, 0, *before, 0, 0, *after]), mode=b.attrs["mode"])


def _activation(b: Builder, x: str) -> str:
    match b.attrs["function"]:
        case "relu6":
            return b.node("Clip", x, *(b.constant(np.array(end, b.target)) for end in (0, 6)))
        case "leaky_relu":
            return b.node("LeakyRelu", x, alpha=float(b.attrs["slope"]))
        case "elu":
            return b.node("Elu", x, alpha=float(b.attrs["alpha"]))
        case "silu":
            return b.node("Mul", x, b.node("Sigmoid", x))
        case "hardsigmoid":
            return b.node("HardSigmoid", x, alpha=1 / 6)
        case "log_sigmoid":
            return b.node("Neg", b.node("Softplus", b.node("Neg", x)))
    return b.node(_ACTIVATIONS[b.attrs["function"]], x)


def _prelu(b: Builder, x: str, slopes: str) -> str:
    return b.node("PRelu", x, b.reshaped(slopes, [-1, *[1] * b.attrs["rank"]]))


def _global_pool(b: Builder, x: str) -> str:
    return b.node("GlobalMaxPool" if b.attrs["function"] == "max" else "GlobalAveragePool", x)


def _is_affine(program: Program) -> bool:
    return len(program.inputs) == 3 and has_one_dtype(program)


def _label_loss(operator: str) -> NativeCall:
    names = {name: name for name in ("reduction", "ignore_index")}
    return plain(operator, lambda x: not x.attrs.get("label_smoothing"), **names)


LAYERS = {
    "conv_transpose": NativeCall("ConvTranspose", _conv_transpose, is_filled),
    "max_pool": NativeCall("MaxPool", _pool, is_filled),
    "avg_pool": NativeCall("AveragePool", _pool, is_filled),
    "adaptive_pool": NativeCall(
        "GlobalAveragePool", _global_pool, lambda x: is_filled(x) and max(x.attrs["size"]) == 1
    ),
    "resize": NativeCall("Resize", _resize, is_filled),
    "pad": NativeCall("Pad", _pad, is_filled),
    # In training, ONNX's running variance is the biased one.
    "batch_norm": plain(
        "BatchNormalization", lambda x: has_one_dtype(x) and not x.attrs["training"], epsilon="eps"
    ),
    "instance_norm": plain("InstanceNormalization", _is_affine, epsilon="eps"),
    "group_norm": plain("GroupNormalization", _is_affine, epsilon="eps", num_groups="groups"),
    "activation": NativeCall("HardSwish", _activation),
    "prelu": NativeCall("PRelu", _prelu, is_filled),
    "embedding": plain("Gather", bool),
    "mean": NativeCall(
        "ReduceMean", lambda b, x: b.reduced("mean", x, [b.attrs["axis"]]), has_one_dtype
    ),
    "cross_entropy": _label_loss("SoftmaxCrossEntropyLoss"),
    "nll_loss": _label_loss("NegativeLogLikelihoodLoss"),
}
