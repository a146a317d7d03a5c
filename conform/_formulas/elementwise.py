"""Elementwise primitives, chosen by name."""

from typing import Literal, TypeAlias

import numpy as np

from conform._formulas.common import Tensor

Unary: TypeAlias = Literal[
    "asinh",
    "acosh",
    "atanh",
    "asin",
    "acos",
    "atan",
    "tan",
    "cosh",
    "exp2",
    "log2",
    "erfc",
    "floor",
    "ceil",
    "trunc",
    "rint",
    "negative",
    "abs",
]
Comparison: TypeAlias = Literal["less", "less_equal", "equal", "not_equal"]
IntegerBinary: TypeAlias = Literal["floor_divide", "left_shift", "right_shift", "and", "or", "xor"]


def unary(x: Tensor, *, function: Unary = "asinh") -> Tensor:
    return x.apply(function)


def atan2(y: Tensor, x: Tensor) -> Tensor:
    return np.arctan2(y, x)


def compare(a: Tensor, b: Tensor, *, function: Comparison = "less") -> Tensor:
    return a.apply(function, b)


def integer_binary(a: Tensor, b: Tensor, *, function: IntegerBinary = "floor_divide") -> Tensor:
    return a.apply(function, b)
