"""Packed FP4 and block scaling, with `arith.scaling_extf` and `arith.scaling_truncf`."""

from dataclasses import replace

import numpy as np

from conform import DType, Program
from conform._data.blocks import MX
from conform.formats import format_of
from conform_iree.mlir.arithmetic import arith, zero
from conform_iree.mlir.builder import Function
from conform_iree.mlir.contractions import multiply_add
from conform_iree.mlir.values import F32, I8, I32, Value, bits, element, letters, operands


def pack(fn: Function, program: Program, x: Value) -> Value:
    narrow, axes = np.dtype(program.attrs["format"]), letters(len(x.shape))
    out = fn.empty(narrow, x.shape, element(narrow))
    packed = fn.generic(f"{axes}->{axes}", [x], out, lambda value: fn.convert(value, narrow))
    return _bitcast(fn, packed, program.outputs[0].dtype)


def unpack(fn: Function, program: Program, x: Value) -> Value:
    packed = _bitcast(fn, x, np.dtype(program.attrs["format"]))
    return fn.converted(packed, program.outputs[0].dtype)


def quantize(fn: Function, program: Program, x: Value) -> tuple[Value, Value]:
    """The recipe of OCP MX 1.0. IREE has an op for its last step alone."""
    target, scale_type = (tensor.dtype for tensor in program.outputs)
    fmt, blocks, axes = format_of(target), _in_blocks(fn, x), letters(len(x.shape))

    def magnitude(value: Value, so_far: Value) -> Value:
        return arith(fn, "maximum", fn.apply("math.absf", fn.convert(value, F32)), so_far)

    def scale_of(peak: Value) -> Value:
        lowered = arith(fn, "multiply", peak, fn.constant(2.0**-fmt.emax, F32))
        # E8M0 is a float32's exponent field. truncf to E8M0 takes no rounding mode.
        code = fn.retype("arith.bitcast", lowered, I32)
        field = fn.convert(fn.apply("arith.shrui", code, fn.constant(23, I32)), I8)
        return fn.retype("arith.bitcast", field, scale_type)

    def narrowed(value: Value, scale: Value) -> Value:
        value = fn.convert(value, F32)
        if fmt.is_fp8:
            # The recipe's clamp: a block's largest value may lie past the format's largest.
            limit = arith(fn, "multiply", fn.convert(scale, F32), fn.constant(fmt.max_value, F32))
            value = arith(fn, "minimum", value, limit)
            value = arith(fn, "maximum", value, fn.apply("arith.negf", limit))
        return _scaling(fn, "truncf", value, scale, target)

    start = fn.fill(zero(fn, F32), blocks.shape[:-1])
    scales = fn.map(
        [fn.generic(f"{axes}k->{axes}", [blocks], start, magnitude)], scale_type, scale_of
    )
    out = fn.empty(target, blocks.shape)
    elements = fn.generic(f"{axes}k,{axes}->{axes}k", [blocks, scales], out, narrowed)
    return fn.merged(elements, len(axes) - 1), scales


def dequantize(fn: Function, program: Program, x: Value, scales: Value) -> Value:
    target, blocks, axes = program.outputs[0].dtype, _in_blocks(fn, x), letters(len(x.shape))
    values = fn.generic(
        f"{axes}k,{axes}->{axes}k",
        [blocks, scales],
        fn.empty(target, blocks.shape),
        lambda value, scale: _scaling(fn, "extf", value, scale, target),
    )
    return fn.merged(values, len(axes) - 1)


def matmul(
    fn: Function, program: Program, a: Value, b: Value, scale_a: Value, scale_b: Value
) -> Value:
    a, b = (packed_blocks(fn, side) for side in (a, fn.transposed(b, (1, 0))))
    return product(fn, program, a, b, scale_a, fn.transposed(scale_b, (1, 0)))


def packed_blocks(fn: Function, x: Value) -> Value:
    return _packed(fn, _in_blocks(fn, x))


def product(
    fn: Function, program: Program, a: Value, b: Value, scale_a: Value, scale_b: Value
) -> Value:
    """In the form that IREE maps to scaled matrix instructions: K last, and FP4 packed."""
    accumulator = np.dtype(program.attrs.get("accumulator", "float32"))

    def step(x: Value, y: Value, x_scale: Value, y_scale: Value, so_far: Value) -> Value:
        x = _scaling(fn, "extf", x, x_scale, accumulator)
        return multiply_add(fn, x, _scaling(fn, "extf", y, y_scale, accumulator), so_far)

    out = fn.fill(zero(fn, accumulator), program.outputs[0].shape)
    sums = fn.generic("mbk,nbk,mb,nb->mn", [a, b, scale_a, scale_b], out, step)
    return fn.converted(sums, program.outputs[0].dtype)


def _in_blocks(fn: Function, x: Value) -> Value:
    return fn.split(x, len(x.shape) - 1, int(x.shape[-1]) // MX.columns, MX.columns)


def _scaling(fn: Function, op: str, x: Value, scale: Value, dtype: DType) -> Value:
    name = fn.emit(f"arith.scaling_{op} {operands([x, scale])} to {element(dtype)}")
    return Value(name, dtype, element(dtype))


def _bitcast(fn: Function, x: Value, dtype: DType) -> Value:
    length = int(x.shape[-1]) * bits(x.dtype) // bits(dtype)
    result = Value("", dtype, element(dtype), (*x.shape[:-1], length))
    return replace(result, name=fn.emit(f"flow.tensor.bitcast {operands([x])} -> {result.type}"))


def _packed(fn: Function, x: Value) -> Value:
    """FP4 codes two to a byte, low nibble first. Other formats stay as they are."""
    if bits(x.dtype) != 4:
        return x
    pairs = fn.split(replace(x, dtype=I8), 2, MX.columns // 2, 2)

    def join(low: Value, high: Value) -> Value:
        return fn.apply("arith.ori", low, fn.apply("arith.shli", high, fn.constant(4, I8)))

    return _bitcast(fn, fn.map([fn.column(pairs, 0), fn.column(pairs, 1)], I8, join), x.dtype)
