"""Small data that a rule leaves in the journal for reports to draw."""

import math
from itertools import pairwise
from typing import Literal, Self, TypeAlias

import msgspec
import numpy as np

from conform.formats import Array

# JSON has no NaN or infinity. None stands for any of them, as the first release wrote it.
Value: TypeAlias = float | Literal["NaN", "Inf", "-Inf"] | None


def chart_value(value: float) -> Value:
    if math.isfinite(value):
        return value
    return "NaN" if math.isnan(value) else "Inf" if value > 0 else "-Inf"


class CodeMap(msgspec.Struct, tag="codes", tag_field="chart"):
    """For a cast from or to an 8-bit format: the wrong inputs by code (read, or expected)."""

    format: str
    decoding: bool
    wrong: dict[int, int]


class Steps(msgspec.Struct, tag="steps", tag_field="chart"):
    """Expected against actual around a cast's first fault: (input, expected, got), by input."""

    points: list[tuple[float, Value, Value]]


class UlpByExponent(msgspec.Struct, tag="ulp", tag_field="chart"):
    """The worst error in ULPs for each binary exponent of the first input. None is unbounded."""

    limit: float
    worst: dict[int, float | None]


class HeatMap(msgspec.Struct, tag="heat", tag_field="chart"):
    """The share of wrong elements in at most 32 by 32 cells over an output's rows and columns."""

    rows: int
    columns: int
    cells: list[list[float]]

    @classmethod
    def of(cls, wrong: Array) -> Self:
        """From a mask. Its last axis gives the columns, and the others the rows."""
        grid = wrong.reshape(-1, wrong.shape[-1] if wrong.ndim else 1)
        rows, columns = (np.linspace(0, n, min(n, 32) + 1).astype(int) for n in grid.shape)
        bands = [grid[top:bottom].mean(axis=0) for top, bottom in pairwise(rows)]
        shares = np.add.reduceat(bands, columns[:-1], axis=1) / np.diff(columns)
        cells = [[float(f"{share:.2g}") for share in row] for row in shares.tolist()]
        return cls(grid.shape[0], grid.shape[1], cells)


class Histogram(msgspec.Struct, tag="histogram", tag_field="chart"):
    title: str
    counts: dict[str, int]


Chart: TypeAlias = CodeMap | Steps | UlpByExponent | HeatMap | Histogram
