"""Sorting, and the index of an extreme. NaN is the greatest in a sort, and wins in `argmin` too."""

from conform.formats import is_float
from conform.graph import Node
from conform_iree.mlir.arithmetic import compared, extreme, is_nan, zero
from conform_iree.mlir.builder import Function
from conform_iree.mlir.values import BOOL, Value, letters, linalg_head


def sort(fn: Function, node: Node, x: Value) -> Value:
    """`sort` or `argsort`."""
    axis, axes = node.attrs["axis"], letters(len(x.shape))
    ins = [x]
    if node.primitive == "argsort":
        places = fn.empty(node.type.dtype, x.shape)
        ins.append(fn.generic(f"->{axes}", [], places, lambda: fn.index(axis, places.dtype)))

    def precedes(a: Value, b: Value, *places: Value) -> list[Value]:
        low, high = (b, a) if node.attrs["descending"] else (a, b)
        return [_or_only_nan(fn, compared(fn, "less", low, high), high, low)]

    stable = " is_stable(true)" if node.attrs.get("stable") else ""
    outs = [fn.empty(tensor.dtype, tensor.shape) for tensor in ins]
    pairs = [tensor for tensor in ins for _ in range(2)]
    head = f"iree_linalg_ext.sort dimension({axis}){stable}"
    return fn.region_op(head, ins, outs, pairs, precedes)[-1]


def arg_extreme(fn: Function, node: Node, x: Value) -> Value:
    """One reduction with two results: the extreme so far, and its index."""
    axis, axes, smallest = node.attrs["axis"], letters(len(x.shape)), node.primitive == "argmin"
    starts = extreme(fn, x.dtype, highest=smallest), zero(fn, node.type.dtype)
    outs = [fn.filled(start, node.type.shape) for start in starts]
    kept = axes.replace(axes[axis], "")

    def step(value: Value, best: Value, place: Value) -> list[Value]:
        beats = compared(fn, "less", *((value, best) if smallest else (best, value)))
        beats = _or_only_nan(fn, beats, value, best)
        return [fn.select(beats, value, best), fn.select(beats, fn.index(axis, place.dtype), place)]

    head = linalg_head(axes, [axes, kept, kept])
    return fn.region_op(head, [x], outs, [x, *outs], step)[1]


def _or_only_nan(fn: Function, condition: Value, a: Value, b: Value) -> Value:
    """The condition holds, or `a` is NaN and `b` is not."""
    if not is_float(a.dtype):
        return condition
    is_number = fn.apply("arith.xori", is_nan(fn, b), fn.constant(1, BOOL))
    return fn.apply("arith.ori", condition, fn.apply("arith.andi", is_nan(fn, a), is_number))
