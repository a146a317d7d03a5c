"""NumPy, torch and JAX arrays as a kernel gets and returns them. No framework is imported here."""

import sys
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from conform.formats import Array, is_float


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


def to_kind_of(example: Any, values: Array) -> Any:
    """Return a dense copy of the values, of the example's kind and on its device."""
    if is_jax(example):
        return sys.modules["jax"].device_put(values, example.sharding)
    return to_torch(values).to(example.device) if is_torch(example) else np.array(values)


def has_floats(array: Any) -> bool:
    return bool(array.is_floating_point()) if is_torch(array) else is_float(array.dtype)
