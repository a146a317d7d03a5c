"""Primitives that only move elements, to places that no input decides."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from conform._data.tensor import Shape
from conform._formulas.common import Tensor
from conform._formulas.convolution import pad_last_axes
from conform._frontends.jax.rules import Call, rule
from conform.graph._tracer.shapes import iota


@rule("reshape")
def reshape(x: Tensor, *, new_sizes: Shape, dimensions: Shape | None) -> Tensor:
    return (x if dimensions is None else x.transpose(dimensions)).reshape(new_sizes)


@rule("squeeze")
def squeeze(x: Tensor, *, dimensions: Shape) -> Tensor:
    return np.squeeze(x, tuple(dimensions))


@rule("transpose")
def transpose(x: Tensor, *, permutation: Shape) -> Tensor:
    return np.transpose(x, permutation)


@rule("broadcast_in_dim")
def broadcast(x: Tensor, *, shape: Shape, broadcast_dimensions: Shape) -> Tensor:
    sizes = dict(zip(broadcast_dimensions, x.shape, strict=True))
    return x.reshape([sizes.get(axis, 1) for axis in range(len(shape))])


@rule("iota")
def count(*, shape: Shape, dimension: int, call: Call) -> Tensor:
    return iota(call.tape, shape[dimension], len(shape) - 1 - dimension)


@rule("rev")
def reverse(x: Tensor, *, dimensions: Shape) -> Tensor:
    return np.flip(x, tuple(dimensions))


@rule("slice")
def take_slice(x: Tensor, *, start_indices: Shape, limit_indices: Shape, strides: Any) -> Tensor:
    return x[tuple(map(slice, start_indices, limit_indices, strides or [1] * x.ndim))]


@rule("concatenate")
def concatenate(*parts: Tensor, dimension: int) -> Tensor:
    return np.concatenate(parts, dimension)


@rule("stack")
def stack(*parts: Tensor, axis: int) -> Tensor:
    return np.stack(parts, axis)


@rule("unstack")
def unstack(x: Tensor, *, axis: int) -> Any:
    return list(np.moveaxis(x, axis, 0))


@rule("split")
def split(x: Tensor, *, sizes: Shape, axis: int) -> Any:
    return np.split(x, np.cumsum(sizes[:-1], dtype=int), axis)


@rule("tile")
def tile(x: Tensor, *, reps: Shape) -> Tensor:
    return np.tile(x, reps)


@rule("pad")
def pad(x: Tensor, value: Any, *, padding_config: Sequence[Shape]) -> Tensor:
    """Each axis has the counts before, after and between its elements."""
    for axis, (_, _, between) in enumerate(padding_config):
        if between and (size := x.shape[axis]) > 1:
            widths = [(0, between), *[(0, 0)] * (x.ndim - 1 - axis)]
            spaced = pad_last_axes(np.expand_dims(x, axis + 1), widths, value)
            spaced = spaced.reshape(*x.shape[:axis], size * (between + 1), *x.shape[axis + 1 :])
            x = spaced[*[slice(None)] * axis, :-between]
    return pad_last_axes(x, [(low, high) for low, high, _ in padding_config], value)
