"""Arithmetic, functions and comparisons, element by element."""

from functools import partial
from typing import Any

import numpy as np

from conform._formulas.common import Tensor, wide
from conform._formulas.optimizers import lerp
from conform._frontends.torch.rules import Call, Unjudged, rule
from conform.formats import is_float
from conform.graph._tracer.traced import FUNCTIONS, Traced, allow_rounding, refuse
from conform.graph.primitives import FUNCTIONS as MATH_FUNCTIONS

# The ops that are one of NumPy's functions, with its name where that differs.
_UNARY = {name: name for name in (*MATH_FUNCTIONS, "floor", "ceil", "trunc", "reciprocal", "log10")}
_UNARY |= {"neg": "negative", "abs": "absolute", "bitwise_not": "invert"}
_BINARY = {
    **{name: name for name in ("maximum", "minimum", "fmax", "fmin", "fmod", "remainder")},
    **{name: name for name in ("floor_divide", "copysign", "logaddexp", "hypot")},
    **{name: name for name in ("bitwise_and", "bitwise_or", "bitwise_xor")},
    **dict.fromkeys(("bitwise_left_shift", "__lshift__", "__ilshift__"), "left_shift"),
    **dict.fromkeys(("bitwise_right_shift", "__rshift__", "__irshift__"), "right_shift"),
    "atan2": "arctan2",
}
_PREDICATES = ("isnan", "isinf", "isposinf", "isneginf", "signbit", "logical_not")
_COMPARISONS = {"eq": "equal", "ne": "not_equal", "lt": "less", "le": "less_equal"}
_COMPARISONS |= {"gt": "greater", "ge": "greater_equal"}


def promote(call: Call, *operands: Any) -> list[Any]:
    """Return tensors and numbers as tensors of the result's dtype, which torch computes in."""
    return [call.tape.lift(x, call.dtype) for x in operands]


def _unary(name: str, self: Tensor, call: Call) -> Tensor:
    return FUNCTIONS[name](*promote(call, self))


def _binary(name: str, self: Any, other: Any, call: Call) -> Tensor:
    return FUNCTIONS[name](*promote(call, self, other))


def _predicate(name: str, self: Tensor) -> Tensor:
    return FUNCTIONS[name](self if is_float(self.dtype) else wide(self))


def _logical(name: str, self: Tensor, other: Tensor) -> Tensor:
    return FUNCTIONS[name](self, other)


def _compare(name: str, self: Tensor, other: Any) -> Tensor:
    """A number, or a tensor of no axes, may first be rounded to the other operand's dtype."""
    tensors = [x for x in (self, other) if isinstance(x, Traced)]
    if floats := [x for x in tensors if is_float(x.dtype)]:
        dtypes = {x.dtype for x in [x for x in floats if x.ndim] or floats}
        common = (
            dtypes.pop() if len(dtypes) == 1 else np.result_type(*(wide(x).dtype for x in floats))
        )
        self, other = (self.tape.lift(x, common) for x in (self, other))
    elif isinstance(other, float):
        self = wide(self)
    return FUNCTIONS[name](self, other)


for _table, _function in (
    (_UNARY, _unary),
    (_BINARY, _binary),
    (_COMPARISONS, _compare),
    ({name: name for name in _PREDICATES}, _predicate),
    ({f"logical_{name}": f"logical_{name}" for name in ("and", "or", "xor")}, _logical),
):
    for _aten, _numpy in _table.items():
        rule(_aten)(partial(_function, _numpy))


@rule("add")
def add(self: Any, other: Any, alpha: Any = 1, *, call: Call) -> Tensor:
    a, b = promote(call, self, other)
    return a + _scale(b, alpha)


@rule("sub")
def sub(self: Any, other: Any, alpha: Any = 1, *, call: Call) -> Tensor:
    a, b = promote(call, self, other)
    return a - _scale(b, alpha)


@rule("rsub")
def rsub(self: Any, other: Any, alpha: Any, call: Call) -> Tensor:
    return sub(other, self, alpha, call=call)


def _scale(x: Tensor, factor: Any) -> Tensor:
    return x if factor == 1 else x * x.tape.lift(factor, x.dtype)


@rule("mul")
def mul(self: Any, other: Any, call: Call) -> Tensor:
    a, b = _factors(call, self, other)
    return a * b


