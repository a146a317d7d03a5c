"""A sweep that stays on the device.

Three modules run in turn on each block: one writes the input codes, one is the cast under test,
and one sums up each row of results in two words. The cast is compiled alone, so the compiler knows
nothing of its inputs. A right cast changes at most once in a row, and the two words then say all;
any other row is brought to the host.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from conform import Array, DType, Program, TensorType
from conform.formats import codes_of
from conform.sweep import Runs, most_runs
from conform_iree.mlir import source_of
from conform_iree.mlir.arithmetic import arith
from conform_iree.mlir.builder import Function
from conform_iree.mlir.values import I32, Value, operands

if TYPE_CHECKING:
    from conform_iree.runtime import Buffer, Device

# A float16 step spans 2^13 float32 inputs. Some GPUs launch at most 2^16 - 1 rows at once.
ROW = 1 << 13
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
        self._device, self._block = device, TensorType(dtype, (rows, ROW))
        self._generate, self._cast, self._encode = map(device.load, modules)
        self._words = device.allocate(8 * rows)
        # Arguments, as `linalg.index` is slow on Vulkan and does not compile in its reductions.
        ramps = ROW * np.arange(rows, dtype=np.int32), np.arange(ROW, dtype=np.int32)
        self._ramps = [device.upload(ramp) for ramp in ramps]
        self._rows, self._columns = self._ramps[0].view((rows,), 4), self._ramps[1].view((ROW,), 4)

    def __call__(self, start: int, stop: int) -> Runs | None:
        device, block = self._device, self._block
        codes, results = self._buffers()
        tables, runs_left = [], most_runs(start, stop)
        for first in range(start, stop, block.size):
            signed = int(np.uint32(first).view(np.int32))
            self._generate(signed, self._rows, self._columns, codes.handle)
            device.poison(results)
            self._cast(codes.view(block.shape, 4), results.handle)
            table = self._table(results, first, stop, runs_left)
            if table is None or (runs_left := runs_left - len(table.starts) + 1) < 0:
                return None
            tables.append(table)
        return Runs.join(tables)

    def sees_every_column(self) -> bool:
        """The stack under test compiled the encoder too, so it is tried on known rows first."""
        # An odd stride takes the marks through every lane, and all along the row.
        columns = 1 + 31 * np.arange(min(self._block.shape[0], 256))
        planted = np.zeros((len(columns), ROW), f"u{self._block.dtype.itemsize}")
        planted[np.arange(len(columns)), columns] = 1
        ends = self._ends(self._device.write(self._buffers()[1], planted))[:, : len(columns)]
        return np.array_equal(ends, [columns << 16, (ROW - 1 - columns) << 16])

    def _buffers(self) -> list[Buffer]:
        return self._device.scratch([4 * self._block.size, self._block.nbytes])

    def _ends(self, results: Buffer) -> Array:
        block, summary = self._block, TensorType.of("u32", (2, self._block.shape[0]))
        self._encode(
            results.view(block.shape, block.dtype.itemsize), self._columns, self._words.handle
        )
        return self._device.download(self._words, summary)

    def _table(self, results: Buffer, first: int, stop: int, runs_left: int) -> Runs | None:
        """A block's runs up to `stop`, or None as soon as it has more than `runs_left`."""
        dtype = self._block.dtype
        heads, tails = self._ends(results)[:, : (stop - first) // ROW]
        # Most rows are one run, as the row before them was. They add nothing.
        changed = (heads >> 16 < ROW) | np.append(True, heads[1:] != heads[:-1])
        rows, end = np.flatnonzero(changed), first + ROW * len(heads)
        heads, tails = heads[rows], tails[rows]
        leading = heads >> 16
        simple = leading + (tails >> 16) >= ROW
        split = simple & (leading < ROW)
        starts = [ROW * rows[simple], ROW * rows[split] + leading[split]]
        codes = [side.astype(f"u{dtype.itemsize}") for side in (heads[simple], tails[split])]
        if not simple.all():
            dense = self._device.download(results, self._block)
            for row in rows[~simple]:
                runs = Runs.of(dense[row], ROW * int(row))
                starts.append(runs.starts)
                codes.append(codes_of(runs.outputs))
                if (runs_left := runs_left - len(runs.starts) + 1) < 0:
                    return None
        order = np.argsort(unsorted := np.concatenate(starts), kind="stable")
        outputs = np.concatenate(codes)[order].view(dtype)
        return Runs.join([Runs(first + unsorted[order], outputs, end)])


def _generator(rows: int) -> str:
    fn = Function()
    first, offsets = fn.scalar(I32), [fn.argument(I32, [size]) for size in (rows, ROW)]

    def code(row: Value, column: Value) -> Value:
        return arith(fn, "add", first, arith(fn, "add", row, column))

    return fn.text([fn.generic("r,c->rc", offsets, fn.empty(I32, (rows, ROW)), code)])


def _encoder(rows: int, itemsize: int) -> str:
    """Two words a row, for its two ends: `length << 16 | code` of the run at that end."""
    fn = Function()
    results = fn.argument(np.dtype(f"u{itemsize}"), (rows, ROW))
    columns = fn.argument(I32, [ROW])

    def run_at(end: int) -> Value:
        def shortest(code: Value, edge: Value, column: Value, so_far: Value) -> Value:
            code, edge = fn.convert(code, I32), fn.convert(edge, I32)
            # ROW - 1 is all ones, so this is the distance from either end.
            distance = fn.apply("arith.xori", column, fn.constant(end, I32))
            length = fn.select(fn.compare("eq", code, edge), fn.constant(ROW, I32), distance)
            word = fn.apply("arith.ori", fn.apply("arith.shli", length, fn.constant(16, I32)), edge)
            return arith(fn, "minimum", word, so_far)

        longest = fn.fill(fn.constant(2**31 - 1, I32), [rows])
        return fn.generic(
            "rc,r,c->r", [results, fn.column(results, end), columns], longest, shortest
        )

    ends = [run_at(0), run_at(ROW - 1)]
    both = replace(ends[0], sizes=(2 * rows,))
    names, types = operands(ends).split(" : ")
    return fn.text(
        [replace(both, name=fn.emit(f"tensor.concat dim(0) {names} : ({types}) -> {both.type}"))]
    )
