"""Arithmetic, comparisons, casts and activations."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any

import numpy as np
from scipy import special

from conform._formulas import activations
from conform._formulas.common import Tensor, divide, wide
from conform._frontends.onnx.protos import to_dtype
from conform._frontends.onnx.rules import Call, Known, require, rule
from conform.formats import DType, as_dtype, format_of, is_float

_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "Abs": np.abs,
    "Neg": np.negative,
    "Sign": np.sign,
    "Reciprocal": np.reciprocal,
    "Floor": np.floor,
    "Ceil": np.ceil,
    "Round": np.rint,
    "Sqrt": np.sqrt,
    "Exp": np.exp,
    "Expm1": np.expm1,
    "Log": np.log,
    "Log1p": np.log1p,
    "Sin": np.sin,
    "Cos": np.cos,
    "Tan": np.tan,
    "Sinh": np.sinh,
    "Cosh": np.cosh,
    "Asin": np.arcsin,
    "Acos": np.arccos,
    "Atan": np.arctan,
    "Tanh": np.tanh,
    "Asinh": np.arcsinh,
    "Acosh": np.arccosh,
    "Atanh": np.arctanh,
    "Erf": special.erf,
    "Sigmoid": special.expit,
    "Add": np.add,
    "Sub": np.subtract,
    "Mul": np.multiply,
    "And": np.logical_and,
    "Or": np.logical_or,
    "Xor": np.logical_xor,
    "Not": np.logical_not,
    "BitwiseAnd": np.bitwise_and,
    "BitwiseOr": np.bitwise_or,
    "BitwiseXor": np.bitwise_xor,
    "BitwiseNot": np.invert,
}
_TESTS: dict[str, Callable[..., Any]] = {
    "Equal": np.equal,
    "Less": np.less,
    "LessOrEqual": np.less_equal,
    "IsNaN": np.isnan,
    "Greater": np.greater,
    "GreaterOrEqual": np.greater_equal,
}
_FOLDS: dict[str, Callable[..., Any]] = {"Max": np.maximum, "Min": np.minimum, "Sum": np.add}


def _call(function: Callable[..., Any], *operands: Tensor) -> Tensor:
    return function(*operands)


for _name, _function in (_FUNCTIONS | _TESTS).items():
    rule(_name, typed=_name in _TESTS)(partial(_call, _function))


@rule("Max Min Sum")
def fold(*operands: Tensor, call: Call) -> Tensor:
    return reduce(_FOLDS[call.op], operands)


@rule("Mean")
def mean(*operands: Tensor) -> Tensor:
    return reduce(np.add, operands) / len(operands)


rule("Div")(divide)


@rule("Mod")
def modulo(a: Tensor, b: Tensor, *, fmod: int = 0) -> Tensor:
    return np.fmod(a, b) if fmod else np.remainder(a, b)


@rule("Pow")
def power(x: Tensor, y: Tensor) -> Tensor:
    constant = getattr(y, "known", None)
    if is_float(x.dtype) and constant is not None and constant.size == 1 and y.ndim <= x.ndim:
        return np.power(x, float(constant.item()))
    if is_float(x.dtype):
        return (
            np.power(x, y.astype(x.dtype))
            if x.dtype == y.dtype
            else wide(x) ** y.astype(wide(x).dtype)
        )
    result = np.power(x.astype(np.float64), y.astype(np.float64))
    return result if is_float(y.dtype) else np.where(y < 0, np.trunc(result), np.rint(result))


@rule("BitShift")
def shift(x: Tensor, y: Tensor, *, direction: str) -> Tensor:
    bits = 8 * x.dtype.itemsize
    valid = (y >= 0) & (y < bits)
    if direction == "LEFT":
        return np.where(valid, x << np.where(valid, y, 0), 0)
    return np.where(valid, x >> np.where(valid, y, 0), np.where(x < 0, -1, 0).astype(x.dtype))


@rule("IsInf", typed=True)
def is_inf(x: Tensor, *, detect_negative: int = 1, detect_positive: int = 1) -> Tensor:
    x = wide(x)
    return ((x == np.inf) & bool(detect_positive)) | ((x == -np.inf) & bool(detect_negative))


@rule("Where", typed=True)
def where(condition: Tensor, a: Tensor, b: Tensor) -> Tensor:
    return np.where(condition, a, b)


@rule("Clip")
def clip(x: Tensor, min: Tensor = None, max: Tensor = None) -> Tensor:
    x = x if min is None else np.maximum(x, min)
    return x if max is None else np.minimum(x, max)


def convert(x: Tensor, dtype: DType, saturate: int) -> Tensor:
    """Return x in this dtype. `saturate` concerns only the floats of 8 bits."""
    require("e8m0" not in dtype.name, "a cast to a power of two")
    is_narrow = is_float(as_dtype(dtype.name)) and dtype.itemsize == 1 and dtype != x.dtype
    if is_narrow and (saturate or not format_of(dtype).is_fp8):
        x = np.clip(wide(x), -format_of(dtype).max_value, format_of(dtype).max_value)
    return x.astype(dtype)


@rule("Cast", typed=True)
def cast(x: Tensor, *, to: int, saturate: int = 1) -> Tensor:
    return convert(x, to_dtype(to), saturate)


@rule("CastLike", typed=True)
def cast_like(x: Tensor, like: Tensor, *, saturate: int = 1) -> Tensor:
    return convert(x, declared_dtype(like), saturate)


def declared_dtype(x: Tensor) -> DType:
    """Return the dtype that the model gives x. A constant of 4-bit integers is traced in 8 bits."""
    known = getattr(x, "known", None)
    dtype: DType = x.dtype if known is None else known.dtype
    return dtype


@rule("BitCast", typed=True)
def bitcast(x: Tensor, *, to: int) -> Tensor:
    return x.view(to_dtype(to))


@rule("Relu")
def relu(x: Tensor) -> Tensor:
    return activations.relu(x)


@rule("LeakyRelu")
def leaky_relu(x: Tensor, *, alpha: float = 0.01) -> Tensor:
    return activations.leaky_relu(x, alpha)


@rule("HardSigmoid")
def hard_sigmoid(x: Tensor, *, alpha: float = 0.2, beta: float = 0.5) -> Tensor:
    return activations.hard_sigmoid(x, alpha, beta)


@rule("HardSwish")
def hard_swish(x: Tensor) -> Tensor:
    return x * activations.hard_sigmoid(x)


@rule("Softplus")
def softplus(x: Tensor) -> Tensor:
    return activations.softplus(wide(x))


@rule("Gelu com.microsoft.Gelu")
def gelu(x: Tensor, *, approximate: Any = "none") -> Tensor:
    return activations.gelu(x, approximate=approximate)


@rule("Dropout", typed=True, unread="seed is_test")
def dropout(x: Tensor, ratio: Tensor = None, training: Known = None) -> Any:
    require(training is None or not training.any(), "Dropout in training, which draws at random")
    return x, np.ones_like(x, dtype=bool)
