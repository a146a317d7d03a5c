"""The sizes at which a kernel is tried, and the search for the smallest that fail."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeAlias

from conform.check._check import Check
from conform.check._verdict import keywords
from conform.errors import Unsupported, UsageError

Sizes: TypeAlias = dict[str, int]

# Ragged sizes, and those at and beside the edges of vectors, waves and tiles.
_EDGES = (
    1,
    2,
    3,
    7,
    8,
    17,
    24,
    31,
    32,
    33,
    63,
    64,
    65,
    96,
    127,
    128,
    129,
    255,
    257,
    520,
    1023,
    1025,
    2049,
    4097,
)
_USUAL = 5
# These show a fault of indexing at any size. The first examples get every set.
_SETS_FOR_SIZES = ("integers", "opposite", "outlier")


def over_sizes(
    run: Callable[..., Check], examples: Sequence[Any], make: Callable[..., Any]
) -> tuple[Check, Sizes]:
    """The check that failed at the smallest sizes, and those; or else the first check."""

    def at(sizes: Sizes, sets: Sequence[str]) -> Check | None:
        try:
            made = make(**sizes)
            return run(made if isinstance(made, tuple | list) else [made], sets)
        except Unsupported:
            return None
        except Exception as error:
            error.add_note(f"This was at the sizes {keywords(sizes)}.")
            raise

    choices, first = _choices_of(make), run(examples) if examples else None
    if first and first.failure:
        return first, {}
    for sizes in _sizes_to_try(choices):
        check = at(sizes, _SETS_FOR_SIZES if first else ())
        if check and check.failure:
            return _shrunk(check, sizes, choices, partial(at, sets=[check.failure.name]))
        if first and check:
            first.add(check)
        first = first or check
    if first is None:
        raise UsageError("the function for `sizes` raised Unsupported for every size")
    return first, {}


def _choices_of(function: Callable[..., Any]) -> dict[str, Sequence[int]]:
    """Each parameter's sizes, the usual one first. A default is that one, or lists them all."""
    choices: dict[str, Sequence[int]] = {}
    for name, parameter in inspect.signature(function).parameters.items():
        default = _USUAL if parameter.default is parameter.empty else parameter.default
        choices[name] = (default, *_EDGES) if isinstance(default, int) else tuple(default)
    if not choices or not all(choices.values()):
        raise UsageError("the function for `sizes` needs a parameter for each size")
    return choices


def _sizes_to_try(choices: dict[str, Sequence[int]]) -> Iterator[Sizes]:
    """Each size of each parameter with the others as usual, then a few that are ragged in all."""
    usual = {name: sizes[0] for name, sizes in choices.items()}
    tried = [usual | {name: size} for name, sizes in choices.items() for size in sizes]
    for limit in (1, 33, 65, 129):
        tried.append(
            {
                name: max((n for n in sizes if n <= limit), default=min(sizes))
                for name, sizes in choices.items()
            }
        )
    return map(dict, dict.fromkeys(tuple(sizes.items()) for sizes in tried))


def _shrunk(
    check: Check,
    sizes: Sizes,
    choices: dict[str, Sequence[int]],
    at: Callable[[Sizes], Check | None],
) -> tuple[Check, Sizes]:
    for name, allowed in choices.items():
        for size in sorted({n for n in allowed if n < sizes[name]}):
            if (smaller := at(sizes | {name: size})) and smaller.failure:
                check, sizes = smaller, sizes | {name: size}
                break
    return check, sizes
