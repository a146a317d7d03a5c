"""Small data that a rule leaves in the journal for reports to draw. Non-finite numbers are None."""

from typing import TypeAlias

import msgspec


class CodeMap(msgspec.Struct, tag="codes", tag_field="chart"):
    """For a cast from or to an 8-bit format: the wrong inputs by code (read, or expected)."""

    format: str
    decoding: bool
    wrong: dict[int, int]


class Steps(msgspec.Struct, tag="steps", tag_field="chart"):
    """Expected against actual around a cast's first fault: (input, expected, got), by input."""

    points: list[tuple[float, float | None, float | None]]


class UlpByExponent(msgspec.Struct, tag="ulp", tag_field="chart"):
    """The worst error in ULPs for each binary exponent of the first input."""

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
