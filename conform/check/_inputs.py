"""The input sets of one check: which arguments vary, and the values that each set gives them."""

import zlib
from collections.abc import Mapping

import numpy as np

from conform._data.tensor import TensorType
from conform.check._arrays import to_kind_of, to_numpy
from conform.check._call import Call
from conform.check._extremes import Recipe, find_recipes
from conform.check._indices import Indices, find_indices
from conform.check._options import Options
from conform.check._reference import Reference
from conform.errors import UsageError, unknown_name
from conform.formats import Array, is_float
from conform.inputs import KERNEL_SETS, hard_inputs
from conform.oracle import decode, encode, nearest

EXAMPLES = "examples"


class InputSets:
    """Draws the hard inputs that these options allow.

    Attributes:
        varied: The positions of the arguments that vary.
        names: The hard sets that the options ask for.
    """

    def __init__(self, call: Call, reference: Reference, options: Options) -> None:
        self._call, self._options, position = call, options, call.subject.position
        self._ranges = {position(name): ends for name, ends in options.ranges.items()}
        free = [at for at in call.read if at not in {*map(position, options.fixed)}]
        floats = [at for at in free if is_float(call.examples[at].dtype)]
        self._drawn = [at for at in free if at in floats or at in self._ranges]
        self._indices: dict[int, Indices] = {}
        self._recipes: dict[str, Recipe] = {}
        if (graph := reference.graph) and options.inputs != (EXAMPLES,):
            places = reference.positions
            for index, at in enumerate(places):
                varies = at in free and at not in self._drawn
                if varies and (found := find_indices(graph, index, call.examples[at])):
                    self._indices[at] = found
            given = dict(enumerate(reference.arrays(call.examples)))
            varied = [index for index, at in enumerate(places) if at in floats]
            for name, recipe in find_recipes(graph, given, varied, reference.profile).items():
                self._recipes[name] = {places[index]: draw for index, draw in recipe.items()}
        self.varied = sorted([*self._drawn, *self._indices])
        known = [*KERNEL_SETS, *self._recipes]
        for name in sorted({*options.inputs, *options.exclude} - {EXAMPLES, *known}):
            raise unknown_name("input set", name, [EXAMPLES, *known])
        if EXAMPLES in options.exclude:
            raise UsageError("the examples cannot be excluded")
        # A dropped NaN may come through, or give zero.
        left_out = {EXAMPLES, *options.exclude, *["special"] * bool(reference.dropout)}
        self.names = [x for x in options.inputs or known if x not in left_out and self.varied]

    def draw(self, name: str) -> dict[int, Array]:
        """Return the values of the arrays that the reference reads, by position."""
        examples, recipe = self._call.examples, self._recipes.get(name, {})
        rng = np.random.default_rng([self._options.seed, zlib.crc32(name.encode())])
        types = [TensorType.like(examples[at]) for at in self._drawn]
        general = hard_inputs("normal" if recipe else name, types, rng)
        drawn = dict(zip(self._drawn, general, strict=True))
        for at, values in drawn.items():
            if at in recipe:
                values = nearest(recipe[at](values.shape, rng), values.dtype, "saturating")
            elif at in self._call.subject.holders:
                values = _scale_like(values, examples[at])
            drawn[at] = _within(values, *self._ranges[at], rng) if at in self._ranges else values
        drawn |= {at: indices.draw(examples[at], rng) for at, indices in self._indices.items()}
        return examples | {at: self._call.buffers[at].seen(x) for at, x in drawn.items()}

    def prepare(self, inputs: Mapping[int, Array]) -> Mapping[int, Array]:
        """Return the inputs as the user's function makes them valid."""
        if self._options.prepare is None:
            return inputs
        subject, buffers = self._call.subject, self._call.buffers
        arguments = [
            to_kind_of(x, inputs.get(at, buffers[at].given)) if at in buffers else x
            for at, x in enumerate(subject.examples)
        ]
        with np.errstate(all="ignore"):
            arguments = subject.apply(self._options.prepare, arguments)
        valid = {at: to_numpy(arguments[at]) for at in inputs}
        for at, values in valid.items():
            if (came := TensorType.like(values)) != (due := TensorType.like(inputs[at])):
                raise UsageError(f"prepare made {subject.label(at)!r} {came}, and it must be {due}")
        return {at: buffers[at].seen(values) for at, values in valid.items()}


def _scale_like(values: Array, example: Array) -> Array:
    """A parameter keeps its scale, so that the layers after it stay in range."""
    size = np.sqrt(np.mean(np.square(decode(example)))) if example.size else 0
    if not 0 < size < np.inf:
        return values
    return nearest(decode(values) * 2.0 ** np.rint(np.log2(size)), values.dtype)


def _within(values: Array, low: float, high: float, rng: np.random.Generator) -> Array:
    """Values outside the range, both ends included, are drawn again inside it."""
    if not low <= high:
        raise UsageError(f"{low} to {high} is not a range")
    if not is_float(values.dtype):
        return np.asarray(
            rng.integers(int(low), int(high), values.shape, endpoint=True), values.dtype
        )
    numbers = decode(values)
    if np.isfinite(high - low):
        again = rng.uniform(low, high, values.shape)
    else:
        again = np.where(low > -np.inf, low + np.abs(numbers), high - np.abs(numbers))
    numbers = np.where((numbers >= low) & (numbers <= high), numbers, again)
    least = decode(encode(np.array(low), values.dtype, "up", "saturating"))
    most = decode(encode(np.array(high), values.dtype, "down", "saturating"))
    return nearest(np.fmin(np.fmax(numbers, least), most), values.dtype)
