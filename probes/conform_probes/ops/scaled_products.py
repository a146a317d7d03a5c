"""Products of operands in block formats, and the grouped product of a mixture of experts."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from conform import Array, Op, Program
from conform.blocks import BLOCK_FORMATS, BlockFormat
from conform.formats import format_of
from conform.op import Attrs, OpRecipe
from conform.oracle import decode
from conform.program import Shape
from conform_probes.ops.blocks import dequantized, scale_dtypes, scale_operands, valid_operands
from conform_probes.ops.common import Tensor, edited, may_round, not_empty, stored, wide

if TYPE_CHECKING:
    FormatOrNone = str
else:
    FormatOrNone = Literal["none", *BLOCK_FORMATS]


def block_scaled_matmul(
    a: Tensor,
    b: Tensor,
    *scales: Tensor,
    a_format: FormatOrNone = "1x128",
    b_format: FormatOrNone = "128x128",
) -> Tensor:
    """If only one operand is quantised, a kernel may dequantise it to the other's dtype."""
    values = [wide(a), wide(b)]
    for at, fmt, part in _quantized({"a_format": a_format, "b_format": b_format}):
        values[at] = dequantized(fmt, (a, b)[at], scales[part])
        if "none" in (a_format, b_format):
            values[at] = may_round(values[at], (b, a)[at].dtype)
    return values[0] @ values[1].mT


def grouped_matmul(
    a: Tensor,
    b: Tensor,
    ends: Tensor,
    *scales: Tensor,
    a_format: FormatOrNone = "none",
    b_format: FormatOrNone = "none",
) -> Tensor:
    """Every group's product is formed, and each row takes its own."""
    products = block_scaled_matmul(a, b, *scales, a_format=a_format, b_format=b_format)
    rows = np.arange(len(a), like=a)
    groups = (rows[:, None] >= ends[:-1]).sum(-1)
    return np.where(rows[:, None] < ends[-1], products[groups, rows], 0)


def _quantized(attrs: Attrs, start: int = 0) -> Iterator[tuple[int, BlockFormat, slice]]:
    """Each quantised operand's position and format, and where its scales are, from `start` on."""
    for at, name in enumerate((attrs["a_format"], attrs["b_format"])):
        if fmt := BLOCK_FORMATS.get(name):
            stop = start + len(scale_dtypes(fmt))
            yield at, fmt, slice(start, stop)
            start = stop


def _signature(attrs: Attrs, grouped: bool) -> str:
    operands = ["a: M K", "b: G N K", "ends: G"] if grouped else ["a: M K", "b: N K"]
    for at, fmt, _ in _quantized(attrs):
        operands += scale_operands(fmt, f"{'ab'[at]}_", "G" * (grouped and at), "MN"[at])
    return f"{', '.join(operands)} -> M N"


def _dtypes(attrs: Attrs, grouped: bool) -> list[str]:
    words, output = ["arithmetic", "="] + ["i32|i64"] * grouped, "=|f32"
    for at, fmt, _ in _quantized(attrs):
        same = at and BLOCK_FORMATS.get(attrs["a_format"], fmt).elements == fmt.elements
        words[at] = "=|" * (same and attrs["a_format"] != "none") + "|".join(fmt.elements)
        words += scale_dtypes(fmt)
    if attrs["a_format"] != "none":
        output = "arithmetic"
        words[1] = "arithmetic" if attrs["b_format"] == "none" else words[1]
    return [f"{', '.join(words)} -> {output}"]


def _scale_places(program: Program) -> list[tuple[int, BlockFormat, slice]]:
    return list(_quantized(program.attrs, 2 + (program.op == "grouped_matmul")))