@rule("div")
def div(self: Any, other: Any, rounding_mode: str | None = None, *, call: Call) -> Tensor:
    a, b = promote(call, self, other) if rounding_mode else _factors(call, self, other)
    if rounding_mode == "trunc":
        return np.trunc(a / b) if is_float(a.dtype) else (a - np.fmod(a, b)) // b
    return a // b if rounding_mode else a / b


def _factors(call: Call, a: Any, b: Any) -> list[Any]:
    """A Python number keeps float32's range and precision beside a 16-bit tensor."""
    if is_float(call.dtype) and isinstance(a, Traced) and not isinstance(b, Traced):
        a = wide(a.astype(call.dtype))
        return [a, call.tape.lift(b, a.dtype)]
    return promote(call, a, b)


@rule("pow")
def power(self: Any, exponent: Any, call: Call) -> Tensor:
    base, tensor = promote(call, self, exponent)
    if not isinstance(exponent, Traced) and exponent == -2 and call.dtype.itemsize == 2:
        return 1 / allow_rounding(np.square(wide(base)), call.dtype, "16-bit-steps")
    return np.power(base, tensor if isinstance(exponent, Traced) else exponent, dtype=call.dtype)


@rule("addcmul")
def addcmul(
    self: Tensor, tensor1: Tensor, tensor2: Tensor, value: Any = 1, *, call: Call
) -> Tensor:
    base, a, b = _widened(call, self, tensor1, tensor2)
    return base + a * b * call.tape.lift(value, a.dtype)


@rule("addcdiv")
def addcdiv(
    self: Tensor, tensor1: Tensor, tensor2: Tensor, value: Any = 1, *, call: Call
) -> Tensor:
    base, a, b = _widened(call, self, tensor1, tensor2)
    return base + a * call.tape.lift(value, a.dtype) / b


@rule("lerp")
def _lerp(self: Tensor, end: Tensor, weight: Any, call: Call) -> Tensor:
    return lerp(self, end, *_widened(call, weight) if isinstance(weight, Traced) else [weight])


def _widened(call: Call, *operands: Any) -> list[Any]:
    return [wide(x) if is_float(call.dtype) else x for x in promote(call, *operands)]


@rule("clamp")
def clamp(self: Tensor, min: Any = None, max: Any = None, *, call: Call) -> Tensor:
    low, high = (x if x is None else promote(call, x)[0] for x in (min, max))
    return np.clip(self.astype(call.dtype), low, high)


@rule("clamp_min")
def clamp_min(self: Tensor, min: Any, call: Call) -> Tensor:
    return clamp(self, min=min, call=call)


@rule("clamp_max")
def clamp_max(self: Tensor, max: Any, call: Call) -> Tensor:
    return clamp(self, max=max, call=call)


@rule("round")
def _round(self: Tensor, decimals: int = 0) -> Tensor:
    if not decimals:
        return np.rint(self)
    factor = self.tape.lift(10.0 ** abs(decimals), self.dtype)
    return np.rint(self * factor) / factor if decimals > 0 else np.rint(self / factor) * factor


@rule("sign sgn")
def sign(self: Tensor) -> Tensor:
    return self if self.dtype == bool else (self > 0).astype(np.int8) - (self < 0).astype(np.int8)


@rule("where")
def where(condition: Tensor, self: Any, other: Any, call: Call) -> Tensor:
    return np.where(condition, *promote(call, self, other))


@rule("masked_fill")
def masked_fill(self: Tensor, mask: Tensor, value: Any, call: Call) -> Tensor:
    return where(mask, value, self, call)


@rule("native_dropout")
def native_dropout(self: Tensor, p: float, training: bool | None, call: Call) -> Any:
    """The mask is random, so the result is judged by the mask that came with it."""
    if training is False:
        return self, True
    if (mask := call.returned(1)) is None:
        refuse("dropout draws random numbers")
    return native_dropout_backward(self, mask, 1 / (1 - p) if p < 1 else 0), Unjudged(mask)


@rule("native_dropout_backward")
def native_dropout_backward(grad_output: Tensor, mask: Tensor, scale: float) -> Tensor:
    return wide(grad_output) * mask.astype(wide(grad_output).dtype) * scale
