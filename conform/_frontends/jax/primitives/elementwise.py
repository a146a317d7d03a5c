"""Arithmetic, functions, comparisons and casts."""

from functools import partial, reduce
from typing import Any

import numpy as np

from conform._formulas.common import Tensor, divide
from conform._frontends.jax.rules import Call, rule
from conform.formats import is_float
from conform.graph._tracer.traced import FUNCTIONS, refuse
from conform.graph.primitives import FUNCTIONS as MATH_FUNCTIONS

_SAME_NAMES = (*MATH_FUNCTIONS, "add", "pow", "floor", "ceil", "sign", "square")
_NUMPY_NAMES = {
    "add_any": "add",
    "sub": "subtract",
    "mul": "multiply",
    "rem": "fmod",
    "neg": "negative",
    "abs": "absolute",
    "max": "maximum",
    "min": "minimum",
    "atan2": "arctan2",
    "logistic": "sigmoid",
    "is_finite": "isfinite",
    "and": "bitwise_and",
    "or": "bitwise_or",
    "xor": "bitwise_xor",
    "not": "invert",
    "shift_left": "left_shift",
    "shift_right_arithmetic": "right_shift",
    "eq": "equal",
    "ne": "not_equal",
    "lt": "less",
    "le": "less_equal",
    "gt": "greater",
    "ge": "greater_equal",
}


def _as_in_numpy(name: str, /, *operands: Tensor, call: Call) -> Tensor:
    assert call.type
    if is_float(call.type.dtype):
        operands = tuple(x.astype(call.type.dtype) for x in operands)
    return FUNCTIONS[name](*operands)


for _name, _numpy in ({name: name for name in _SAME_NAMES} | _NUMPY_NAMES).items():
    rule(_name)(partial(_as_in_numpy, _numpy))


@rule("convert_element_type copy copy_p stop_gradient name sharding_constraint", unread=None)
def identity(x: Tensor) -> Tensor:
    return x


@rule("optimization_barrier device_put", unread=None)
def identities(*operands: Tensor) -> Any:
    return operands


@rule("bitcast_convert_type")
def bitcast(x: Tensor, *, new_dtype: Any) -> Tensor:
    if np.dtype(new_dtype).itemsize != x.dtype.itemsize:
        refuse("there is no rule for a bitcast to elements of another size")
    return x.view(new_dtype)


rule("div")(divide)


@rule("integer_pow")
def integer_power(x: Tensor, *, y: int) -> Tensor:
    power = reduce(np.multiply, [x] * abs(y)) if y else np.ones_like(x)
    return 1 / power if y < 0 else power


@rule("round")
def round_to_integer(x: Tensor, *, rounding_method: Any) -> Tensor:
    if rounding_method.name == "TO_NEAREST_EVEN":
        return np.rint(x)
    return np.where(np.abs(x - np.trunc(x)) == 0.5, np.trunc(x) + np.sign(x), np.rint(x))


@rule("shift_right_logical")
def shift_right_logical(x: Tensor, count: Tensor) -> Tensor:
    unsigned = f"u{x.dtype.itemsize}"
    return (x.view(unsigned) >> count.view(unsigned)).view(x.dtype)


@rule("clamp")
def clamp(low: Tensor, x: Tensor, high: Tensor) -> Tensor:
    return np.minimum(np.maximum(x, low), high)


@rule("select_n")
def select(which: Tensor, *cases: Tensor) -> Tensor:
    result = cases[0]
    for number, case in enumerate(cases[1:], 1):
        result = np.where(which if which.dtype == bool else which == number, case, result)
    return result
