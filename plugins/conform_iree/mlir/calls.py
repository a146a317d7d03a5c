"""IREE's own op for each op that has a reference. Any other is lowered to primitives."""

from collections.abc import Callable
from dataclasses import replace

from conform import Program
from conform._data.blocks import MX
from conform_iree.mlir import mx
from conform_iree.mlir.builder import Function
from conform_iree.mlir.contractions import attention
from conform_iree.mlir.ordering import sorted_with_places
from conform_iree.mlir.values import I32, Value, element
from conform_stacks.own_calls import is_plain_attention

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


OWN_CALLS: dict[str, Callable[..., Written]] = {
    "sort": _sort,
    "top_k": _top_k,
    "general_attention": _attention,
    "block_scaled_matmul": _scaled_matmul,
}
