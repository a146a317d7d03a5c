"""Transposed convolution, pooling, resizing and padding."""

from typing import Any

import numpy as np

from conform import Op
from conform._data.tensor import Shape
from conform._formulas.common import Tensor
from conform._formulas.convolution import conv_transpose, transposed_plane
from conform._formulas.images import (
    adaptive_pool,
    avg_pool,
    max_pool,
    pad,
    pooled_plane,
    resize,
    resized_plane,
)
from conform._formulas.products import each_axis
from conform.op import Attrs
from conform.signature import Sizes
from conform_probes.ops.common import plane_axes, with_attrs, with_planes


def _plane(sizes: Sizes, attrs: Attrs, prefix: str = "") -> Shape:
    plane = tuple(sizes[axis] for axis in plane_axes(attrs, prefix))
    if 0 in (*plane, sizes["C"], sizes.get("O")):
        raise ValueError("only its batch may be empty")
    return plane


def _result(plane: Shape, attrs: Attrs) -> dict[str, int]:
    if min(plane) < 1:
        raise ValueError("the result would be empty")
    return dict(zip(plane_axes(attrs, "O"), plane, strict=True))


def _each(attrs: Attrs, *names: str) -> list[Any]:
    return [np.array(each_axis(attrs[name], attrs["rank"])) for name in names]


def _transposed_sizes(sizes: Sizes, attrs: Attrs) -> dict[str, int]:
    stride, more = _each(attrs, "stride", "output_padding")
    if (more >= stride).any():
        raise ValueError("the output padding must be less than the stride")
    steps = (attrs[name] for name in ("stride", "padding", "output_padding", "dilation"))
    return _result(transposed_plane(_plane(sizes, attrs), _plane(sizes, attrs, "K"), *steps), attrs)


def _pooled_sizes(sizes: Sizes, attrs: Attrs) -> dict[str, int]:
    attrs, plane = {"dilation": (1,), **attrs}, _plane(sizes, attrs)
    window, padding, dilation = _each(attrs, "window", "padding", "dilation")
    if (2 * padding > window).any():
        raise ValueError("the padding is more than half the window")
    if (dilation * (window - 1) >= plane + padding).any():
        raise ValueError("the window is larger than the input")
    steps = (attrs[name] for name in ("window", "stride", "padding", "dilation", "ceil_mode"))
    return _result(pooled_plane(plane, *steps), attrs)


def _adaptive_sizes(sizes: Sizes, attrs: Attrs) -> dict[str, int]:
    return _result(each_axis(attrs["size"], len(_plane(sizes, attrs))), attrs)


def _resized_sizes(sizes: Sizes, attrs: Attrs) -> dict[str, int]:
    if attrs["mode"] == "cubic" and attrs["rank"] != 2:
        raise ValueError("the mode cubic takes two axes")
    if attrs["align_corners"] and attrs["mode"].startswith("nearest"):
        raise ValueError("only linear and cubic align the corners")
    return _result(resized_plane(_plane(sizes, attrs), attrs["scale"]), attrs)


def _padded_sizes(sizes: Sizes, attrs: Attrs) -> dict[str, int]:
    plane, (before, after) = _plane(sizes, attrs), _each(attrs, "before", "after")
    if attrs["mode"] != "edge" and (np.maximum(before, after) >= plane).any():
        raise ValueError("the padding must be shorter than the axis")
    return _result(tuple((plane + before + after).tolist()), attrs)


def _kernel_flipped(x: Tensor, w: Tensor, *bias: Tensor, **attrs: Any) -> Tensor:
    return conv_transpose(x, np.flip(w, tuple(range(2, w.ndim))), *bias, **attrs)


def _negated(reference: Any, name: str) -> Any:
    """A wrong model: the reference with the opposite of a flag."""
    return lambda x, **attrs: reference(x, **attrs | {name: not attrs[name]})


