"""Matrix products, convolution and attention."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from conform import DType, Program
from conform.formats import as_dtype, format_of, is_float
from conform.graph import Node
from conform_iree.mlir.arithmetic import arith, zero
from conform_iree.mlir.builder import Function
from conform_iree.mlir.movement import broadcast, join, padded, reshaped, sliced
from conform_iree.mlir.values import BOOL, F32, Value, affine_map, bits, letters, operands


def matmul(fn: Function, program: Program, a: Value, b: Value) -> Value:
    return fn.converted(_product(fn, program, a, b), program.outputs[0].dtype)


def scaled_matmul(fn: Function, program: Program, a: Value, b: Value, *scales: Value) -> Value:
    sums, target = _product(fn, program, a, b), program.outputs[0].dtype
    wide = sums.dtype if bits(sums.dtype) > 32 and is_float(sums.dtype) else F32

    def scaled(*factors: Value) -> Value:
        total, scale_a, scale_b = (fn.convert(factor, wide) for factor in factors)
        return fn.convert(
            arith(fn, "multiply", arith(fn, "multiply", total, scale_a), scale_b), target
        )

    indices = [
        "".join(
            "0" if size == 1 else loop
            for size, loop in zip(scale.shape, "mn"[2 - len(scale.shape) :], strict=True)
        )
        for scale in scales
    ]
    out = fn.empty(target, sums.shape)
    return fn.generic(f"mn,{','.join(indices)}->mn", [sums, *scales], out, scaled)


def conv2d(fn: Function, program: Program, x: Value, w: Value) -> Value:
    attrs, (output,) = program.attrs, program.outputs
    accumulator, groups = _accumulator(program), attrs["groups"]
    channels = 1 if attrs["layout"] == "nchw" else 3
    # The named ops read every integer as signed, and no float from its code.
    x, w = (
        fn.converted(t, accumulator) if t.dtype.kind == "u" or bits(t.dtype) < 8 else t
        for t in (x, w)
    )
    padding = [0, *attrs["padding"]]
    padding.insert(channels, 0)
    x = padded(fn, x, zero(fn, x.dtype), padding, padding) if any(padding) else x
    sizes = list(output.shape)
    op = "nchw_fchw" if channels == 1 else "nhwc_hwcf"
    if groups > 1:
        features = sizes[channels] // groups
        sizes[channels : channels + 1] = groups, features
        x = fn.split(x, channels, groups, int(x.shape[channels]) // groups)
        if channels == 1:
            op, w = "ngchw_gfchw", fn.split(w, 0, groups, features)
        else:
            op, w = "nhwgc_gfhwc", fn.transposed(fn.split(w, 3, groups, features), (3, 4, 0, 1, 2))
    sums = _named_conv(fn, op, x, w, fn.fill(zero(fn, accumulator), sizes), attrs)
    return fn.converted(fn.merged(sums, channels) if groups > 1 else sums, output.dtype)


def matmul_primitive(fn: Function, node: Node, a: Value, b: Value) -> Value:
    *batch, m, n = node.type.shape
    if len(b.shape) == 2:  # as torch does it: the batch axes join the rows
        batch, m = [], node.type.size // n
        a = reshaped(fn, a, (m, int(b.shape[0]))) if b.shape[0] else fn.empty(a.dtype, (m, 0))
    a, b = (broadcast(fn, x, (*batch, *map(int, x.shape[-2:]))) for x in (a, b))
    out, loops = fn.fill(zero(fn, _sum_type(a.dtype)), (*batch, m, n)), letters(len(batch))
    sums = fn.generic(
        f"{loops}mk,{loops}kn->{loops}mn", [a, b], out, lambda *s: multiply_add(fn, *s)
    )
    return reshaped(fn, fn.converted(sums, a.dtype), node.type.shape)


def conv_primitive(fn: Function, node: Node, x: Value, w: Value) -> Value:
    attrs, accumulator, groups = node.attrs, _sum_type(x.dtype), node.attrs["groups"]
    batch, features, *plane = node.type.shape
    x, w = (fn.converted(t, accumulator) if bits(t.dtype) < 8 else t for t in (x, w))
    if any(attrs["before"] + attrs["after"]):
        x = padded(fn, x, zero(fn, x.dtype), (0, 0, *attrs["before"]), (0, 0, *attrs["after"]))
    start, channels, features = zero(fn, accumulator), int(w.shape[1]), features // groups
    if groups > 1 and len(plane) < 3:  # linalg's one grouped form has two spatial axes
        ones = (1,) * (2 - len(plane))
        x = reshaped(fn, x, (batch, groups, channels, *ones, *map(int, x.shape[2:])))
        w = reshaped(fn, w, (groups, features, channels, *ones, *map(int, w.shape[2:])))
        out = fn.fill(start, (batch, groups, features, *ones, *plane))
        steps = {key: ones + attrs[key] for key in ("dilation", "stride")}
        sums = reshaped(fn, _named_conv(fn, "ngchw_gfchw", x, w, out, steps), node.type.shape)
    else:
        op, parts = ("ncw_fcw", "nchw_fchw", "ncdhw_fcdhw")[len(plane) - 1], []
        for group in range(groups):
            planes = sliced(fn, x, 1, group * channels, (group + 1) * channels)
            filters = sliced(fn, w, 0, group * features, (group + 1) * features)
            out = fn.fill(start, (batch, features, *plane))
            parts.append(_named_conv(fn, op, planes, filters, out, attrs))
        sums = join(fn, parts, 1)
    return fn.converted(sums, node.type.dtype)


def _sum_type(dtype: DType) -> DType:
    return F32 if is_float(dtype) and bits(dtype) < 32 else dtype


def _named_conv(
    fn: Function, layout: str, x: Value, w: Value, out: Value, attrs: Mapping[str, Any]
) -> Value:
    rank = len(attrs["stride"])
    steps = ", ".join(
        f"{key}s = dense<{list(attrs[key])}> : tensor<{rank}xi64>" for key in ("dilation", "stride")
    )
    sides = f"ins({operands([x, w])}) outs({operands([out])})"
    name = fn.emit(f"linalg.conv_{rank}d_{layout} {{{steps}}} {sides} -> {out.type}")
    return replace(out, name=name)


def attention(
    fn: Function, program: Program, q: Value, k: Value, v: Value, *masks: Value, lead: int = 0
) -> Value:
    """With `causal`, query i sees the keys up to i + `lead`.

    Loops: batch, KV head, query head in its group, query, head size, key, value size.
    """
    heads, shared = int(k.shape[1]), int(q.shape[1]) // int(k.shape[1])
    if program.attrs["causal"]:
        masks = (_causal(fn, masks, fn.empty(BOOL, (*q.shape[:3], k.shape[2])), lead),)
    if shared > 1:
        q, masks = (
            fn.split(q, 1, heads, shared),
            tuple(fn.split(m, 1, heads, shared) for m in masks),
        )
    rows = "bhgl" if shared > 1 else "bhl"
    scale = fn.constant(program.attrs["scale"], q.dtype if bits(q.dtype) > 32 else F32)
    out = fn.empty(program.outputs[0].dtype, (*q.shape[:-1], v.shape[-1]))
    indices = [rows + "d", "bhsd", "bhse", "", *(rows + "s" for _ in masks), rows + "e"]
    maps = ", ".join(affine_map(rows + "dse", each) for each in indices)
    name = fn.emit(f"iree_linalg_ext.attention <{{indexing_maps = [{maps}]}}>")
    fn.line(f"    ins({operands([q, k, v, scale, *masks])}) outs({operands([out])}) {{")
    with fn.block([scale.element], f"}} -> {out.type}") as (score,):
        fn.line(f"iree_linalg_ext.yield {score} : {scale.element}")
    result = replace(out, name=name)
    return fn.merged(result, 1) if shared > 1 else result


def multiply_add(fn: Function, x: Value, y: Value, so_far: Value) -> Value:
    x, y = (fn.convert(factor, so_far.dtype) for factor in (x, y))
    return arith(fn, "add", so_far, arith(fn, "multiply", x, y))


def _product(fn: Function, program: Program, a: Value, b: Value) -> Value:
    """The generic form of `linalg.matmul`, which also takes any batch and mixed signedness."""
    batch = letters(len(a.shape) - 2)
    left = batch + ("km" if program.attrs.get("transpose_a") else "mk")
    right = batch + ("nk" if program.attrs.get("transpose_b") else "kn")
    sizes = (*a.shape[:-2], a.shape[left.index("m")], b.shape[right.index("n")])
    out = fn.fill(zero(fn, _accumulator(program)), sizes)
    return fn.generic(f"{left},{right}->{batch}mn", [a, b], out, lambda *s: multiply_add(fn, *s))


def _accumulator(program: Program) -> DType:
    """linalg multiplies in the accumulator's type: f32, where the one asked for rounds an input."""
    asked = as_dtype(program.attrs["accumulator"])
    floats = [format_of(t.dtype) for t in program.inputs[:2] if is_float(t.dtype)]
    if not is_float(asked) or bits(asked) >= 32:
        return asked
    fmt = format_of(asked)
    holds = all(
        each.mantissa_bits <= fmt.mantissa_bits
        and each.max_value <= fmt.max_value
        and each.min_subnormal >= fmt.min_subnormal
        for each in floats
    )
    return asked if holds else F32


def _causal(fn: Function, masks: tuple[Value, ...], out: Value, lead: int) -> Value:
    def keeps(*given: Value) -> Value:
        query, key = fn.index(2), fn.index(3)
        query = arith(fn, "add", query, fn.constant(lead, query.dtype)) if lead else query
        seen = fn.compare("sle", key, query)
        return fn.apply("arith.andi", seen, *given) if given else seen

    return fn.generic(f"{'bhls' if masks else ''}->bhls", masks, out, keeps)
