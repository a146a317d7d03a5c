"""Finds writes past the ends of the tensors that a torch kernel allocates for itself."""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import numpy as np
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from conform.check._arrays import to_numpy
from conform.check._buffers import describe_overrun, margin_for

_ALLOCATIONS = ("empty", "empty_like", "empty_strided", "new_empty", "zeros", "zeros_like")
_POISON = 0xFF  # NaN in every float format that has one
# Each tensor is kept until the call is over. Past this, as when a kernel is tuned, no more are.
_MAX_BYTES = 1 << 30


def find_overrun(call: Callable[[], object]) -> str:
    """Make the call with poisoned margins around each new tensor, and say where they changed."""
    # A compiled function must not be traced under the mode, or be marked as one that cannot be.
    compiles = "torch._dynamo" in sys.modules
    with (
        torch.compiler.set_stance("force_eager") if compiles else nullcontext(),
        _Margins() as mode,
    ):
        call()
    for tensor, room, margin in mode.rooms:
        if (room[:margin] != _POISON).any() or (room[-margin:] != _POISON).any():
            changed, size = to_numpy(room != _POISON), tensor.element_size()
            changed[margin:-margin] = False
            places = np.unique(np.flatnonzero(changed) // size)
            where = describe_overrun(places, margin // size, (len(room) - margin) // size - 1)
            return f"its own tensor of shape {list(tensor.shape)}: {where}"
    return ""


class _Margins(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.rooms: list[tuple[Any, Any, int]] = []
        self._bytes = 0

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        """Otherwise torch imports its compiler, which takes seconds."""
        return False

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **kwargs or {})
        if func.overloadpacket.__name__ not in _ALLOCATIONS or type(result) is not torch.Tensor:
            return result
        size, length = result.element_size(), result.untyped_storage().nbytes()
        if not length or result.is_meta or self._bytes + length > _MAX_BYTES:
            return result
        margin = margin_for(result.stride()) * size
        room = result.new_full([length + 2 * margin], _POISON, dtype=torch.uint8)
        inside = room.view(result.dtype).as_strided(result.shape, result.stride(), margin // size)
        self.rooms.append((result.to("meta"), room, margin))
        self._bytes += len(room)
        return inside.copy_(result)
