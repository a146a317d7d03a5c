"""A sweep that stays on the device.

Three modules run in turn on each block: one writes the input codes, one is the cast under test,
and one sums up each row of results in two words. The cast is compiled alone, so the compiler knows
nothing of its inputs. A right cast changes at most once in a row, and the two words then say all;
any other row is brought to the host.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from conform import Array, DType, Program, TensorType
from conform.formats import codes_of
from conform.sweep import Runs, most_runs
from conform_iree.mlir import source_of
from conform_iree.mlir.arithmetic import arith
from conform_iree.mlir.builder import I32, Function, Value, operands

if TYPE_CHECKING:
    from conform_iree.runtime import Device

# Shorter than the 2^13 float32 inputs that share one float16 result.
ROW = 1 << 12
ROWS = 1 << 15


def sweep_sources(program: Program, rows: int = ROWS) -> tuple[str, str, str]:
    """The generator, the cast and the encoder."""
    inputs, outputs = (
        (TensorType(side[0].dtype, (rows, ROW)),) for side in (program.inputs, program.outputs)
    )
    cast = source_of(replace(program, inputs=inputs, outputs=outputs), dynamic=False)
    return _generator(rows), cast.text, _encoder(rows, outputs[0].dtype.itemsize)


class DeviceSweeper:
    def __init__(
        self, device: Device, modules: Sequence[bytes], dtype: DType, rows: int = ROWS
    ) -> None:
        self._device, self._results = device, TensorType(dtype, (rows, ROW))
        self._generate, self._cast, self._encode = map(device.load, modules)

    def __call__(self, start: int, stop: int) -> Runs | None:
        device, block = self._device, self._results
        summary = TensorType.of("u32", (2, block.shape[0]))
        codes, results, words = map(device.allocate, (4 * block.size, block.nbytes, summary.nbytes))
        tables, spare = [], most_runs(start, stop)
        for first in range(start, stop, block.size):
            self._generate(int(np.uint32(first).view(np.int32)), codes.handle)
            device.poison(results)
            self._cast(codes.view(block.shape, 4), results.handle)
            self._encode(results.view(block.shape, block.dtype.itemsize), words.handle)
            heads, tails = device.download(words, summary)[:, : (stop - first) // ROW]
            table = self._table(first, heads, tails, lambda: device.download(results, block), spare)
            if table is None:
                return None
            tables.append(table)
            spare -= len(table.starts) - 1
        return Runs.joined(tables) if spare >= 0 else None

    def _table(
        self, first: int, heads: Array, tails: Array, download: Callable[[], Array], spare: int
    ) -> Runs | None:
        """A block's runs, or None once it has more than `spare`."""
        dtype = self._results.dtype
        leading, trailing = heads >> 16, tails >> 16
        simple = leading + trailing >= ROW
        rows = first + ROW * np.arange(len(heads))
        split = simple & (leading < ROW)
        starts = [rows[simple], rows[split] + leading[split]]
        codes = [side.astype(f"u{dtype.itemsize}") for side in (heads[simple], tails[split])]
        if not simple.all():
            results = download()
            for row in np.flatnonzero(~simple):
                runs = Runs.of(results[row], int(rows[row]))
                starts.append(runs.starts)
                codes.append(codes_of(runs.outputs))
                if (spare := spare - len(runs.starts) + 1) < 0:
                    return None
        order = np.argsort(unsorted := np.concatenate(starts), kind="stable")
        outputs = np.concatenate(codes)[order].view(dtype)
        return Runs.joined([Runs(unsorted[order], outputs, first + ROW * len(heads))])


def _generator(rows: int) -> str:
    fn = Function()
    first = fn.scalar(I32)

    def code() -> Value:
        row = arith(fn, "multiply", fn.index(0), fn.constant(ROW, I32))
        return arith(fn, "add", first, arith(fn, "add", row, fn.index(1)))

    return fn.text([fn.generic("->rc", [], fn.empty(I32, (rows, ROW)), code)])


def _encoder(rows: int, itemsize: int) -> str:
    """Two words a row, for its two ends: `length << 16 | code` of the run at that end."""
    fn = Function()
    results = fn.argument(np.dtype(f"u{itemsize}"), (rows, ROW))

    def run_at(end: int) -> Value:
        def shortest(code: Value, edge: Value, so_far: Value) -> Value:
            code, edge = fn.convert(code, I32), fn.convert(edge, I32)
            # ROW - 1 is all ones, so this is the distance from either end.
            distance = fn.apply("arith.xori", fn.index(1), fn.constant(end, I32))
            length = fn.select(fn.compare("eq", code, edge), fn.constant(ROW, I32), distance)
            word = fn.apply("arith.ori", fn.apply("arith.shli", length, fn.constant(16, I32)), edge)
            return arith(fn, "minimum", word, so_far)

        longest = fn.filled(fn.constant(2**31 - 1, I32), [rows])
        return fn.generic("rc,r->r", [results, fn.column(results, end)], longest, shortest)

    ends = [run_at(0), run_at(ROW - 1)]
    both = replace(ends[0], sizes=(2 * rows,))
    names, types = operands(ends).split(" : ")
    return fn.text(
        [replace(both, name=fn.emit(f"tensor.concat dim(0) {names} : ({types}) -> {both.type}"))]
    )
