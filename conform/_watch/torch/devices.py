"""What the watcher needs of the program's GPU. It never starts one that the program has not."""

from collections.abc import Sequence
from typing import Any

import torch

# Copies on a GPU take at most this share of what the program itself has had at its peak.
_SHARE = 0.12
_LEAST_ROOM = 1 << 28
_program_peak = 0


def has_gpu() -> bool:
    return bool(torch.cuda.is_initialized())


def wait() -> None:
    """Wait for the calls on this stream. Another stream may be waiting for another process."""
    if has_gpu():
        torch.cuda.current_stream().synchronize()


def is_capturing() -> bool:
    return has_gpu() and bool(torch._C._cuda_isCurrentStreamCapturing())


def measure_room() -> int:
    """Return the bytes of GPU memory that one of the watcher's tasks may take."""
    global _program_peak
    _program_peak = max(_program_peak, torch.cuda.memory_allocated())
    return max(int(_SHARE * _program_peak), _LEAST_ROOM)


def keep(tensors: Sequence[Any], spill: bool = True) -> dict[int, Any]:
    """Return copies, by the id of each tensor.

    Those for which a GPU has no room go to the host, or without `spill` are left out.
    """
    large = sum(x.nbytes for x in tensors if not x.is_cpu) > _LEAST_ROOM
    room, kept = measure_room() if large and has_gpu() else _LEAST_ROOM, {}
    for tensor in sorted(tensors, key=lambda x: x.nbytes):
        room -= 0 if tensor.is_cpu else tensor.nbytes
        if room >= 0 or tensor.is_cpu:
            kept[id(tensor)] = tensor.detach().clone()
        elif spill:
            kept[id(tensor)] = tensor.detach().to("cpu")
    return kept


def name_backend(tensors: Sequence[Any]) -> tuple[str, int]:
    """Return the backend that runs on these tensors' device, and the device's index."""
    gpu = next((x.device for x in tensors if x.is_cuda), None)
    if gpu is None:
        return "torch-cpu", 0
    return "torch-rocm" if torch.version.hip else "torch-cuda", gpu.index
