"""What the references and the input sets of several ops share."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from conform import Array, DType, Program
from conform._data.draw import random_bits
from conform._formulas.common import (
    Tensor,
)
from conform.inputs import program_inputs
from conform.op import Attrs, OpRecipe
from conform.oracle import nearest
from conform.signature import Sizes


def not_empty(*axes: str) -> Callable[[Sizes, Attrs], None]:
    """A `derive` for an op that has no result if one of these axes is empty."""

    def check(sizes: Sizes, attrs: Attrs) -> None:
        for axis in axes:
            if sizes.get(axis) == 0:
                raise ValueError(f"its axis {axis} is empty")

    return check


def with_attrs(reference: Callable[..., Any], **changes: Any) -> Callable[..., Any]:
    """A wrong model: the reference with some attributes replaced."""

    def model(*inputs: Tensor, out: DType, **attrs: Any) -> Any:
        takes_out = "out" in reference.__annotations__
        return reference(*inputs, **attrs | changes | ({"out": out} if takes_out else {}))

    return model


def stored(values: Any, like: Array) -> Array:
    """The values with the dtype and the shape of another array."""
    return nearest(np.array(np.broadcast_to(values, like.shape), np.float64), like.dtype)


def edited(edit: Callable[[Program, np.random.Generator, list[Array]], None]) -> OpRecipe:
    """An input set that is `normal` after `edit` has replaced some arrays in the list."""

    def recipe(program: Program, rng: np.random.Generator) -> Sequence[Array]:
        inputs = list(program_inputs(program, "normal", rng))
        edit(program, rng, inputs)
        return inputs

    return recipe


def any_codes(program: Program, rng: np.random.Generator) -> list[Array]:
    """Random bits. A 16-bit input with 65,536 elements or more holds every code."""
    return [
        rng.permutation(np.arange(max(x.size, 1 << 16)).astype(np.uint16))[: x.size]
        .view(x.dtype)
        .reshape(x.shape)
        if x.dtype.itemsize == 2
        else random_bits(x, rng)
        for x in program.inputs
    ]
