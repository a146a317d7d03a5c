"""Arguments that are lists, tuples or dicts of arrays."""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from conform.check._arrays import is_array


def unpacked(
    kernel: Callable[..., Any], reference: Any, examples: Sequence[Any]
) -> tuple[Callable[..., Any], Any, Sequence[Any]]:
    """The arrays inside containers follow the other arguments, so that they vary and are traced."""
    inner = [x for example in examples if not is_array(example) for x in _arrays_in(example)]
    if not inner:
        return kernel, reference, examples

    def repacking(function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            arrays = iter(arguments[len(examples) :])
            pairs = zip(examples, arguments, strict=False)
            return function(*(new if is_array(x) else _refilled(x, arrays) for x, new in pairs))

        return functools.update_wrapper(call, function, assigned=(), updated=())

    wrapped = reference if isinstance(reference, str) else repacking(reference)
    return repacking(kernel), wrapped, [*examples, *inner]


def _arrays_in(value: Any) -> list[Any]:
    if isinstance(value, dict | list | tuple):
        parts = value.values() if isinstance(value, dict) else value
        return [array for part in parts for array in _arrays_in(part)]
    return [value] if is_array(value) else []


def _refilled(value: Any, arrays: Iterator[Any]) -> Any:
    if is_array(value):
        return next(arrays)
    if not _arrays_in(value):
        return value
    if isinstance(value, dict):
        return {key: _refilled(part, arrays) for key, part in value.items()}
    return getattr(value, "_make", type(value))(_refilled(part, arrays) for part in value)
