"""NumPy's elementwise functions, as primitives. NumPy itself says which dtype each works in."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from conform.formats import DType, is_float
from conform.graph._tracer.traced import FUNCTIONS, Traced, refuse, tape_of, traces
from conform.graph.primitives import FUNCTIONS as MATH_FUNCTIONS
from conform.graph.primitives import ROUNDINGS


def result_dtype(function: Callable[..., Any], *operands: Any) -> DType:
    samples = [np.ones(1, x.dtype) if hasattr(x, "dtype") else x for x in operands]
    with np.errstate(all="ignore"):
        return np.asarray(function(*(np.ravel(x)[:1] if np.ndim(x) else x for x in samples))).dtype


def promoted(*operands: Any, like: Callable[..., Any] = np.maximum, dtype: Any = None) -> list[Any]:
    """The operands as traced arrays, of the dtype that the function `like` would give."""
    common = result_dtype(like, *operands) if dtype is None else np.dtype(dtype)
    return [tape_of(*operands).lift(x, common) for x in operands]


def _direct(
    primitive: str, like: Callable[..., Any], *operands: Any, dtype: Any = None, on_bool: str = ""
) -> Any:
    first, *others = promoted(*operands, like=like, dtype=dtype)
    return first.apply(on_bool if on_bool and first.dtype == bool else primitive, *others)


def _compare(primitive: str, a: Any, b: Any) -> Any:
    a, b = (x.astype(np.uint8) if x.dtype == bool else x for x in promoted(a, b))
    return a.apply(primitive, b)


def _logical(primitive: str, a: Any, b: Any) -> Any:
    return _direct(primitive, np.add, a, b, dtype=bool)


def _rounding(primitive: str, x: Traced) -> Traced:
    return x.apply(primitive) if is_float(x.dtype) else x.astype(x.dtype)


@traces("power", "pow", "float_power")
def power(x: Any, y: Any, dtype: Any = None) -> Any:
    """Libraries compute the usual constant powers without `pow`, and so must a kernel."""
    base, exponent = promoted(x, y, like=np.power, dtype=dtype)
    constant = None if isinstance(y, Traced) or np.ndim(y) else float(y)
    if constant in (1, 2, 3) or (constant is not None and constant > 0 and base.dtype.kind in "iu"):
        return math.prod([base] * (int(constant) - 1), start=base)
    if constant in (0.5, -0.5):
        return base.apply("sqrt" if constant == 0.5 else "rsqrt")
    if constant in (-1, -2):
        return 1 / power(base, -constant)
    if base.dtype.kind in "iu":
        return np.rint(power(base.astype(float), exponent.astype(float))).astype(base.dtype)
    return base.apply("pow", exponent)


@traces("where")
def _where(condition: Any, a: Any = None, b: Any = None) -> Traced:
    if a is None:
        refuse("the shape of np.where's result depends on an input's values")
    tape, dtype = tape_of(condition, a, b), result_dtype(partial(np.where, [True]), a, b)
    return tape.emit(
        "select", tape.lift(condition, np.dtype(bool)), tape.lift(a, dtype), tape.lift(b, dtype)
    )


@traces("clip")
def _clip(x: Any, a_min: Any = None, a_max: Any = None, *, min: Any = None, max: Any = None) -> Any:
    for limit, bound in ((np.maximum, a_min), (np.maximum, min), (np.minimum, a_max)):
        x = x if bound is None else limit(x, bound)
    return x if max is None else np.minimum(x, max)


@traces("floor_divide")
def _floor_divide(a: Any, b: Any) -> Any:
    a, b = promoted(a, b)
    return np.floor(a / b) if is_float(a.dtype) else a.apply("floor_divide", b)


@traces("remainder")
def _remainder(a: Any, b: Any) -> Any:
    a, b = promoted(a, b)
    if not is_float(a.dtype):
        return a - a // b * b
    rest = np.fmod(a, b)
    return np.where((rest != 0) & ((rest < 0) != (b < 0)), rest + b, rest)


@traces("invert")
def _invert(x: Any) -> Any:
    return x ^ np.invert(np.zeros((), x.dtype))


@traces("round", "around")
def _round(x: Any, decimals: int = 0) -> Any:
    return np.rint(x * 10.0**decimals) / 10.0**decimals if decimals else np.rint(x)


@traces("nan_to_num")
def _nan_to_num(
    x: Any, copy: bool = True, nan: float = 0, posinf: Any = None, neginf: Any = None
) -> Any:
    import ml_dtypes

    largest = float(ml_dtypes.finfo(x.dtype).max)
    y = np.where(x == np.inf, largest if posinf is None else posinf, x)
    y = np.where(y == -np.inf, -largest if neginf is None else neginf, y)
    y = np.where(np.isnan(y), nan, y).astype(x.dtype)
    return y if copy else x.assign(y)


@traces("logaddexp")
def _logaddexp(a: Any, b: Any) -> Any:
    return np.maximum(a, b) + np.log1p(np.exp(-abs(a - b)))


_SAME_NAME = ("negative", "subtract", "divide", "fmod", "copysign", "left_shift", "right_shift")
_RENAMED = {f"arc{name[1:]}": name for name in ("asin", "acos", "atan", "asinh", "acosh", "atanh")}
FUNCTIONS |= {
    **{name: partial(_direct, name, np.exp) for name in MATH_FUNCTIONS},
    **{name: partial(_direct, primitive, np.exp) for name, primitive in _RENAMED.items()},
    **{name: partial(_rounding, name) for name in ROUNDINGS},
    **{name: partial(_compare, name) for name in ("equal", "not_equal", "less", "less_equal")},
    **{name: partial(_direct, name, getattr(np, name)) for name in _SAME_NAME},
    **{f"bitwise_{name}": partial(_direct, name, np.bitwise_or) for name in ("and", "or", "xor")},
    **{f"logical_{name}": partial(_logical, name) for name in ("and", "or", "xor")},
    "add": partial(_direct, "add", np.add, on_bool="or"),
    "multiply": partial(_direct, "multiply", np.multiply, on_bool="and"),
    "maximum": partial(_direct, "maximum", np.maximum, on_bool="or"),
    "minimum": partial(_direct, "minimum", np.minimum, on_bool="and"),
    "absolute": partial(_direct, "abs", np.abs),
    "fabs": partial(_direct, "abs", np.fabs),
    "arctan2": partial(_direct, "atan2", np.arctan2),
    "expit": partial(_direct, "sigmoid", np.exp),
    "greater": lambda a, b: _compare("less", b, a),
    "greater_equal": lambda a, b: _compare("less_equal", b, a),
    "logical_not": lambda x: ~x.astype(bool),
    "isnan": lambda x: x.apply("isnan") if is_float(x.dtype) else x < x,
    "isinf": lambda x: abs(x) == np.inf,
    "isposinf": lambda x: x == np.inf,
    "isneginf": lambda x: x == -np.inf,
    "isfinite": lambda x: abs(x) < np.inf,
    "signbit": lambda x: np.copysign(1, x) < 0,
    "sign": lambda x: np.where(x > 0, 1, np.where(x < 0, -1, x)).astype(x.dtype),
    "positive": lambda x: x.copy(),
    "square": lambda x: x * x,
    "reciprocal": lambda x: 1 / x,
    "log10": lambda x: np.log(x) / math.log(10),
    "hypot": lambda a, b: np.sqrt(a * a + b * b),
    "ldexp": lambda x, n: x * np.exp2(tape_of(x, n).lift(n, result_dtype(np.exp, x))),
    "fmax": lambda a, b: np.where(np.isnan(a), b, np.where(np.isnan(b), a, np.maximum(a, b))),
    "fmin": lambda a, b: np.where(np.isnan(a), b, np.where(np.isnan(b), a, np.minimum(a, b))),
    "log_expit": lambda x: -_logaddexp(0, -x),
    "xlogy": lambda x, y: np.where(x == 0, 0, x * np.log(y)),
    "ndtr": lambda x: FUNCTIONS["erfc"](x * -math.sqrt(0.5)) * 0.5,
    "astype": lambda x, dtype, copy=True: x.astype(dtype, copy),
}
