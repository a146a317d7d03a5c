"""Traces a torch function or module, by running it once and following each ATen call."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import _disable_current_modes

from conform._frontends.torch.follower import Follower
from conform._frontends.torch.memory import Memory, tensors_in
from conform.graph import Graph, TraceError
from conform.graph._tracer.traced import Tape, refuse

_ESCAPES = ("numpy", "tolist", "__array__", "data_ptr", "__dlpack__", "__float__", "__int__")
_FROM_LISTS = ("tensor", "as_tensor", "asarray", "new_tensor")


def trace(function: Callable[..., Any], examples: Sequence[Any]) -> Graph:
    tape = Tape()
    memory = Memory(tape)
    arguments = [x.detach().clone() for x in examples]
    for argument in arguments:
        memory.bind(argument, tape.input(memory.type_of(argument)))
    follower = Follower(memory)
    with _plain_kernels(), _Functions(follower), follower:
        results = tensors_in(function(*arguments))
    if not results:
        raise TraceError("the reference returns no tensor")
    return Graph.of([memory.read(result) for result in results])


@contextmanager
def _plain_kernels() -> Iterator[None]:
    """Without libraries' fused attention and recurrent layers, which have no decomposition."""
    with (
        torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.MATH),
        torch.backends.cudnn.flags(enabled=False),
        torch.random.fork_rng(devices=[]),
    ):
        before, torch.backends.mkldnn.enabled = torch.backends.mkldnn.enabled, False
        try:
            yield
        finally:
            torch.backends.mkldnn.enabled = before


def _listed_tensors(args: Any) -> list[Any]:
    return tensors_in([x for x in args if isinstance(x, list | tuple)])


class _Functions(TorchFunctionMode):  # type: ignore[misc]
    """The calls that must be seen before they reach ATen."""

    def __init__(self, follower: Follower) -> None:
        super().__init__()
        self._follower, self._memory = follower, follower.memory

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = getattr(func, "__name__", "")
        if name in _ESCAPES and self._memory.varies(args[0]):
            refuse(f"{name}() takes an input's values out of torch")
        if name in _FROM_LISTS and any(map(self._memory.varies, _listed_tensors(args))):
            refuse(f"{name}() takes an input's values out of torch; use torch.stack()")
        if name == "__deepcopy__" and self._memory.varies(args[0]):
            return args[0].clone()
        is_attention = name == "scaled_dot_product_attention"
        call = partial(_attention, self._follower) if is_attention else func
        return call(*args, **kwargs or {})


def _attention(
    follower: Follower,
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Any:
    """Follow attention as a fused kernel, whichever path torch would choose for these shapes."""
    if dropout_p:
        refuse("attention with dropout draws random numbers; put a module in eval mode")
    return _FusedAttention.apply(follower, query, key, value, attn_mask, is_causal, scale)[0]


class _FusedAttention(torch.autograd.Function):  # type: ignore[misc]
    """Its results have the right types and no values, since only their graph matters."""

    @staticmethod
    def forward(context: Any, follower: Follower, *arguments: Any) -> Any:
        query, _, value, mask, is_causal, scale = arguments
        result = query.new_zeros(*query.shape[:-1], value.shape[-1])
        log_total = query.new_zeros(
            query.shape[:-1], dtype=torch.promote_types(query.dtype, torch.float32)
        )
        context.follower = follower
        context.options = {"is_causal": is_causal, "attn_mask": mask, "scale": scale}
        context.save_for_backward(*arguments[:3], result, log_total)
        op = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default
        return _follow_fused(context, op, arguments[:3], (result, log_total))

    @staticmethod
    def backward(context: Any, grad: Any, _: Any) -> Any:
        saved = context.saved_tensors
        op = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu_backward.default
        mask, wanted = context.options["attn_mask"], context.needs_input_grad[4]
        grads = [torch.zeros_like(x) for x in saved[:3]]
        grads += [grad.new_zeros(*grad.shape[:-1], saved[1].shape[-2]) if wanted else None]
        *grads, for_scores = _follow_fused(context, op, (grad, *saved), grads)
        return None, *grads, for_scores.sum_to_size(mask.shape) if wanted else None, None, None


def _follow_fused(context: Any, op: Any, operands: Any, results: Any) -> Any:
    with _disable_current_modes():
        return context.follower.follow(op, operands, context.options, lambda: results)
