"""The shapes of a family, from an op's named axes: ladders, combinations of classes, and ranks."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeAlias

from conform import Program
from conform.op import RECORDS
from conform.program import InvalidProgram, Shape
from conform_probes.cases.shapes import sizes

# Names that take one size together, such as ("D", "E").
Tied: TypeAlias = tuple[str, ...]
Settings: TypeAlias = Mapping[str, Any]

# Beside a longer axis than this the others shrink, until there are at most so many elements for
# each of its indices.
_LONG, _ELEMENTS_AN_INDEX = 4097, 5


class Series(NamedTuple):
    """Changes to the base program. The largest program is among those of `ends`."""

    changes: Callable[[], Iterable[tuple[str, Settings]]]  # each with the member's id
    ends: Sequence[Settings]


@dataclass(frozen=True)
class Shapes:
    """Programs that differ from `base` only in sizes."""

    base: Program
    # The sizes that stay as they are beside a long axis.
    fixed: frozenset[str] = frozenset()
    limits: Mapping[str, int] = field(default_factory=dict)

    def program(self, changes: Settings) -> Program | None:
        """None if the op does not take these sizes."""
        try:
            program = self.base.resized(**changes)
        except InvalidProgram:
            return None
        return program if all(tensor.size for tensor in program.outputs) else None

    def largest(self, series: Series) -> Program | None:
        programs = list(map(self.program, series.ends))
        if not all(programs):
            programs = [self.program(changes) for _, changes in series.changes()]
        return max(filter(None, programs), key=lambda program: program.nbytes, default=None)

    @cached_property
    def axes(self) -> list[str]:
        """The names in the inputs' axes. Some, such as `groups`, may be attributes."""
        base = self.base.forward  # a gradient's own axes follow from the others
        factors = (x for axes in base.axes[0] for axis in axes for x in axis)
        return [x for x in dict.fromkeys(factors) if x in base.sizes or x in base.attrs]

    def ladders(self, axis: Tied, each: int, powers: int, past: int) -> Iterator[Series]:
        """One axis takes many sizes. At a large power of four and one past it, the others are 1."""
        unit, limit = self.unit(axis), self._limit(axis)
        coarser = unit.bit_length() - 1
        ladder = sizes.ladder(-(-each // unit), powers - coarser, past - coarser)
        short = [n for n in ladder if n <= limit and n * unit <= _LONG]
        long = [n for n in ladder if n <= limit and n * unit > _LONG]
        thin = [n for n in long if n.bit_length() % 2 and n - 2 ** (n.bit_length() - 1) < 2]
        wide = [n for n in long if n not in thin]
        for run, share in (short, math.inf), (wide, _ELEMENTS_AN_INDEX), (thin, 0):
            if run:
                others = self.shrunk(axis, run[-1], share * unit * run[-1])
                rows = [(n,) for n in run]
                yield Series(
                    partial(_changes, [axis], rows, others), [_set([axis], rows[-1], others)]
                )

    def combinations(self, axes: Sequence[Tied], together: int, salt: str) -> Iterator[Series]:
        """Every combination of classes, for every choice of so many axes."""
        for chosen in itertools.combinations(axes, min(together, len(axes))):
            longest = max(sizes.CLASSES["long"])
            limits = (min(self._limit(x), max(longest // self.unit(x), 1)) for x in chosen)
            classes = list(map(sizes.classes_up_to, limits))
            ends = sizes.extremes(classes)
            yield Series(
                partial(_combinations, chosen, classes, ends, f"{salt}/{chosen}"),
                [_set(chosen, row, {}) for row in ends],
            )

    def ranks(self, most: int) -> Iterator[Series]:
        """Every rank. An op with the attribute `axis` gets every axis, counted from both ends."""
        first = RECORDS[self.base.op].signature_for(self.base.attrs).inputs[0]
        rows: list[tuple[str, Settings]] = []
        for rank in range(len(first.axes), most + 1) if first.batched else ():
            for batch in sizes.batch_shapes(rank - len(first.axes)):
                name = f"batch={'x'.join(map(str, batch)) or 'none'}"
                if "axis" not in self.base.attrs:
                    rows.append((name, {"batch": batch}))
                    continue
                # The axis is as long as the others where they are equal.
                length = {first.axes[0][0]: 2} if set(batch) == {2} else {}
                rows += [
                    (f"{name}+axis={axis}", {"batch": batch, "axis": axis, **length})
                    for axis in range(-rank, rank)
                ]
        if rows:
            widest = max((x["batch"] for _, x in rows), key=math.prod)
            yield Series(rows.copy, [{"batch": widest}])

    def unit(self, axis: Tied) -> int:
        """The elements that one step of the axis stands for: 32 in `K*32`."""
        return max(
            (
                math.prod(int(x) for x in factors if x.isdigit())
                for axes in self.base.axes[0]
                for factors in axes
                if axis[0] in factors
            ),
            default=1,
        )

    def _limit(self, axis: Tied) -> int:
        return min(self.limits.get(name, 1 << 62) for name in axis)

    def shrunk(self, axis: Tied, size: int, room: float, steps: Shape = (2, 1)) -> Settings:
        """Smaller sizes for the other axes, each step in turn, until the elements fit the room."""
        changes: dict[str, int] = {}
        free = [
            name for name in self.base.forward.sizes if name not in self.fixed and name not in axis
        ]
        program = self.program(_set([axis], (size,), changes))
        for small, name in itertools.product(steps, free):
            if program and sum(x.size for x in program.inputs + program.outputs) <= room:
                break
            if self.base.sizes[name] > small and (
                smaller := self.program(_set([axis], (size,), changes | {name: small}))
            ):
                program, changes[name] = smaller, small
        return changes


def _set(axes: Sequence[Tied], row: Shape, others: Settings) -> Settings:
    return {**others, **{name: n for tied, n in zip(axes, row, strict=True) for name in tied}}


def _changes(
    axes: Sequence[Tied], rows: Iterable[Shape], others: Settings
) -> Iterator[tuple[str, Settings]]:
    names = ["=".join(tied).replace(" ", "") for tied in axes]
    for row in rows:
        yield "+".join(map("{}={}".format, names, row)), _set(axes, row, others)


def _combinations(
    axes: Sequence[Tied], classes: Sequence[Sequence[Shape]], ends: list[Shape], salt: str
) -> Iterator[tuple[str, Settings]]:
    return _changes(axes, sorted([*sizes.combinations(classes, salt), *ends]), {})
