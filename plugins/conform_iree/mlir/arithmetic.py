"""Elementwise arithmetic and reductions."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from conform import DType, Program, Unsupported
from conform.formats import format_of, is_float
from conform.graph import Node
from conform.graph.primitives import BITWISE, FUNCTIONS, ROUNDINGS
from conform_iree.mlir.builder import Function
from conform_iree.mlir.values import Value, letters, operands

_MATH = {
    **{name: name for name in FUNCTIONS + ROUNDINGS if name not in ("sigmoid", "erfc")},
    "rint": "roundeven",
    "pow": "powf",
    "atan2": "atan2",
    "copysign": "copysign",
}
# For floats, signed integers, and unsigned integers or bool.
SCALAR_OPS = {
    **{name: (f"math.{op}", "", "") for name, op in _MATH.items()},
    **{name: ("", f"arith.{name}i", f"arith.{name}i") for name in BITWISE},
    "add": ("arith.addf", "arith.addi", "arith.addi"),
    "subtract": ("arith.subf", "arith.subi", "arith.subi"),
    "multiply": ("arith.mulf", "arith.muli", "arith.muli"),
    "divide": ("arith.divf", "", ""),
    "floor_divide": ("", "arith.floordivsi", "arith.divui"),
    "fmod": ("arith.remf", "arith.remsi", "arith.remui"),
    "maximum": ("arith.maximumf", "arith.maxsi", "arith.maxui"),
    "minimum": ("arith.minimumf", "arith.minsi", "arith.minui"),
    "left_shift": ("", "arith.shli", "arith.shli"),
    "right_shift": ("", "arith.shrsi", "arith.shrui"),
}
_PREDICATES = {
    "equal": ("oeq", "eq", "eq"),
    "not_equal": ("une", "ne", "ne"),
    "less": ("olt", "slt", "ult"),
    "less_equal": ("ole", "sle", "ule"),
}


def _column(dtype: DType) -> int:
    return 0 if is_float(dtype) else 1 if dtype.kind == "i" else 2


def arith(fn: Function, op: str, *values: Value) -> Value:
    name = SCALAR_OPS[op][_column(values[0].dtype)]
    if not name:
        raise Unsupported(f"arith has no {op} of integers in NumPy's sense")
    return fn.apply(name, *values)


def compared(fn: Function, op: str, a: Value, b: Value) -> Value:
    return fn.compare(_PREDICATES[op][_column(a.dtype)], a, b)


def is_nan(fn: Function, x: Value) -> Value:
    return fn.compare("uno", x, x)


def zero(fn: Function, dtype: DType) -> Value:
    return fn.constant(0, dtype)


def extreme(fn: Function, dtype: DType, highest: bool = False) -> Value:
    """The lowest value of a dtype, or the highest."""
    if is_float(dtype):
        fmt = format_of(dtype)
        return fn.constant(
            hex(fmt.sign_bit * (not highest) | (fmt.inf_code or fmt.max_code)), dtype
        )
    low, high = (0, 1) if dtype.kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    return fn.constant(high if highest else low, dtype)


def elementwise(fn: Function, program: Program, *inputs: Value) -> Value:
    return fn.map(inputs, inputs[0].dtype, lambda *scalars: arith(fn, program.op, *scalars))


def sigmoid(fn: Function, step: Program | Node, x: Value) -> Value:
    """The math dialect has none. With StableHLO's op, the formula is IREE's and not ours."""
    return fn.apply("stablehlo.logistic", x)


def total(fn: Function, program: Program, x: Value) -> Value:
    start = zero(fn, np.dtype(program.attrs["accumulator"]))
    return fn.converted(
        reduced(fn, "add", x, [program.attrs["axis"]], start), program.outputs[0].dtype
    )


def largest(fn: Function, program: Program, x: Value) -> Value:
    return reduced(fn, "maximum", x, [program.attrs["axis"]], extreme(fn, x.dtype))


def softmax(fn: Function, program: Program, x: Value) -> Value:
    out, axis = fn.empty(x.dtype, x.shape), program.attrs["axis"] % len(x.shape)
    sides = f"ins({operands([x])}) outs({operands([out])})"
    return replace(out, name=fn.emit(f"linalg.softmax dimension({axis}) {sides} -> {out.type}"))


def reduced(fn: Function, op: str, x: Value, axes: Sequence[int], start: Value) -> Value:
    """`op` along some axes, in the type of `start`."""
    loops = letters(len(x.shape))
    kept = [at for at, loop in enumerate(loops) if loop not in {loops[axis] for axis in axes}]
    return fn.generic(
        f"{loops}->{''.join(loops[at] for at in kept)}",
        [x],
        fn.fill(start, [x.shape[at] for at in kept]),
        lambda value, so_far: arith(fn, op, fn.convert(value, start.dtype), so_far),
    )
