"""Run-length tables: a few hundred runs stand for a cast's results on 2^32 inputs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np

from conform.formats import Array, DType, codes_of, folded_codes

SWEEP_SIZE = 1 << 32


@dataclass(frozen=True)
class Runs:
    """Input codes from `starts[i]` (int64) to the next start, or `stop`, gave `outputs[i]`."""

    starts: Array
    outputs: Array
    stop: int

    @classmethod
    def of(cls, outputs: Array, start: int) -> Self:
        """The table of a dense array of outputs, whose first is for the input code `start`."""
        codes = codes_of(outputs)
        firsts = np.flatnonzero(np.concatenate(([True], codes[1:] != codes[:-1])))
        return cls.join([cls(firsts + start, outputs[firsts], start + len(outputs))])

    @classmethod
    def join(cls, tables: Sequence[Self]) -> Self:
        """Adjacent tables as one, with all NaNs folded together and equal neighbours merged."""
        starts = np.concatenate([table.starts for table in tables])
        codes = np.concatenate([folded_codes(table.outputs) for table in tables])
        new = np.concatenate(([True], codes[1:] != codes[:-1]))
        return cls(starts[new], codes[new].view(tables[0].outputs.dtype), tables[-1].stop)


# Takes a range of input codes, `start` and `stop`; gives None past `most_runs` runs.
Sweeper: TypeAlias = Callable[[int, int], Runs | None]


def most_runs(start: int, stop: int) -> int:
    """More than any correct cast to 16 bits needs. A range with more is noise: no table is kept."""
    return max((stop - start) >> 12, 1 << 10)


def input_blocks(dtype: DType, size: int, start: int, stop: int) -> Iterator[tuple[int, Array]]:
    """Each block's first code and its inputs, in one 64-byte-aligned buffer that is used again."""
    ramp = np.arange(size, dtype=np.uint32)
    room = np.empty(size + 16, np.uint32)
    codes = room[-room.ctypes.data % 64 // 4 :][:size]
    inputs = codes.view(dtype)
    for first in range(start, stop, size):
        np.add(ramp, np.uint32(first), out=codes)
        yield first, inputs


def sweep_on_host(
    kernel: Callable[[Array], Array], dtype: DType, size: int, start: int, stop: int
) -> Runs | None:
    """Run `kernel` on blocks of `size` inputs, and encode what it returns."""
    tables: list[Runs] = []
    count, uniform = 0, None
    for first, inputs in input_blocks(dtype, size, start, stop):
        outputs = kernel(inputs)
        # Nearly every block repeats the one before it, which one memcmp shows.
        raw = outputs.tobytes()
        if raw == uniform:
            continue
        tables.append(Runs.of(outputs, first))
        uniform = raw[-outputs.itemsize :] * size
        count += len(tables[-1].starts) - 1
        if count > most_runs(start, stop):
            return None
    table = Runs.join(tables)
    return Runs(table.starts, table.outputs, stop)
