"""A kernel launch as data, so that it can be run, compiled with no GPU, or written as a script."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from conform import Array, DType, TensorType
from conform.formats import short_name
from conform_stacks.torch_tensors import input_dtype, to_tensor

POISON = 0xA5  # fills each byte of an output before a launch


@dataclass(frozen=True)
class Launch:
    kernel: Any
    programs: int  # the size of its grid
    keywords: dict[str, Any]
    absent: int = 0  # optional inputs that the program lacks

    def __call__(self, tensors: Sequence[Tensor], warmup: bool = False) -> Any:
        """Returns the compiled kernel. With `warmup`, it is compiled and not run."""
        pointers = [*tensors[:-1], *[None] * self.absent, tensors[-1]]
        return self.kernel.run(*pointers, grid=(self.programs,), warmup=warmup, **self.keywords)


def strides_of(*tensors: Tensor) -> tuple[tuple[int, ...], ...]:
    return tuple(x.stride() for x in tensors)


def tensor_dtype(dtype: DType) -> torch.dtype:
    """`tl.dot_scaled` takes E8M0 and FP4 as bytes, and nothing else in Triton takes them."""
    return torch.uint8 if short_name(dtype) == "e8m0" else input_dtype(dtype)


def tensors_of(arrays: Sequence[Array], device: str) -> list[Tensor]:
    return [to_tensor(x, tensor_dtype(x.dtype), device) for x in arrays]


def placeholder(tensor: TensorType) -> Tensor:
    """A dense, aligned tensor with no memory."""
    return torch.empty(tensor.shape, dtype=tensor_dtype(tensor.dtype), device="meta")


def poisoned(shape: Sequence[int], dtype: DType, device: str) -> Tensor:
    output = torch.empty(shape, dtype=tensor_dtype(dtype), device=device)
    output.view(-1).view(torch.uint8).fill_(POISON)
    return output
