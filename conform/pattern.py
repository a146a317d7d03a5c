"""Large tensors that repeat small ones, so that they are made and checked where they lie.

A pattern is a small program with its inputs. A worker expands those to the case's sizes, calls the
kernel, and folds each output back: to the least and the greatest copy of each small element. If
both are legal, so is every copy. The code runs on NumPy's arrays and on a device's alike.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from conform.formats import Array, is_float
from conform.program import Program, Shape, TensorType

# An array of NumPy or of a stack, which holds a tensor's bits as signed integers.
Bits: TypeAlias = Any


class Spread(NamedTuple):
    """How an axis of `short` elements fills one of `long`.

    With no `starts` they repeat in turn. Otherwise each repeats from its start up to the next.
    """

    short: int
    long: int
    starts: Shape = ()

    def source_of(self, places: Array) -> Array:
        """Return the index on the short axis that each of these, on the long one, is a copy of."""
        if self.starts:
            return np.asarray(np.searchsorted(self.starts, places, "right") - 1)
        return np.asarray(places % self.short)

    def pieces(self, whole: Bits) -> Iterator[tuple[slice, Bits]]:
        """Yield parts of the short axis, each with a view [outer, copy, part, inner] of `whole`."""
        if self.starts:
            ends = pairwise((*self.starts, self.long))
            runs = [(at, 1, start, stop) for at, (start, stop) in enumerate(ends)]
        else:
            rest = self.long % self.short
            runs = [(0, self.short, 0, self.long - rest), (0, rest, self.long - rest, self.long)]
        for first, size, start, stop in runs:
            if size:
                part = whole[:, start:stop].reshape(len(whole), -1, size, whole.shape[2])
                yield slice(first, first + size), part


# A dense tensor, with each axis split into its factors.
Spreads: TypeAlias = tuple[Spread, ...]


class Folded(NamedTuple):
    """What comes back of an output, as bits."""

    least: Array
    greatest: Array
    sample: Array  # the elements that the host asked for
    # How many elements differ from the first copy of their source, and the first that does.
    differing: int = 0
    first_differing: int = 0


@dataclass(frozen=True)
class Expansion:
    """How each tensor of the program `small` fills that of `whole`."""

    small: Program
    whole: Program
    inputs: tuple[Spreads, ...]
    outputs: tuple[Spreads, ...]
    # The inputs, and the outputs, whose values are indices on an expanded axis, by position.
    index_inputs: Mapping[int, Spread] = field(default_factory=dict)
    index_outputs: Mapping[int, Spread] = field(default_factory=dict)

    @property
    def nbytes(self) -> int:
        return self.whole.nbytes

    def expand_inputs(self, inputs: Sequence[Array], xp: Any = np, device: Any = "cpu") -> Bits:
        """Return the bits of the whole inputs, as arrays of the library `xp`."""
        return [
            expand(xp.asarray(bits, device=device), spreads, xp).reshape(tensor.shape)
            for bits, spreads, tensor in zip(
                self._input_bits(inputs), self.inputs, self.whole.inputs, strict=True
            )
        ]

    def find_changed(self, inputs: Sequence[Array], wholes: Bits, xp: Any) -> int | None:
        """Return the position of a whole input that no longer repeats the small one, if any."""
        for at, bits in enumerate(self._input_bits(inputs)):
            ends = _fold(wholes[at], self.inputs[at], xp)
            if not all(np.array_equal(_to_host(x, xp), bits.ravel()) for x in ends):
                return at
        return None

    def fold_outputs(self, wholes: Bits, places: Sequence[Array], xp: Any) -> list[Folded]:
        """Fold the bits of each whole output. `places` has the flat indices of each sample."""
        return [
            _fold_output(*each, xp)
            for each in zip(wholes, self.whole.outputs, self.outputs, places, strict=True)
        ]

    def to_small(self, at: int, folded: Folded, places: Array) -> tuple[Array, Array]:
        """Return the least and the greatest copies of an output, as outputs of `small`.

        The device that folded is on trial too, so the host folds the sample in once more.
        """
        tensor, spreads = self.small.outputs[at], self.outputs[at]
        along = np.unravel_index(places, [x.long for x in spreads])
        sources = np.ravel_multi_index(
            [x.source_of(own) for x, own in zip(spreads, along, strict=True)],
            [x.short for x in spreads],
        )
        ends = []
        for bits, choose in (folded.least, np.minimum), (folded.greatest, np.maximum):
            keys = _ordered(bits, tensor).copy()
            choose.at(keys, sources, _ordered(folded.sample, tensor))
            values = _ordered(keys, tensor).view(tensor.dtype).reshape(tensor.shape)
            if axis := self.index_outputs.get(at):
                values = np.where(values < axis.long, axis.source_of(values), values)
            ends.append(np.asarray(values, tensor.dtype))
        return ends[0], ends[1]

    def _input_bits(self, inputs: Sequence[Array]) -> Iterator[Array]:
        for at, values in enumerate(inputs):
            axis = self.index_inputs.get(at)
            yield to_bits(np.array(axis.starts, values.dtype)[values] if axis else values)


@dataclass(frozen=True)
class Pattern:
    """A case's recipe. Called as any other, it makes the whole inputs on the host."""

    expansion: Expansion
    draw: Callable[["np.random.Generator"], Sequence[Array]]  # the small inputs

    def __call__(self, rng: "np.random.Generator") -> list[Array]:
        inputs = self.draw(rng)
        wholes = self.expansion.expand_inputs(inputs)
        return [bits.view(x.dtype) for bits, x in zip(wholes, inputs, strict=True)]