def _valid(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    for at, fmt, part in _scale_places(program):
        inputs[at], *inputs[part] = valid_operands(fmt, rng, inputs[at], inputs[part])
    return inputs


def _group_ends(rng: np.random.Generator, rows: int, ends: Array) -> Array:
    """Every third group has one row or none, in turn, as far as there are rows."""
    small = np.resize([-1, 1, -1, -1, 0, 1, -1, 0], len(ends))
    small = np.roll(small, rng.integers(len(ends)))
    counts = np.diff(np.minimum(np.cumsum(np.maximum(small, 0)), rows), prepend=0)
    shares = rng.dirichlet(np.ones((small < 0).sum()))
    counts[small < 0] = rng.multinomial(rows - counts.sum(), shares)
    return np.cumsum(counts).astype(ends.dtype)


def _valid_groups(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    inputs[2] = _group_ends(rng, len(inputs[0]), inputs[2])
    return _valid(program, rng, inputs)


def _scaled_by(factors: Callable[[np.random.Generator, Shape, int], Any]) -> OpRecipe:
    """An input set in which operand 0 or 1 has its outermost scales multiplied by factors."""

    def edit(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
        for operand, fmt, part in _scale_places(program):
            at = part.start + fmt.tensor_scale
            limits = format_of(inputs[at].dtype)
            values = decode(inputs[at]) * factors(rng, inputs[at].shape, operand)
            normal = np.maximum(values, limits.min_normal)
            inputs[at] = stored(np.where(limits.signed & (values == 0), 0, normal), inputs[at])

    return edited(edit)


def _some_tiny(rng: np.random.Generator, shape: Shape, operand: int) -> Array:
    """Every other row, so that results are tiny too, and single blocks among ordinary ones.

    The first row is tiny only in operand 0, so that some results stay above the subnormals.
    """
    rows = np.arange(math.prod(shape)).reshape(shape) // math.prod(shape[-1:])
    tiny = (rows % 2 == operand) | (rows > 0) & (rng.random(shape) < 0.3)
    return np.where(tiny, 1e-23, 1)


def _garbage(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """The last rows are in no group. They hold NaN, as do the weights of the empty groups."""
    used = -(-2 * len(inputs[0]) // 3)
    ends = inputs[2] = _group_ends(rng, used, inputs[2])
    unread: Sequence[Any] = slice(used, None), np.diff(ends, prepend=0) == 0
    for at in 0, 1:
        _poison(inputs[at], unread[at])
    for at, fmt, part in _scale_places(program):
        if at or fmt.rows == 1:
            _poison(inputs[part.start], unread[at])


def _poison(x: Array, where: Any) -> None:
    if x.dtype.kind not in "iu" and format_of(x.dtype).nan_code:
        x[where] = stored(np.nan, x[where])


def _every_count(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Groups of 0, 1, 2, ... rows, in a random order, as far as there are rows."""
    ends = np.minimum(np.cumsum(rng.permutation(len(inputs[2]))), len(inputs[0]))
    inputs[2] = np.r_[ends[:-1], len(inputs[0])].astype(inputs[2].dtype)


def _one_group(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    count = len(inputs[2])
    inputs[2] = stored(len(inputs[0]) * (np.arange(count) >= rng.integers(count)), inputs[2])


def _exponents_only(reference: Callable[..., Any]) -> Callable[..., Any]:
    def model(a: Tensor, b: Tensor, *others: Tensor, **attrs: Any) -> Any:
        cut = [
            (x.view(np.int32) & 0x7F800000).view(np.float32) if x.dtype == np.float32 else x
            for x in others
        ]
        return reference(a, b, *cut, **attrs)

    return model


_SCALE_SETS = {
    "tiny-scales": _scaled_by(_some_tiny),
    "tiny-b-scales": _scaled_by(lambda rng, shape, operand: _some_tiny(rng, shape, 1 - operand)),
    "zero-scales": _scaled_by(lambda rng, shape, _: rng.random(shape) < 0.6),
    "spread-scales": _scaled_by(lambda rng, shape, _: 2.0 ** rng.integers(-12, 3, shape)),
}
_PAIRS = [
    {"a_format": a, "b_format": b}
    for a, b in (
        *[(name, name) for name in ("tensor", "row", "mx", "nvfp4")],
        ("none", "int4-g32"),
        ("none", "row"),
    )
]

OPS = [
    Op(
        "block_scaled_matmul",
        partial(_signature, grouped=False),
        block_scaled_matmul,
        dtypes=partial(_dtypes, grouped=False),
        examples=[{"M": 16, "N": 16, "K": 256}, *_PAIRS],
        prepare=_valid,
        recipes=_SCALE_SETS,
        wrong_models={"scale-mantissa-lost": _exponents_only(block_scaled_matmul)},
        description="`a @ b.T` of the dequantised operands. An operand whose format is `none` is "
        "not quantised",
    ),
    Op(
        "grouped_matmul",
        partial(_signature, grouped=True),
        grouped_matmul,
        dtypes=partial(_dtypes, grouped=True),
        examples=[
            {"G": 8, "M": 20, "N": 16, "K": 32},
            {"a_format": "1x128", "b_format": "128x128", "K": 256},
            *_PAIRS,
        ],
        derive=not_empty("G"),
        prepare=_valid_groups,
        recipes=_SCALE_SETS
        | {
            "garbage": edited(_garbage),
            "every-count": edited(_every_count),
            "one-group": edited(_one_group),
        },
        wrong_models={"scale-mantissa-lost": _exponents_only(grouped_matmul)},
        description="The same with `b[g]` for the rows from `ends[g - 1]` up to `ends[g]`. Rows "
        "in no group give zeros",
    ),
]
