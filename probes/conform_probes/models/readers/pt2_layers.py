"""From torch's vision and speech layers, activations and losses to conform's ops."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, get_args

from conform import TensorType
from conform._formulas.activations import Activation
from conform._formulas.elementwise import Unary
from conform._formulas.images import find_scales
from conform.program import Shape
from conform_probes.models.draft import NotExpressed

Args: TypeAlias = dict[str, Any]
# A layer's kind, operands and attributes.
Parts: TypeAlias = tuple[str, list[Any], dict[str, Any]]
# It takes a node's arguments, those that are tensors, and the shape of its result.
_Translator: TypeAlias = Callable[[Args, list[Any], Shape], Parts]

_REDUCTIONS = ("none", "mean", "sum")
_PADDING = {"reflect": "reflect", "replicate": "edge", "circular": "wrap"}


def require_usual(args: Args, **usual: Any) -> None:
    """Raise `NotExpressed` if one of these arguments has another value."""
    for name in args.keys() & usual.keys():
        if args[name] != usual[name]:
            raise NotExpressed(f"it has {name}={args[name]}")


def _image(x: TensorType, rank: int) -> TensorType:
    """With a batch axis, which torch lets a caller leave out."""
    return TensorType(x.dtype, (1, *x.shape)[-rank - 2 :])


def _given(args: Args, *names: str) -> dict[str, Any]:
    return {name: args[name] for name in names if args.get(name)}


def _conv_transpose(args: Args, x: list[Any], _: Shape) -> Parts:
    rank = len(x[1].shape) - 2
    attrs = _given(args, "stride", "padding", "output_padding", "dilation", "groups")
    return "conv_transpose", [_image(x[0], rank), *x[1:]], attrs | {"rank": rank}


def _pool(kind: str, rank: int, args: Args, x: list[Any], _: Shape) -> Parts:
    require_usual(args, divisor_override=None)
    attrs = {"rank": rank, "window": args["kernel_size"], "stride": args["kernel_size"]}
    attrs |= _given(args, "stride", "padding", "dilation", "ceil_mode")
    if kind == "avg_pool":
        attrs["count_padding"] = args.get("count_include_pad", True)
    return kind, [_image(x[0], rank)], attrs


def _adaptive_pool(function: str, rank: int, _: Args, x: list[Any], result: Shape) -> Parts:
    attrs = {"rank": rank, "function": function, "size": result[-rank:]}
    return "adaptive_pool", [_image(x[0], rank)], attrs


def _resize(mode: str, args: Args, x: list[Any], result: Shape) -> Parts:
    scale = find_scales(x[0].shape[2:], result[2:])
    attrs = {"rank": len(scale), "mode": mode, "scale": scale}
    return "resize", x, attrs | _given(args, "align_corners")


def _pad(mode: str, args: Args, x: list[Any], _: Shape) -> Parts:
    widths = args.get("pad") or args["padding"]
    attrs = {"rank": len(widths) // 2, "before": widths[-2::-2], "after": widths[::-2]}
    return (
        "pad",
        [_image(x[0], len(widths) // 2)],
        attrs | {"mode": _PADDING[args.get("mode", mode)]},
    )


def _batch_norm(args: Args, x: list[Any], _: Shape) -> Parts:
    """It always runs with a weight, a bias and running statistics."""
    vector = TensorType(x[-1].dtype, x[0].shape[1:2])
    attrs = {"rank": len(x[0].shape) - 2, "eps": args["eps"]}
    if args.get("training"):
        attrs |= {"training": True, "momentum": args["momentum"]}
    return "batch_norm", [x[0], *[vector] * 4], attrs


def _instance_norm(args: Args, x: list[Any], result: Shape) -> Parts:
    if not args["use_input_stats"]:
        return _batch_norm(args, x, result)
    affine = [args[name] for name in ("weight", "bias") if args.get(name)]
    return "instance_norm", [x[0], *affine], {"rank": len(x[0].shape) - 2, "eps": args["eps"]}


def _group_norm(args: Args, x: list[Any], _: Shape) -> Parts:
    attrs = {"groups": args.get("num_groups") or args["group"], "eps": args.get("eps", 1e-5)}
    return "group_norm", x, attrs | {"rank": len(x[0].shape) - 2}


def _activation(function: str, args: Args, x: list[Any], _: Shape) -> Parts:
    require_usual(args, beta=1, threshold=20, scale=1, input_scale=1)
    attrs = {"slope": args.get("negative_slope", 0.01), "alpha": args.get("alpha", 1.0)}
    return "activation", x, attrs | {"function": function}


def _unary(function: str, args: Args, x: list[Any], _: Shape) -> Parts:
    require_usual(args, decimals=0)
    return "unary", x, {"function": function}


def _hardtanh(args: Args, x: list[Any], result: Shape) -> Parts:
    limits = [args.get("min_val", -1), args.get("max_val", 1)]
    return _activation("relu6", {}, x, result) if limits == [0, 6] else ("clip", [*x, *limits], {})


def _prelu(_: Args, x: list[Any], result: Shape) -> Parts:
    image = x[0] if x[1].size > 1 else TensorType(x[0].dtype, (1, 1, x[0].size))
    return "prelu", [image, TensorType(x[1].dtype, (x[1].size,))], {"rank": len(image.shape) - 2}


def _glu(args: Args, x: list[Any], _: Shape) -> Parts:
    """The axes from `dim` on are one row, whose halves are those of that axis."""
    batch = x[0].shape[: args.get("dim", -1)]
    return "glu", [TensorType(x[0].dtype, (*batch, x[0].size // math.prod(batch)))], {}


def _embedding(args: Args, x: list[Any], _: Shape) -> Parts:
    indices = TensorType(x[1].dtype, x[1].shape or (1,))
    return "embedding", [x[0], indices], {"padding_index": args.get("padding_idx", -1)}


def _variance(args: Args, x: list[Any], _: Shape) -> Parts:
    (axis,), given = args["dim"], args.get("correction")
    correction = args.get("unbiased", True) if given is None else given
    return "variance", x, {"axis": axis, "correction": int(correction)}


def _loss(kind: str, args: Args, x: list[Any], _: Shape) -> Parts:
    attrs: dict[str, Any] = {"reduction": _REDUCTIONS[args.get("reduction", 1)]}
    if kind == "bce_with_logits" and args.get("weight"):
        raise NotExpressed("it has a weight")
    if kind in ("cross_entropy", "nll_loss"):
        attrs |= {"rank": len(x[0].shape) - 2, "ignore_index": args.get("ignore_index", -100)}
    return kind, x, attrs | _given(args, "label_smoothing")


def _list_by_rank(rank: int) -> dict[str, _Translator]:
    names: dict[str, _Translator] = {
        "conv_transpose#": _conv_transpose,
        "max_pool# max_pool#_with_indices": partial(_pool, "max_pool", rank),
        "avg_pool#": partial(_pool, "avg_pool", rank),
        "adaptive_avg_pool# _adaptive_avg_pool#": partial(_adaptive_pool, "avg", rank),
        "adaptive_max_pool#": partial(_adaptive_pool, "max", rank),
        "upsample_nearest#": partial(_resize, "nearest"),
        "_upsample_nearest_exact#": partial(_resize, "nearest-exact"),
        "upsample_linear# upsample_bilinear# upsample_trilinear#": partial(_resize, "linear"),
        "upsample_bicubic#": partial(_resize, "cubic"),
        "reflection_pad#": partial(_pad, "reflect"),
        "replication_pad#": partial(_pad, "replicate"),
    }
    return {op: x for ops, x in names.items() for op in ops.replace("#", f"{rank}d").split()}


TRANSLATORS: dict[str, _Translator] = {
    **{op: x for rank in (1, 2, 3) for op, x in _list_by_rank(rank).items()},
    **{name: partial(_activation, name) for name in get_args(Activation)},
    **{name: partial(_unary, name) for name in get_args(Unary)},
    "neg": partial(_unary, "negative"),
    "round": partial(_unary, "rint"),
    "pad": partial(_pad, ""),
    "batch_norm": _batch_norm,
    "_native_batch_norm_legit_no_training": _batch_norm,
    "_native_batch_norm_legit_functional": _batch_norm,
    "_native_batch_norm_legit": _batch_norm,
    "instance_norm": _instance_norm,
    "group_norm": _group_norm,
    "native_group_norm": _group_norm,
    "hardtanh": _hardtanh,
    "prelu": _prelu,
    "glu": _glu,
    "embedding": _embedding,
    "var": _variance,
    "cross_entropy_loss": partial(_loss, "cross_entropy"),
    "nll_loss_nd": partial(_loss, "nll_loss"),
    "mse_loss": partial(_loss, "mse_loss"),
    "binary_cross_entropy_with_logits": partial(_loss, "bce_with_logits"),
}
