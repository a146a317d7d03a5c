"""An op's signature: the named axes of its tensors, and the dtypes that go together.

docs/ops.md gives the notation of both.
"""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Self, TypeAlias

from conform._data.tensor import Shape
from conform.formats import ARITHMETIC, FORMATS, FP8, MX_ELEMENTS, DType, as_dtype

# An axis is the product of its factors, the slowest first. A factor is a name, a number, or
# "A/B": the number of blocks of B that cover A. An axis with no factors has the size 1.
Axis: TypeAlias = tuple[str, ...]
Axes: TypeAlias = tuple[Axis, ...]
Sizes: TypeAlias = dict[str, int]

_DTYPE_GROUPS = {
    "arithmetic": ARITHMETIC,
    "fp8": FP8,
    "mx": MX_ELEMENTS,
    "float": ("f32", *(fmt.short for fmt in FORMATS if fmt.short != "f32")),
    "int": ("i32", "i8", "i16", "i64", "u8", "u16", "u32", "u64"),
}


def batch_axis(position: int) -> str:
    """The name of an axis that `...` stands for."""
    return f"axis {position}"


@dataclass(frozen=True)
class Operand:
    name: str
    batched: bool  # it begins with `...`
    axes: Axes
    optional: bool
    broadcasts: bool

    def spelled_out(self, batch_rank: int, axis: int | None) -> Axes:
        """With names for the batch axes. `axis` is where a single named axis goes among them."""
        axes = [(batch_axis(at),) for at in range(batch_rank * self.batched)]
        moves = axis is not None and self.batched and len(self.axes) == 1
        at = (axis or 0) % (batch_rank + 1) if moves else len(axes)
        return (*axes[:at], *self.axes, *axes[at:])


@dataclass(frozen=True)
class Signature:
    inputs: tuple[Operand, ...]
    outputs: tuple[Operand, ...]

    @classmethod
    @cache
    def parse(cls, text: str) -> Self:
        sides = text.split("->")
        if len(sides) != 2:
            raise ValueError(f"the signature {text!r} needs one ->")
        inputs, outputs = (side.split(",") for side in sides)
        return cls(
            tuple(_operand(part) for part in inputs if sides[0].strip()),
            tuple(map(_operand, outputs)),
        )

    def axes(
        self, shapes: Sequence[Shape], axis: int | None
    ) -> tuple[tuple[Axes, ...], tuple[Axes, ...]]:
        """The axes of inputs with these shapes, and of the outputs."""
        least = sum(not operand.optional for operand in self.inputs)
        if not least <= len(shapes) <= len(self.inputs):
            raise ValueError(
                f"it takes {' or '.join(map(str, range(least, len(self.inputs) + 1)))} inputs"
            )
        pairs = list(zip(self.inputs, shapes, strict=False))
        rank = max((len(shape) - len(x.axes) for x, shape in pairs if x.batched), default=0)
        if axis is not None and not -rank - 1 <= axis <= rank:
            raise ValueError(f"there is no axis {axis}")
        inputs = []
        for operand, shape in pairs:
            axes = operand.spelled_out(max(rank, 0), axis)
            if operand.broadcasts and len(shape) <= len(axes):
                last = axes[len(axes) - len(shape) :]
                axes = tuple(x * (size != 1) for x, size in zip(last, shape, strict=True))
            if len(axes) != len(shape):
                raise ValueError(f"{operand.name or 'an input'} must have {len(axes)} axes")
            inputs.append(axes)
        return tuple(inputs), tuple(x.spelled_out(rank, axis) for x in self.outputs)


def _operand(text: str) -> Operand:
    match = re.fullmatch(r"\s*(?:(\w+)(\??):)?\s*(~?)\s*(\.\.\.)?([\w\s*/]*)", text)
    if not match:
        raise ValueError(f"{text.strip()!r} is not a list of axes")
    name, optional, broadcasts, batch, axes = match.groups()
    factors = (tuple(x for x in axis.split("*") if x != "1") for axis in axes.split())
    return Operand(name or "", bool(batch), tuple(factors), bool(optional), bool(broadcasts))


def size_of(axis: Axis, sizes: Mapping[str, Any]) -> int:
    """KeyError for a name that has no size."""
    return math.prod([_size_of_factor(factor, sizes) for factor in axis])


def _size_of_factor(factor: str, sizes: Mapping[str, Any]) -> int:
    if "/" in factor:
        whole, _, block = factor.partition("/")
        return -(-_size_of_factor(whole, sizes) // _size_of_factor(block, sizes))
    return int(factor if factor.isdigit() else sizes[factor])


def solve(axes: Sequence[Axes], shapes: Sequence[Shape], known: Mapping[str, Any]) -> Sizes:
    """The size of each name that is not `known`. ValueError if the shapes do not fit together."""
    pairs = [
        x for some, shape in zip(axes, shapes, strict=True) for x in zip(some, shape, strict=True)
    ]
    sizes = dict(known)
    for at, name, others in _solving_order(tuple(axes), tuple(known)):
        axis, size = pairs[at]
        sizes |= dict.fromkeys((*others, name), 1)
        sizes[name] = size // (size_of(axis, sizes) or 1)
    for axis, size in pairs:
        if size_of(axis, sizes) != size:
            raise ValueError(
                f"an axis {'*'.join(axis) or 1} has the size {size}, not {size_of(axis, sizes)}"
            )
    return {name: size for name, size in sizes.items() if name not in known}


@lru_cache(maxsize=1024)
def _solving_order(
    axes: tuple[Axes, ...], known: tuple[str, ...]
) -> list[tuple[int, str, list[str]]]:
    """Each step has the place of an axis, the name that it gives, and the names taken as 1."""
    flat, solved, steps = [axis for some in axes for axis in some], set(known), []

    def unknown(at: int) -> list[str]:
        return [x for x in flat[at] if x not in solved and not x.isdigit() and "/" not in x]

    while places := list(filter(unknown, range(len(flat)))):
        place = min(places, key=lambda at: (len(unknown(at)), "/" in "".join(flat[at])))
        name, *others = unknown(place)
        steps.append((place, name, others))
        solved |= {name, *others}
    return steps


def dtype_choices(
    pattern: str, given: Mapping[int, DType] | None = None
) -> Iterator[tuple[DType, ...]]:
    """The dtypes of all the inputs and outputs that the pattern allows, the usual ones first.

    `given` fixes some of them, by position.
    """
    tokens, fixed = _dtype_tokens(pattern), given or {}

    def extended(chosen: tuple[DType, ...]) -> Iterator[tuple[DType, ...]]:
        if len(chosen) == len(tokens):
            yield chosen
            return
        for dtype in _allowed_dtypes(tokens[len(chosen)], chosen):
            if len(chosen) not in fixed or fixed[len(chosen)] == dtype:
                yield from extended((*chosen, dtype))

    return extended(())


@cache
def _dtype_tokens(pattern: str) -> list[str]:
    return [x.strip() for x in re.split(",|->", pattern) if x.strip()]


@lru_cache(maxsize=1024)
def _allowed_dtypes(token: str, earlier: tuple[DType, ...]) -> list[DType]:
    dtypes = (
        earlier[int(name[1:] or 0)] if name.startswith("=") else as_dtype(name)
        for word in token.split("|")
        for name in _DTYPE_GROUPS.get(word, (word,))
    )
    return list(dict.fromkeys(dtypes))