def to_bits(array: Array) -> Array:
    """Return a dense array's elements as signed integers of their size."""
    return np.asarray(array, order="C").view(f"i{array.itemsize}")


def expand(x: Bits, spreads: Spreads, xp: Any = np) -> Bits:
    """Return a new flat array in which `x` is repeated along each axis."""
    sizes = [axis.short for axis in spreads]
    x = xp.asarray(x, copy=True)
    # The axis that grows most goes last, so that only one array is large.
    for at in _growing(spreads):
        outer, inner = math.prod(sizes[:at]), math.prod(sizes[at + 1 :])
        sizes[at], parts = spreads[at].long, x.reshape(outer, 1, -1, inner)
        x = xp.empty((outer, sizes[at], inner), dtype=x.dtype, device=x.device)
        for part, copies in spreads[at].pieces(x):
            copies[...] = parts[:, :, part]
    return x.reshape(-1)


def _fold(x: Bits, spreads: Spreads, xp: Any) -> list[Bits]:
    """The least and the greatest copy of each element, flat."""
    ends = []
    for reduce, choose in (xp.amin, xp.minimum), (xp.amax, xp.maximum):
        end, sizes = x, [axis.long for axis in spreads]
        for at in reversed(_growing(spreads)):
            axis, whole = spreads[at], end.reshape(math.prod(sizes[:at]), sizes[at], -1)
            sizes[at], parts = axis.short, [reduce(copies, 1) for _, copies in axis.pieces(whole)]
            end = xp.concatenate(parts, 1) if axis.starts else parts[0]
            if not axis.starts and len(parts) > 1:
                rest = parts[1].shape[1]
                end[:, :rest] = choose(end[:, :rest], parts[1])
        ends.append(end.reshape(-1))
    return ends


def _fold_output(x: Bits, tensor: TensorType, spreads: Spreads, places: Array, xp: Any) -> Folded:
    x = x.reshape(-1)
    least, greatest = (_to_host(end, xp) for end in _fold(x, spreads, xp))
    sample = _to_host(x[xp.asarray(places, device=x.device)], xp)
    if np.array_equal(least, greatest):
        return Folded(least, greatest, sample)
    ends = [_ordered(_to_host(end, xp), tensor) for end in _fold(_ordered(x, tensor), spreads, xp)]
    firsts = np.ix_(*(axis.starts or range(axis.short) for axis in spreads))
    flat = np.ravel_multi_index(firsts, [axis.long for axis in spreads])
    differs = x != expand(x[xp.asarray(flat, device=x.device)], spreads, xp)
    first = int(differs.view(xp.uint8).argmax())
    return Folded(ends[0], ends[1], sample, int(xp.count_nonzero(differs)), first)


def _growing(spreads: Spreads) -> list[int]:
    """The axes that are longer in the whole, from the one that grows least."""
    axes = [at for at, axis in enumerate(spreads) if axis.long > axis.short]
    return sorted(axes, key=lambda at: spreads[at].long / spreads[at].short)


def _ordered(bits: Bits, tensor: TensorType) -> Bits:
    """Integers in the order of the floats that the bits stand for. It is its own inverse."""
    if not is_float(tensor.dtype):
        return bits
    last = 8 * tensor.dtype.itemsize - 1
    keys = bits >> last
    keys &= (1 << last) - 1
    keys ^= bits
    return keys


def _to_host(x: Bits, xp: Any) -> Array:
    return np.asarray(xp.asarray(x, device="cpu")).copy()
