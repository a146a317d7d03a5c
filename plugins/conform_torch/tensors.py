"""Arrays to tensors and back, as raw bits: no value is converted on the way."""

import numpy as np
import torch
from torch import Tensor

from conform import Array, DType, Unsupported
from conform.formats import as_dtype, short_name

# NumPy and torch have no narrow float in common, so bits cross as integers of the same size.
CARRIERS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}
ALIGNMENT = 64


def torch_dtype(dtype: str | DType) -> torch.dtype:
    dtype = as_dtype(dtype)
    if not hasattr(torch, dtype.name):
        raise Unsupported(f"torch has no tensors of single {short_name(dtype)} elements")
    return getattr(torch, dtype.name)


def to_tensor(array: Array, dtype: torch.dtype, device: str) -> Tensor:
    """The CPU shares the array's memory."""
    bits = torch.from_numpy(array.view(f"i{array.itemsize}"))
    return (bits if device == "cpu" else copied(bits, device)).view(dtype)


def copied(x: Tensor, device: str) -> Tensor:
    """A copy with the same strides and alignment, which choose the kernel. `to` keeps neither."""
    if x.numel() == 0:
        return x.to(device)
    span = 1 + sum((size - 1) * step for size, step in zip(x.shape, x.stride(), strict=True))
    offset = x.data_ptr() % ALIGNMENT // x.itemsize
    room = torch.empty(offset + span, dtype=x.dtype, device=device)
    room[offset:].copy_(x.as_strided((span,), (1,)))
    return room.as_strided(x.shape, x.stride(), offset)


def to_array(x: Tensor) -> Array:
    """The dtype is the tensor's own, so that the runner sees a wrong one."""
    bits: Array = x.view(CARRIERS[x.itemsize]).cpu().numpy()
    return bits.view(np.dtype(str(x.dtype).removeprefix("torch.")))
