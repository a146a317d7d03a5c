"""The records of the elementwise ops that are graded in ULPs, and of the reductions."""

import math

import numpy as np

from conform import Array, Op, Program
from conform._formulas import reductions
from conform.formats import format_of
from conform.program import BINARY_OPS, UNARY_OPS
from conform_probes.ops.common import INDEXING, ORDINARY, ORDINARY_POSITIVE
from conform_probes.ops.math.rows import PATTERNS, RowSpec


def _rows(program: Program, rng: np.random.Generator) -> list[Array]:
    """The first row depends most on its last element, and the second on its first."""
    (x,) = program.inputs
    others = list(x.shape)
    length, make = others.pop(program.attrs["axis"]), PATTERNS[program.op]["indexing"][0]
    formats = format_of(x.dtype), format_of(program.attrs.get("accumulator", "f32"))
    rows = make(RowSpec(rng, math.prod(others), length, *formats)).astype(np.float32)
    moved = np.moveaxis(rows.reshape(*others, length), -1, program.attrs["axis"])
    return [moved.astype(x.dtype, order="C")]


def _elementwise(name: str, signature: str) -> Op:
    recipes = ORDINARY_POSITIVE if name in ("sqrt", "rsqrt", "log") else ORDINARY
    return Op(name, signature, examples=[{"batch": (4, 6)}], recipes=recipes)


_ROWS, _DTYPES = {INDEXING: _rows}, ["arithmetic|f64 -> ="]
OPS = [
    *(_elementwise(name, "a: ..., b: ... -> ...") for name in BINARY_OPS),
    *(_elementwise(name, "x: ... -> ...") for name in UNARY_OPS),
    Op("sum", "x: ... K -> ...", reductions.total, _DTYPES, recipes=_ROWS, native_only=True),
    Op("max", "x: ... K -> ...", reductions.maximum, _DTYPES, recipes=_ROWS, native_only=True),
    Op(
        "softmax", "x: ... K -> ... K", reductions.softmax, _DTYPES, recipes=_ROWS, native_only=True
    ),
]
