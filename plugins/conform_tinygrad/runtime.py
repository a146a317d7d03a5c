"""Runs a function of Tensors, with arrays of any element type passed as raw bits."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided
from tinygrad import Device, Tensor
from tinygrad.codegen.opt import Opt, OptOps
from tinygrad.engine.realize import compile_linear, run_linear
from tinygrad.uop.ops import Ops


def upload(array: Any, dtype: str) -> Any:
    """A Tensor that is the same view of its buffer as `array` is of its own."""
    if array.size == 0:
        return Tensor.empty(array.shape, dtype=dtype)
    sizes, strides = array.shape, [stride // array.itemsize for stride in array.strides]
    axes = [axis for axis in range(array.ndim) if sizes[axis] > 1 and strides[axis]]
    axes.sort(key=lambda axis: -strides[axis])
    extent = 1 + sum((sizes[axis] - 1) * strides[axis] for axis in axes)
    memory = as_strided(array.view(f"u{array.itemsize}"), (extent,), (array.itemsize,))
    tensor = Tensor(memory.tobytes(), dtype=dtype).realize()
    for axis in axes:
        *outer, have = tensor.shape
        need = sizes[axis] * strides[axis]
        resize = tensor.pad_to if need > have else tensor.shrink_to
        tensor = resize(*outer, need).reshape(*outer, sizes[axis], strides[axis])
    tensor = tensor[..., 0].permute([axes.index(axis) for axis in sorted(axes)])
    stored = [size if axis in axes else 1 for axis, size in enumerate(sizes)]
    return tensor.reshape(stored).expand(sizes)


def realize(tensor: Any, opts: Sequence[tuple[str, int, Any]]) -> tuple[Any, Any]:
    """The Tensor's bytes, and the compiled schedule that made them."""
    if tensor.numel() == 0:
        return np.empty(0, np.uint8), None
    if tensor.device is None:  # it was folded to a constant
        tensor = tensor.clone(Device.DEFAULT)
    tensor = tensor.contiguous()
    schedule = tensor.schedule_linear()
    kernels = [call.src[0] for call in schedule.src if call.src[0].op is Ops.SINK]
    if opts and kernels:
        chosen = tuple(Opt(OptOps[name], axis, amount) for name, axis, amount in opts)
        last = kernels[-1].replace(arg=replace(kernels[-1].arg, opts_to_apply=chosen))
        calls = [
            call.replace(src=(last, *call.src[1:])) if call.src[0] is kernels[-1] else call
            for call in schedule.src
        ]
        schedule = schedule.replace(src=tuple(calls))
    schedule = compile_linear(schedule)
    run_linear(schedule)
    return np.frombuffer(tensor.uop.buffer.as_memoryview(), np.uint8), schedule
