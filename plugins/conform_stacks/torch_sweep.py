"""Sweeps that stay in tensors, so that little but the cast takes time."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor

from conform.sweep import Runs, most_runs
from conform_stacks.torch_tensors import CARRIERS, array_dtype, to_array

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
    table = Runs.joined(tables)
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
        return Runs.joined(tables)


def float32_range(start: int, stop: int, device: str) -> Tensor:
    """The values with these codes, written as 64-bit words."""
    ramp = torch.arange(_RAMP, dtype=torch.int32, device=device).view(torch.int64)
    firsts = torch.arange(start, stop, _RAMP, device=device) * _BOTH_HALVES
    return (firsts[:, None] + ramp).view(-1).view(torch.float32)


def block_size(memory: int) -> int:
    """As large as a range of the runner's, if the device has room to encode that much noise."""
    return min(1 << 30, 1 << ((memory // 64).bit_length() - 1))


def _encoded(outputs: Tensor, start: int, most: int) -> Runs | None:
    """The device finds the runs of equal 64-bit words, and the host those of codes within them."""
    words, lanes = outputs.view(torch.int64), 8 // outputs.itemsize
    changes = (words[1:] != words[:-1]).nonzero().view(-1)
    if len(changes) > 2 * most:  # a change of code alters one word, or two
        return None
    firsts = torch.nn.functional.pad(changes + 1, (1, 0))
    places, kept = to_array(torch.stack([firsts, words[firsts]]))
    # A word of unlike codes starts runs each time that it comes, so it is kept each time.
    bits = 8 * outputs.itemsize
    counts = np.where((kept ^ kept >> bits) << bits, np.diff(places, append=len(words)), 1)
    if (total := counts.sum()) > len(kept):
        if total > 2 * most:
            return None
        places = np.repeat(places + counts - counts.cumsum(), counts) + np.arange(total)
        kept = np.repeat(kept, counts)
    codes = kept.view(f"u{outputs.itemsize}")
    new = np.append(0, np.flatnonzero(codes[1:] != codes[:-1]) + 1)
    if len(new) > most:
        return None
    word = new // lanes
    starts = start + new + (places[word] - word) * lanes
    return Runs(starts, codes[new].view(array_dtype(outputs.dtype)), start + len(outputs))
