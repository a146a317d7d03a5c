"""Traces a torch function or module, by running it once and following each ATen call.

A call that has no rule here is followed through torch's own decomposition of it.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch._decomp import decomposition_table
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map

from conform._frontends.torch import aten_windows  # noqa: F401 (it fills RULES)
from conform._frontends.torch.aten import ELEMENTWISE, RULES
from conform._frontends.torch.memory import Memory, numpy_dtype
from conform.graph import Graph, TraceError
from conform.graph._tracer.traced import Tape, refuse

_ESCAPES = ("numpy", "tolist", "__array__", "data_ptr", "__dlpack__", "__float__", "__int__")
_FROM_LISTS = ("tensor", "as_tensor", "asarray", "new_tensor")
_ALLOCATIONS = ("empty", "zeros", "ones", "full")


def trace(function: Callable[..., Any], examples: Sequence[Any]) -> Graph:
    tape = Tape()
    memory = Memory(tape)
    arguments = [x.detach().clone() for x in examples]
    for argument in arguments:
        memory.bind(argument, tape.input(memory.type_of(argument)))
    with _plain_kernels(), _Functions(memory), _Calls(memory):
        results = _tensors(function(*arguments))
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


def _tensors(tree: Any) -> list[Any]:
    return [leaf for leaf in tree_leaves(tree) if isinstance(leaf, torch.Tensor)]


def _listed_tensors(args: Any) -> list[Any]:
    return _tensors([x for x in args if isinstance(x, list | tuple)])


class _Functions(TorchFunctionMode):  # type: ignore[misc]
    """The calls that must be seen before they reach ATen."""

    def __init__(self, memory: Memory) -> None:
        super().__init__()
        self._memory = memory

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = getattr(func, "__name__", "")
        if name in _ESCAPES and self._memory.varies(args[0]):
            refuse(f"{name}() takes an input's values out of torch")
        if name in _FROM_LISTS and any(map(self._memory.varies, _listed_tensors(args))):
            refuse(f"{name}() takes an input's values out of torch; use torch.stack()")
        if name == "__deepcopy__" and self._memory.varies(args[0]):
            return args[0].clone()
        call = _attention if name == "scaled_dot_product_attention" else func
        return call(*args, **kwargs or {})


def _attention(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Any:
    """As fused kernels define it: the weights may be rounded to the input's dtype."""
    q, k, v = (x.to(torch.promote_types(x.dtype, torch.float32)) for x in (query, key, value))
    if enable_gqa:
        k, v = (x.repeat_interleave(q.shape[-3] // x.shape[-3], -3) for x in (k, v))
    scores = q @ k.mT * (q.shape[-1] ** -0.5 if scale is None else scale)
    if is_causal:
        attn_mask = torch.ones(scores.shape[-2:], dtype=torch.bool, device=q.device).tril()
    if attn_mask is not None:
        boolean = attn_mask.dtype == torch.bool
        scores = scores.where(attn_mask, -math.inf) if boolean else scores + attn_mask
    weights = torch.nn.functional.dropout(scores.softmax(-1), dropout_p)
    return (weights.to(query.dtype).to(v.dtype) @ v).to(query.dtype)


def _batch_norm(
    x: Any, w: Any, b: Any, mean: Any, variance: Any, training: bool, momentum: float, eps: float
) -> Any:
    """In training mode. On a CPU, torch keeps a batch's statistics in the parameters' dtype."""
    kept = _statistics_dtype(x, w, b, mean)
    variance, mean = torch.var_mean(x.float(), [0, *range(2, x.ndim)], correction=0, keepdim=True)
    mean, scale = mean.to(kept), (variance.to(kept).float() + eps).rsqrt().to(kept)
    y = (x.float() - mean) * scale
    y = y if w is None else y * w.reshape(mean.shape)
    y = y if b is None else y + b.reshape(mean.shape)
    return y.to(x.dtype), mean.flatten(), scale.flatten()


def _statistics_dtype(x: Any, w: Any, b: Any, mean: Any, *_: Any) -> Any:
    return next(tensor.dtype for tensor in (w, mean, x) if tensor is not None)


class _Calls(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self, memory: Memory) -> None:
        super().__init__()
        self._memory = memory

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        """Otherwise torch imports its compiler, which takes seconds."""
        return False

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, name = kwargs or {}, func.overloadpacket.__name__
        if torch.Tag.nondeterministic_seeded in func.tags and "attention" not in name:
            refuse(f"{func} draws random numbers; put a module in eval mode")
        if func.namespace == "prims" and name not in RULES:
            with self:
                return func.prim_impl(*args, **kwargs)
        if name.removeprefix("new_").removesuffix("_like").removesuffix("_strided") in _ALLOCATIONS:
            return func(*args, **kwargs)
        operands = _tensors((args, kwargs))
        varies = any(map(self._memory.varies, operands))
        if (
            not varies
            and not any(x.is_floating_point() for x in operands)
            and name not in ELEMENTWISE
        ):
            return self._unfollowed(func, args, kwargs)
        if name == "native_batch_norm" and args[5] and _statistics_dtype(*args).itemsize == 2:
            return self._by_decomposition(_batch_norm, func, args, kwargs, varies)
        if func.has_kernel_for_dispatch_key(torch._C.DispatchKey.CompositeImplicitAutograd):
            with self:
                return func.decompose(*args, **kwargs)
        rule = RULES.get(name) or RULES.get(name.removesuffix("_"))
        if rule and torch.Tag.inplace_view not in func.tags:
            return self._by_rule(rule, func, args, kwargs, varies)
        if func.is_view or torch.Tag.inplace_view in func.tags:
            return func(*args, **kwargs)  # Memory finds its elements from its strides
        steps = decomposition_table.get(func, func.decompose)
        return self._by_decomposition(steps, func, args, kwargs, varies)

    def _unfollowed(self, func: Any, args: Any, kwargs: Any) -> Any:
        """A result that does not depend on the inputs is a constant."""
        result = func(*args, **kwargs)
        if func._schema.is_mutable:
            self._memory.forget(_tensors(result))
        return result

    def _by_rule(
        self, rule: Callable[..., Any], func: Any, args: Any, kwargs: Any, varies: bool
    ) -> Any:
        memory, name = self._memory, func.overloadpacket.__name__.removesuffix("_")
        if func.is_view and not memory.follows(args[0]):
            return func(*args, **kwargs)
        keywords = {key: x for key, x in kwargs.items() if key not in _IGNORED_KEYWORDS}
        operands, keywords = tree_map(memory.operand, (args, keywords))
        result = func(*args, **kwargs)
        results = _tensors(result)
        if not varies and not any(x.is_floating_point() for x in results):
            memory.forget(results if func._schema.is_mutable else ())
            return result
        try:
            values = rule(results[0].shape, numpy_dtype(results[0].dtype), *operands, **keywords)
        except TypeError as error:
            refuse(f"{name} is called in a way that has no rule ({error})")
        for tensor, value in zip(results, tree_leaves([values]), strict=True):
            (memory.write if func._schema.is_mutable else memory.bind)(tensor, value)
        return result

    def _by_decomposition(
        self, steps: Callable[..., Any], func: Any, args: Any, kwargs: Any, varies: bool
    ) -> Any:
        with self:
            parts = steps(*args, **kwargs)
        if parts is NotImplemented:
            if varies:
                uses_values = func.overloadpacket.__name__ in ("_local_scalar_dense", "nonzero")
                refuse(
                    "Python cannot branch on an input's values, or use them as numbers or shapes"
                    if uses_values
                    else f"there is no rule for {func}"
                )
            return self._unfollowed(func, args, kwargs)
        if func._schema.is_mutable or not _tensors(parts):
            return parts
        # The call's own result has the strides that the code after it counts on.
        result = func(*args, **kwargs)
        for tensor, part in zip(tree_leaves([result]), tree_leaves([parts]), strict=True):
            if tensor is not None and part is not None and tensor.shape == part.shape:
                self._memory.bind(tensor, self._memory.read(part))
        return result


_IGNORED_KEYWORDS = (
    "out",
    "dtype",
    "layout",
    "device",
    "pin_memory",
    "non_blocking",
    "memory_format",
)
