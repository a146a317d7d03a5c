"""Calls on a torch device, with their tensors' way there and back.

Processes take turns at a GPU in time slices, so each wait for it is slow. A batch waits once.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor

from conform import Array
from conform._data.layouts import span
from conform.backend import WrongOutput
from conform_stacks.torch_tensors import (
    CARRIERS,
    array_dtype,
    check_device_inputs,
    to_array,
    to_tensor,
)

_STAGING_BYTES = 20 << 20  # a batch has 16 MiB of tensors, and gaps between them
_SLOT_ALIGNMENT, _KEPT_ALIGNMENT = 512, 64  # torch's allocator aligns to the first


class TorchDevice:
    def __init__(self, name: str) -> None:
        self.name = name
        self._failed_allocations = 0
        # Of the open batch: the inputs on the device, and each one's place by its array's `id`.
        self._inputs = torch.empty(0, dtype=torch.uint8)
        self._places: dict[int, int] = {}
        # Each output that is still to be filled, and where its bytes will arrive.
        self._outputs: list[tuple[Array, Tensor]] | None = None
        self._output_bytes = 0

    def call(
        self,
        function: Callable[[list[Tensor]], Any],
        arrays: Sequence[Array],
        dtypes: Sequence[torch.dtype],
        alignment: int = _KEPT_ALIGNMENT,
    ) -> Array | tuple[Array, ...]:
        """Return the function's result for these inputs, which it must not change."""
        staged = [self._find_staged(*x, alignment) for x in zip(arrays, dtypes, strict=True)]
        tensors = [x for x in staged if x is not None]
        if is_apart := len(tensors) < len(arrays):
            pairs = zip(arrays, dtypes, strict=True)
            tensors = [to_tensor(*pair, self.name, alignment) for pair in pairs]
        result = function(tensors)
        if is_apart:
            check_device_inputs(arrays, tensors)
        is_many = isinstance(result, tuple | list)
        return tuple(map(self._fetch, result)) if is_many else self._fetch(result)

    @contextmanager
    def batch(self, arrays: Sequence[Array]) -> Iterator[bool]:
        """See `Backend.batch`. One copy takes these inputs to the device, and one checks them."""
        sent, read_back, _ = self._staging
        places, size = _pack(arrays, sent.numpy())
        self._inputs = sent[:size].to(self.name, non_blocking=True, copy=True)
        self._places, self._outputs, self._output_bytes = places, [], 0
        try:
            yield True
            # This copy waits for all that came before it.
            read_back[:size].copy_(self._inputs)
            if not torch.equal(read_back[:size].view(torch.int64), sent[:size].view(torch.int64)):
                raise WrongOutput("a call of the batch changed an input")
            for array, arrived in self._outputs:
                np.copyto(array, arrived.numpy())
        finally:
            self._inputs, self._places, self._outputs = sent[:0], {}, None

    def release_memory(self, keep: int) -> int:
        """See `Backend.release_memory`."""
        stats = torch.cuda.memory_stats_as_nested_dict(self.name)
        held = int(stats["reserved_bytes"]["all"]["current"])
        if held > keep:
            torch.cuda.empty_cache()
            held = torch.cuda.memory_reserved(self.name)
        before, self._failed_allocations = self._failed_allocations, stats["num_ooms"]
        if self._failed_allocations > before:
            raise MemoryError("an allocation on the device failed")
        return held

    @cached_property
    def _staging(self) -> Tensor:
        """Host memory that the device reaches by itself: for inputs, their copy, and outputs."""
        return torch.empty(3, _STAGING_BYTES, dtype=torch.uint8, pin_memory=self.name != "cpu")

    def _find_staged(self, array: Array, dtype: torch.dtype, alignment: int) -> Tensor | None:
        place = self._places.get(id(array))
        if place is None or place % _KEPT_ALIGNMENT >= alignment:
            return None
        strides = [step // array.itemsize for step in array.strides]
        return self._inputs.view(dtype).as_strided(array.shape, strides, place // array.itemsize)

    def _fetch(self, x: Tensor) -> Array:
        start = self._output_bytes
        if self._outputs is None or not 0 < x.nbytes <= _STAGING_BYTES - start:
            return to_array(x)
        self._output_bytes += -(-x.nbytes // _KEPT_ALIGNMENT) * _KEPT_ALIGNMENT
        carrier = CARRIERS[x.itemsize]
        arrived = self._staging[2, start : start + x.nbytes].view(carrier).view(x.shape)
        arrived.copy_(x.view(carrier), non_blocking=True)
        bits = np.empty(x.shape, f"i{x.itemsize}")
        self._outputs.append((bits, arrived))
        return bits.view(array_dtype(x.dtype))


def _pack(arrays: Sequence[Array], room: Array) -> tuple[dict[int, int], int]:
    """Copy the arrays that fit, each with its strides and alignment.

    Returns their places by `id`, and the bytes used, which are never none.
    """
    places, size = {}, _SLOT_ALIGNMENT
    for array in arrays:
        if array.size and min(array.strides, default=0) >= 0:
            raw, place = span(array).view(np.uint8), size + array.ctypes.data % _KEPT_ALIGNMENT
            if place + raw.size <= room.size:
                room[place : place + raw.size] = raw
                places[id(array)] = place
                size = -(-(place + raw.size) // _SLOT_ALIGNMENT) * _SLOT_ALIGNMENT
    return places, size
