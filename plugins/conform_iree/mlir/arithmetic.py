"""Elementwise arithmetic and reductions."""

from dataclasses import replace

import numpy as np

from conform import DType, Program, Unsupported
from conform.formats import format_of, is_float
from conform_iree.mlir.builder import Function
from conform_iree.mlir.values import Value, letters, operands

# For floats, signed integers and unsigned integers.
_ARITH = {
    "add": ("addf", "addi", "addi"),
    "subtract": ("subf", "subi", "subi"),
    "multiply": ("mulf", "muli", "muli"),
    "divide": ("divf", "", ""),
    "fmod": ("remf", "remsi", "remui"),
    "maximum": ("maximumf", "maxsi", "maxui"),
    "minimum": ("minimumf", "minsi", "minui"),
}


def arith(fn: Function, op: str, a: Value, b: Value) -> Value:
    name = _ARITH[op][0 if is_float(a.dtype) else 1 if a.dtype.kind == "i" else 2]
    if not name:
        raise Unsupported(f"arith has no {op} of integers in NumPy's sense")
    return fn.apply(f"arith.{name}", a, b)


def zero(fn: Function, dtype: DType) -> Value:
    return fn.constant(0, dtype)


def binary(fn: Function, program: Program, a: Value, b: Value) -> Value:
    return fn.map([a, b], a.dtype, lambda x, y: arith(fn, program.op, x, y))


def unary(fn: Function, program: Program, x: Value) -> Value:
    return fn.map([x], x.dtype, lambda value: fn.apply(f"math.{program.op}", value))


def sigmoid(fn: Function, program: Program, x: Value) -> Value:
    """The math dialect has none. With StableHLO's op, the formula is IREE's and not ours."""
    return fn.apply("stablehlo.logistic", x)


def total(fn: Function, program: Program, x: Value) -> Value:
    start = zero(fn, np.dtype(program.attrs["accumulator"]))
    return fn.converted(
        reduced(fn, "add", x, program.attrs["axis"], start), program.outputs[0].dtype
    )


def largest(fn: Function, program: Program, x: Value) -> Value:
    if is_float(x.dtype):
        fmt = format_of(x.dtype)
        lowest = fn.constant(hex(fmt.sign_bit | (fmt.inf_code or fmt.max_code)), x.dtype)
    else:
        lowest = fn.constant(np.iinfo(x.dtype).min, x.dtype)
    return reduced(fn, "maximum", x, program.attrs["axis"], lowest)


def softmax(fn: Function, program: Program, x: Value) -> Value:
    out, axis = fn.empty(x.dtype, x.shape), program.attrs["axis"] % len(x.shape)
    sides = f"ins({operands([x])}) outs({operands([out])})"
    return replace(out, name=fn.emit(f"linalg.softmax dimension({axis}) {sides} -> {out.type}"))


def reduced(fn: Function, op: str, x: Value, axis: int, start: Value) -> Value:
    """`op` along an axis, in the type of `start`."""
    axes, axis = letters(len(x.shape)), axis % len(x.shape)
    return fn.generic(
        f"{axes}->{axes[:axis]}{axes[axis + 1 :]}",
        [x],
        fn.filled(start, x.shape[:axis] + x.shape[axis + 1 :]),
        lambda value, so_far: arith(fn, op, fn.convert(value, start.dtype), so_far),
    )
