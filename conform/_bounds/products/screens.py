"""Two quick ways to clear the right parts of a large product, at about one pass over its output.

Each proves from the inputs that it applies. It never fails an element: whatever it cannot
clear goes to the ordinary test, with the ordinary bounds.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import numpy as np

from conform._bounds.products.dots import Dots
from conform._bounds.products.operand import OperandStats, dots
from conform._bounds.products.pools import COLUMN_POOL, ROW_POOL, find_pool, repeated, repeats
from conform._bounds.products.spans import CACHED_ELEMENTS, spans
from conform._data.draw import largest
from conform.bounds import Bounds
from conform.formats import HALVES, Array, DType, codes_of, format_of, is_float, short_name
from conform.oracle import Overflow, decode, nearest

# The flat indices of some elements of the output, and their bounds.
Doubtful: TypeAlias = Iterator[tuple[Array, Bounds]]

# Below this many elements, in all three tensors, the ordinary test is as quick.
_MIN_ELEMENTS = 1 << 18
_TILE, _TILE_WIDTH = 1 << 17, 2048
# So many rows and columns nearly always hold every member of a pool with both signs.
_CORNER = 512


def find_screen(sums: Dots, output: DType) -> "PoolScreen | IntegerScreen | None":
    outputs, inputs = math.prod(sums.shape), sums.a.elements.size + sums.b.elements.size
    if not sums.depth or outputs + inputs < _MIN_ELEMENTS or sums.b.padding is not None:
        return None
    if pooled := PoolScreen.of(sums):
        return pooled
    return IntegerScreen.of(sums, output) if outputs > 16 * inputs else None


class PoolScreen:
    """Every result is compared with one legal result for its pair of pool members."""

    def __init__(self, table: Dots, rows: Array, columns: Array) -> None:
        self.rows, self.columns, self.flush = rows, columns, table.flush
        self.bounds = Bounds.join(list(table.blocks())).map(lambda x: x.reshape(table.shape[1:]))
        # How many results there are of each pair.
        uses = _histograms(rows, table.shape[1]).T @ _histograms(columns, table.shape[2])
        self.unjudged = int((uses * self.bounds.unjudged).sum())
        self.pinned = int((uses * self.bounds.pinned).sum())

    @classmethod
    def of(cls, sums: Dots) -> "PoolScreen | None":
        groups, rows, columns = sums.shape
        period = 1, min(rows, ROW_POOL), min(columns, COLUMN_POOL)
        if groups * rows * columns < 8 * math.prod(period):
            return None
        a = find_pool(sums.a, ROW_POOL)
        b = a and find_pool(sums.b, COLUMN_POOL)
        if not (a and b and all(repeats(scale, period) for scale in sums.scales)):
            return None
        shape, corner = (1, 2 * period[1], 2 * period[2]), tuple(map(slice, period))
        scales = tuple(repeated(scale[corner], shape) for scale in sums.scales)
        return cls(replace(sums, a=a[0], b=b[0], scales=scales), a[1], b[1])

    def doubtful(self, got: Array, overflow: Overflow) -> Doubtful:
        table, codes = self._legal_results(got, overflow), codes_of(got)
        sound = self.bounds.admits(table.view(got.dtype), overflow, self.flush).all()
        last_group, wide = None, table
        # Only tiny matrices share a block: gathering whole rows is far quicker.
        for group, part in spans(got.shape, min(max(got[0].size, _TILE // 32), _TILE)):
            rows, columns = self.rows[group, part], self.columns[group]
            if len(rows) > 1:
                due = table[rows[:, :, None], columns[:, None]]
            else:
                if group != last_group:
                    last_group, wide = group, table.take(columns[0], axis=1)
                due = wide.take(rows, axis=0)
            differs = due != codes[group, part] if sound else np.ones(due.shape, bool)
            if differs.any():
                at = np.flatnonzero(differs)
                g, row, column = np.unravel_index(at, differs.shape)
                pairs = rows[g, row] * np.intp(table.shape[1]) + columns[g, column]
                yield (
                    _start(got, group, part) + at,
                    self.bounds.map(partial(np.take, indices=pairs)),
                )

    def _legal_results(self, got: Array, overflow: Overflow) -> Array:
        """A code for each pair. Equal sums tend to round alike, so the stack's own is preferred."""
        right = nearest(self.bounds.exact, got.dtype, overflow)
        own = right.copy()
        (rows, at_row), (columns, at_column) = (
            np.unique(x[0, :_CORNER], return_index=True) for x in (self.rows, self.columns)
        )
        own[rows[:, None], columns] = got[0, at_row[:, None], at_column]
        legal = self.bounds.admits(own, overflow, self.flush)
        return np.where(legal, codes_of(own), codes_of(right))


