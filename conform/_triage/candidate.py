"""A program with its inputs, and the ways of making a smaller one from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from conform._plan.reproducers.axes import FIXED, REDUCTIONS, Axis, axes_of, is_outer, sizes_of
from conform.formats import Array, codes_of, format_of
from conform.program import Program, TensorType
from conform.views import laid_out_like


@dataclass(frozen=True, eq=False)
class ShrinkCandidate:
    program: Program
    inputs: tuple[Array, ...]

    @cached_property
    def operands(self) -> tuple[Array, ...]:
        """The inputs, or the constant that stands in for them."""
        if self.program.op != "constant_cast":
            return self.inputs
        source = format_of(self.program.attrs["source"])
        return (np.array(self.program.attrs["codes"], source.code_dtype).view(source.dtype),)

    @cached_property
    def sizes(self) -> dict[str, int]:
        """Of the dimensions that can be cut."""
        return {name: size for name, size in sizes_of(self.program).items() if name not in FIXED}

    def with_operands(self, operands: Sequence[Array], **attrs: Any) -> "ShrinkCandidate":
        program = self.program
        if program.op == "constant_cast":
            attrs["codes"], operands = codes_of(operands[0]).tolist(), ()
        types, output = [TensorType.like(x) for x in operands], program.outputs[0].dtype
        return ShrinkCandidate(
            Program.of(program.op, types, output, **program.attrs | attrs), tuple(operands)
        )

    def with_values(self, position: int, values: Array) -> "ShrinkCandidate":
        operands = list(self.operands)
        operands[position] = laid_out_like(operands[position], values)
        return self.with_operands(operands)

    def cut(self, kept: Mapping[str, Array]) -> "ShrinkCandidate":
        """With only these indices of these dimensions, and each input laid out as before."""
        operands = []
        for array, axes in zip(self.operands, axes_of(self.program)[0], strict=True):
            indices = [self._indices(axis, kept) for axis in axes]
            operands.append(laid_out_like(array, array[np.ix_(*indices)]) if axes else array)
        return self.with_operands(operands, **{"groups": len(kept["G"])} if "G" in kept else {})

    def squeezed(self) -> "ShrinkCandidate":
        """Without the axes of one element that the op can do without."""
        every = axes_of(self.program)[0]
        spare = [axis for axis in every[0] if is_outer(axis) and self.sizes[axis[0]] == 1]
        spare = spare[: len(every[0]) - 1]
        operands = [
            array.squeeze(tuple(at for at, axis in enumerate(axes) if axis in spare))
            for array, axes in zip(self.operands, every, strict=True)
        ]
        if spare and self.program.op in REDUCTIONS:
            left = [axis for axis in every[0] if axis not in spare]
            return self.with_operands(operands, axis=left.index(("K",)))
        return self.with_operands(operands)

    def places(self, output: int, wrong: Sequence[Array]) -> dict[str, Array]:
        """For each dimension of an output, where the wrong elements lie. `wrong` is by axis."""
        sizes = self.sizes | FIXED
        return {
            name: index
            for axis, flat in zip(axes_of(self.program)[1][output], wrong, strict=True)
            if axis[0] in sizes
            for name, index in zip(
                axis, np.unravel_index(flat, [sizes[name] for name in axis]), strict=True
            )
            if name not in FIXED
        }

    def _indices(self, axis: Axis, kept: Mapping[str, Array]) -> Array:
        indices = np.zeros(1, np.intp)
        for name in axis:
            size = (self.sizes | FIXED)[name]
            own = kept[name] if name in kept else np.arange(size)
            indices = (indices[:, None] * size + own).ravel()
        return indices
