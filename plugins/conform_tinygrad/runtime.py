"""Runs a function of Tensors, with arrays of any element type passed as raw bits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided
from tinygrad import Device, Tensor, dtypes
from tinygrad.codegen.opt import Opt, OptOps
from tinygrad.device import Buffer
from tinygrad.engine.realize import compile_linear, link_linear, run_linear
from tinygrad.uop.ops import Ops


class Compiled:
    """The function's kernels for arrays with these strides, to run many times, as TinyJit does."""

    def __init__(
        self,
        function: Callable[..., Any],
        arrays: Sequence[Any],
        kinds: Sequence[str],
        opts: Sequence[tuple[str, int, Any]],
    ) -> None:
        sizes = [_memory(array).size for array in arrays]
        self._inputs = [Tensor.empty(n, dtype=kind) for n, kind in zip(sizes, kinds, strict=True)]
        returned = function(*map(_view, self._inputs, arrays))
        several = isinstance(returned, tuple)
        # One that was folded to a constant has no device. One of several may be a view of another.
        self.results = [
            (x.clone(Device.DEFAULT) if x.device is None or several else x).contiguous()
            for x in (returned if several else [returned])
        ]
        linear = Tensor.schedule_linear(*self.results)
        self.schedule = link_linear(compile_linear(_optimised(linear, opts)))

    def check_dtypes(self, names: Sequence[str]) -> None:
        for result, name in zip(self.results, names, strict=True):
            if result.dtype != getattr(dtypes, name):
                raise TypeError(f"tinygrad returned {result.dtype}, not {getattr(dtypes, name)}")

    def __call__(self, *arrays: Any) -> list[Any]:
        """Each result's bits, as unsigned integers."""
        if any(result.numel() for result in self.results):
            # Or an element left unwritten would keep the last call's result.
            for result in self.results if arrays else ():
                _fill(result, np.full(result.nbytes(), 0xA5, np.uint8))
            for tensor, array in zip(self._inputs, arrays, strict=True):
                _fill(tensor, _memory(array))
            run_linear(self.schedule, jit=True)
            for position, (tensor, array) in enumerate(zip(self._inputs, arrays, strict=True)):
                if not np.array_equal(_bits(tensor), _memory(array)):
                    raise RuntimeError(f"the call changed its input {position}")
        return list(map(_bits, self.results))


def _bits(tensor: Any) -> Any:
    raw = tensor.uop.buffer.ensure_allocated().as_memoryview() if tensor.numel() else b""
    return np.frombuffer(raw, f"u{tensor.dtype.itemsize}").reshape(tensor.shape)


def _memory(array: Any) -> Any:
    """All that lies between the array's first element and its last."""
    span = sum((size - 1) * step for size, step in zip(array.shape, array.strides, strict=True))
    extent = span // array.itemsize + 1 if array.size else 0
    return as_strided(array.view(f"u{array.itemsize}"), (extent,), (array.itemsize,))


def _view(tensor: Any, array: Any) -> Any:
    """The same view of a flat Tensor as `array` is of its memory."""
    if array.size == 0:
        return tensor.reshape(array.shape)
    sizes, strides = array.shape, [stride // array.itemsize for stride in array.strides]
    axes = [axis for axis in range(array.ndim) if sizes[axis] > 1 and strides[axis]]
    axes.sort(key=lambda axis: -strides[axis])
    for axis in axes:
        *outer, have = tensor.shape
        need = sizes[axis] * strides[axis]
        resize = tensor.pad_to if need > have else tensor.shrink_to
        tensor = resize(*outer, need).reshape(*outer, sizes[axis], strides[axis])
    tensor = tensor[..., 0].permute([axes.index(axis) for axis in sorted(axes)])
    stored = [size if axis in axes else 1 for axis, size in enumerate(sizes)]
    return tensor.reshape(stored).expand(sizes)


def _fill(tensor: Any, memory: Any) -> None:
    if memory.size:
        buffer = tensor.uop.buffer.ensure_allocated()
        source = memoryview(np.require(memory, requirements="W")).cast("B")
        buffer.copy_from(Buffer("PYTHON", buffer.size, buffer.dtype, opaque=source))


def _optimised(schedule: Any, opts: Sequence[tuple[str, int, Any]]) -> Any:
    """The schedule with exactly these optimisations, if there are any, on its last kernel."""
    calls = list(schedule.src)
    kernels = [index for index, call in enumerate(calls) if call.src[0].op is Ops.SINK]
    if opts and kernels:
        kernel, *buffers = calls[kernels[-1]].src
        chosen = tuple(Opt(OptOps[name], axis, amount) for name, axis, amount in opts)
        kernel = kernel.replace(arg=replace(kernel.arg, opts_to_apply=chosen))
        calls[kernels[-1]] = calls[kernels[-1]].replace(src=(kernel, *buffers))
    return schedule.replace(src=tuple(calls))
