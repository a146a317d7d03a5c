"""What the watcher observes: an ATen call, or something that runs on the device unseen."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import msgspec
import torch
from torch.utils._python_dispatch import _disable_current_modes

from conform._frontends.torch.calls import Calls
from conform._frontends.torch.memory import tensors_in
from conform.errors import Unsupported

_MAX_LISTED = 8
# Their first argument is only written.
_OVERWRITING = ("copy_", "fill_", "zero_", "_foreach_copy_", "_foreach_zero_")
# Kernels have paths of their own for these numbers. Any other is one more input.
_SPECIAL_NUMBERS = frozenset((0, 1, -1, 2, -2, 3, 0.5, -0.5, math.inf, -math.inf))


@contextmanager
def unwatched() -> Iterator[None]:
    """For conform's own calls, which the program's modes and settings must not see or change."""
    with (
        _disable_current_modes(),
        torch._C.DisableTorchFunction(),
        torch._C._DisableAutocast(),
        torch._C._DisableFuncTorch(),
        torch.no_grad(),
    ):
        yield


class Subject:
    """One call. A subclass says what it is."""

    name: str
    function: Callable[..., Any]
    args: Sequence[Any]
    kwargs: dict[str, Any]
    # Whether the watcher may wait for the device, and read the results.
    waits = True
    # Whether it must leave alone the inputs that it is not meant to change.
    keeps_inputs = True
    has_begun = has_returned = False
    result: Any = None

    def run(self) -> Any:
        self.has_begun = True
        self.result, self.has_returned = self.function(*self.args, **self.kwargs), True
        return self.result

    @cached_property
    def tensors(self) -> list[Any]:
        """The inputs, each once."""
        return list({id(x): x for x in flatten((*self.args, *self.kwargs.values()))}.values())

    @property
    def written(self) -> list[Any]:
        """The inputs that it may change."""
        return []

    @property
    def overwritten(self) -> list[Any]:
        """The inputs that it changes without reading them."""
        return []

    @property
    def family(self) -> Hashable:
        kinds = [(x.dtype, x.ndim, x.is_cpu) for x in self.tensors[:_MAX_LISTED]]
        return self.name, *kinds

    def apart(self) -> AbstractContextManager[None]:
        """Return the context for conform's own calls just before and after this one."""
        return unwatched()

    def prepare(self) -> None:
        """It is called before a call that is to be judged."""

    def to_calls(self, result: Any) -> tuple[Calls, list[Any], dict[int, Any]]:
        """Return the call as data, its inputs, and its outputs by their numbers.

        Raises `Unsupported` or `TraceError` if it cannot be judged.
        """
        raise NotImplementedError

    def attrs(self) -> dict[str, Any]:
        return {}

    def to_program(self) -> dict[str, Any]:
        """Return what a result says of it. The outputs are not known yet."""
        strides = [list(x.stride()) for x in self.tensors[:_MAX_LISTED] if is_plain(x)]
        dense = all(x.is_contiguous() for x in self.tensors[:_MAX_LISTED] if is_plain(x))
        attrs = self.attrs() | ({} if dense else {"strides": strides})
        return {"op": self.name, "inputs": list_types(self.tensors), "outputs": [], "attrs": attrs}


def flatten(values: Any) -> list[Any]:
    """Return the tensors among a call's arguments or results. It is quicker than `tensors_in`."""
    found = []
    for value in values if isinstance(values, list | tuple) else [values]:
        if isinstance(value, torch.Tensor):
            found.append(value)
        elif isinstance(value, list | tuple):
            found += flatten(value)
    return found


def dispatches_itself(kind: Any) -> bool:
    """Whether a class of tensors gives ATen's ops a meaning of its own, as DTensor does."""
    return kind.__torch_dispatch__ is not torch.Tensor.__torch_dispatch__


def is_plain(tensor: Any) -> bool:
    """Whether it is a dense array of numbers in a device's memory."""
    ordinary = not dispatches_itself(type(tensor)) and tensor.layout is torch.strided
    return ordinary and not (tensor.is_nested or tensor.is_quantized or tensor.is_meta)


