"""Constants, shapes, and the ops that only move elements."""

import math
from typing import Any

import numpy as np

from conform._formulas.common import Tensor
from conform._formulas.convolution import pad_last_axes
from conform._frontends.onnx.protos import to_dtype
from conform._frontends.onnx.rules import Call, Known, rule
from conform.formats import is_float


@rule("Constant", typed=True)
def constant(
    *,
    value: Any = None,
    value_float: Any = None,
    value_floats: Any = None,
    value_int: Any = None,
    value_ints: Any = None,
) -> Any:
    forms = [(value, None), (value_float, "f4"), (value_floats, "f4"), (value_int, "i8")]
    return next(
        (np.asarray(*x) for x in forms if x[0] is not None), np.array(value_ints or [], "i8")
    )


@rule("ConstantOfShape", typed=True)
def constant_of_shape(shape: Known, *, value: Any = None) -> Any:
    return np.broadcast_to(np.float32(0) if value is None else value.reshape(()), shape)


@rule("Range", typed=True, unread="stash_type")
def arange(start: Known, limit: Known, delta: Known, *, call: Call) -> Any:
    count = max(math.ceil((limit.item() - start.item()) / delta.item()), 0)
    if not is_float(start.dtype):
        return (start.item() + np.arange(count) * delta.item()).astype(start.dtype)
    # A kernel may multiply, or keep a running sum.
    steps = np.array([start.item(), *[delta.item()] * count][:count], start.dtype)
    return np.cumsum(call.tape.lift(steps), dtype=start.dtype)


@rule("EyeLike", typed=True)
def eye_like(x: Tensor, *, dtype: int = 0, k: int = 0) -> Any:
    return np.eye(x.shape[0], x.shape[1], k, to_dtype(dtype) if dtype else x.dtype)


@rule("Shape", typed=True)
def shape_of(x: Tensor, *, start: int = 0, end: int | None = None) -> Any:
    return np.array(x.shape[start:end], np.int64)


@rule("Size", typed=True)
def size_of(x: Tensor) -> Any:
    return np.array(x.size, np.int64)


@rule("Identity")
def identity(x: Tensor) -> Tensor:
    return x


@rule("Reshape")
def reshape(x: Tensor, shape: Known, *, allowzero: int = 0) -> Tensor:
    return x.reshape([int(n) if n or allowzero else x.shape[at] for at, n in enumerate(shape)])


@rule("Flatten")
def flatten(x: Tensor, *, axis: int = 1) -> Tensor:
    return x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))


@rule("Squeeze")
def squeeze(x: Tensor, axes: Known = None) -> Tensor:
    return np.squeeze(x, None if axes is None else to_ints(axes))


@rule("Unsqueeze")
def unsqueeze(x: Tensor, axes: Known) -> Tensor:
    return np.expand_dims(x, to_ints(axes))


def to_ints(values: Any) -> tuple[int, ...]:
    return tuple(map(int, np.ravel(values)))


@rule("Transpose")
def transpose(x: Tensor, *, perm: Any = None) -> Tensor:
    return np.transpose(x, perm)


@rule("Expand")
def expand(x: Tensor, shape: Known) -> Tensor:
    return np.broadcast_to(x, np.broadcast_shapes(x.shape, to_ints(shape)))


@rule("Tile")
def tile(x: Tensor, repeats: Known) -> Tensor:
    return np.tile(x, repeats)


@rule("Concat")
def concat(*parts: Tensor, axis: int) -> Tensor:
    return np.concatenate([x for x in parts if x.size] or parts, axis)


@rule("Split", unread="num_outputs")
def split(x: Tensor, split: Known = None, *, axis: int = 0, call: Call) -> Any:
    sizes = [-(-x.shape[axis] // call.outputs)] * call.outputs if split is None else split
    return np.split(x, np.cumsum(sizes)[:-1].tolist(), axis)


@rule("Slice")
def slice_axes(
    x: Tensor, starts: Known, ends: Known, axes: Known = None, steps: Known = None
) -> Tensor:
    index = [slice(None)] * x.ndim
    for at, axis in enumerate(range(len(starts)) if axes is None else axes):
        # Going backwards, a start before the axis is its first element. In Python it is none.
        start = max(int(starts[at]), -x.shape[axis])
        index[axis] = slice(start, int(ends[at]), 1 if steps is None else int(steps[at]))
    return x[tuple(index)]


@rule("Pad")
def pad(
    x: Tensor, pads: Known, value: Tensor = None, axes: Known = None, *, mode: Any = "constant"
) -> Tensor:
    widths = np.zeros((x.ndim, 2), int)
    widths[slice(None) if axes is None else axes] = np.reshape(pads, (2, -1)).T
    if mode == "constant":
        fill = 0 if value is None else value if isinstance(value, float) else value.reshape(())
        return pad_last_axes(x, widths.tolist(), fill)
    return np.pad(pad_last_axes(x, np.minimum(widths, 0).tolist()), np.maximum(widths, 0), mode)


@rule("Trilu")
def triangle(x: Tensor, k: Known = None, *, upper: int = 1) -> Tensor:
    return (np.triu if upper else np.tril)(x, 0 if k is None else int(k.item()))


@rule("DepthToSpace")
def depth_to_space(x: Tensor, *, blocksize: int, mode: str = "DCR") -> Tensor:
    (n, _, h, w), b = x.shape, blocksize
    if mode == "DCR":
        return x.reshape(n, b, b, -1, h, w).transpose(0, 3, 4, 1, 5, 2).reshape(n, -1, h * b, w * b)
    return x.reshape(n, -1, b, b, h, w).transpose(0, 1, 4, 2, 5, 3).reshape(n, -1, h * b, w * b)


@rule("SpaceToDepth")
def space_to_depth(x: Tensor, *, blocksize: int, mode: str = "DCR") -> Tensor:
    (n, c, h, w), b = x.shape, blocksize
    order = (0, 3, 5, 1, 2, 4) if mode == "DCR" else (0, 1, 3, 5, 2, 4)
    return x.reshape(n, c, h // b, b, w // b, b).transpose(order).reshape(n, -1, h // b, w // b)
