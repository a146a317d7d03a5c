"""A sweep whose inputs are made on the device, and whose outputs mostly stay there.

The device says which chunks of the output hold one value throughout. Only the others are read.
"""

import struct
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from conform import Array
from conform.formats import codes_of, folded_codes
from conform.sweep import Runs, most_runs
from conform_hsaco.binding import POISONS, Binding, poisoned
from conform_hsaco.code_object import CodeObject
from conform_hsaco.compiler import BLOCK, built
from conform_hsaco.device import Buffer, Device
from conform_hsaco.launch import Launch, LaunchFault, Pointer

LAUNCH_SIZE = 1 << 26  # inputs in one launch
_CHUNK = 1 << 14  # bytes


def sweep_kernels(chip: str) -> CodeObject:
    return built("sweep", chip, chunk=_CHUNK)


def sweep_on_device(
    device: Device, bind: Callable[[int], Binding], start: int, stop: int
) -> Runs | None:
    """`bind` gives the cast's launch for a number of inputs."""
    size = min(LAUNCH_SIZE, stop - start)
    binding = bind(size)
    chunks = binding.copies * binding.program.outputs[0].nbytes // _CHUNK
    tables, count = [], 0
    with binding.buffers(device) as buffers, device.buffers({0: 8 * chunks}) as summary:
        sweep = _Sweep(device, binding, buffers, summary[0])
        for first in range(start, stop, size):
            table = sweep.table(first, first + size)
            if table is None or (count := count + len(table.starts)) > most_runs(start, stop):
                return None
            tables.append(table)
    return Runs.join(tables)


@dataclass(frozen=True)
class _Sweep:
    device: Device
    binding: Binding
    buffers: dict[int, Buffer]
    summary: Buffer

    def table(self, start: int, stop: int) -> Runs | None:
        copies = self._copies(start, stop, POISONS[0])
        if copies is None:
            return None
        if any(poisoned(copy.outputs, POISONS[0]).any() for copy in copies):
            again = self._copies(start, stop, POISONS[1])
            if again is None:
                return None
            for pair in zip(copies, again, strict=True):
                _check_alike(*pair, codes_of, "an output is unwritten or changes from run to run")
        for copy in copies[1:]:
            _check_alike(copies[0], copy, folded_codes, "the byte lanes disagree")
        return copies[0]

    def _copies(self, start: int, stop: int, poison: int) -> list[Runs] | None:
        """A table of raw codes for each copy of the output, or None for noise."""
        inputs, outputs = self.buffers[0], self.buffers[1]
        self._launch("ramp", stop - start, [inputs], struct.pack("<I", start))
        self.binding.launch_on(self.device, self.buffers, poison)
        self.summary.fill(0)
        self._launch("summarize", outputs.size // 16, [outputs, self.summary])
        records = self.summary.read().view(np.uint32).reshape(self.binding.copies, -1, 2)
        tables = []
        for copy, summary in enumerate(records):
            if (table := self._runs(summary, copy * len(summary), start, stop)) is None:
                return None
            tables.append(table)
        return tables

    def _runs(self, summary: Array, first_chunk: int, start: int, stop: int) -> Runs | None:
        output = self.binding.program.outputs[0].dtype
        heads = codes_of(summary[:, :1].copy().view(output))
        mixed = (summary[:, 1] != 0) | (heads != heads[:, :1]).any(axis=1)
        chunk_starts = start + np.arange(len(summary)) * (_CHUNK // output.itemsize)
        starts, codes, count = [chunk_starts[~mixed]], [heads[~mixed, 0]], 0
        for chunk in np.flatnonzero(mixed).tolist():
            dense = self.buffers[1].read((first_chunk + chunk) * _CHUNK, _CHUNK).view(heads.dtype)
            changes = _changes(dense)
            starts.append(chunk_starts[chunk] + changes)
            codes.append(dense[changes])
            if (count := count + len(changes)) > most_runs(start, stop):
                return None
        order = np.argsort(np.concatenate(starts))
        order = order[_changes(np.concatenate(codes)[order])]
        return Runs(np.concatenate(starts)[order], np.concatenate(codes)[order].view(output), stop)

    def _launch(self, kernel: str, threads: int, buffers: list[Buffer], rest: bytes = b"") -> None:
        pointers = tuple(Pointer(8 * n, n) for n in range(len(buffers)))
        args = bytes(8 * len(buffers)) + rest
        launch = Launch(kernel, (threads // BLOCK, 1, 1), (BLOCK, 1, 1), 0, args, pointers)
        self.device.launch(sweep_kernels(self.device.chip), launch, dict(enumerate(buffers)))


def _changes(codes: Array) -> Array:
    """Where each run of equal codes begins."""
    return np.flatnonzero(np.concatenate(([True], codes[1:] != codes[:-1])))


def _check_alike(a: Runs, b: Runs, codes: Callable[[Array], Array], otherwise: str) -> None:
    starts = np.union1d(a.starts, b.starts)
    ours, theirs = (
        codes(table.outputs)[np.searchsorted(table.starts, starts, "right") - 1] for table in (a, b)
    )
    if (differing := np.flatnonzero(ours != theirs)).size:
        at = differing[0]
        raise LaunchFault(
            f"{otherwise}: input {starts[at]:#010x} gives {ours[at]:#04x} and {theirs[at]:#04x}"
        )
