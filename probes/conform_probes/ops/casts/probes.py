"""The cases of one conversion: its inputs in order, and laid out for other code paths."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal, TypeAlias

import numpy as np

from conform import Array, Case, DType, Program, TensorType, UsageError
from conform.formats import format_of, is_float, short_name
from conform_probes.ops.casts.inputs import boundaries, essentials, representatives

Direction: TypeAlias = Literal["nearest-even", "toward-zero", "up", "down"]

LANES = 64
# It leaves the longest possible tail for every vector width up to 64.
_RAGGED_LENGTH = 2 * LANES + LANES - 1
_SWEEP_BLOCK = 1 << 18


def cast(
    source: DType, target: DType, saturate: bool | None = None, rounding: Direction = "nearest-even"
) -> Iterator[Case]:
    _check_floats(source, target)
    name = _cast_name(source, target, saturate, rounding)
    case = partial(_case, name, source, target, "cast", saturate=saturate, rounding=rounding)
    yield from _dense_cases(case, source, target)

    few = representatives(source, target)
    yield case("single", (1,), lambda _: few[:, None], batched=True)
    # Each call starts one value later, so that each value comes last once.
    turns = np.arange(len(few))[:, None]
    yield case(
        "tail",
        (_RAGGED_LENGTH,),
        lambda _: few[(turns + np.arange(_RAGGED_LENGTH)) % len(few)],
        batched=True,
    )

    some = essentials(source, target)
    odd = len(some) | 1
    yield case(
        "strided", (odd,), lambda rng: _every_third(np.resize(_shuffled(some, rng), odd), rng)
    )
    rows = -(-len(some) // 37) | 1
    yield case("transposed", (rows, 37), lambda rng: np.resize(_shuffled(some, rng), (37, rows)).T)


def cast_views(source: DType, target: DType) -> Iterator[Case]:
    """The plain cast on views with more axes, and with zero strides."""
    _check_floats(source, target)
    case = partial(_case, _cast_name(source, target, None, "nearest-even"), source, target, "cast")
    some = essentials(source, target)
    yield case(
        "channels-last",
        (3, 19, 7, 11),
        lambda rng: np.moveaxis(np.resize(_shuffled(some, rng), (3, 7, 11, 19)), -1, 1),
    )
    yield case(
        "broadcast",
        (5, 191),
        lambda rng: np.broadcast_to(np.resize(_shuffled(some, rng), 191), (5, 191)),
    )


def roundtrip(source: DType, via: DType) -> Iterator[Case]:
    _check_floats(source, via)
    name = f"roundtrip/{short_name(source)}-via-{short_name(via)}"
    yield from _dense_cases(partial(_case, name, source, source, "roundtrip", via=via), source, via)


def cast_sweep(
    target: DType, saturate: bool | None = None, rounding: Direction = "nearest-even"
) -> Iterator[Case]:
    source = np.dtype(np.float32)
    _check_floats(source, target)
    if format_of(target).bits > 16:
        raise UsageError("a sweep needs a target of at most 16 bits")
    inputs = [TensorType(source, (_SWEEP_BLOCK,))]
    program = Program.of("cast", inputs, target, saturate=saturate, rounding=rounding)
    yield Case(f"{_cast_name(source, target, saturate, rounding)}/sweep", program, sweep="runs")


def _dense_cases(case: Callable[..., Case], source: DType, narrow: DType) -> Iterator[Case]:
    ordered = boundaries(source, narrow)
    yield case(
        "all" if format_of(source).bits <= 16 else "boundaries", ordered.shape, lambda _: ordered
    )
    # Repeating with an odd period takes every value through every lane.
    some = essentials(source, narrow)
    period = len(some) | 1
    length = period * LANES + LANES - 1
    yield case(
        "shuffled",
        (length,),
        lambda rng: np.resize(np.resize(_shuffled(some, rng), period), length),
    )


def _case(
    name: str,
    source: DType,
    target: DType,
    op: str,
    layout: str,
    shape: tuple[int, ...],
    make: Callable[[np.random.Generator], Array],
    batched: bool = False,
    **attrs: Any,
) -> Case:
    program = Program.of(op, [TensorType(source, shape)], target, **attrs)
    return Case(f"{name}/{layout}", program, lambda rng: [make(rng)], batched=batched)


def _shuffled(values: Array, rng: np.random.Generator) -> Array:
    return values[rng.permutation(len(values))]


def _every_third(values: Array, rng: np.random.Generator) -> Array:
    """A view that starts off alignment, with other values in its gaps."""
    whole = _shuffled(np.resize(values, 3 * len(values)), rng)
    whole[1::3] = values
    return whole[1::3]


def _cast_name(source: DType, target: DType, saturate: bool | None, rounding: Direction) -> str:
    settings = {None: "", True: "+saturate", False: "+no-saturate"}[saturate]
    if rounding != "nearest-even":
        settings += f"+{rounding}"
    return f"cast/{short_name(source)}-to-{short_name(target)}{settings}"


def _check_floats(*dtypes: DType) -> None:
    if not all(map(is_float, dtypes)) or dtypes[0] == dtypes[1]:
        raise UsageError("a cast is between two different float formats")