class IntegerScreen:
    """Sums of small integers are exact in float32, so one float32 product gives the results."""

    unjudged = 0

    def __init__(self, a: Array, b: Array) -> None:
        self.a, self.b = a, b
        self.pinned = math.prod(a.shape[:2]) * b.shape[1]

    @classmethod
    def of(cls, sums: Dots, output: DType) -> "IntegerScreen | None":
        scaled = sums.scales or sums.a.block_scales is not None
        if scaled or sums.accumulator.inexact or "u" in (sums.accumulator.dtype.kind, output.kind):
            return None
        a, b = OperandStats(sums.a), OperandStats(sums.b)
        if not all(x.all_finite and not x.any_subnormal and x.quantum.min() >= 1 for x in (a, b)):
            return None
        room = min(
            2.0 ** min(sums.accumulator.bits + 1, 24) - 1,
            largest(sums.accumulator.dtype),
            largest(output),
        )
        if a.sizes.sum(-1).max() * b.largest.max() > room:
            return None
        return cls(a.finite, b.finite)

    def doubtful(self, got: Array, overflow: Overflow) -> Doubtful:
        half = short_name(got.dtype) in HALVES
        factor = 2.0 ** (format_of(got.dtype).bias - 127) if half else 1.0
        a, b = (self.a * factor).astype(np.float32), self.b.mT.astype(np.float32, order="C")
        width = got.shape[2]
        tiles = [slice(at, at + _TILE_WIDTH) for at in range(0, width, _TILE_WIDTH)]
        for group, part in spans(got.shape, _TILE * width // min(width, _TILE_WIDTH)):
            left, band = a[group, part], got[group, part]
            if not all(_equal(band[..., x], left @ b[group, :, x], half) for x in tiles):
                start, total = _start(got, group, part), dots(self.a[group, part], self.b[group])
                for span in spans(total.shape, CACHED_ELEMENTS):
                    exact = total[span].ravel()
                    at = start + _start(total, *span) + np.arange(exact.size)
                    yield at, Bounds(exact, exact, exact)


def _equal(got: Array, total: Array, half: bool) -> bool:
    """A 16-bit float's fields are moved to those of a float32, whose bias `total` allows for."""
    if half:
        fmt = format_of(got.dtype)
        shift = 23 - fmt.mantissa_bits
        wide = got.view(np.int16).astype(np.int32)
        wide <<= shift
        wide &= fmt.magnitude_mask << shift | -(1 << 31)
        return np.array_equal(wide.view(np.float32), total)
    if is_float(got.dtype):
        return np.array_equal(got if got.itemsize > 2 else decode(got), total)
    return np.array_equal(got, total.astype(got.dtype))


def _start(got: Array, group: slice, rows: slice) -> int:
    return int((group.start * got.shape[1] + rows.start) * got.shape[2])


def _histograms(index: Array, size: int) -> Array:
    """For each group, how often each member of the pool occurs."""
    keys = index + size * np.arange(len(index))[:, None]
    return np.bincount(keys.ravel(), minlength=size * len(index)).reshape(-1, size).astype(float)
