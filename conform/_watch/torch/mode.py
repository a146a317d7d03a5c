"""The dispatch mode, which sees each ATen call below autograd and tells its kind."""

from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from conform._frontends.torch.follower import is_allocation, is_composite, is_view
from conform._watch.torch.subjects import (
    AtenCall,
    Opaque,
    describe,
    dispatches_itself,
    find_numbers,
    flatten,
)
from conform._watch.torch.watcher import Watcher

_Key = torch._C.DispatchKey
_COLLECTIVES = (
    "c10d",
    "_c10d_functional",
    "c10d_functional",
    "_c10d_functional_autograd",
    "_dtensor",
)
_BOOKKEEPING = ("profiler", "prim")
_NO_ARITHMETIC = (
    "_unsafe_view",
    "lift_fresh_copy",
    "unsafe_split",
    "unsafe_split_with_sizes",
    "record_stream",
    "_pin_memory",
    "_efficientzerotensor",
    "resize_",
    "set_",
)


@dataclass(frozen=True)
class _Op:
    name: str
    overload: str
    ignored: bool
    composite: bool
    numbers: frozenset[int | str]


@cache
def _study(func: Any) -> _Op:
    schema = func._schema
    gives_tensors = schema.is_mutable or any("Tensor" in str(x.type) for x in schema.returns)
    ignored = func.namespace in _BOOKKEEPING or func.overloadpacket.__name__ in _NO_ARITHMETIC
    return _Op(
        str(func.overloadpacket),
        str(func),
        ignored
        or is_view(func)
        or is_allocation(func)
        or not (gives_tensors or func.namespace in _COLLECTIVES),
        is_composite(func, devices=()),
        find_numbers(func),
    )


class WatchMode(TorchDispatchMode):  # type: ignore[misc]
    supports_higher_order_operators = True

    def __init__(self, watcher: Watcher) -> None:
        super().__init__()
        self._watcher = watcher

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        """Otherwise `torch.compile` would run the program uncompiled."""
        return True

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        """Otherwise torch imports its compiler, which takes seconds."""
        return False

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, watcher = kwargs or {}, self._watcher
        if watcher.closed or is_tracing():
            return func(*args, **kwargs)
        if not isinstance(func, torch._ops.OpOverload):
            name, reason = f"higher_order.{func.name()}", "there are no rules for higher-order ops"
            return watcher.observe(name, Opaque(name, reason, func, args, kwargs))
        if any(map(dispatches_itself, types)):
            return NotImplemented  # the subclass then makes calls on plain tensors
        op = _study(func)
        if op.composite and is_composite(func, _name_devices(args)):
            return self._take_apart(func, args, kwargs)
        if op.ignored:
            return func(*args, **kwargs)
        numbers = op.numbers
        key = (
            op.overload,
            *[describe(x, at in numbers) for at, x in enumerate(args)],
            *[(name, describe(x, name in numbers)) for name, x in kwargs.items()],
        )
        if func.namespace in _COLLECTIVES:
            name, reason = op.name, "collectives are not judged"
            return watcher.observe(key, Opaque(name, reason, func, args, kwargs, waits=False))
        return watcher.observe(key, AtenCall(func, args, kwargs, op.name))

    def _take_apart(self, func: Any, args: Any, kwargs: Any) -> Any:
        """Watch the calls of a composite op. In inference mode, autograd has not made them.

        torch turns autocast off for a mode. It stays off only inside an op that autocast handles.
        """
        has_kernel = partial(torch._C._dispatch_has_kernel_for_dispatch_key, func.name())
        handled = any(has_kernel(f"Autocast{device}") for device in _name_devices(args))
        torch._C._push_on_torch_dispatch_stack(self)
        try:
            with nullcontext() if handled else torch._C._RestorePythonTLSSnapshot():
                return func._op_dk(_Key.CompositeImplicitAutograd, *args, **kwargs)
        finally:
            torch._C._pop_torch_dispatch_stack(None)


def _name_devices(args: Any) -> list[str]:
    return [x.device.type.upper() for x in flatten(args)[:1] if x.is_cpu or x.is_cuda]


def hide_from_dynamo(function: Any) -> None:
    """Keep the compiler from compiling a function that a compiled region calls, or its callees."""
    frames = torch._C._dynamo.eval_frame
    skip = frames._FrameAction.SKIP
    frames.set_code_exec_strategy(function.__code__, frames._FrameExecStrategy(skip, skip))


hide_from_dynamo(WatchMode.__torch_dispatch__)


def is_tracing() -> bool:
    """Whether torch is tracing with fake or proxy tensors, so that no kernel runs."""
    count = torch._C._len_torch_dispatch_stack()
    return bool(count) and any(
        torch._C._get_dispatch_stack_at(at).is_infra_mode() for at in range(count)
    )


def is_watched() -> bool:
    """Whether real calls reach the mode now. They do not while it handles one."""
    modes = map(torch._C._get_dispatch_stack_at, range(torch._C._len_torch_dispatch_stack()))
    return any(isinstance(mode, WatchMode) for mode in modes) and not is_tracing()
