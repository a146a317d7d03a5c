"""Sorting, and the index of an extreme. NaN is the greatest in a sort, and wins in `argmin` too."""

from conform import DType
from conform.formats import is_float
from conform.graph import Node
from conform_iree.mlir.arithmetic import compared, extreme, is_nan, zero
from conform_iree.mlir.builder import Function
from conform_iree.mlir.values import BOOL, Value, letters, linalg_head


def sort(fn: Function, node: Node, x: Value) -> Value:
    """`sort` or `argsort`."""
    index_type = node.type.dtype if node.primitive == "argsort" else None
    return sorted_with_places(fn, x, index_type, **node.attrs)[-1]


def sorted_with_places(
    fn: Function,
    x: Value,
    index_type: DType | None,
    axis: int,
    descending: bool,
    stable: bool = False,
) -> tuple[Value, ...]:
    """The sorted values and, with an `index_type`, the place that each came from."""
    ins = [x]
    if index_type is not None:
        out, axes = fn.empty(index_type, x.shape), letters(len(x.shape))
        ins.append(fn.generic(f"->{axes}", [], out, lambda: fn.index(axis, out.dtype)))

    def precedes(a: Value, b: Value, *places: Value) -> list[Value]:
        low, high = (b, a) if descending else (a, b)
        return [_or_only_nan(fn, compared(fn, "less", low, high), high, low)]

    outs = [fn.empty(tensor.dtype, tensor.shape) for tensor in ins]
    pairs = [tensor for tensor in ins for _ in range(2)]
    head = f"iree_linalg_ext.sort dimension({axis}){' is_stable(true)' * stable}"
    return tuple(fn.region_op(head, ins, outs, pairs, precedes))


def arg_extreme(fn: Function, node: Node, x: Value) -> Value:
    """One reduction with two results: the extreme so far, and its index."""
    axis, axes, smallest = node.attrs["axis"], letters(len(x.shape)), node.primitive == "argmin"
    starts = extreme(fn, x.dtype, highest=smallest), zero(fn, node.type.dtype)
    outs = [fn.fill(start, node.type.shape) for start in starts]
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
