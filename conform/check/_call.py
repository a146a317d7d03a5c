"""One call of a user's kernel: its arguments, which of them vary, and where its results are."""

import inspect
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from conform._data.draw import random_bits
from conform._data.tensor import TensorType
from conform.check._arrays import Buffer, is_array, is_torch, leaves, to_numpy
from conform.check._options import Options, Position
from conform.errors import UsageError, unknown_name
from conform.formats import Array, codes_of, format_of, is_float
from conform.inputs import hard_inputs
from conform.oracle import decode, encode, nearest

EXAMPLES = "examples"


class Call:
    def __init__(
        self,
        kernel: Callable[..., Any],
        reference: object,
        examples: Sequence[Any],
        options: Options,
    ) -> None:
        self.kernel, self.examples, self._options = kernel, examples, options
        self._names = _parameters(kernel) | _parameters(reference)
        self.buffers = {at: Buffer(x) for at, x in enumerate(examples) if is_array(x)}
        if not self.buffers:
            raise UsageError("the examples hold no NumPy, torch or JAX array")
        self._out = [Buffer(x) for x in leaves(options.out)]
        # Examples past those that the reference takes are only written to.
        self.taken = min(_most_arguments(reference), len(examples))
        self.writes = [self._position(x) for x in options.writes] or [
            at for at in self.buffers if at >= self.taken
        ]
        self.results = 0  # how many the kernel gave at its last call
        self.read = [at for at in self.buffers if at < self.taken]
        self._ranges = {self._position(name): ends for name, ends in options.ranges.items()}
        floats = {at for at in self.read if is_float(self.buffers[at].given.dtype)}
        self.varied = sorted((floats | set(self._ranges)) - set(map(self._position, options.fixed)))

    def _position(self, name: Position) -> int:
        if isinstance(name, str) and name not in self._names:
            raise unknown_name("argument", name, self._names)
        position = self._names[name] if isinstance(name, str) else name
        if position not in self.buffers:
            raise UsageError(f"the argument {name!r} is not an array among the examples")
        return position

    def inputs(self, name: str) -> dict[int, Array]:
        """The values of the arrays that the reference reads, by position."""
        given = {at: self.buffers[at].given for at in self.read}
        if name == EXAMPLES:
            return given
        rng = np.random.default_rng([self._options.seed, zlib.crc32(name.encode())])
        drawn = hard_inputs(name, [TensorType.like(given[at]) for at in self.varied], rng)
        for at, values in zip(self.varied, drawn, strict=True):
            inside = _within(values, *self._ranges[at], rng) if at in self._ranges else values
            given[at] = self.buffers[at].seen(inside)
        return given

    def arguments(self, inputs: Mapping[int, Array]) -> list[Any]:
        arguments = list(self.examples)
        for at, buffer in self.buffers.items():
            arguments[at] = buffer.filled(inputs[at] if at in inputs else _poison(buffer.given))
        return arguments

    @np.errstate(all="ignore")
    def run(self, inputs: Mapping[int, Array]) -> list[Array]:
        arguments = self.arguments(inputs)
        out = [buffer.filled(_poison(buffer.given)) for buffer in self._out]
        several = isinstance(self._options.out, tuple | list)
        keywords = {"out": tuple(out) if several else out[0]} if out else {}
        returned = leaves(self.kernel(*arguments, **keywords))
        if not (returned or out or self.writes):
            self.writes = [at for at in self.read if _differ(to_numpy(arguments[at]), inputs[at])]
        written = out + [arguments[at] for at in self.writes]
        fresh = [x for x in returned if not any(_same_memory(x, y) for y in written)]
        results = returned if len(returned) - len(fresh) >= len(written) else written + fresh
        self.results = len(results)
        return [to_numpy(x) for x in results]


def _parameters(function: object) -> dict[str, int]:
    return {
        parameter.name: at for at, parameter in enumerate(_signature(function, follow_wrapped=True))
    }


def _signature(function: Any, follow_wrapped: bool) -> list[inspect.Parameter]:
    with suppress(TypeError, ValueError):  # an op's name, or a built-in
        plain = getattr(function, "forward", function)
        return list(inspect.signature(plain, follow_wrapped=follow_wrapped).parameters.values())
    return [inspect.Parameter("arguments", inspect.Parameter.VAR_POSITIONAL)]


def _most_arguments(function: object) -> int:
    kinds = [parameter.kind for parameter in _signature(function, follow_wrapped=False)]
    if inspect.Parameter.VAR_POSITIONAL in kinds:
        return np.iinfo(np.int32).max
    return sum(kind < inspect.Parameter.VAR_POSITIONAL for kind in kinds)


def _same_memory(a: Any, b: Any) -> bool:
    if is_torch(a) and is_torch(b):
        return bool(a.untyped_storage().data_ptr() == b.untyped_storage().data_ptr())
    return isinstance(a, np.ndarray) and isinstance(b, np.ndarray) and np.may_share_memory(a, b)


def _differ(a: Array, b: Array) -> bool:
    return not np.array_equal(codes_of(a), codes_of(b))


def _poison(model: Array) -> Array:
    """For an output buffer, so that an element which is never written shows."""
    if is_float(model.dtype) and format_of(model.dtype).nan_code:
        return np.broadcast_to(encode(np.array(np.nan), model.dtype), model.shape)
    return random_bits(TensorType.like(model), np.random.default_rng(0))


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
