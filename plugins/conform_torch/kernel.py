"""A function of tensors, as a callable on arrays."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor

from conform import Array, Program, Unsupported
from conform.backend import ChangedInput, checked_outputs
from conform.pattern import Expansion, Folded
from conform_stacks.torch_device import TorchDevice
from conform_stacks.torch_tensors import (
    CARRIERS,
    check_device_inputs,
    input_dtype,
    kept_alignment,
    to_array,
    to_tensor,
)

# What torch, Triton and hipBLASLt say when they have no kernel. Anything else is an error.
_NO_KERNEL = re.compile(
    r"\"[^\"\n]+\" not implemented for '\w+'|type fp8\w+ not supported in this architecture"
    r"|HIPBLAS_STATUS_NOT_SUPPORTED|could not find valid hipblaslt solution"
    r"|\w+ is only supported for ROCm [\d.]+ and above|requires ROCm [\d.]+ or later"
    r"|input type \S+ and output type float is not supported for ROCm"
    r"|grouped gemm is not supported (without \w+ )?on ROCM"
    r"|_scaled_\w*mm is only supported on CUDA devices with [^\n]+"
    r"|strides should be multiple of 16 bytes"  # the gradient of a grouped product
    r"|MXFP4 scaling supported on [^\n]+"
    r"|input image \([^)]*\) smaller than kernel size"
    # Fused optimizers on a GPU take only tensors of one layout.
    r"|params, grads, [\w, ]+ must have same dtype, device, and layout"
    r"|Expected at::native::check_fast_path_restrictions\(\s*\{params, grads[^)]*\) to be true"
    # These builds take MX scales only in a layout of hipBLASLt's own.
    r"|ROCm [\d.]+\+ MX FP[48]|ROCm MXFP4 \(ROCm [\d.]+\+ at build time\) requires \w+"
)


class TorchKernel:
    def __init__(
        self,
        program: Program,
        function: Callable[..., Any],
        device: TorchDevice,
        launch: Callable[[Program, "partial[Any]"], Any],
    ) -> None:
        self._program, self._function, self._device = program, function, device.name
        self._launch, self._alignment = launch, kept_alignment(program, device.name)
        self._call = device.call
        self._dtypes = [input_dtype(tensor.dtype) for tensor in program.inputs]

    def __call__(self, *arrays: Array) -> Array | tuple[Array, ...]:
        def launch(tensors: list[Tensor]) -> Any:
            return self._launch(self._program, partial(self._function, *tensors))

        with _refusals():
            return self._call(launch, arrays, self._dtypes, self._alignment)

    def bind(self, arrays: Sequence[Array]) -> Callable[[], Any]:
        """Return the call on these inputs, which stay on the device, as its result does."""
        run = partial(self._function, *self._tensors(arrays))
        return _refusals()(partial(self._launch, self._program, run))

    def call_expanded(
        self, expansion: Expansion, inputs: Sequence[Array], places: Sequence[Array]
    ) -> list[Folded]:
        """Expand small inputs on the device, and fold the outputs there."""
        try:
            bits = expansion.expand_inputs(inputs, torch, self._device)
            tensors = map(Tensor.view, bits, self._dtypes)
            with _refusals():
                result = self._launch(self._program, partial(self._function, *tensors))
            if (changed := expansion.find_changed(inputs, bits, torch)) is not None:
                raise ChangedInput(changed)
            outputs = result if isinstance(result, tuple) else (result,)
            checked_outputs(self._program, list(map(_stand_in, outputs)))
            return expansion.fold_outputs(
                [x.view(CARRIERS[x.itemsize]) for x in outputs], places, torch
            )
        except torch.OutOfMemoryError:
            raise Unsupported("the call needs more device memory than there is") from None

    def _tensors(self, arrays: Sequence[Array]) -> list[Tensor]:
        return [
            to_tensor(array, dtype, self._device, self._alignment)
            for array, dtype in zip(arrays, self._dtypes, strict=True)
        ]


class EagerKernel(TorchKernel):
    def call_each(self, *arrays: Array) -> tuple[Array, ...]:
        """One launch for each row, with one copy to the device and one back for them all."""
        tensors = self._tensors(arrays)
        *rows, last = zip(*(tensor.unbind() for tensor in tensors), strict=True)
        with _refusals():
            results = [self._function(*row) for row in rows]
            results.append(self._launch(self._program, partial(self._function, *last)))
        check_device_inputs(arrays, tensors)
        columns = zip(*results, strict=True) if isinstance(results[0], tuple) else [results]
        return tuple(map(_stacked, columns))


def _stand_in(x: Tensor) -> Array:
    """An array of the tensor's dtype and shape, which takes no memory."""
    return np.broadcast_to(to_array(torch.empty((), dtype=x.dtype)), x.shape)


def _stacked(tensors: Sequence[Tensor]) -> Array:
    """As raw bits, so that no value is converted and a wrong dtype still shows."""
    (dtype,) = {tensor.dtype for tensor in tensors}
    carrier = CARRIERS[dtype.itemsize]
    return to_array(torch.stack([tensor.view(carrier) for tensor in tensors]).view(dtype))


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, ValueError) as error:
        if missing := _NO_KERNEL.search(str(error)):
            raise Unsupported(f"torch: {missing[0]}") from error
        raise
