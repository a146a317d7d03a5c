"""Arrays to tensors and back, as raw bits: no value is converted on the way."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import torch
from torch import Tensor

from conform import Array, DType, Program, Unsupported
from conform.backend import ChangedInput
from conform.formats import as_dtype, short_name

# NumPy and torch have no narrow float in common, so bits cross as integers of the same size.
CARRIERS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}
_PART = 1 << 24


@cache
def torch_dtype(dtype: str | DType) -> torch.dtype:
    dtype = as_dtype(dtype)
    if not hasattr(torch, dtype.name):
        raise Unsupported(f"torch has no tensors of single {short_name(dtype)} elements")
    return getattr(torch, dtype.name)


def input_dtype(dtype: DType) -> torch.dtype:
    """torch has FP4 only in packed pairs, so its codes arrive one to a byte."""
    return torch.uint8 if short_name(dtype) == "e2m1" else torch_dtype(dtype)


def kept_alignment(program: Program, device: str) -> int:
    """An input's address is kept modulo this. A GPU's 8-bit products take only aligned ones."""
    is_8_bit_product = program.op.endswith("matmul") and program.inputs[0].dtype.itemsize == 1
    return 1 if is_8_bit_product and device != "cpu" else 64


def to_tensor(array: Array, dtype: torch.dtype, device: str, alignment: int = 64) -> Tensor:
    """The CPU shares the array's memory."""
    bits = torch.from_numpy(array.view(f"i{array.itemsize}"))
    return (bits if device == "cpu" else copied(bits, device, alignment)).view(dtype)


def copied(x: Tensor, device: str, alignment: int) -> Tensor:
    """A copy with the same strides and alignment, which choose the kernel. `to` keeps neither."""
    if x.numel() == 0:
        return x.to(device)
    span, offset = _span(x), x.data_ptr() % alignment // x.itemsize
    room = torch.empty(offset + len(span), dtype=x.dtype, device=device)
    # The host's memory is not pinned, so it has been read when this returns.
    room[offset:].copy_(span, non_blocking=True)
    return room.as_strided(x.shape, x.stride(), offset)


def check_device_inputs(arrays: Sequence[Array], tensors: Sequence[Tensor]) -> None:
    """Raise `ChangedInput` if a call has written to a device's copy of an input."""
    for position, (array, x) in enumerate(zip(arrays, tensors, strict=True)):
        if x.numel() == 0 or x.data_ptr() == array.ctypes.data:
            continue  # the runner checks the host's memory
        host = _span(torch.from_numpy(array.view(f"i{array.itemsize}")))
        held = _span(x.view(host.dtype))
        # In parts, so that it needs little memory on the device.
        for ours, theirs in zip(host.split(_PART), held.split(_PART), strict=True):
            if not torch.equal(ours.to(x.device, non_blocking=True), theirs):
                raise ChangedInput(position)


def _span(x: Tensor) -> Tensor:
    """All that lies between the tensor's first element and its last."""
    size = 1 + sum((size - 1) * step for size, step in zip(x.shape, x.stride(), strict=True))
    return x.as_strided((size,), (1,))


def to_array(x: Tensor) -> Array:
    """The dtype is the tensor's own, so that the runner sees a wrong one."""
    carried = x.view(CARRIERS[x.itemsize])
    if x.is_cpu:
        bits: Array = carried.numpy()
    else:
        # NumPy asks for huge pages, which a large copy fills several times as fast as torch's.
        bits = np.empty(x.shape, f"i{x.itemsize}")
        torch.from_numpy(bits).copy_(carried)
    return bits.view(array_dtype(x.dtype))


@cache
def array_dtype(dtype: torch.dtype) -> DType:
    return np.dtype(str(dtype).removeprefix("torch."))
