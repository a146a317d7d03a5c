"""NumPy, torch and JAX arrays as a kernel gets and returns them. No framework is imported here."""

import sys
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from conform._data.layouts import Layout
from conform.formats import Array, codes_of


def is_torch(value: object) -> bool:
    return "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor)


def is_jax(value: object) -> bool:
    return "jax" in sys.modules and isinstance(value, sys.modules["jax"].Array)


def is_array(value: object) -> bool:
    return isinstance(value, np.ndarray) or is_torch(value) or is_jax(value)


def to_numpy(array: Any) -> Array:
    """A copy, bit for bit."""
    if is_torch(array):
        from conform._frontends.torch import memory as torch_memory

        return torch_memory.to_numpy(array)
    return np.array(array)


def to_torch(array: Array) -> Any:
    import torch

    bits = torch.from_numpy(np.array(array, order="C").view(f"i{array.itemsize}"))
    return bits.view(getattr(torch, array.dtype.name))


def leaves(returned: object) -> list[Any]:
    """The arrays and numbers in what a function returned, in order."""
    if type(returned) is dict:  # JAX sorts the keys, and so does this
        returned = [returned[key] for key in sorted(returned, key=str)]
    elif isinstance(returned, dict):
        returned = list(returned.values())
    elif is_dataclass(returned):
        returned = [getattr(returned, field.name) for field in fields(returned)]
    if isinstance(returned, tuple | list):
        return [leaf for part in returned for leaf in leaves(part)]
    return [] if returned is None else [returned]


class Buffer:
    """An argument of a kernel, like its example in kind, device, strides and alignment.

    Every call gets the same memory, so that a result which is kept by address shows.
    """

    def __init__(self, example: Any) -> None:
        self.example, self.given = example, to_numpy(example)
        self._reversed: tuple[int, ...] = ()
        if is_torch(example):
            offset = example.data_ptr() % 64 // example.element_size()
            self._layout = Layout(tuple(example.stride()), offset)
        elif is_jax(example):
            self.given = np.ascontiguousarray(self.given).reshape(self.given.shape)
            self._layout = Layout.of(self.given)
        else:
            self._reversed = tuple(at for at, step in enumerate(example.strides) if step < 0)
            self._layout = Layout.of(np.flip(example, self._reversed) if example.ndim else example)
        self._room: Any = None

    def seen(self, values: Array) -> Array:
        """The values as a kernel will see them, since elements with one address are one."""
        return self._held(values) if 0 in self._layout.strides else values

    def filled(self, values: Array) -> Any:
        if is_jax(self.example):
            return sys.modules["jax"].device_put(values, self.example.sharding)
        if not values.size:
            return self.example
        held = self._held(values)
        room: Any = held.base
        if not is_torch(self.example):
            self._room = room if self._room is None else self._room
            codes_of(self._room)[...] = codes_of(room)
            offset = held.ctypes.data - room.ctypes.data
            return np.ndarray(held.shape, held.dtype, self._room, offset, held.strides)
        if self._room is None:
            self._room = to_torch(room).to(self.example.device)
        else:
            self._room.copy_(to_torch(room))
        view = self._room.as_strided(values.shape, self._layout.strides, self._layout.offset)
        return view.detach().requires_grad_(self.example.requires_grad)

    def _held(self, values: Array) -> Array:
        if not self._reversed:
            return self._layout.holding(values)
        return np.flip(self._layout.holding(np.flip(values, self._reversed)), self._reversed)
