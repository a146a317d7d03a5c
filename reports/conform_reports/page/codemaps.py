"""The 256 codes of an 8-bit format, with those marked that the stack got wrong."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from conform.charts import CodeMap
from conform.formats import Format, format_of
from conform.journal import Result
from conform.oracle import decode
from conform_reports.text import some


class Cell(NamedTuple):
    kind: str  # a CSS class
    mark: str
    title: str


@dataclass
class Codes:
    format: Format
    misread: set[int] = field(default_factory=set)  # decoded wrongly
    missed: set[int] = field(default_factory=set)  # expected from an encoding, and not given
    directions: set[str] = field(default_factory=set)

    def add(self, chart: CodeMap) -> None:
        self.directions.add("decoding" if chart.decoding else "encoding")
        wrong = self.misread if chart.decoding else self.missed
        wrong.update(code for code, count in chart.wrong.items() if count and 0 <= code < 256)

    def cells(self) -> list[Cell]:
        return [self._cell(code, value) for code, value in enumerate(self._values())]

    def notes(self) -> list[str]:
        """The marks, in words."""
        values = self._values()
        notes = [
            f"{words} {some([_name(code, values[code]) for code in sorted(codes)])}"
            for words, codes in (
                ("D, decoded wrongly:", self.misread),
                ("E, encoded wrongly where the result should be", self.missed),
            )
            if codes
        ]
        return notes or [f"No wrong code in {' or '.join(sorted(self.directions))}."]

    def _values(self) -> list[float]:
        codes = np.arange(1 << self.format.bits, dtype=np.uint8)
        return list(map(float, decode(codes.view(self.format.dtype))))

    def _cell(self, code: int, value: float) -> Cell:
        if mark := "D" * (code in self.misread) + "E" * (code in self.missed):
            return Cell("wrong", mark, _name(code, value))
        if not math.isfinite(value):
            return Cell("special", "N" if math.isnan(value) else "∞", _name(code, value))
        tiny = abs(value) < self.format.min_normal
        return Cell("tiny" * tiny, "·" * tiny, _name(code, value))


def code_maps(results: Iterable[Result]) -> list[Codes]:
    """One map a format, over all of the results."""
    maps: dict[Format, Codes] = {}
    for result in results:
        for chart in result.charts:
            if isinstance(chart, CodeMap) and (fmt := format_of(chart.format)).bits == 8:
                maps.setdefault(fmt, Codes(fmt)).add(chart)
    return list(maps.values())


def _name(code: int, value: float) -> str:
    return f"0x{code:02x} ({'NaN' if math.isnan(value) else format(value, '.6g')})"
