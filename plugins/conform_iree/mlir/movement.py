"""Constants, and the primitives that move data. Every shape here is static."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from conform import TensorType
from conform._data.tensor import Shape
from conform.formats import is_float
from conform.graph import Node
from conform.oracle import encode
from conform_iree.mlir.arithmetic import arith
from conform_iree.mlir.builder import Function
from conform_iree.mlir.values import I32, Value, letters, operands, stored_element
from conform_stacks.graphs import values_of


def constant(fn: Function, node: Node) -> Value:
    dtype, values = node.type.dtype, values_of(node)
    if dtype.kind == "b":
        text = str(values.tolist()).lower()
    else:
        text = f'"0x{(encode(values, dtype) if is_float(dtype) else values).tobytes().hex()}"'
    result = Value("", dtype, stored_element(dtype), node.type.shape)
    return replace(result, name=fn.emit(f"arith.constant dense<{text}> : {result.type}"))


def iota(fn: Function, node: Node) -> Value:
    out = fn.empty(node.type.dtype, node.type.shape)
    return fn.generic("->a", [], out, lambda: fn.index(0, out.dtype))


def broadcast(fn: Function, x: Value, shape: Shape) -> Value:
    if x.shape == shape:
        return x
    return fn.broadcast_map([x], TensorType(x.dtype, shape), lambda value: value)


def reshaped(fn: Function, x: Value, shape: Shape) -> Value:
    """Merges and then splits as few axes as possible. IREE fuses through both steps."""
    old = tuple(map(int, x.shape))
    cuts = sorted(set(np.cumprod(old).tolist()) & set(np.cumprod(shape).tolist()) - {1})
    middle = replace(x, sizes=tuple(b // a for a, b in pairwise([1, *cuts])))
    if old == shape:
        return x
    if old != middle.shape:
        collapse = f"tensor.collapse_shape {x.name} {_groups(old, cuts)}"
        x = replace(middle, name=fn.emit(f"{collapse} : {x.type} into {middle.type}"))
    if shape == middle.shape:
        return x
    result = replace(x, sizes=shape)
    expand = f"tensor.expand_shape {x.name} {_groups(shape, cuts)} output_shape {list(shape)}"
    return replace(result, name=fn.emit(f"{expand} : {x.type} into {result.type}"))


def _groups(shape: Shape, cuts: Sequence[int]) -> list[list[int]]:
    """The axes whose running product lies above one cut, up to the next."""
    ends = [math.prod(shape[: axis + 1]) for axis in range(len(shape))]
    return [[at for at, end in enumerate(ends) if a < end <= b] for a, b in pairwise([0, *cuts])]


def sliced(fn: Function, x: Value, axis: int, start: int, stop: int, step: int = 1) -> Value:
    starts, sizes, steps = [0] * len(x.shape), list(x.shape), [1] * len(x.shape)
    starts[axis], sizes[axis], steps[axis] = start, len(range(start, stop, step)), step
    result = replace(x, sizes=tuple(sizes))
    extract = f"tensor.extract_slice {x.name}{starts} {sizes} {steps}"
    return replace(result, name=fn.emit(f"{extract} : {x.type} to {result.type}"))


def join(fn: Function, parts: Sequence[Value], axis: int) -> Value:
    parts = [part for part in parts if part.shape[axis]]
    sizes = list(parts[0].shape)
    sizes[axis] = sum(int(part.shape[axis]) for part in parts)
    result = replace(parts[0], sizes=tuple(sizes))
    names, types = operands(parts).split(" : ")
    concat = f"tensor.concat dim({axis}) {names} : ({types}) -> {result.type}"
    return replace(result, name=fn.emit(concat))


def padded(
    fn: Function, x: Value, fill: Value, before: Sequence[int], after: Sequence[int]
) -> Value:
    sizes = tuple(int(size) + a + b for size, a, b in zip(x.shape, before, after, strict=True))
    result = replace(x, sizes=sizes)
    name = fn.emit(f"tensor.pad {x.name} low{list(before)} high{list(after)} {{")
    with fn.block(["index"] * len(sizes), f"}} : {x.type} to {result.type}"):
        fn.line(f"tensor.yield {operands([fill])}")
    return replace(result, name=name)


def pad(fn: Function, node: Node, x: Value, fill: Value) -> Value:
    return padded(fn, x, _element(fn, fill, []), **node.attrs) if x.shape else x


def flip(fn: Function, node: Node, x: Value) -> Value:
    def mirrored() -> Value:
        place, axis = _loops(fn, len(x.shape)), node.attrs["axis"]
        last = fn.emit(f"arith.constant {int(x.shape[axis]) - 1} : index")
        place[axis] = fn.emit(f"arith.subi {last}, {place[axis]} : index")
        return _element(fn, x, place)

    return fn.generic(f"->{letters(len(x.shape))}", [], fn.empty(x.dtype, x.shape), mirrored)


def take(fn: Function, node: Node, x: Value, indices: Value) -> Value:
    axes, first = letters(len(node.type.shape)), node.attrs["axis"]
    taken = slice(first, first + len(indices.shape))

    def gathered(index: Value) -> Value:
        place = _loops(fn, len(axes))
        cast = "arith.index_castui" if index.dtype.kind == "u" else "arith.index_cast"
        place[taken] = [fn.retype(cast, index, index.dtype, "index").name]
        return _element(fn, x, place)

    out = fn.empty(x.dtype, node.type.shape)
    return fn.generic(f"{axes[taken]}->{axes}", [indices], out, gathered)


def scatter(fn: Function, node: Node, x: Value, indices: Value, rows: Value) -> Value:
    def combined(new: Value, old: Value) -> list[Value]:
        op = {"add": "add", "max": "maximum"}.get(node.attrs["mode"])
        return [arith(fn, op, old, new) if op else new]

    if not rows.shape[0]:
        return x
    head = "iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)"
    return fn.region_op(head, [rows, fn.converted(indices, I32)], [x], [x, x], combined)[0]


def _loops(fn: Function, count: int) -> list[str]:
    return [fn.emit(f"linalg.index {loop} : index") for loop in range(count)]


def _element(fn: Function, x: Value, place: Sequence[str]) -> Value:
    name = fn.emit(f"tensor.extract {x.name}[{', '.join(place)}] : {x.type}")
    return Value(name, x.dtype, x.element)
