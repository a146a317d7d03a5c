"""A soak on an IREE device: the buffers stay there, and a second module compares two of them."""

from collections.abc import Callable, Sequence
from typing import Any

from conform import Array, Program, TensorType
from conform.graph import Graph
from conform.program import Shape
from conform.soaker import Soaked, invert_bit
from conform_iree.runtime import Buffer, Device

Call = Callable[..., Any]
_ROW = 1024


def compare_program(output: TensorType) -> Program:
    """Return the program that says which rows of 32-bit words differ between two such outputs."""
    words = TensorType.of("i32", (output.nbytes // (4 * _ROW), _ROW))
    graph = Graph.trace(lambda a, b: [(a != b).astype("int32").max(-1)], [words, words])
    return Program.of_graph(graph)


class IreeSoaker:
    def __init__(
        self,
        device: Device,
        call: Call,
        compare: Call,
        shapes: Sequence[Shape],
        inputs: Sequence[Array],
        expected: Array,
    ) -> None:
        """`call` takes its inputs in `shapes`, and `compare` is the `compare_program`."""
        self._device, self._call, self._compare = device, call, compare
        self._type = TensorType.like(expected)
        comparison = compare_program(self._type)
        self._words, self._rows = comparison.inputs[0].shape, comparison.outputs[0]
        self._inputs = list(map(device.upload, inputs))
        self._views = list(map(Buffer.view, self._inputs, shapes, (x.itemsize for x in inputs)))
        self._expected = device.upload(expected)
        self._output, self._flags = map(device.allocate, (expected.nbytes, self._rows.nbytes))

    def __call__(self, calls: int, decoy: int | None) -> Soaked:
        device, output = self._device, self._output
        sides = [buffer.view(self._words, 4) for buffer in (output, self._expected)]
        for right in range(calls):
            device.poison(output)
            device.poison(self._flags)
            self._call(*self._views, output.handle)
            if decoy is not None:
                device.write(output, invert_bit(device.download(output, self._type), decoy))
            self._compare(*sides, self._flags.handle)
            if device.download(self._flags, self._rows).any():
                return Soaked(right, device.download(output, self._type).copy())
        return Soaked(calls)
