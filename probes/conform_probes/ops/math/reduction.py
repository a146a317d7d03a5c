"""The probe for sum, max and softmax."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Literal

import numpy as np

from conform import Array, Case, DType, Program, TensorType, UsageError
from conform._data.layouts import sliced, viewed
from conform.formats import format_of, short_name
from conform_probes.ops.math.elementwise import arithmetic_format
from conform_probes.ops.math.rows import PATTERNS, Maker, RowSpec

# Each maker fills about this many elements, or a row for each position if that is fewer.
_ELEMENTS = 1 << 15
# Short rows are cheap, and this many covers every combination of a maker's choices.
_SHORT_ROWS = 24


def reduction(
    op: Literal["sum", "max", "softmax"],
    dtype: DType,
    shape: tuple[int, ...],
    axis: int,
    layout: Literal["dense", "sliced", "transposed"] = "dense",
    accumulator: DType | None = None,
    output: DType | None = None,
) -> Iterator[Case]:
    """One case for each of the op's patterns of rows. A view gets only the first."""
    name = f"{op}/{arithmetic_format(dtype).short}"
    if not -len(shape) <= axis < len(shape) or min(shape) < 0:
        raise UsageError(f"there is no axis {axis} of a tensor of shape {list(shape)}")
    if 0 in shape and (op != "sum" or shape.count(0) > 1 or shape[axis]):
        raise UsageError("only the reduced axis of a sum can be empty")
    if layout == "transposed" and len(shape) < 2:
        raise UsageError("a transposed input needs two axes")
    if op != "sum" and (accumulator, output) != (None, None):
        raise UsageError("only a sum takes an accumulator or an output type")
    attrs: dict[str, object] = {"axis": axis}
    if output is not None:
        name += f"-to-{arithmetic_format(output).short}"
    if accumulator is not None:
        attrs["accumulator"] = arithmetic_format(accumulator).name
        name += f"+acc={short_name(accumulator)}"
    tensor = TensorType(dtype, shape)
    program = Program.of(op, [tensor], dtype if output is None else output, **attrs)
    name += f"/{'x'.join(map(str, shape))}@{axis}"
    patterns = PATTERNS[op]
    if layout != "dense" or 0 in shape:
        patterns = {"indexing" if layout == "dense" else layout: patterns["indexing"]}
    for pattern, makers in patterns.items():
        recipe = partial(_inputs, program, makers, layout)
        yield Case(f"{name}/{pattern}", program, recipe, batched=True)


def _inputs(
    program: Program, makers: tuple[Maker, ...], layout: str, rng: np.random.Generator
) -> list[Array]:
    (tensor,) = program.inputs
    axis = program.attrs["axis"] % len(tensor.shape)
    length, others = tensor.shape[axis], tensor.shape[:axis] + tensor.shape[axis + 1 :]
    each = max(min(max(length, _SHORT_ROWS), _ELEMENTS // max(length, 1)), 2)
    calls = math.ceil(each * len(makers) / math.prod(others))
    count = calls * math.prod(others)
    formats = format_of(tensor.dtype), format_of(program.attrs.get("accumulator", "f32"))
    shares = np.array_split(range(count), len(makers))
    rows = [
        make(RowSpec(rng, len(share), length, *formats))
        for make, share in zip(makers, shares, strict=True)
    ]
    # NumPy's cast is far quicker than the oracle's, and the rule judges whatever bits it gives.
    with np.errstate(over="ignore"):
        values = np.concatenate(rows, dtype=np.float32).astype(tensor.dtype)
    # Mix the kinds of row, so that a kernel which reads a neighbouring row fails.
    mixed = rng.permutation(values)
    x = np.ascontiguousarray(np.moveaxis(mixed.reshape(calls, *others, length), -1, 1 + axis))
    if layout == "dense":
        return [x]
    return [sliced(x, 2) if layout == "sliced" else viewed(x, "transposed")]
