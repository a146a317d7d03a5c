"""Names for the dimensions of each op, which say what must be cut together."""

import math
from typing import TypeAlias

from conform.program import BINARY_OPS, MX_BLOCK, UNARY_OPS, Program

# An axis is the product of the dimensions that it names, the slowest first.
Axis: TypeAlias = tuple[str, ...]
Axes: TypeAlias = list[Axis]

ELEMENTWISE = ("cast", "roundtrip", "convert", "constant_cast", *BINARY_OPS, *UNARY_OPS)
REDUCTIONS = ("sum", "max", "softmax")
# These cannot be cut.
FIXED = {"block": MX_BLOCK, "pair": 2}


def is_outer(axis: Axis) -> bool:
    """Whether the op would take its tensors without this axis."""
    return len(axis) == 1 and axis[0].startswith("axis ")


def axes_of(program: Program) -> tuple[list[Axes], list[Axes]]:
    """The axes of each operand, and of each output. A constant is an operand too."""
    op, count = program.op, max(len(program.inputs), 1)
    rank = len((program.inputs or program.outputs)[0].shape)
    outer: Axes = [(f"axis {at}",) for at in range(rank)]
    if op in ELEMENTWISE:
        return [outer] * count, [outer]
    if op in REDUCTIONS:
        outer[program.attrs["axis"]] = ("K",)
        return [outer], [[axis for axis in outer if op == "softmax" or is_outer(axis)]]
    if op == "conv2d":
        return _conv(program)
    if op == "attention":
        q, k, v, mask, output = map(
            _axes, ("B H*R L D", "B H S D", "B H S E", "B H*R L S", "B H*R L E")
        )
        return [q, k, v, mask][: max(count, 3)], [output]
    if op.endswith("matmul"):
        return _product(program, outer[:-2])
    whole, blocks, pairs = (outer[:-1] + _axes(last) for last in ("N", "N*block", "N*pair"))
    return {
        "pack": ([pairs], [whole]),
        "unpack": ([whole], [pairs]),
        "mx_quantize": ([blocks], [blocks, whole]),
        "mx_dequantize": ([blocks, whole], [blocks]),
    }[op]


def sizes_of(program: Program) -> dict[str, int]:
    """The size of each dimension. ValueError if the operands do not fit together."""
    operands, tensors = axes_of(program)[0], program.inputs or program.outputs
    if [len(axes) for axes in operands] != [len(tensor.shape) for tensor in tensors]:
        raise ValueError(f"{program.op} takes other inputs, or inputs of other ranks")
    sizes = FIXED | ({"G": program.attrs["groups"]} if program.op == "conv2d" else {})
    pairs = [
        pair
        for axes, tensor in zip(operands, tensors, strict=True)
        for pair in zip(axes, tensor.shape, strict=True)
    ]
    for axis, size in sorted(pairs, key=lambda pair: len(pair[0])):
        for name in set(axis) - sizes.keys():
            sizes[name] = size // (math.prod(sizes.get(other, 1) for other in axis) or 1)
        if math.prod(sizes[name] for name in axis) != size:
            raise ValueError(f"the shapes of the inputs of {program.op} do not fit together")
    return sizes


def _axes(text: str) -> Axes:
    return [tuple(axis.split("*")) for axis in text.split()]


def _conv(program: Program) -> tuple[list[Axes], list[Axes]]:
    # The output's rows and columns are no operand's: they follow from the others.
    x, w, output = map(
        _axes,
        ("N G*C H W", "G*O C KH KW", "N G*O rows columns")
        if program.attrs["layout"] == "nchw"
        else ("N H W G*C", "KH KW C G*O", "N rows columns G*O"),
    )
    return [x, w], [output]


def _product(program: Program, batch: Axes) -> tuple[list[Axes], list[Axes]]:
    output = _axes("M N")
    if program.op == "mx_matmul":
        return [*map(_axes, ("M K*block", "K*block N", "M K", "K N"))], [output]
    a = _axes("K M" if program.attrs.get("transpose_a") else "M K")
    b = _axes("N K" if program.attrs.get("transpose_b") else "K N")
    if program.op == "matmul":
        return [batch + a, batch + b], [batch + output]
    scales = [
        [axis * (size != 1) for axis, size in zip(output[::-1], x.shape[::-1], strict=False)][::-1]
        for x in (program.inputs[2], program.inputs[3])
    ]
    return [a, b, *scales], [output]
