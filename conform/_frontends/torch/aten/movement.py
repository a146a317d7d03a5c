"""The ops that make tensors, copy them, or view their elements in another order."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform._formulas.common import Tensor, times, wide
from conform._formulas.convolution import pad_last_axes
from conform._frontends.torch.rules import Call, rule
from conform.formats import is_float
from conform.graph._tracer.shapes import arange, sliced
from conform.graph._tracer.traced import refuse


@rule(
    "view _unsafe_view _reshape_alias squeeze unsqueeze alias detach lift_fresh expand",
    unread="size stride dim",
)
def view(self: Tensor, call: Call) -> Tensor:
    if self.dtype.itemsize != call.dtype.itemsize:
        refuse("there is no rule for a view with elements of another size")
    return self if self.dtype == call.dtype else self.view(call.dtype)


@rule("_to_copy clone lift_fresh_copy")
def to_copy(self: Tensor) -> Tensor:
    return self


@rule("copy", unread="self")
def copy(source: Any, call: Call) -> Tensor:
    return np.broadcast_to(call.tape.lift(source, call.dtype), call.shape)


@rule("fill", unread="self")
def fill(value: Any) -> Any:
    return value


@rule("full full_like new_full scalar_tensor", unread="self size")
def full(fill_value: Any = None, s: Any = None) -> Any:
    return s if fill_value is None else fill_value


@rule("zero zeros zeros_like new_zeros", unread="self size")
def zeros() -> int:
    return 0


@rule("ones ones_like new_ones", unread="self size")
def ones() -> int:
    return 1


@rule("arange iota", unread="end length requires_grad")
def _arange(call: Call, start: Any = 0, step: Any = 1) -> Tensor:
    counted = arange(call.tape, call.shape[0])
    if not is_float(call.dtype):
        return counted * int(step) + int(start)
    return times(wide(counted.astype(np.promote_types(call.dtype, np.float32))), step) + start


@rule("cat")
def cat(tensors: Sequence[Tensor], dim: int, call: Call) -> Tensor:
    return np.concatenate([x.astype(call.dtype) for x in tensors if x.ndim == len(call.shape)], dim)


@rule("stack")
def stack(tensors: Sequence[Tensor], dim: int, call: Call) -> Tensor:
    return np.stack([x.astype(call.dtype) for x in tensors], dim)


@rule("permute")
def permute(self: Tensor, dims: Shape) -> Tensor:
    return self.transpose(dims)


@rule("transpose t")
def transpose(self: Tensor, dim0: int = 0, dim1: int = -1) -> Tensor:
    return self.swapaxes(dim0, dim1) if self.ndim else self


@rule("slice")
def _slice(self: Tensor, dim: int, start: int | None, end: int | None, step: int) -> Tensor:
    return sliced(self, dim, slice(start, end, step))


@rule("select")
def select(self: Tensor, dim: int, index: int) -> Tensor:
    return np.moveaxis(self, dim, 0)[index]


@rule(
    "split split_with_sizes unsafe_split unsafe_split_with_sizes", unread="split_size split_sizes"
)
def split(self: Tensor, dim: int, call: Call) -> Any:
    sizes = [x.shape[dim] for x in call.types if x]
    return np.split(self, np.cumsum(sizes[:-1], dtype=int), dim)


@rule("unbind")
def unbind(self: Tensor, dim: int) -> Any:
    return list(np.moveaxis(self, dim, 0))


@rule("flip")
def flip(self: Tensor, dims: Shape) -> Tensor:
    return np.flip(self, tuple(dims)) if self.ndim else self


@rule("roll")
def roll(self: Tensor, shifts: Shape, dims: Shape) -> Tensor:
    return np.roll(self, shifts, dims or None)


@rule("tril")
def tril(self: Tensor, diagonal: int) -> Tensor:
    return np.tril(self, diagonal)


@rule("triu")
def triu(self: Tensor, diagonal: int) -> Tensor:
    return np.triu(self, diagonal)


@rule("repeat")
def repeat(self: Tensor, repeats: Shape) -> Tensor:
    return np.tile(self, repeats) if repeats else self


@rule("constant_pad_nd")
def constant_pad_nd(self: Tensor, pad: Shape, value: Any) -> Tensor:
    return pad_last_axes(self, list(zip(pad[-2::-2], pad[::-2], strict=True)), value)


@rule("slice_backward")
def slice_backward(
    grad_output: Tensor, input_sizes: Shape, dim: int, start: int, end: int, step: int
) -> Tensor:
    return slice_scatter(
        np.zeros(input_sizes, grad_output.dtype, like=grad_output),
        grad_output,
        dim,
        start,
        end,
        step,
    )


@rule("select_backward")
def select_backward(grad_output: Tensor, input_sizes: Shape, dim: int, index: int) -> Tensor:
    return select_scatter(
        np.zeros(input_sizes, grad_output.dtype, like=grad_output), grad_output, dim, index
    )


@rule("slice_scatter")
def slice_scatter(
    self: Tensor, source: Tensor, dim: int, start: int | None, end: int | None, step: int
) -> Tensor:
    places = np.full(self.shape[dim], -1)
    places[start:end:step] = np.arange(source.shape[dim])
    if not source.size:
        return self
    inside = (places >= 0).reshape(-1, *[1] * (self.ndim - 1 - dim % self.ndim))
    return np.where(inside, np.take(source.astype(self.dtype), np.maximum(places, 0), dim), self)


@rule("select_scatter")
def select_scatter(self: Tensor, source: Tensor, dim: int, index: int) -> Tensor:
    start = index % self.shape[dim]
    return slice_scatter(self, np.expand_dims(source, dim % self.ndim), dim, start, start + 1, 1)
