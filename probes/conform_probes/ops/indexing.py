"""The ops that scan, order, pick or place the elements along one axis."""

import numpy as np

from conform import Array, Op, Program
from conform._data.draw import random_bits
from conform._formulas.indexing import argmax, cumsum, embedding, gather, scatter_add, sort, top_k
from conform.formats import is_float
from conform.op import Attrs
from conform.oracle import decode
from conform.signature import Sizes
from conform_probes.ops.common import any_codes, edited, not_empty, stored


def _indices_text(attrs: Attrs) -> str:
    return f"indices: {'... ' * attrs['along']}I"


def _check_k(sizes: Sizes, attrs: Attrs) -> None:
    if attrs["k"] > sizes["N"]:
        raise ValueError(f"its axis has fewer than {attrs['k']} elements")


def _draw_indices(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    """At random, with the last index and the first among them."""
    x, indices, *updates = inputs
    drawn = rng.integers(program.sizes["N"], size=indices.shape, dtype=indices.dtype)
    drawn.flat[-1:], drawn.flat[:1] = 0, program.sizes["N"] - 1
    return [x, drawn, *updates]


def _check_padding_index(sizes: Sizes, attrs: Attrs) -> None:
    if not -1 <= attrs["padding_index"] < sizes["N"] or not sizes["N"]:
        raise ValueError("the table is empty, or lacks the padding index")


def _draw_tokens(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    """The padding index is among them, if there is one."""
    table, indices = _draw_indices(program, rng, inputs)
    if program.attrs["padding_index"] >= 0:
        indices.flat[1:-1:4] = program.attrs["padding_index"]
    return [table, indices]


def _one_index(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Every update collides. They are 1 and -1, so that narrow sums stay exact."""
    x, indices, updates = inputs
    signs = np.zeros(updates.shape)
    rows = np.moveaxis(signs, program.attrs["axis"], -1)
    rows[..., rng.permutation(program.sizes["I"])[:200]] = 1
    rows[..., ::3] *= -1
    inputs[:] = stored(1, x), np.full_like(indices, program.sizes["N"] // 2), stored(signs, updates)


def _any_elements(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    inputs[0] = random_bits(program.inputs[0], rng)


def _long_integers(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Their sums fit 32 bits, and not float32's 24."""
    (x,) = inputs
    inputs[0] = stored(rng.integers(2**30 // max(program.sizes["K"], 1) + 1, size=x.shape), x)


def _sorted_rows(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Rising and falling rows in turn, so that all the greatest elements are in one block."""
    axis = program.attrs["axis"]
    rows = np.moveaxis(np.sort(decode(inputs[0]), axis), axis, -1)
    flat = rows.reshape(-1, max(rows.shape[-1], 1)).copy()
    flat[1::2] = flat[1::2, ::-1]
    inputs[0] = stored(np.moveaxis(flat.reshape(rows.shape), -1, axis), inputs[0])


def _extreme_ties(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Nearly all are the least value, or the greatest, with which kernels pad and start."""
    (x,), axis = inputs, program.attrs["axis"]
    ends = (-np.inf, np.inf) if is_float(x.dtype) else (-(2**31), 2**31 - 1)
    rows = np.moveaxis(x, axis, -1)
    fill = np.resize(ends, rows.shape[:-1])[..., None]
    kept = rng.random(rows.shape) * rows.shape[-1] < 1
    rows[...] = stored(np.where(kept, decode(rows), fill), rows)


def _close_values(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Neighbours that only their last bits tell apart."""
    (x,) = inputs
    base = stored(1 if is_float(x.dtype) else 2**30, x).view(f"i{x.itemsize}")
    inputs[0] = (base + rng.integers(100, size=x.shape, dtype=base.dtype)).view(x.dtype)
    if x.dtype == np.int64:  # or only their upper 32 bits
        inputs[0] += rng.integers(-3, 4, x.shape) << 40


_ORDER_SETS = {
    "sorted": edited(_sorted_rows),
    "extremes": edited(_extreme_ties),
    "close": edited(_close_values),
    "codes": any_codes,
}
_KEYS = "arithmetic|i32|i64|f64"

OPS = [
    Op(
        "cumsum",
        "x: ... K -> ... K",
        cumsum,
        dtypes=["arithmetic|i32|i64|f64 -> ="],
        examples=[{"K": 40}, {"axis": 0}],
        recipes={"long-integers": edited(_long_integers)},
        wrong_models={"exclusive-scan": lambda x, axis: cumsum(x, axis=axis) - x},
    ),
    Op(
        "argmax",
        "x: ... K -> ...",
        argmax,
        dtypes=[f"{_KEYS} -> i64|i32"],
        examples=[{"K": 40}, {"axis": 0}],
        derive=not_empty("K"),
        recipes=_ORDER_SETS,
        wrong_models={
            "last-of-equals": lambda x, axis: x.shape[axis] - 1 - np.flip(x, axis).argmax(axis)
        },
        description="The first of equal elements. NaN is the greatest",
    ),
    Op(
        "sort",
        "x: ... N -> values: ... N, indices: ... N",
        sort,
        dtypes=[f"{_KEYS} -> =, i64"],
        examples=[{"N": 40}, {"descending": True, "stable": True}, {"axis": 0}],
        recipes=_ORDER_SETS,
        description="NaN is the greatest. Equal elements come in any order unless `stable`",
    ),
    Op(
        "top_k",
        "x: ... N -> values: ... k, indices: ... k",
        top_k,
        dtypes=[f"{_KEYS} -> =, i64"],
        examples=[{"N": 40}, {"k": 8}, {"k": 2, "largest": False, "axis": 0}],
        derive=_check_k,
        recipes=_ORDER_SETS,
        description="The first `k` of a sort that is not stable",
    ),
    Op(
        "gather",
        lambda attrs: f"x: ... N*step, {_indices_text(attrs)} -> ... I",
        gather,
        dtypes=["arithmetic|i32|i8|fp8, i64|i32 -> ="],
        examples=[{"N": 9, "I": 5}, {"axis": 0}, {"along": True}, {"step": 2}],
        derive=not_empty("N"),
        prepare=_draw_indices,
        recipes={"codes": edited(_any_elements)},
        description="`np.take`, or with `along` `np.take_along_axis`. The program first slices "
        "the axis to the last of every `step` elements",
    ),
    Op(
        "scatter_add",
        lambda attrs: f"x: ... N, {_indices_text(attrs)}, updates: ... I -> ... N",
        scatter_add,
        dtypes=["arithmetic|i32, i64|i32, = -> ="],
        examples=[{"N": 5, "I": 9}, {"axis": 0}, {"along": True}],
        derive=not_empty("N"),
        prepare=_draw_indices,
        recipes={"one-index": edited(_one_index)},
        description="Adds each update where `gather` would read it. Indices may repeat",
    ),
    Op(
        "embedding",
        "table: N D, indices: ... I -> ... I D",
        embedding,
        dtypes=["arithmetic, i64|i32 -> ="],
        examples=[{"N": 9, "D": 6, "I": 5}, {"padding_index": 0}],
        derive=_check_padding_index,
        prepare=_draw_tokens,
        recipes={"codes": edited(_any_elements)},
        description="The row `padding_index` is read as any other, and gets no gradient",
    ),
]
