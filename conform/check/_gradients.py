"""A kernel and its reference, each extended to return its gradients too."""

import functools
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from conform._data.draw import random_values
from conform._data.tensor import TensorType
from conform.check._arrays import Buffer, is_array, is_jax, is_torch, leaves, to_numpy
from conform.errors import UsageError
from conform.formats import is_float


def with_gradients(
    kernel: Callable[..., Any], reference: Any, examples: Sequence[Any]
) -> tuple[Callable[..., Any], Callable[..., Any], list[Any]]:
    """They take a cotangent for each float output after their arguments, and give a gradient for
    each float input after their outputs. If any example requires a gradient, only those get one.
    """
    if isinstance(reference, str) or not any(is_torch(x) or is_jax(x) for x in examples):
        raise UsageError("gradients need torch or JAX examples, and a reference written with torch")
    floats = [at for at, x in enumerate(examples) if is_array(x) and _is_float(x)]
    wanted = [at for at in floats if getattr(examples[at], "requires_grad", False)] or floats
    copies = [Buffer(x).filled(to_numpy(x)) if is_array(x) else x for x in examples]
    rng = np.random.default_rng(0)
    cotangents = [
        _like(x, random_values(TensorType.like(to_numpy(x)), rng))
        for x in leaves(kernel(*copies))
        if _is_float(x)
    ]
    of_kernel = _jax_gradients if is_jax(examples[wanted[0]]) else _torch_gradients
    extended = (
        _extended(gradients, function, len(examples), wanted)
        for gradients, function in ((of_kernel, kernel), (_torch_gradients, reference))
    )
    return next(extended), next(extended), [*examples, *cotangents]


def _is_float(array: Any) -> bool:
    return bool(array.is_floating_point()) if is_torch(array) else is_float(array.dtype)


def _like(output: Any, values: Any) -> Any:
    return Buffer(output.detach().contiguous() if is_torch(output) else output).filled(values)


def _extended(
    gradients: Callable[..., Any], function: Callable[..., Any], count: int, wanted: list[int]
) -> Callable[..., Any]:
    def extended(*arguments: Any) -> Any:
        def of_wanted(*inputs: Any) -> list[Any]:
            given = dict(enumerate(arguments[:count])) | dict(zip(wanted, inputs, strict=True))
            return leaves(function(*given.values()))

        return gradients(of_wanted, [arguments[at] for at in wanted], arguments[count:])

    return functools.update_wrapper(extended, function, assigned=(), updated=())


def _torch_gradients(function: Callable[..., Any], inputs: list[Any], cotangents: Any) -> Any:
    import torch

    with torch.enable_grad():
        inputs = [x.detach().requires_grad_() for x in inputs]
        outputs = function(*inputs)
        # A backward kernel may overwrite what the forward one returned.
        kept = [x.detach().clone() for x in outputs]
        pairs = zip(filter(_is_float, outputs), cotangents, strict=True)
        roots, seeds = zip(*((x, seed) for x, seed in pairs if x.requires_grad), strict=True)
        return kept, torch.autograd.grad(roots, inputs, seeds, materialize_grads=True)


def _jax_gradients(function: Callable[..., Any], inputs: list[Any], cotangents: Any) -> Any:
    def floats_and_all(*arrays: Any) -> tuple[list[Any], list[Any]]:
        outputs = function(*arrays)
        return list(filter(_is_float, outputs)), outputs

    _, backward, outputs = sys.modules["jax"].vjp(floats_and_all, *inputs, has_aux=True)
    return outputs, backward(list(cotangents))
