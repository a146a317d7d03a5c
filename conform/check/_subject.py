"""A kernel and its reference, as two functions of one flat list of arguments."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self

from conform.check._arrays import is_array
from conform.check._options import Position
from conform.errors import UsageError, unknown_name


@dataclass(frozen=True)
class Subject:
    """What is checked. Both functions take an argument for each example.

    The user's own examples come first. After them come the arrays in their lists, tuples and
    dicts, then a module's parameters, and then the cotangents for gradients.
    """

    kernel: Callable[..., Any]
    reference: Callable[..., Any]
    original: Any  # the reference as it was given: a function, a module or an op's name
    examples: Sequence[Any]
    own_count: int  # of the user's own examples
    names: Mapping[str, int]
    # Examples past those that the reference takes. The kernel only writes to them.
    unread: range
    # For the position of each parameter of a module, the tensors from which the kernel may read it.
    holders: Mapping[int, Sequence[Any]] = field(default_factory=dict)
    gradient_count: int = 0  # the last so many results are gradients

    @classmethod
    def of(cls, kernel: Callable[..., Any], reference: Any, examples: Sequence[Any]) -> Self:
        """Return the subject with the arrays in containers as arguments of their own."""
        count, taken = len(examples), _count_arguments(reference, len(examples))
        names = {**_name_arguments(kernel), **_name_arguments(reference)}
        names = {name: at for name, at in names.items() if at < count}
        return cls(
            lambda *arguments, **keywords: kernel(*_pack(examples, arguments), **keywords),
            lambda *arguments: reference(*_pack(examples, arguments)[:taken]),
            reference,
            _unpack(examples),
            count,
            names,
            range(taken, count),
        )

    def extend(self, examples: Sequence[Any], names: Sequence[str], **fields: Any) -> Self:
        """Return the subject with more arguments. An earlier argument keeps its name."""
        more = {name: at for at, name in enumerate(names, len(self.examples))}
        all_examples = [*self.examples, *examples]
        return replace(self, examples=all_examples, names=more | dict(self.names), **fields)

    def position(self, name: Position) -> int:
        """Return where an array stands among the arguments. UsageError if there is none."""
        if isinstance(name, str) and name not in self.names:
            raise unknown_name("argument", name, self.names)
        at = self.names[name] if isinstance(name, str) else name
        if at not in range(len(self.examples)) or not is_array(self.examples[at]):
            raise UsageError(f"the argument {name!r} is not an array among the examples")
        return at

    def label(self, position: int) -> Position:
        """Return an argument's name in the options."""
        return next(
            (name for name, at in reversed([*self.names.items()]) if at == position), position
        )

    def own_arguments(self, arguments: Sequence[Any]) -> list[Any]:
        """Return the arguments as the user's functions take them."""
        return _pack(self.examples[: self.own_count], arguments)

    def apply(self, function: Callable[..., Any], arguments: Sequence[Any]) -> list[Any]:
        """Pass the user's own arguments through a function that returns them, or changes them."""
        own = self.own_arguments(arguments)
        returned = function(*own)
        if returned is not None:
            several = isinstance(returned, tuple | list) and len(returned) == len(own)
            if not several and len(own) > 1:
                raise UsageError(f"prepare must return all {len(own)} arguments, or None")
            own = list(returned) if several else [returned]
        flat = _unpack(own)
        return [*flat, *arguments[len(flat) :]]


def _unpack(own: Sequence[Any]) -> list[Any]:
    return [*own, *(x for argument in own if not is_array(argument) for x in _arrays_in(argument))]


def _pack(examples: Sequence[Any], arguments: Sequence[Any]) -> list[Any]:
    arrays = iter(arguments[len(examples) :])
    pairs = zip(examples, arguments, strict=False)
    return [new if is_array(x) else _refill(x, arrays) for x, new in pairs]


def _arrays_in(value: Any) -> list[Any]:
    if isinstance(value, dict | list | tuple):
        parts = value.values() if isinstance(value, dict) else value
        return [array for part in parts for array in _arrays_in(part)]
    return [value] if is_array(value) else []


def _refill(value: Any, arrays: Iterator[Any]) -> Any:
    if is_array(value):
        return next(arrays)
    if not _arrays_in(value):
        return value
    if isinstance(value, dict):
        return {key: _refill(part, arrays) for key, part in value.items()}
    return getattr(value, "_make", type(value))(_refill(part, arrays) for part in value)


def _signature(function: Any, follow_wrapped: bool) -> list[inspect.Parameter]:
    with suppress(TypeError, ValueError):  # an op's name, or a built-in
        plain = getattr(function, "forward", function)
        return list(inspect.signature(plain, follow_wrapped=follow_wrapped).parameters.values())
    return [inspect.Parameter("arguments", inspect.Parameter.VAR_POSITIONAL)]


def _name_arguments(function: object) -> dict[str, int]:
    parameters = enumerate(_signature(function, follow_wrapped=True))
    return {x.name: at for at, x in parameters if x.kind < x.VAR_POSITIONAL}


def _count_arguments(function: object, most: int) -> int:
    kinds = [parameter.kind for parameter in _signature(function, follow_wrapped=False)]
    if inspect.Parameter.VAR_POSITIONAL in kinds:
        return most
    return min(sum(kind < inspect.Parameter.VAR_POSITIONAL for kind in kinds), most)
