"""Sweeps that stay in tensors, so that little but the cast takes time."""

from collections.abc import Callable
from functools import cache

import numpy as np
import torch
from torch import Tensor

from conform.sweep import SWEEP_SIZE, Runs, most_runs
from conform_stacks.torch_tensors import CARRIERS, to_array

_ROW_WORDS = 1 << 9
_RAMP = 1 << 16
# A word with the same code in both halves is that code times this.
_BOTH_HALVES = (1 << 32) + 1


def sweep_on_cpu(
    cast: Callable[[Tensor], Tensor], block: int, start: int, stop: int
) -> Runs | None:
    """One block of inputs stays in the cache, and is stepped in place."""
    inputs = torch.arange(start, start + block).to(torch.int32).view(torch.float32)
    codes, step = inputs.numpy().view(np.uint32), np.uint32(block)
    tables: list[Runs] = []
    room, last = most_runs(start, stop), None
    for first in range(start, stop, block):
        outputs = cast(inputs)
        bits = outputs.view(CARRIERS[outputs.itemsize])
        low, high = bits.aminmax()
        if not low.item() == high.item() == last:
            tables.append(Runs.of(to_array(outputs), first))
            last = bits[-1].item()
            if (room := room - len(tables[-1].starts) + 1) < 0:
                return None
        codes += step
    table = Runs.join(tables)
    return Runs(table.starts, table.outputs, stop)


class DeviceSweeper:
    """For a GPU, in plain torch calls that are the same for both vendors.

    Bandwidth is the limit: inputs are written once and outputs read once, as 64-bit words.
    """

    def __init__(self, cast: Callable[[Tensor], Tensor], device: str, block: int) -> None:
        self._cast, self._device, self._block = cast, device, block

    def __call__(self, start: int, stop: int) -> Runs | None:
        tables = []
        room = most_runs(start, stop)
        for first in range(start, stop, self._block):
            outputs = self._cast(float32_range(first, min(first + self._block, stop), self._device))
            if (table := _encoded(outputs, first, room)) is None:
                return None
            tables.append(table)
            room -= len(table.starts) - 1
        return Runs.join(tables)


def float32_range(start: int, stop: int, device: str) -> Tensor:
    """The values with these codes, written as 64-bit words. The ends are multiples of 2^16."""
    firsts, ramp = _ramps(device)
    return (firsts[start // _RAMP : stop // _RAMP] + ramp).view(-1).view(torch.float32)


@cache
def _ramps(device: str) -> tuple[Tensor, Tensor]:
    """A column and a row whose sum is every float32 code."""
    firsts = torch.arange(0, SWEEP_SIZE, _RAMP, device=device) * _BOTH_HALVES
    return firsts[:, None], torch.arange(_RAMP, dtype=torch.int32, device=device).view(torch.int64)


def block_size(memory: int) -> int:
    """As large as a range of the runner's, if the device has room to encode that much noise."""
    return min(1 << 30, 1 << ((memory // 64).bit_length() - 1))


def _encoded(outputs: Tensor, start: int, most: int) -> Runs | None:
    carrier, lanes = CARRIERS[outputs.itemsize], 8 // outputs.itemsize
    rows = outputs.view(torch.int64).view(-1, _ROW_WORDS)
    low, high = rows.aminmax(dim=1)
    # A row that only repeats the last code of the row before it starts no run. Nearly all do.
    repeated = rows.view(carrier)[:, -1:].repeat(1, lanes).view(torch.int64).view(-1).roll(1)
    starts_a_run = (low != repeated) | (high != repeated)
    starts_a_run[:1] = True
    kept = starts_a_run.nonzero().view(-1)
    codes = rows.index_select(0, kept).view(carrier).view(-1)
    # From here on the device waits for each call, so there are few.
    is_new = torch.ones_like(codes, dtype=torch.bool)
    torch.ne(codes[1:], codes[:-1], out=is_new[1:])
    at = is_new.nonzero().view(-1)
    if len(at) > most:
        return None
    results, row = to_array(codes.take(at).view(outputs.dtype)), _ROW_WORDS * lanes
    shifts = start + (to_array(kept) - np.arange(len(kept))) * row
    places = to_array(at)
    return Runs(places + shifts[places // row], results, start + len(outputs))
