"""The memory that a kernel gets, with poison around and between the elements.

A read past the end then spoils a result, and a write past the end changes the poison.
"""

import sys
from typing import Any, NamedTuple

import numpy as np

from conform.check._arrays import is_jax, is_torch, to_kind_of, to_numpy
from conform.formats import Array, DType, codes_of, format_of, is_float

_ALIGNMENT = 64
# A margin holds a tile of this many rows, within these limits in elements.
_MARGIN_ROWS, _MIN_MARGIN, _MAX_MARGIN = 128, 1 << 12, 1 << 20


class Changes(NamedTuple):
    """What a call did to a buffer."""

    inside: bool = False  # whether any element changed
    outside: str = ""  # where poison was overwritten


def margin_for(strides: tuple[int, ...]) -> int:
    """Return a number of elements that keeps the alignment of what follows it."""
    row = abs(strides[-2]) if len(strides) > 1 else 0
    return min(max(_MARGIN_ROWS * row, _MIN_MARGIN), _MAX_MARGIN)


def poison_code(dtype: DType, number: int) -> int:
    """Return a code that arithmetic changes, and that differs from buffer to buffer if it can."""
    if not is_float(dtype):
        return 1 if dtype.kind == "b" else 101 + number % 16
    fmt = format_of(dtype)
    signalling = fmt.inf_code is not None and fmt.bits > 8
    return (fmt.inf_code or 0) + 1 + number % 32 if signalling else fmt.nan_code or 7


def describe_overrun(places: Array, first: int, last: int) -> str:
    """Say where these places lie, around elements that reach from `first` to `last`."""
    if places[-1] > last:
        where = f"up to {places[-1] - last:,} past the end"
    else:
        where = f"up to {first - places[0]:,} before the start"
        where = where if places[0] < first else "between the rows"
    return f"{len(places):,} {'element' if len(places) == 1 else 'elements'}, {where}"


class Buffer:
    """An argument of a kernel, like its example in kind, device, strides and alignment.

    Every call gets the same memory, so that a result which is kept by address shows.
    """

    def __init__(self, example: Any, number: int = 0) -> None:
        self.example, self.given = example, to_numpy(example)
        size, self._number = self.given.itemsize, number
        self._strides: tuple[int, ...] = ()
        address = 0
        if is_torch(example):
            self._strides, address = tuple(example.stride()), example.data_ptr()
        elif not is_jax(example):
            self._strides = tuple(step // size for step in example.strides)
            address = example.ctypes.data
        reaches = [(n - 1) * step for n, step in zip(example.shape, self._strides, strict=False)]
        self._margin = margin_for(self._strides)
        self._first = self._margin + address % _ALIGNMENT // size
        self._start = self._first - sum(reach for reach in reaches if reach < 0)
        self._last = self._first + sum(map(abs, reaches))
        # The memory as integers, what it held before the call, and the values that were put in it.
        self._room: Any = None
        self._image: Any = None
        self._values: Array | None = None

    def seen(self, values: Array) -> Array:
        """Return the values as a kernel will see them, since elements with one address are one."""
        if 0 not in self._strides or not values.size:
            return values
        return self._elements(self._lay_out(values)).view(values.dtype)

    def fill(self, values: Array) -> Any:
        """Return the argument, holding these values."""
        if is_jax(self.example) or not values.size:
            return to_kind_of(self.example, values)
        if values is not self._values:
            self._values, self._image = values, self._lay_out(values)
            if is_torch(self.example):
                self._image = sys.modules["torch"].from_numpy(self._image).to(self.example.device)
        if self._room is None:
            self._room = self._image * 0
        self._room[...] = self._image
        if not is_torch(self.example):
            return self._elements(self._room).view(values.dtype)
        view = self._room.view(self.example.dtype)
        view = view.as_strided(values.shape, self._strides, self._start)
        return view.detach().requires_grad_(self.example.requires_grad)

    def find_changes(self) -> Changes:
        """Compare the memory with what `fill` put in it."""
        if self._room is None or not (differs := self._room != self._image).any():
            return Changes()
        differs = to_numpy(differs)
        inside = bool(self._elements(differs).any())
        self._elements(differs)[...] = False
        places = np.flatnonzero(differs)
        return Changes(
            inside, describe_overrun(places, self._first, self._last) if places.size else ""
        )

    def _lay_out(self, values: Array) -> Array:
        room = np.empty(self._last + 1 + self._margin, f"i{values.itemsize}")
        codes_of(room)[...] = poison_code(values.dtype, self._number)
        self._elements(room)[...] = values.view(room.dtype)
        return room

    def _elements(self, room: Array) -> Array:
        strides = [step * room.itemsize for step in self._strides]
        return np.ndarray(self.given.shape, room.dtype, room, self._start * room.itemsize, strides)