def describe(x: Any, is_number: bool = False) -> Hashable:
    """Return what of an argument tells one kind of call from another."""
    if isinstance(x, torch.Tensor):
        if x.layout is not torch.strided or x.is_nested:
            return x.dtype, x.layout
        return x.dtype, tuple(x.shape), x.stride(), x.is_cpu
    if isinstance(x, list | tuple):
        return tuple([describe(item, is_number) for item in x])
    if isinstance(x, bool | int | float):
        return x if not is_number or x in _SPECIAL_NUMBERS else type(x).__name__
    plain = x is None or isinstance(x, str | torch.dtype | torch.layout | torch.memory_format)
    return x if plain else x.type if isinstance(x, torch.device) else type(x).__name__


def find_numbers(func: Any) -> frozenset[int | str]:
    """Return the positions and names of the arguments that are values, not sizes or switches."""
    return frozenset(
        key
        for at, x in enumerate(func._schema.arguments)
        for key in (at, x.name)
        if any(kind in str(x.type) for kind in ("number", "float", "Tensor"))
    )


def list_types(tensors: Sequence[Any]) -> list[dict[str, Any]]:
    return [
        {
            "dtype": str(x.dtype).removeprefix("torch."),
            "shape": [] if x.is_nested else list(x.shape),
        }
        for x in tensors[:_MAX_LISTED]
    ]


@dataclass(eq=False)
class AtenCall(Subject):
    function: Any
    args: Sequence[Any]
    kwargs: dict[str, Any]

    name: str

    def apart(self) -> AbstractContextManager[None]:
        """The mode is off while it handles a call."""
        return nullcontext()

    @cached_property
    def arguments(self) -> dict[str, Any]:
        """Those that were given, by name."""
        names = (x.name for x in self.function._schema.arguments)
        return dict(zip(names, self.args, strict=False)) | self.kwargs

    @cached_property
    def written(self) -> list[Any]:
        names = _find_written(self.function)[0]
        return flatten([self.arguments.get(name) for name in names]) if names else []

    @property
    def overwritten(self) -> list[Any]:
        names = _find_written(self.function)[1]
        return flatten([self.arguments.get(name) for name in names]) if names else []

    def to_calls(self, result: Any) -> tuple[Calls, list[Any], dict[int, Any]]:
        calls, inputs = Calls.of(self.function, self.args, self.kwargs, result)
        return calls, inputs, dict(zip(calls.outputs, tensors_in(result), strict=True))

    def attrs(self) -> dict[str, Any]:
        """A number that counts as an input is shown by its type, as it may be the user's data."""
        given = {name: x for name, x in self.arguments.items() if x is not None and not flatten(x)}
        shown = {name: x[:_MAX_LISTED] if isinstance(x, list) else x for name, x in given.items()}
        numbers = find_numbers(self.function)
        shown |= {name: describe(x, is_number=True) for name, x in shown.items() if name in numbers}
        plain = msgspec.to_builtins(
            shown, enc_hook=lambda x: str(x).removeprefix("torch.").partition(" object at")[0]
        )
        # JSON has no NaN or infinity.
        plain |= {
            k: str(x) for k, x in plain.items() if isinstance(x, float) and not math.isfinite(x)
        }
        overload = self.function._overloadname
        return ({} if overload == "default" else {"overload": overload}) | dict(plain)


@cache
def _find_written(func: Any) -> tuple[list[str], list[str]]:
    """Return the names of the arguments that an op writes, and of those that it only writes."""
    arguments, name = func._schema.arguments, func.overloadpacket.__name__
    written = [x.name for x in arguments if x.alias_info and x.alias_info.is_write]
    if name.endswith("_batch_norm"):  # their schemas do not say so
        written += ["running_mean", "running_var"]
    draws = torch.Tag.nondeterministic_seeded in func.tags
    only = written if name in _OVERWRITING or draws else [x.name for x in arguments if x.is_out]
    return written, only


@dataclass(eq=False)
class Opaque(Subject):
    """A call that is listed, with the reason why it is not judged."""

    name: str
    reason: str
    function: Callable[..., Any]
    args: Sequence[Any]
    kwargs: dict[str, Any]
    waits: bool = True

    def to_calls(self, result: Any) -> tuple[Calls, list[Any], dict[int, Any]]:
        raise Unsupported(self.reason)
