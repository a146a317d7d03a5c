"""Runs the kernel behind a program, on guarded buffers and poisoned outputs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from conform import Array, Program, TensorType
from conform.backend import check_unchanged
from conform.formats import codes_of, folded_codes
from conform_hsaco.code_object import CodeObject
from conform_hsaco.device import Buffer, Device
from conform_hsaco.launch import Launch, LaunchFault

# Any byte can be a right result, so only an element that keeps both was never written. As floats
# they are NaN or huge, which shows up a kernel that adds to its output.
POISONS = (0xFF, 0x7F)


@dataclass(frozen=True)
class Binding:
    """A program's launch. Its allocs are the inputs, then the outputs, then the scratch buffers."""

    program: Program
    module: CodeObject
    launch: Launch
    scratch: tuple[int, ...] = ()
    # The kernel writes each output this many times over, by another byte lane each time.
    copies: int = 1

    @property
    def output_allocs(self) -> range:
        first = len(self.program.inputs)
        return range(first, first + len(self.program.outputs))

    @property
    def allocs(self) -> list[tuple[str, int]]:
        """The name and size of each."""
        sizes = {
            "input": [tensor.nbytes for tensor in self.program.inputs],
            "output": [tensor.nbytes * self.copies for tensor in self.program.outputs],
            "scratch": self.scratch,
        }
        return [(f"{kind} {n}", size) for kind in sizes for n, size in enumerate(sizes[kind])]

    def run(self, device: Device, *inputs: Array) -> tuple[Array, ...]:
        with self.buffers(device) as buffers:
            outputs = self._outputs(device, buffers, inputs, POISONS[0])
            kept = [poisoned(output, POISONS[0]) for output in outputs]
            if any(mask.any() for mask in kept):
                for n, again in enumerate(self._outputs(device, buffers, inputs, POISONS[1])):
                    _check_written(n, kept[n] & poisoned(again, POISONS[1]))
        return tuple(
            _agreed(copies, inputs).reshape(tensor.shape)
            for copies, tensor in zip(outputs, self.program.outputs, strict=True)
        )

    @contextmanager
    def buffers(self, device: Device) -> Iterator[dict[int, Buffer]]:
        """The launch's buffers. Their guards are checked at the end."""
        with device.buffers({n: size for n, (_, size) in enumerate(self.allocs)}) as buffers:
            yield buffers
            for n, (name, _) in enumerate(self.allocs):
                buffers[n].check_guards(name)

    def launch_on(self, device: Device, buffers: Mapping[int, Buffer], poison: int) -> None:
        for alloc in range(len(self.program.inputs), len(buffers)):
            buffers[alloc].fill(poison if alloc in self.output_allocs else 0)
        if all(self.launch.grid):  # HIP refuses an empty grid
            device.launch(self.module, self.launch, buffers)

    def _outputs(
        self, device: Device, buffers: Mapping[int, Buffer], inputs: Sequence[Array], poison: int
    ) -> list[Array]:
        for alloc, array in enumerate(inputs):
            buffers[alloc].write(array)
        self.launch_on(device, buffers, poison)
        for alloc, array in enumerate(inputs):
            check_unchanged(alloc, array, buffers[alloc].read())
        return [
            buffers[alloc].read().view(tensor.dtype).reshape(self.copies, tensor.size)
            for alloc, tensor in zip(self.output_allocs, self.program.outputs, strict=True)
        ]


def poisoned(array: Array, poison: int) -> Array:
    return np.asarray(codes_of(array) == int.from_bytes(bytes([poison]) * array.itemsize))


def resized(program: Program, size: int) -> Program:
    """An elementwise program, for vectors of another length."""
    inputs, outputs = (
        tuple(TensorType(tensor.dtype, (size,)) for tensor in side)
        for side in (program.inputs, program.outputs)
    )
    return Program(program.op, inputs, outputs, program.attrs)


def _check_written(output: int, unwritten: Array) -> None:
    if (indices := np.flatnonzero(unwritten.any(axis=0))).size:
        raise LaunchFault(
            f"the kernel never wrote {indices.size} of the {unwritten.shape[1]} elements of "
            f"output {output}, the first at index {indices[0]}"
        )


def _agreed(copies: Array, inputs: Sequence[Array]) -> Array:
    """The first copy, if all are alike. Copy c took element i through byte lane (i + c) % 4."""
    if len(copies) > 1:
        codes = folded_codes(copies)
        if (indices := np.flatnonzero((codes != codes[0]).any(axis=0))).size:
            index = int(indices[0])
            by_lane = np.roll(codes_of(copies)[:, index].reshape(-1, 4), index, axis=1)
            results = "; unpacked in pairs, ".join(
                " ".join(f"{code:#04x}" for code in row) for row in by_lane
            )
            raise LaunchFault(
                f"the byte lanes disagree on {indices.size} of {copies.shape[1]} elements: for "
                f"{codes_of(inputs[0]).flat[index]:#04x}, lanes 0 to 3 give {results}"
            )
    return np.asarray(copies[0])
