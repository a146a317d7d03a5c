"""The probes that suites name. docs/rules.md describes their parameters."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypeAlias

import numpy as np

from conform import Array, Case, DType, Program, TensorType, UsageError
from conform._data.blocks import MX
from conform._data.layouts import View, viewed
from conform.errors import unknown_name
from conform.formats import is_float, short_name
from conform.op import RECORDS
from conform_probes.ops.products.inputs import Values
from conform_probes.ops.products.pools import pooled_inputs
from conform_probes.ops.products.rules import PooledSumRule

# Of the two operands, the accumulator and the output.
Types: TypeAlias = tuple[DType, DType, DType, DType]
Scaling: TypeAlias = Literal["tensor", "row", "column", "element"]
Pair: TypeAlias = tuple[int, int]


def matmul(
    types: Types,
    shape: tuple[int, ...],
    transpose: Literal["none", "a", "b", "both"] = "none",
    values: Values = "exact",
    views: dict[str, View] | None = None,
    repeats: int = 1,
    pooled: bool = False,
) -> Iterator[Case]:
    """`shape` is any batch axes, then M, N and K."""
    if len(shape) < 3:
        raise UsageError("the shape of a matmul is any batch axes, then M, N and K")
    *batch, m, n, k = shape
    flip_a, flip_b = transpose in ("a", "both"), transpose in ("b", "both")
    shapes = (*batch, *((k, m) if flip_a else (m, k))), (*batch, *((n, k) if flip_b else (k, n)))
    program = _program("matmul", types, shapes, transpose_a=flip_a, transpose_b=flip_b)
    sizes = (
        spell_sizes(**{"b": batch} if batch else {}, m=m, n=n, k=k)
        + "-ta" * flip_a
        + "-tb" * flip_b
    )
    yield make_case(
        f"plain/{_types(types)}/{sizes}", program, "a b", values, views, repeats, pooled
    )


def scaled_matmul(
    types: Types,
    shape: tuple[int, int, int],
    scaling: tuple[Scaling, Scaling] = ("tensor", "tensor"),
    values: Values = "exact",
    views: dict[str, View] | None = None,
    repeats: int = 1,
    pooled: bool = False,
) -> Iterator[Case]:
    """`shape` is M, N and K. Each float32 scale has a value for what `scaling` names."""
    m, n, k = shape
    shapes = {"tensor": (), "row": (m, 1), "column": (1, n), "element": (m, n)}
    scales = [TensorType.of("f32", shapes[kind]) for kind in scaling]
    program = _program("scaled_matmul", types, [(m, k), (k, n)], scales)
    name = f"scaled/{_types(types)}/{spell_sizes(m=m, n=n, k=k)}-{'-'.join(scaling)}"
    yield make_case(name, program, "a b scale-a scale-b", values, views, repeats, pooled)


def mx_matmul(
    types: Types,
    shape: tuple[int, int, int],
    values: Values = "exact",
    views: dict[str, View] | None = None,
    pooled: bool = False,
) -> Iterator[Case]:
    """`shape` is M, N and K."""
    m, n, k = shape
    if k % MX.columns or not all(map(is_float, types)):
        raise UsageError(f"mx-matmul takes float types, and a K that is a multiple of {MX.columns}")
    scales = [TensorType.of("e8m0", size) for size in ((m, k // MX.columns), (k // MX.columns, n))]
    program = _program("mx_matmul", types, [(m, k), (k, n)], scales)
    name = f"matmul/{_types(types)}/{spell_sizes(m=m, n=n, k=k)}"
    yield make_case(name, program, "a b scale-a scale-b", values, views, pooled=pooled)


def conv(
    types: Types,
    shape: tuple[int, int, int, int, int],
    kernel: Pair = (3, 3),
    layout: Literal["nchw", "nhwc"] = "nchw",
    stride: Pair = (1, 1),
    padding: Pair = (0, 0),
    dilation: Pair = (1, 1),
    groups: int = 1,
    values: Values = "exact",
    views: dict[str, View] | None = None,
    repeats: int = 1,
) -> Iterator[Case]:
    """`shape` is images, input channels, output channels, height and width, in either layout."""
    images, channels, filters, *plane = shape
    if min(*kernel, *stride, *dilation, groups) < 1 or min(padding) < 0:
        raise UsageError("kernel, stride, dilation and groups start at 1, and padding at 0")
    if channels % groups or filters % groups:
        raise UsageError(f"{groups} groups do not divide {channels} and {filters} channels")
    shapes = {
        "nchw": [(images, channels, *plane), (filters, channels // groups, *kernel)],
        "nhwc": [(images, *plane, channels), (*kernel, channels // groups, filters)],
    }[layout]
    steps = {"stride": stride, "padding": padding, "dilation": dilation}
    program = _program("conv2d", types, shapes, (), layout=layout, groups=groups, **steps)
    if min(program.outputs[0].shape[2:] if layout == "nchw" else program.outputs[0].shape[1:3]) < 1:
        raise UsageError("the dilated kernel is larger than the padded image")
    sizes = spell_sizes(n=images, c=channels, o=filters, i=plane, k=kernel)
    sizes += "-" + spell_sizes(s=stride, p=padding, d=dilation, g=groups)
    yield make_case(f"{layout}/{_types(types)}/{sizes}", program, "x w", values, views, repeats)


def _program(
    op: str,
    types: Types,
    shapes: Sequence[Sequence[int]],
    scales: Sequence[TensorType] = (),
    **attrs: object,
) -> Program:
    operands = list(map(TensorType.of, types[:2], shapes))
    if any(size < 0 for shape in shapes for size in shape):
        raise UsageError("a size cannot be negative")
    if any(dtype.kind == "b" or short_name(dtype) == "e8m0" for dtype in types):
        raise UsageError(f"{op} takes no bool or e8m0 operand, accumulator or output")
    if any(map(is_float, types[:2])) and not is_float(types[2]):
        raise UsageError("float operands need a float accumulator")
    return Program.of(op, [*operands, *scales], types[3], accumulator=types[2].name, **attrs)


def make_case(
    name: str,
    program: Program,
    operands: str,
    values: str,
    views: Mapping[str, View] | None,
    repeats: int = 1,
    pooled: bool = False,
) -> Case:
    ranks = dict(zip(operands.split(), (len(x.shape) for x in program.inputs), strict=True))
    layouts = views or {}
    if values not in (recipes := RECORDS[program.op].recipes):
        raise unknown_name("kind of values", values, recipes)
    if unknown := layouts.keys() - {operand for operand, rank in ranks.items() if rank > 1}:
        raise UsageError(
            f"a view needs an operand with axes, out of {operands}: not {min(unknown)}"
        )
    if repeats < 1:
        raise UsageError("repeats start at 1")
    if pooled and not all(x.size for x in program.inputs):
        raise UsageError("a pooled product cannot be empty")
    transposed = [at for at, operand in enumerate(ranks) if layouts.get(operand) == "transposed"]

    def inputs(rng: np.random.Generator) -> list[Array]:
        made = (
            pooled_inputs(program, rng, values, transposed)
            if pooled
            else recipes[values](program, rng)
        )
        arrays = zip(ranks, made, strict=True)
        return [viewed(x, layouts[operand]) if operand in layouts else x for operand, x in arrays]

    parts = [values, *(f"{operand}-{layouts[operand]}" for operand in ranks if operand in layouts)]
    parts += [f"{repeats}-times"] * (repeats > 1) + ["pooled"] * pooled
    rule = PooledSumRule() if pooled else None
    return Case(f"{name}/{'+'.join(parts)}", program, inputs, rule, repeats=repeats)


def _types(types: Types) -> str:
    a, b, accumulator, output = map(short_name, types)
    return f"{a if a == b else f'{a}-{b}'}-in-{accumulator}-to-{output}"


def spell_sizes(**sizes: int | Sequence[int]) -> str:
    return "-".join(name + "x".join(map(str, np.ravel(size))) for name, size in sizes.items())
