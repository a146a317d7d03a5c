"""Casts, as `arith.truncf`, `arith.extf` and their integer relatives."""

import numpy as np

from conform import Program, Unsupported
from conform.formats import format_of
from conform_iree.mlir.builder import Function
from conform_iree.mlir.values import Value, element

_MODES = {"nearest-even": "", "toward-zero": "toward_zero", "up": "upward", "down": "downward"}


def cast(fn: Function, program: Program, x: Value) -> Value:
    target = program.outputs[0].dtype
    # truncf overflows as IEEE 754 does, which is what `saturate=False` asks for.
    if program.attrs["saturate"] and format_of(target).specials != "finite":
        raise Unsupported("arith.truncf has no saturating form")
    mode = _MODES[program.attrs["rounding"]]
    return fn.map([x], target, lambda value: fn.convert(value, target, mode))


def roundtrip(fn: Function, program: Program, x: Value) -> Value:
    via, target = np.dtype(program.attrs["via"]), program.outputs[0].dtype
    return fn.map([x], target, lambda value: fn.convert(fn.convert(value, via), target))


def convert(fn: Function, program: Program, x: Value) -> Value:
    target = program.outputs[0].dtype
    return fn.map([x], target, lambda value: fn.convert(value, target))


def constant_cast(fn: Function, program: Program) -> Value:
    """The op is applied to the whole constant, where MLIR's folder and IREE's evaluator see it."""
    source = format_of(program.attrs["source"])
    codes = np.array(program.attrs["codes"], source.code_dtype.newbyteorder("<"))
    tensor = f"tensor<{len(codes)}x{element(source.dtype)}>"
    name = fn.emit(f'arith.constant dense<"0x{codes.tobytes().hex().upper()}"> : {tensor}')
    constant = Value(name, source.dtype, element(source.dtype), codes.shape)
    return fn.stored(fn.convert(constant, program.outputs[0].dtype))
