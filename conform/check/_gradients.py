"""A kernel and its reference, each extended to return its gradients too."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextvars import copy_context
from typing import Any

import numpy as np

from conform._data.draw import random_values
from conform._data.tensor import TensorType
from conform.check._arrays import (
    has_floats,
    is_array,
    is_jax,
    is_torch,
    leaves,
    to_kind_of,
    to_numpy,
)
from conform.check._buffers import Buffer
from conform.check._parameters import parameters_kept
from conform.check._subject import Subject
from conform.errors import UsageError
from conform.graph._tracer.traced import BACKWARD, RECORDED_LINE


def with_gradients(subject: Subject) -> Subject:
    """Return the subject with a cotangent for each float output, and gradients after the outputs.

    If any example requires a gradient, only those get one. So do a module's trained parameters.
    """
    examples, holders = subject.examples, subject.holders
    if isinstance(subject.original, str) or not any(is_torch(x) or is_jax(x) for x in examples):
        raise UsageError("gradients need examples, and a reference, in torch or JAX")
    floats = [at for at, x in enumerate(examples) if is_array(x) and has_floats(x)]
    floats = [at for at in floats if at not in holders and at not in subject.unread]
    wanted = [at for at in floats if getattr(examples[at], "requires_grad", False)] or floats
    wanted += [at for at, tensors in holders.items() if tensors[0].requires_grad]
    if not wanted:
        raise UsageError("gradients need a float input or parameter")
    copies = [Buffer(x).fill(to_numpy(x)) if is_array(x) else x for x in examples]
    rng = np.random.default_rng(0)
    with parameters_kept(subject):
        outputs = leaves(subject.kernel(*copies))
    cotangents = [
        to_kind_of(x, random_values(TensorType.like(to_numpy(x)), rng))
        for x in outputs
        if has_floats(x)
    ]

    def extend(function: Callable[..., Any], held: Mapping[int, Sequence[Any]]) -> Any:
        def extended(*arguments: Any) -> Any:
            own, seeds = list(arguments[: len(examples)]), arguments[len(examples) :]
            if is_jax(own[wanted[0]]):
                return _jax_gradients(function, own, wanted, seeds)
            return _torch_gradients(function, own, wanted, seeds, held)

        return extended

    return subject.extend(
        cotangents,
        [f"cotangent{at}" for at in range(len(cotangents))],
        kernel=extend(subject.kernel, holders),
        reference=extend(subject.reference, {}),
        gradient_count=len(wanted),
    )


def _torch_gradients(
    function: Callable[..., Any],
    arguments: list[Any],
    wanted: Sequence[int],
    cotangents: Sequence[Any],
    holders: Mapping[int, Sequence[Any]],
) -> Any:
    """A backward kernel may reuse the memory of the outputs, the cotangents and what it saved."""
    import torch

    # On this thread, the tracer knows which steps belong to the backward pass.
    with torch.enable_grad(), torch.autograd.set_multithreading_enabled(False):
        for at in wanted:
            arguments[at] = arguments[at].detach().requires_grad_()
        outputs = leaves(function(*arguments))
        kept = [x.detach().clone() for x in outputs]
        inputs = {at: arguments[at].detach().clone() for at in wanted if at not in holders}
        pairs = zip(filter(has_floats, outputs), cotangents, strict=True)
        roots, seeds = zip(
            *((x, seed.clone()) for x, seed in pairs if x.requires_grad), strict=True
        )
        groups = [[x for x in holders.get(at, [arguments[at]]) if x.requires_grad] for at in wanted]
        sources = [x for group in groups for x in group]
        context = copy_context()
        context.run(RECORDED_LINE.set, BACKWARD)
        found = iter(
            context.run(torch.autograd.grad, roots, sources, seeds, materialize_grads=True)
        )
    parts = [[next(found) for _ in group] for group in groups]
    gradients = [sum(rest, first.clone()) for first, *rest in parts]
    for at, values in inputs.items():
        if 0 not in arguments[at].stride():
            arguments[at].data.copy_(values)
    return kept, gradients


def _jax_gradients(
    function: Callable[..., Any], arguments: list[Any], wanted: Sequence[int], cotangents: Any
) -> Any:
    def floats_and_all(*arrays: Any) -> tuple[list[Any], list[Any]]:
        given = dict(enumerate(arguments)) | dict(zip(wanted, arrays, strict=True))
        outputs = leaves(function(*given.values()))
        return list(filter(has_floats, outputs)), outputs

    inputs = (arguments[at] for at in wanted)
    _, backward, outputs = sys.modules["jax"].vjp(floats_and_all, *inputs, has_aux=True)
    return outputs, backward(list(cotangents))
