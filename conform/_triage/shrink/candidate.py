"""A program with its inputs, and the ways of making a smaller one from its op's named axes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from conform._data.layouts import laid_out_like
from conform.formats import Array, codes_of, format_of
from conform.graph import TraceError
from conform.op import RECORDS
from conform.program import Program, TensorType
from conform.signature import Axes, Axis, batch_axis, size_of


def is_batch(axis: Axis) -> bool:
    """Whether the op would take its tensors without this axis."""
    return len(axis) == 1 and axis[0].startswith("axis ")


def is_elementwise(program: Program) -> bool:
    """Whether each output element depends on just the same element of each input."""
    try:
        inputs, outputs = program.axes
    except (KeyError, ValueError):
        return False
    return len({*inputs, *outputs}) == 1 and all(map(is_batch, outputs[0]))


@dataclass(frozen=True, eq=False)
class ShrinkCandidate:
    """A change that gives no valid program returns the candidate itself."""

    program: Program
    inputs: tuple[Array, ...]

    @cached_property
    def operands(self) -> tuple[Array, ...]:
        """The inputs, or the constant that the attributes `source` and `codes` hold."""
        if not self._is_constant:
            return self.inputs
        source = format_of(self.program.attrs["source"])
        return (np.array(self.program.attrs["codes"], source.code_dtype).view(source.dtype),)

    @cached_property
    def axes(self) -> tuple[Sequence[Axes], Sequence[Axes]]:
        """The axes of each operand, and of each output."""
        inputs, outputs = self.program.axes
        return outputs if self._is_constant else inputs, outputs

    @cached_property
    def sizes(self) -> dict[str, int]:
        """Of the names in the operands' axes, which can be cut. An attribute may be one."""
        if self._is_constant:
            return {self.axes[0][0][0][0]: len(self.operands[0])}
        known = self.program.attrs | self.program.sizes
        factors = (factor for axes in self.axes[0] for axis in axes for factor in axis)
        return {name: known[name] for name in factors if name in known}

    @property
    def has_indices(self) -> bool:
        """Whether only some values of its integer inputs are valid."""
        return RECORDS[self.program.op].prepare is not None

    def with_operands(self, operands: Sequence[Array], **attrs: Any) -> "ShrinkCandidate":
        old = self.program
        if self._is_constant:
            attrs["codes"], operands = codes_of(operands[0]).tolist(), ()
        types, record = [TensorType.like(x) for x in operands], RECORDS[old.op]
        try:
            program = Program.of(old.op, types, old.outputs[0].dtype, **old.attrs | attrs)
            if record.is_composite:
                program.graph  # noqa: B018 (the reference may refuse these sizes)
            if record.prepare and program != old:
                drawn = record.prepare(program, np.random.default_rng(0), [*map(np.copy, operands)])
                pairs = zip(operands, drawn, strict=True)
                operands = [new if x.dtype.kind in "iu" else x for x, new in pairs]
        except (ValueError, TraceError):
            return self
        return ShrinkCandidate(program, tuple(operands))

    def with_values(self, position: int, values: Array) -> "ShrinkCandidate":
        operands = list(self.operands)
        operands[position] = laid_out_like(operands[position], values)
        return self.with_operands(operands)

    def with_attribute(self, name: str, value: Any) -> "ShrinkCandidate":
        """If the attribute changes the order of an operand's axes, the operand is transposed."""
        attrs, operands = self.program.attrs | {name: value}, list(self.operands)
        try:
            signature = RECORDS[self.program.op].signature_for(attrs)
            wanted, _ = signature.axes([x.shape for x in self.inputs], attrs.get("axis"))
        except ValueError:
            return self
        for at, (old, new) in enumerate(zip(self.axes[0], wanted, strict=False)):
            if old != new and sorted(old) == sorted(new) and len(set(old)) == len(old):
                operands[at] = operands[at].transpose([old.index(axis) for axis in new]).copy()
        return self.with_operands(operands, **{name: value})

    def cut(self, kept: Mapping[str, Array]) -> "ShrinkCandidate":
        """With only these indices of these dimensions, and each input laid out as before."""
        attrs = {name: len(kept[name]) for name in kept if name in self.program.attrs}
        return self.with_operands(self._cut_operands(kept), **attrs)

    def squeezed(self) -> "ShrinkCandidate":
        """Without the batch axes of one element. The first operand keeps at least one axis."""
        batch = [axis for axis in dict.fromkeys(sum(self.axes[0], ())) if is_batch(axis)]
        spare = [axis for axis in batch if self.sizes[axis[0]] == 1]
        if not (spare := spare[: self.operands[0].ndim - 1] if spare else []):
            return self
        attrs = self.program.attrs
        rank = next(at for at in range(64, 0, -1) if (batch_axis(at - 1),) in batch)
        operands, moved = [], {}
        declared = RECORDS[self.program.op].signature_for(attrs).inputs
        for array, operand in zip(self.operands, declared, strict=False):
            # An operand that broadcasts may lack its first axes.
            every = operand.spelled_out(rank, attrs.get("axis"))
            axes = every[len(every) - array.ndim :]
            operands.append(array.squeeze(tuple(at for at, x in enumerate(axes) if x in spare)))
        if "axis" in attrs:
            before = {(batch_axis(at),) for at in range(attrs["axis"] % (rank + 1))}
            moved["axis"] = len(before - set(spare))
        return self.with_operands(operands, **moved)

    def places(self, output: int, wrong: Sequence[Array]) -> dict[str, Array]:
        """For each dimension of an output, where the wrong elements lie. `wrong` is by axis."""
        places: dict[str, Array] = {}
        for axis, flat in zip(self.axes[1][output], wrong, strict=True):
            if axis and all(factor.isdigit() or factor in self.sizes for factor in axis):
                sizes = [size_of((factor,), self.sizes) for factor in axis]
                places |= dict(zip(axis, np.unravel_index(flat, sizes), strict=True))
        return {name: index for name, index in places.items() if name in self.sizes}

    @property
    def _is_constant(self) -> bool:
        return not self.program.inputs and {"source", "codes"} <= self.program.attrs.keys()

    def _cut_operands(self, kept: Mapping[str, Array]) -> list[Array]:
        return [
            laid_out_like(x, x[np.ix_(*(self._indices(axis, kept) for axis in axes))])
            if axes
            else x
            for x, axes in zip(self.operands, self.axes[0], strict=True)
        ]

    def _indices(self, axis: Axis, kept: Mapping[str, Array]) -> Array:
        sizes = self.program.attrs | self.sizes

        def of(factor: str) -> Array:
            whole, _, block = factor.partition("/")
            if block:  # for each new block, the old block of its first element
                return np.asarray(of(whole)[:: len(of(block))] // size_of((block,), sizes))
            return kept[factor] if factor in kept else np.arange(size_of((factor,), sizes))

        indices = np.zeros(1, np.intp)
        for factor in axis:
            indices = (indices[:, None] * size_of((factor,), sizes) + of(factor)).ravel()
        return indices
