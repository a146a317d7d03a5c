"""A cast's results as spans of inputs, which is how both arrays and sweep tables are reported."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from conform import Array, Example
from conform.charts import Chart, CodeMap, Steps, chart_value
from conform.diagnosis import Symptoms, classify, relative_errors
from conform.formats import codes_of, folded_codes
from conform.oracle import decode
from conform.verdict import MAX_EXAMPLES, decimal_text, digest, hex_text
from conform_probes.ops.casts.conversion import Conversion

_MAX_RANGES = 16
_CHART_REACH = 14


@dataclass(frozen=True)
class Spans:
    """In order of input code: all the inputs from `first[i]` to `last[i]` gave `got[i]`.

    The right result is the same all through a span. An input that gave several results has a span
    for each.
    """

    conversion: Conversion
    first: Array
    last: Array
    got: Array

    @cached_property
    def values(self) -> Array:
        return decode(self.first)

    @cached_property
    def expected(self) -> Array:
        return self.conversion.apply(self.values)

    @cached_property
    def specified(self) -> Array:
        return self.conversion.is_specified(self.values)

    @cached_property
    def wrong(self) -> Array:
        return np.asarray(self.specified & (folded_codes(self.got) != folded_codes(self.expected)))

    @cached_property
    def _faults(self) -> tuple[Array, Array]:
        """The kind and the relative error of each wrong span."""
        expected, got = (decode(side[self.wrong]) for side in (self.expected, self.got))
        source, narrow = self.conversion.source, self.conversion.narrow
        x = self.values[self.wrong]
        expected = np.where(np.isnan(expected), np.inf * x, expected)  # NaN may stand for overflow
        flushed = (
            (got == 0)
            & (expected != 0)
            & ((np.abs(expected) < narrow.min_normal) | (np.abs(x) < source.min_normal))
        )
        values = expected, got, narrow.dtype
        return classify(*values, flushed), relative_errors(*values)

    def symptoms(self) -> Symptoms:
        return Symptoms.of(*self._faults, self._sizes(self.wrong))

    def count(self, among: Array) -> int:
        """The number of distinct inputs in the spans that a mask marks."""
        return int(self._sizes(among).sum())

    def signature(self) -> str:
        return digest(
            self.first[self.wrong], self.last[self.wrong], folded_codes(self.got[self.wrong])
        )

    def examples(self) -> list[Example]:
        """The first input with the worst kind of fault, the first of each range, then others."""
        wrong = np.flatnonzero(self.wrong)
        worst = wrong[self._faults[0].argmin()]
        places = [worst, *self._ranges()[0][:MAX_EXAMPLES], *wrong[:MAX_EXAMPLES]]
        return [
            replace(Example.at([place], [self.first], self.expected, self.got), index="")
            for place in list(dict.fromkeys(places))[:MAX_EXAMPLES]
        ]

    def ranges(self) -> list[str]:
        begins, ends = self._ranges()
        texts = []
        for begin, end in zip(begins[:_MAX_RANGES], ends, strict=False):
            low, high = self.first[begin, None], self.last[end, None]
            texts.append(
                f"{hex_text(low)} ({decimal_text(low)})"
                if hex_text(low) == hex_text(high)
                else f"{hex_text(low)}..{hex_text(high)} "
                f"({decimal_text(low)} to {decimal_text(high)})"
            )
        return texts + [f"and {len(begins) - len(texts):,} more"] * (len(begins) > len(texts))

    def charts(self) -> list[Chart]:
        charts: list[Chart] = []
        source, target = self.conversion.source, self.conversion.target
        if 8 in (source.bits, target.bits):
            decoding = source.bits == 8
            codes = codes_of(self.first if decoding else self.expected)[self.wrong]
            counts = np.bincount(codes, self._sizes(self.wrong))
            wrong = {int(code): int(counts[code]) for code in np.unique(codes)}
            charts.append(CodeMap((source if decoding else target).name, decoding, wrong))
        if (self.wrong & np.isfinite(self.values)).any():
            charts.append(self._steps())
        return charts

    def _sizes(self, among: Array) -> Array:
        """Each marked span's size; 0 for one that repeats the input before it."""
        first, last = codes_of(self.first)[among], codes_of(self.last)[among]
        sizes: Array = (last - first).astype(np.int64) + 1
        sizes[1:][first[1:] == first[:-1]] = 0
        return sizes

    def _ranges(self) -> tuple[Array, Array]:
        """The first and last places of each stretch of wrong spans."""
        edges = np.flatnonzero(np.diff(self.wrong, prepend=False, append=False))
        return edges[::2], edges[1::2] - 1

    def _steps(self) -> Steps:
        centre = int(np.argmax(self.wrong & np.isfinite(self.values)))
        near = slice(max(centre - _CHART_REACH, 0), centre + _CHART_REACH)
        fault = self.values[centre]
        rows = [
            (x, chart_value(expected), chart_value(got))
            for ends in (self.first, self.last)
            for x, expected, got in zip(
                *(decode(column[near]).tolist() for column in (ends, self.expected, self.got)),
                strict=True,
            )
            # Inputs far from the fault would squeeze it out of the picture.
            if abs(x - fault) <= 4 * max(abs(fault), self.conversion.narrow.min_subnormal)
        ]
        distinct = {str(row): row for row in rows}  # as text, -0 differs from 0
        return Steps(sorted(distinct.values(), key=lambda row: (row[0], str(row))))
