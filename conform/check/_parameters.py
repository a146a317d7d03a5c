"""The parameters of a torch module as arguments, so that they vary and get gradients."""

import functools
import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from conform.check._arrays import is_torch
from conform.check._subject import Subject

# How far inside closures and objects the kernel's own tensors are looked for.
_MAX_DEPTH = 4


def is_module(value: object) -> bool:
    return "torch" in sys.modules and isinstance(value, sys.modules["torch"].nn.Module)


def with_parameters(subject: Subject, kernel: object) -> Subject:
    """Return the subject with an argument for each float parameter of a reference module.

    During a call of the kernel, each is written into the module, and into the kernel's own copy.
    """
    module, count = subject.original, len(subject.examples)
    if not is_module(module) or not any(map(is_torch, subject.examples)):
        return subject
    named = {name: x for name, x in module.named_parameters() if x.is_floating_point()}
    holders = _match(named, dict(_find_tensors(kernel, "", _MAX_DEPTH, set())))

    def run_kernel(*arguments: Any, **keywords: Any) -> Any:
        _write(holders, arguments[count:])
        return subject.kernel(*arguments, **keywords)

    def run_reference(*arguments: Any) -> Any:
        parameters = dict(zip(named, arguments[count:], strict=False))
        own = tuple(subject.own_arguments(arguments)[: subject.unread.start])
        return sys.modules["torch"].func.functional_call(module, parameters, own)

    return subject.extend(
        [x.detach().clone() for x in named.values()],
        list(named),
        kernel=run_kernel,
        reference=run_reference,
        holders=dict(enumerate(holders, count)),
    )


@contextmanager
def parameters_kept(subject: Subject) -> Iterator[None]:
    """Put the examples' values back into the modules afterwards, and the reference's buffers."""
    try:
        with buffers_kept(subject.original):
            yield
    finally:
        _write(list(subject.holders.values()), [subject.examples[at] for at in subject.holders])


@contextmanager
def buffers_kept(module: Any) -> Iterator[None]:
    """A module in training mode updates its running statistics at each call."""
    kept = [(x, x.clone()) for x in getattr(module, "buffers", list)()]
    try:
        yield
    finally:
        for buffer, values in kept:
            buffer.data.copy_(values)


def _write(holders: Sequence[Sequence[Any]], values: Sequence[Any]) -> None:
    for tensors, value in zip(holders, values, strict=False):
        for tensor in tensors:
            tensor.detach().copy_(value.detach())


def _find_tensors(value: Any, name: str, depth: int, seen: set[int]) -> Iterator[tuple[str, Any]]:
    """Yield the tensors that a callable holds, each with a name that ends as a module's does."""
    if is_torch(value):
        yield name, value
    elif is_module(value):
        tensors = (*value.named_parameters(), *value.named_buffers())
        yield from ((f"{name}.{own}", tensor) for own, tensor in tensors)
    elif depth and id(value) not in seen:
        seen.add(id(value))
        for own, part in _parts(value).items():
            yield from _find_tensors(part, f"{name}.{own}", depth - 1, seen)


def _parts(value: Any) -> dict[Any, Any]:
    if isinstance(value, functools.partial):
        return {"": value.func, **dict(enumerate(value.args)), **value.keywords}
    if inspect.ismethod(value):
        return {"": value.__self__}
    if inspect.isfunction(value):
        with suppress(ValueError):  # a variable of its closure has no value yet
            names = inspect.getclosurevars(value)
            return {**names.globals, **names.nonlocals, **dict(enumerate(value.__defaults__ or ()))}
    if isinstance(value, dict | list | tuple):
        return value if isinstance(value, dict) else dict(enumerate(value))
    plain = not (inspect.ismodule(value) or inspect.isclass(value))
    return dict(getattr(value, "__dict__", {})) if plain else {}


def _match(named: dict[str, Any], found: dict[str, Any]) -> list[list[Any]]:
    """A copy has the same values. Among equal ones, the same name decides, and then the order."""
    holders = {name: [x] for name, x in named.items()}
    own = {id(x) for x in named.values()}
    spare = {name: x for name, x in found.items() if id(x) not in own}
    tests: list[Callable[[str, str], bool]] = [
        lambda name, other: other.endswith(f".{name}"),
        lambda name, other: len(holders[name]) == 1,
    ]
    for test in tests:
        for name, x in named.items():
            others = [other for other, y in spare.items() if test(name, other) and _equal(x, y)]
            if others:
                holders[name].append(copy := spare[min(others, key=lambda y: y.count("."))])
                spare = {other: y for other, y in spare.items() if y is not copy}
    return list(holders.values())


def _equal(a: Any, b: Any) -> bool:
    return bool(a.dtype == b.dtype and a.shape == b.shape and a.equal(b.to(a.device)))
