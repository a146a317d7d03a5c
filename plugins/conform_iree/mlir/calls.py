"""The MLIR that IREE's users write for a whole op. An op with none that fits runs as primitives."""

from collections.abc import Callable
from dataclasses import replace

from conform import Program
from conform._data.blocks import MX
from conform.program import BINARY_OPS, UNARY_OPS
from conform_iree.mlir import arithmetic, casts, contractions, mx
from conform_iree.mlir.builder import Function
from conform_iree.mlir.contractions import attention
from conform_iree.mlir.ordering import sorted_with_places
from conform_iree.mlir.values import I32, Value, element
from conform_stacks.native_calls import is_plain_attention

# The op's name and the results, or None if it does not fit the program.
Written = tuple[str, tuple[Value, ...]] | None


def _sort(fn: Function, program: Program, x: Value) -> Written:
    attrs = program.attrs | {"axis": program.attrs["axis"] % len(x.shape)}
    return "iree_linalg_ext.sort", sorted_with_places(fn, x, program.outputs[1].dtype, **attrs)


def _top_k(fn: Function, program: Program, x: Value) -> Written:
    """As JAX writes it. It takes the largest along the last axis."""
    attrs, (_, indices) = program.attrs, program.outputs
    if not attrs["largest"] or (attrs["axis"] + 1) % len(x.shape):
        return None
    values, places = replace(x, sizes=indices.shape), Value("", I32, element(I32), indices.shape)
    top_k = f"chlo.top_k({x.name}, k = {attrs['k']}) : {x.type} -> ({values.type}, {places.type})"
    values, places = fn.emit_several(top_k, [values, places])
    return "chlo.top_k", (values, fn.converted(places, indices.dtype))


def _attention(fn: Function, program: Program, *inputs: Value) -> Written:
    if not is_plain_attention(program) or program.attrs["soft_cap"]:
        return None
    lead = program.sizes["S"] - program.sizes["L"]
    return "iree_linalg_ext.attention", (attention(fn, program, *inputs, lead=lead),)


def _scaled_matmul(fn: Function, program: Program, a: Value, b: Value, *scales: Value) -> Written:
    if set(program.attrs.values()) != {"mx"} or program.sizes["K"] % MX.columns:
        return None
    operands = mx.packed_blocks(fn, a), mx.packed_blocks(fn, b)
    return "arith.scaling_extf", (mx.product(fn, program, *operands, *scales),)


def _always(write: Callable[..., Value | tuple[Value, ...]]) -> Callable[..., Written]:
    """A writer that takes every program of its op, or raises `Unsupported`."""

    def call(fn: Function, program: Program, *inputs: Value) -> Written:
        results = write(fn, program, *inputs)
        return program.op, results if isinstance(results, tuple) else (results,)

    return call


def _unless_empty(call: Callable[..., Written]) -> Callable[..., Written]:
    return lambda fn, program, *xs: call(fn, program, *xs) if program.outputs[0].size else None


CALLS: dict[str, Callable[..., Written]] = {
    "cast": _always(casts.cast),
    "roundtrip": _always(casts.roundtrip),
    "convert": _always(casts.convert),
    "constant_cast": _always(casts.constant_cast),
    "pack": _always(mx.pack),
    "unpack": _always(mx.unpack),
    "mx_quantize": _always(mx.quantize),
    "mx_dequantize": _always(mx.dequantize),
    **dict.fromkeys(BINARY_OPS + UNARY_OPS, _always(arithmetic.elementwise)),
    "sigmoid": _always(arithmetic.sigmoid),
    "sum": _always(arithmetic.total),
    "max": _always(arithmetic.largest),
    "softmax": _always(arithmetic.softmax),
    "sort": _unless_empty(_sort),
    "top_k": _unless_empty(_top_k),
    "matmul": _always(contractions.matmul),
    "scaled_matmul": _always(contractions.scaled_matmul),
    "mx_matmul": _always(mx.matmul),
    "block_scaled_matmul": _unless_empty(_scaled_matmul),
    "conv2d": _always(contractions.conv2d),
    "attention": _always(attention),
    "general_attention": _unless_empty(_attention),
}