_IMAGE = with_planes("x: N C {x} -> N C {y}")
_SMALL = {"N": 2, "C": 3, "D": 5, "H": 7, "W": 9}

OPS = [
    Op(
        "conv_transpose",
        with_planes("x: N groups*C {x}, w: groups*C O {k}, bias?: groups*O -> N groups*O {y}"),
        conv_transpose,
        examples=[
            {"N": 2, "C": 2, "O": 3, "H": 5, "W": 6, "KD": 2, "KH": 3, "KW": 3, "stride": (2,)},
            {"padding": (1,), "output_padding": (1, 0), "operands": 3},
            {"rank": 1, "stride": (4,), "KW": 8, "padding": (2,), "groups": 2},
            {"rank": 3, "stride": (1,), "dilation": (2,)},
            {"KH": 2, "KW": 2},
        ],
        derive=_transposed_sizes,
        wrong_models={
            "kernel-flipped": _kernel_flipped,
            "bias-ignored": lambda x, w, *bias, **attrs: conv_transpose(x, w, **attrs),
        },
        description="The gradient of a convolution's input. `output_padding` lengthens each axis",
    ),
    Op(
        "max_pool",
        _IMAGE,
        max_pool,
        examples=[
            _SMALL,
            {"window": (3,), "padding": (1,), "ceil_mode": True},
            {"rank": 3},
            {"rank": 1, "stride": (1,), "dilation": (2,)},
        ],
        derive=_pooled_sizes,
        wrong_models={"maximum-starts-at-zero": lambda x, **kw: np.maximum(max_pool(x, **kw), 0)},
        description="With `ceil_mode` a last window may be short, but starts before the padding",
    ),
    Op(
        "avg_pool",
        _IMAGE,
        avg_pool,
        examples=[
            _SMALL,
            {"window": (3,), "padding": (1,), "ceil_mode": True},
            {"rank": 3},
            {"rank": 1, "padding": (1,), "count_padding": False},
        ],
        derive=_pooled_sizes,
        wrong_models={"padding-miscounted": _negated(avg_pool, "count_padding")},
        description="What `ceil_mode` adds past the padding never counts",
    ),
    Op(
        "adaptive_pool",
        _IMAGE,
        adaptive_pool,
        examples=[
            _SMALL | {"size": (3,)},
            {"size": (1,)},
            {"function": "max", "size": (2, 4)},
            {"rank": 3, "size": (2,)},
            {"rank": 1, "function": "max"},
        ],
        derive=_adaptive_sizes,
        description="Of n elements, window i runs from floor(i n / size) to ceil((i + 1) n / size)",
    ),
    Op(
        "resize",
        _IMAGE,
        resize,
        examples=[
            _SMALL,
            {"mode": "linear", "scale": (1.5, 0.75)},
            {"mode": "cubic"},
            {"rank": 3, "mode": "linear", "align_corners": True},
            {"rank": 1, "mode": "nearest-exact", "scale": (0.75,)},
        ],
        derive=_resized_sizes,
        wrong_models={
            "corners-misaligned": _negated(resize, "align_corners"),
            "nearest-by-centres": with_attrs(resize, mode="nearest-exact"),
            "nearest-by-edges": with_attrs(resize, mode="nearest"),
        },
        description="As torch's `interpolate`, to the size floor(n * `scale`)",
    ),
    Op(
        "pad",
        _IMAGE,
        pad,
        examples=[
            _SMALL,
            {"mode": "edge", "before": (2, 0), "after": (1, 3)},
            {"rank": 3, "mode": "wrap"},
            {"rank": 1, "after": (0,)},
        ],
        derive=_padded_sizes,
        wrong_models={
            "edge-repeated": with_attrs(pad, mode="edge"),
            "padding-swapped": lambda x, before, after, **attrs: pad(
                x, before=after, after=before, **attrs
            ),
        },
        description="As `np.pad`",
    ),
]
