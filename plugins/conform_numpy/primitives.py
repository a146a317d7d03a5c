"""Each primitive in NumPy. Names without `np.` are functions of `ops`."""

import numpy as np

from conform import DType
from conform.formats import is_float
from conform.graph.primitives import REDUCTIONS, SCANS
from conform_numpy import ops
from conform_numpy.calls import CALLS
from conform_stacks.graph_source import Entry, PythonStack

_UFUNCS = """add subtract multiply divide fmod pow atan2 copysign maximum minimum negative abs
    sqrt exp exp2 expm1 log log2 log1p sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh
    floor ceil trunc rint floor_divide left_shift right_shift equal not_equal less less_equal isnan
    matmul"""
# NumPy accumulates in the type of the operands, and ml_dtypes does not order NaN.
_WIDENED = (*REDUCTIONS, *SCANS, "matmul", "conv", "scatter", "sort", "argsort", "argmax", "argmin")

_PRIMITIVES: dict[str, Entry] = {
    "constant": "np.array({value}, {dtype}).reshape({shape})",
    "scalar": "np.array({value}, {dtype})",
    "iota": "np.arange({size}, dtype={dtype})",
    **{name: f"np.{name}({{operands}})" for name in _UFUNCS.split()},
    **{name: f"{name}({{0}}, out={{dtype}})" for name in ("rsqrt", "sigmoid", "erf", "erfc")},
    "and": "{0} & {1}",
    "or": "{0} | {1}",
    "xor": "{0} ^ {1}",
    "select": "np.where({operands})",
    "cast": lambda node, operands: (
        "{0}.astype({dtype})"
        if np.can_cast(operands[0].dtype, node.type.dtype, "unsafe")
        else "widen({0}).astype({dtype})"
    ),
    "bitcast": "np.asarray({0}).view({dtype})",
    **{name: f"np.{name}({{0}}, {{axes}}, {{dtype}})" for name in ("sum", "mean", "prod")},
    "max": "np.max({0}, {axes})",
    "min": "np.min({0}, {axes})",
    "cumsum": "np.cumsum({0}, {axis}, {dtype})",
    "cumprod": "np.cumprod({0}, {axis}, {dtype})",
    "cummax": "np.maximum.accumulate({0}, {axis})",
    "argmax": "np.argmax({0}, {axis})",
    "argmin": "np.argmin({0}, {axis})",
    "sort": lambda node, _: (
        "np.flip(np.sort({0}, {axis}), {axis})"
        if node.attrs["descending"]
        else "np.sort({0}, {axis})"
    ),
    "argsort": "sorting_order({0}, {axis}, descending={descending}, stable={stable})",
    "conv": "convolved({0}, {1}, {stride}, {dilation}, {before}, {after}, {groups})",
    "reshape": "np.reshape({0}, {shape})",
    "transpose": "np.transpose({0}, {axes})",
    "broadcast": "np.broadcast_to({0}, {shape})",
    "slice": lambda node, _: "{0}[" + ":, " * node.attrs["axis"] + "{start}:{stop}:{step}]",
    "flip": "np.flip({0}, {axis})",
    "pad": "padded({0}, {1}, {before}, {shape})",
    "concatenate": "np.concatenate([{operands}], {axis})",
    "take": "np.take({0}, {1}.astype(np.intp), {axis})",
    "scatter": "scattered({operands}, {mode})",
}


def _wider(primitive: str, dtype: DType) -> str | None:
    return "float32" if primitive in _WIDENED and is_float(dtype) and dtype.itemsize < 4 else None


NUMPY = PythonStack("NumPy", _PRIMITIVES, ops, lambda dtype: repr(dtype.name), CALLS, _wider)
