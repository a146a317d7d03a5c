"""Small data that a rule leaves in the journal for reports to draw."""

import math
from typing import Literal, TypeAlias

import msgspec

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


class Histogram(msgspec.Struct, tag="histogram", tag_field="chart"):
    title: str
    counts: dict[str, int]


Chart: TypeAlias = CodeMap | Steps | UlpByExponent | HeatMap | Histogram
